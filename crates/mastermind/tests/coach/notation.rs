use pions_mastermind::{
    Alphabet, AlphabetError, ParseError, Scoring, parse_clue, parse_code, parse_feedback,
};
use proptest::prelude::*;

use crate::boards::{board, code, variants};

#[test]
fn every_spelling_of_a_code_is_the_same_code() {
    for text in [
        "aabc",
        "A A B C",
        "a,a,b,c",
        "1123",
        "1, 1, 2, 3",
        "11 23",
        "['a', 'a', 'b', 'c']",
        "\u{feff}  aa\tBc  # the usual opening\r\n",
    ] {
        assert_eq!(code(board(4, 5), text).pegs(), [0, 0, 1, 2], "{text}");
    }
    assert_eq!(code(board(2, 10), "09").pegs(), [9, 8]);
}

#[test]
fn answers_use_the_alphabet_that_was_typed() {
    let real_set = Alphabet::custom("R,G,B,Y,O,É").unwrap();
    for (symbols, typed, written) in [
        (None, "A A B F", "aabf"),
        (None, "1 1 2 6", "1126"),
        (Some(&real_set), "rrgé", "RRGÉ"),
    ] {
        let (code, alphabet) = parse_code(board(4, 6), symbols, typed).unwrap();
        assert_eq!(code.pegs(), [0, 0, 1, 5]);
        assert_eq!(alphabet.write(&code), written);
    }
}

#[test]
fn a_bad_code_names_its_fault_and_the_rules_that_would_accept_it() {
    let unknown = |symbol, alphabet, colors_needed| ParseError::UnknownSymbol {
        symbol,
        alphabet,
        colors_needed,
    };
    let length = |found, other_pegs_accept| ParseError::WrongLength {
        found,
        expected: 4,
        other_pegs_accept,
    };
    for (text, error) in [
        ("abcf", unknown('f', Alphabet::letters(5), Some(6))),
        ("aFch", unknown('F', Alphabet::letters(5), Some(8))),
        ("abf!", unknown('f', Alphabet::letters(5), None)),
        ("0123", unknown('0', Alphabet::digits(5).unwrap(), Some(10))),
        ("abc", length(3, true)),
        (&"a".repeat(65), length(65, false)),
        ("ab12", ParseError::MixedAlphabets),
        ("1 10 3", ParseError::LongNumber { number: 10 }),
        (" # nothing", ParseError::NoCode),
    ] {
        assert_eq!(parse_code(board(4, 5), None, text), Err(error), "{text}");
    }
    let error = ParseError::DigitsTooFew { colors: 11 };
    assert_eq!(parse_code(board(4, 11), None, "1234"), Err(error));

    let distinct = board(4, 5).without_repeats().unwrap();
    let error = ParseError::Repeated { symbol: '2' };
    assert_eq!(parse_code(distinct, None, "1232"), Err(error));
    assert_eq!(parse_code(distinct, None, "aab"), Err(length(3, false)));

    let real_set = Alphabet::custom("RGBYO").unwrap();
    let error = unknown('a', real_set.clone(), None);
    assert_eq!(parse_code(board(4, 5), Some(&real_set), "aabb"), Err(error));
}

#[test]
fn symbols_are_distinct_letters_or_digits() {
    for (text, error) in [
        ("RGBr", AlphabetError::Duplicate { symbol: 'r' }),
        ("RG*", AlphabetError::NotAlphanumeric { symbol: '*' }),
        (
            "red,gr\u{1b}een",
            AlphabetError::NotAlphanumeric { symbol: '\u{1b}' },
        ),
        ("red,<b>", AlphabetError::NotAlphanumeric { symbol: '<' }),
        (
            "red,dark=blue",
            AlphabetError::NotAlphanumeric { symbol: '=' },
        ),
        ("R=red,r=rose", AlphabetError::Duplicate { symbol: 'r' }),
        (
            "red,blue,Red",
            AlphabetError::DuplicateName { name: "Red".into() },
        ),
        (&format!("red,{}", "e".repeat(33)), AlphabetError::LongName),
        ("R", AlphabetError::Size { found: 1, max: 26 }),
    ] {
        assert_eq!(Alphabet::custom(text), Err(error));
    }
}

#[test]
fn colours_have_names_and_symbols() {
    for (text, written, symbols) in [
        ("R G B", "RGB", "RGB"),
        ("RGB YOP_", "RGBYOP_", "RGBYOP_"),
        ("red green blue", "red,green,blue", "RGB"),
        ("['red', 'light  blue', '-',]", "red,light blue,-", "RL-"),
        ("bleu; blanc; écru", "bleu,blanc,écru", "UCÉ"),
        ("blue,K = black", "blue,K=black", "BK"),
        ("красный,синий,हरा", "красный,синий,हरा", "КСह"),
        ("🔴🟢⚪\u{fe0f}", "🔴,🟢,⚪", "ABC"),
        ("1,2,10,11", "1,2,10,11", "120A"),
    ] {
        let alphabet = Alphabet::custom(text).unwrap();
        assert_eq!(alphabet.to_string(), written);
        assert_eq!(String::from_iter(alphabet.symbols()), symbols);
        assert_eq!(written.parse(), Ok(alphabet));
    }
}

#[test]
fn a_named_colour_is_its_name_its_start_or_its_symbol() {
    let set = Alphabet::custom("rouge,orange,bleu,bleu ciel,blanc,_").unwrap();
    let read = |text| parse_clue(board(4, 6), Some(&set), text).map(|(clue, _)| clue.to_string());
    for (text, clue) in [
        (
            "Rouge, BLEU, bleu  ciel, _ : 1 noir et 2 blancs",
            "acdf=1,2",
        ),
        ("rouge or bla bleu ciel 1 2", "abed=1,2"),
        ("rouge rouge bleu blanc blanc: 2 noir: 1", "aace=1,2"),
        ("ROU_=1,2", "abcf=1,2"),
        (
            r#"{"guess": ["bleu", "_", "_", "blanc"], "black": 1, "white": 2}"#,
            "cffe=1,2",
        ),
    ] {
        assert_eq!(read(text).as_deref(), Ok(clue), "{text}");
    }
    let names = ["bleu", "bleu ciel", "blanc"].map(String::from).to_vec();
    let (start, name, alphabet) = ("b".into(), "vert".into(), set.clone());
    assert_eq!(
        read("r r o b 1 2"),
        Err(ParseError::AmbiguousName { start, names })
    );
    assert_eq!(
        read("r r o vert 1 2"),
        Err(ParseError::UnknownName { name, alphabet })
    );
    for (text, pegs) in [("rouge bleu blanc 1 2", 3), ("r r r r rouge", 5)] {
        let error = read(text);
        assert!(matches!(error, Err(ParseError::WrongLength { found, .. }) if found == pegs));
    }
}

#[test]
fn a_name_may_be_made_of_others() {
    let set = Alphabet::custom("blue,green,blue green stripes").unwrap();
    let (clue, _) = parse_clue(board(2, 3), Some(&set), "blue blue green stripes 1 0").unwrap();
    assert_eq!(clue.to_string(), "ac=1,0");
}

#[test]
fn values_parse_from_the_text_that_they_show() {
    let clue: pions_mastermind::Clue = "aazb=3,1".parse().unwrap();
    assert_eq!(clue.to_string(), "aazb=3,1");
    assert_eq!(
        ("aazb".parse(), "3,1".parse()),
        (Ok(clue.guess), Ok(clue.feedback))
    );
    assert_eq!("Per-Peg".parse(), Ok(Scoring::PerPeg));
    assert_eq!("knuth".parse(), Ok(pions_mastermind::Method::Knuth));
    let error = "odd".parse::<pions_mastermind::Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of easy, medium, hard");
}

#[test]
fn every_spelling_of_the_counts_is_the_same_answer() {
    let rules = board(4, 5);
    let spellings = "1,2|1 2|(1, 2)|[1,2]|1/2|1B2W|2w1b|1A2B|2B1A|1N2B|2B 1N|1BP 2MP|2mp, 1bp|B1 W2|\
                     1 bull 2 cows|2 blancs, 1 noir|1 exact, 2 misplaced|1 bien placé, 2 mal placés|\
                     1 bull and 2 cows.|white: 2 black: 1|black=1, white=2|1 red peg & 2 white pegs|\
                     1 rouge et 2 blancs|1S 2B|1 bull(s), 2 cow(s)|⚪⚫\u{fe0f}⚪❌|🔴 ⚪ ⚪|●○○·|BWW|nbb|\
                     1⚫ 2⚪|1 well-placed, 2 misplaced";
    for text in spellings.split('|') {
        let expected = rules.feedback(1, 2).unwrap();
        assert_eq!(parse_feedback(rules, text), Ok(expected), "{text}");
    }
    let lone = parse_feedback(rules, "2W").unwrap();
    assert_eq!((lone.exact(), lone.misplaced()), (0, 2));
}

#[test]
fn bad_counts_name_their_fault() {
    let above = ParseError::CountsAbovePegs { pegs: 4 };
    for (text, error) in [
        ("", ParseError::NoCounts),
        ("2B", ParseError::AmbiguousLabel { count: 2 }),
        ("12", ParseError::NotTwoCounts { found: 1 }),
        ("1 1 1", ParseError::NotTwoCounts { found: 3 }),
        ("1B2B", ParseError::UnreadableCounts),
        ("1A2N", ParseError::UnreadableCounts),
        ("1B 2", ParseError::UnreadableCounts),
        ("-1 2", ParseError::UnreadableCounts),
        ("1.5", ParseError::UnreadableCounts),
        ("1 black 2 red", ParseError::UnreadableCounts),
        ("1R2B", ParseError::UnreadableCounts),
        ("🔴⚫⚫", ParseError::UnreadableCounts),
        ("BB", ParseError::AmbiguousLabel { count: 2 }),
        (".", ParseError::NoCounts),
        ("+--", ParseError::UnknownLabel { label: "+".into() }),
        (
            "1 correct",
            ParseError::UnknownLabel {
                label: "correct".into(),
            },
        ),
        (
            "one digit is right but in the wrong place",
            ParseError::Sentence,
        ),
        ("1 digit is right and well placed", ParseError::Sentence),
        ("⚫⚪❌❌❌", above.clone()),
        ("3 2", above.clone()),
        ("99999999999999999999999 1", above),
        ("3,1", ParseError::OnlyPerPeg { exact: 3 }),
    ] {
        assert_eq!(parse_feedback(board(4, 5), text), Err(error), "{text}");
    }
    assert!(parse_feedback(board(4, 5).with_scoring(Scoring::PerPeg), "3,1").is_ok());
}

#[test]
fn every_spelling_of_a_clue_is_the_same_clue() {
    let read = |text| parse_clue(board(4, 5), None, text).map(|(clue, _)| clue);
    let spellings = "A A B B = (1, 2)|[1,1,2,2]=[1,2]|aabb 1 2|aabb (1, 2)|1122 1 2|1 1 2 2 2W1B|\
                     aabb: 1N2B|aabb -> 1,2 # a = b|aabb,1,2|\
                     Guess 3: 1122 -> 1 black 2 white|Essai n°12 : aabb 1N2B|Turn #3: aabb - 1,2|\
                     3. aabb 1 2|1) 1 1 2 2 ⚫⚪⚪|4: 1122: 1 2|1122 black: 1 white: 2|aabb⚫⚪⚪|\
                     Guess: 1122, feedback: BWW|([1, 1, 2, 2], (1, 2))|aabb BWW";
    for text in spellings.split('|') {
        assert_eq!(read(text), Ok(read("aabb=1,2").unwrap()), "{text}");
    }
    assert_eq!(read("| 1122 | 1 | 2 |"), read("aabb=1,2"));
    assert_eq!(read("1122 ❌❌❌❌"), read("aabb=0,0"));
    assert_eq!(read("aabb"), Err(ParseError::NoCounts));
    assert_eq!(read("1 1 2 2"), Err(ParseError::NoCounts));
    assert_eq!(read("=1,2"), Err(ParseError::NoCode));
    assert_eq!(read("abcd=3,1"), Err(ParseError::OnlyPerPeg { exact: 3 }));
    for text in [
        "aab 1 2",
        "112: 1 2",
        "112 black: 1 white: 2",
        "Guess 1: 112 = 1,2",
    ] {
        let error = read(text);
        assert!(
            matches!(error, Err(ParseError::WrongLength { found: 3, .. })),
            "{text}: {error:?}"
        );
    }
}

#[test]
fn headings_and_rows_of_key_pegs_are_read() {
    let read = |text| parse_clue(board(4, 5), None, text).map(|(clue, _)| clue.to_string());
    let spellings = "#1 abcd 1 2|#1: 1234 1B2W|#1 1 2 3 4 1 2|Turn 3 - abcd - 1 2|3 abcd 1 2|\
                     1\tabcd\t1\t2|Guess 3/10: abcd 1 2|[3] 1234 1 2|3,1234,1,2|12 1234 1 2|\
                     [3] 1 2 3 4 1 2|Zug 3 abcd 1 2|abcd black white white|abcd B W W -|\
                     abcd ['black','white','white']|1234 blanc noir blanc vide";
    for text in spellings.split('|') {
        assert_eq!(read(text).as_deref(), Ok("abcd=1,2"), "{text}");
    }
    assert_eq!(read("1 2 3 4 2 white").as_deref(), Ok("abcd=0,2"));
    for comment in ["# 1 abcd 1 2", "#1234 1 2", "#1st game"] {
        assert_eq!(read(comment), Err(ParseError::NoCode), "{comment}");
    }
    for text in ["1 2 3 4 5 1 2", "3, 1 1 2 2 ⚪", "abcd ----", "abcd whites"] {
        assert!(read(text).is_err(), "{text}");
    }
    assert_eq!(read("3 abcf 1 2"), read("abcf 1 2"));
    assert_eq!(read("Turn 3 - 123 - 1 2"), read("123 = 1 2"));
}

#[test]
fn a_mark_among_names_does_not_end_the_guess() {
    let set = Alphabet::custom("red,green,blue,yellow").unwrap();
    let read = |text| parse_clue(board(4, 4), Some(&set), text).map(|(clue, _)| clue.to_string());
    assert_eq!(read("red-green-blue-yellow 1 2").as_deref(), Ok("abcd=1,2"));
    for (text, mark) in [
        ("blue _ red red 1 2", "_"),
        ("blue red red _ 1 2", "_"),
        ("blue - red red 1 2", "-"),
    ] {
        let (name, alphabet) = (mark.into(), set.clone());
        assert_eq!(read(text), Err(ParseError::UnknownName { name, alphabet }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_clue_reads_back(pegs in 1..=64usize, colors in 2..=26usize, seed: u64) {
        let backwards = Alphabet::custom(&"ZYXWVUTSRQPONMLKJIHG654321"[26 - colors..]).unwrap();
        let mut alphabets = vec![(Alphabet::letters(colors), None)];
        alphabets.push((backwards.clone(), Some(&backwards)));
        let names = Vec::from_iter((0..colors).map(|color| format!("blue {}", "x".repeat(color))));
        let named = Alphabet::custom(&names.join(",")).unwrap();
        alphabets.extend((pegs <= 8).then(|| (named.clone(), Some(&named))));
        alphabets.extend(Alphabet::digits(colors).map(|digits| (digits, None)));
        for rules in variants(pegs, colors) {
            let guess = rules.random_code(seed);
            let feedback = rules.score(&rules.random_code(!seed), &guess);
            for (alphabet, symbols) in &alphabets {
                let (exact, misplaced) = (feedback.exact(), feedback.misplaced());
                let text = format!("{}={exact},{misplaced}", alphabet.write(&guess));
                let (clue, typed) = parse_clue(rules, *symbols, &text).unwrap();
                prop_assert_eq!((&clue.guess, clue.feedback, &typed), (&guess, feedback, alphabet));
            }
        }
    }

    #[test]
    fn an_alphabet_reads_back(text in "[a-cA-Céß_.🔴 ,,,=]{0,14}") {
        if let Ok(alphabet) = Alphabet::custom(&text) {
            prop_assert_eq!(&alphabet.to_string().parse::<Alphabet>()?, &alphabet);
            let rules = board(2, alphabet.colors());
            for code in rules.codes() {
                prop_assert_eq!(parse_code(rules, Some(&alphabet), &alphabet.write(&code))?.0, code);
            }
        }
    }

    #[test]
    fn whatever_is_accepted_obeys_the_rules(text in "[a-fA-Fé0-9 ,=#()→wWnN-]{0,12}") {
        let rules = board(2, 5);
        if let Ok((clue, _)) = parse_clue(rules, None, &text) {
            prop_assert!(rules.code(clue.guess.pegs()).is_ok());
            prop_assert!(clue.feedback.exact() + clue.feedback.misplaced() <= 2);
        }
    }
}
