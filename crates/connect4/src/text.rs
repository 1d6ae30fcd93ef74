//! Text as it is pasted, reduced to the lines that say something.

use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The most bytes that a move list or a grid may take.
pub(crate) const MAX_TEXT: usize = 1 << 20;

/// A line that is not blank. Its margins are kept: in a grid they may be cells.
#[derive(Clone)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

/// The lines of a text, without terminal colours, invisible characters and Markdown fences.
pub(crate) fn lines(text: &str) -> Vec<Line> {
    let text = plain(text).replace("\r\n", "\n");
    let is_fence = |line: &str| {
        let language = ["```", "~~~"].map(|fence| line.trim().strip_prefix(fence));
        (language.iter().flatten()).any(|name| name.chars().all(char::is_alphabetic))
    };
    let lines = (1..).zip(text.split(['\n', '\r']));
    let lines = lines.filter(|(_, text)| !is_fence(text));
    said(lines.map(|(number, text)| (number, text.replace('`', ""))))
}

/// The same lines, cut where a `#` comment starts.
pub(crate) fn without_comments(lines: &[Line]) -> Vec<Line> {
    let uncommented = |text: &str| {
        // In an address, the first `#` starts the fragment and not a comment.
        let mut hashes = text.match_indices('#').map(|(at, _)| at);
        let starts_comment = |&at: &usize| {
            let word = || text[..at].rsplit(char::is_whitespace).next();
            let is_address = |word: &str| word.contains("://") && !word.contains('#');
            !is_error_cell(&text[at..]) && !word().is_some_and(is_address)
        };
        text[..hashes.find(starts_comment).unwrap_or(text.len())].to_owned()
    };
    said(
        lines
            .iter()
            .map(|line| (line.number, uncommented(&line.text))),
    )
}

/// Whether a row goes on after `#N/A`, `#REF!` or the like, which is a bad cell and no comment.
fn is_error_cell(text: &str) -> bool {
    let cell = text
        .split_once([',', ';', '\t'])
        .map_or("", |(cell, _)| cell);
    cell == "#N/A"
        || cell.ends_with(['!', '?']) && !cell.contains(|c: char| c == ' ' || c.is_lowercase())
}

/// A line of tabs is kept, as a spreadsheet's row of empty cells.
fn said(lines: impl Iterator<Item = (usize, String)>) -> Vec<Line> {
    let lines = lines.filter(|(_, text)| !text.trim().is_empty() || text.contains('\t'));
    lines.map(|(number, text)| Line { number, text }).collect()
}

/// Without escape sequences, nor what only shapes the character before it: the key cap `1️⃣` is 1.
pub(crate) fn plain(text: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}')
            || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    let mut pieces = text.split("\x1b[");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.trim_start_matches(|c: char| c.is_ascii_digit() || ";:".contains(c));
        match end.strip_prefix(['m', 'K', 'J', 'H']) {
            Some(rest) => text += rest,
            None => text.extend(["\x1b[", piece]),
        }
    }
    text.replace(is_invisible, "").replace('−', "-")
}

/// Whether some character on these lines comes in two terminal colours, or a blank on two
/// backgrounds. Digits are left out, since the label of a row may be one.
pub(crate) fn differs_by_colour(text: &str, lines: RangeInclusive<usize>) -> bool {
    let text = text.replace("\r\n", "\n");
    let (mut line, mut ink, mut background) = (1, "", "");
    let mut seen = HashMap::new();
    for (index, piece) in text.split("\x1b[").enumerate() {
        let is_colour = |codes: &str| codes.chars().all(|c| c.is_ascii_digit() || c == ';');
        let escape = (piece.split_once('m')).filter(|(codes, _)| index > 0 && is_colour(codes));
        if let Some((codes, _)) = escape {
            match codes {
                "" | "0" | "00" | "39" | "49" => (ink, background) = ("", ""),
                _ if sets_background(codes) => background = codes,
                _ => ink = codes,
            }
        }
        for c in escape.map_or(piece, |(_, shown)| shown).chars() {
            let colour = (if c == ' ' { "" } else { ink }, background);
            if c == '\n' || c == '\r' {
                line += 1;
            } else if lines.contains(&line)
                && !c.is_ascii_digit()
                && *seen.entry(c).or_insert(colour) != colour
            {
                return true;
            }
        }
    }
    false
}

fn sets_background(codes: &str) -> bool {
    let mut codes = codes.split(';').flat_map(str::parse::<u8>);
    codes.any(|code| matches!(code, 7 | 40..=48 | 100..=107))
}
