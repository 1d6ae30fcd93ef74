//! The numbers of one game's progress. A figure that too few games support is `None`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::analysis::{Analysis, Kind};
use super::history::{History, Played};
use super::journal::Journal;
use super::mistakes::due;
use super::study::hundredths;
use crate::mastermind::Maker;
use crate::record::{Opponent, Results};
use crate::{Choice, Date, GameKind, Wording};

/// Figures are about this many games, the last ones that are analysed.
const RECENT: usize = 30;
/// No trend is drawn, and luck is not told from skill, on fewer games than this.
pub(super) const ENOUGH: usize = 5;
/// A kind of mistake recurs when it comes up in this many games.
const RECURRING: usize = 3;

/// It is also what `--json` prints.
#[derive(Serialize)]
pub(super) struct Figures<'a> {
    pub game: GameKind,
    /// The games that count, the last one played first.
    #[serde(skip)]
    pub played: Vec<&'a Played>,
    pub games: usize,
    pub analysed: usize,
    /// How many games the figures are about.
    pub recent: usize,
    #[serde(flatten)]
    pub skill: Skill,
    /// From the oldest game: its accuracy, or the guesses that it lost to weaker choices.
    pub trend: Vec<Point>,
    /// The most frequent first.
    pub recurring: Vec<Recurring>,
    pub results: Vec<Results>,
    pub lessons: BTreeSet<String>,
    /// The puzzles solved, by theme.
    pub puzzles: BTreeMap<String, usize>,
    pub streak: usize,
    pub best_streak: usize,
    pub daily_solved: bool,
    pub mistakes_due: usize,
    /// How many of those have been failed before.
    #[serde(skip)]
    pub mistakes_back: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Skill {
    Connect4 {
        choices: usize,
        accuracy: Option<f64>,
    },
    /// Guesses a game: `guesses` is `best_guesses` plus `lost_to_choices` less `luck`.
    Mastermind {
        guesses: Option<f64>,
        best_guesses: Option<f64>,
        lost_to_choices: Option<f64>,
        luck: Option<f64>,
        clues_ignored: Option<usize>,
    },
}

#[derive(Serialize)]
pub(super) struct Point {
    pub day: Date,
    pub value: f64,
}

#[derive(Serialize)]
pub(super) struct Recurring {
    pub kind: Kind,
    pub games: usize,
}

type Recent<'a> = [(&'a Played, &'a Analysis)];

impl<'a> Figures<'a> {
    pub fn new(game: GameKind, history: &'a History, journal: &Journal, today: Date) -> Self {
        let played = Vec::from_iter(history.games.iter().filter(|it| it.record.game() == game));
        let analysed = (played.iter()).filter_map(|&it| Some((it, it.analysis.as_ref()?)));
        let recent: Vec<_> = analysed.clone().take(RECENT).collect();
        let page = journal.page(game);
        let mut puzzles = BTreeMap::new();
        for note in page.puzzles.values().filter(|note| note.is_solved()) {
            let theme = note.theme.as_deref().unwrap_or("other");
            *puzzles.entry(theme.to_owned()).or_default() += 1;
        }
        let (streak, best_streak) = page.streaks(today);
        let due = due(played.iter().copied(), page, today);
        let is_back = |game: &&&Played| page.mistakes.contains_key(&game.key);
        Self {
            game,
            games: played.len(),
            analysed: analysed.count(),
            recent: recent.len(),
            skill: match game {
                GameKind::Connect4 => accuracy(&recent),
                GameKind::Mastermind => guesses(&recent),
            },
            trend: trend(game, &recent),
            recurring: recurring(&recent),
            results: Results::of(played.iter().map(|it| &it.record)),
            lessons: page.lessons.clone(),
            puzzles,
            streak,
            best_streak,
            daily_solved: page.days_solved().contains(&today),
            mistakes_due: due.len(),
            mistakes_back: due.iter().filter(is_back).count(),
            played,
        }
    }

    pub fn report(&self, english: &Wording) -> String {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            figures: &'a Figures<'a>,
            suggestion: String,
            next_step: String,
        }
        let suggestion = self.suggestion();
        crate::json::write(&Report {
            figures: self,
            suggestion: english.say(&suggestion.why),
            next_step: english.say(&suggestion.label),
        })
    }
}

fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| hundredths(part as f64 / whole as f64))
}

fn accuracy(recent: &Recent) -> Skill {
    let choices = recent.iter().map(|(_, it)| it.choices).sum();
    let accuracy = share(recent.iter().map(|(_, it)| it.right()).sum(), choices);
    Skill::Connect4 { choices, accuracy }
}

/// Luck is what is left once the choices are accounted for. It needs a secret that was drawn at
/// random, and a game that went on until it was found.
fn guesses(recent: &Recent) -> Skill {
    let is_fair = |it: &Played| it.is_won() && it.opponent == Opponent::Mastermind(Maker::Computer);
    let fair = recent.iter().filter(|(game, _)| is_fair(game));
    let fair: Vec<[f64; 3]> = fair
        .filter_map(|(game, it)| Some([game.record.play.length() as f64, it.par?, it.loss]))
        .collect();
    let mean = |least: usize, of: fn(&[f64; 3]) -> f64| {
        (fair.len() >= least)
            .then(|| hundredths(fair.iter().map(of).sum::<f64>() / fair.len() as f64))
    };
    Skill::Mastermind {
        guesses: mean(1, |&[guesses, ..]| guesses),
        best_guesses: mean(1, |&[_, par, _]| par),
        lost_to_choices: mean(ENOUGH, |&[.., loss]| loss),
        luck: mean(ENOUGH, |&[guesses, par, loss]| par + loss - guesses),
        clues_ignored: (recent.iter().map(|(_, it)| it.kinds.len())).reduce(|sum, more| sum + more),
    }
}

fn trend(game: GameKind, recent: &Recent) -> Vec<Point> {
    let point = |(played, analysis): &(&Played, &Analysis)| {
        Some(Point {
            day: Date::from_unix(played.record.saved_at),
            value: match game {
                GameKind::Connect4 => share(analysis.right(), analysis.choices)?,
                GameKind::Mastermind => analysis.loss,
            },
        })
    };
    recent.iter().rev().filter_map(point).collect()
}

fn recurring(recent: &Recent) -> Vec<Recurring> {
    let mut kinds: Vec<Recurring> = Vec::new();
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Other) {
        let games = (recent.iter().filter(|(_, it)| it.kinds.contains(&kind))).count();
        if games >= RECURRING {
            let place = kinds.partition_point(|it| it.games >= games);
            kinds.insert(place, Recurring { kind, games });
        }
    }
    kinds
}
