//! The table for boards of more than 64 bits: whole keys, and no thread ever waits.
//!
//! An entry takes several words, so a reader could see half of one and half of another. Each bucket
//! therefore has a version, which is odd while a thread writes to it (a *sequence lock*). A reader
//! believes only what it read while the version stayed even and the same. A reader or a writer that
//! finds a bucket busy goes without: that loses an entry, and nothing else.

use std::array;
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, fence};

use super::memory::{Zeroable, Zeroed, prefetch};
use super::{Bounds, Note, Table};
use crate::solver::bits::{Wide, Word};

/// With keys of 128 bits, three entries and a version fill one line of the cache.
const WAYS: usize = 3;
const FIRST_BUCKETS: usize = 1 << 10;
/// The table grows after this many nodes for each bucket. That is more than they hold: the entries
/// that are lost are cheap, and new memory is not.
const NODES_A_BUCKET: u64 = 8;
/// The buckets that growth handles between two looks at whether to stop.
const STRIDE: usize = 1 << 12;

/// Ten bits for each bound hold every score of the largest board.
type WideNote = Note<10>;

#[repr(align(64))]
struct Bucket<const N: usize> {
    version: AtomicU32,
    notes: [AtomicU32; WAYS],
    keys: [[AtomicU64; N]; WAYS],
}

#[allow(unsafe_code)]
// SAFETY: it holds only atomic integers.
unsafe impl<const N: usize> Zeroable for Bucket<N> {}

impl<const N: usize> Bucket<N> {
    #[inline(always)]
    fn entry(&self, way: usize) -> (Wide<N>, WideNote) {
        let key = array::from_fn(|limb| self.keys[way][limb].load(Relaxed));
        (Wide(key), Note(self.notes[way].load(Relaxed)))
    }

    #[inline(always)]
    fn set(&self, way: usize, key: Wide<N>, note: WideNote) {
        for (word, limb) in self.keys[way].iter().zip(key.0) {
            word.store(limb, Relaxed);
        }
        self.notes[way].store(note.0, Relaxed);
    }

    #[inline(always)]
    fn read(&self, key: Wide<N>) -> WideNote {
        let version = self.version.load(Acquire);
        let mut found = Note::BLANK;
        for way in 0..WAYS {
            let (other, note) = self.entry(way);
            found = std::hint::select_unpredictable(other == key, note, found);
        }
        fence(Acquire);
        let is_whole = version.is_multiple_of(2) && self.version.load(Relaxed) == version;
        if is_whole { found } else { Note::BLANK }
    }

    /// Calls `change` alone in the bucket, unless another thread is in it.
    #[inline(always)]
    fn write(&self, change: impl FnOnce()) {
        let even = self.version.load(Relaxed) & !1;
        let entered = (self.version).compare_exchange(even, even + 1, Acquire, Relaxed);
        if entered.is_ok() {
            fence(Release);
            change();
            self.version.store(even.wrapping_add(2), Release);
        }
    }

    /// Revises the key's own entry, or else overwrites the cheapest.
    #[inline(always)]
    fn update(&self, key: Wide<N>, revise: impl FnOnce(WideNote) -> WideNote) {
        self.write(|| {
            let price = |&way: &usize| {
                let (other, note) = self.entry(way);
                u32::from(other != key) * (1 + note.work())
            };
            let way = (0..WAYS).min_by_key(price).unwrap_or_default();
            let (other, note) = self.entry(way);
            let note = if other == key { note } else { Note::BLANK };
            self.set(way, key, revise(note));
        });
    }

    /// Empties the bucket, and gives what it held.
    fn take(&self) -> impl Iterator<Item = (Wide<N>, WideNote)> {
        let mut entries = [(Wide::EMPTY, Note::BLANK); WAYS];
        self.write(|| {
            entries = array::from_fn(|way| self.entry(way));
            (0..WAYS).for_each(|way| self.set(way, Wide::EMPTY, Note::BLANK));
        });
        entries.into_iter().filter(|&(_, note)| note != Note::BLANK)
    }
}

/// A table of keys of `N` limbs.
pub(in crate::solver) struct KeyedTable<const N: usize> {
    buckets: Zeroed<Bucket<N>>,
    in_use: AtomicUsize,
    nodes: AtomicU64,
    growing: Mutex<()>,
}

impl<const N: usize> KeyedTable<N> {
    #[inline(always)]
    fn bucket(&self, key: Wide<N>) -> &Bucket<N> {
        let share = u128::from(key.digest()) * self.in_use.load(Relaxed) as u128;
        &self.buckets[(share >> 64) as usize]
    }

    fn quadruple(&self, in_use: usize, stop: &dyn Fn() -> bool) {
        let grown = (4 * in_use).min(self.buckets.len());
        // As in the packed table, the new pages are touched before any search meets them.
        for buckets in self.buckets[in_use..grown].chunks(STRIDE) {
            if stop() {
                return;
            }
            buckets.iter().for_each(|new| new.version.store(0, Relaxed));
        }
        self.in_use.store(grown, Relaxed);
        // Entries move to higher buckets, so the highest must make room first.
        let strides = self.buckets[..in_use].rchunks(STRIDE);
        for buckets in strides.take_while(|_| !stop()) {
            for (key, note) in buckets.iter().rev().flat_map(Bucket::take) {
                self.bucket(key).update(key, |_| note);
            }
        }
    }
}

impl<W: Into<Wide<N>>, const N: usize> Table<W> for KeyedTable<N> {
    type Place = Wide<N>;

    const UNKNOWN: Bounds = WideNote::BLANK.bounds();

    fn new(mib: usize) -> Option<Self> {
        let len = mib.checked_mul(1 << 20)? / size_of::<Bucket<N>>();
        Some(Self {
            buckets: Zeroed::new(len.max(FIRST_BUCKETS))?,
            in_use: AtomicUsize::new(FIRST_BUCKETS),
            nodes: AtomicU64::new(0),
            growing: Mutex::new(()),
        })
    }

    #[inline(always)]
    fn locate(&self, key: W) -> Wide<N> {
        let key = key.into();
        prefetch(self.bucket(key));
        key
    }

    #[inline(always)]
    fn get(&self, key: Wide<N>) -> Bounds {
        self.bucket(key).read(key).bounds()
    }

    #[inline(always)]
    fn put(&self, key: Wide<N>, target: i32, found: i32, nodes: u64) {
        (self.bucket(key)).update(key, |note| note.learn(target, found, nodes));
    }

    fn grow(&self, nodes: u64, stop: &dyn Fn() -> bool) {
        let nodes = self.nodes.fetch_add(nodes, Relaxed);
        let in_use = self.in_use.load(Relaxed);
        let is_crowded = nodes >= NODES_A_BUCKET * in_use as u64 && in_use < self.buckets.len();
        if is_crowded
            && let Ok(_alone) = self.growing.try_lock()
            && in_use == self.in_use.load(Relaxed)
        {
            self.quadruple(in_use, stop);
        }
    }

    fn clear(&self) {
        let in_use = self.in_use.swap(FIRST_BUCKETS, Relaxed);
        self.nodes.store(0, Relaxed);
        // A blank note is true of any key, so this needs no version.
        for note in self.buckets[..in_use].iter().flat_map(|old| &old.notes) {
            note.store(WideNote::BLANK.0, Relaxed);
        }
    }
}
