//! Reviews, hints and plans: what to play, and why.

mod explain;
mod hint;
mod plan;
mod reason;
mod referee;
mod review;

pub use hint::{Hint, Idea, hint};
pub use plan::{Marks, Plan, Step, Theme, find_plan};
pub use reason::Reason;
pub use review::{MoveReview, Verdict, review_move, turning_point};
