//! The number of a turn, written before its clue.

use super::{fold, is_separator};
use crate::Rules;

/// The usual words for a turn.
const TURNS: &str = "guess turn try row round essai tour coup";

/// A start of a line that may be a heading, or part of the guess.
pub(super) struct Possible<'a> {
    pub rest: &'a str,
    /// Whether it looks more like a heading, so that a fault is to be sought in the rest.
    pub is_likely: bool,
}

/// Passes over `#3`, `3.`, `3)`, `Turn 3:` in any language, and a `guess` that has no number.
pub(super) fn without_certain(rules: Rules, text: &str, is_code: impl Fn(&str) -> bool) -> &str {
    let start = text.trim_start_matches(is_separator);
    let (word, rest) = split_while(start, char::is_alphabetic);
    let is_closed = |number: &str, after: &str| match after.chars().next() {
        Some(':') => !word.is_empty() || number.len() != rules.pegs(),
        Some(')') => !text.trim_start().starts_with('('),
        Some('.') => after[1..].starts_with(char::is_whitespace),
        _ => false,
    };
    match turn(word, rest) {
        Some((_, after)) if start.starts_with('#') => after.trim_start_matches(is_gap),
        Some((number, after)) if is_closed(number, after.trim_start()) => &after.trim_start()[1..],
        _ if is_among("guess essai", word) && !is_code(word) => {
            rest.trim_start_matches(|c| is_separator(c) || c == ':' || c == '=')
        }
        _ => text,
    }
}

/// Any other leading number, as in `3 abcd` or `Turn 3 - abcd`, unless it is written like the pegs
/// that follow: `1 2 3 4 5` has a peg too many.
pub(super) fn possible(text: &str) -> Option<Possible<'_>> {
    let (word, rest) = split_while(text.trim_start_matches(is_separator), char::is_alphabetic);
    let (_, after) = turn(word, rest)?;
    if !word.is_empty() && rest.trim_start().starts_with('#') && !is_among(TURNS, word) {
        // What follows the guess in `aabb #2 abcd 1 2` is a comment.
        return None;
    }
    let (gap, rest) = split_while(after, is_gap);
    let (next, after_next) = split_while(rest, char::is_alphanumeric);
    let is_short_number = next.len() <= 2 && next.starts_with(|c: char| c.is_ascii_digit());
    let is_a_peg = is_short_number && split_while(after_next, is_gap).0 == gap;
    let is_likely =
        is_among(TURNS, word) || word.is_empty() && !next.is_empty() && !is_short_number;
    (!is_a_peg).then_some(Possible { rest, is_likely })
}

/// The number in the `3`, `#3`, `n° 3` or `3/10` that follows `word`, and what comes after.
fn turn<'a>(word: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let digits = |text| split_while(text, |c| c.is_ascii_digit());
    let text = text.trim_start();
    let signed = ["#", "n°"].iter().find_map(|sign| text.strip_prefix(sign));
    let text = signed.unwrap_or(text);
    // `# 3` alone opens a comment.
    let (number, after) = digits(if word.is_empty() {
        text
    } else {
        text.trim_start()
    });
    let after = after
        .strip_prefix('/')
        .map_or(after, |total| digits(total).1);
    let is_turn = (1..=2).contains(&number.len()) && !after.starts_with(char::is_alphanumeric);
    is_turn.then_some((number, after))
}

/// What may stand between a heading and its guess. A dash or a full stop is taken for one even in
/// a set that writes its empty hole so, whose guess is then a peg short and refused.
fn is_gap(c: char) -> bool {
    is_separator(c) || ":.-–—".contains(c)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == fold(word))
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}
