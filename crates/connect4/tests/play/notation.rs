use pions_connect4::{MoveError, Position, PositionError, Rules};
use proptest::prelude::*;

use crate::games::{any_position, classic, rules, seeded};

fn refusal(text: &str) -> PositionError {
    Position::parse(Rules::default(), text).unwrap_err()
}

#[test]
fn every_form_of_a_position() {
    for text in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4, 4, 5, 3,",
        "[4, 4, 5, 3]",
        "[ 4, 4, 5, 3 ]",
        "(4; 4; 5; 3)",
        "ddec",
        "D d E c",
        "['d', 'd', 'e', 'c']",
        "\u{feff}  4453  # an opening\r\n",
        "4\t4\t5\t3",
        "4\n4\n5\n3\n",
        "https://example.org/en/?pos=4453",
        "https://example.org/?lang=fr&POS=4%2C4%2C5%2C3&x=1#top",
        "https://example.org/#pos=4453 # a link",
        "?pos=4453",
        "1. d1 d2 2. e1 c1",
        "D1D2E1C1",
        "1.4 2.4 3.5 4.3",
        "1) 4 4\n2) 5 3",
        "```\n4453\n```",
    ] {
        assert_eq!(classic(text).to_string(), "4453", "{text:?}");
        assert_eq!(
            Position::parse_unscored(Rules::default(), text),
            Ok(classic("4453")),
            "{text:?}"
        );
    }
    for text in ["-", " - ", "[]", "", "https://example.org/?pos="] {
        assert_eq!(classic(text).to_string(), "-", "{text:?}");
    }
}

#[test]
fn an_address_is_read_only_under_the_rules_that_it_names() {
    for (fields, named) in [
        ("pos=44&size=8x7", rules(8, 7, 4)),
        ("SIZE=9&pos=44", rules(9, 9, 4)),
        ("pos=44&connect=5", rules(7, 6, 5)),
        ("pos=44&size=5x4&connect=3#top", rules(5, 4, 3)),
    ] {
        let address = format!("https://example.org/?{fields}");
        let error = PositionError::AddressForOtherRules { named };
        assert_eq!(refusal(&address), error);
        let scored = Position::parse_scored(Rules::default(), &format!("{address} 1"));
        assert_eq!(scored, Err(error));
        assert_eq!(Position::parse(named, &address).unwrap().to_string(), "44");
    }
    assert_eq!(classic("?pos=44&size=7x6&fontsize=9").to_string(), "44");
    for fields in ["size=99", "size=big", "connect=", "size=3&connect=4"] {
        let error = refusal(&format!("?pos=1&{fields}"));
        assert_eq!(error, PositionError::AddressForNoRules);
    }
}

#[test]
fn on_wide_boards_a_run_of_digits_is_one_number() {
    let parse = |text| Position::parse(rules(12, 6, 4), text).map(|position| position.to_string());
    assert_eq!(parse("12"), Ok("l".into()));
    assert_eq!(parse("12 10"), Ok("lj".into()));
    assert_eq!(parse("1, 2, 12"), Ok("abl".into()));
    assert_eq!(
        parse("4453"),
        Err(PositionError::DigitRun {
            text: "4453".into()
        })
    );
}

#[test]
fn a_bad_move_is_named_with_its_number() {
    let column = Rules::default().column(4).unwrap();
    let beyond = |name: &str, width| MoveError::NoSuchColumn {
        name: name.into(),
        width: 7,
        needed_width: Some(width),
    };
    for (text, number, error) in [
        ("12121212", 8, MoveError::GameOver),
        ("4444444", 7, MoveError::ColumnFull { column }),
        ("440", 3, MoveError::Zero),
        ("[3, 0, 3]", 2, MoveError::Zero),
        ("48", 2, beyond("8", 8)),
        ("4 12 3", 2, beyond("12", 12)),
        ("ddz", 3, beyond("z", 26)),
        ("44é", 3, MoveError::Unreadable { text: "é".into() }),
        ("4, -1, 3", 2, MoveError::Unreadable { text: "-1".into() }),
    ] {
        assert_eq!(
            refusal(text),
            PositionError::Move { number, error },
            "{text}"
        );
    }
}

#[test]
fn what_is_ambiguous_is_refused() {
    assert_eq!(
        refusal("44 53 21"),
        PositionError::MixedSeparators { text: "44".into() }
    );
    assert_eq!(
        refusal("44d"),
        PositionError::MixedAlphabets { text: "44d".into() }
    );
    let (number, text, row) = (2, "d3".into(), 2);
    assert_eq!(
        refusal("d1 d3"),
        PositionError::WrongRow { number, text, row }
    );
    for (text, expected) in [("1. 4 4 3. 5 3", 2), ("[1. 2. 3.]", 1), ("1. d1 2.", 2)] {
        assert_eq!(refusal(text), PositionError::Numbering { expected });
    }
    assert_eq!(
        refusal("4453 2"),
        PositionError::UnexpectedScore { score: 2 }
    );
    assert_eq!(
        refusal("https://example.org/"),
        PositionError::AddressWithoutPosition
    );
    assert_eq!(refusal("...X..."), PositionError::LooksLikeGrid);
    assert_eq!(
        refusal("0 0 0 0\n0 0 0 0\n0 1 2 0"),
        PositionError::LooksLikeGrid
    );
    assert_eq!(refusal(&"4".repeat((1 << 20) + 1)), PositionError::TooLong);
}

#[test]
fn a_score_is_told_from_a_last_move() {
    let rules = Rules::default();
    for (line, moves, score) in [
        ("4453 2", "4453", 2),
        ("7 2", "7", 2),
        ("ddec   -2 # lost", "4453", -2),
        ("4 4 5 3 -2", "4453", -2),
        ("4 4 5 3\t2", "4453", 2),
        ("4,4,5,3 2", "4453", 2),
        ("[4, 4, 5, 3] +2", "4453", 2),
        ("- 1", "-", 1),
        ("https://example.org/?pos=4453 0", "4453", 0),
    ] {
        assert_eq!(
            Position::parse_scored(rules, line),
            Ok((classic(moves), score)),
            "{line}"
        );
        assert_eq!(
            Position::parse_unscored(rules, line),
            Err(PositionError::UnexpectedScore { score }),
            "{line}"
        );
    }
    assert_eq!(
        Position::parse_scored(rules, "4 4 5 3 2"),
        Ok((classic("4453"), 2))
    );
    assert_eq!(Position::parse_unscored(rules, "7, 2"), Ok(classic("72")));
    assert_eq!(Position::parse(rules, "7 2"), Ok(classic("72")));
    for line in ["4453", "4, 4, 5, 3", "4453 ?"] {
        assert_eq!(
            Position::parse_scored(rules, line),
            Err(PositionError::MissingScore),
            "{line}"
        );
    }
}

#[test]
fn one_column() {
    let parse = |text: &str| Rules::default().parse_column(text);
    assert_eq!(parse("  "), Err(MoveError::Empty));
    assert_eq!(
        parse("4.0"),
        Err(MoveError::Unreadable { text: "4.0".into() })
    );
    let Err(MoveError::NoSuchColumn {
        name,
        needed_width: None,
        ..
    }) = parse(&"9".repeat(500))
    else {
        panic!("no board is that wide");
    };
    assert!(name.chars().count() < 30);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn move_lists_are_read_back(position in any_position()) {
        let numbers: Vec<String> = position.moves().iter().map(|column| column.number().to_string()).collect();
        for text in [position.to_string(), numbers.join(" "), format!("[{}]", numbers.join(", "))] {
            prop_assert_eq!(&Position::parse(position.rules(), &text)?, &position);
        }
    }

    #[test]
    fn whatever_is_accepted_is_written_back(text in "[0-9a-h ,\\[\\]#?=.é−\t\n-]{0,8}") {
        if let Ok(position) = Position::parse_unscored(Rules::default(), &text) {
            prop_assert_eq!(classic(&position.to_string()), position);
        }
    }
}
