//! The colours and the animations.

use pions_session::{Choice, Phrase, Preference, Refusal, Wording};
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Change, Field, Form, turn};

/// Each preference and its values. The first is the default, which is not stored.
const CHOICES: [(Preference, &[&str]); 2] = [
    (Preference::Theme, &["auto", "dark", "light", "terminal"]),
    (Preference::Animations, &["yes", "no"]),
];

pub struct Appearance {
    chosen: [usize; 2],
    form: Form,
}

impl Appearance {
    pub fn new(shell: &Shell) -> Self {
        let chosen = CHOICES.map(|(preference, values)| {
            let kept = shell.device.preference(preference).unwrap_or_default();
            values.iter().position(|it| *it == kept).unwrap_or(0)
        });
        let form = Form::default();
        Self { chosen, form }
    }

    fn fields(&self, wording: &Wording) -> Vec<Field> {
        let settings = CHOICES.iter().zip(self.chosen).map(|(choice, chosen)| {
            let id = format!("tui-set-{}", choice.0.key());
            let value = Phrase::new(format!("{id}-value")).with("choice", choice.1[chosen]);
            Field::setting(&id, wording.say(&value), wording)
        });
        Field::under_button("tui-done", [settings.collect()], wording)
    }
}

impl Screen for Appearance {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-menu-appearance")]
    }

    fn keys(&self, wording: &Wording) -> Keys {
        self.form.keys(&self.fields(wording), "tui-key-confirm")
    }

    fn help(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-help-form")]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.form.draw(canvas, area, &self.fields(canvas.wording));
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        match (action, self.form.act(action, &self.fields(&shell.wording))) {
            (Action::Confirm, _) | (_, Some(Change::Press)) => return Ok(Step::Close),
            (_, Some(Change::Turn(forwards))) => {
                let index = self.form.focus - 1;
                let ((preference, values), chosen) = (CHOICES[index], &mut self.chosen[index]);
                *chosen = turn(*chosen, values.len(), forwards);
                let value = (*chosen > 0).then_some(values[*chosen]);
                shell.device.prefer(preference, value);
                shell.dress();
            }
            _ => {}
        }
        Ok(Step::Stay)
    }
}
