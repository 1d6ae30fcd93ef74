use pions_connect4::{Cell, GridError, Player, Position, Rules, RulesError, Status};
use proptest::prelude::*;

use crate::games::{any_position, classic, rules, seeded};

fn refusal(text: &str) -> GridError {
    Position::parse_grid(text, 4).unwrap_err()
}

/// The rows of a position, with these symbols for empty, X and O.
fn draw(position: &Position, symbols: [&str; 3], separator: &str) -> Vec<String> {
    let rules = position.rules();
    let symbol = |cell| symbols[position.at(cell).map_or(0, Player::number)];
    let row = |row| {
        Vec::from_iter(rules.columns().map(|column| symbol(Cell { column, row }))).join(separator)
    };
    (0..rules.height()).rev().map(row).collect()
}

#[test]
fn a_grid_that_no_game_reaches_is_solved_like_any_other() {
    use pions_connect4::{Control, Score};

    fn minimax(position: &Position) -> Score {
        let score = |after: Position| match after.status() {
            Status::Won(_) => Score::win_in(1, position).unwrap(),
            Status::Draw => Score::DRAW,
            Status::Ongoing => -minimax(&after),
        };
        let moves = position
            .playable()
            .flat_map(|column| position.after(column));
        moves.map(score).max().unwrap()
    }
    // X starts, yet no column has an X at the bottom.
    for grid in ["....\n....\nXX.X\nOO.O", ".....\nX...X\nXX..O\nOO..O"] {
        let position = Position::parse_grid(grid, 4).unwrap();
        let score = crate::games::solver(position.rules()).solve(&position, &Control::new());
        assert_eq!(score, Ok(minimax(&position)), "{grid}");
    }
}

#[test]
fn every_form_of_a_grid() {
    let expected = Position::parse(rules(4, 3, 4), "223").unwrap().grid();
    for text in [
        "....\n.O..\n.XX.",
        "\u{feff}# mine\r\n\r\n . . . . \r\n . o . .  # O to move\r\n . x x . \r\n",
        "0000\n0200\n0110",
        "-1 -1 -1 -1\n-1  2 -1 -1\n-1  1  1 -1",
        "[[0, 0, 0, 0], [0, 2, 0, 0], [0, 1, 1, 0]]",
        "[\n  [-1, -1, -1, -1],\n  [-1, 2, -1, -1],\n  [-1, 1, 1, -1]\n]",
        "[[0 0 0 0]\n [0 2 0 0]\n [0 1 1 0]]",
        "| | | | |\n| |O| | |\n| |X|X| |\n---------\n 1 2 3 4",
        " a b c d\n+-------+\n|. . . .|\n|. O . .|\n|. X X .|\n+-------+",
        "0 1 2 3\n0 0 0 0\n0 2 0 0\n0 1 1 0\n0 1 2 3",
        "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n|   |   |   |   |\n|   | O |   |   |\n|   | X | X |   |",
        "┌─┬─┬─┬─┐\n│ │ │ │ │\n├─┼─┼─┼─┤\n│ │O│ │ │\n├─┼─┼─┼─┤\n│ │X│X│ │\n└─┴─┴─┴─┘",
        ". | . | . | .\n. | O | . | .\n. | X | X | .",
        "....\n.O..\n.XX.\n1234",
        "```\n....\n.O..\n.XX.\n```\n\nO to move.\n  Column 1: loses in 2\nBest: 1, 2 or 3. Best line: 14",
        "⚪⚪⚪⚪\n⚪🟡⚪⚪\n⚪🔴🔴⚪\n1️⃣2️⃣3️⃣4️⃣",
        "-1-1-1-1\n-1 2-1-1\n-1 1 1-1",
        "0.0e+00 0.0e+00 0.0e+00 0.0e+00\n0 -1.0e+00 0 0\n-0. 1 1.0 0",
        "[ ][ ][ ][ ]\n[ ][O][ ][ ]\n[ ][X][X][ ]",
        " ___ ___ ___ ___\n|___|___|___|___|\n|___|_O_|___|___|\n|___|_X_|_X_|___|",
        "- - - -\n- O - -\n- X X -\n-------",
        "# ....\n# .O..\n# .XX.",
        "######\n#....#\n#.O..#\n#.XX.#\n######",
        "c: . . . . c\nb: . O . . b\na: . X X . a",
        ",,,\n,O,,\n,X,X,",
        "0;0;0;0;\n;;;;\n0;2;0;0;\n0;1;1;0;",
        "int grid[3][4] = {{0,0,0,0},\n{0,2,0,0},\n{0,1,1,0}};",
        "..../.O../.XX.",
        "['....', '.O..', '.XX.']",
        "|| | | | ||\n|| |O| | ||\n|| |X|X| ||\n===========\n/         \\",
        "| || || || |\n| ||O|| || |\n| ||X||X|| |",
        "|.| |.| |.| |.|\n|.| |O| |.| |.|\n|.| |X| |X| |.|",
        "| | | | |\n| | | | |\n+-+-+-+-+\n| | | | |\n| |O| | |\n+-+-+-+-+\n| | | | |\n| |X|X| |\n+-+-+-+-+",
        "Row 0: . . . .\nRow 1: . O . .\nRow 2: . X X .",
        "     [,1] [,2] [,3] [,4]\n[1,] . . . .\n[2,] . O . .\n[3,] . X X .",
        "....\n.O..\n.XX.\nBest: 4. Best line: 4",
        "----\n-2--\n-11-",
        " | | | \n-+-+-+-\n |O| | \n-+-+-+-\n |X|X| ",
        "  | | | | |  \n  | |O| | |  \n  | |X|X| |  ",
    ] {
        assert_eq!(
            Position::parse_grid(text, 4).map(|grid| grid.grid()),
            Ok(expected.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_row_that_counts_up_is_not_a_label() {
    for text in [
        "0 0 0\n0 0 0\n0 1 2",
        "0 1 2\n0 2 1\n0 1 2",
        "0 0\n0 0\n1 2",
        ". .\n. .\n1 2",
    ] {
        assert_eq!(
            Position::parse_grid(text, 3).map(|grid| grid.rules().height()),
            Ok(3),
            "{text}"
        );
    }
}

#[test]
fn a_grid_has_no_history() {
    let mut position = Position::parse_grid(&classic("4453").grid(), 4).unwrap();
    assert!(position.is_from_grid() && position.undo().is_none());
    let later = position.after_moves("11").unwrap();
    assert_eq!(
        (later.discs(), later.to_string(), later.start()),
        (6, "11".into(), position)
    );
}

#[test]
fn bad_text_is_refused_by_name() {
    assert_eq!(refusal("# nothing\n"), GridError::Empty);
    assert_eq!(refusal(&".".repeat((1 << 20) + 1)), GridError::TooLong);
    assert_eq!(refusal("4453"), GridError::LooksLikeMoves);
    let symbol = "#N/A".into();
    assert_eq!(
        refusal("#N/A,0,0,0\n0,0,0,0\n1,2,1,2"),
        GridError::UnknownSymbol { line: 1, symbol }
    );
    assert_eq!(
        refusal("\n...\n....\n.X.."),
        GridError::Ragged {
            line: 2,
            found: 3,
            expected: 4
        }
    );
    assert_eq!(
        refusal("....\n....\n X  "),
        GridError::Ragged {
            line: 3,
            found: 1,
            expected: 4
        }
    );
    assert_eq!(
        refusal("....\nXOR.\nXOXO"),
        GridError::UnknownSymbol {
            line: 2,
            symbol: "R".into()
        }
    );
    assert_eq!(
        refusal("....\n.X..\n12345"),
        GridError::LabelCount {
            line: 3,
            labels: 5,
            width: 4
        }
    );
    assert_eq!(
        refusal("[[0, 0, 0, 0], [0, 1, 0, 0],"),
        GridError::UnclosedList
    );
    assert_eq!(
        refusal(&"0 ".repeat(41)),
        GridError::CellCount {
            found: 41,
            expected: 42
        }
    );
    assert_eq!(
        refusal("[[1,0,0,0],[2,1,0,0],[0,0,0,0],[2,0,0,0],[0,0,0,0]]"),
        GridError::Sideways
    );
    assert_eq!(refusal("ppqq\nppqq\nzzzz"), GridError::UnclearEmpty);
    let (empty, played) = ("....\n".repeat(6), "....\n".repeat(5) + ".X..");
    for (between, line) in [("\n", 8), ("Your turn\n", 7), ("1234\n", 7)] {
        assert_eq!(
            refusal(&format!("{empty}{between}{played}")),
            GridError::SeveralGrids { line }
        );
    }
    assert!(matches!(
        refusal("...\n.X."),
        GridError::Rules(RulesError::ConnectTooLong { .. })
    ));
    assert!(matches!(
        refusal(&"....\n".repeat(27)),
        GridError::Rules(RulesError::SideOutOfRange { .. })
    ));
}

#[test]
fn impossible_boards_are_refused_by_name() {
    let cell = |row| Cell {
        column: Rules::default().column(2).unwrap(),
        row,
    };
    assert_eq!(
        refusal("....\n.X..\n...."),
        GridError::Floating {
            cell: cell(1),
            upside_down: false
        }
    );
    assert_eq!(
        refusal(".XO.\n....\n...."),
        GridError::Floating {
            cell: cell(2),
            upside_down: true
        }
    );
    assert_eq!(
        refusal("....\nXX.."),
        GridError::ImpossibleCounts {
            crosses: 2,
            circles: 0
        }
    );
    assert_eq!(
        refusal("....\nOO.."),
        GridError::ImpossibleCounts {
            crosses: 0,
            circles: 2
        }
    );
    assert_eq!(refusal("OOOO\nXXXX"), GridError::TwoWinners);
    let played_on = GridError::PlayedAfterWin {
        winner: Player::One,
    };
    assert_eq!(refusal("OOO.O\nXXXXO"), played_on);
    assert_eq!(refusal("O...\nX...\nXO..\nXO..\nXO.X"), played_on);
}

#[test]
fn the_winning_line_is_marked_within_80_characters() {
    for width in [19, 20, 26] {
        let position = Position::parse(rules(width, 2, 4), "aabbccd").unwrap();
        assert_eq!(position.status(), Status::Won(Player::One));
        assert_eq!(position.grid().matches(['[', '*']).count(), 4);
        assert!(position.grid().lines().all(|line| line.len() < 80));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grids_are_read_back(position in any_position()) {
        let barred = draw(&position, [" ", "X", "O"], "|").into_iter().map(|row| format!("|{row}|\n"));
        for text in [
            position.grid(),
            draw(&position, [".", "X", "O"], "").join("\n"),
            draw(&position, ["0", "1", "2"], "").join("\n"),
            draw(&position, ["-1", "1", "2"], " ").join("\n"),
            barred.collect(),
        ] {
            let read = Position::parse_grid(&text, position.rules().connect())?;
            prop_assert_eq!((read.status(), read.to_move()), (position.status(), position.to_move()));
            prop_assert_eq!(read.grid(), position.grid());
        }
    }
}
