//! Reading the two counts of an answer.

use super::{ParseError, content, excerpt, fold, is_separator};
use crate::{Feedback, Rules};

/// What a label or a key peg counts.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    None,
    Exact,
    Misplaced,
    /// Black or *blanc*, bulls or the B of `1A2B`: the other label decides.
    B,
    /// Exact in the sets whose key pegs are red and white. Beside black, nobody can tell.
    Red,
    /// An empty hole among key pegs.
    Absent,
}

/// Labels without plural, accent or space. `A` is from `1A2B`, `N` from *noir*, `S` from strikes
/// and balls, `H` from hits and blows, and `C` from cows.
const LABELS: [(Label, &str); 5] = [
    (
        Label::Exact,
        "a n s h bp exact black bull strike hit wellplaced rightplace correctposition \
         noir bienplace taureau taureaux ⚫ ● ⬛ ■",
    ),
    (
        Label::Misplaced,
        "w c mp misplaced white cow ball blow wrongplace wrongposition \
         blanc malplace vache ⚪ ○ ⬜ □",
    ),
    (Label::B, "b"),
    (Label::Red, "r red rouge 🔴 🟥"),
    (Label::Absent, "❌ ✖ ✗ × · . _ empty none vide"),
];

/// Words that change nothing, without their plural.
const FILLERS: &str = "and et peg pion feedback result score answer response reponse resultat";

enum Token {
    Number(usize),
    /// The words between two numbers.
    Words(Vec<String>),
}

/// Reads an answer: two numbers, exact first; two numbers in either order with a label before or
/// after each; or one key peg for each point, such as `⚫⚪⚪`, `BWW` or `black white white`.
///
/// A label that can mean only one thing may stand alone, and the other count is then 0.
///
/// ```
/// use pions_mastermind::{Rules, parse_feedback};
///
/// for text in ["1,2", "(1, 2)", "2W 1B", "1A2B", "1BP 2MP", "1 bull and 2 cows", "⚫⚪⚪"] {
///     let feedback = parse_feedback(Rules::default(), text)?;
///     assert_eq!((feedback.exact(), feedback.misplaced()), (1, 2));
/// }
/// # Ok::<(), pions_mastermind::ParseError>(())
/// ```
pub fn parse_feedback(rules: Rules, text: &str) -> Result<Feedback, ParseError> {
    use Label::{B, Exact, Misplaced, None, Red};
    let counts = match &tokens(&content(text))[..] {
        [Token::Words(words)] => key_pegs(rules, words)?,
        tokens => labelled(tokens)?,
    };
    let (exact, misplaced) = match counts[..] {
        [] => return Err(ParseError::NoCounts),
        [(exact, None), (misplaced, None)]
        | [(exact, Exact), (misplaced, Misplaced | B)]
        | [(exact, B | Red), (misplaced, Misplaced)]
        | [(misplaced, Misplaced | B), (exact, Exact)]
        | [(misplaced, Misplaced), (exact, B | Red)] => (exact, misplaced),
        [(exact, Exact | Red)] => (exact, 0),
        [(misplaced, Misplaced)] => (0, misplaced),
        [(count, B)] => return Err(ParseError::AmbiguousLabel { count }),
        [_, _] => return Err(ParseError::UnreadableCounts),
        ref counts => {
            let found = counts.len();
            return Err(ParseError::NotTwoCounts { found });
        }
    };
    let pegs = rules.pegs();
    if exact.saturating_add(misplaced) > pegs {
        return Err(ParseError::CountsAbovePegs { pegs });
    }
    rules
        .feedback(exact, misplaced)
        .map_err(|_| ParseError::OnlyPerPeg { exact })
}

/// The numbers of `text` and the words between them, in lower case and without the fillers.
fn tokens(text: &str) -> Vec<Token> {
    let mut text = fold(text);
    if text.contains(char::is_numeric) && text.ends_with(['.', '!']) {
        text.pop();
    }
    let is_gap = |c: char| is_separator(c) || "/:=&".contains(c);
    let characters: Vec<char> = text.chars().collect();
    let alike = |a: &char, b: &char| a.is_ascii_digit() == b.is_ascii_digit();
    let mut tokens = Vec::new();
    for run in characters
        .split(|&c| is_gap(c))
        .flat_map(|word| word.chunk_by(alike))
    {
        let word = String::from_iter(run);
        match tokens.last_mut() {
            _ if run[0].is_ascii_digit() => {
                tokens.push(Token::Number(word.parse().unwrap_or(usize::MAX)));
            }
            _ if is_among(FILLERS, &word) => {}
            Some(Token::Words(words)) => words.push(word),
            _ => tokens.push(Token::Words(vec![word])),
        }
    }
    tokens
}

/// Pairs each number with its label. Labels all follow their numbers, or all precede them.
fn labelled(tokens: &[Token]) -> Result<Vec<(usize, Label)>, ParseError> {
    let (mut numbers, mut labels) = (Vec::new(), Vec::new());
    for token in tokens {
        match token {
            Token::Number(number) => numbers.push(*number),
            Token::Words(words) => {
                let known = label(&words.concat()).filter(|&label| label != Label::Absent);
                labels.push(known.ok_or_else(|| unknown(words))?);
            }
        }
    }
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    let in_pairs = |pair: &[Token]| matches!(pair, [a, b] if is_number(a) != is_number(b));
    if labels.is_empty() {
        labels = vec![Label::None; numbers.len()];
    } else if !tokens.chunks(2).all(in_pairs) {
        return Err(ParseError::UnreadableCounts);
    }
    Ok(numbers.into_iter().zip(labels).collect())
}

/// Counts key pegs, each a word, a sign or the initial of its colour.
fn key_pegs(rules: Rules, words: &[String]) -> Result<Vec<(usize, Label)>, ParseError> {
    let row = words.concat();
    let is_one_peg = |word: &str| word.len() > 2 && !word.ends_with('s') && label(word).is_some();
    let marks = Vec::from_iter(words.iter().flat_map(|word| match is_one_peg(word) {
        true => vec![word.as_str()],
        false => word.matches(|_| true).collect(),
    }));
    let mut counts: Vec<(usize, Label)> = Vec::new();
    for &mark in &marks {
        let label = match mark {
            // Dashes alone may be the misplaced pegs of `+--`.
            "-" if row.contains(|c| c != '-') => Some(Label::Absent),
            "a" | "c" | "h" | "s" => None,
            _ => label(mark),
        };
        let label = label.ok_or_else(|| match row.contains(char::is_alphabetic) {
            true => unknown(words),
            false => ParseError::UnknownLabel { label: mark.into() },
        })?;
        match counts.iter_mut().find(|(_, known)| *known == label) {
            Some((count, _)) => *count += 1,
            None => counts.push((1, label)),
        }
    }
    let pegs = rules.pegs();
    if marks.len() > pegs {
        return Err(ParseError::CountsAbovePegs { pegs });
    }
    // A stray full stop is no answer, but a whole row of empty holes is.
    if counts == [(pegs, Label::Absent)] {
        return Ok(vec![(0, Label::Exact)]);
    }
    counts.retain(|&(_, label)| label != Label::Absent);
    Ok(counts)
}

fn label(word: &str) -> Option<Label> {
    let known = LABELS.iter().find(|(_, words)| is_among(words, word));
    known.map(|&(label, _)| label)
}

/// Whether `word`, or its singular, is in a list.
fn is_among(list: &str, word: &str) -> bool {
    let mut word = word.replace('é', "e");
    if word.starts_with(char::is_alphabetic) && word.ends_with(char::is_alphabetic) {
        word = word.replace(['-', '_'], "");
    }
    let singular = word.strip_suffix('s');
    list.split(' ')
        .any(|known| known == word || Some(known) == singular)
}

fn unknown(words: &[String]) -> ParseError {
    let label = words.join(" ");
    match words.len() {
        _ if !label.contains(char::is_alphabetic) => ParseError::UnreadableCounts,
        0..=2 => ParseError::UnknownLabel {
            label: excerpt(&label),
        },
        _ => ParseError::Sentence,
    }
}
