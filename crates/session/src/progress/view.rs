//! Progress in words, ready to draw.

use serde::Serialize;

use super::figures::{ENOUGH, Figures, Point, Skill};
use super::suggestion::theme_name;
use crate::record::{Opponent, Results};
use crate::{Arg, Choice, Field, GameKind, Lesson, Options, Phrase, Request, Wording, phrase};

/// A player's progress, in one language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressView {
    /// "Progress".
    pub title: String,
    /// That games are still to be analysed, or that something stored cannot be read.
    pub notes: Vec<String>,
    /// One for each game.
    pub sections: Vec<ProgressSection>,
    /// What to do next, and why.
    pub advice: String,
    /// What acts on the advice.
    pub suggestion: Lead,
}

/// The progress in one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressSection {
    /// Which of the two.
    pub game: GameKind,
    /// "Connect Four".
    pub title: String,
    /// Which games the figures are about.
    pub basis: String,
    /// In order.
    pub figures: Vec<Figure>,
    /// `None` until there are games enough.
    pub trend: Option<Trend>,
    /// The daily puzzle, and the player's mistakes.
    pub leads: Vec<Lead>,
}

/// One line of a section.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    /// "Accuracy".
    pub label: String,
    /// "72% of 40 moves where the choice mattered".
    pub value: String,
}

/// A chart with a bar for each recent game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trend {
    /// What the bars measure, and their scale.
    pub title: String,
    /// From the oldest game.
    pub points: Vec<TrendPoint>,
}

/// One game in a chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrendPoint {
    /// From 0 to 1.
    pub height: f64,
    /// "72%".
    pub value: String,
    /// When it was played.
    pub day: String,
}

/// A way from progress to a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lead {
    /// For a button.
    pub label: String,
    /// What it opens.
    pub request: Request,
}

impl ProgressView {
    /// The suggestion, then the other leads of every section under names that tell the games apart.
    pub fn leads(&self) -> Vec<Lead> {
        let of_sections = self.sections.iter().flat_map(|section| {
            self.other_leads(section).map(|lead| Lead {
                label: format!("{} · {}", section.title, lead.label),
                request: lead.request.clone(),
            })
        });
        [self.suggestion.clone()]
            .into_iter()
            .chain(of_sections)
            .collect()
    }

    /// The leads of `section` that are not the suggestion.
    pub fn other_leads<'a>(
        &'a self,
        section: &'a ProgressSection,
    ) -> impl Iterator<Item = &'a Lead> {
        (section.leads.iter()).filter(|lead| lead.request != self.suggestion.request)
    }

    pub(super) fn new(games: &[Figures], trouble: Option<&Phrase>, wording: &Wording) -> Self {
        let left: usize = games.iter().map(|it| it.games - it.analysed).sum();
        let left = (left > 0).then(|| phrase!("progress-analysing", count = left));
        let last_played = |it: &&Figures| it.played.first().map(|game| game.record.saved_at);
        let in_hand = games.iter().rev().max_by_key(last_played);
        let suggestion = in_hand.expect("there are two games").suggestion();
        Self {
            title: wording.text("progress"),
            notes: wording.say_all(trouble.into_iter().chain(&left)),
            sections: games.iter().map(|it| it.section(wording)).collect(),
            advice: wording.say(&suggestion.why),
            suggestion: Lead {
                label: wording.say(&suggestion.label),
                request: suggestion.request,
            },
        }
    }
}

impl Figures<'_> {
    fn section(&self, wording: &Wording) -> ProgressSection {
        let lines = [self.skill(), self.results(), self.practice(wording)].concat();
        let figure = |(label, value): &(Phrase, Phrase)| Figure {
            label: wording.say(label),
            value: wording.say(value),
        };
        let lead = |(label, request)| Lead {
            label: wording.say(&label),
            request,
        };
        let basis = phrase!("progress-basis", games = self.games, recent = self.recent)
            .with("all", self.recent == self.games || self.recent == 0);
        ProgressSection {
            game: self.game,
            title: wording.say(&self.game.play().title()),
            basis: wording.say(&basis),
            figures: lines.iter().map(figure).collect(),
            trend: (self.trend.len() >= ENOUGH).then(|| self.chart(wording)),
            leads: self.leads().into_iter().map(lead).collect(),
        }
    }

    fn skill(&self) -> Vec<(Phrase, Phrase)> {
        let mut lines = Vec::new();
        match self.skill {
            Skill::Connect4 { choices, accuracy } => {
                lines.extend(accuracy.map(|share| {
                    let value = phrase!("progress-accuracy-value", percent = percent(share));
                    (phrase!("progress-accuracy"), value.with("choices", choices))
                }));
                lines.extend(
                    self.trend
                        .last()
                        .filter(|_| self.recent > 1)
                        .map(|point| (phrase!("progress-last-game"), self.value_of(point))),
                );
                let kinds = self.recurring.iter().take(3).map(|it| {
                    phrase!("progress-in-games", kind = it.kind.name(), games = it.games)
                });
                let kinds = phrase!("progress-list", items = Arg::all(kinds));
                if !self.recurring.is_empty() {
                    lines.push((phrase!("progress-recurring"), kinds));
                }
            }
            Skill::Mastermind {
                guesses,
                best_guesses,
                lost_to_choices,
                luck,
                clues_ignored,
            } => {
                lines.extend(guesses.zip(best_guesses).map(|(guesses, best)| {
                    let value = phrase!("progress-guesses-value", guesses = guesses, best = best);
                    (phrase!("progress-guesses"), value)
                }));
                lines.extend(lost_to_choices.map(|loss| {
                    let value = phrase!("progress-skill-value", guesses = loss);
                    (phrase!("progress-skill"), value)
                }));
                lines.extend(luck.map(|luck| {
                    let value = phrase!("progress-luck-value", guesses = luck.abs());
                    (phrase!("progress-luck"), value.with("good", luck >= 0.0))
                }));
                lines.extend(clues_ignored.map(|guesses| {
                    let value = phrase!("progress-ignored-value", guesses = guesses);
                    (phrase!("progress-ignored"), value)
                }));
            }
        }
        lines
    }

    fn results(&self) -> Vec<(Phrase, Phrase)> {
        let line = |it: &Results| {
            let (name, results) = it.words();
            let name = match it.opponent {
                Opponent::Connect4(_) => phrase!("progress-level", level = name),
                Opponent::Mastermind(maker) => phrase!("progress-maker", maker = maker.key()),
            };
            (name, results)
        };
        self.results.iter().map(line).collect()
    }

    fn practice(&self, wording: &Wording) -> Vec<(Phrase, Phrase)> {
        let lessons = || Lesson::of(self.game);
        let done = lessons().filter(|it| self.lessons.contains(&it.id)).count();
        let lessons = phrase!(
            "progress-lessons-value",
            done = done,
            all = lessons().count()
        );
        // A later release may have stored a theme that this one has no name for.
        let themes = self
            .puzzles
            .iter()
            .map(|(it, &count)| (theme_name(it), count));
        let themes = (themes.filter(|(name, _)| wording.has(name.id())))
            .map(|(name, count)| phrase!("progress-of-theme", theme = name, count = count));
        let themes: Vec<Phrase> = themes.collect();
        let solved: usize = self.puzzles.values().sum();
        let puzzles = phrase!(
            "progress-puzzles-value",
            solved = solved,
            named = themes.len()
        );
        let streak = phrase!("progress-streak-value", days = self.streak);
        vec![
            (phrase!("progress-lessons"), lessons),
            (
                phrase!("progress-puzzles"),
                puzzles.with("themes", Arg::all(themes)),
            ),
            (
                phrase!("progress-streak"),
                streak.with("best", self.best_streak),
            ),
        ]
    }

    fn chart(&self, wording: &Wording) -> Trend {
        let top = (self.trend.iter().map(|point| point.value)).fold(1.0, f64::max);
        let point = |point: &Point| TrendPoint {
            height: (point.value / top).max(0.0),
            value: wording.say(&self.value_of(point)),
            day: point.day.to_string(),
        };
        Trend {
            title: wording.say(&phrase!(
                "progress-trend",
                game = self.game.key(),
                top = top
            )),
            points: self.trend.iter().map(point).collect(),
        }
    }

    fn value_of(&self, point: &Point) -> Phrase {
        match self.game {
            GameKind::Connect4 => phrase!("progress-percent", percent = percent(point.value)),
            GameKind::Mastermind => phrase!("mm-guesses", guesses = point.value),
        }
    }

    fn leads(&self) -> Vec<(Phrase, Request)> {
        let daily = Options::default().with(Field::Daily, "yes");
        let daily = (
            phrase!("progress-daily", solved = self.daily_solved),
            Request::New(self.game.puzzle(), daily),
        );
        let mistakes = (self.mistakes_due > 0).then(|| {
            let label = phrase!("progress-mistakes", count = self.mistakes_due);
            (label, Request::Mistakes(self.game))
        });
        [daily].into_iter().chain(mistakes).collect()
    }
}

fn percent(share: f64) -> f64 {
    (share * 100.0).round()
}
