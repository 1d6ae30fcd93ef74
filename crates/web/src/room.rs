//! A seat in a room on a server. The page carries its messages.

use pions_session::remote::{Client, Randomness, RoomLink, Sight};
use pions_session::{Activity, Options, Phrase};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::session::choice;
use crate::{Session, from_json, thrown, to_json};

/// The session's client. It only passes views on, so the page has no code to read them.
#[wasm_bindgen]
pub struct Room(Client<Value>);

/// `web/src/remote/screen.tsx` describes its fields.
#[derive(Serialize)]
struct State<'a> {
    sight: Option<&'a Sight<Value>>,
    busy: bool,
    local: bool,
    refusal: Option<String>,
    trouble: Option<String>,
    closed: bool,
}

fn randomness(bytes: &[u8]) -> Randomness {
    bytes.try_into().expect("the page draws enough bytes")
}

#[wasm_bindgen]
impl Room {
    /// Takes the first seat of a new room at `site`, from a form. Gives the room's link.
    pub fn host(
        session: &Session,
        site: &str,
        activity: &str,
        options: &str,
        random: &[u8],
    ) -> Result<String, String> {
        let (activity, options): (Activity, Options) = (choice(activity)?, from_json(options)?);
        let (device, game) = (&session.device, (activity.game(), &options));
        device.submit(activity, &options).map_err(thrown)?;
        let client = Client::<Value>::host(device, site, game, randomness(random), |_| true);
        Ok(client.map_err(thrown)?.link().to_string())
    }

    /// Every tab of a browser has the same seat.
    #[wasm_bindgen(constructor)]
    pub fn join(session: &Session, link: &str, random: &[u8]) -> Result<Room, String> {
        let link = RoomLink::parse(link).map_err(thrown)?;
        let client = Client::join(&session.device, link, randomness(random), |_| true);
        Ok(Self(client))
    }

    /// The address of its WebSocket, in the player's language.
    pub fn socket(&self, session: &Session) -> String {
        self.0.link().socket(session.wording.lang())
    }

    /// All that the page draws from.
    pub fn state(&self, session: &Session) -> String {
        let say = |phrase: &Phrase| session.wording.say(phrase);
        to_json(&State {
            sight: self.0.sight(),
            busy: self.0.is_busy(),
            local: self.0.link().is_local(),
            refusal: self.0.refusal().map(say),
            trouble: self.0.trouble().as_ref().map(say),
            closed: self.0.shut_out().is_some(),
        })
    }

    /// Takes an action, and gives the request of the review that it leads to, if any.
    pub fn act(&mut self, action: &str) -> Result<Option<String>, String> {
        Ok(self.0.act(from_json(action)?).as_ref().map(to_json))
    }

    /// Changes the player's name, from the next connection on.
    pub fn rename(&mut self, name: &str) -> Result<(), String> {
        self.0.rename(name).map_err(thrown)
    }

    /// A socket has opened.
    pub fn opened(&mut self) {
        self.0.opened();
    }

    /// Takes a message.
    pub fn receive(&mut self, text: &str) {
        self.0.receive(text);
    }

    /// The messages to send now.
    pub fn outgoing(&mut self) -> Vec<String> {
        self.0.outgoing()
    }

    /// For how many milliseconds a socket may stay silent.
    pub fn patience(&self) -> u32 {
        self.0.patience().as_millis() as u32
    }

    /// The socket is lost. Gives the milliseconds before the next try, if there is to be one.
    pub fn lost(&mut self) -> Option<u32> {
        self.0.lost().map(|pause| pause.as_millis() as u32)
    }
}
