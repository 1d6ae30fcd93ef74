//! The rules, counts and marks of Mastermind, as phrases.

use pions_mastermind::{Alphabet, Code, Feedback, Mark, Rules, Scoring};

use super::Board;
use crate::{Arg, Phrase, phrase};

/// "4 pegs, 5 colours (a to e), standard scoring".
pub fn describe(rules: Rules, alphabet: &Alphabet) -> Phrase {
    let symbols = match alphabet.symbols() {
        [first, _, .., last]
            if !alphabet.has_names()
                && alphabet
                    .symbols()
                    .windows(2)
                    .all(|pair| pair[0] as u32 + 1 == pair[1] as u32) =>
        {
            Arg::from(phrase!("mm-symbol-range", first = *first, last = *last))
        }
        _ => Arg::from(alphabet.to_string()),
    };
    let scoring = scoring_name(rules.scoring());
    phrase!(
        "mm-rules",
        pegs = rules.pegs(),
        colors = rules.colors(),
        symbols = symbols,
        repeats = rules.repeats(),
        scoring = scoring
    )
}

/// "standard scoring" or "per-peg scoring".
pub fn scoring_name(scoring: Scoring) -> Phrase {
    if scoring == Scoring::PerPeg {
        phrase!("mm-scoring-per-peg")
    } else {
        phrase!("mm-scoring-standard")
    }
}

/// How the two counts are reached under `scoring`.
pub fn counting_rule(scoring: Scoring) -> Phrase {
    if scoring == Scoring::PerPeg {
        phrase!("mm-how-to-count-per-peg")
    } else {
        phrase!("mm-how-to-count-standard")
    }
}

/// How to play, a paragraph a phrase.
pub fn how_to_play() -> Vec<Phrase> {
    vec![
        phrase!("mm-how-to-play-goal"),
        counting_rule(Scoring::Standard),
        counting_rule(Scoring::PerPeg),
        phrase!("mm-how-to-play-end"),
        phrase!("mm-how-to-play-adversary"),
    ]
}

/// "1 exact, 2 misplaced".
pub fn counts(feedback: Feedback) -> Phrase {
    phrase!(
        "mm-counts",
        exact = feedback.exact(),
        misplaced = feedback.misplaced()
    )
}

/// "a exact, a absent, b misplaced and c absent".
pub(super) fn marks(board: &Board, guess: &Code, marks: &[Mark]) -> Phrase {
    let peg = |(&color, mark): (&u8, &Mark)| {
        let phrase = match mark {
            Mark::Exact => phrase!("mm-peg-exact"),
            Mark::Misplaced => phrase!("mm-peg-misplaced"),
            Mark::Absent => phrase!("mm-peg-absent"),
        };
        phrase.with("symbol", board.alphabet.name(color))
    };
    phrase!(
        "mm-marks",
        marks = Arg::all(guess.pegs().iter().zip(marks).map(peg))
    )
}
