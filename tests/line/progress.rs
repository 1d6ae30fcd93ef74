//! Progress, mistakes and streaks, on a clock that the tests set.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, PIONS, Run, UNHURRIED, finish, typed};

/// 2026-12-27 at 00:00 UTC.
const MIDNIGHT: u64 = 1_798_329_600;
/// X has three in column 4, plays column 5, and loses.
const MISSED_WIN: &str = r#"{"format":"pions-game","version":1,"saved_at":1798200000,"game":"connect4",
    "rules":{"width":7,"height":6,"connect":4},"seats":["human","easy"],"start":[],"moves":[4,1,4,1,4,1,5,1]}"#;

impl Home {
    fn run_at(&self, now: u64, arguments: &str, lines: &str) -> Run {
        let mut command = self.command(PIONS, &format!("{arguments} {UNHURRIED}"));
        finish(command.env("PIONS_NOW", now.to_string()), &typed(lines))
    }

    fn import(&self, text: &str) -> Run {
        fs::write(self.0.path().join("file.txt"), text).unwrap();
        self.run("import file.txt", "")
    }

    fn progress(&self, now: u64) -> Vec<Value> {
        let lines = self.run_at(now, "progress --json", "").quiet().stdout;
        Vec::from_iter(lines.lines().map(|it| serde_json::from_str(it).unwrap()))
    }

    fn solve_the_daily(&self, now: u64) -> Run {
        let daily = "mastermind puzzle --daily";
        let puzzle = self.run_at(now, &format!("{daily} --json"), "").json();
        self.run_at(now, daily, puzzle["secret"].as_str().unwrap())
    }
}

#[test]
fn a_failed_mistake_comes_back_the_next_day() {
    let (home, mistakes) = (Home::new(), "connect4 puzzle --mistakes");
    home.import(MISSED_WIN).quiet();
    let tried = home.run_at(MIDNIGHT - 9, mistakes, "5;4");
    let tried = tried.shows(&["Find a better move", "Not column 5", "come back tomorrow"]);
    tried.shows(&[
        "In the game, you played column 5",
        "completing the vertical",
    ]);
    (home.run_at(MIDNIGHT - 1, mistakes, "")).shows(&["No mistake to go over today"]);

    // The menu leads to progress, whose suggestion is taken with Enter.
    let by_menu = home.run_at(MIDNIGHT, "--lang fr", "8;progres;;4");
    by_menu.shows(&[
        "Précision",
        "revient aujourd’hui",
        "Trouvez mieux",
        "dans 3 jours",
    ]);
}

#[test]
fn a_streak_crosses_midnight_and_goes_to_another_device_and_back() {
    let (here, there) = (Home::new(), Home::new());
    here.import(MISSED_WIN).quiet();
    let first = here.solve_the_daily(MIDNIGHT - 600);
    first.shows(&["solved at the first try", "Streak: 1 day", "in 10 min"]);
    let export = |home: &Home| home.run("export", "").quiet().stdout;
    (there.import(&export(&here))).shows(&["1 game imported. Progress merged."]);
    there.solve_the_daily(MIDNIGHT).shows(&["Streak: 2 days"]);
    (here.import(&export(&there))).shows(&["1 game was already here. Progress merged."]);

    let progress = here.progress(MIDNIGHT);
    assert_eq!(progress, there.progress(MIDNIGHT));
    let facts = Vec::from_iter(
        progress
            .iter()
            .map(|it| json!([it["game"], it["games"], it["streak"]])),
    );
    assert_eq!(
        facts,
        [json!(["connect4", 1, 0]), json!(["mastermind", 0, 2])]
    );
    assert_eq!(here.progress(MIDNIGHT + 2 * 86_400)[1]["streak"], 0);
}

#[test]
fn five_games_make_a_chart_and_name_the_mistake_that_recurs() {
    let home = Home::new();
    for game in 0..5 {
        let saved_at = format!("179820000{game}");
        home.import(&MISSED_WIN.replace("1798200000", &saved_at))
            .quiet();
    }
    let shown = home.run_at(MIDNIGHT, "progress", "").quiet();
    shown.shows(&[
        "5 games",
        "missing a win (5 games)",
        "0 won",
        "| # # # # #",
        "Mastermind",
    ]);
}
