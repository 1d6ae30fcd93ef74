//! Reading a guess together with its answer.

use super::{
    Alphabet, ParseError, content, heading, is_separator, parse_code, parse_feedback, visible,
    words,
};
use crate::{Clue, Rules};

/// What may stand between a guess and its counts.
const SIGNS: [&str; 9] = ["=>", "-->", "->", "=", "→", "⇒", ":", "- ", "– "];

/// Reads a clue such as `aabb=1,2`, and says which alphabet its guess was typed in.
///
/// Each side takes every form that [`parse_code`] and [`parse_feedback`] do, and a space may stand
/// for the `=`. A heading such as `Guess 3:` or `#3` is passed over, and so is a bare number
/// where the line fits the rules only without it. A guess with no counts after it
/// gives [`ParseError::NoCounts`].
///
/// ```
/// use pions_mastermind::{Rules, parse_clue};
///
/// let (clue, _) = parse_clue(Rules::default(), None, "aabb=1,2")?;
/// for text in ["1 1 2 2  2W1B", "Guess 3: AABB -> black: 1, white: 2"] {
///     assert_eq!(clue, parse_clue(Rules::default(), None, text)?.0);
/// }
/// # Ok::<(), pions_mastermind::ParseError>(())
/// ```
pub fn parse_clue(
    rules: Rules,
    symbols: Option<&Alphabet>,
    text: &str,
) -> Result<(Clue, Alphabet), ParseError> {
    let is_code = |text: &str| parse_code(rules, symbols, text).is_ok();
    let text = visible(text);
    let whole = read(
        rules,
        symbols,
        heading::without_certain(rules, &text, is_code),
    );
    let Some(heading) = heading::possible(&text) else {
        return whole;
    };
    match (whole, read(rules, symbols, heading.rest)) {
        // In `3, 1 1 2 2 ⚪` the last digit is a peg or a count.
        (Ok(one), Ok(other)) if one != other => Err(ParseError::UnreadableCounts),
        (Err(_), rest) if rest.is_ok() || heading.is_likely => rest,
        (whole, _) => whole,
    }
}

/// Reads a clue that has no heading.
fn read(
    rules: Rules,
    symbols: Option<&Alphabet>,
    text: &str,
) -> Result<(Clue, Alphabet), ParseError> {
    let text = content(text);
    let end = end_of_guess(rules, symbols, &text);
    let (guess, counts) = text.split_at(end.unwrap_or_else(|| likely_end(rules, symbols, &text)));
    let (guess, alphabet) = parse_code(rules, symbols, guess)?;
    let counts = counts.trim_start_matches(is_separator);
    let unsigned = SIGNS.iter().find_map(|sign| counts.strip_prefix(sign));
    let feedback = parse_feedback(rules, unsigned.unwrap_or(counts))?;
    Ok((Clue { guess, feedback }, alphabet))
}

/// The guess is the longest start of the line that is a code: longest, because `blue` may go on
/// as `blue grey`.
fn end_of_guess(rules: Rules, symbols: Option<&Alphabet>, text: &str) -> Option<usize> {
    let most_words = rules.pegs() * Alphabet::LONGEST_NAME;
    // The first words of a name may be colours too, which its last word makes one again.
    let most_pegs = rules.pegs() + Alphabet::LONGEST_NAME;
    let read = |text: &str| parse_code(rules, symbols, text);
    let mut found = None;
    for end in word_ends(text).take(most_words) {
        match read(&text[..end]) {
            Ok(_) => found = Some(end),
            Err(ParseError::WrongLength { found, .. }) if found > most_pegs => break,
            Err(_) => {}
        }
    }
    // The W of `R G B Y W` is a peg too many rather than a white key peg.
    found.filter(|&end| {
        let goes_on = matches!(read(text), Err(ParseError::WrongLength { .. }));
        let is_spaced = words(&text[..end]).count() > 1;
        !(goes_on && is_spaced && text[end..].contains(char::is_alphabetic))
    })
}

/// Where a guess that is no code was meant to end, so that its own fault is the one named: at a
/// sign, after the last letter before its counts, or after the word that completes its pegs.
fn likely_end(rules: Rules, symbols: Option<&Alphabet>, text: &str) -> usize {
    let digits_are_pegs = match symbols {
        Some(alphabet) => alphabet.symbols().iter().any(char::is_ascii_digit),
        None => !text
            .trim_start_matches(is_separator)
            .starts_with(char::is_alphabetic),
    };
    let is_complete = |&end: &usize| {
        let (guess, rest) = text.split_at(end);
        let rest = rest.trim_start_matches(is_separator);
        let pegs = words(guess).flat_map(str::chars).count();
        let is_a_long_word = pegs > 2 && words(guess).count() == 1;
        match digits_are_pegs {
            true => pegs >= rules.pegs() || is_a_long_word,
            false => {
                let before_counts = rest.split(char::is_numeric).next().unwrap_or_default();
                !before_counts.contains(|c: char| c.is_alphabetic() || c == '_')
            }
        }
    };
    // A dash between two colours is no sign.
    let joins_pegs = |at: usize| {
        let next = text[at..]
            .strip_prefix("- ")
            .and_then(|rest| words(rest).next());
        let read = next.map(|word| parse_code(rules, symbols, word));
        !digits_are_pegs
            && next.is_some_and(|word| word.starts_with(char::is_alphabetic))
            && matches!(read, Some(Err(ParseError::WrongLength { .. })))
    };
    let signs = SIGNS.iter().filter_map(|sign| text.find(sign));
    let sign = signs.filter(|&at| !joins_pegs(at)).min();
    // The colon of `black: 1` is no sign.
    let sign = sign.filter(|&at| !digits_are_pegs || !text[..at].ends_with(char::is_alphabetic));
    let complete = || word_ends(text).take(4 * Rules::MAX_PEGS).find(is_complete);
    sign.or_else(complete).unwrap_or(text.len())
}

/// Every place where a word stops: before a separator, a sign or a key peg, and at the end.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let ends = text.char_indices().map(|(at, c)| (at + c.len_utf8(), c));
    ends.filter_map(|(end, last)| {
        let goes_on = text[end..].starts_with(char::is_alphanumeric);
        (!is_separator(last) && !goes_on).then_some(end)
    })
}
