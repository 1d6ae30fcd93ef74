//! Reading any written position, and saying what was assumed.

use pions_connect4::{
    Column, GridError, Level, MoveError, Notation, Player, Position, PositionError, Rules, Status,
};

use crate::games::{classic, rules};

fn usual() -> Notation {
    Notation::new(Rules::default())
}

#[test]
fn a_whole_board_fits_on_one_line() {
    let expected = classic("1127").grid();
    let flat = format!("{}2,0,0,0,0,0,0,1,1,0,0,0,0,2", "0,".repeat(28));
    let uci = format!("x,o,b,b,b,b,x,{}o,b,b,b,b,b", "b,".repeat(29));
    for line in [
        flat.replace(',', ""),
        flat.replace(',', " ").replace('2', "-1"),
        format!("[{flat}]"),
        format!("{{'mark': 1, 'board': [{flat}], 'seen': [1, 2]}}"),
        format!("{uci},draw"),
        uci,
        "......./......./......./......./O....../XX....O".into(),
    ] {
        let position = usual().read_unscored(&line).expect(&line).position;
        assert_eq!(position.grid(), expected, "{line}");
        let scored = format!("{} -3", usual().write(&position));
        let (reading, score) = usual().read_scored(&scored).unwrap();
        assert_eq!((reading.position, score), (position, -3));
        let refusal = PositionError::UnexpectedScore { score };
        assert_eq!(usual().read_unscored(&scored), Err(refusal));
    }
}

#[test]
fn an_empty_board_of_another_size_keeps_it() {
    let position = usual().read("0 0 0 0\n0 0 0 0").unwrap().position;
    assert_eq!(usual().write(&position), "..../....");
}

#[test]
fn either_side_may_have_begun() {
    let read = |notation: Notation, text: &str| {
        let reading = notation.read_board(text)?;
        let mover = reading.side(reading.position.to_move());
        Ok((mover.symbol(), reading.swapped, reading.mover_is_assumed))
    };
    let (even, odd) = ("....\nYR..", "0000\n2120");
    assert_eq!(read(usual(), even), Ok(('X', false, true)));
    assert_eq!(read(usual().to_move("r"), even), Ok(('X', false, false)));
    assert_eq!(read(usual().to_move("y"), even), Ok(('O', true, false)));
    assert_eq!(read(usual().to_move("O"), even), Ok(('O', true, false)));
    assert_eq!(read(usual(), odd), Ok(('X', true, false)));
    assert_eq!(
        read(usual(), "....\nOX..\n\nÀ O de jouer."),
        Ok(('O', true, false))
    );
    let kaggle = r#"{"board": [[0,0,0,0],[1,2,0,0]], "mark": 2}"#;
    assert_eq!(read(usual(), kaggle), Ok(('O', true, false)));
    let wrong = |symbol: &str| {
        Err(GridError::WrongMover {
            symbol: symbol.into(),
        })
    };
    assert_eq!(read(usual().to_move("2"), odd), wrong("2"));
    assert_eq!(read(usual().to_move("1"), kaggle), wrong("1"));
    let symbol = "B".into();
    assert_eq!(
        read(usual().to_move("b"), even),
        Err(GridError::UnknownMover { symbol })
    );

    let won = usual().read("OOO..\nXXXXO").unwrap();
    assert_eq!(
        (won.position.status(), won.swapped),
        (Status::Won(Player::Two), true)
    );
    assert!(usual().draw(&won).contains("|[X]|[X]|[X]|[X]| O |"));
}

#[test]
fn blanks_at_the_edges_are_never_guessed_in_silence() {
    let inner_bars = |width: usize, height: usize| {
        let empty = format!("{} \n", " |".repeat(width - 1));
        empty.repeat(height - 1) + &empty.replacen("| ", "|X", 1)
    };
    let reading = usual().read(&inner_bars(7, 6)).unwrap();
    assert_eq!(
        (reading.position.grid(), reading.width_is_assumed),
        (classic("2").grid(), true)
    );
    let trimmed = usual()
        .read(&inner_bars(7, 6).replace(" \n ", "\n")[1..].replace(" \n", ""))
        .unwrap();
    assert_eq!(
        (trimmed.position.rules().width(), trimmed.width_is_assumed),
        (5, true)
    );
    // Thirteen columns, of which every other is empty, are not seven cells in boxes.
    let spread = Position::parse(rules(13, 6, 4), "g").unwrap().grid();
    assert_eq!(usual().read(&spread).unwrap().position.grid(), spread);
    let (narrow, wide, height) = (6, 8, 8);
    let unclear = GridError::UnclearWidth {
        narrow,
        wide,
        height,
    };
    assert_eq!(usual().read(&inner_bars(8, 8)), Err(unclear.into()));
    for width in [narrow, wide] {
        let told = Notation::new(rules(width, 8, 4))
            .of_fixed_size()
            .read(&inner_bars(8, 8));
        assert_eq!(told.unwrap().position.rules().width(), width);
    }
    let other = GridError::OtherSize {
        width: 4,
        height: 2,
    };
    assert_eq!(
        usual().of_fixed_size().read("....\n.X.."),
        Err(other.into())
    );
}

#[test]
fn columns_may_count_from_zero() {
    let notation = usual().zero_based();
    for text in ["0063", "[0, 0, 6, 3]", "aagd", "?pos=1174"] {
        let reading = notation.read(text).unwrap();
        assert_eq!(reading.position, classic("1174"), "{text}");
        assert_eq!(notation.write(&reading.position), "0063");
        assert!(
            notation
                .draw(&reading)
                .ends_with("  0   1   2   3   4   5   6\n")
        );
    }
    let error = notation.read("07").unwrap_err();
    assert!(matches!(
        error,
        PositionError::ZeroBasedMove { number: 2, .. }
    ));
}

#[test]
fn the_fault_named_is_that_of_the_form_written() {
    for text in ["440", "4 4\n5 9", "44444444444444444444444", "4 4 5 é"] {
        let error = usual().read(text);
        assert!(
            matches!(error, Err(PositionError::Move { .. })),
            "{text}: {error:?}"
        );
    }
    for text in [
        "0 1 0 0\n0 0 0 0",
        "[[0,1,0,0],[0,0,0,0]]",
        "🔴⚪⚪⚪\n⚪⚪⚪⚪",
    ] {
        let error = usual().read(text);
        assert!(
            matches!(error, Err(PositionError::Grid(GridError::Floating { .. }))),
            "{text}"
        );
    }
}

#[test]
fn values_parse_from_their_usual_text() {
    assert_eq!("4453".parse(), Ok(classic("4453")));
    assert_eq!("8x7".parse(), Ok(rules(8, 7, 4)));
    assert_eq!("d".parse(), Rules::default().column(4));
    assert_eq!("0".parse::<Column>(), Err(MoveError::Zero));
    assert_eq!(
        ("o".parse(), "Hard".parse()),
        (Ok(Player::Two), Ok(Level::Hard))
    );
    assert!("....\n.X..".parse::<Position>().unwrap().is_from_grid());
}

#[test]
fn discs_that_differ_only_by_colour_are_refused() {
    let board = |red: &str, yellow: &str| {
        format!("|  |  |  |  |\n|  |\x1b[{red}\x1b[0m|\x1b[{yellow}\x1b[0m|  |")
    };
    for text in [board("41m  ", "43m  "), board("31m● ", "33m● ")] {
        assert_eq!(usual().read(&text), Err(GridError::OnlyColours.into()));
    }
    for (text, discs) in [(board("41mX ", "43mO "), 2), (board("31m  ", "33m  "), 0)] {
        assert_eq!(usual().read(&text).unwrap().position.discs(), discs);
    }
}

#[test]
fn kaggle_s_configuration_is_honoured() {
    let board = format!("[{}1,0,0,0,0,0]", "0,".repeat(36));
    let text = |line| format!(r#"{{"board": {board}, "rows": 7, "columns": 6, "inarow": {line}}}"#);
    let position = usual().read(&text(4)).unwrap().position;
    assert_eq!(position.rules(), rules(6, 7, 4));
    let (width, height, connect) = (6, 7, 5);
    let other = GridError::OtherSize { width, height };
    assert_eq!(usual().of_fixed_size().read(&text(4)), Err(other.into()));
    let other = GridError::OtherConnect { connect };
    assert_eq!(usual().read(&text(5)), Err(other.into()));
}

#[test]
fn moves_may_contradict_the_side_to_move() {
    for text in ["4453", "4 4 5 3"] {
        assert_eq!(usual().to_move("x").read(text), Ok(classic(text).into()));
        let wrong = GridError::WrongMover { symbol: "O".into() };
        assert_eq!(usual().to_move("O").read(text), Err(wrong.into()));
    }
}

#[test]
fn frames_and_separators_are_not_cells() {
    let rows = format!("{}--OOX--\n--XXOX-\n", "-------\n".repeat(4));
    let expected = usual().read(&rows).unwrap().position;
    assert_eq!((expected.rules(), expected.discs()), (Rules::default(), 7));
    let styled = |[empty, x, o]: [&str; 3], start: &str, end: &str| {
        let piece = |c| match c {
            '-' => empty,
            'X' => x,
            _ => o,
        };
        let line = |row: &str| {
            format!(
                "{start}{}{end}\n",
                String::from_iter(row.chars().map(piece))
            )
        };
        String::from_iter(rows.lines().map(line))
    };
    let underscores = styled(["_ ", "X ", "O "], "", "");
    for text in [
        styled(["0,0;", "1,0;", "2,0;"], "", "").replace(";\n", "\n"),
        styled(["0,0\t", "1,0\t", "-1,0\t"], "", ""),
        styled(["0,\t", "1,\t", "2,\t"], "", ""),
        format!(" _ _ _ _ _ _ _\n{underscores}"),
        styled(["  ", "X ", "O "], "| ", "|") + "  1 2 3 4 5 6 7",
        styled([" ", "X", "O"], "|", "|"),
        format!("{rows}-------"),
        styled(["⬜", "🔴", "🟡"], "", "") + "🟦🟦🟦🟦🟦🟦🟦",
        format!("v v v v v v v\n{}", styled([". ", "X ", "O "], "", "")),
        styled([" !", "X!", "O!"], "!", ""),
        styled([". ", "O ", "o "], "", ""),
    ] {
        let read = usual().read(&text).expect(&text);
        assert_eq!(read.position, expected, "{text}");
    }
    let unclear = format!("_ _ _ _ _ _ _\n{underscores}");
    assert!(usual().read(&unclear).unwrap().width_is_assumed);
    let told = usual().of_fixed_size().read(&unclear);
    assert_eq!(told.unwrap().position, expected);
}

#[test]
fn case_names_the_side_to_move_where_it_tells_them_apart() {
    let read = |name| usual().to_move(name).read("....\n.Oo.").unwrap().position;
    assert_eq!(usual().write(&read("O")), "..../.XO.");
    assert_eq!(usual().write(&read("o")), "..../.OX.");
}
