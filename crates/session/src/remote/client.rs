//! One device's side of a room, whatever carries its messages.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::link::hex;
use super::tickets::Ticket;
use super::{HEARTBEAT, MESSAGE_BYTES, Opening, RoomId, RoomLink, Sight, ToClient, ToServer};
use crate::record::Name;
use crate::{
    Action, Button, Device, Field, GameKind, Options, Phrase, Preference, Refusal, Request, View,
    phrase,
};

/// Bytes from the platform's secure source, for a token and a room's name.
pub type Randomness = [u8; 24];

/// A seat in a room, or a place to watch from.
///
/// A front end connects to its [`link`](Self::link), tells it when the socket has
/// [`opened`](Self::opened), has a message to [`receive`](Self::receive) or is
/// [`lost`](Self::lost), and after each call sends what is [`outgoing`](Self::outgoing).
pub struct Client<V = View> {
    device: Device,
    link: RoomLink,
    ticket: Ticket,
    sight: Option<Sight<V>>,
    outgoing: Vec<ToServer>,
    /// How many connections have been lost since the last one that worked.
    failures: u32,
    /// The server's last word, and whether it is final.
    refused: Option<(String, bool)>,
    refusal: Option<Phrase>,
}

impl<V: DeserializeOwned> Client<V> {
    /// The first seat of a new room at `server`, with the rules and the name in `options`.
    /// `claim` is as for [`join`](Self::join).
    pub fn host(
        device: &Device,
        server: &str,
        (game, options): (GameKind, &Options),
        random: Randomness,
        claim: impl FnMut(&str) -> bool,
    ) -> Result<Self, Refusal> {
        let options = options.shown(game.room());
        options.check(game.room())?;
        let room = RoomId::new(random.last_chunk().expect("a room takes fewer bytes"));
        let mut client = Self::join(device, RoomLink::new(server, room)?, random, claim);
        if let Some(name) = options.text(Field::Name) {
            client.rename(name)?;
        }
        client.change_ticket(|ticket| ticket.open = Some(Opening { game, options }));
        Ok(client)
    }

    /// The seat that this device holds in the room, or else a new token, which may find one free.
    /// `claim` is asked about each token before it is used, and can say that it is in use.
    pub fn join(
        device: &Device,
        link: RoomLink,
        random: Randomness,
        mut claim: impl FnMut(&str) -> bool,
    ) -> Self {
        let address = link.to_string();
        let mut held = device.tickets().into_iter();
        let held = held.find(|ticket| ticket.link == address && claim(&ticket.token));
        let ticket = held.unwrap_or_else(|| {
            let name = device.preference(Preference::Name);
            let ticket = Ticket {
                name: name.filter(|name| Name::new(name).is_ok()),
                link: address,
                token: hex(&random[..16]),
                ..Ticket::default()
            };
            claim(&ticket.token);
            device.keep_ticket(&ticket.token, Some(&ticket));
            ticket
        });
        Self {
            device: device.clone(),
            link,
            ticket,
            sight: None,
            outgoing: Vec::new(),
            failures: 0,
            refused: None,
            refusal: None,
        }
    }

    /// Remembers what to call this player, or with a blank text forgets it. The room learns that
    /// on the next connection.
    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        name.map(Name::new).transpose()?;
        self.device.prefer(Preference::Name, name);
        self.change_ticket(|ticket| ticket.name = name.map(Into::into));
        Ok(())
    }

    /// Where the room is.
    pub fn link(&self) -> &RoomLink {
        &self.link
    }

    /// The room as it was last seen.
    pub fn sight(&self) -> Option<&Sight<V>> {
        self.sight.as_ref()
    }

    /// Whether an action is waiting for the server. Until it is answered, others are ignored.
    pub fn is_busy(&self) -> bool {
        self.ticket.pending.is_some()
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<Phrase> {
        match &self.refused {
            Some((_, true)) => self.refused(),
            Some((reason, false)) => Some(phrase!("room-refused", reason = reason)),
            None if self.failures > 0 => Some(phrase!("room-offline", busy = self.is_busy())),
            None => self.sight.is_none().then(|| phrase!("room-connecting")),
        }
    }

    /// Why the server ended the last connection, if it said.
    pub fn refused(&self) -> Option<Phrase> {
        let (reason, _) = self.refused.as_ref()?;
        Some(phrase!("room-says", reason = reason))
    }

    /// The same, if that was for good.
    pub fn shut_out(&self) -> Option<Phrase> {
        self.refused().filter(|_| self.is_shut_out())
    }

    /// Why the last action was turned down, until the next one or a change in the game.
    pub fn refusal(&self) -> Option<&Phrase> {
        self.refusal.as_ref()
    }

    /// The same, for a front end that says it once.
    pub fn take_refusal(&mut self) -> Option<Phrase> {
        self.refusal.take()
    }

    /// The messages to send now.
    pub fn outgoing(&mut self) -> Vec<String> {
        let messages = std::mem::take(&mut self.outgoing);
        messages.iter().map(crate::json::write).collect()
    }

    /// How long a silent connection may still be a live one.
    pub fn patience(&self) -> Duration {
        let awaits_answer = self.is_busy() || self.trouble().is_some();
        HEARTBEAT * if awaits_answer { 1 } else { 3 }
    }

    /// Takes an action, which is kept until the server answers. Only a review starts here: it
    /// gives the request that opens it.
    pub fn act(&mut self, action: Action) -> Option<Request> {
        let sight = self.sight.as_ref()?;
        if let (Action::Press(Button::Review), Some(record)) = (&action, &sight.record) {
            return Some(Request::review_of(record));
        }
        if crate::json::write(&action).len() > MESSAGE_BYTES / 2 {
            self.refusal = Some(phrase!("room-too-long"));
        } else if !self.is_busy() && !self.is_shut_out() {
            let step = sight.step;
            self.refusal = None;
            self.change_ticket(|ticket| ticket.pending = Some((step, action)));
            self.send_pending();
        }
        None
    }

    /// A socket has opened. Whatever was outgoing gives way to a hello and the pending action.
    pub fn opened(&mut self) {
        self.outgoing = vec![ToServer::Hello {
            token: self.ticket.token.clone(),
            name: self.ticket.name.clone(),
            open: self.ticket.open.clone(),
        }];
        self.send_pending();
    }

    /// The socket has closed, failed to open, or outlasted [`patience`](Self::patience). Gives how
    /// long to wait before the next try, unless that would be of no use.
    pub fn lost(&mut self) -> Option<Duration> {
        self.failures = self.failures.saturating_add(1);
        (!self.is_shut_out()).then(|| Duration::from_millis(100) * (1 << self.failures.min(5)))
    }

    /// Takes a message from the server.
    pub fn receive(&mut self, text: &str) {
        match crate::json::parse(text).and_then(|value| ToClient::deserialize(&value)) {
            Ok(ToClient::Sight(sight)) => self.see(*sight),
            Ok(ToClient::Done { refusal }) => {
                self.refusal = refusal.map(|it| phrase!("room-says", reason = it));
                self.change_ticket(|ticket| ticket.pending = None);
            }
            // The ticket stays whole: the room may be back once either end is put right.
            Ok(ToClient::Refused { reason, lasting }) => self.refused = Some((reason, lasting)),
            // A later server may have more to say, which this client can do without.
            Ok(ToClient::Alive) | Err(_) => {}
        }
    }

    fn see(&mut self, sight: Sight<V>) {
        (self.failures, self.refused) = (0, None);
        let before = self.sight.take();
        let is_news = before.is_none_or(|it| it.step != sight.step || it.title != sight.title);
        self.refusal.take_if(|_| is_news);
        if sight.seat.is_none() {
            self.device.keep_ticket(&self.ticket.token, None);
        } else if is_news || self.ticket.settled != sight.settled {
            if let Some(record) = &sight.record {
                let mut sheet = self.device.receive(record.clone());
                self.device.save(&mut sheet, true);
            }
            let now = self.device.now();
            self.change_ticket(|ticket| {
                (ticket.title, ticket.settled) = (Some(sight.title.clone()), sight.settled);
                (ticket.open, ticket.seen_at) = (None, now);
            });
        }
        self.sight = Some(sight);
    }

    fn is_shut_out(&self) -> bool {
        matches!(self.refused, Some((_, true)))
    }

    fn send_pending(&mut self) {
        let pending = self.ticket.pending.clone();
        (self.outgoing).extend(pending.map(|(step, action)| ToServer::Act { step, action }));
    }

    fn change_ticket(&mut self, change: impl FnOnce(&mut Ticket)) {
        change(&mut self.ticket);
        (self.device).keep_ticket(&self.ticket.token, Some(&self.ticket));
    }
}
