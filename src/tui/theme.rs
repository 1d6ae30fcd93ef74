//! The colours.

use pions_session::mastermind::Paint as Colour;
use ratatui::style::{Color, Modifier, Style};

use super::abilities::{Abilities, Depth};
use super::ascii;
use crate::harmless::harmless;

/// The player's choice of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Dark,
    Light,
    /// The terminal's own background and sixteen colours.
    Terminal,
}

impl Scheme {
    /// The scheme that the settings call `name`.
    pub fn named(name: String) -> Option<Self> {
        match name.as_str() {
            "dark" => Some(Self::Dark),
            "light" => Some(Self::Light),
            "terminal" => Some(Self::Terminal),
            _ => None,
        }
    }
}

/// A colour, and the one to write on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub fill: Color,
    pub ink: Color,
}

impl Paint {
    pub fn style(self) -> Style {
        Style::new().bg(self.fill).fg(self.ink)
    }
}

/// Every colour on the screen. The dark and light schemes paint their own
/// background, so they stay legible whatever the terminal's is.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub abilities: Abilities,
    pub scheme: Scheme,
    pub page: Paint,
    /// Bars, cards and the Mastermind board.
    pub surface: Color,
    /// What has the focus, on a surface.
    pub raised: Color,
    pub faint: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub board: Paint,
    pub hole: Color,
    /// Behind the cells that matter: a winning line, a reason.
    pub glow: Color,
    pub players: [Paint; 2],
}

const fn rgb(hex: u32) -> Color {
    Color::from_u32(hex)
}

const fn paint(fill: Color, ink: Color) -> Paint {
    Paint { fill, ink }
}

/// The shades of the pegs whose colour has no name.
const OTHER_PEGS: [u32; 14] = [
    0xa5e06b, 0x0b6666, 0x9c1750, 0x8c8c1a, 0x4de6cf, 0x353fa8, 0xffcf9e, 0xe02fc4, 0x256e1f,
    0xb9a8ff, 0x8f1d14, 0xb5a382, 0x5f93a3, 0x35d435,
];

impl Theme {
    /// The `wanted` scheme if the terminal can show it; by default, the one like its background.
    pub fn new(abilities: Abilities, wanted: Option<Scheme>) -> Self {
        let scheme = match (abilities.depth, wanted) {
            (Depth::None | Depth::Sixteen, _) => Scheme::Terminal,
            (_, Some(scheme)) => scheme,
            (_, None) if abilities.light => Scheme::Light,
            (_, None) => Scheme::Dark,
        };
        let dark = Self {
            abilities,
            scheme,
            page: paint(rgb(0x10141c), rgb(0xe6e9ef)),
            surface: rgb(0x1d2433),
            raised: rgb(0x313d56),
            faint: rgb(0x9ca3b3),
            accent: rgb(0x6cc6ff),
            good: rgb(0x5fdcb4),
            bad: rgb(0xff9a76),
            board: paint(rgb(0x2252c0), rgb(0xdce7ff)),
            hole: rgb(0x10141c),
            glow: rgb(0xc4ecff),
            players: [
                paint(rgb(0xf2503c), rgb(0x3d0700)),
                paint(rgb(0xffd43b), rgb(0x4d3800)),
            ],
        };
        match scheme {
            Scheme::Dark => dark,
            Scheme::Light => Self {
                page: paint(rgb(0xfaf8f3), rgb(0x1f2633)),
                surface: rgb(0xeae6dc),
                raised: rgb(0xd2dcee),
                faint: rgb(0x5c6575),
                accent: rgb(0x0b57b8),
                good: rgb(0x006b54),
                bad: rgb(0xb03608),
                board: paint(rgb(0x2b62d9), rgb(0xffffff)),
                hole: rgb(0xfaf8f3),
                glow: rgb(0x0c1a45),
                players: [dark.players[0], paint(rgb(0xf7be16), rgb(0x4d3800))],
                ..dark
            },
            Scheme::Terminal => Self {
                page: paint(Color::Reset, Color::Reset),
                surface: Color::Reset,
                raised: Color::Reset,
                faint: Color::Reset,
                accent: Color::Reset,
                good: Color::Green,
                bad: Color::LightRed,
                board: paint(Color::Blue, Color::White),
                hole: Color::Reset,
                glow: Color::LightCyan,
                players: [
                    paint(Color::LightRed, Color::Black),
                    paint(Color::LightYellow, Color::Black),
                ],
                ..dark
            },
        }
    }

    /// Whether discs are solid shapes, rather than outlines.
    pub fn solid(&self) -> bool {
        self.abilities.blocks && self.coloured()
    }

    pub fn coloured(&self) -> bool {
        self.abilities.depth != Depth::None
    }

    /// Whether there are shades between the colours.
    pub fn shaded(&self) -> bool {
        self.scheme != Scheme::Terminal
    }

    /// A peg that is not to be seen.
    pub fn covered(&self) -> Paint {
        if self.shaded() {
            paint(self.faint, self.page.fill)
        } else {
            paint(Color::DarkGray, Color::White)
        }
    }

    /// The peg of `colour`. The commonest follow Okabe and Ito's palette for colour-blind readers.
    pub fn peg(&self, colour: Colour) -> Paint {
        use Color::*;
        let (hex, fill, ink) = match colour {
            Colour::Red => (0xd53a1e, Red, White),
            Colour::Yellow => (0xf0e442, LightYellow, Black),
            Colour::Blue => (0x146ec2, Blue, White),
            Colour::Green => (0x009e73, Green, Black),
            Colour::Purple => (0x7d4bcf, Magenta, White),
            Colour::Orange => (0xe69f00, LightRed, Black),
            Colour::Cyan => (0x7fcdf5, LightCyan, Black),
            Colour::Pink => (0xee9cc6, LightMagenta, Black),
            Colour::Brown => (0x7a4a21, Yellow, Black),
            Colour::White => (0xffffff, White, Black),
            Colour::Black => (0x000000, Black, White),
            Colour::Grey => (0x6b7280, DarkGray, White),
            Colour::Hole => return self.page,
            Colour::Other(index) => {
                let index = usize::from(index);
                let fill = [LightGreen, Cyan, LightBlue, Gray][index % 4];
                (OTHER_PEGS[index % OTHER_PEGS.len()], fill, Black)
            }
        };
        if !self.shaded() {
            return paint(fill, ink);
        }
        let [_, red, green, blue] = hex.to_be_bytes().map(u32::from);
        // Squaring roughly undoes the gamma; the weights are the eye's, in percent.
        let bright = 21 * red * red + 72 * green * green + 7 * blue * blue > 24 * 255 * 255;
        paint(rgb(hex), rgb(if bright { 0x10141c } else { 0xffffff }))
    }

    /// `text` as it is laid out: with nothing in it that could command the terminal.
    pub fn spell(&self, text: &str) -> String {
        let text = harmless(text).replace('\t', " ");
        match self.abilities.unicode {
            true => text,
            false => ascii::widen(&text),
        }
    }

    /// What stands between the parts of a title.
    pub fn separator(&self) -> char {
        if self.abilities.unicode { '·' } else { '-' }
    }

    pub fn quiet(&self) -> Style {
        Style::new().fg(self.faint)
    }

    pub fn strong(&self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }

    pub fn accented(&self) -> Style {
        self.strong().fg(self.accent)
    }

    /// The focused item of a list or a form.
    pub fn selected(&self) -> Style {
        if self.shaded() {
            self.strong().bg(self.accent).fg(self.page.fill)
        } else {
            self.strong().add_modifier(Modifier::REVERSED)
        }
    }
}

/// `from`, moved `percent` of the way to `to`. Named colours do not mix, and stay as they are.
pub fn mix(from: Color, to: Color, percent: u16) -> Color {
    let (Color::Rgb(r0, g0, b0), Color::Rgb(r1, g1, b1)) = (from, to) else {
        return from;
    };
    let channel = |a, b| ((u16::from(a) * (100 - percent) + u16::from(b) * percent) / 100) as u8;
    Color::Rgb(channel(r0, r1), channel(g0, g1), channel(b0, b1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Color, b: Color) -> f64 {
        let [a, b] = [a, b].map(|colour| {
            let Color::Rgb(red, green, blue) = colour else {
                panic!("{colour} has no known brightness")
            };
            let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_is_legible_in_both_schemes() {
        for scheme in [Scheme::Dark, Scheme::Light] {
            let theme = Theme::new(
                Abilities::detect(true, |_| Some("truecolor".into())),
                Some(scheme),
            );
            for ink in [
                theme.page.ink,
                theme.faint,
                theme.accent,
                theme.good,
                theme.bad,
            ] {
                for fill in [theme.page.fill, theme.surface] {
                    assert!(contrast(ink, fill) >= 4.5, "{ink} on {fill}");
                }
            }
            let pegs = pions_session::mastermind::paints(&pions_mastermind::Alphabet::letters(26));
            for Paint { fill, ink } in pegs
                .into_iter()
                .map(|it| theme.peg(it))
                .chain(theme.players)
            {
                assert!(contrast(ink, fill) >= 3.5, "{ink} on {fill}");
            }
            // The discs differ in brightness, which every kind of colour blindness keeps.
            assert!(contrast(theme.players[0].fill, theme.players[1].fill) >= 2.0);
        }
    }
}
