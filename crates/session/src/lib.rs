//! The table at which every front end of Pions sits: activities, options, records and wording.
//!
//! A front end opens a [`Request`] on a [`Device`], sends the [`Table`] a side's [`Action`], runs
//! the [`Job`] that it is handed on an [`Engine`], and draws that side's [`View`].
//!
//! ```
//! use pions_session::*;
//!
//! let device = Device::new(Memory::default(), || 0, 1);
//! let mut engine = Engine::new(EngineOptions::default());
//! let mut table = Table::open(&device, Request::Again(Activity::Connect4))?;
//! table.act(Asker::Device, Action::Drop(3))?;
//! while let Some(job) = table.job() {
//!     table.accept(engine.run(job, &|| false));
//! }
//! let view = table.view(Asker::Device, &Wording::new(Lang::En));
//! assert_eq!(view.status, "Your turn (X).");
//! # Ok::<(), Refusal>(())
//! ```
//!
//! **This crate is internal.** Its API changes whenever the front ends need it to.
//! Programs should use `pions-connect4` and `pions-mastermind`.

pub mod connect4;
pub mod mastermind;
pub mod remote;

mod choice;
mod date;
mod device;
mod engine;
mod explain;
mod game;
mod job;
mod json;
mod lesson;
mod link;
mod options;
mod progress;
mod puzzle;
mod record;
mod refusal;
mod review;
mod side;
mod table;
#[cfg(test)]
mod typescript;
mod wording;

pub use choice::Choice;
pub use date::Date;
pub use device::{
    Deleted, Device, Imported, Listing, Memory, Preference, Storage, Unreadable, Unwritten,
};
pub use engine::{Engine, EngineOptions};
pub use explain::{Explain, reading_notes};
pub use job::{Answer, Job};
pub use lesson::Lesson;
pub use link::Link;
pub use options::{Activity, ChoiceView, Field, FieldView, Form, GameKind, Input, Options};
pub use progress::{Figure, Lead, Progress, ProgressSection, ProgressView, Trend, TrendPoint};
pub use puzzle::Difficulty;
pub use record::{Aid, Record, Summary, TallyRow};
pub use refusal::Refusal;
pub use review::{Course, CourseStep, Sign, StepReport};
pub use side::{Asker, Side};
pub use table::{
    Action, Button, ButtonView, Entry, LinkView, PlayerView, Request, Scene, Source, Table, View,
};
pub use wording::{Arg, Catalog, Lang, Phrase, Wording};
