//! A list of settings that turn left and right, and of buttons.

use pions_session::Wording;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::prose::Prose;
use super::scroll::turn;
use crate::tui::canvas::{Canvas, above, below, cells, middle, row, width};
use crate::tui::keys::{Action, Keys};

const WIDTH: u16 = 58;
const VALUE_WIDTH: u16 = 29;
/// The rows kept under the list for a few words on the focused field.
const NOTE_ROWS: u16 = 3;

#[derive(Default)]
pub struct Field {
    pub label: String,
    /// What a setting is set to. A button has none.
    pub value: Option<String>,
    /// Shown under the list while the field has the focus.
    pub note: String,
    /// Whether a blank row comes before it, where there is room.
    pub apart: bool,
    /// A key that presses the button from anywhere in the list.
    pub hotkey: Option<char>,
    /// Whether its value is a text to type, which does not turn.
    pub typed: bool,
    /// Whether the complaint is about it.
    pub wrong: bool,
}

impl Field {
    /// The setting that the messages `id` and `ID-note` describe.
    pub fn setting(id: &str, value: String, wording: &Wording) -> Self {
        Self {
            label: wording.text(id),
            value: Some(value),
            note: wording.text(&format!("{id}-note")),
            ..Self::default()
        }
    }

    /// The button that the message `id` names, then each of `sections`, set apart.
    pub fn under_button(
        id: &str,
        sections: impl IntoIterator<Item = Vec<Self>>,
        wording: &Wording,
    ) -> Vec<Self> {
        let mut fields = vec![Self {
            label: wording.text(id),
            note: wording.text("tui-start-note"),
            ..Self::default()
        }];
        for section in sections {
            let apart = |(index, field)| Self {
                apart: index == 0,
                ..field
            };
            fields.extend(section.into_iter().enumerate().map(apart));
        }
        fields
    }
}

/// What the player did to the focused field.
pub enum Change {
    Press,
    /// Whether the setting goes forwards.
    Turn(bool),
}

#[derive(Default)]
pub struct Form {
    pub focus: usize,
}

impl Form {
    pub fn keys(&self, fields: &[Field], confirm: &'static str) -> Keys {
        let Field { value, typed, .. } = &fields[self.focus];
        Keys::reserving((' '..='~').filter(|_| *typed))
            .group(true, "↑↓", "tui-key-choose")
            .group(value.is_some() && !typed, "←→", "tui-key-change")
            .when(*typed, Action::Erase, "tui-key-erase")
            .with(Action::Confirm, confirm)
    }

    /// Enter is left to the screen, which knows what it confirms.
    pub fn act(&mut self, action: Action, fields: &[Field]) -> Option<Change> {
        let last = fields.len() - 1;
        let hot = |field: &Field| field.hotkey.map(Action::Type) == Some(action);
        let action = fields.iter().position(hot).map_or(action, Action::Pick);
        self.focus = match action {
            Action::Up => turn(self.focus, fields.len(), false),
            Action::Down | Action::Next => turn(self.focus, fields.len(), true),
            Action::First => 0,
            Action::Last => last,
            Action::Point(index) | Action::Pick(index) | Action::Turn(index, _) => index.min(last),
            _ => self.focus,
        };
        let forwards = !matches!(action, Action::Left | Action::Turn(_, false));
        match (action, &fields[self.focus].value) {
            _ if fields[self.focus].typed => None,
            (Action::Pick(_) | Action::Type(' '), None) => Some(Change::Press),
            (
                Action::Left
                | Action::Right
                | Action::Turn(..)
                | Action::Pick(_)
                | Action::Type(' '),
                Some(_),
            ) => Some(Change::Turn(forwards)),
            _ => None,
        }
    }

    /// The rows that `fields` would like.
    pub fn height(fields: &[Field]) -> u16 {
        cells(fields.len() + fields.iter().filter(|field| field.apart).count()) + 2 + NOTE_ROWS
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, fields: &[Field]) {
        let theme = canvas.theme;
        let roomy = Self::height(fields) <= area.height;
        let list = if roomy {
            Self::height(fields) - NOTE_ROWS
        } else {
            cells(fields.len()) + 2
        };
        let (floor, area) = (area.bottom(), middle(area, area.width, list + NOTE_ROWS));
        let card = middle(above(area, list), WIDTH, list);
        canvas.card(card);
        let mut y = 0;
        for (index, field) in fields.iter().enumerate() {
            y += 1 + u16::from(roomy && field.apart);
            self.draw_field(canvas, row(card.inner(Margin::new(2, 0)), y), index, field);
        }
        let foot = Rect::new(
            card.x + 1,
            card.bottom(),
            card.width - 2,
            floor - card.bottom(),
        );
        let mut prose = Prose::new(canvas, foot.width);
        prose.complaint(canvas);
        if prose.height() == 0 {
            prose.add(&fields[self.focus].note, theme.quiet());
        }
        let margin = u16::from(prose.height() < foot.height);
        prose.draw(canvas, below(foot, margin));
    }

    fn draw_field(&self, canvas: &mut Canvas, line: Rect, index: usize, field: &Field) {
        let focused = index == self.focus;
        if focused {
            canvas.fill(line, canvas.theme.selected());
        }
        let pointer = match (focused, field.wrong) {
            (true, _) => '▶',
            (_, true) => '!',
            _ => ' ',
        };
        canvas.line(line, Line::raw(format!(" {pointer} {}", field.label)));
        canvas.item(line, index);
        let quiet = if focused {
            Style::new()
        } else {
            canvas.theme.quiet()
        };
        if let Some(hotkey) = field.hotkey {
            canvas.line(
                line,
                Line::styled(format!("{hotkey} "), quiet).right_aligned(),
            );
        }
        let Some(value) = &field.value else { return };
        let area = Rect {
            x: line.right() - VALUE_WIDTH,
            width: VALUE_WIDTH,
            ..line
        };
        if field.typed {
            // The end of a long text is where the typing goes on.
            let mut text = canvas.theme.spell(value).replace('\n', "/");
            text.push_str(match (focused, text.is_empty()) {
                (true, _) => "_",
                (_, true) => "·",
                _ => "",
            });
            let ends = text.char_indices().rev().map(|(start, _)| &text[start..]);
            let end = ends.take_while(|end| width(end) < area.width).last();
            return canvas.centred(area, end.unwrap_or_default(), canvas.theme.strong());
        }
        canvas.centred(area, value, canvas.theme.strong());
        for (arrow, x, forwards) in [("‹", area.x, false), ("›", area.right() - 3, true)] {
            let button = Rect {
                x,
                width: 3,
                ..line
            };
            canvas.centred(button, arrow, quiet);
            canvas.on_click(button, Action::Turn(index, forwards));
        }
    }
}
