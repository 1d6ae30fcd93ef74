//! Where a room is.

use std::fmt;

use super::PROTOCOL;
use crate::{Lang, Refusal, phrase};

const FRAGMENT: &str = "#room/";

/// The name of a room: 16 hexadecimal digits, drawn by its host.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(String);

impl RoomId {
    pub(super) fn new(random: &[u8; 8]) -> Self {
        Self(hex(random))
    }

    /// `None` for any other text.
    pub fn parse(text: &str) -> Option<Self> {
        let is_valid = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_valid.then(|| Self(text.to_ascii_lowercase()))
    }

    /// What follows the site's address in a link to the room.
    pub(super) fn fragment(&self) -> String {
        format!("{FRAGMENT}{self}")
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// What a host sends to a friend, such as `https://example.org/pions/#room/3f9a0c1e5b7d2468`.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    /// From `http` to the last slash.
    site: String,
    room: RoomId,
}

impl RoomLink {
    /// The link to `room` at `server`. As in a browser, an address with no scheme is `http`.
    pub(super) fn new(server: &str, room: RoomId) -> Result<Self, Refusal> {
        let address = server.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or(("http", address));
        let scheme = scheme.to_ascii_lowercase();
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        let is_plain = rest.bytes().all(|byte| byte.is_ascii_graphic());
        if !matches!(&*scheme, "http" | "https") || rest.is_empty() || !is_plain {
            return Err(phrase!("room-bad-server").into());
        }
        let site = format!("{scheme}://{rest}/");
        Ok(Self { site, room })
    }

    /// Whether `text` is meant as the link to a room, whole or not.
    pub fn is_claimed_by(text: &str) -> bool {
        text.contains(FRAGMENT)
    }

    /// Reads a link, with whatever words and punctuation a message has put around it.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let word = text.split_whitespace().find(|it| Self::is_claimed_by(it));
        let bare = word.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        let link = bare.and_then(|link| {
            let (server, room) = link.split_once(FRAGMENT)?;
            Self::new(server, RoomId::parse(room)?).ok()
        });
        Ok(link.ok_or(phrase!("room-bad-link"))?)
    }

    /// The address of the site, which the links of the room's view follow.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// Whether the link leads nowhere from any other machine.
    pub fn is_local(&self) -> bool {
        let (_, rest) = self.site.split_once("://").unwrap_or_default();
        let starts = ["localhost:", "localhost/", "127.", "[::1]", "0.0.0.0"];
        starts.iter().any(|start| rest.starts_with(start))
    }

    /// The address of the room's WebSocket, for a client that speaks `lang`.
    pub fn socket(&self, lang: Lang) -> String {
        let (site, room, lang) = (self.site.replacen("http", "ws", 1), &self.room, lang.code());
        format!("{site}rooms/{room}?version={PROTOCOL}&lang={lang}")
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.site, self.room.fragment())
    }
}
