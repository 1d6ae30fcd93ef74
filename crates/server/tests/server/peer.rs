//! A client that speaks the protocol by hand, and keeps all that it is sent.

use std::net::TcpStream;
use std::time::Duration;

use pions_session::remote::{Sight, ToClient};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::running::Running;

pub const ROOM: &str = "0123456789abcdef";

pub struct Peer {
    pub socket: WebSocket<TcpStream>,
    pub heard: Vec<String>,
    sight: Option<Sight>,
}

pub fn token(who: &str) -> String {
    format!("{who:-<32}")
}

impl Peer {
    /// `target` follows `/rooms/`.
    pub fn connect(address: &str, target: &str, forwarded: Option<&str>) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        (stream.set_read_timeout(Some(Duration::from_secs(120)))).unwrap();
        let url = format!("ws://{address}/rooms/{target}");
        let mut request = url.into_client_request().unwrap();
        if let Some(forwarded) = forwarded {
            (request.headers_mut()).insert("x-forwarded-for", forwarded.parse().unwrap());
        }
        Self {
            socket: tungstenite::client(request, stream).unwrap().0,
            heard: Vec::new(),
            sight: None,
        }
    }

    /// Says hello to `room` as `who`, and does not wait for the answer.
    pub fn knock(server: &Running, room: &str, who: &str, open: Value) -> Self {
        let mut peer = Self::connect(&server.address, &format!("{room}?version=1"), None);
        peer.hello(who, open);
        peer
    }

    pub fn hello(&mut self, who: &str, open: Value) {
        self.send(json!({"hello": {"token": token(who), "name": who, "open": open}}));
    }

    pub fn join(server: &Running, who: &str) -> Self {
        let mut peer = Self::knock(server, ROOM, who, Value::Null);
        peer.until(|_| true);
        peer
    }

    /// Ana and Ben, at a new game.
    pub fn pair(server: &Running, game: &str, options: Value) -> [Self; 2] {
        let mut ana = Self::knock(
            server,
            ROOM,
            "Ana",
            json!({"game": game, "options": options}),
        );
        assert!(ana.until(|_| true).waiting);
        let ben = Self::join(server, "Ben");
        ana.until(|sight| !sight.waiting);
        [ana, ben]
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    pub fn next(&mut self) -> ToClient {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else {
                continue;
            };
            let message = serde_json::from_str(&text).unwrap();
            match &message {
                ToClient::Alive => continue,
                ToClient::Sight(sight) => self.sight = Some((**sight).clone()),
                _ => {}
            }
            self.heard.push(text.to_string());
            return message;
        }
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Sight) -> bool) -> &Sight {
        while !self.sight.as_ref().is_some_and(&done) {
            let message = self.next();
            assert!(matches!(message, ToClient::Sight(_)), "{message:?}");
        }
        self.sight.as_ref().unwrap()
    }

    #[track_caller]
    pub fn at(&mut self, step: u64) -> &Sight {
        self.until(|sight| sight.step == step)
    }

    /// Sends an action for `step`, and gives the refusal, if it has one.
    pub fn try_at(&mut self, step: u64, action: Value) -> Option<String> {
        self.send(json!({"act": {"step": step, "action": action}}));
        loop {
            match self.next() {
                ToClient::Done { refusal } => return refusal,
                message => assert!(matches!(message, ToClient::Sight(_)), "{message:?}"),
            }
        }
    }

    /// Waits for `step`, then types `text`, which must be taken.
    #[track_caller]
    pub fn play(&mut self, step: u64, text: &str) {
        self.at(step);
        assert_eq!(self.try_at(step, json!({"type": text})), None);
    }

    #[track_caller]
    pub fn press(&mut self, step: u64, button: &str) {
        assert_eq!(self.try_at(step, json!({"press": button})), None);
    }

    /// The server's last word, and whether it is for good.
    pub fn refused(&mut self) -> (String, bool) {
        loop {
            if let ToClient::Refused { reason, lasting } = self.next() {
                return (reason, lasting);
            }
        }
    }
}

pub fn connect4() -> Value {
    json!({"game": "connect4", "options": {}})
}

pub fn position(sight: &Sight) -> &str {
    &sight.view.grid().unwrap().position
}

pub fn secret_in(sight: &Sight) -> &str {
    &sight.view.pegs().unwrap().secret.as_ref().unwrap().text
}
