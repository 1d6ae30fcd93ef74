//! The progress on the screen.

use wasm_bindgen::prelude::*;

use crate::table::errand;
use crate::{Session, from_json, to_json};

/// The player's progress, which fills in as its jobs are answered.
#[wasm_bindgen]
pub struct Progress(pions_session::Progress);

#[wasm_bindgen]
impl Progress {
    /// Reads what is stored now.
    #[wasm_bindgen(constructor)]
    pub fn open(session: &Session) -> Self {
        Self(pions_session::Progress::open(&session.device))
    }

    /// Everything to draw.
    pub fn view(&self, session: &Session) -> String {
        to_json(&self.0.view(&session.wording))
    }

    /// The next search.
    pub fn job(&self) -> Option<String> {
        self.0.job().map(errand)
    }

    /// Takes an answer, and tells whether the view has changed.
    pub fn accept(&mut self, answer: &str) -> Result<bool, String> {
        Ok(self.0.accept(from_json(answer)?))
    }
}
