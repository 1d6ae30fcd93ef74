//! The Connect Four side of the table: choosing a column, and the words beside the grid.

use pions_session::connect4::GridView;
use pions_session::{self as session, View};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::panel;
use crate::tui::canvas::{Canvas, cells};
use crate::tui::keys::{Action, Keys, Rank};
use crate::tui::widgets::{CLAIM, Grid, Prose, chip, step, turn, value_style};

#[derive(Default)]
pub struct Discs {
    /// The column under the cursor, once that has left the middle.
    aim: Option<usize>,
    grid: Grid,
}

impl Discs {
    /// Only the labels in sight are kept from the shortcuts: among digits, `h` is a hint.
    pub fn keys(grid: &GridView, open: bool, browsing: bool) -> Keys {
        let labels: Vec<char> = grid.columns.iter().map(|column| column.label).collect();
        let range = format!("{}-{}", labels[0], labels[labels.len() - 1]);
        let keys = Keys::reserving(labels);
        if browsing {
            return (keys.group(true, "←→", "tui-key-step"))
                .group(open, range, "tui-key-try")
                .ranked(Rank::Spare);
        }
        keys.group(open, "←→", "tui-key-column")
            .ranked(Rank::Useful)
            .when(open, Action::Confirm, "tui-key-drop")
            .ranked(Rank::Useful)
            .group(open, range, "tui-key-direct")
    }

    pub fn are_falling(&self) -> bool {
        self.grid.drops.moving()
    }

    fn aim(&self, grid: &GridView) -> usize {
        self.aim.unwrap_or((grid.columns.len() - 1) / 2)
    }

    /// Ends the fall of the discs when the player does not wait for it.
    pub fn watch(&mut self, action: Action) {
        if !matches!(action, Action::Point(_) | Action::Left | Action::Right) {
            self.grid.drops.land();
        }
    }

    /// Moves the cursor or scrolls, and gives the move if `action` plays one.
    pub fn act(&mut self, action: Action, grid: &GridView) -> Option<session::Action> {
        let (aim, width) = (self.aim(grid), grid.columns.len());
        self.grid.scroll.act(match action {
            Action::Up => Action::ScrollUp,
            Action::Down => Action::ScrollDown,
            _ => action,
        });
        let aim = match action {
            Action::Left | Action::Right => turn(aim, width, action == Action::Right),
            Action::Up | Action::Down | Action::Type(' ') => aim,
            Action::Type(typed) => {
                let letter = typed.to_ascii_lowercase();
                let mut names = grid.columns.iter().zip('a'..);
                let named = names.position(|(it, own)| it.label == letter || own == letter);
                self.aim = named.or(self.aim);
                return Some(session::Action::Type(typed.into()));
            }
            _ => step(aim, width, action).unwrap_or(aim),
        };
        self.aim = Some(aim);
        matches!(action, Action::Confirm | Action::Type(_) | Action::Pick(_))
            .then_some(session::Action::Drop(aim))
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        grid: &GridView,
        view: &View,
        browsing: bool,
    ) {
        let (theme, open) = (canvas.theme, view.entry.is_some());
        self.grid.wordy = view.is_exercise();
        let stage = self.grid.stage(area, grid);
        let aim = (open && !browsing).then(|| self.aim(grid));
        self.grid.draw(canvas, &stage, grid, open, aim);

        let mut prose = Prose::new(canvas, stage.panel.width);
        for player in &view.players {
            let style = match player.active {
                true => theme.strong(),
                false => theme.quiet(),
            };
            let lead = vec![chip(&theme, player.side.number()), Span::raw(" ")];
            prose.gap();
            prose.add_after(lead, &player.name, style);
        }
        prose.paragraphs(&view.score, theme.quiet());
        panel::add_status(&mut prose, canvas, &view.status, view);
        panel::add_notes(&mut prose, view);
        prose.gap();
        let marks = &grid.marks;
        for (sign, id, count) in [
            (CLAIM, "tui-legend-claim", marks.claims.len()),
            ('A', "tui-legend-pair", marks.pairs.len()),
        ] {
            if count > 0 {
                let lead = Span::styled(format!("{sign} "), theme.accented());
                prose.add_after(lead, &canvas.wording.text(id), theme.quiet());
            }
        }
        prose.gap();
        let all_fit = prose.height() + 1 + cells(grid.values.len()) <= stage.panel.height;
        let best = grid.values.iter().find(|value| value.best);
        for value in &grid.values {
            let star = if value.best { '★' } else { ' ' };
            let label = format!("{}{star} ", grid.columns[value.column].label);
            let is_aimed_at = aim == Some(value.column);
            let style = match is_aimed_at {
                true => theme.accented(),
                false => theme.quiet(),
            };
            if all_fit || is_aimed_at || Some(value) == best {
                let label = Span::styled(label, style);
                prose.add_after(label, &value.text, value_style(&theme, value));
            }
        }
        if grid.values.is_empty() {
            prose.paragraphs(&view.last_move, theme.quiet());
        }
        panel::add_closing(&mut prose, canvas, view);
        prose.draw(canvas, stage.panel);
    }
}
