use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use pions_session::*;
use serde_json::{Value, json};

use crate::driver::*;

const DAY: u64 = 86_400;
/// 2026-12-26 at 23:00 UTC.
const EVENING: u64 = 1_798_326_000;
/// X has three in column 4, plays column 5, and loses.
const MISSED_WIN: &[u8] = &[4, 1, 4, 1, 4, 1, 5, 1];
const WON: &[u8] = &[4, 1, 4, 1, 4, 1, 4];
const SAMPLE: &str = include_str!("records/progress-v1.json");

/// A device whose clock is set by hand.
struct Player {
    memory: Memory,
    clock: Arc<AtomicU64>,
    device: Device,
}

impl Player {
    fn new() -> Self {
        let (memory, clock) = (Memory::default(), Arc::new(AtomicU64::new(EVENING)));
        let hand = Arc::clone(&clock);
        let device = Device::new(memory.clone(), move || hand.load(Ordering::Relaxed), 1);
        Self {
            memory,
            clock,
            device,
        }
    }

    fn wait(&self, seconds: u64) {
        self.clock.fetch_add(seconds, Ordering::Relaxed);
    }

    /// Stores `count` games that have these `fields`.
    fn has(&self, count: usize, mut fields: Value) -> &Self {
        let mut texts = self.memory.texts();
        for number in texts.len()..texts.len() + count {
            let id = format!("{number:016x}");
            (fields["format"], fields["version"]) = (json!("pions-game"), json!(1));
            (fields["saved_at"], fields["id"]) = (json!(1_798_000_000 + number), json!(id));
            texts.insert(format!("games/{id}"), fields.to_string());
        }
        self
    }

    /// The report on both games, once every game is analysed.
    fn report(&self) -> Vec<Value> {
        let mut progress = Progress::open(&self.device);
        while let Some(job) = progress.job() {
            progress.accept(answer(job));
        }
        let lines = progress.report(english());
        Vec::from_iter(lines.iter().map(|it| serde_json::from_str(it).unwrap()))
    }

    fn view(&self) -> ProgressView {
        let progress = Progress::open(&self.device);
        progress.view(wording(Lang::Fr));
        progress.view(english())
    }

    fn mistake(&self) -> Driver {
        Driver::at(&self.device, "#mistakes/connect4")
    }

    fn daily(&self) -> Driver {
        Driver::at(&self.device, "#daily/mastermind-puzzle")
    }

    fn streak(&self) -> Value {
        self.report()[1]["streak"].clone()
    }
}

fn connect4(level: &str, moves: &[u8]) -> Value {
    json!({"game": "connect4", "rules": {"width": 7, "height": 6, "connect": 4},
        "seats": ["human", level], "start": [], "moves": moves})
}

/// The record of these guesses on a small board, against the secret that the last one finds.
fn mastermind(guesses: &str) -> Value {
    let secret = guesses.rsplit(' ').next().unwrap();
    let with = format!("pegs=2 colors=3 secret={secret}");
    let mut game = Driver::new(Activity::Mastermind, &with);
    let record = game.play(guesses).table.record().unwrap().to_json();
    let mut record: Value = serde_json::from_str(&record).unwrap();
    record["practice"] = json!([]);
    record
}

fn solve(puzzle: &mut Driver) -> View {
    let secret = puzzle.report()["secret"].as_str().unwrap().to_owned();
    puzzle.enter(&secret).view()
}

#[test]
fn accuracy_counts_the_moves_that_mattered_in_the_games_that_count() {
    let player = Player::new();
    let mut practice = connect4("easy", WON);
    practice["practice"] = json!(["hints"]);
    player.has(1, connect4("easy", MISSED_WIN)).has(1, practice);
    player
        .has(1, connect4("human", WON))
        .has(1, connect4("easy", &[4, 4]));
    assert_eq!(player.view().notes, ["1 game has yet to be analysed."]);

    // The same count, straight from the solver.
    let rules = pions_connect4::Rules::default();
    let mut solver = EngineOptions::default().solver(rules).unwrap();
    solver.set_book(pions_connect4::Book::built_in()).unwrap();
    let (mut choices, mut right) = (0, 0);
    for (before, played) in [("", 4), ("41", 4), ("4141", 4), ("414141", 5)] {
        let mut position = pions_connect4::Position::new(rules);
        for column in before.bytes() {
            position
                .play(rules.column(usize::from(column - b'0')).unwrap())
                .unwrap();
        }
        let control = pions_connect4::Control::new();
        let analysis = pions_connect4::analyze(&mut solver, &position, &control).unwrap();
        let signs = analysis
            .columns
            .iter()
            .map(|it| it.1.score().unwrap().value().signum());
        let signs: Vec<i32> = signs.collect();
        if signs.iter().min() != signs.iter().max() {
            choices += 1;
            right += i32::from(signs.get(played - 1) == signs.iter().max());
        }
    }
    let report = &player.report()[0];
    assert_eq!(
        (&report["games"], &report["choices"]),
        (&json!(1), &json!(choices))
    );
    let accuracy = report["accuracy"].as_f64().unwrap();
    assert!((accuracy - f64::from(right) / f64::from(choices)).abs() < 0.006);
    assert_eq!(
        report["results"],
        json!([{"opponent": "easy", "won": 0, "drawn": 0, "lost": 1}])
    );
    assert!(Progress::open(&player.device).job().is_none());
}

#[test]
fn nothing_is_said_that_too_few_games_cannot_support() {
    let player = Player::new();
    assert!(
        player.view().sections[0]
            .basis
            .starts_with("No finished game")
    );
    let report = player.has(2, connect4("easy", MISSED_WIN)).report();
    assert_eq!(report[0]["recurring"], json!([]));
    assert_eq!(player.view().sections[0].trend, None);

    let report = player.has(3, connect4("easy", MISSED_WIN)).report();
    assert_eq!(
        report[0]["recurring"][0],
        json!({"kind": "win", "games": 5})
    );
    assert_eq!(
        player.view().sections[0]
            .trend
            .as_ref()
            .unwrap()
            .points
            .len(),
        5
    );
}

#[test]
fn a_mistake_that_recurs_leads_to_its_lesson_then_to_its_puzzles() {
    let player = Player::new();
    player.has(3, connect4("easy", MISSED_WIN)).report();
    let lesson = Lesson::find("win-and-block").unwrap();
    assert_eq!(player.view().suggestion.request, lesson.request());
    player.device.finish_lesson(lesson.game, &lesson.id);
    let mut puzzle = Driver::open(&player.device, player.view().suggestion.request);
    let column = puzzle.report()["column"].to_string();
    assert!(puzzle.enter(&column).view().over);
    let figures = player.view().sections.remove(0).figures;
    let values = Vec::from_iter(figures.iter().map(|it| it.value.as_str()));
    assert!(values.contains(&"1 · Win at once (1)"), "{values:?}");
    assert!(
        values.iter().any(|it| it.starts_with("1 of ")),
        "{values:?}"
    );
}

#[test]
fn a_level_that_is_beaten_leads_to_the_next() {
    let player = Player::new();
    player.has(3, connect4("easy", WON)).report();
    assert!(!player.view().advice.contains("move up"));
    player.has(1, connect4("easy", WON)).report();
    let view = player.view();
    assert!(
        view.advice.contains("won 4 of your last 4"),
        "{}",
        view.advice
    );
    let game = Driver::open(&player.device, view.suggestion.request);
    assert_eq!(game.view().players[1].name, "Computer (Medium)");
}

#[test]
fn mastermind_tells_skill_from_luck_and_poses_a_missed_deduction() {
    let (lucky, careless) = (Player::new(), Player::new());
    let report = &lucky.has(5, mastermind("ab")).report()[1];
    let number = |report: &Value, name: &str| report[name].as_f64().unwrap();
    assert_eq!(number(report, "guesses"), 1.0);
    assert!(number(report, "lost_to_choices") == 0.0 && number(report, "luck") > 1.0);
    assert_eq!(number(report, "luck") + 1.0, number(report, "best_guesses"));

    // With neither a nor b, only cc is left.
    let report = &careless.has(4, mastermind("ab aa cc")).report()[1];
    assert_eq!(
        (&report["luck"], &report["clues_ignored"]),
        (&Value::Null, &json!(4))
    );
    let report = &careless.has(1, mastermind("ab aa cc")).report()[1];
    assert_eq!(number(report, "lost_to_choices"), 1.0);
    assert!(careless.view().sections[1].trend.is_some());
    let mut puzzle = Driver::at(&careless.device, "#mistakes/mastermind");
    assert_eq!(puzzle.board(), "ab=0,0");
    assert!(puzzle.enter("cc").view().over);
    assert_eq!(careless.report()[1]["mistakes_due"], 4);
}

#[test]
fn a_failed_mistake_comes_back_until_it_is_learnt() {
    let player = Player::new();
    let mut puzzle = player.has(1, connect4("easy", MISSED_WIN)).mistake();
    assert_eq!(puzzle.board(), "414141");
    assert!(puzzle.enter("5").status().starts_with("Not column 5"));
    let mut puzzle = puzzle.reloaded_on(&player.device);
    let notes = puzzle.enter("4").view().notes;
    assert_eq!(notes.last().unwrap(), "This one will come back tomorrow.");
    let none = "No mistake to go over today.";
    assert_eq!(puzzle.press(Button::Another).status(), none);

    for days in [1, 3, 7] {
        player.wait((days - 1) * DAY);
        assert_eq!(player.mistake().status(), none);
        player.wait(DAY);
        assert!(player.view().advice.contains("is back today"));
        assert!(player.mistake().enter("4").view().over);
    }
    player.wait(400 * DAY);
    assert_eq!(player.mistake().status(), none);
}

#[test]
fn a_mistake_put_right_at_once_is_done_and_one_can_be_skipped() {
    let player = Player::new();
    player.has(1, connect4("easy", MISSED_WIN));
    player
        .has(1, connect4("easy", &[4, 2, 4, 2, 4, 2, 5, 2]))
        .report();
    let mut puzzle = player.mistake();
    assert_eq!(puzzle.board(), "424242");
    assert_eq!(puzzle.press(Button::Another).board(), "414141");
    assert_eq!(puzzle.enter("4").press(Button::Another).board(), "424242");
    assert!(puzzle.press(Button::Reveal).grid().suggestion.is_some());
    player.wait(DAY);
    assert_eq!(player.report()[0]["mistakes_due"], 1);
}

#[test]
fn a_streak_crosses_midnight_and_ends_with_a_day_missed() {
    let player = Player::new();
    let mut first = player.daily();
    let secret = first.report()["secret"].as_str().unwrap().to_owned();
    first.press(Button::Hint);
    let view = solve(&mut first);
    let result =
        "Pions · Mastermind puzzle · 2026-12-26 · Medium: solved at the first try, with a hint.";
    let next = "The next daily puzzle comes in 1 h 0 min, at midnight UTC.";
    assert!(
        view.notes
            .ends_with(&[result, "Streak: 1 day (best: 1).", next].map(String::from))
    );
    assert_eq!(view.links[0].message.as_deref(), Some(result));
    assert!(!result.contains(&secret));
    // It is remembered, and playing it again changes nothing.
    assert_eq!(player.daily().view().notes[0], result);
    player.daily().press(Button::Reveal);
    assert_eq!(player.streak(), 1);

    // Begun before the next midnight, and solved after it.
    player.wait(DAY);
    let mut second = player.daily();
    player.wait(2 * 3600);
    assert!(solve(&mut second).notes.last().unwrap().contains("waiting"));
    assert_eq!(player.streak(), 2);

    player.daily().press(Button::Reveal);
    solve(&mut player.daily());
    player.wait(DAY);
    solve(&mut Driver::start(
        &player.device,
        Activity::MastermindPuzzle,
        "day=2026-12-28 difficulty=easy",
    ));
    let report = &player.report()[1];
    assert_eq!(
        (&report["streak"], &report["best_streak"]),
        (&json!(0), &json!(2))
    );
}

#[test]
fn the_first_stored_format_opens_whole() {
    let player = Player::new();
    let told = player.device.import(SAMPLE).unwrap().sentences();
    assert_eq!(
        english().say_all(&told),
        ["1 game imported.", "Progress merged."]
    );
    assert!(Progress::open(&player.device).job().is_none());
    let report = &player.report()[0];
    assert_eq!(
        (&report["accuracy"], &report["streak"]),
        (&json!(0.75), &json!(2))
    );
    assert_eq!(report["lessons"], json!(["centre"]));
    assert_eq!(report["puzzles"], json!({"double-threat": 1, "other": 1}));
    assert!(player.view().advice.contains("is back today"));
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parse(&player.device.export_all()), parse(SAMPLE));
}

#[test]
fn two_devices_end_with_the_same_progress() {
    let (here, there) = (Player::new(), Player::new());
    here.has(1, connect4("easy", MISSED_WIN))
        .mistake()
        .enter("5");
    solve(&mut here.daily());
    there.device.finish_lesson(GameKind::Connect4, "centre");
    there.daily().press(Button::Hint);
    there.wait(DAY);
    here.wait(DAY);
    solve(&mut there.daily());
    for changes in [true, false] {
        for (from, to) in [(&here, &there), (&there, &here)] {
            let imported = to.device.import(&from.device.export_all()).unwrap();
            assert_eq!(imported.progress, changes);
        }
    }
    assert_eq!(here.device.export_all(), there.device.export_all());
    assert_eq!((here.streak(), here.report()), (json!(2), there.report()));
}

#[test]
fn progress_that_cannot_be_read_is_named_and_kept() {
    for (text, cause, key) in [
        (r#"{"version":2}"#, "newer Pions", "progress"),
        (r#"{"version":1,"conn"#, "damaged", "progress-damaged"),
    ] {
        let player = Player::new();
        player.memory.texts().insert("progress".into(), text.into());
        assert!(player.view().notes[0].contains(cause));
        player.device.finish_lesson(GameKind::Connect4, "centre");
        assert_eq!(player.memory.texts()[key], text);
    }
    let newer = SAMPLE.replace(r#""progress":{"version":1"#, r#""progress":{"version":2"#);
    let imported = Player::new().device.import(&newer).unwrap();
    assert!(imported.added == 1 && imported.progress_refused.is_some());
}

#[test]
fn ten_thousand_games_open_before_any_search_and_from_the_last_one() {
    let player = Player::new();
    player
        .has(9_999, connect4("easy", WON))
        .has(1, connect4("hard", MISSED_WIN));
    let mut progress = Progress::open(&player.device);
    assert!(
        progress.view(english()).sections[0]
            .basis
            .starts_with("10,000 games")
    );
    while !progress.accept(answer(progress.job().unwrap())) {}
    let view = progress.view(english());
    assert_eq!(view.sections[0].leads[1].label, "Your mistakes (1)");
    assert_eq!(view.notes, ["9999 games have yet to be analysed."]);
}
