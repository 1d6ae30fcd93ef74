//! Text as it is pasted, reduced to the lines that say something.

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
