//! The session of Pions, as WebAssembly for the page in `web/`.
//!
//! **This crate is internal.** It only translates: structured values cross the boundary as JSON,
//! and a refusal is thrown as the JSON of its phrase. The page holds a [`Session`] and a [`Table`].
//! Searches are left to a worker, which has its own module: `pions-web-engine`.

mod browser;
mod progress;
mod room;
mod session;
mod table;

use pions_session::{Refusal, phrase};

pub use progress::Progress;
pub use room::Room;
pub use session::Session;
pub use table::Table;

/// What the page receives of a view or a list.
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("views have only string keys")
}

/// What the page sends. Only a history entry from another version makes this fail.
fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    // Reading a type from a `Value` takes much less code than reading it from a text.
    let value = serde_json::from_str::<serde_json::Value>(text);
    (value.and_then(|value| T::deserialize(&value)))
        .map_err(|_| to_json(&phrase!("web-nothing-here")))
}

/// The page keeps the phrase, so that a message on the screen can change language.
fn thrown(refusal: Refusal) -> String {
    to_json(&refusal.phrase)
}
