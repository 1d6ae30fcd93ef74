//! One step of a deduction, with all that it takes to put it in words.

use super::Fact;
use crate::Difficulty;

/// A fact, and why it holds. It follows from the rules, its `clues` and the facts of its `uses`
/// alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The clues that it reads, from 0: three at most.
    pub clues: Vec<usize>,
    /// The earlier steps that it builds on, from 0.
    pub uses: Vec<usize>,
    /// What it concludes.
    pub fact: Fact,
    /// How it gets there.
    pub argument: Argument,
}

/// A named way to reason, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A clue finds no peg, so its colours are absent.
    Absent,
    /// A clue's exact pegs, or a colour's pegs, are all accounted for: no other can be here.
    NotHere,
    /// Every other colour is ruled out of a place.
    OnlyColor,
    /// A colour, or a clue's exact pegs, have just enough places left.
    OnlyPlace,
    /// The pegs that one clue finds, or those of the secret, are shared out among the colours.
    Count,
    /// A clue has no misplaced peg to spare, so a colour is exact or does not count.
    Misplaced,
    /// Two guesses differ in a place or two, which explains the change in exact pegs.
    OneChange,
    /// Colours are counted across two clues.
    TwoClues,
    /// The opposite is supposed, and a few steps later something fails.
    Suppose,
}

impl Technique {
    /// Its name in JSON, such as `only-place`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::NotHere => "not-here",
            Self::OnlyColor => "only-color",
            Self::OnlyPlace => "only-place",
            Self::Count => "count",
            Self::Misplaced => "misplaced",
            Self::OneChange => "one-change",
            Self::TwoClues => "two-clues",
            Self::Suppose => "suppose",
        }
    }

    /// The difficulty of a puzzle that needs this technique and none harder.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Suppose => Difficulty::Hard,
            Self::Misplaced | Self::OneChange | Self::TwoClues => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}

/// How a [`Step`] reaches its fact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// One tally leaves no other choice.
    #[non_exhaustive]
    Direct {
        /// The tally.
        tally: Tally,
        /// What the other colours add to it, if it is one of [`Tally::Found`], [`Tally::Missed`],
        /// [`Tally::MissedByBoth`] and [`Tally::Pegs`].
        others: Option<Share>,
    },
    /// The opposite leads to a tally that does not come out right.
    #[non_exhaustive]
    Supposed {
        /// The opposite of the step's fact.
        supposition: Fact,
        /// What would follow, in order, each from its tally.
        then: Vec<(Tally, Fact)>,
        /// The tally that would then fail.
        fails: Tally,
        /// How it would fail.
        miss: Miss,
    },
}

/// Something that has to add up. Clues, colours and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tally {
    /// The pegs that a clue finds, exact or misplaced.
    Found(usize),
    /// The pegs of the secret that a clue does not find.
    Missed(usize),
    /// The pegs of the secret that neither of two clues finds. Their guesses share no colour.
    MissedByBoth(usize, usize),
    /// The change in pegs found, from one clue to a later one with nearly the same colours.
    Traded(usize, usize),
    /// The exact pegs of a clue.
    Exact(usize),
    /// The change in exact pegs, from one clue to a later one with nearly the same guess.
    Changed(usize, usize),
    /// The misplaced pegs of a clue.
    Misplaced(usize),
    /// The pegs of the secret.
    Pegs,
    /// The places of a colour, against how often it appears.
    Color(u8),
    /// The one colour of a place.
    Place(usize),
}

impl Tally {
    /// The clues that it reads.
    pub fn clues(self) -> Vec<usize> {
        match self {
            Self::Found(clue) | Self::Missed(clue) | Self::Exact(clue) | Self::Misplaced(clue) => {
                vec![clue]
            }
            Self::MissedByBoth(a, b) | Self::Traded(a, b) | Self::Changed(a, b) => vec![a, b],
            Self::Pegs | Self::Color(_) | Self::Place(_) => Vec::new(),
        }
    }
}

/// What the colours that a fact does not speak of add to a [`Tally`], going by the steps used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// Those that are sure to add something.
    pub colors: Vec<u8>,
    /// The least that they add together.
    pub least: usize,
    /// The most that they can add together.
    pub most: usize,
}

/// How a [`Tally`] fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Miss {
    /// It comes out too high.
    Over,
    /// It comes out too low.
    Under,
    /// It can be too high or too low but never right: under per-peg scoring, all of a colour's
    /// pegs count or none does.
    Either,
}
