//! Connect Four: games, reviews and puzzles.

mod board;
mod coaching;
mod game;
mod hint;
mod plan;
mod puzzle;
mod reason;
mod remark;
mod review;
mod seat;
mod stored;
mod task;
mod theme;
mod value;
mod words;
mod worker;

pub use board::{BoardView, CellView, ColumnView, DiscView};
pub use game::{Game, GameView, PlayerView};
pub use plan::{MarksView, Plan, PlanJson};
pub use puzzle::{Puzzle, PuzzleView};
pub use remark::Remark;
pub use review::{MoveView, ReportView, Review, ReviewView, Verdict};
pub use seat::{Seat, Setup};
pub(crate) use stored::StoredRules;
pub(crate) use task::{Reply, Task};
use value::ColumnValue;
pub use value::{Outlook, ValueView, value_words};
pub use words::{describe, how_to_play, line_words};
pub(crate) use worker::Worker;
