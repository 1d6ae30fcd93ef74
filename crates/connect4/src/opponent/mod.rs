//! The computer as a player.

mod amateur;
mod expert;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub(crate) use amateur::Amateur;
pub(crate) use expert::expert_move;

use crate::appraiser::check_question;
use crate::lookahead::Board;
use crate::{Column, Control, EngineError, Position, Solver, Status};

/// How well the computer plays. Every level takes a win when it has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Builds lines and sees nothing coming. It overlooks the opponent's diagonals.
    Beginner,
    /// Always blocks and never plays under a winning cell. It makes double threats, but does not
    /// see the opponent's coming.
    Easy,
    /// Sees double threats and short runs of forcing moves.
    #[default]
    Medium,
    /// Looks about eight moves ahead.
    Hard,
    /// Plays perfectly, or as well as it can before it is stopped.
    Expert,
}

impl Level {
    /// The levels from weakest to strongest.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];

    /// Its English name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// The move that the computer plays. `seed` decides between moves that look equally good.
///
/// The levels below [`Level::Expert`] do a fixed amount of work, about a hundredth of a second
/// at most, and use neither `solver` nor `control`: their move depends only on the discs and the
/// seed. The expert searches until its move is proven best or `control` stops it, so on a large
/// board give a control that does stop. Stopped at once, it still plays a sensible move.
///
/// ```
/// use pions_connect4::{Control, Level, Position, Rules, Solver, SolverOptions, choose_move};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let position = Position::parse(rules, "12121")?;
/// let block = choose_move(&mut solver, &position, Level::Easy, 7, &Control::new())?;
/// assert_eq!(block.number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(
    solver: &mut Solver,
    position: &Position,
    level: Level,
    seed: u64,
    control: &Control,
) -> Result<Column, EngineError> {
    check_question(solver, position)?;
    if let Some(column) = amateur_move(position, level, seed) {
        return Ok(column);
    }
    Ok(match Board::new(position).sensible_moves()[..] {
        [only] => only,
        _ => expert_move(solver, position, seed, control).0,
    })
}

/// The move of [`choose_move`] for a level below [`Level::Expert`], which needs no solver.
/// `None` for the expert, and once the game is over.
///
/// ```
/// use pions_connect4::{Level, Position, Rules, amateur_move};
///
/// let position = Position::parse(Rules::default(), "12121")?;
/// assert_eq!(amateur_move(&position, Level::Easy, 7).map(|it| it.number()), Some(1));
/// assert_eq!(amateur_move(&position, Level::Expert, 7), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn amateur_move(position: &Position, level: Level, seed: u64) -> Option<Column> {
    let amateur = Amateur::of(level).filter(|_| position.status() == Status::Ongoing)?;
    Some(amateur.choose(position, &mut dice(seed, &Board::new(position))))
}

/// Random numbers for one position, so that one seed can serve a whole game.
fn dice(seed: u64, board: &Board) -> ChaCha8Rng {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(board.key());
    dice
}
