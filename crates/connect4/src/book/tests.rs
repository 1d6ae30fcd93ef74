use super::key::{decode, key};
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
fn refuses_any_altered_or_shortened_file() {
    let bytes = book(&scored(2)).to_bytes();
    assert!(Book::from_bytes(bytes.clone()).is_ok());
    for index in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[index] ^= 4;
        let expected = match index {
            ..8 => BookError::NotABook,
            8 => BookError::Version(5),
            _ => BookError::Damaged,
        };
        assert_eq!(Book::from_bytes(altered), Err(expected));
        assert!(Book::from_bytes(bytes[..index].to_vec()).is_err());
    }
}

#[test]
fn refuses_impossible_entries_under_a_valid_checksum() {
    let entry = |moves, score| (key(&Position::parse(small(), moves).unwrap()), Score(score));
    let file = |entries: &[_]| Book::from_sorted(small(), entries.iter().cloned()).to_bytes();
    for score in [32767, -32767, 11] {
        let bytes = file(&[entry("-", score)]);
        assert_eq!(Book::from_bytes(bytes), Err(BookError::Damaged));
    }
    for entries in [
        &[entry("12345", 9)][..],
        &[entry("12345", -8)],
        &[entry("3", 0), entry("3", 0)],
        &[(vec![0; 4], Score::DRAW)],
    ] {
        assert_eq!(Book::inspect(&file(entries)), Err(BookError::Damaged));
    }
    let bytes = book(&scored(2)).to_bytes();
    for end in 12..=bytes.len() {
        assert_eq!(Book::inspect(&bytes[..end]), Ok(small()));
    }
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
    let position = Position::parse(rules, &format!("{}zamb", "c".repeat(26))).unwrap();
    let decoded = decode(rules, &key(&position)).unwrap();
    assert!([position.grid(), position.mirrored().grid()].contains(&decoded.grid()));
}
