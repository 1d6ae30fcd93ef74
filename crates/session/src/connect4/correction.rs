//! Whether a try at an exercise is right and, if not, why, without naming the right one.

use pions_connect4::{
    Cell, Column, Control, MoveReview, Outcome, Position, Reason, Rules, Score, Verdict,
    winning_line,
};

use super::board::discs_of;
use super::coaching::{open_threats, showing};
use super::drill::Aim;
use super::theme::Stage;
use super::{Plan, Remark, reason, solution};
use crate::{Phrase, phrase};

/// Until so many discs are played, where a disc lies says more than what it threatens.
const OPENING: usize = 7;

/// `None` if the move that `review` judges in `before` meets the `aim`.
pub(super) fn remark(
    before: &Position,
    review: &MoveReview,
    aim: Aim,
    control: &Control,
) -> Option<Remark> {
    let outcome = review.score().map(Score::outcome);
    let is_right = match aim {
        Aim::Quickest => review.verdict == Verdict::Best,
        Aim::Defend | Aim::Draw => outcome.is_some_and(|it| it != Outcome::Loss),
        Aim::KeepWin | Aim::Win => outcome == Some(Outcome::Win),
    };
    if is_right {
        return None;
    }
    let after = (before.after(review.column)).expect("a judged move is legal");
    // How long a lost game would last means nothing to a beginner.
    let result = match outcome {
        _ if before.winning_moves().next().is_some() => "other",
        Some(Outcome::Win) => "slower",
        _ if aim == Aim::Quickest => "other",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Loss) => "loss",
        None => "other",
    };
    let mut remark = plain(before, &after, review).unwrap_or_else(|| match aim {
        Aim::Quickest => too_slow(before, &after, review),
        _ => long_term(before, &after, review, control),
    });
    let column = before.rules().label(review.column);
    let verdict = phrase!("lesson-wrong", column = column, result = result);
    remark.sentences.insert(0, verdict);
    Some(remark)
}

/// A reason that a beginner can check at a glance.
fn plain(before: &Position, after: &Position, review: &MoveReview) -> Option<Remark> {
    let is_plain = |reason: &&Reason| {
        matches!(
            reason,
            Reason::LeftLineOpen { .. }
                | Reason::PlayedUnder { .. }
                | Reason::SpoiledThreat { .. }
                | Reason::AllowedDoubleThreat { .. }
                | Reason::AllowedForcingRun { .. }
        )
    };
    reason::explain(review.reason.as_ref().filter(is_plain)?, before, after)
}

/// What is lacking in a move that does not win as quickly as another.
fn too_slow(before: &Position, after: &Position, review: &MoveReview) -> Remark {
    let moves = (review.best_score()).and_then(|score| score.moves_to_end(before));
    let left = moves.unwrap_or(1) - 1;
    let block = open_threats(after).next().filter(|_| left > 0);
    let block = block.map(|threat| threat.column);
    let sentence = match (left, block) {
        (0, _) => phrase!("lesson-missed-line"),
        (_, Some(block)) => phrase!("lesson-blocked", column = after.rules().label(block)),
        (_, None) => phrase!("lesson-no-threat"),
    };
    let opponent = after.to_move().symbol();
    Remark {
        line: discs_of(after, block.as_slice()),
        ..(sentence.with("opponent", opponent).with("left", left)).into()
    }
}

/// What the opponent gains: a short win, or else the idea of a plan, or else the better cells.
fn long_term(
    before: &Position,
    after: &Position,
    review: &MoveReview,
    control: &Control,
) -> Remark {
    let reply = review.line.get(1..).unwrap_or_default();
    if before.discs() < OPENING {
        let opponent = after.to_move().symbol();
        let reply = reply.first().map(|&column| {
            let column = after.rules().label(column);
            phrase!("lesson-reply", opponent = opponent, column = column)
        });
        let sentences = out_of_the_way(before, review).into_iter().chain(reply);
        Remark {
            sentences: sentences.collect(),
            ..Remark::default()
        }
    } else if let Ok(Some(line)) = winning_line(after, Remark::LONGEST_LINE.div_ceil(2), control) {
        let mut remark = solution::breakthrough(after, &line);
        // The line and how it ends are enough.
        let end = remark.sentences.pop();
        remark.sentences.truncate(1);
        remark.sentences.extend(end);
        remark
    } else if let Some(plan) = &review.plan {
        // Its marks would mean nothing without their rule, which no lesson teaches.
        Remark {
            sentences: Plan::from(plan.clone()).idea(Stage::Later),
            lit: plan.cells.iter().copied().map(Into::into).collect(),
            ..Remark::default()
        }
    } else {
        showing(after, reply, phrase!("c4-puzzle-refutation"))
    }
}

/// In the opening: that the disc lies on fewer lines than that of the better move.
pub(super) fn out_of_the_way(position: &Position, review: &MoveReview) -> Option<Phrase> {
    let lines = |column: Column| Some(lines_through(position.rules(), position.landing(column)?));
    let (here, most) = (lines(review.column)?, lines(review.better?)?);
    (position.discs() < OPENING && here < most)
        .then(|| phrase!("lesson-few-lines", lines = here, most = most))
}

/// How many of the board's winning lines hold `cell`.
fn lines_through(rules: Rules, cell: Cell) -> usize {
    let room = |at: usize, size: usize| (at, size - 1 - at);
    let (left, right) = room(cell.column.index(), rules.width());
    let (below, above) = room(cell.row, rules.height());
    let directions = [
        (left, right),
        (below, above),
        (left.min(below), right.min(above)),
        (left.min(above), right.min(below)),
    ];
    let reach = rules.connect() - 1;
    let lines = |(back, ahead): (usize, usize)| {
        (back.min(reach) + ahead.min(reach) + 1).saturating_sub(reach)
    };
    directions.into_iter().map(lines).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_of_the_usual_board_share_its_69_lines() {
        let rules = Rules::default();
        let row = |row| {
            rules
                .columns()
                .map(move |column| lines_through(rules, Cell { column, row }))
        };
        assert!(row(0).eq([3, 4, 5, 7, 5, 4, 3]));
        assert!(row(2).eq([5, 8, 11, 13, 11, 8, 5]));
        assert_eq!((0..6).flat_map(row).sum::<usize>(), 4 * 69);
    }
}
