//! The one thing to do next.

use super::analysis::Kind;
use super::figures::{ENOUGH, Figures};
use crate::connect4::Seat;
use crate::record::Opponent;
use crate::{Activity, Choice, Field, Lesson, Options, Phrase, Request, phrase};

/// So many wins in the last [`ENOUGH`] games against a level call for the next one.
const WINS_TO_MOVE_UP: usize = 4;

pub(super) struct Suggestion {
    pub why: Phrase,
    pub label: Phrase,
    pub request: Request,
}

impl Suggestion {
    fn lesson(lesson: &Lesson, why: Phrase) -> Self {
        Self {
            why,
            label: phrase!("suggest-lesson-label", lesson = lesson.title()),
            request: lesson.request(),
        }
    }
}

impl Kind {
    /// The lesson that teaches better, then the option and the theme of the puzzles that train it.
    fn remedy(self) -> Option<(&'static str, Field, &'static str)> {
        Some(match self {
            Self::Win => ("win-and-block", Field::Theme, "line"),
            Self::Block => ("win-and-block", Field::Theme, "defence"),
            Self::Under => ("under-a-threat", Field::Theme, "defence"),
            Self::Double => ("double-threat", Field::Theme, "double-threat"),
            Self::Stacked => ("stacked-threats", Field::Theme, "stacked-threats"),
            Self::Run => ("forcing-run", Field::Theme, "forcing-run"),
            Self::Waiting => ("odd-and-even", Field::Theme, "waiting-threat"),
            Self::Clue => ("places", Field::Technique, "only-place"),
            Self::Other => return None,
        })
    }
}

pub(super) fn theme_name(theme: &str) -> Phrase {
    Phrase::new(format!("theme-{theme}"))
}

impl Figures<'_> {
    pub fn suggestion(&self) -> Suggestion {
        (self.returning_mistakes())
            .or_else(|| self.remedy())
            .or_else(|| self.next_level())
            .or_else(|| self.new_mistakes())
            .or_else(|| self.next_lesson())
            .unwrap_or_else(|| self.more_games())
    }

    fn returning_mistakes(&self) -> Option<Suggestion> {
        (self.mistakes_back > 0).then(|| Suggestion {
            why: phrase!("suggest-mistakes", count = self.mistakes_back),
            label: phrase!("mistakes"),
            request: Request::Mistakes(self.game),
        })
    }

    /// For the mistake that recurs most: its lesson, and then its puzzles.
    fn remedy(&self) -> Option<Suggestion> {
        let worst = self.recurring.first()?;
        let (lesson, field, theme) = worst.kind.remedy()?;
        let why = phrase!(
            "suggest-remedy",
            kind = worst.kind.name(),
            games = worst.games
        );
        let why = why.with("recent", self.recent);
        if !self.lessons.contains(lesson) {
            return Some(Suggestion::lesson(Lesson::find(lesson)?, why));
        }
        Some(Suggestion {
            why,
            label: phrase!("suggest-theme-label", theme = theme_name(theme)),
            request: Request::New(self.game.puzzle(), Options::default().with(field, theme)),
        })
    }

    fn next_lesson(&self) -> Option<Suggestion> {
        let lesson = Lesson::of(self.game).find(|it| !self.lessons.contains(&it.id))?;
        Some(Suggestion::lesson(lesson, phrase!("suggest-lesson")))
    }

    fn new_mistakes(&self) -> Option<Suggestion> {
        (self.mistakes_due > 0).then(|| Suggestion {
            why: phrase!("suggest-new-mistakes", count = self.mistakes_due),
            label: phrase!("mistakes"),
            request: Request::Mistakes(self.game),
        })
    }

    /// Above the level of the last game, if that one is beaten most of the time.
    fn next_level(&self) -> Option<Suggestion> {
        let opponent = self.played.first()?.opponent;
        let Opponent::Connect4(level) = opponent else {
            return None;
        };
        let next = *Seat::ALL.iter().find(|&&seat| seat > level)?;
        let last = self.played.iter().filter(|it| it.opponent == opponent);
        let (games, won) = (last.take(ENOUGH)).fold((0, 0), |(games, won), game| {
            (games + 1, won + usize::from(game.is_won()))
        });
        let options = Options::default().with(Field::Second, next.key());
        (won >= WINS_TO_MOVE_UP).then(|| Suggestion {
            why: phrase!(
                "suggest-level",
                won = won,
                games = games,
                level = level.name()
            ),
            label: phrase!("suggest-level-label", level = next.name()),
            request: Request::New(Activity::Connect4, options),
        })
    }

    fn more_games(&self) -> Suggestion {
        let mut options = Options::default();
        if let Some(Opponent::Connect4(level)) = self.played.first().map(|it| it.opponent) {
            options.set(Field::Second, level.key());
        }
        Suggestion {
            why: phrase!("suggest-game", enough = self.games >= ENOUGH),
            label: phrase!("suggest-game-label", game = self.game.play().title()),
            request: Request::New(self.game.play(), options),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_remedy_is_a_lesson_and_a_theme_that_exist() {
        for (lesson, field, theme) in Kind::ALL.iter().filter_map(|kind| kind.remedy()) {
            let game = Lesson::find(lesson).expect(lesson).game;
            let options = Options::default().with(field, theme);
            assert!(options.check(game.puzzle()).is_ok(), "{theme}");
        }
    }
}
