//! Why Mastermind rules, colours, a code or a clue are refused.

use pions_mastermind::{
    Alphabet, AlphabetError, CodeError, FeedbackError, ParseError, Rules, RulesError,
};

use super::{Explain, accepted_with, untranslated, visible};
use crate::{Phrase, phrase};

impl Explain for RulesError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::Pegs(pegs) => phrase!("error-pegs", found = pegs, max = Rules::MAX_PEGS),
            Self::Colors(colors) => {
                phrase!("error-colors", found = colors, max = Rules::MAX_COLORS)
            }
            Self::TooFewColors { pegs, colors } => {
                phrase!("error-too-few-colors", pegs = pegs, colors = colors)
            }
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match *self {
            Self::TooFewColors { pegs, .. } if pegs <= Rules::MAX_COLORS => {
                Some(accepted_with(format!("--colors {pegs}")))
            }
            Self::TooFewColors { .. } => Some(with_repeats()),
            _ => None,
        }
    }
}

impl Explain for CodeError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::Length { found, expected } => wrong_length(found, expected),
            Self::Color { color, colors } => phrase!(
                "error-color-number",
                color = usize::from(color) + 1,
                colors = colors
            ),
            Self::Repeat { color } => {
                let symbol = Alphabet::letters(Rules::MAX_COLORS).symbol(color);
                phrase!("error-repeated", symbol = symbol)
            }
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        matches!(self, Self::Repeat { .. }).then(with_repeats)
    }
}

impl Explain for FeedbackError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::TooMany { pegs, .. } => phrase!("error-counts-above-pegs", pegs = pegs),
            Self::OnlyPerPeg { exact } => phrase!("error-only-per-peg", exact = exact),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        matches!(self, Self::OnlyPerPeg { .. }).then(per_peg)
    }
}

impl Explain for AlphabetError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::NotAlphanumeric { symbol } => {
                phrase!("error-symbol-kind", symbol = visible(&symbol.to_string()))
            }
            Self::DuplicateName { ref name } => phrase!("error-name-twice", name = name),
            Self::LongName => phrase!("error-long-name", max = Alphabet::LONGEST_NAME),
            Self::Duplicate { symbol } => phrase!("error-symbol-twice", symbol = symbol),
            Self::Size { found, max } => phrase!("error-colors", found = found, max = max),
            _ => untranslated(self),
        }
    }
}

impl Explain for ParseError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::NoCode => phrase!("error-no-code"),
            Self::UnknownSymbol {
                symbol,
                ref alphabet,
                ..
            } => phrase!(
                "error-unknown-color",
                symbol = visible(&symbol.to_string()),
                colors = colors(alphabet)
            ),
            Self::UnknownName {
                ref name,
                ref alphabet,
            } => phrase!(
                "error-unknown-name",
                name = visible(name),
                names = crate::Arg::all(alphabet.names())
            ),
            Self::AmbiguousName {
                ref start,
                ref names,
            } => phrase!(
                "error-ambiguous-name",
                start = start,
                names = crate::Arg::any(names)
            ),
            Self::MixedAlphabets => phrase!("error-mixed-code"),
            Self::DigitsTooFew { colors: count } => phrase!(
                "error-digits-too-few",
                colors = colors(&Alphabet::letters(count))
            ),
            Self::LongNumber { number } => {
                phrase!("error-long-number", number = number.to_string())
            }
            Self::WrongLength {
                found, expected, ..
            } => wrong_length(found, expected),
            Self::Repeated { symbol } => phrase!("error-repeated", symbol = symbol),
            Self::RepeatedName { ref name } => phrase!("error-repeated", symbol = name),
            Self::UnknownLabel { ref label } => {
                phrase!("error-unknown-label", label = visible(label))
            }
            Self::Sentence => phrase!("error-sentence"),
            Self::NoCounts => phrase!("error-no-counts"),
            Self::NotTwoCounts { found } => phrase!("error-not-two-counts", found = found),
            Self::AmbiguousLabel { count } => phrase!("error-lone-label", count = count),
            Self::UnreadableCounts => phrase!("error-unreadable-counts"),
            Self::CountsAbovePegs { pegs } => phrase!("error-counts-above-pegs", pegs = pegs),
            Self::OnlyPerPeg { exact } => phrase!("error-only-per-peg", exact = exact),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match *self {
            Self::UnknownSymbol {
                symbol: '0',
                ref alphabet,
                colors_needed: Some(_),
            } => {
                let digits = String::from_iter(('0'..='9').take(alphabet.colors()));
                Some(phrase!("error-from-zero-flag", digits = digits))
            }
            // Far down the alphabet, a letter is an initial.
            Self::UnknownSymbol {
                colors_needed: Some(colors),
                ref alphabet,
                ..
            } if colors <= 2 * alphabet.colors().max(6) => {
                Some(phrase!("error-colors-flag", colors = colors))
            }
            Self::UnknownSymbol { symbol, .. } if symbol.is_alphanumeric() => {
                Some(phrase!("error-symbols-flag"))
            }
            Self::MixedAlphabets => Some(phrase!("error-symbols-flag")),
            Self::WrongLength {
                found,
                other_pegs_accept: true,
                ..
            } => Some(accepted_with(format!("--pegs {found}"))),
            Self::Repeated { .. } | Self::RepeatedName { .. } => Some(with_repeats()),
            Self::OnlyPerPeg { .. } => Some(per_peg()),
            _ => None,
        }
    }
}

fn wrong_length(found: usize, expected: usize) -> Phrase {
    phrase!("error-code-length", found = found, expected = expected)
}

fn with_repeats() -> Phrase {
    phrase!("error-accepted-without", flag = "--no-repeats")
}

fn per_peg() -> Phrase {
    accepted_with("--scoring per-peg")
}

/// "a to e" for symbols in a row, else each of them.
fn colors(alphabet: &Alphabet) -> Phrase {
    let symbols = alphabet.symbols();
    let in_a_row = (symbols.windows(2)).all(|pair| pair[0] as u32 + 1 == pair[1] as u32);
    match *symbols {
        [first, _, .., last] if in_a_row => {
            phrase!("error-color-range", first = first, last = last)
        }
        _ => phrase!(
            "error-color-list",
            symbols = crate::Arg::all(symbols.iter().copied())
        ),
    }
}
