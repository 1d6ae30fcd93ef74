//! The symbols and the names that stand for the colours.

use std::fmt;

use super::names::{self, Entry};
use super::{content, fold};
use crate::Code;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const DIGITS: &str = "1234567890";

/// One symbol for each colour, in order, and perhaps a name. It displays as a text that
/// [`custom`](Self::custom) reads back: the symbols run together, or the names between commas.
///
/// ```
/// use pions_mastermind::{Alphabet, Rules};
///
/// let real_set = Alphabet::custom("RGBYOP")?;
/// let code = Rules::new(4, real_set.colors())?.code(&[0, 0, 2, 5])?;
/// assert_eq!(real_set.write(&code), "RRBP");
/// assert_eq!(Alphabet::digits(6)?.write(&code), "1136");
///
/// let named = Alphabet::custom("rouge, vert, bleu, jaune, blanc, vide")?;
/// assert_eq!(named.write(&code), "rouge,rouge,bleu,vide");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    symbols: Vec<char>,
    /// A colour without a name of its own has its symbol here.
    names: Vec<String>,
    text: String,
}

/// Why some symbols do not make an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// A symbol is neither a letter nor a digit, or a name holds punctuation or a control character.
    #[error("{symbol:?} is neither a letter nor a digit")]
    NotAlphanumeric {
        /// The first such symbol.
        symbol: char,
    },
    /// A symbol stands twice, whatever its case.
    #[error("{symbol} names two colours")]
    Duplicate {
        /// The symbol, as typed the second time.
        symbol: char,
    },
    /// A name stands twice, whatever its case.
    #[error("{name} names two colours")]
    DuplicateName {
        /// The name, as typed the second time.
        name: String,
    },
    /// A name is above [`Alphabet::LONGEST_NAME`].
    #[error("a name has at most {} characters", Alphabet::LONGEST_NAME)]
    LongName,
    /// There are too few or too many colours.
    #[error("{found} symbols, where 2 to {max} are possible")]
    Size {
        /// How many there are.
        found: usize,
        /// The most there can be: 10 in digits, otherwise 26.
        max: usize,
    },
}

impl Alphabet {
    /// The most characters in the name of a colour.
    pub const LONGEST_NAME: usize = 32;

    /// The first `colors` letters from `a`, and never more than the 26 that exist.
    pub fn letters(colors: usize) -> Self {
        Self::unnamed(LETTERS.chars().take(colors).collect())
    }

    /// The first `colors` digits from `1`; `0` is the tenth and last.
    pub fn digits(colors: usize) -> Result<Self, AlphabetError> {
        check_size(colors, DIGITS.len())?;
        Ok(Self::unnamed(DIGITS.chars().take(colors).collect()))
    }

    /// The 2 to 26 colours of a real set: distinct letters or digits, such as `RGBYOP`, or names
    /// in any language between commas, such as `red,green,light blue`.
    ///
    /// They are read in either case, and written as they are given here. An empty hole is one
    /// more colour, under any name or as `_`, `-` or `.`.
    ///
    /// A named colour also has a symbol: its initial if no other colour has the same, or else
    /// another of its letters. `K=black` chooses it.
    ///
    /// ```
    /// use pions_mastermind::Alphabet;
    ///
    /// assert_eq!(Alphabet::custom("noir,bleu,blanc")?.symbols(), ['N', 'U', 'C']);
    /// assert_eq!(Alphabet::custom("noir,bleu,W=blanc")?.symbols(), ['N', 'B', 'W']);
    /// # Ok::<(), pions_mastermind::AlphabetError>(())
    /// ```
    pub fn custom(text: &str) -> Result<Self, AlphabetError> {
        let entries = names::entries(&content(text))?;
        check_size(entries.len(), LETTERS.len())?;
        let symbols = names::symbols(&entries)?;
        if entries.iter().all(Entry::is_symbol) {
            return Ok(Self::unnamed(symbols));
        }
        let text = Vec::from_iter(entries.iter().map(Entry::to_string)).join(",");
        Ok(Self {
            symbols,
            names: entries.into_iter().map(|entry| entry.name).collect(),
            text,
        })
    }

    fn unnamed(symbols: Vec<char>) -> Self {
        Self {
            names: symbols.iter().map(char::to_string).collect(),
            text: symbols.iter().collect(),
            symbols,
        }
    }

    /// How many colours it names.
    pub fn colors(&self) -> usize {
        self.symbols.len()
    }

    /// Every symbol, in the order of the colours.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// The symbol of a colour, counted from 0, or `?` if the alphabet does not go that far.
    pub fn symbol(&self, color: u8) -> char {
        self.symbols.get(usize::from(color)).copied().unwrap_or('?')
    }

    /// Whether some colour has a name besides its symbol.
    pub fn has_names(&self) -> bool {
        self.text.contains(',')
    }

    /// What each colour is called, in order: its name, or else its symbol.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What a colour is called, or `?` if the alphabet does not go that far.
    pub fn name(&self, color: u8) -> &str {
        self.names.get(usize::from(color)).map_or("?", |name| name)
    }

    /// The colour that a symbol names, in either case.
    pub fn color(&self, symbol: char) -> Option<u8> {
        (0..)
            .zip(&self.symbols)
            .find_map(|(color, &known)| names::alike(known, symbol).then_some(color))
    }

    /// A code in these symbols, run together, or in these names between commas.
    pub fn write(&self, code: &Code) -> String {
        let names: Vec<&str> = code.pegs().iter().map(|&peg| self.name(peg)).collect();
        names.join(if self.has_names() { "," } else { "" })
    }

    /// Each colour with its name as names are compared.
    pub(super) fn folded_names(&self) -> Vec<(u8, String)> {
        (0..)
            .zip(self.names.iter().map(|name| fold(name)))
            .collect()
    }

    /// The longest usual alphabet that holds `symbol`: all the letters, or all the digits.
    pub(super) fn family_of(symbol: char) -> Option<Self> {
        [LETTERS, DIGITS]
            .into_iter()
            .find(|family| family.contains(symbol.to_ascii_lowercase()))
            .map(|family| Self::unnamed(family.chars().collect()))
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

fn check_size(found: usize, max: usize) -> Result<(), AlphabetError> {
    if (2..=max).contains(&found) {
        Ok(())
    } else {
        Err(AlphabetError::Size { found, max })
    }
}
