//! The parts that screens are made of.

mod disc;
mod draft;
mod drops;
mod form;
mod graph;
mod grid;
mod key_bar;
mod palette;
mod peg;
mod pegboard;
mod prose;
mod row;
mod scroll;
mod signs;
mod stage;
mod tabs;
mod value;

pub use disc::{Disc, Outline};
pub use draft::Draft;
pub use form::{Change, Field, Form};
pub use graph::Graph;
pub use grid::{Grid, chip};
pub use key_bar::KeyBar;
pub use palette::draw_palette;
pub use peg::Peg;
pub use pegboard::{Pegboard, Rows};
pub use prose::Prose;
pub use row::{Row, SECRET};
pub use scroll::{Scroll, step, turn};
pub use signs::CLAIM;
pub use tabs::draw_tabs;
pub use value::value_style;
