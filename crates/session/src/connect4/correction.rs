//! Why a try at an exercise is wrong, without naming the right one.

use pions_connect4::{Cell, Column, Position, Rules};

use super::coaching::{open_threats, showing};
use super::drill::Aim;
use super::review::{MoveReport, Verdict};
use super::theme::Stage;
use super::{MarksView, Remark};
use crate::{Phrase, phrase};

/// Until so many discs are played, where a disc lies says more than what it threatens.
const OPENING: usize = 7;

/// The reasons that a beginner can check at a glance.
const PLAIN: [&str; 5] = [
    "left_line_open",
    "played_under",
    "spoiled_threat",
    "allowed_double_threat",
    "allowed_forcing_run",
];

pub(super) fn remark(before: &Position, column: Column, report: &MoveReport, aim: Aim) -> Remark {
    let after = before.after(column).expect("a judged move is legal");
    let rules = before.rules();
    let is_plain = (report.reason.as_deref()).is_some_and(|reason| PLAIN.contains(&reason));
    let has_plan = report.sequel.plan.is_some() && before.discs() >= OPENING;
    let mut remark = if is_plain {
        report.refutation.clone()
    } else if has_plan && aim != Aim::Quickest {
        // The idea of the opponent's plan is enough here, without its line and its marks.
        let plan = report.sequel.plan.iter();
        Remark {
            sentences: plan.flat_map(|plan| plan.idea(Stage::Later)).collect(),
            lit: report.refutation.lit.clone(),
            ..Remark::default()
        }
    } else if aim == Aim::Quickest {
        too_slow(before, &after).into()
    } else if before.discs() >= OPENING && !report.sequel.line.is_empty() {
        showing(&after, &report.sequel.line, phrase!("c4-puzzle-refutation"))
    } else {
        let reply = report.sequel.line.first().map(|&reply| {
            let opponent = after.to_move().symbol();
            phrase!(
                "lesson-reply",
                opponent = opponent,
                column = rules.label(reply)
            )
        });
        Remark {
            sentences: out_of_the_way(before, column)
                .into_iter()
                .chain(reply)
                .collect(),
            ..Remark::default()
        }
    };
    // Marks mean nothing without their rule, which no lesson teaches.
    remark.marks = MarksView::default();
    let verdict = phrase!(
        "lesson-wrong",
        column = rules.label(column),
        value = report.value.clone(),
        slower = report.verdict == Verdict::Good
    );
    remark.sentences.insert(0, verdict);
    remark
}

/// What is lacking in a move that does not win as quickly as another.
fn too_slow(before: &Position, after: &Position) -> Phrase {
    let mut threats = open_threats(after);
    let sentence = match (
        before.winning_moves().next(),
        threats.next(),
        threats.next(),
    ) {
        (Some(_), ..) => phrase!("lesson-missed-line"),
        (_, Some(only), None) => {
            phrase!(
                "lesson-one-threat",
                column = after.rules().label(only.column)
            )
        }
        _ => phrase!("lesson-no-threat"),
    };
    sentence.with("opponent", after.to_move().symbol())
}

/// In the opening: that the disc lies on fewer lines than it could.
fn out_of_the_way(position: &Position, column: Column) -> Option<Phrase> {
    let lines = |column| Some(lines_through(position.rules(), position.landing(column)?));
    let (here, most) = (lines(column)?, position.playable().filter_map(lines).max()?);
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
