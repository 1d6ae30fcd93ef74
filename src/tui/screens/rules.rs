//! The rules of both games.

use pions_connect4::Rules;
use pions_session::{Choice, GameKind, Refusal, Wording, connect4, mastermind};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, below, middle, row, width};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Prose, step};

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
        let (theme, wording) = (canvas.theme, canvas.wording);
        let area = middle(area.inner(Margin::new(1, 0)), 78, 26);
        let mut x = area.x;
        for (index, kind) in GameKind::ALL.iter().enumerate() {
            let name = format!(" {} ", wording.text(&format!("game-{}", kind.key())));
            let tab = Rect {
                x,
                width: width(&name),
                ..row(area, 1)
            };
            canvas.text(
                tab,
                &name,
                if index == self.page {
                    theme.selected()
                } else {
                    theme.quiet()
                },
            );
            canvas.on_click(tab, Action::Pick(index));
            x = tab.right() + 2;
        }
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
