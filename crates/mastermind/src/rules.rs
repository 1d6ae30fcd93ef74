//! The board: how many pegs, how many colours, and which rows are codes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::list::colors_of;
use crate::{Clue, Code, CodeError, Scoring};

/// The rules of one game. The default is 4 pegs in 5 colours, with repeats and standard scoring.
///
/// ```
/// use pions_mastermind::Rules;
///
/// let bulls_and_cows = Rules::new(4, 10)?.without_repeats()?;
/// assert_eq!(bulls_and_cows.count(), Some(5040));
/// # Ok::<(), pions_mastermind::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "crate::serial::UncheckedRules")]
pub struct Rules {
    pegs: u8,
    colors: u8,
    repeats: bool,
    scoring: Scoring,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of pegs is not between 1 and [`Rules::MAX_PEGS`].
    #[error("{0} pegs is out of range: a code has 1 to 64")]
    Pegs(usize),
    /// This number of colours is not between 2 and [`Rules::MAX_COLORS`].
    #[error("{0} colours is out of range: a game has 2 to 26")]
    Colors(usize),
    /// Without repeats, there must be at least as many colours as pegs.
    #[error("{colors} colours cannot fill {pegs} pegs without repeats")]
    TooFewColors {
        /// The pegs in a code.
        pegs: usize,
        /// The colours in the game.
        colors: usize,
    },
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pegs: 4,
            colors: 5,
            repeats: true,
            scoring: Scoring::Standard,
        }
    }
}

impl Rules {
    /// The most pegs in a code.
    pub const MAX_PEGS: usize = 64;
    /// The most colours in a game: one for each letter.
    pub const MAX_COLORS: usize = 26;

    /// A board with repeats and standard scoring.
    ///
    /// # Errors
    ///
    /// There must be 1 to 64 pegs and 2 to 26 colours.
    pub fn new(pegs: usize, colors: usize) -> Result<Self, RulesError> {
        if !(1..=Self::MAX_PEGS).contains(&pegs) {
            return Err(RulesError::Pegs(pegs));
        }
        if !(2..=Self::MAX_COLORS).contains(&colors) {
            return Err(RulesError::Colors(colors));
        }
        Ok(Self {
            pegs: pegs as u8,
            colors: colors as u8,
            ..Self::default()
        })
    }

    /// The same board under another scoring rule.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The same board, where neither the secret nor a guess may use a colour twice.
    ///
    /// # Errors
    ///
    /// There must be at least as many colours as pegs.
    pub fn without_repeats(self) -> Result<Self, RulesError> {
        let (pegs, colors) = (self.pegs(), self.colors());
        if colors < pegs {
            return Err(RulesError::TooFewColors { pegs, colors });
        }
        Ok(Self {
            repeats: false,
            ..self
        })
    }

    /// The pegs in a code.
    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// The colours in the game.
    pub fn colors(self) -> usize {
        self.colors.into()
    }

    /// Whether a code may use a colour twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// How misplaced pegs are counted.
    pub fn scoring(self) -> Scoring {
        self.scoring
    }

    /// The number of codes, or `None` if it does not fit in 64 bits.
    pub fn count(self) -> Option<u64> {
        (0..self.pegs).try_fold(1u64, |count, place| {
            let taken = if self.repeats { 0 } else { place };
            count.checked_mul((self.colors - taken).into())
        })
    }

    /// The guesses that a breaker gets unless the players agree otherwise.
    ///
    /// | Board | Turns |
    /// |---|---|
    /// | Up to 6 pegs and 10 colours | 10 |
    /// | Otherwise, up to 2²⁰ codes | pegs + colours, and at least 10 |
    /// | Larger | colours + pegs × (⌈log₂ colours⌉ + 3), and 4 more a peg without repeats |
    ///
    /// The last leaves the [`Breaker`](crate::Breaker) time to search first, and then to count each
    /// colour and find each peg by halving if that has not been enough.
    pub fn default_turns(self) -> usize {
        let (pegs, colors) = (self.pegs(), self.colors());
        if pegs <= 6 && colors <= 10 {
            10
        } else if self.count().is_some_and(|count| count <= 1 << 20) {
            (pegs + colors).max(10)
        } else {
            let spare = if self.repeats { 3 } else { 7 };
            colors + pegs * (colors.next_power_of_two().ilog2() as usize + spare)
        }
    }

    /// The code with these colours, counted from 0.
    ///
    /// # Errors
    ///
    /// The row must have the right length and colours, and no repeat if the rules forbid them.
    pub fn code(self, pegs: &[u8]) -> Result<Code, CodeError> {
        if pegs.len() != self.pegs() {
            return Err(CodeError::Length {
                found: pegs.len(),
                expected: self.pegs(),
            });
        }
        for (place, &color) in pegs.iter().enumerate() {
            if color >= self.colors {
                let colors = self.colors();
                return Err(CodeError::Color { color, colors });
            }
            if !self.repeats && pegs[..place].contains(&color) {
                return Err(CodeError::Repeat { color });
            }
        }
        Ok(Code::from_pegs(pegs))
    }

    /// Refuses the guesses of `clues`, and the `others`, if they were made under other rules.
    pub(crate) fn check<'a>(
        self,
        clues: &'a [Clue],
        others: impl IntoIterator<Item = &'a Code>,
    ) -> Result<(), CodeError> {
        let mut codes = clues.iter().map(|clue| &clue.guess).chain(others);
        codes.try_for_each(|code| self.code(code.pegs()).map(drop))
    }

    /// A code drawn uniformly. A seed gives the same code on every platform.
    pub fn random_code(self, seed: u64) -> Code {
        self.draw_code(&mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// A code drawn uniformly from `random`.
    pub(crate) fn draw_code(self, random: &mut impl Rng) -> Code {
        let mut pegs = Vec::with_capacity(self.pegs());
        while pegs.len() < self.pegs() {
            let color = random.random_range(0..self.colors);
            if self.repeats || !pegs.contains(&color) {
                pegs.push(color);
            }
        }
        Code::from_pegs(pegs)
    }

    /// Every code, in alphabetical order. On a large board the iterator is practically endless.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        std::iter::successors(Some(self.first_pegs()), move |pegs| {
            let mut next = pegs.clone();
            self.advance(&mut next).then_some(next)
        })
        .map(Code::from_pegs)
    }

    /// The first code in alphabetical order.
    pub(crate) fn first_pegs(self) -> Vec<u8> {
        let color = |place| if self.repeats { 0 } else { place };
        (0..self.pegs).map(color).collect()
    }

    /// Turns `pegs` into the next code in alphabetical order, unless it is the last.
    fn advance(self, pegs: &mut [u8]) -> bool {
        let lowest = |from: u8, before: &[u8]| {
            let taken = if self.repeats { 0 } else { colors_of(before) };
            let choices = (self.palette() & !taken) >> from;
            (choices != 0).then(|| from + choices.trailing_zeros() as u8)
        };
        for place in (0..pegs.len()).rev() {
            if let Some(color) = lowest(pegs[place] + 1, &pegs[..place]) {
                pegs[place] = color;
                for later in place + 1..pegs.len() {
                    pegs[later] = lowest(0, &pegs[..later]).expect("a colour for every peg");
                }
                return true;
            }
        }
        false
    }
}
