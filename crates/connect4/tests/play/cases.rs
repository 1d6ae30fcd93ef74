//! The classroom's cases, against the plain rules.

use std::collections::{BTreeSet, HashSet};

use pions_connect4::{CaseKind, Player, Position, Rules, Status, TestCase, test_cases};

use crate::games::rules;
use crate::plain::Plain;

fn is_line(case: &&TestCase) -> bool {
    use CaseKind::{Column, Falling, Rising, Row};
    [Row, Column, Rising, Falling].contains(&case.kind)
}

fn check(rules: Rules, cases: &[TestCase]) {
    let mut names = HashSet::new();
    for case in cases {
        let name = &case.name;
        assert!(names.insert(name), "{name}");
        let replayed = Position::parse(rules, &case.position.to_string());
        assert_eq!(replayed.as_ref(), Ok(&case.position));
        let plain = Plain::of(&case.position);
        assert!(
            case.cells.iter().all(|&cell| plain.at(cell).is_some()),
            "{name}"
        );
        let free = rules.cells() - case.position.discs();
        match case.kind {
            CaseKind::Draw => assert_eq!(plain.status(), Status::Draw),
            CaseKind::LastDisc => assert!(free == 0 && plain.status() != Status::Draw),
            CaseKind::NearlyFull => assert!(free == 1 && plain.status() == Status::Ongoing),
            kind if kind == CaseKind::LongLine || is_line(&case) => {
                assert_eq!(Vec::from_iter(plain.winning_cells()), case.cells, "{name}");
            }
            _ => assert_eq!(plain.status(), Status::Ongoing, "{name}"),
        }
    }
}

/// Every kind is there, and every line for each player.
fn check_whole(rules: Rules, cases: &[TestCase]) {
    let (width, height, reach) = (rules.width(), rules.height(), rules.connect() - 1);
    let (across, up) = (width - reach, height - reach);
    let lines = across * height + width * up + 2 * across * up;
    assert_eq!(cases.iter().filter(is_line).count(), 2 * lines, "{rules:?}");
    let kinds: BTreeSet<_> = cases.iter().map(|case| case.kind).collect();
    assert_eq!(kinds.len(), 15, "{rules:?}: {kinds:?}");
}

#[test]
fn cases_are_legal_games_of_their_kind() {
    for rules in [
        rules(5, 5, 4),
        rules(7, 6, 4),
        rules(8, 8, 4),
        rules(9, 9, 5),
    ] {
        let cases = test_cases(rules);
        check(rules, &cases);
        check_whole(rules, &cases);
    }
    for rules in [rules(2, 3, 3), rules(5, 4, 3), rules(9, 2, 4)] {
        check(rules, &test_cases(rules));
    }
}

#[test]
#[ignore = "takes half a minute"]
fn larger_boards_have_every_case() {
    for side in [6, 7, 9, 10, 11, 12, 15, 26] {
        check_whole(rules(side, side, 4), &test_cases(rules(side, side, 4)));
    }
}

#[test]
fn the_lines_left_out_on_4x4_are_those_that_no_game_makes() {
    let rules = rules(4, 4, 4);
    let (mut possible, mut seen) = (BTreeSet::<(Player, _)>::new(), HashSet::new());
    let mut waiting = vec![Position::new(rules)];
    while let Some(position) = waiting.pop() {
        if let (Status::Won(winner), 4) = (position.status(), position.winning_cells().len()) {
            possible.insert((winner, position.winning_cells()));
        }
        let next = position
            .playable()
            .flat_map(|column| position.after(column));
        waiting.extend(next.filter(|next| seen.insert(next.key())));
    }
    let cases = test_cases(rules);
    check(rules, &cases);
    let found = cases.iter().filter(is_line);
    let found = found.map(|case| (case.position.to_move().other(), case.cells.clone()));
    assert_eq!(found.collect::<BTreeSet<_>>(), possible);
}
