//! What one client or one address may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use pions_session::{Phrase, phrase};

use crate::lock;

/// The connections that a room takes, besides those of its players.
pub const WATCHERS: usize = 100;
/// How long a client may take to say hello, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// In how long an address may open again all the connections that it may have.
const RENEWAL: Duration = Duration::from_secs(10);

/// The defaults leave room for ten times what a class of forty needs.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The connections that one address may have at once
    #[arg(long, value_name = "N", default_value = "400")]
    connections: NonZeroU32,
    /// The rooms that one address may open in a day
    #[arg(long, value_name = "N", default_value = "2000")]
    rooms: NonZeroU32,
    /// The messages that one connection may send in ten seconds
    #[arg(long, value_name = "N", default_value = "100")]
    messages: NonZeroU32,
    /// The days for which a room is kept after its last change
    #[arg(long, value_name = "N", default_value = "30")]
    idle_days: NonZeroU32,
    /// Take each client's address from the X-Forwarded-For header that a proxy sets
    #[arg(long)]
    behind_proxy: bool,
}

impl Limits {
    pub fn idle_life(&self) -> Duration {
        DAY * self.idle_days.get()
    }
}

/// Counts what each address does.
pub struct Gate {
    limits: Limits,
    connected: Mutex<HashMap<IpAddr, u32>>,
    arrivals: DefaultKeyedRateLimiter<IpAddr>,
    openings: DefaultKeyedRateLimiter<IpAddr>,
}

/// One connection, which counts against its address until this is dropped.
pub struct Pass<'a> {
    gate: &'a Gate,
    network: IpAddr,
    messages: DefaultDirectRateLimiter,
}

/// So `many` at once, which come back one by one over the `period`.
fn quota(many: NonZeroU32, period: Duration) -> Quota {
    let each = (period / many.get()).max(Duration::from_nanos(1));
    (Quota::with_period(each).expect("the period is not zero")).allow_burst(many)
}

/// One subscriber has all the IPv6 addresses that share their first half.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self {
            connected: Mutex::default(),
            arrivals: RateLimiter::keyed(quota(limits.connections, RENEWAL)),
            openings: RateLimiter::keyed(quota(limits.rooms, DAY)),
            limits,
        }
    }

    pub fn is_behind_proxy(&self) -> bool {
        self.limits.behind_proxy
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass<'_>, Phrase> {
        let network = network(address);
        let mut connected = lock(&self.connected);
        let is_full = connected.get(&network) >= Some(&self.limits.connections.get());
        if is_full || self.arrivals.check_key(&network).is_err() {
            return Err(phrase!("server-too-many-connections"));
        }
        *connected.entry(network).or_default() += 1;
        Ok(Pass {
            gate: self,
            network,
            messages: RateLimiter::direct(quota(self.limits.messages, RENEWAL)),
        })
    }

    /// Forgets the addresses that have their whole allowance back.
    pub fn tidy(&self) {
        self.arrivals.retain_recent();
        self.openings.retain_recent();
    }
}

impl Pass<'_> {
    pub fn count_message(&self) -> Result<(), Phrase> {
        (self.messages.check()).map_err(|_| phrase!("server-too-many-messages"))
    }

    pub fn count_room(&self) -> Result<(), Phrase> {
        let counted = self.gate.openings.check_key(&self.network);
        counted.map_err(|_| phrase!("server-too-many-rooms"))
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut connected = lock(&self.gate.connected);
        match connected.get_mut(&self.network) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(connected.remove(&self.network)),
        }
    }
}
