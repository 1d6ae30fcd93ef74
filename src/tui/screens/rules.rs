//! The rules of both games.

use pions_connect4::Rules;
use pions_session::{Choice, GameKind, Refusal, Wording, connect4, mastermind};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, below, middle, row};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Prose, draw_tabs, step};

/// A page for each game.
#[derive(Default)]
pub struct RuleBook {
    page: usize,
}

impl Screen for RuleBook {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-menu-rules")]
    }

    fn keys(&self, _: &Wording) -> Keys {
        Keys::default().group(true, "←→", "tui-key-other-game")
    }

    fn is_text(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let wording = canvas.wording;
        let area = middle(area.inner(Margin::new(1, 0)), 78, 26);
        let name = |kind: &GameKind| wording.text(&format!("game-{}", kind.key()));
        draw_tabs(
            canvas,
            row(area, 1),
            GameKind::ALL.iter().map(name),
            self.page,
        );
        let paragraphs = match GameKind::ALL[self.page] {
            GameKind::Connect4 => connect4::how_to_play(Rules::default()),
            GameKind::Mastermind => mastermind::how_to_play(),
        };
        let mut prose = Prose::new(canvas, area.width);
        prose.complaint(canvas);
        prose.paragraphs(&wording.say_all(&paragraphs), Style::new());
        prose.draw(canvas, below(area, 3));
    }

    fn act(&mut self, action: Action, _: &mut Shell) -> Result<Step, Refusal> {
        self.page = step(self.page, GameKind::ALL.len(), action).unwrap_or(self.page);
        Ok(Step::Stay)
    }
}
