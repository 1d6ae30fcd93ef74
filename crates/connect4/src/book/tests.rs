use super::key::Key;
use super::{crc32, file};
use crate::{Book, BookBuilder, BookError, Control, Position, Rules, Score, Solver, SolverOptions};

fn small() -> Rules {
    Rules::new(5, 4, 4).unwrap()
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, SolverOptions::default().with_memory_mib(8)).unwrap()
}

fn scored(discs: usize) -> Vec<(Position, Score)> {
    let mut solver = solver(small());
    let score = |position| {
        let score = solver.solve(&position, &Control::new()).unwrap();
        (position, score)
    };
    Book::empty(small()).missing(discs).map(score).collect()
}

fn pack<'a>(
    mut builder: BookBuilder,
    scores: impl IntoIterator<Item = &'a (Position, Score)>,
) -> Result<Book, BookError> {
    for (position, score) in scores {
        builder.add(position, *score)?;
    }
    builder.build()
}

fn book(scores: &[(Position, Score)]) -> Book {
    pack(BookBuilder::new(small()), scores).unwrap()
}

#[test]
fn lists_each_position_once_with_its_reflection() {
    let empty = Book::empty(Rules::default());
    let counts: Vec<_> = (0..=5).map(|discs| empty.missing(discs).count()).collect();
    assert_eq!(counts, [1, 4, 25, 121, 568, 2144]);
    assert_eq!(empty.missing(42).count(), 0);
}

#[test]
fn backs_up_every_shallower_position() {
    let book = book(&scored(4));
    for (position, score) in (0..=4).flat_map(scored) {
        assert_eq!(book.get(&position), Some(score), "{position}");
        assert_eq!(book.get(&position.mirrored()), Some(score), "{position}");
    }
    assert_eq!(book.get(&Position::parse(small(), "12345").unwrap()), None);
}

#[test]
fn a_book_built_in_parts_is_the_same_file() {
    let scores = scored(3);
    let (first, rest) = scores.split_at(20);
    let partial = book(first);
    assert_eq!(partial.get(&Position::new(small())), None);
    assert!(
        partial
            .missing(3)
            .eq(rest.iter().map(|(position, _)| position.clone()))
    );
    let whole = pack(
        BookBuilder::from_book(&partial),
        rest.iter().rev().chain(first),
    );
    assert_eq!(whole.unwrap().to_bytes(), book(&scores).to_bytes());
}

#[test]
fn refuses_scores_that_cannot_be() {
    let mut scores = scored(1);
    let mut builder = BookBuilder::from_book(&book(&scores));
    let (position, score) = &scores[0];
    let conflict = builder.add(&position.mirrored(), Score(score.0 + 1));
    assert!(matches!(conflict, Err(BookError::Conflict { .. })));
    let finished = Position::parse(small(), "1212121").unwrap();
    for (position, score) in [(position, Score(11)), (&finished, Score::DRAW)] {
        assert!(matches!(
            builder.add(position, score),
            Err(BookError::ImpossibleScore { .. })
        ));
    }
    let other = builder.add(&Position::new(Rules::default()), Score::DRAW);
    assert!(matches!(other, Err(BookError::WrongRules { .. })));

    scores.push((Position::new(small()), Score(3)));
    let against_its_moves = pack(BookBuilder::new(small()), &scores);
    assert!(matches!(against_its_moves, Err(BookError::Conflict { .. })));
}

#[test]
fn a_new_score_is_held_against_its_moves_in_the_book_that_is_built_on() {
    let mut moves = BookBuilder::new(small());
    for (position, score) in scored(1) {
        moves.add(&position, score).unwrap();
    }
    let moves = moves
        .build_where(|position, _| position.discs() == 1)
        .unwrap();
    let start = |score| {
        let start = [(Position::new(small()), score)];
        pack(BookBuilder::from_book(&moves), &start)
    };
    assert!(matches!(start(Score(3)), Err(BookError::Conflict { .. })));
    let whole = start(Score::DRAW).unwrap();
    assert_eq!(whole, book(&scored(1)));
    assert!(whole.includes(&moves) && !moves.includes(&whole));
}

#[test]
fn large_gaps_and_scores_are_read_back() {
    let rules = Rules::default();
    let stem = || [6, 6, 0, 0, 0, 0, 0].into();
    let owners = [0, 15, 31, 32, 47, 300, 4095];
    let entries = (owners.into_iter().zip([-15, -8, -7, 0, 7, 8, 15])).map(|(owners, score)| {
        (
            Key {
                stem: stem(),
                owners,
            },
            Score(score),
        )
    });
    let entries = Vec::from_iter(entries);
    let book = Book::from_bytes(file(rules, &entries)).unwrap();
    assert_eq!(Vec::from_iter(book.entries()), entries);
}

#[test]
fn refuses_any_altered_or_shortened_file() {
    let bytes = book(&scored(2)).to_bytes();
    assert!(Book::from_bytes(bytes.clone()).is_ok());
    for index in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[index] ^= 4;
        let expected = match index {
            ..8 => BookError::NotABook,
            8 => BookError::Version(6),
            _ => BookError::Damaged,
        };
        assert_eq!(Book::from_bytes(altered), Err(expected));
        assert!(Book::from_bytes(bytes[..index].to_vec()).is_err());
    }
}

#[test]
fn refuses_impossible_entries_under_a_valid_checksum() {
    let key = |moves| Key::of(&Position::parse(small(), moves).unwrap());
    let forged = |stem: &[u8], owners| Key {
        stem: stem.into(),
        owners,
    };
    for entries in [
        &[(key("-"), Score(32767))][..],
        &[(key("-"), Score(11))],
        &[(key("12345"), Score(9))],
        &[(key("12345"), Score(-8))],
        &[(key("3"), Score::DRAW), (key("-"), Score::DRAW)],
        &[(forged(&[0, 0, 5, 0, 0], 0), Score::DRAW)],
        &[(forged(&[0, 0, 1, 0, 0], 2), Score::DRAW)],
    ] {
        let bytes = file(small(), entries);
        assert_eq!(Book::inspect(&bytes), Err(BookError::Damaged));
        assert_eq!(Book::from_bytes(bytes), Err(BookError::Damaged));
    }
    let bytes = book(&scored(2)).to_bytes();
    for end in 12..=bytes.len() {
        assert_eq!(Book::inspect(&bytes[..end]), Ok(small()));
    }
}

/// The 5x4 positions of up to one disc, as each format stores them. These bytes must always open.
const SAMPLES: [&[u8]; 2] = [
    b"PIONSC4B\x01\x05\x04\x04\
      \x21\x84\x10\x00\x00\x00\
      \x21\x84\x11\x00\x00\x00\
      \x21\x84\x30\x00\x01\x00\
      \x21\x8c\x10\x00\x00\x00\
      \xfe\x02\x31\x90",
    b"PIONSC4B\x02\x05\x04\x04\
      \x00\x00\x00\x00\x00\x01\x07\
      \x00\x00\x00\x00\x01\x01\x18\
      \x00\x00\x00\x01\x00\x01\x17\
      \x00\x00\x01\x00\x00\x01\x17\
      \x44\x59\x71\xa9",
];

#[test]
fn the_frozen_sample_of_each_version_opens_whole() {
    let expected = book(&scored(1));
    assert_eq!(expected.len(), 4);
    for sample in SAMPLES {
        assert_eq!(Book::from_bytes(sample).as_ref(), Ok(&expected));
    }
    assert_eq!(expected.to_bytes(), SAMPLES[1]);
}

#[test]
fn any_byte_under_a_valid_checksum_is_refused_or_read_without_a_panic() {
    let mut opened = 0;
    for sample in SAMPLES {
        let content = &sample[..sample.len() - 4];
        for (index, byte) in (8..content.len()).flat_map(|i| (0..=255).map(move |byte| (i, byte))) {
            let mut bytes = content.to_vec();
            bytes[index] = byte;
            bytes.extend(crc32(&bytes).to_le_bytes());
            if let Ok(book) = Book::from_bytes(bytes) {
                assert_eq!(book.entries().count(), book.len());
                let _ = BookBuilder::from_book(&book).build();
                opened += 1;
            }
        }
    }
    // Some changes make another sound book, such as those to a score or to the line length.
    assert!(opened > 100);
}

#[test]
fn positions_that_differ_only_in_late_discs_keep_their_own_scores() {
    let rules = Rules::new(12, 12, 9).unwrap();
    let start = ["a", "b", "c", "j", "k", "l"]
        .map(|column| column.repeat(12))
        .concat();
    let position = |end| Position::parse(rules, &format!("{start}{end}")).unwrap();
    let scores = [(position("ef"), Score(30)), (position("fe"), Score(-30))];
    let book = pack(BookBuilder::new(rules), &scores).unwrap();
    let book = Book::from_bytes(book.to_bytes()).unwrap();
    for (position, score) in scores {
        assert_eq!(book.get(&position.mirrored()), Some(score));
    }
    assert_eq!(book.get(&position("eg")), None);
}

#[test]
fn a_solver_answers_from_a_book_for_its_rules_only() {
    let book = book(&scored(1));
    let refused = solver(Rules::default()).set_book(book.clone());
    assert!(matches!(refused, Err(BookError::WrongRules { .. })));
    let mut solver = solver(small());
    solver.set_book(book).unwrap();
    let columns = solver.solve_columns(&Position::new(small()), &Control::new());
    assert_eq!(columns.unwrap()[2], Some(Score::DRAW));
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn keys_round_trip_on_the_largest_board() {
    let rules = Rules::new(26, 26, 4).unwrap();
    let position =
        Position::parse(rules, &format!("{}zamb{}", "c".repeat(26), "x".repeat(15))).unwrap();
    let decoded = Key::of(&position).position(rules).unwrap();
    assert!([position.grid(), position.mirrored().grid()].contains(&decoded.grid()));
}
