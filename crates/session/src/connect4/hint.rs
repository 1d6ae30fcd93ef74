//! A hint, in words and on the board.

use pions_connect4::{Cell, Hint, Idea, Outcome, Position, Score, Theme};

use super::theme::{self, Stage};
use super::words::cell;
use super::{Remark, value_words};
use crate::{Phrase, phrase};

/// The idea, then the move.
pub(super) fn hints(position: &Position, hint: &Hint) -> [Remark; 2] {
    let idea = idea(position, hint);
    let advice = phrase!(
        "c4-hint-move",
        column = position.rules().label(hint.column),
        value = value_words(position, hint.value),
        lost = hint.value.score().map(Score::outcome) == Some(Outcome::Loss)
    );
    let advice = Remark {
        lit: idea.lit.clone(),
        suggestion: position.landing(hint.column).map(Into::into),
        ..advice.into()
    };
    [idea, advice]
}

fn idea(position: &Position, hint: &Hint) -> Remark {
    let rules = position.rules();
    let outcome = hint.value.score().map_or(Outcome::Draw, Score::outcome);
    let told = |player, outcome, theme: Theme, stage| Remark {
        sentences: theme::idea(position, player, outcome, theme, stage),
        lit: theme.cells().into_iter().map(Into::into).collect(),
        ..Remark::default()
    };
    let at = |phrase: Phrase, key: Cell| Remark {
        lit: vec![key.into()],
        ..phrase.with("cell", cell(rules, key)).into()
    };
    let mut remark = match hint.idea {
        // These say themselves how much hangs on the move.
        Idea::Win => return phrase!("c4-idea-win").into(),
        Idea::Block => return phrase!("c4-idea-block").into(),
        Idea::DoubleThreat => return phrase!("c4-idea-double-threat").into(),
        Idea::ForcingRun { moves } => return phrase!("c4-idea-forcing-run", moves = moves).into(),
        Idea::Trap { moves } => return phrase!("c4-idea-trap", moves = moves).into(),
        Idea::OnlyMove => return phrase!("c4-idea-only-move").into(),
        Idea::StopDoubleThreat => return phrase!("c4-idea-stop-double-threat").into(),
        Idea::StopForcingRun => return phrase!("c4-idea-stop-forcing-run").into(),
        Idea::Resist => return phrase!("c4-idea-resist").into(),

        Idea::Plan { theme } => told(position.to_move(), outcome, theme, Stage::Hinted),
        Idea::StopPlan { theme } => told(
            position.to_move().other(),
            Outcome::Win,
            theme,
            Stage::Feared,
        ),
        Idea::KeepThreat { cell } => at(phrase!("c4-idea-keep-threat"), cell),
        Idea::AvoidCell { cell } => at(phrase!("c4-idea-avoid-cell"), cell),
        Idea::BuildThreat => phrase!("c4-idea-build-threat").into(),
        Idea::Centre => phrase!("c4-idea-centre").into(),
        Idea::Quiet => phrase!("c4-idea-quiet").into(),
        Idea::Careful => phrase!("c4-idea-careful").into(),
        _ => phrase!("c4-idea-unclear").into(),
    };
    let is_narrow = |&count: &usize| count < position.safe_moves().count();
    remark
        .sentences
        .extend(hint.keeping.filter(is_narrow).map(|count| {
            let wins = outcome == Outcome::Win;
            match 2 * count > position.playable().count() {
                true => phrase!("c4-idea-most-keep", wins = wins),
                false => phrase!("c4-idea-keeping", count = count, wins = wins),
            }
        }));
    remark
}
