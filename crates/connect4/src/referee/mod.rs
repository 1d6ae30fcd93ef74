//! Matches between two players, A and B, and what they say about A.

mod elo;
mod judge;
mod openings;

pub use elo::Elo;
pub use judge::MatchMistake;

use crate::{Column, Control, EngineError, MoveError, Outcome, Player, Position};
use crate::{Rules, Solver, Status};
use judge::Marks;
use openings::Openings;

/// Runs a match between two players, A and B, whose moves the caller brings.
///
/// Games come in pairs. A pair starts from a few random discs, which the seed chooses, and A has
/// the first move of one game and B of the other.
///
/// ```
/// use pions_connect4::{Control, Level, Referee, Rules, Solver, SolverOptions, choose_move};
///
/// let rules = Rules::new(5, 4, 4)?;
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let control = Control::new();
///
/// let mut referee = Referee::new(rules, 1);
/// for _ in 0..20 {
///     while !referee.is_game_over() {
///         let level = if referee.is_a_to_move() { Level::Expert } else { Level::Beginner };
///         let (position, seed) = (referee.position(), referee.game_seed());
///         referee.play(choose_move(&mut solver, position, level, seed, &control)?)?;
///     }
///     referee.end_game(&mut solver, &control)?;
/// }
/// let report = referee.report();
/// assert!(report.elo.estimate > 0.0);
/// assert_eq!(report.accuracy(), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    seed: u64,
    openings: Openings,
    opening: Position,
    position: Position,
    /// How each finished game ended for A.
    results: Vec<Outcome>,
    marks: Marks,
}

/// How A has done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchReport {
    /// The games that A won, B's forfeits included.
    pub won: usize,
    /// The games that filled the board.
    pub drawn: usize,
    /// The games that A lost, its own forfeits included.
    pub lost: usize,
    /// How far A stands above B.
    pub elo: Elo,
    /// A's moves where the choice mattered: under perfect play, some columns kept a win or a draw
    /// and others did not.
    pub choices: usize,
    /// Those of the `choices` that kept it.
    pub correct: usize,
    /// A's moves that were too hard to prove, which count for nothing.
    pub unjudged: usize,
    /// The other choices, each once. Wins turned into losses come first, and then the mistakes
    /// that take the fewest moves to show.
    pub mistakes: Vec<MatchMistake>,
}

impl MatchReport {
    /// The share of the [`choices`](Self::choices) that were correct, from 0 to 1, if there was any.
    pub fn accuracy(&self) -> Option<f64> {
        (self.choices > 0).then(|| self.correct as f64 / self.choices as f64)
    }
}

impl Referee {
    /// A match at the start of its first game.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut openings = Openings::new(rules, seed);
        let opening = openings.draw();
        Self {
            seed,
            openings,
            position: opening.clone(),
            opening,
            results: Vec::new(),
            marks: Marks::default(),
        }
    }

    /// The game under way, with all its moves.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the game under way is won or drawn.
    pub fn is_game_over(&self) -> bool {
        self.position.status() != Status::Ongoing
    }

    /// Whether it is A's turn, rather than B's.
    pub fn is_a_to_move(&self) -> bool {
        self.position.to_move() == self.side_of_a()
    }

    /// A seed for the players of the game under way. Both games of a pair have the same, so a
    /// level that meets itself takes exactly half the points.
    pub fn game_seed(&self) -> u64 {
        self.seed.wrapping_add(self.results.len() as u64 / 2)
    }

    /// Plays for whoever is to move. A refused move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        self.position.play(column)
    }

    /// Counts the game under way, starts the next, and returns A's result. If the game is not over,
    /// the player to move forfeits it.
    ///
    /// `solver` judges A's moves: all of them on 7x6 if it has a book, and otherwise those that a
    /// fixed amount of work proves. After an error nothing has changed.
    pub fn end_game(
        &mut self,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Outcome, EngineError> {
        let side = self.side_of_a();
        let marks = Marks::of_game(solver, &self.position, self.opening.discs(), side, control)?;
        self.marks.add(marks);
        let result = match self.position.status() {
            Status::Draw => Outcome::Draw,
            // Whether by a line or by forfeit, the loser is the one to move.
            _ if self.is_a_to_move() => Outcome::Loss,
            _ => Outcome::Win,
        };
        self.results.push(result);
        if self.results.len().is_multiple_of(2) {
            self.opening = self.openings.draw();
        }
        self.position = self.opening.clone();
        Ok(result)
    }

    /// What the games that have ended say about A.
    pub fn report(&self) -> MatchReport {
        let count = |wanted| self.results.iter().filter(|&&end| end == wanted).count();
        MatchReport {
            won: count(Outcome::Win),
            drawn: count(Outcome::Draw),
            lost: count(Outcome::Loss),
            elo: Elo::of(&self.results),
            choices: self.marks.correct + self.marks.mistakes.len(),
            correct: self.marks.correct,
            unjudged: self.marks.unjudged,
            mistakes: self.marks.worst_first(),
        }
    }

    fn side_of_a(&self) -> Player {
        [Player::One, Player::Two][self.results.len() % 2]
    }
}
