//! What follows from the clues, as phrases.

use pions_mastermind::{self as game, Certainty, Clue, Conflict, Count, Deduction, Possibilities};

use super::findings::{Correction, Findings};
use super::stored::StoredClue;
use super::{Board, counts, scoring_name, step_words};
use crate::{Arg, Phrase, phrase};

/// The largest count that every JSON reader holds exactly.
const LARGEST_EXACT: u64 = 1 << 53;

pub(super) fn findings(board: &Board, deduction: &Deduction) -> Findings {
    match deduction {
        Deduction::Open(left) => possibilities(board, left),
        Deduction::Conflict(found) => conflict(board, found),
    }
}

/// The count, if it is proven and small enough to write down exactly.
pub(super) fn exact(count: Count) -> Option<u64> {
    count.exact().filter(|&count| count <= LARGEST_EXACT)
}

/// "62", "about 3400 (estimate)" or "about 2.5 × 10^40 (estimate)".
pub(super) fn amount(count: Count) -> Phrase {
    let roughly = match (exact(count), count) {
        (Some(count), _) => return phrase!("mm-amount-exact", count = count),
        (None, Count::Exact(count)) => count as f64,
        (None, Count::Estimate(count)) => count.max(1.0),
        (None, Count::Unknown) => return phrase!("mm-amount-unknown"),
    };
    // Two significant digits are all that an estimate deserves.
    let power = roughly.log10().floor() as i32;
    let unit = 10f64.powi(power - 1);
    let digits = (roughly / unit).round();
    if power < 9 {
        phrase!("mm-amount-about", count = (digits * unit).round())
    } else {
        phrase!("mm-amount-huge", digits = digits / 10.0, power = power)
    }
}

fn possibilities(board: &Board, left: &Possibilities) -> Findings {
    let summary = match (exact(left.remaining), left.remaining) {
        (Some(count), _) => phrase!("mm-codes-left", count = count),
        (None, Count::Unknown) => phrase!("mm-no-code-yet"),
        (None, count) => phrase!("mm-codes-left-roughly", amount = amount(count)),
    };
    let facts = left
        .certainties
        .iter()
        .filter_map(|certainty| fact(board, certainty));
    let facts: Vec<Phrase> = facts.filter(|_| left.codes.len() != 1).collect();
    Findings {
        summary,
        remaining: exact(left.remaining),
        codes: left.codes.iter().map(|code| board.show(code)).collect(),
        notes: (!facts.is_empty())
            .then(|| phrase!("mm-certain", facts = Arg::all(facts)))
            .into_iter()
            .collect(),
        conflict: Vec::new(),
        corrections: Vec::new(),
        complete: true,
        reasons: Default::default(),
    }
}

/// "no a", "b in place 2".
pub(super) fn fact(board: &Board, certainty: &Certainty) -> Option<Phrase> {
    let (phrase, color) = match *certainty {
        Certainty::Absent { color } => (phrase!("mm-fact-absent"), color),
        Certainty::At { place, color } => (phrase!("mm-fact-at", place = place + 1), color),
        Certainty::Exactly { color, count } => (phrase!("mm-fact-exactly", count = count), color),
        Certainty::AtLeast { color, count } => (phrase!("mm-fact-at-least", count = count), color),
        _ => return None,
    };
    Some(phrase.with("symbol", step_words::color(board, color)))
}

/// The bare fact that no code fits the clues at `clues`, from 0.
pub(super) fn conflict_among(clues: Vec<usize>) -> Findings {
    Findings {
        summary: phrase!(
            "mm-conflict",
            count = clues.len(),
            clues = Arg::all(clues.iter().map(|index| index + 1))
        ),
        remaining: Some(0),
        codes: Vec::new(),
        notes: Vec::new(),
        conflict: clues,
        corrections: Vec::new(),
        complete: false,
        reasons: Default::default(),
    }
}

fn conflict(board: &Board, conflict: &Conflict) -> Findings {
    let notes = [
        (!conflict.smallest).then(|| phrase!("mm-conflict-maybe-smaller")),
        conflict
            .other_scoring
            .map(|scoring| phrase!("mm-other-scoring", scoring = scoring_name(scoring))),
        conflict
            .one_more_color
            .then(|| phrase!("mm-one-more-color", colors = board.rules.colors() + 1)),
        match (conflict.all_corrections, conflict.corrections.is_empty()) {
            (true, true) => Some(phrase!("mm-no-correction")),
            (true, false) => None,
            (false, _) => Some(phrase!("mm-corrections-incomplete")),
        },
    ];
    Findings {
        notes: notes.into_iter().flatten().collect(),
        corrections: conflict
            .corrections
            .iter()
            .map(|found| correction(board, found))
            .collect(),
        complete: conflict.smallest && conflict.all_corrections,
        ..conflict_among(conflict.clues.clone())
    }
}

fn correction(board: &Board, found: &game::Correction) -> Correction {
    let clue = Clue {
        guess: board.clues[found.clue].guess.clone(),
        feedback: found.feedback,
    };
    let left = match exact(found.remaining) {
        Some(1) => phrase!(
            "mm-correction-leaves-one",
            code = board.show(&found.example).text
        ),
        _ => phrase!("mm-correction-leaves", amount = amount(found.remaining)),
    };
    let guess = board.show(&clue.guess).text;
    let sentence = phrase!(
        "mm-correction",
        clue = found.clue + 1,
        guess = guess,
        counts = counts(found.feedback),
        left = left
    );
    Correction {
        index: found.clue,
        clue: StoredClue::new(&clue),
        sentence,
    }
}
