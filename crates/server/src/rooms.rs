//! The rooms that someone is connected to. The others are only on disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use pions_session::Wording;
use pions_session::remote::{Room, RoomId, ToClient};
use tokio::sync::watch;

use crate::lock;
use crate::store::{Store, Unavailable};

pub struct Rooms {
    store: Store,
    live: Mutex<HashMap<RoomId, Arc<Live>>>,
}

#[derive(Default)]
struct Live {
    /// Held while the room is read from disk or changed, so that changes come one at a time.
    turn: tokio::sync::Mutex<()>,
    /// A connection that falls behind misses states, and holds nobody up.
    state: watch::Sender<State>,
}

#[derive(Default)]
pub struct State {
    /// As it is on disk. `None` until it has been read, or opened.
    room: Option<Room>,
    /// The key of each connection.
    present: Vec<String>,
    /// The sights made since the last change, by language: each player's under their key, and one
    /// for all who watch. A long game on a large board has a sight that is slow to make.
    sights: Mutex<HashMap<(Option<String>, &'static str), Utf8Bytes>>,
}

impl State {
    fn seats(&self, key: &str) -> bool {
        self.room.as_ref().is_some_and(|room| room.seats(key))
    }

    /// Those who watch are not told of each other.
    fn note_presence(&mut self, key: &str) {
        let is_player = self.seats(key);
        lock(&self.sights).retain(|(holder, _), _| holder.is_none() && !is_player);
    }
}

/// One connection's stay in a room, which ends when this is dropped.
pub struct Stay<'a> {
    rooms: &'a Rooms,
    live: Arc<Live>,
    id: RoomId,
    pub key: String,
    pub state: watch::Receiver<State>,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        let live = Mutex::default();
        Self { store, live }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn enter(&self, id: RoomId, key: String) -> Stay<'_> {
        let mut rooms = lock(&self.live);
        let live = rooms.entry(id.clone()).or_default().clone();
        (live.state).send_modify(|state| {
            state.present.push(key.clone());
            state.note_presence(&key);
        });
        Stay {
            rooms: self,
            state: live.state.subscribe(),
            live,
            id,
            key,
        }
    }
}

impl Stay<'_> {
    /// How many connections are watching, if this is one of them.
    pub fn watchers(&self) -> Option<usize> {
        let state = self.state.borrow();
        let watchers = state.present.iter().filter(|key| !state.seats(key));
        (!state.seats(&self.key)).then(|| watchers.count())
    }

    /// The message that shows the room as it is now.
    pub fn sight(&mut self, wording: &Wording) -> Utf8Bytes {
        let state = self.state.borrow_and_update();
        let room = state.room.as_ref().expect("a stay begins with a change");
        let holder = room.seats(&self.key).then(|| self.key.clone());
        let mut sights = lock(&state.sights);
        let sight = sights
            .entry((holder, wording.lang().code()))
            .or_insert_with(|| {
                let sight = room.sight(&self.id, &self.key, &state.present, wording);
                text_of(&ToClient::Sight(Box::new(sight)))
            });
        sight.clone()
    }

    /// Replaces the room by what `change` makes of it, which is given `None` if there is no such
    /// room. Nobody sees the new one until it is on disk.
    pub async fn change<E: From<Unavailable>>(
        &self,
        change: impl FnOnce(Option<&Room>) -> Result<Room, E>,
    ) -> Result<(), E> {
        let (store, state) = (&self.rooms.store, &self.live.state);
        let _turn = self.live.turn.lock().await;
        let known = state.borrow().room.clone();
        let is_loaded = known.is_some();
        let old = match known {
            None => store.load(&self.id).await?,
            known => known,
        };
        let new = change(old.as_ref())?;
        let is_changed = old.as_ref() != Some(&new);
        if is_changed {
            store.save(&self.id, &new).await?;
        }
        if is_changed || !is_loaded {
            state.send_modify(|state| (state.room, state.sights) = (Some(new), Mutex::default()));
        }
        Ok(())
    }
}

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        let mut rooms = lock(&self.rooms.live);
        self.live.state.send_modify(|state| {
            state.note_presence(&self.key);
            let present = &mut state.present;
            if let Some(index) = present.iter().position(|key| *key == self.key) {
                present.swap_remove(index);
            }
            if present.is_empty() {
                rooms.remove(&self.id);
            }
        });
    }
}

pub fn text_of(message: &ToClient) -> Utf8Bytes {
    let text = serde_json::to_string(message);
    text.expect("views have only string keys").into()
}
