//! Reading a code.

use super::{Alphabet, ParseError, content, excerpt, fold, is_separator, words};
use crate::{Code, Rules};

/// Reads a code, and says which alphabet it was typed in so that answers can use the same.
///
/// Without `symbols` the code is in letters or, up to ten colours, in digits. With them it is in
/// those alone. A colour that has a name is written as that name, as a start that no other name
/// shares, or as its symbol.
///
/// ```
/// use pions_mastermind::{Rules, parse_code};
///
/// for text in ["aabc", "A A B C", "a,a,b,c", "1123"] {
///     let (code, _) = parse_code(Rules::default(), None, text)?;
///     assert_eq!(code.pegs(), [0, 0, 1, 2]);
/// }
/// # Ok::<(), pions_mastermind::ParseError>(())
/// ```
pub fn parse_code(
    rules: Rules,
    symbols: Option<&Alphabet>,
    text: &str,
) -> Result<(Code, Alphabet), ParseError> {
    let text = content(text);
    if words(&text).next().is_none() {
        return Err(ParseError::NoCode);
    }
    let alphabet = match symbols {
        Some(symbols) => symbols.clone(),
        None => usual_alphabet(rules, &text)?,
    };
    let pegs = match is_in_names(rules, &alphabet, &text) {
        true => named_pegs(rules, &alphabet, &text)?,
        false => symbol_pegs(rules, &alphabet, symbols.is_some(), &text)?,
    };
    let repeated = first_repeat(&pegs).filter(|_| !rules.repeats());
    match (rules.code(&pegs), repeated) {
        (Ok(code), _) => Ok((code, alphabet)),
        (Err(_), Some(color)) if pegs.len() == rules.pegs() => Err(match alphabet.has_names() {
            true => ParseError::RepeatedName {
                name: alphabet.name(color).to_owned(),
            },
            false => ParseError::Repeated {
                symbol: alphabet.symbol(color),
            },
        }),
        (Err(_), _) => Err(ParseError::WrongLength {
            found: pegs.len(),
            expected: rules.pegs(),
            other_pegs_accept: repeated.is_none() && Rules::new(pegs.len(), rules.colors()).is_ok(),
        }),
    }
}

/// Whether a word is a peg, and not a run of symbols: `or` may be orange, or orange then red.
fn is_in_names(rules: Rules, alphabet: &Alphabet, text: &str) -> bool {
    if !alphabet.has_names() {
        return false;
    }
    let names = alphabet.folded_names();
    let is_name = |word: &str| {
        let folded = fold(word);
        word.chars().count() > 1 && names.iter().any(|(_, name)| *name == folded)
    };
    let is_run = |word: &str| word.chars().all(|c| alphabet.color(c).is_some());
    let has_long_name = || {
        names
            .iter()
            .any(|(_, name)| name.contains(' ') && fold(text).contains(name))
    };
    words(text).count() == rules.pegs()
        || has_long_name()
        || words(text).any(|word| is_name(word) || !is_run(word))
}

fn symbol_pegs(
    rules: Rules,
    alphabet: &Alphabet,
    is_fixed: bool,
    text: &str,
) -> Result<Vec<u8>, ParseError> {
    let typed: Vec<char> = words(text).flat_map(str::chars).collect();
    let read = |&symbol: &char| {
        let color = alphabet.color(symbol);
        color
            .filter(|&color| usize::from(color) < rules.colors())
            .ok_or_else(|| ParseError::UnknownSymbol {
                symbol,
                alphabet: alphabet.clone(),
                colors_needed: colors_needed(&typed).filter(|_| !is_fixed),
            })
    };
    typed.iter().map(read).collect()
}

/// At each point, the longest name that stands there: `light blue` before `light`. Failing that,
/// a word that is a symbol or the start of one name only.
fn named_pegs(rules: Rules, alphabet: &Alphabet, text: &str) -> Result<Vec<u8>, ParseError> {
    let mut names = alphabet.folded_names();
    names.truncate(rules.colors());
    names.sort_by_key(|(_, name)| std::cmp::Reverse(name.len()));
    let text = fold(text);
    let mut rest = text.as_str();
    let mut pegs = Vec::new();
    while let Some(word) = words(rest).next() {
        rest = rest.trim_start_matches(is_separator);
        let stands_here = |name: &str| {
            rest.strip_prefix(name).is_some_and(|after| {
                !(name.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric))
            })
        };
        let (color, length) = match names.iter().find(|(_, name)| stands_here(name)) {
            Some((color, name)) => (*color, name.len()),
            None => (shortened(alphabet, &names, word)?, word.len()),
        };
        pegs.push(color);
        rest = &rest[length..];
        // A hyphen joins two names, unless it is the set's empty hole.
        let joined = rest
            .strip_prefix('-')
            .filter(|_| alphabet.color('-').is_none());
        rest = joined
            .filter(|next| next.starts_with(char::is_alphabetic))
            .unwrap_or(rest);
    }
    Ok(pegs)
}

fn shortened(alphabet: &Alphabet, names: &[(u8, String)], word: &str) -> Result<u8, ParseError> {
    let colors_where = |test: &dyn Fn(u8, &str) -> bool| -> Vec<u8> {
        let found = names.iter().filter(|(color, name)| test(*color, name));
        found.map(|&(color, _)| color).collect()
    };
    let mut colors = colors_where(&|color, _| fold(&alphabet.symbol(color).to_string()) == word);
    if colors.is_empty() {
        colors = colors_where(&|_, name| name.starts_with(word));
    }
    colors.sort_unstable();
    match colors[..] {
        [color] => Ok(color),
        [] => Err(ParseError::UnknownName {
            name: excerpt(word),
            alphabet: alphabet.clone(),
        }),
        _ => Err(ParseError::AmbiguousName {
            start: word.to_owned(),
            names: colors.iter().map(|&c| alphabet.name(c).into()).collect(),
        }),
    }
}

/// Letters or digits, whichever `text` is written in.
fn usual_alphabet(rules: Rules, text: &str) -> Result<Alphabet, ParseError> {
    let colors = rules.colors();
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return Ok(Alphabet::letters(colors));
    }
    if text.contains(|c: char| c.is_ascii_alphabetic()) {
        return Err(ParseError::MixedAlphabets);
    }
    let digits = Alphabet::digits(colors).map_err(|_| ParseError::DigitsTooFew { colors })?;
    match long_number(rules, text) {
        Some(number) => Err(ParseError::LongNumber { number }),
        None => Ok(digits),
    }
}

/// The `10` of `1 10 3`, which was meant as one peg. Even groups, as in `11 23`, are only spacing.
fn long_number(rules: Rules, text: &str) -> Option<usize> {
    let words = || words(text);
    let one_word_a_peg = words().count() == rules.pegs() || words().any(|word| word.len() == 1);
    words()
        .find(|word| word.len() == 2 && one_word_a_peg)
        .and_then(|word| word.parse().ok())
}

/// The fewest colours that would make every typed symbol one.
fn colors_needed(typed: &[char]) -> Option<usize> {
    let family = Alphabet::family_of(*typed.first()?)?;
    typed.iter().try_fold(0, |needed, &symbol| {
        Some(needed.max(usize::from(family.color(symbol)?) + 1))
    })
}

fn first_repeat(pegs: &[u8]) -> Option<u8> {
    (1..pegs.len())
        .find(|&place| pegs[..place].contains(&pegs[place]))
        .map(|place| pegs[place])
}
