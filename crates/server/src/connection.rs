//! One client's WebSocket, from its hello to its last message.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use pions_session::remote::{HEARTBEAT, MESSAGE_BYTES, PROTOCOL, Room, RoomId, ToClient, ToServer};
use pions_session::{Action, Lang, Phrase, Refusal, Wording, phrase};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, interval_at, timeout};

use crate::Server;
use crate::limits::{PATIENCE, Pass, WATCHERS};
use crate::rooms::{Stay, text_of};
use crate::store::{Unavailable, now};

/// A client that has let so many heartbeats go unanswered is gone.
const MISSED_HEARTBEATS: u32 = 2;
/// The 128 bits that our clients draw take this many characters. Fewer could be guessed.
const SHORTEST_TOKEN: usize = 32;

/// What is known of a client before it speaks.
pub struct Arrival {
    pub address: IpAddr,
    pub room: String,
    pub version: Option<u32>,
    pub lang: Lang,
}

/// Why a connection ends, or an action is not taken.
enum Stop {
    /// There is nobody left to tell, or nothing to say.
    Gone,
    /// It may work later.
    ForNow(Phrase),
    /// It never will.
    ForGood(Phrase),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::ForGood(refusal.phrase)
    }
}

impl From<Unavailable> for Stop {
    fn from(_: Unavailable) -> Self {
        Self::ForNow(phrase!("server-cannot-save"))
    }
}

struct Connection<'a> {
    server: &'a Server,
    wording: &'a Wording,
    socket: WebSocket,
    /// The last sight that was sent.
    shown: Utf8Bytes,
    /// How many heartbeats have been sent since the client last gave a sign of life.
    unanswered: u32,
}

pub async fn run(server: Arc<Server>, arrival: Arrival, socket: WebSocket) {
    let mut connection = Connection {
        server: &server,
        wording: server.wording(arrival.lang),
        socket,
        shown: Utf8Bytes::default(),
        unanswered: 0,
    };
    let Err(stop) = connection.converse(&arrival).await;
    if let Stop::ForNow(reason) | Stop::ForGood(reason) = &stop {
        tracing::info!(address = %arrival.address, reason = reason.id(), "refused");
        let refused = ToClient::Refused {
            reason: connection.wording.say(reason),
            lasting: matches!(stop, Stop::ForGood(_)),
        };
        let _ = connection.send(&refused).await;
    }
    connection.close().await;
}

impl Connection<'_> {
    async fn converse(&mut self, arrival: &Arrival) -> Result<std::convert::Infallible, Stop> {
        let server = self.server;
        let pass = server.gate.admit(arrival.address).map_err(Stop::ForNow)?;
        if arrival.version != Some(PROTOCOL) {
            let older = arrival.version < Some(PROTOCOL);
            return Err(Stop::ForGood(phrase!(
                "server-other-version",
                older = older
            )));
        }
        let mut stay = tokio::select! {
            hello = timeout(PATIENCE, self.next(&pass)) => {
                greet(server, arrival, hello.map_err(|_| Stop::Gone)??, &pass).await?
            }
            () = server.stopping.cancelled() => return Err(Stop::Gone),
        };
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        // Only the waits are raced. What follows one runs to its end, so no write is cut short.
        loop {
            self.show(&mut stay).await?;
            tokio::select! {
                // Once the server is stopping, nobody is told that the others have left.
                biased;
                () = server.stopping.cancelled() => return Err(Stop::Gone),
                message = self.next(&pass) => match message? {
                    ToServer::Act { step, action } => self.act(&mut stay, step, action).await?,
                    ToServer::Hello { .. } => return Err(not_understood()),
                },
                _ = stay.state.changed() => {}
                _ = heartbeat.tick() => self.beat().await?,
            }
        }
    }

    async fn act(&mut self, stay: &mut Stay<'_>, step: u64, action: Action) -> Result<(), Stop> {
        let taken = stay.change(|room| -> Result<Room, Stop> {
            let room = room.expect("the room was there at the hello");
            Ok(room.act(&stay.key, step, action, (now(), entropy()))?)
        });
        let refusal = match taken.await {
            Err(Stop::ForNow(why) | Stop::ForGood(why)) => Some(self.wording.say(&why)),
            Err(Stop::Gone) | Ok(()) => None,
        };
        self.show(stay).await?;
        self.send(&ToClient::Done { refusal }).await
    }

    /// Sends the room, if it has changed since it was last sent.
    async fn show(&mut self, stay: &mut Stay<'_>) -> Result<(), Stop> {
        let sight = stay.sight(self.wording);
        match std::mem::replace(&mut self.shown, sight.clone()) == sight {
            true => Ok(()),
            false => self.put(Message::Text(sight)).await,
        }
    }

    /// A browser answers a ping by itself, but does not tell the page, which needs a message.
    async fn beat(&mut self) -> Result<(), Stop> {
        if self.unanswered >= MISSED_HEARTBEATS {
            return Err(Stop::Gone);
        }
        self.unanswered += 1;
        self.put(Message::Ping(Default::default())).await?;
        self.send(&ToClient::Alive).await
    }

    /// The client's next message. Giving up on this loses none.
    async fn next(&mut self, pass: &Pass<'_>) -> Result<ToServer, Stop> {
        loop {
            let message = self.socket.recv().await.ok_or(Stop::Gone)?;
            let message = message.map_err(|error| unreadable(&error))?;
            self.unanswered = 0;
            pass.count_message().map_err(Stop::ForNow)?;
            match message {
                Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| not_understood());
                }
                Message::Binary(_) => return Err(not_understood()),
                Message::Close(_) => return Err(Stop::Gone),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn send(&mut self, message: &ToClient) -> Result<(), Stop> {
        self.put(Message::Text(text_of(message))).await
    }

    async fn put(&mut self, message: Message) -> Result<(), Stop> {
        let sent = timeout(PATIENCE, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Stop::Gone)
    }

    /// Dropping a socket that has unread bytes resets it, and the client could lose our last words.
    async fn close(mut self) {
        let farewell = async {
            let _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(PATIENCE / 10, farewell).await;
    }
}

/// Lets the client into its room, which the host's hello opens.
async fn greet<'a>(
    server: &'a Server,
    arrival: &Arrival,
    hello: ToServer,
    pass: &Pass<'_>,
) -> Result<Stay<'a>, Stop> {
    let ToServer::Hello { token, name, open } = hello else {
        return Err(not_understood());
    };
    if token.len() < SHORTEST_TOKEN {
        return Err(not_understood());
    }
    let missing = || Stop::ForGood(phrase!("server-no-such-room"));
    let id = RoomId::parse(&arrival.room).ok_or_else(missing)?;
    // A copy of the database must not give anyone a seat.
    let key = format!("{:x}", Sha256::digest(token));
    let stay = server.rooms.enter(id, key);
    stay.change(|room| -> Result<Room, Stop> {
        let room = match (room, open) {
            (Some(room), _) => room.clone(),
            (None, Some(opening)) => {
                pass.count_room().map_err(Stop::ForGood)?;
                tracing::info!(address = %arrival.address, game = ?opening.game, "new room");
                Room::open(&opening, entropy())?
            }
            (None, None) => return Err(missing()),
        };
        Ok(room.admit(&stay.key, name.as_deref())?)
    })
    .await?;
    match stay.watchers() > Some(WATCHERS) {
        true => Err(Stop::ForNow(phrase!("server-too-many-watchers"))),
        false => Ok(stay),
    }
}

fn not_understood() -> Stop {
    Stop::ForGood(phrase!("server-not-understood"))
}

fn unreadable(error: &axum::Error) -> Stop {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => {
            Stop::ForGood(phrase!("server-too-large", kib = MESSAGE_BYTES / 1024))
        }
        _ => Stop::Gone,
    }
}

fn entropy() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}
