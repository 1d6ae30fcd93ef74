//! What the terminal can show.

use ratatui::style::Color;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// What the terminal can show, as its environment tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    pub unicode: bool,
    /// Whether its font has the eighth blocks that make discs round.
    pub blocks: bool,
    pub light: bool,
}

impl Abilities {
    /// `variable` reads the environment.
    pub fn detect(colour: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let read = |name: &str| variable(name).unwrap_or_default().to_lowercase();
        let term = read("TERM");
        let true_colour = matches!(read("COLORTERM").as_str(), "truecolor" | "24bit");
        let depth = if !colour {
            Depth::None
        } else if true_colour || term.ends_with("direct") || cfg!(windows) {
            Depth::True
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(read);
        let unicode = match locales.find(|locale| !locale.is_empty()) {
            Some(locale) => locale.replace('-', "").contains("utf8"),
            None => cfg!(windows),
        };
        Self {
            depth,
            unicode,
            blocks: unicode && term != "linux",
            light: matches!(read("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
        }
    }

    /// The nearest colour that the terminal has.
    pub fn reduce(&self, colour: Color) -> Color {
        match (self.depth, colour) {
            (Depth::None, _) => Color::Reset,
            (Depth::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(nearest_indexed([red, green, blue]))
            }
            _ => colour,
        }
    }
}

/// The nearest of xterm's 6×6×6 cube of colours and 24 greys.
fn nearest_indexed(colour: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let steps = colour.map(|channel| match channel {
        0..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    let mean = colour.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let distance = |other: [u8; 3]| -> u32 {
        let gaps = colour.into_iter().zip(other);
        gaps.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    if distance([8 + 10 * grey; 3]) < distance(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)]) -> Abilities {
        Abilities::detect(true, |name| {
            let found = variables.iter().find(|(key, _)| *key == name);
            found.map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn the_first_locale_variable_that_is_set_decides_on_unicode() {
        assert!(detect(&[("LANG", "fr_FR.utf8")]).unicode);
        assert!(detect(&[("LC_ALL", ""), ("LC_CTYPE", "UTF-8")]).unicode);
        assert!(!detect(&[("LC_ALL", "C"), ("LANG", "en_GB.UTF-8")]).unicode);
        assert!(!detect(&[("LANG", "fr_FR.ISO-8859-1")]).unicode);
    }

    #[test]
    fn colours_of_the_indexed_palette_map_to_themselves() {
        assert_eq!(nearest_indexed([255, 0, 0]), 196);
        assert_eq!(nearest_indexed([95, 135, 215]), 68);
        assert_eq!(nearest_indexed([18, 18, 18]), 233);
    }
}
