//! Lessons: a few sentences, then exercises on the board.
//!
//! They are data. `lessons/*.json` has the boards and `locales/*/lessons.ftl` the words, and
//! `docs/lessons.md` says how to add one.

mod learning;

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use learning::{Drill, Learning};

use crate::{
    Activity, Button, Field, GameKind, Options, Phrase, Request, View, Wording, connect4,
    mastermind,
};

/// One idea, and the exercises that teach it.
pub struct Lesson {
    /// Its name in addresses and commands, such as `open-three`.
    pub id: String,
    /// The game that it is about.
    pub game: GameKind,
    /// The reasons of reviews and the themes of puzzles that lead here.
    teaches: Vec<String>,
    exercises: Vec<Exercise>,
}

enum Exercise {
    Grid(connect4::Exercise),
    Pegs(mastermind::Exercise),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<E> {
    id: String,
    teaches: Vec<String>,
    exercises: Vec<E>,
}

#[derive(Serialize)]
struct Report<'a> {
    id: &'a str,
    title: String,
    text: String,
    exercises: usize,
    done: bool,
}

impl Lesson {
    /// Every lesson, in the order in which they build on each other.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let grids = include_str!("../../lessons/connect4.json");
            let pegs = include_str!("../../lessons/mastermind.json");
            read(GameKind::Connect4, grids, Exercise::Grid)
                .chain(read(GameKind::Mastermind, pegs, Exercise::Pegs))
                .collect()
        });
        &ALL
    }

    /// The lessons of one game, in order.
    pub fn of(game: GameKind) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(move |lesson| lesson.game == game)
    }

    /// The lesson that has this id.
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    /// The lesson for the reason of a review, or for the theme of a puzzle.
    pub fn teaching(name: &str) -> Option<&'static Self> {
        (Self::all().iter()).find(|lesson| lesson.teaches.iter().any(|it| it == name))
    }

    /// Its name for players.
    pub fn title(&self) -> Phrase {
        Phrase::new(format!("lesson-{}", self.id))
    }

    /// What it teaches, in a line.
    pub fn summary(&self) -> Phrase {
        self.message("summary")
    }

    /// The fragment that leads to it.
    pub fn address(&self) -> String {
        format!("#learn/{}", self.id)
    }

    /// What opens its first exercise.
    pub fn request(&self) -> Request {
        Request::New(self.game.lessons(), self.options())
    }

    /// The line that `--json` prints for it.
    pub fn report(&self, done: bool, english: &Wording) -> String {
        crate::json::write(&Report {
            id: &self.id,
            title: english.say(&self.title()),
            text: english.say(&self.message("intro")),
            exercises: self.exercises.len(),
            done,
        })
    }

    fn options(&self) -> Options {
        Options::default().with(self.game.lesson_field(), &self.id)
    }

    fn message(&self, part: &str) -> Phrase {
        Phrase::new(format!("lesson-{}-{part}", self.id))
    }

    fn next(&self) -> Option<&'static Self> {
        Self::of(self.game).skip_while(|it| it.id != self.id).nth(1)
    }
}

impl View {
    /// Whether this is an exercise of a lesson.
    pub fn is_exercise(&self) -> bool {
        self.activity == self.activity.game().lessons()
    }

    /// Whether this is an exercise that is done, so that Enter may as well lead on.
    pub fn is_exercise_done(&self) -> bool {
        self.is_exercise() && self.offers(Button::Another).is_some()
    }
}

impl GameKind {
    /// The activity of taking one of its lessons.
    pub fn lessons(self) -> Activity {
        match self {
            Self::Connect4 => Activity::Connect4Lesson,
            Self::Mastermind => Activity::MastermindLesson,
        }
    }

    /// The field that says which.
    pub fn lesson_field(self) -> Field {
        match self {
            Self::Connect4 => Field::Connect4Lesson,
            Self::Mastermind => Field::MastermindLesson,
        }
    }
}

fn read<E: DeserializeOwned>(
    game: GameKind,
    json: &str,
    wrap: fn(E) -> Exercise,
) -> impl Iterator<Item = Lesson> {
    let written = crate::json::parse(json).and_then(|it| Vec::<Written<E>>::deserialize(&it));
    let written = written.expect("the lessons are well formed");
    written.into_iter().map(move |lesson| Lesson {
        id: lesson.id,
        game,
        teaches: lesson.teaches,
        exercises: lesson.exercises.into_iter().map(wrap).collect(),
    })
}

#[cfg(test)]
impl Lesson {
    pub(crate) fn grids(&self) -> impl Iterator<Item = &connect4::Exercise> {
        self.exercises.iter().filter_map(|exercise| match exercise {
            Exercise::Grid(exercise) => Some(exercise),
            Exercise::Pegs(_) => None,
        })
    }

    pub(crate) fn pegs(&self) -> impl Iterator<Item = &mastermind::Exercise> {
        self.exercises.iter().filter_map(|exercise| match exercise {
            Exercise::Pegs(exercise) => Some(exercise),
            Exercise::Grid(_) => None,
        })
    }
}
