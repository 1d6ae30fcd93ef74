//! What the search has proven about sets of codes.
//!
//! Both stores keep the whole set as the key (the archive, in its [common spelling](super::shape)), so a lookup never confuses two sets. Both forget
//! when they are full, which costs time and nothing else.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::bound::Bound;
use super::search::Task;
use super::shape;
use super::table::{Id, Table};

/// Sets up to this size go to a thread's own [`Cache`], larger ones to the shared [`Archive`].
pub(super) const SMALL: usize = 28;

const SHARDS: usize = 64;
const SHARD_BYTES: usize = (192 << 20) / SHARDS;

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slot {
    set: [Id; SMALL],
    len: u8,
    turns: u8,
    exact: bool,
    total: u32,
}

/// Small sets, which are many and cheap: each has one slot, and the newest takes it.
#[derive(Default)]
pub(super) struct Cache(Vec<Slot>);

impl Cache {
    /// A cache fit for a search of this many codes.
    pub fn new(codes: usize) -> Self {
        let slots = (codes * codes / 256)
            .clamp(256, 1 << 17)
            .next_power_of_two();
        Self(vec![Slot::default(); slots])
    }

    /// The same on every platform: what the cache forgets decides where a budget runs out.
    fn index(&self, set: &[Id]) -> usize {
        let mix = |hash: u64, &id| (hash ^ u64::from(id)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (set.iter().fold(0, mix) >> 40) as usize & (self.0.len() - 1)
    }

    pub fn get(&self, set: &[Id], turns: usize) -> Option<Bound> {
        let slot = &self.0[self.index(set)];
        let same = usize::from(slot.turns) == turns && slot.set[..usize::from(slot.len)] == *set;
        same.then_some(Bound {
            total: slot.total,
            exact: slot.exact,
        })
    }

    pub fn put(&mut self, set: &[Id], turns: usize, bound: Bound) {
        let index = self.index(set);
        let slot = &mut self.0[index];
        slot.set[..set.len()].copy_from_slice(set);
        (slot.len, slot.turns) = (set.len() as u8, turns as u8);
        (slot.total, slot.exact) = (bound.total, bound.exact);
    }
}

/// A large set, with the turns and the effort of the search.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    spelling: Box<[u32]>,
    limits: (usize, Option<usize>),
}

impl Key {
    pub fn new(table: &Table, task: Task) -> Self {
        Self {
            spelling: shape::spell(table, task.set).into(),
            limits: (task.turns, task.effort),
        }
    }

    /// The entry, the map's spare room and the allocator's header come to about 100 bytes.
    fn bytes(&self) -> usize {
        size_of_val(&*self.spelling) + 100
    }
}

#[derive(Default)]
struct Shard {
    sets: FxHashMap<Key, Bound>,
    bytes: usize,
}

impl Shard {
    /// Keeps the largest sets, which were the dearest, in half the room.
    fn make_room(&mut self) {
        let mut sizes: Vec<usize> = self.sets.keys().map(Key::bytes).collect();
        sizes.sort_unstable();
        let mut kept = 0;
        let too_small = sizes.into_iter().rev().find(|size| {
            kept += size;
            kept > SHARD_BYTES / 2
        });
        self.sets.retain(|key, _| Some(key.bytes()) > too_small);
        self.bytes = self.sets.keys().map(Key::bytes).sum();
    }
}

/// Large sets, which are few and dear, shared by all threads.
pub(super) struct Archive(Vec<Mutex<Shard>>);

impl Archive {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    /// The room to keep for it in a whole search of so many codes.
    pub fn bytes(codes: usize) -> usize {
        (codes * codes).min(SHARDS * SHARD_BYTES / 4) * 4
    }

    fn shard(&self, key: &Key) -> std::sync::MutexGuard<'_, Shard> {
        let index = key.spelling[key.spelling.len() / 2] as usize + key.spelling.len();
        self.0[index % SHARDS]
            .lock()
            .expect("no thread panics with the lock")
    }

    pub fn get(&self, key: &Key) -> Option<Bound> {
        self.shard(key).sets.get(key).copied()
    }

    pub fn put(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(&key);
        if let Some(known) = shard.sets.get_mut(&key) {
            // Another thread may have proven more in the meantime.
            *known = bound.max(*known);
            return;
        }
        if shard.bytes > SHARD_BYTES {
            shard.make_room();
        }
        shard.bytes += key.bytes();
        shard.sets.insert(key, bound);
    }
}
