//! The idea of a plan, in words: what to play for, and then why it works.

use pions_connect4::{Cell, Outcome, Player, Position, Rules, Theme};

use super::words::{alignment, cell};
use crate::{Phrase, phrase};

/// How the idea comes up.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    /// The planner's next disc brings it.
    Next,
    /// It comes after a lead-in.
    Later,
    /// A better move would have led to it.
    Missed,
    /// A hint proposes it.
    Hinted,
    /// A hint warns of it.
    Feared,
}

/// What `player` plays for from `position`, and why that gives `outcome`.
pub(super) fn idea(
    position: &Position,
    player: Player,
    outcome: Outcome,
    theme: Theme,
    stage: Stage,
) -> Vec<Phrase> {
    let threats = match theme {
        Theme::WaitingThreat { cell } | Theme::Undercut { cell, .. } => vec![cell],
        Theme::WaitingLine { .. } | Theme::TwoLines { .. } => Vec::new(),
        _ => theme.cells(),
    };
    let is_there = |cell: &Cell| position.threats(player).any(|it| it == *cell);
    let is_held = !threats.is_empty() && threats.iter().all(is_there);

    let (aim, why) = aim_and_why(position.rules(), theme);
    let opening = match (&aim, stage) {
        (None, Stage::Hinted) => phrase!("c4-plan-draw-hinted"),
        (None, _) => phrase!("c4-plan-draw"),
        (_, Stage::Next) if !is_held && !threats.is_empty() => phrase!("c4-plan-next"),
        (_, Stage::Next | Stage::Later) => phrase!("c4-plan-later"),
        (_, Stage::Missed) => phrase!("c4-plan-missed"),
        (_, Stage::Hinted) => phrase!("c4-plan-hinted"),
        (_, Stage::Feared) => phrase!("c4-plan-feared"),
    };
    let opening = match aim {
        Some(aim) => (opening.with("aim", named(aim, player))).with("held", is_held),
        None => opening,
    };
    let is_supposed = matches!(stage, Stage::Missed | Stage::Feared);
    let why =
        why.map(|why| (why.with("wins", outcome == Outcome::Win)).with("supposed", is_supposed));
    let sentences = [opening].into_iter().chain(why);
    sentences.map(|phrase| named(phrase, player)).collect()
}

/// `phrase`, with the `$player` whose plan it is and their `$opponent`.
pub(super) fn named(phrase: Phrase, player: Player) -> Phrase {
    (phrase.with("player", player.symbol())).with("opponent", player.other().symbol())
}

/// A plan that only defends has no aim, and one that wins at once needs no reason.
fn aim_and_why(rules: Rules, theme: Theme) -> (Option<Phrase>, Option<Phrase>) {
    let at = |phrase: Phrase, key: Cell| {
        let parity = ["odd", "even"][key.row % 2];
        phrase.with("cell", cell(rules, key)).with("parity", parity)
    };
    let both = |phrase: Phrase, [first, second]: [Cell; 2]| {
        (phrase.with("first", cell(rules, first))).with("second", cell(rules, second))
    };
    let stacked = |[lower, upper]: [Cell; 2]| {
        phrase!(
            "c4-aim-stacked-threats",
            column = rules.label(lower.column),
            lower = lower.row + 1,
            upper = upper.row + 1
        )
    };
    let (aim, why) = match theme {
        Theme::Line { cell } => return (Some(at(phrase!("c4-aim-line"), cell)), None),
        Theme::DoubleThreat { threats } => (
            both(phrase!("c4-aim-double-threat"), threats),
            phrase!("c4-why-double-threat"),
        ),
        Theme::StackedThreats { threats } => (stacked(threats), phrase!("c4-why-stacked-threats")),
        Theme::WaitingThreat { cell } => (
            at(phrase!("c4-aim-waiting-threat"), cell),
            at(phrase!("c4-why-waiting-threat"), cell),
        ),
        Theme::TwoWaitingThreats { threats } => (
            both(phrase!("c4-aim-two-waiting-threats"), threats),
            at(phrase!("c4-why-two-waiting-threats"), threats[0]),
        ),
        Theme::Undercut { cell, above } => (
            at(phrase!("c4-aim-undercut", above = above.row + 1), cell),
            at(phrase!("c4-why-undercut"), cell),
        ),
        Theme::WaitingLine { ends: [a, b], gap } if a.row == b.row => (
            phrase!(
                "c4-aim-waiting-row",
                row = gap.row + 1,
                left = rules.label(a.column),
                right = rules.label(b.column)
            ),
            at(phrase!("c4-why-waiting-row"), gap),
        ),
        Theme::WaitingLine { ends, gap } => (
            alignment(rules, &ends),
            at(phrase!("c4-why-waiting-line"), gap),
        ),
        Theme::TwoLines { pair } if pair[0].column == pair[1].column => {
            (stacked(pair), phrase!("c4-why-two-lines"))
        }
        Theme::TwoLines { pair } => (
            both(phrase!("c4-aim-two-lines"), pair),
            phrase!("c4-why-two-lines"),
        ),
        Theme::HarmlessThreat { cell } => {
            return (None, Some(at(phrase!("c4-why-harmless-threat"), cell)));
        }
        _ => return (None, Some(phrase!("c4-why-blockade"))),
    };
    (Some(aim), Some(why))
}
