//! Hints, verdicts and solutions, as phrases and cells.

use pions_connect4::{self as game, Column, MoveReview, Outcome, Position};

use super::board::discs_of;
use super::review::{Guide, MoveReport, Verdict};
use super::words::line_words;
use super::{Plan, Remark, reason, value_words};
use crate::{Phrase, phrase};

/// What to say of the move that `review` judges in `before`.
pub(super) fn report(before: &Position, review: &MoveReview) -> MoveReport {
    let verdict = match review.verdict {
        game::Verdict::Best => Verdict::Best,
        game::Verdict::Good => Verdict::Good,
        game::Verdict::Mistake => Verdict::Mistake,
        _ => Verdict::Unproven,
    };
    let outcome = |score: Option<game::Score>| outcome_key(score.map(game::Score::outcome));
    let better_line = match &review.better_line[..] {
        [] => Vec::from_iter(review.better),
        line => line.to_vec(),
    };
    MoveReport {
        verdict,
        score: review.score().map(game::Score::value),
        best_score: review.best_score().map(game::Score::value),
        reason: review
            .reason
            .as_ref()
            .map(|reason| reason.name().to_owned()),
        topic: reason::topic(before, review).map(str::to_owned),
        advantage: f64::from(review.graph_value()) / 100.0,
        value: value_words(before, review.value),
        change: phrase!(
            "c4-change",
            from = outcome(review.best_score()),
            to = outcome(review.score())
        ),
        refutation: reason::refutation(before, review),
        remark: reason::remark(before, review),
        sequel: Guide::new(
            review.line.iter().skip(1).copied().collect(),
            review.plan.clone().map(Plan),
        ),
        better: Guide::new(better_line, review.better_plan.clone().map(Plan)),
        oversight: review.oversight.is_some(),
    }
}

/// Why the try that led to `after` does not win in `moves`.
pub(super) fn refutation(
    after: &Position,
    line: &[Column],
    outcome: Option<Outcome>,
    moves: usize,
) -> Remark {
    let verdict = phrase!(
        "c4-puzzle-wrong",
        outcome = outcome_key(outcome),
        moves = moves
    );
    let mut remark = if line.is_empty() {
        Remark::default()
    } else {
        showing(after, line, phrase!("c4-puzzle-refutation"))
    };
    remark.sentences.insert(0, verdict);
    remark
}

fn outcome_key(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win) => "win",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Loss) => "loss",
        None => "unknown",
    }
}

/// "Play column 4."
pub(super) fn key_move(position: &Position, column: Column) -> Remark {
    Remark {
        suggestion: position.landing(column).map(Into::into),
        ..phrase!("c4-puzzle-key", column = position.rules().label(column)).into()
    }
}

/// That a try was right, and the reply to it, which is the last move of `position`.
pub(super) fn answered(position: &Position) -> Remark {
    let symbol = position.to_move().other().symbol();
    let reply = position.moves().last().map(|&column| {
        phrase!(
            "c4-puzzle-right",
            symbol = symbol,
            column = position.rules().label(column)
        )
    });
    reply.map(Into::into).unwrap_or_default()
}

/// `sentence`, with the start of `line` as its `$play` and drawn on the board.
pub(super) fn showing(position: &Position, line: &[Column], sentence: Phrase) -> Remark {
    Remark {
        line: discs_of(position, start_of(line)),
        ..sentence.with("play", abridged(position, line)).into()
    }
}

fn start_of(line: &[Column]) -> &[Column] {
    &line[..line.len().min(Remark::LONGEST_LINE)]
}

/// The start of `line` in words, and whether it goes on.
fn abridged(position: &Position, line: &[Column]) -> Phrase {
    let play = line_words(position, start_of(line));
    phrase!(
        "c4-line",
        play = play,
        cut = line.len() > Remark::LONGEST_LINE
    )
}

/// Where the player who has just moved would win, if they could move again.
pub(super) fn open_threats(position: &Position) -> impl Iterator<Item = game::Cell> + '_ {
    (position.threats(position.to_move().other()))
        .filter(|&cell| position.landing(cell.column) == Some(cell))
}
