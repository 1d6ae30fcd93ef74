//! Play at a distance, without the network itself.
//!
//! A server keeps a [`Room`], which is one table and who may sit at it. Each device has a
//! [`Client`], which keeps its seat and its last action until the server has stored that.
//! `docs/hosting.md` describes the messages between the two.

mod client;
mod link;
mod protocol;
mod room;
mod tickets;

pub use client::{Client, Randomness};
pub use link::{RoomId, RoomLink};
pub use protocol::{HEARTBEAT, MESSAGE_BYTES, Opening, PROTOCOL, Sight, ToClient, ToServer};
pub use room::Room;
pub use tickets::RoomSummary;
