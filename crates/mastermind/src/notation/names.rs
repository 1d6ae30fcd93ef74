//! Reading a list of colours, and finding a symbol for each named one.

use std::fmt;

use super::{Alphabet, AlphabetError, fold, is_separator, words};

/// What may stand for an empty hole, besides a name.
const HOLES: [char; 3] = ['_', '-', '.'];

/// One colour of a list: `R`, `red` or `K=black`.
pub(super) struct Entry {
    pub name: String,
    /// The symbol, where the list says it.
    symbol: Option<char>,
}

impl Entry {
    fn read(text: &str) -> Result<Self, AlphabetError> {
        let text = Vec::from_iter(words(text)).join(" ");
        let (symbol, name) = match text.split_once('=') {
            Some((symbol, name)) if !name.is_empty() => (only_char(symbol.trim()), name.trim()),
            _ => (only_char(&text), text.as_str()),
        };
        let symbol = symbol.filter(|&c| is_symbol(c));
        // Where what stands before an `=` is no symbol, the `=` is at fault.
        let name = if symbol.is_some() { name } else { &text };
        let is_refused = |&c: &char| {
            c.is_control() || c == '→' || c.is_ascii_punctuation() && !HOLES.contains(&c)
        };
        if let Some(symbol) = name.chars().find(is_refused) {
            return Err(AlphabetError::NotAlphanumeric { symbol });
        }
        if name.chars().count() > Alphabet::LONGEST_NAME {
            return Err(AlphabetError::LongName);
        }
        let name = name.to_owned();
        Ok(Self { name, symbol })
    }

    /// Whether the colour has no name but its symbol.
    pub fn is_symbol(&self) -> bool {
        self.symbol.is_some() && self.symbol == only_char(&self.name)
    }

    fn letters(&self) -> impl DoubleEndedIterator<Item = char> {
        let capital = |c: char| only_char(&c.to_uppercase().to_string()).unwrap_or(c);
        let letters = self.name.chars().filter(|c| c.is_alphanumeric());
        letters.map(capital)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol.filter(|_| !self.is_symbol()) {
            Some(symbol) => write!(f, "{symbol}={}", self.name),
            None => f.write_str(&self.name),
        }
    }
}

/// Commas set the colours apart. Without them each character is a colour, or each word if
/// characters repeat: `RGB YOP` is six colours, and `red green blue` three.
pub(super) fn entries(text: &str) -> Result<Vec<Entry>, AlphabetError> {
    let between_commas: Vec<&str> = text
        .split([',', ';', '，', '、'])
        .filter(|piece| !piece.chars().all(is_separator))
        .collect();
    let characters: Vec<&str> = words(text)
        .flat_map(|word| word.matches(|_| true))
        .collect();
    let repeats = || first_repeat(&characters, |a, b| fold(a) == fold(b)).is_some();
    let has_long_words = || words(text).filter(|word| word.chars().count() > 2).count() > 1;
    let pieces = if between_commas.len() > 1 {
        between_commas
    } else if has_long_words() && (characters.len() > crate::Rules::MAX_COLORS || repeats()) {
        words(text).collect()
    } else {
        characters
    };
    pieces.into_iter().map(Entry::read).collect()
}

/// A distinct symbol for each of at most 26 colours. An initial that two names share goes to
/// neither, so that nobody types it for the one and gets the other.
pub(super) fn symbols(entries: &[Entry]) -> Result<Vec<char>, AlphabetError> {
    let mut taken: Vec<char> = entries.iter().filter_map(|entry| entry.symbol).collect();
    if let Some(&symbol) = first_repeat(&taken, |&a, &b| alike(a, b)) {
        return Err(AlphabetError::Duplicate { symbol });
    }
    // `R=red,G=r` would give `r` two meanings.
    let shadows = |entry: &&Entry| {
        let is_taken = |c| taken.iter().any(|&symbol| alike(symbol, c));
        !entry.is_symbol() && only_char(&entry.name).is_some_and(is_taken)
    };
    let twice = first_repeat(entries, |a, b| fold(&a.name) == fold(&b.name));
    if let Some(entry) = twice.or(entries.iter().find(shadows)) {
        let name = entry.name.clone();
        return Err(AlphabetError::DuplicateName { name });
    }
    taken.extend(entries.iter().filter_map(|entry| only_char(&entry.name)));

    let unsettled = entries.iter().filter(|entry| entry.symbol.is_none());
    let initials: Vec<char> = unsettled.filter_map(|e| e.letters().next()).collect();
    let count = |symbols: &[char], c| symbols.iter().filter(|&&other| alike(other, c)).count();
    let mut choose = |entry: &Entry| {
        let initial = entry.letters().next();
        let own = initial.filter(|&c| count(&initials, c) == 1);
        // From the end, where names that start alike differ: K for black, U for bleu.
        let others = entry.letters().rev().chain('A'..='Z').chain('0'..='9');
        let others = others
            .chain('Α'..='Ρ')
            .filter(|&c| count(&initials, c) == 0);
        let mut candidates = own.into_iter().chain(others);
        let symbol = candidates.find(|&c| count(&taken, c) == 0);
        taken.extend(symbol);
        symbol.expect("26 colours rule out at most 52 of these 53 symbols")
    };
    let symbol = |entry: &Entry| entry.symbol.unwrap_or_else(|| choose(entry));
    Ok(entries.iter().map(symbol).collect())
}

pub(super) fn alike(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}

fn is_symbol(c: char) -> bool {
    c.is_alphanumeric() || HOLES.contains(&c)
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

fn first_repeat<T>(items: &[T], same: impl Fn(&T, &T) -> bool) -> Option<&T> {
    let repeats = |&index: &usize| items[..index].iter().any(|seen| same(seen, &items[index]));
    (1..items.len()).find(repeats).map(|index| &items[index])
}
