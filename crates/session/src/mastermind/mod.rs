//! Mastermind: games, the assistant, reviews and puzzles.

mod assistant;
mod board;
mod coaching;
mod deduction;
mod findings;
mod game;
mod hindsight;
mod paint;
mod preset;
mod puzzle;
mod reasons;
mod review;
mod seat;
mod step;
mod step_words;
mod stored;
mod task;
mod words;
mod worker;

pub use assistant::{Assistant, AssistantView};
pub use board::{Board, BoardView, CodeView, RowView};
pub use findings::{CorrectionView, FindingsView, SuggestionView};
pub use game::{Game, GameView, Phase};
pub use paint::{Paint, paints};
pub use preset::Preset;
pub use puzzle::{Puzzle, PuzzleView};
pub use reasons::{CertaintyView, ReasonsView};
pub use review::{GuessView, MarkView, Review, ReviewView};
pub use seat::{Breaker, Maker, Setup};
pub use step::{FactView, LitView, StepView};
pub(crate) use stored::{StoredBoard, StoredRules, StoredScoring, seal, unseal};
pub(crate) use task::{Reply, Task};
pub use words::{counting_rule, counts, describe, how_to_play, scoring_name};
pub(crate) use worker::Worker;
