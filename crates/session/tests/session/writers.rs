//! Two writers act at random on one storage, with reloads, links and refused writes.

use std::collections::BTreeMap;

use pions_session::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::driver::*;

const GAMES: [(Activity, &str); 7] = [
    (
        Activity::Connect4,
        "width=4 height=3 connect=3 second=human",
    ),
    (
        Activity::Connect4,
        "width=4 height=3 connect=3 second=beginner",
    ),
    (
        Activity::Connect4,
        "width=4 height=3 connect=3 first=beginner second=human",
    ),
    (Activity::Mastermind, "pegs=2 colors=3 turns=3"),
    (Activity::Mastermind, "pegs=2 colors=3 turns=3 maker=human"),
    (
        Activity::Mastermind,
        "pegs=2 colors=3 turns=3 maker=adversary",
    ),
    (
        Activity::Mastermind,
        "pegs=2 colors=3 turns=2 maker=human breaker=computer",
    ),
];

/// The discs, or the guesses and the counts that people gave, in order.
fn moves(record: &Value) -> Vec<String> {
    let list = |name: &str| record[name].as_array().into_iter().flatten();
    let clue = |clue: &Value| {
        [
            clue["guess"].to_string(),
            format!("{},{}", clue["exact"], clue["misplaced"]),
        ]
    };
    let secret = record["secret"].as_str().map(str::to_owned);
    let waiting = record.get("guess").filter(|_| record["breaker"] == "human");
    (secret
        .into_iter()
        .chain(list("start").chain(list("moves")).map(Value::to_string)))
    .chain(list("clues").flat_map(clue))
    .chain(waiting.map(Value::to_string))
    .collect()
}

fn stored(storage: &Fickle) -> BTreeMap<String, String> {
    let mut texts = storage.memory.texts().clone();
    texts.retain(|key, _| key.starts_with("games/"));
    texts
}

fn in_sight(tab: &Driver) -> Option<Vec<String>> {
    Some(moves(&tab.table.record()?.to_json().parse().unwrap()))
}

fn any_action(random: &mut ChaCha8Rng) -> Action {
    let mut below = |end: u8| random.random_range(0..end);
    match below(12) {
        0..3 => Action::Drop(below(4).into()),
        3..6 => Action::Pegs(vec![below(3), below(3)]),
        6 | 7 => Action::Counts((below(3).into(), below(2).into())),
        8 => Action::Correct(0),
        9 => Action::Press(Button::Undo),
        _ => Action::Press(*Button::ALL.choose(random).unwrap()),
    }
}

fn is_offered(view: &View, action: &Action) -> bool {
    match action {
        Action::Press(button) => view.offers(*button).is_some(),
        _ => view.entry.is_some(),
    }
}

#[test]
fn no_move_is_lost_and_no_finished_game_changes() {
    let (mut moves_seen, mut forks) = (0, 0);
    for seed in 0..150 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (activity, with) = GAMES[seed as usize % GAMES.len()];
        let storage = Fickle::default();
        let run = |random: &mut ChaCha8Rng| device_on(storage.clone()).with_seed(random.random());
        let first = Driver::start(&run(&mut random), activity, with);
        let mut tabs = [first.reloaded_on(&run(&mut random)), first];
        let mut is_full = false;

        for step in 0..60 {
            let at = format!("seed {seed}, step {step}");
            let (before, which) = (stored(&storage), random.random_range(0..2));
            let seen = in_sight(&tabs[which]);
            let mut rewrites = false;
            match random.random_range(0..20) {
                0 | 1 => {
                    let is_stored = tabs[which].view().saved.is_some();
                    tabs[which] = tabs[which].reloaded_on(&run(&mut random));
                    if let (Some(seen), Some(now), false) =
                        (&seen, in_sight(&tabs[which]), is_stored)
                    {
                        assert!(now.starts_with(seen), "{at}: a reload lost a move");
                    }
                    // A take-back that could not be written is written now.
                    rewrites = !is_stored;
                }
                2 => tabs[which] = tabs[1 - which].reloaded_on(&run(&mut random)),
                3 => {
                    if let Some(link) = tabs[1 - which].view().links.first() {
                        tabs[which] = Driver::at(&run(&mut random), &link.query);
                    }
                }
                4 if seed % 3 == 0 => {
                    is_full ^= true;
                    storage.fill(is_full);
                }
                5..9 => drop(tabs[which].settle().view()),
                _ => {
                    let (tab, action) = (&mut tabs[which], any_action(&mut random));
                    let was_offered =
                        is_offered(&tab.table.view(Asker::Device, english()), &action);
                    let is_taken = tab.send(Asker::Device, action.clone()).is_ok();
                    assert!(was_offered || !is_taken, "{at}: {action:?} was not offered");
                    rewrites = matches!(action, Action::Press(Button::Undo) | Action::Correct(_));
                    let is_a_move = is_taken && !matches!(action, Action::Press(_));
                    if let Some(played) = in_sight(tab).filter(|_| is_a_move && !is_full) {
                        let mut all = stored(&storage)
                            .into_values()
                            .map(|it| moves(&it.parse().unwrap()));
                        assert!(
                            all.any(|moves| moves == played),
                            "{at}: a move was not stored"
                        );
                        moves_seen += 1;
                    }
                    forks += tab
                        .notices()
                        .iter()
                        .filter(|it| it.contains("elsewhere"))
                        .count();
                }
            }
            let after = stored(&storage);
            for (key, old) in before.iter().filter(|(key, old)| after[*key] != **old) {
                assert!(
                    !Record::from_json(old).unwrap().is_over(),
                    "{at}: a finished game changed"
                );
                let [old, new] = [old, &after[key]].map(|text| moves(&text.parse().unwrap()));
                // Only someone who has seen a move may take it back. Where writes can be refused,
                // that may come to be written later.
                let may_shorten = seed % 3 == 0 || (rewrites && seen.as_ref() == Some(&old));
                assert!(
                    new.starts_with(&old) || may_shorten,
                    "{at}: {old:?} became {new:?}"
                );
            }
        }
    }
    assert!(
        moves_seen > 500 && forks > 20,
        "{moves_seen} moves, {forks} forks"
    );
}
