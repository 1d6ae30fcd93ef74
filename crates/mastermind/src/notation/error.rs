//! Why a code, a pair of counts or a clue could not be read.

use super::Alphabet;

/// What is wrong with a typed code, pair of counts or clue, and which rules would accept it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There is no code at all.
    #[error("no code was given")]
    NoCode,
    /// A symbol names no colour.
    #[error("{symbol} is not one of {alphabet}")]
    UnknownSymbol {
        /// The first such symbol, as typed.
        symbol: char,
        /// The symbols that would do.
        alphabet: Alphabet,
        /// The number of colours with which every symbol of the code would be one, if any.
        colors_needed: Option<usize>,
    },
    /// A word is neither the name of a colour nor the start of one.
    #[error("{name:?} is not one of {alphabet}")]
    UnknownName {
        /// The first such word.
        name: String,
        /// The names that would do.
        alphabet: Alphabet,
    },
    /// A word is the start of several names, as `bl` is of `bleu` and `blanc`.
    #[error("{start:?} may be {}", names.join(" or "))]
    AmbiguousName {
        /// The first such word.
        start: String,
        /// The names that start with it.
        names: Vec<String>,
    },
    /// The code has both letters and digits.
    #[error("a code is written in letters or in digits, not in both")]
    MixedAlphabets,
    /// The code is in digits, which name only ten colours.
    #[error("digits name ten colours at most: write these {colors} in letters")]
    DigitsTooFew {
        /// The number of colours in play.
        colors: usize,
    },
    /// A peg is written as a number of several digits, as in `1 10 3 4`.
    #[error("{number} is not a peg: a peg is one digit, and 0 is the tenth colour")]
    LongNumber {
        /// The first such number.
        number: usize,
    },
    /// The code is too short or too long.
    #[error("{found} pegs, {expected} expected")]
    WrongLength {
        /// How many pegs it has.
        found: usize,
        /// How many the rules ask for.
        expected: usize,
        /// Whether the same rules with `found` pegs exist, and would accept the code.
        other_pegs_accept: bool,
    },
    /// A colour stands twice where the rules forbid repeats.
    #[error("{symbol} stands twice, and colours may not repeat")]
    Repeated {
        /// The first such colour, in the alphabet of the code.
        symbol: char,
    },
    /// A named colour stands twice where the rules forbid repeats.
    #[error("{name} stands twice, and colours may not repeat")]
    RepeatedName {
        /// The first such colour.
        name: String,
    },
    /// The counts are missing: nothing was typed, or a clue has only its guess.
    #[error("the two counts are missing: exact, then misplaced")]
    NoCounts,
    /// There are not two numbers, but one (`12` is one) or more.
    #[error("two counts are expected, exact then misplaced, not {found}")]
    NotTwoCounts {
        /// How many there are.
        found: usize,
    },
    /// A lone `B`, which is exact in `1B2W` but misplaced in `1A2B` and `1N2B`.
    #[error("a lone {count}B may mean exact or misplaced: give both counts")]
    AmbiguousLabel {
        /// The number that it labels.
        count: usize,
    },
    /// A label or a key peg does not say which count it stands for, as with `correct` or `+`.
    #[error("{label:?} does not say whether it counts exact or misplaced pegs: write 1,2 or 1B2W")]
    UnknownLabel {
        /// The first such label.
        label: String,
    },
    /// The answer is told in a sentence, as in a riddle.
    #[error("sentences are not read: write the two counts, exact then misplaced, as in 682=1,0")]
    Sentence,
    /// The text is not a pair of counts in any known form.
    #[error("counts are written 1,2 or 1B2W: exact, then misplaced")]
    UnreadableCounts,
    /// The counts add up to more than the pegs.
    #[error("the counts add up to more than the {pegs} pegs")]
    CountsAbovePegs {
        /// How many pegs the rules have.
        pegs: usize,
    },
    /// All pegs but one are exact and the last is misplaced, which only per-peg scoring can give.
    #[error("no code gives {exact} exact and 1 misplaced under standard scoring")]
    OnlyPerPeg {
        /// The exact count, one less than the pegs.
        exact: usize,
    },
}
