//! The table for boards of up to 64 bits: one atomic word an entry, and no lock.
//!
//! ```text
//! hash   | bucket in its block: 17 |            check: 47            |
//! entry  |            check: 47            | work: 5 | lower: 6 | upper: 6 |
//! ```
//!
//! The hash is the key times an odd number, so no two keys share one. An entry's bucket gives the
//! top of its hash and its check gives the rest: a match is exact. The table is a row of blocks,
//! and the choice of block plays no part in that argument. So the number of blocks in use can be
//! anything, and can grow while other threads search.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::memory::{Zeroed, prefetch};
use super::{Bounds, Note, Table};
use crate::solver::bits::Word;

const BUCKET_BITS: u32 = 17;
const WAYS: usize = 4;
const BLOCK_WORDS: usize = WAYS << BUCKET_BITS;
const PAGE_WORDS: usize = 4096 / size_of::<u64>();
const BLOCK_MIB: usize = (BLOCK_WORDS * size_of::<u64>()) >> 20;

/// The bits of an entry that are not its check.
const PAYLOAD: u64 = (1 << BUCKET_BITS) - 1;

/// Six bits for each bound hold every score of a board of 64 bits.
type PackedNote = Note<6>;

pub(in crate::solver) struct PackedTable {
    words: Zeroed<AtomicU64>,
    blocks_in_use: AtomicUsize,
    nodes: AtomicU64,
    growing: Mutex<()>,
}

#[derive(Clone, Copy, Default)]
pub(in crate::solver) struct Place {
    check: u64,
    first_word: usize,
}

impl Place {
    #[inline(always)]
    fn new(check: u64, bucket: usize, blocks: usize) -> Self {
        let block = (((check >> 32) * blocks as u64) >> 32) as usize;
        let first_word = block * BLOCK_WORDS + bucket * WAYS;
        Self { check, first_word }
    }
}

/// What an entry says of a position, given the bits in which it differs from that position's check.
#[inline(always)]
fn note_of(difference: u64) -> PackedNote {
    std::hint::select_unpredictable(difference <= PAYLOAD, Note(difference as u32), Note::BLANK)
}

impl PackedTable {
    /// One block: with fewer buckets, an entry would have no room for its check.
    pub const LEAST_MIB: usize = BLOCK_MIB;

    #[inline(always)]
    fn bucket(&self, place: Place) -> &[AtomicU64] {
        &self.words[place.first_word..place.first_word + WAYS]
    }

    /// The word to overwrite: the position's own entry, or else the cheapest of the bucket.
    #[inline(always)]
    fn victim(&self, place: Place) -> &AtomicU64 {
        let bucket = self.bucket(place);
        let mut cheapest = u32::MAX;
        for (way, word) in bucket.iter().enumerate() {
            let entry = word.load(Relaxed);
            let is_other = entry ^ place.check > PAYLOAD;
            let note: PackedNote = Note(entry as u32);
            let price = u32::from(is_other) * (1 + note.work());
            cheapest = cheapest.min(price * WAYS as u32 + way as u32);
        }
        &bucket[cheapest as usize % WAYS]
    }

    fn quadruple(&self, blocks: usize, stop: &dyn Fn() -> bool) {
        let grown = (4 * blocks).min(self.words.len() / BLOCK_WORDS);
        // The system provides a page when it is first touched. A search that met hundreds of new
        // pages between two polls would be slow to stop, so they are all touched here.
        for block in blocks..grown {
            if stop() {
                return;
            }
            for word in self.block(block).iter().step_by(PAGE_WORDS) {
                word.store(0, Relaxed);
            }
        }
        self.blocks_in_use.store(grown, Relaxed);
        // Entries move to higher blocks, so the highest must make room first.
        for block in (0..blocks).rev().take_while(|_| !stop()) {
            self.spread(block, grown);
        }
    }

    fn block(&self, block: usize) -> &[AtomicU64] {
        &self.words[block * BLOCK_WORDS..][..BLOCK_WORDS]
    }

    /// Moves the entries of one block to where they belong among `blocks`.
    fn spread(&self, block: usize, blocks: usize) {
        for (index, word) in self.block(block).iter().enumerate() {
            let entry = word.load(Relaxed);
            if entry != 0 {
                word.store(0, Relaxed);
                let place = Place::new(entry & !PAYLOAD, index / WAYS, blocks);
                self.victim(place).store(entry, Relaxed);
            }
        }
    }
}

impl Table<u64> for PackedTable {
    type Place = Place;

    const UNKNOWN: Bounds = PackedNote::BLANK.bounds();

    fn new(mib: usize) -> Option<Self> {
        let blocks = (mib / BLOCK_MIB).max(1);
        Some(Self {
            words: Zeroed::new(blocks.checked_mul(BLOCK_WORDS)?)?,
            blocks_in_use: AtomicUsize::new(1),
            nodes: AtomicU64::new(0),
            growing: Mutex::new(()),
        })
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> Place {
        let hash = key.digest();
        let bucket = (hash >> (64 - BUCKET_BITS)) as usize;
        let place = Place::new(
            hash << BUCKET_BITS,
            bucket,
            self.blocks_in_use.load(Relaxed),
        );
        prefetch(&self.words[place.first_word]);
        place
    }

    #[inline(always)]
    fn get(&self, place: Place) -> Bounds {
        // Only a matching entry is left with nothing but its payload.
        let mut closest = u64::MAX;
        for word in self.bucket(place) {
            closest = closest.min(word.load(Relaxed) ^ place.check);
        }
        note_of(closest).bounds()
    }

    #[inline(always)]
    fn put(&self, place: Place, target: i32, found: i32, nodes: u64) {
        let word = self.victim(place);
        let note = note_of(word.load(Relaxed) ^ place.check).learn(target, found, nodes);
        word.store(place.check | u64::from(note.0), Relaxed);
    }

    fn grow(&self, nodes: u64, stop: &dyn Fn() -> bool) {
        let nodes = self.nodes.fetch_add(nodes, Relaxed);
        let capacity = self.blocks_in_use.load(Relaxed) * BLOCK_WORDS;
        // Until then, the entries that are lost cost less than new memory does.
        let is_crowded = nodes >= 2 * capacity as u64 && capacity < self.words.len();
        if is_crowded
            && let Ok(_alone) = self.growing.try_lock()
            && capacity == self.blocks_in_use.load(Relaxed) * BLOCK_WORDS
        {
            self.quadruple(capacity / BLOCK_WORDS, stop);
        }
    }

    fn clear(&self) {
        let blocks = self.blocks_in_use.swap(1, Relaxed);
        self.nodes.store(0, Relaxed);
        for word in &self.words[..blocks * BLOCK_WORDS] {
            word.store(0, Relaxed);
        }
    }
}
