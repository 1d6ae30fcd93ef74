//! The form that starts an activity, as the session describes it.

use pions_session::{Activity, FieldView, Input, Options, Refusal, Wording};
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Change, Field, Form, turn};

/// The menu has one entry for both, so each form leads to the other.
const TWINS: [Activity; 2] = [Activity::Connect4Puzzle, Activity::MastermindPuzzle];

/// A button that has the focus, so that Enter starts at once, then the options.
pub struct Setup {
    activity: Activity,
    options: Options,
    form: Form,
    /// Whether the last key went into a number, which the next one extends.
    typing: bool,
}

impl Setup {
    pub fn new(activity: Activity, given: Options, shell: &Shell) -> Self {
        Self {
            activity,
            options: shell.device.options(activity).overlaid(given),
            form: Form::default(),
            typing: false,
        }
    }

    fn twin(&self) -> Option<Activity> {
        let index = TWINS.iter().position(|&it| it == self.activity)?;
        Some(TWINS[1 - index])
    }

    fn fields(&self, wording: &Wording) -> Vec<Field> {
        let field = |view: FieldView| Field {
            value: Some(match &view.input {
                Input::Choice(choices) => (choices.iter().find(|it| it.key == view.value))
                    .map_or(view.value, |choice| choice.label.clone()),
                Input::Number { blank, .. } if view.value.is_empty() => {
                    blank.clone().unwrap_or_default()
                }
                _ => view.value,
            }),
            typed: matches!(view.input, Input::Text { .. }),
            wrong: view.wrong,
            label: view.label,
            note: view.note,
            ..Field::default()
        };
        let name = wording.say(&self.activity.title());
        let twin = (self.twin()).map(|_| vec![Field::setting("tui-kind", name, wording)]);
        let sections = self.options.form(self.activity, wording).sections;
        let sections = (sections.into_iter()).map(|views| views.into_iter().map(field).collect());
        Field::under_button("tui-start", twin.into_iter().chain(sections), wording)
    }

    /// Each option in sight, with its place in the form.
    fn views(&self, wording: &Wording) -> impl Iterator<Item = (usize, FieldView)> + use<> {
        let first = 1 + usize::from(self.twin().is_some());
        let sections = self.options.form(self.activity, wording).sections;
        (first..).zip(sections.into_iter().flatten())
    }

    fn focused(&self, wording: &Wording) -> Option<FieldView> {
        (self.views(wording)).find_map(|(index, view)| (index == self.form.focus).then_some(view))
    }

    /// The focus stays on `field` when its value makes others come or go.
    fn set(&mut self, field: pions_session::Field, value: &str, wording: &Wording) {
        self.options.set(field, value);
        let found = self.views(wording).find(|(_, view)| view.field == field);
        self.form.focus = found.map_or(0, |(index, _)| index);
    }

    fn start(&self, shell: &Shell) -> Result<Step, Refusal> {
        let request = shell.device.submit(self.activity, &self.options)?;
        let left = shell.device.assistant_left_with(&self.options);
        let request = left
            .filter(|_| self.activity == Activity::Assistant)
            .unwrap_or(request);
        Ok(Step::Replace(Place::Table(request)))
    }
}

/// The value that comes after that of `view`, or before it.
fn turned(view: FieldView, forwards: bool) -> String {
    let mut values: Vec<String> = match view.input {
        Input::Choice(choices) => choices.into_iter().map(|choice| choice.key).collect(),
        Input::Number { min, max, blank } => (blank.map(|_| String::new()).into_iter())
            .chain((min..=max).map(|number| number.to_string()))
            .collect(),
        Input::Text { .. } => return view.value,
    };
    let index = match values.iter().position(|value| *value == view.value) {
        Some(index) => turn(index, values.len(), forwards),
        None if forwards => 0,
        None => values.len() - 1,
    };
    values.swap_remove(index)
}

/// The value of `view` once `action` has typed in it. The first key replaces a number.
fn edited(view: &FieldView, action: Action, typing: bool) -> Option<String> {
    let mut value = view.value.clone();
    match (&view.input, action) {
        (Input::Choice(_), _) => return None,
        (Input::Number { .. }, Action::Type(key)) if !typing => value = key.into(),
        (_, Action::Type(key)) => value.push(key),
        (_, Action::Erase) => drop(value.pop()),
        (_, Action::Delete) => value.clear(),
        _ => return None,
    }
    Some(value)
}

impl Screen for Setup {
    fn title(&self, wording: &Wording) -> Vec<String> {
        let title = wording.say(&self.activity.title());
        vec![title, wording.text("tui-new-game")]
    }

    fn keys(&self, wording: &Wording) -> Keys {
        self.form.keys(&self.fields(wording), "tui-key-start")
    }

    fn help(&self, wording: &Wording) -> Vec<String> {
        Vec::from(["tui-help-options", "tui-help-form"].map(|id| wording.text(id)))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        if let Some(refusal) = self.options.form(self.activity, canvas.wording).refusal {
            canvas.complaints = vec![refusal];
        }
        self.form.draw(canvas, area, &self.fields(canvas.wording));
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        let (typing, focus) = (std::mem::take(&mut self.typing), self.form.focus);
        let change = self.form.act(action, &self.fields(&shell.wording));
        match (action, change, self.focused(&shell.wording)) {
            (Action::Confirm, ..) | (_, Some(Change::Press), _) => return self.start(shell),
            (Action::Point(index), ..) => self.typing = typing && index == focus,
            (_, Some(Change::Turn(forwards)), Some(view)) => {
                self.set(view.field, &turned(view, forwards), &shell.wording);
            }
            (_, Some(Change::Turn(_)), None) => {
                self.activity = self.twin().unwrap_or(self.activity);
                self.options = shell.device.options(self.activity);
            }
            (_, None, Some(view)) => {
                if let Some(value) = edited(&view, action, typing) {
                    self.set(view.field, &value, &shell.wording);
                    self.typing = true;
                }
            }
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn paste(&mut self, text: &str, shell: &mut Shell) -> Result<Step, Refusal> {
        let view = self.focused(&shell.wording);
        let (field, value) = match view.map(|view| (view.field, view.input, view.value)) {
            Some((field, Input::Text { multiline: true }, _)) => (field, text.to_owned()),
            Some((field, Input::Text { .. }, value)) => (field, value + text.trim()),
            Some((field, Input::Number { .. }, _)) => (field, text.trim().to_owned()),
            _ => return Ok(Step::open_text(text, self.options.clone())),
        };
        self.set(field, &value, &shell.wording);
        Ok(Step::Stay)
    }
}
