//! Finds the simplest true reason for a mistake.

use super::{MoveReview, Reason, Verdict};
use crate::lookahead::{Board, forcing_run};
use crate::{Cell, Column, Outcome, Player, Position, Status};

/// A win of at most this many moves is short enough to follow, and always gets a reason.
pub(super) const SHORT_WIN: usize = 4;

/// The reason for a move that gave up a win or let the opponent have one, if a short one is true.
pub(super) fn explain(position: &Position, review: &MoveReview) -> Option<Reason> {
    let after = position.after(review.column).ok()?;
    let missed = (review.best_value.is(Outcome::Win) && !review.value.seems(Outcome::Win))
        .then(|| Win::new(position, review.better, &review.better_line, true));
    let allowed =
        (review.value.is(Outcome::Loss) && !review.best_value.seems(Outcome::Loss)).then(|| {
            Win::new(
                &after,
                None,
                review.line.get(1..).unwrap_or_default(),
                false,
            )
        });
    let wins = || missed.iter().chain(&allowed);

    let runs = wins().filter_map(|win| Some((win, win.run.as_deref()?)));
    let shortest = runs.min_by_key(|(_, run)| run.len());
    let run_reason = |(win, run): (&Win, &[Cell])| win.run_reason(run, review.column);
    let is_mistake = review.verdict == Verdict::Mistake;
    (shortest
        .filter(|(_, run)| run.len() < 2 * SHORT_WIN)
        .map(run_reason))
    .or_else(|| {
        is_mistake
            .then(|| spoiled_threat(position, review.column))
            .flatten()
    })
    .or_else(|| shortest.map(run_reason))
    .or_else(|| wins().rev().find_map(Win::waiting_threat))
    .or_else(|| wins().rev().find_map(Win::trap))
}

/// The win at once that a move missed, or else the one that it allowed.
pub(super) fn oversight(position: &Position, column: Column) -> Option<Reason> {
    let after = position.after(column).ok()?;
    [(position, true), (&after, false)]
        .into_iter()
        .find_map(|(start, is_missed)| {
            let cell = start.landing(start.winning_moves().next()?)?;
            Some(Win::new(start, None, &[], is_missed).run_reason(&[cell], column))
        })
}

fn spoiled_threat(position: &Position, column: Column) -> Option<Reason> {
    let cell = position.landing(column)?.above();
    let board = Board::new(position);
    board
        .is_threat(position.to_move(), cell)
        .then(|| Reason::SpoiledThreat {
            cell,
            line: position.line_through(position.to_move(), cell),
        })
}

/// A win that the mistake missed or allowed.
struct Win<'a> {
    /// Where it starts, with the winner to move.
    position: &'a Position,
    is_missed: bool,
    run: Option<Vec<Cell>>,
    /// Best play to the winning disc, or nothing if the search did not get that far.
    play: Vec<Cell>,
}

impl<'a> Win<'a> {
    fn new(
        position: &'a Position,
        first: Option<Column>,
        line: &[Column],
        is_missed: bool,
    ) -> Self {
        let mut end = position.clone();
        let fill = |&column: &Column| end.play(column).ok().and_then(|()| end.last_cell());
        let mut play: Vec<Cell> = line.iter().map_while(fill).collect();
        if end.status() != Status::Won(position.to_move()) {
            play.clear();
        }
        Self {
            position,
            is_missed,
            run: forcing_run(&mut Board::new(position), first),
            play,
        }
    }

    fn winner(&self) -> Player {
        self.position.to_move()
    }

    fn run_reason(&self, run: &[Cell], mistake: Column) -> Reason {
        match (run, self.is_missed) {
            (&[cell], is_missed) => {
                let line = self.position.line_through(self.winner(), cell);
                match (is_missed, cell.column == mistake) {
                    (true, _) => Reason::MissedLine { cell, line },
                    (false, true) => Reason::PlayedUnder { cell, line },
                    (false, false) => Reason::LeftLineOpen { cell, line },
                }
            }
            (&[cell, block, win], true) => Reason::MissedDoubleThreat {
                cell,
                threats: [block, win],
            },
            (&[cell, block, win], false) => Reason::AllowedDoubleThreat {
                cell,
                threats: [block, win],
            },
            (_, true) => Reason::MissedForcingRun { play: run.to_vec() },
            (_, false) => Reason::AllowedForcingRun { play: run.to_vec() },
        }
    }

    fn waiting_threat(&self) -> Option<Reason> {
        let &[.., under, cell] = self.play.as_slice() else {
            return None;
        };
        let line = self.position.line_through(self.winner(), cell);
        match (
            under.column == cell.column && !line.is_empty(),
            self.is_missed,
        ) {
            (false, _) => None,
            (true, true) => Some(Reason::MissedWaitingThreat { cell, line }),
            (true, false) => Some(Reason::LostWaitingThreat { cell, line }),
        }
    }

    fn trap(&self) -> Option<Reason> {
        let (_, before_the_win) = self
            .play
            .split_last()
            .filter(|_| self.play.len() < 2 * SHORT_WIN)?;
        let mut board = Board::new(self.position);
        let &cell = before_the_win.iter().find(|cell| {
            board.play(cell.column);
            board.to_move() != self.winner() && board.winning_moves(self.winner()).is_empty()
        })?;
        let play = self.play.clone();
        Some(if self.is_missed {
            Reason::MissedTrap { cell, play }
        } else {
            Reason::AllowedTrap { cell, play }
        })
    }
}
