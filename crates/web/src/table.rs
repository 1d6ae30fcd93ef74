//! The table on the screen.

use pions_session::{Asker, Job, Record};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Session, from_json, thrown, to_json};

/// A game, a review, a puzzle, the analysis board or the assistant.
#[wasm_bindgen]
pub struct Table(pions_session::Table);

/// What the page needs to know of a job.
#[derive(Serialize)]
struct Errand {
    is_move: bool,
    wants_book: bool,
    /// As text, since JavaScript's numbers would round its seed.
    json: String,
}

pub(crate) fn errand(job: &Job) -> String {
    to_json(&Errand {
        is_move: job.is_move(),
        wants_book: job.wants_book(),
        json: to_json(job),
    })
}

#[wasm_bindgen]
impl Table {
    /// Opens what `request` asks for.
    #[wasm_bindgen(constructor)]
    pub fn open(session: &Session, request: &str) -> Result<Table, String> {
        let table = pions_session::Table::open(&session.device, from_json(request)?);
        table.map(Self).map_err(thrown)
    }

    /// Everything to draw.
    pub fn view(&self, session: &Session) -> String {
        to_json(&self.0.view(Asker::Device, &session.wording))
    }

    /// Does what the player asked, and gives the request of the table that this leads to, if any.
    pub fn act(&mut self, action: &str) -> Result<Option<String>, String> {
        let next = self.0.act(Asker::Device, from_json(action)?);
        Ok(next.map_err(thrown)?.as_ref().map(to_json))
    }

    /// The search that the table waits for.
    pub fn job(&self) -> Option<String> {
        self.0.job().map(errand)
    }

    /// The answer to that job, if it needs no engine.
    #[wasm_bindgen(js_name = answerAtOnce)]
    pub fn answer_at_once(&self) -> Option<String> {
        self.0.job()?.answer_at_once().as_ref().map(to_json)
    }

    /// Takes an answer, unless it is stale.
    pub fn accept(&mut self, answer: &str) -> Result<(), String> {
        self.0.accept(from_json(answer)?);
        Ok(())
    }

    /// The request that opens this table again as it stands.
    pub fn bookmark(&self) -> String {
        to_json(&self.0.bookmark())
    }

    /// Takes up what another tab has stored.
    pub fn refresh(&mut self) {
        self.0.refresh();
    }

    /// The record of a game.
    pub fn record(&self) -> Option<String> {
        self.0.record().map(Record::to_json)
    }
}
