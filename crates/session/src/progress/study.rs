//! The analysis of one game, a search at a time, by the questions that a review asks.

use pions_connect4::{Column, Position};

use super::analysis::{Analysis, Kind};
use crate::connect4::{self, Outlook, Question};
use crate::job::{Reply, Task};
use crate::mastermind::{self, Board};
use crate::record::Play;
use crate::{Phrase, Side, phrase};

/// A guess that the clues rule out but that loses fewer guesses than this is a sound probe.
const SOUND_PROBE: f64 = 0.02;

pub(super) struct Study {
    left: Left,
    pub analysis: Analysis,
}

/// What has yet to be looked at.
enum Left {
    /// The person's moves. The last comes first, for its search helps with the earlier ones.
    Moves {
        moves: Vec<(Position, Column)>,
        /// Whether the last is known to be a mistake, and only its reason is missing.
        is_mistake: bool,
    },
    /// The guesses from this index on.
    Guesses(Board, usize),
}

impl Study {
    pub fn new(play: &Play, side: Side) -> Self {
        let left = match play {
            Play::Connect4(play) => {
                let (mut position, mut moves) = (play.position.clone(), Vec::new());
                for &column in play.moves().iter().rev() {
                    position.undo();
                    if Side::from(position.to_move()) == side {
                        moves.insert(0, (position.clone(), column));
                    }
                }
                let is_mistake = false;
                Left::Moves { moves, is_mistake }
            }
            Play::Mastermind(play) => Left::Guesses(play.board.clone(), 0),
        };
        let analysis = Analysis::default();
        Self { left, analysis }
    }

    /// `None` once the analysis is complete.
    pub fn task(&self) -> Option<Task> {
        match &self.left {
            Left::Moves { moves, is_mistake } => {
                let (position, column) = moves.last()?;
                let question = match is_mistake {
                    true => Question::Review { column: *column },
                    false => Question::Values { round: None },
                };
                Some(question.about(position))
            }
            Left::Guesses(board, index) => (*index < board.clues().len()).then(|| {
                let (board, index, open) = (board.clone(), *index, false);
                mastermind::Task::Review { board, index, open }.into()
            }),
        }
    }

    pub fn accept(&mut self, reply: Reply) -> Result<(), Phrase> {
        use {connect4::Reply as C4, mastermind::Reply as Mm};
        let analysis = &mut self.analysis;
        match (&mut self.left, reply) {
            (_, Reply::Connect4(C4::Failed(why)) | Reply::Mastermind(Mm::Failed(why))) => {
                return Err(why);
            }
            (Left::Moves { moves, is_mistake }, Reply::Connect4(C4::Values(values))) => {
                let played = moves.last().map(|(_, column)| column.index());
                let outlooks = values.iter().map(|it| (it.column, it.outlook));
                let kept = kept_the_result(outlooks.collect(), played);
                analysis.choices += usize::from(kept.is_some());
                *is_mistake = kept == Some(false);
                moves.pop_if(|_| !*is_mistake);
            }
            (Left::Moves { moves, is_mistake }, Reply::Connect4(C4::Review(report))) => {
                let turn = moves.pop().map(|(position, _)| position.discs());
                analysis.turn = analysis.turn.or(turn);
                (analysis.kinds).insert(0, Kind::of(report.reason.as_deref()));
                *is_mistake = false;
            }
            (Left::Guesses(_, index), Reply::Mastermind(Mm::Review(report))) => {
                let loss = report.loss.unwrap_or(0.0);
                analysis.loss = hundredths(analysis.loss + loss);
                if *index == 0 {
                    analysis.par = report.par.map(hundredths);
                }
                let is_ruled_out = !report.contradicts.is_empty();
                if is_ruled_out && loss >= SOUND_PROBE {
                    analysis.kinds.push(Kind::Clue);
                }
                if is_ruled_out && report.remaining_before == Some(1) {
                    analysis.turn.get_or_insert(*index);
                }
                *index += 1;
            }
            _ => return Err(phrase!("not-offered")),
        }
        Ok(())
    }
}

/// Whether the column that was `played` leads to the best result. `None` where the choice did not
/// matter, or where that is not proven.
fn kept_the_result(columns: Vec<(usize, Outlook)>, played: Option<usize>) -> Option<bool> {
    let leads_to = |outlook| columns.iter().any(|&(_, it)| it == outlook);
    let mut results = [Outlook::Win, Outlook::Draw, Outlook::Loss]
        .into_iter()
        .filter(|&outlook| leads_to(outlook));
    let (best, _worse) = (results.next()?, results.next()?);
    let played = played.filter(|_| !leads_to(Outlook::Estimate))?;
    Some(columns.contains(&(played, best)))
}

pub(super) fn hundredths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}
