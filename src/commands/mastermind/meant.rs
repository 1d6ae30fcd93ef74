//! From codes that the rules refuse, the flags of the game that was meant.

use pions_mastermind::{Alphabet, Rules, parse_code};
use pions_session::{Phrase, phrase};

/// The colours of most real sets.
const USUAL_COLORS: usize = 6;
/// Real sets have no more, so a later letter is an initial.
const MOST_COLORS: usize = 12;
/// The initials of the usual colours, in English and in French.
const INITIALS: [&str; 2] = ["RGBYOPWKCM", "RVBJOMNGCT"];
/// Usual colours that key pegs have too, so that alone they tell nothing of the guess.
const KEY_NAMES: &str = "red white black rouge blanc noir";
const OTHER_NAMES: &str = "green blue yellow orange purple pink brown grey gray cyan magenta \
                           vert bleu jaune violet rose marron gris turquoise";

/// The advice for a code or a clue that calls its colours by name.
pub fn names(text: &str) -> Option<Phrase> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|name| name == word);
    let text = text.split(" # ").next()?.to_lowercase();
    let mut names: Vec<&str> = Vec::new();
    for word in text.split(|c: char| !c.is_alphabetic()) {
        if (is_in(KEY_NAMES, word) || is_in(OTHER_NAMES, word)) && !names.contains(&word) {
            names.push(word);
        }
    }
    // Key pegs come last, and are no colours of the set.
    let last = names.iter().rposition(|name| is_in(OTHER_NAMES, name))?;
    let flags = format!("--symbols {},…", names[..=last].join(","));
    Some(phrase!("cli-meant-names", flags = flags))
}

/// One piece of advice with every flag needed to read all the `codes`, if `rules` refuse one and
/// other colours would not. `colors` is `--colors`, if it was given.
pub fn advice(rules: Rules, colors: Option<usize>, codes: &[&str]) -> Option<Phrase> {
    let pegs = pegs(codes.first()?)?.len();
    // The other words are counts, or mistakes of their own.
    let codes = codes.iter().filter_map(|code| self::pegs(code));
    let codes: Vec<String> = codes.filter(|code| code.len() == pegs).collect();
    let mut typed: Vec<char> = codes.concat().chars().collect();
    typed.sort_unstable();
    typed.dedup();

    let rank = |symbol: char| match symbol.to_digit(36) {
        Some(digit @ ..10) => digit as usize,
        letter => letter.unwrap_or_default() as usize - 9,
    };
    let highest = typed.iter().copied().map(rank).max()?;
    let known = typed.iter().filter(|&&sign| rank(sign) <= rules.colors());
    let symbols: Option<String> = if typed[0] == '0' && rules.colors() < 10 {
        Some(('0'..='9').take(rules.colors().max(highest + 1)).collect())
    } else if highest <= rules.colors() {
        return None;
    } else if highest > MOST_COLORS
        && rules.colors() <= MOST_COLORS
        && 2 * known.count() <= typed.len()
    {
        Some(initials(&typed, colors.unwrap_or(USUAL_COLORS)))
    } else {
        None
    };

    let alphabet = symbols.as_deref().map(Alphabet::custom).transpose().ok()?;
    let count = alphabet.as_ref().map_or(highest, Alphabet::colors);
    let mut meant = Rules::new(pegs, count).ok()?;
    if !rules.repeats() {
        meant = meant.without_repeats().ok()?;
    }
    for code in &codes {
        parse_code(meant, alphabet.as_ref(), code).ok()?;
    }
    let length = (pegs != rules.pegs()).then(|| format!("--pegs {pegs} "));
    let length = length.unwrap_or_default();
    Some(match symbols {
        Some(symbols) => phrase!(
            "cli-meant-symbols",
            flags = format!("{length}--symbols {symbols}"),
            replaces = colors.is_some_and(|colors| colors != count)
        ),
        None => phrase!(
            "error-accepted-with",
            flag = format!("{length}--colors {count}")
        ),
    })
}

/// The pegs of a code in letters or digits, in capitals, whether they are run together or apart.
fn pegs(code: &str) -> Option<String> {
    let words: Vec<&str> = code
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    let pegs = words.concat().to_ascii_uppercase();
    let is_code = words.len() == 1 || words.len() == pegs.len();
    (is_code && pegs.bytes().all(|peg| peg.is_ascii_alphanumeric())).then_some(pegs)
}

/// The `typed` initials, made up to `colors` with those of the language that has most of them.
fn initials(typed: &[char], colors: usize) -> String {
    let strangers = |usual: &&str| typed.iter().filter(|&&sign| !usual.contains(sign)).count();
    let usual = INITIALS
        .into_iter()
        .min_by_key(strangers)
        .unwrap_or_default();
    let others = usual.chars().filter(|sign| !typed.contains(sign));
    let mut all: Vec<char> = typed.iter().copied().chain(others).collect();
    all.truncate(colors.max(typed.len()));
    all.sort_by_key(|&sign| usual.find(sign).unwrap_or(usual.len()));
    all.into_iter().collect()
}
