//! The lessons of a game, with a tick beside those that are done.

use std::collections::BTreeSet;

use pions_session::{GameKind, Lesson, Refusal, Wording};
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Change, Field, Form};

/// The choice of the game, then a button for each of its lessons.
pub struct Lessons {
    game: GameKind,
    done: BTreeSet<String>,
    form: Form,
}

impl Lessons {
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            done: BTreeSet::new(),
            form: Form::default(),
        }
    }

    fn fields(&self, wording: &Wording) -> Vec<Field> {
        let game = Field::setting(
            "tui-subject",
            wording.say(&self.game.play().title()),
            wording,
        );
        let lessons = Lesson::of(self.game).enumerate().map(|(index, lesson)| {
            let tick = if self.done.contains(&lesson.id) {
                '✓'
            } else {
                ' '
            };
            Field {
                label: format!("{tick} {}", wording.say(&lesson.title())),
                note: wording.say(&lesson.summary()),
                apart: index == 0,
                ..Field::default()
            }
        });
        [game].into_iter().chain(lessons).collect()
    }
}

impl Screen for Lessons {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.say(&self.game.lessons().title())]
    }

    fn keys(&self, wording: &Wording) -> Keys {
        (self.form).keys(&self.fields(wording), "tui-key-start")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.form.draw(canvas, area, &self.fields(canvas.wording));
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        let change = self.form.act(action, &self.fields(&shell.wording));
        let lesson = (self.form.focus.checked_sub(1)).and_then(|it| Lesson::of(self.game).nth(it));
        match (change, action, lesson) {
            (Some(Change::Press), _, Some(lesson)) | (_, Action::Confirm, Some(lesson)) => {
                return Ok(Step::Open(Place::Table(lesson.request())));
            }
            (Some(Change::Turn(_)), ..) | (_, Action::Left | Action::Right, _) => {
                self.game = match self.game {
                    GameKind::Connect4 => GameKind::Mastermind,
                    GameKind::Mastermind => GameKind::Connect4,
                };
                self.enter(shell);
                self.form.focus = lesson.map_or(0, |_| self.form.focus);
            }
            (_, Action::Confirm, None) => self.enter(shell),
            _ => {}
        }
        Ok(Step::Stay)
    }

    /// The focus goes to the lesson after the last one that was finished.
    fn enter(&mut self, shell: &mut Shell) {
        self.done = shell.device.lessons_done(self.game);
        let options = shell.device.options(self.game.lessons());
        let next = options.value(self.game.lesson_field());
        let index = Lesson::of(self.game).position(|lesson| lesson.id == next);
        self.form.focus = 1 + index.unwrap_or(0);
    }
}
