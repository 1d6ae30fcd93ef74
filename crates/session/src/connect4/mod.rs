//! Connect Four: games, the analysis board, reviews and puzzles.

mod advice;
mod analysis;
mod board;
mod coaching;
mod game;
mod hint;
mod plan;
mod play;
mod puzzle;
mod reading;
mod reason;
mod remark;
mod review;
mod seat;
mod task;
mod theme;
mod value;
mod words;
mod worker;

pub(crate) use analysis::Analysis;
pub use board::{CellView, ColumnView, DiscView, GridView};
pub(crate) use game::Game;
pub use plan::MarksView;
pub(crate) use plan::{Plan, PlanJson};
pub(crate) use play::Play;
pub(crate) use puzzle::Puzzle;
pub(crate) use reading::{assumptions, read_position};
pub(crate) use remark::Remark;
pub(crate) use review::Review;
pub use seat::Seat;
pub(crate) use task::{Reply, Task};
use value::ColumnValue;
pub use value::{Outlook, ValueView, value_words};
pub use words::{describe, how_to_play, line_words};
pub(crate) use worker::Worker;
