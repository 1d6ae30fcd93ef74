//! The referee of a match, whose players are called from Python.

use pions_connect4 as game;
use pyo3::prelude::*;

use super::board::{Board, legal};
use super::coach::Value;
use super::{Engine, Size};
use crate::refusal;

#[pyclass(module = "pions._native")]
pub struct Referee(game::Referee);

#[derive(IntoPyObject)]
struct Report {
    won: usize,
    drawn: usize,
    lost: usize,
    elo: f64,
    interval: (f64, f64),
    accuracy: Option<f64>,
    choices: usize,
    unjudged: usize,
    mistakes: Vec<Mistake>,
}

/// The position, the move and its value, then a best move and its value.
type Mistake = (Board, usize, Value, usize, Value);

#[pymethods]
impl Referee {
    #[new]
    fn new(size: Size, seed: u64) -> PyResult<Self> {
        Ok(Self(game::Referee::new(size.rules()?, seed)))
    }

    /// The position, whether A is to move, and the players' seed; or nothing once the game is over.
    fn turn(&self) -> Option<(Board, bool, u64)> {
        let referee = &self.0;
        let board = Board(referee.position().clone());
        (!referee.is_game_over()).then(|| (board, referee.is_a_to_move(), referee.game_seed()))
    }

    fn play(&mut self, column: i64) -> PyResult<()> {
        let column = legal(self.0.position(), column).map_err(refusal)?;
        self.0.play(column).map_err(refusal)
    }

    fn end_game(&mut self, py: Python, judge: &Engine) -> PyResult<()> {
        judge.search(py, None, |solver, control| {
            self.0.end_game(solver, control).map(drop).map_err(refusal)
        })
    }

    fn report(&self) -> Report {
        let report = self.0.report();
        let mistake = |mistake: &game::MatchMistake| {
            let value = |score| Value::new(&mistake.position, game::Value::Proven(score));
            (
                Board(mistake.position.clone()),
                mistake.column.index(),
                value(mistake.score),
                mistake.better.index(),
                value(mistake.best_score),
            )
        };
        Report {
            won: report.won,
            drawn: report.drawn,
            lost: report.lost,
            elo: report.elo.estimate,
            interval: (report.elo.low, report.elo.high),
            accuracy: report.accuracy(),
            choices: report.choices,
            unjudged: report.unjudged,
            mistakes: report.mistakes.iter().map(mistake).collect(),
        }
    }
}
