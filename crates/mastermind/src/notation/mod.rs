//! What people type: codes, counts and clues, in every usual spelling.
//!
//! Letter case, spare spaces, invisible characters, a `#` comment, quotes and brackets never matter.

mod alphabet;
mod clue;
mod code;
mod counts;
mod error;
mod from_str;
mod heading;
mod names;

pub use alphabet::{Alphabet, AlphabetError};
pub use clue::parse_clue;
pub use code::parse_code;
pub use counts::parse_feedback;
pub use error::ParseError;
pub use from_str::UnknownWord;

/// The part of a line that means something.
fn content(line: &str) -> String {
    let uncommented = line.split_once('#').map_or(line, |(before, _)| before);
    visible(uncommented)
}

/// Without the byte-order mark, the marks of direction and the selectors that follow emoji.
fn visible(text: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    text.replace(is_invisible, "")
}

/// Whether `c` only sets two pegs or two counts apart, as in a list from a program or a table.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|'\"‘’“”()[]{}，、".contains(c)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Text as names are compared: in lower case, with single spaces.
fn fold(text: &str) -> String {
    let spaced = Vec::from_iter(text.split_whitespace()).join(" ");
    spaced.chars().flat_map(char::to_lowercase).collect()
}

/// The start of a refused input, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(Alphabet::LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
