//! What the coach says of a move: why it is wrong, and what was better.

use pions_connect4::{
    self as game, Cell, Column, Motif, MoveReview, Outcome, Position, Reason, Score, Verdict,
};

use super::board::discs_of;
use super::coaching::showing;
use super::correction::out_of_the_way;
use super::theme::Stage;
use super::words::{alignment, cell, line_words};
use super::{Plan, Remark, value_words};
use crate::{Arg, Phrase, phrase};

/// What to say of the move that `review` judges in `before`, for the board after it.
pub(super) fn remark(before: &Position, review: &MoveReview) -> Remark {
    let after = (before.after(review.column)).expect("a reviewed move is legal");
    let mut remark = fault(before, &after, review);
    // "Looks even" beside "looks even" is no advice.
    let differs = value_words(before, review.value) != value_words(before, review.best_value);
    if let Some(better) = review.better.filter(|_| differs || review.reason.is_some()) {
        remark.sentences.extend(remedy(before, review, better));
        remark.suggestion = before.landing(better).map(Into::into);
    }
    remark
}

/// What the move allows the opponent, or the kind of win that it missed, but never the better move.
pub(super) fn refutation(before: &Position, review: &MoveReview) -> Remark {
    if let Some(
        missed @ (Reason::MissedLine { .. }
        | Reason::MissedDoubleThreat { .. }
        | Reason::MissedForcingRun { .. }
        | Reason::MissedTrap { .. }),
    ) = &review.reason
    {
        let player = before.to_move().symbol();
        return phrase!("c4-missed-a-win", player = player, reason = missed.name()).into();
    }
    let after = (before.after(review.column)).expect("a reviewed move is legal");
    let mut review = review.clone();
    review
        .reason
        .take_if(|reason| reason.name().starts_with("missed"));
    review.oversight = None;
    fault(before, &after, &review)
}

/// What to learn from a mistake, under a name that some lesson `teaches`.
pub(super) fn topic(before: &Position, review: &MoveReview) -> Option<&'static str> {
    let Some(reason) = &review.reason else {
        let is_wide =
            review.verdict == Verdict::Mistake && out_of_the_way(before, review).is_some();
        return (review.oversight.as_ref().map(Reason::name)).or(is_wide.then_some("centre"));
    };
    Some(match reason {
        Reason::MissedDoubleThreat {
            threats: [a, b], ..
        }
        | Reason::AllowedDoubleThreat {
            threats: [a, b], ..
        } => {
            let apart = a.column.index().abs_diff(b.column.index());
            match apart {
                0 => Motif::StackedThreats,
                _ if a.row == b.row && apart == before.rules().connect() => Motif::OpenThree,
                _ => Motif::DoubleThreat,
            }
            .name()
        }
        _ => reason.name(),
    })
}

/// What is wrong with the move.
fn fault(before: &Position, after: &Position, review: &MoveReview) -> Remark {
    let reason = review.reason.as_ref().or(review.oversight.as_ref());
    let plan = review.plan.clone().map(Plan);
    let explained = match (reason, &plan) {
        (Some(Reason::MissedPlan { .. }), _) => review.better_plan.clone().map(missed),
        // The plan names the same threat, and says more of it.
        (Some(Reason::LostWaitingThreat { cell, .. }), Some(plan))
            if plan.0.theme.cells().contains(cell) =>
        {
            None
        }
        _ => reason.and_then(|reason| explain(reason, before, after)),
    };
    match (explained, plan.as_ref().map(Plan::remark)) {
        (Some(first), Some(then)) => Remark {
            sentences: [first.sentences, then.sentences].concat(),
            lit: first.lit,
            ..then
        },
        (Some(remark), None) | (None, Some(remark)) => remark,
        (None, None) => match review.line.get(1..) {
            Some(line @ [_, ..]) => showing(after, line, phrase!("c4-no-short-reason")),
            _ => Remark::default(),
        },
    }
}

fn missed(plan: game::Plan) -> Remark {
    Remark {
        lit: plan.cells.iter().copied().map(Into::into).collect(),
        sentences: Plan(plan).idea(Stage::Missed),
        ..Remark::default()
    }
}

/// The better move, what it plays for, and the other moves that kept the result.
fn remedy(before: &Position, review: &MoveReview, better: Column) -> Vec<Phrase> {
    let rules = before.rules();
    let best = review.best_score().map(Score::outcome);
    let sentence = match (review.verdict, best) {
        (Verdict::Good, Some(Outcome::Win)) => phrase!("c4-quicker-move"),
        (Verdict::Good, _) => phrase!("c4-tougher-move"),
        _ => phrase!("c4-better-move", proven = best.is_some()),
    };
    let value = value_words(before, review.best_value);
    let mut sentences = vec![(sentence.with("column", rules.label(better))).with("value", value)];
    // Where the opponent's idea came first, the player's own is named in passing.
    if let Some(Reason::AllowedPlan { .. } | Reason::LostWaitingThreat { .. }) = review.reason {
        let idea = review.better_plan.clone().map(missed).unwrap_or_default();
        sentences.extend(idea.sentences.into_iter().take(1));
    }
    // After a tactic, the one move that answers it is the whole lesson.
    let is_long = review.reason.is_none() || review.plan.is_some() || review.better_plan.is_some();
    if is_long && !review.keeping.is_empty() {
        let others = review.keeping.iter().filter(|&&column| column != better);
        sentences.push(phrase!(
            "c4-other-moves",
            count = review.keeping.len() - 1,
            columns = Arg::all(others.map(|&column| rules.label(column))),
            wins = best == Some(Outcome::Win)
        ));
    }
    sentences
}

/// A reason that needs no plan to tell it.
pub(super) fn explain(reason: &Reason, before: &Position, after: &Position) -> Option<Remark> {
    let rules = before.rules();
    let at = |phrase: Phrase, key: &Cell| phrase.with("cell", cell(rules, *key));
    let lined = |phrase, key, line: &[Cell]| at(phrase, key).with("line", alignment(rules, line));
    let forked = |phrase, key, [first, second]: &[Cell; 2]| {
        at(phrase, key)
            .with("first", cell(rules, *first))
            .with("second", cell(rules, *second))
    };
    let columns = |play: &[Cell]| play.iter().map(|cell| cell.column).collect::<Vec<Column>>();
    let played = |phrase: Phrase, from, play| phrase.with("play", line_words(from, &columns(play)));

    let sentence = match reason {
        Reason::MissedLine { cell, line } => lined(phrase!("c4-reason-missed-line"), cell, line),
        Reason::LeftLineOpen { cell, line } => {
            lined(phrase!("c4-reason-left-line-open"), cell, line)
        }
        Reason::PlayedUnder { cell, line } => lined(phrase!("c4-reason-played-under"), cell, line),
        Reason::SpoiledThreat { cell, line } => {
            lined(phrase!("c4-reason-spoiled-threat"), cell, line)
        }
        Reason::MissedWaitingThreat { cell, line } => {
            lined(phrase!("c4-reason-missed-waiting-threat"), cell, line)
        }
        Reason::LostWaitingThreat { cell, line } => {
            lined(phrase!("c4-reason-lost-waiting-threat"), cell, line)
        }
        Reason::MissedDoubleThreat { cell, threats } => {
            forked(phrase!("c4-reason-missed-double-threat"), cell, threats)
        }
        Reason::AllowedDoubleThreat { cell, threats } => {
            forked(phrase!("c4-reason-allowed-double-threat"), cell, threats)
        }
        Reason::MissedForcingRun { play } => {
            played(phrase!("c4-reason-missed-forcing-run"), before, play)
        }
        Reason::AllowedForcingRun { play } => {
            played(phrase!("c4-reason-allowed-forcing-run"), after, play)
        }
        Reason::MissedTrap { cell, play } => {
            played(at(phrase!("c4-reason-missed-trap"), cell), before, play)
        }
        Reason::AllowedTrap { cell, play } => {
            played(at(phrase!("c4-reason-allowed-trap"), cell), after, play)
        }
        _ => return None,
    };
    // The board on show has the mistake on it, so only a play that follows it can be drawn there.
    let line = match reason {
        Reason::AllowedForcingRun { play } | Reason::AllowedTrap { play, .. } => {
            discs_of(after, &columns(play))
        }
        _ => Vec::new(),
    };
    let sentence = sentence
        .with("player", before.to_move().symbol())
        .with("opponent", after.to_move().symbol());
    Some(Remark {
        lit: reason.cells().into_iter().map(Into::into).collect(),
        line,
        ..sentence.into()
    })
}
