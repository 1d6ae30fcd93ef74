//! Colour, which never says anything that the symbols do not. It keeps to the sixteen colours of
//! the terminal's own theme, in the codes that every terminal knows.

use anstyle::{AnsiColor, Style};
use pions_session::mastermind::Paint;

use crate::harmless::harmless;

#[derive(Clone, Copy)]
pub struct Brush {
    colored: bool,
}

impl Brush {
    pub fn new(colored: bool) -> Self {
        Self { colored }
    }

    pub fn strong(self, text: &str) -> String {
        self.paint(text, None)
    }

    /// The disc of player 1 or 2.
    pub fn disc(self, text: &str, player: usize) -> String {
        self.paint(text, Some([AnsiColor::Red, AnsiColor::Yellow][player - 1]))
    }

    /// A paint that the terminal lacks, or that may be its background, is only bold.
    pub fn peg(self, text: &str, paint: Paint) -> String {
        let color = match paint {
            Paint::Red => AnsiColor::Red,
            Paint::Yellow => AnsiColor::Yellow,
            Paint::Blue => AnsiColor::BrightBlue,
            Paint::Green => AnsiColor::Green,
            Paint::Purple => AnsiColor::Magenta,
            Paint::Orange => AnsiColor::BrightRed,
            Paint::Cyan => AnsiColor::Cyan,
            Paint::Pink => AnsiColor::BrightMagenta,
            _ => return self.strong(text),
        };
        self.paint(text, Some(color))
    }

    fn paint(self, text: &str, color: Option<AnsiColor>) -> String {
        let style = match self.colored {
            true => Style::new().bold().fg_color(color.map(Into::into)),
            false => Style::new(),
        };
        format!("{style}{}{style:#}", harmless(text))
    }
}
