//! A seat in a room on a server, for line mode and the full screen alike.

mod socket;

use std::sync::mpsc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pions_session::remote::{Client, Randomness, RoomLink};
use pions_session::{Device, GameKind, Options, Phrase, Refusal, View, Wording, phrase};

use crate::store::{Claim, Folder};

/// How long leaving may wait for the server.
const LAST_WORD: Duration = Duration::from_secs(1);

/// Which room to go to.
#[derive(Clone, Debug, PartialEq)]
pub enum Invitation {
    /// A new one at this server.
    Host(String, GameKind, Options),
    /// That of a link, under a new name if one is given.
    Join(RoomLink, Option<String>),
}

/// A client, and the thread that keeps it connected until this is dropped.
pub struct Remote {
    client: Arc<Mutex<Client>>,
    /// Keeps another terminal on this machine off the same seat, so that it can take the other.
    claim: Option<Claim>,
}

impl Remote {
    /// Waits for the first sight of the room. From then on, `wake` is called whenever there is news.
    pub fn connect(
        device: &Device,
        invitation: Invitation,
        wording: &Wording,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, Refusal> {
        let mut random = Randomness::default();
        getrandom::fill(&mut random).expect("the system has a source of randomness");
        let (folder, mut claim) = (Folder::open(), None);
        let is_free = |token: &str| folder.claim(token).map(|held| claim = held).is_ok();
        let client = match invitation {
            Invitation::Host(server, game, options) => {
                Client::host(device, &server, (game, &options), random, is_free)?
            }
            Invitation::Join(link, name) => {
                let mut client = Client::join(device, link, random, is_free);
                name.map(|name| client.rename(&name)).transpose()?;
                client
            }
        };
        let (address, site) = (client.link().socket(wording.lang()), client.link().site());
        let unreachable = phrase!("remote-unreachable", server = site);
        let client = Arc::new(Mutex::new(client));
        let (shared, (arrival, arrived)) = (Arc::downgrade(&client), mpsc::channel());
        thread::spawn(move || {
            socket::keep_connected(&shared, &address, |news| {
                // Only the first news is waited for.
                let _ = arrival.send(news);
                wake();
            });
        });
        let remote = Self { client, claim };
        match arrived.recv() {
            Ok(Err(why)) => Err(unreachable.with("why", why).into()),
            _ if remote.client().sight().is_some() => Ok(remote),
            _ => Err(remote
                .client()
                .refused()
                .unwrap_or(phrase!("remote-no-pions"))
                .into()),
        }
    }

    pub fn client(&self) -> MutexGuard<'_, Client> {
        lock(&self.client)
    }

    /// The server's view, with whole links, and what only this end knows of the connection.
    pub fn view(&self, wording: &Wording) -> View {
        let client = self.client();
        let sight = client.sight().expect("a remote has seen its room");
        let mut view = sight.view.clone();
        view.title = sight.title.clone();
        for link in &mut view.links {
            link.query.insert_str(0, client.link().site());
        }
        let others = (view.players.iter()).filter(|it| Some(it.side) != sight.seat);
        let here = others.filter(|player| player.connected == Some(true));
        let notes = match client.trouble() {
            Some(trouble) => vec![trouble],
            None => Vec::from_iter(here.map(|it| phrase!("remote-here", name = &it.name))),
        };
        view.notes.extend(wording.say_all(&notes));
        view
    }

    /// While the other seat is free: the link, and how to use it.
    pub fn invitation(&self) -> Option<(String, Vec<Phrase>)> {
        let client = self.client();
        let link = client.sight()?.waiting.then(|| client.link())?;
        let local = link.is_local().then(|| phrase!("room-local-link"));
        let advice = [phrase!("remote-how-to-join")].into_iter().chain(local);
        Some((link.to_string(), advice.collect()))
    }

    /// How to come back, for a player who leaves a game unfinished.
    pub fn farewell(&self) -> Option<Phrase> {
        let client = self.client();
        let sight = client.sight()?;
        let can_return = sight.seat.is_some() && !sight.settled && self.claim.is_some();
        can_return.then(|| phrase!("remote-go-on", link = client.link().to_string()))
    }
}

/// A move that is made just before leaving would otherwise wait for the player's return.
impl Drop for Remote {
    fn drop(&mut self) {
        let start = Instant::now();
        while self.client().is_busy() && start.elapsed() < LAST_WORD {
            thread::sleep(LAST_WORD / 100);
        }
    }
}

fn lock(client: &Mutex<Client>) -> MutexGuard<'_, Client> {
    client.lock().unwrap_or_else(PoisonError::into_inner)
}
