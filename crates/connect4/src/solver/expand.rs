//! One step of the search: all that can be learnt of a node without recursion.

use super::bits::{Cells, MAX_LANES, Word};
use super::follow_up::FollowUp;
use super::geometry::Geometry;
use super::node::{Child, Node, win_with_disc};
use super::ordering::{self, PROVEN_BAD, PROVEN_GOOD, STUDIED_HORIZON};
use super::pairing::Pairing;
use super::table::Table;
use crate::Rules;

/// A power of two above the greatest width. Indices are reduced modulo it to spare bounds checks.
const SLOTS: usize = 32;
/// With room for a whole vector after the last child.
const PADDED: usize = SLOTS + MAX_LANES;

/// What all the searches of a solver know: the board, and what they have proven on it.
pub(super) struct Knowledge<C: Cells, T> {
    pub geometry: Geometry<C>,
    pub pairing: Pairing<C::Word>,
    pub table: T,
}

impl<C: Cells, T> Knowledge<C, T> {
    pub fn new(rules: Rules, table: T) -> Self {
        Self {
            geometry: Geometry::new(rules),
            pairing: Pairing::new(rules),
            table,
        }
    }
}

/// The children of a node, each in one slot of every array.
pub(super) struct Children<W, P> {
    count: usize,
    played: [W; PADDED],
    threats: [W; PADDED],
    replies: [W; PADDED],
    keys: [W; PADDED],
    places: [P; PADDED],
    /// The rank of each child still to search. The greatest comes first.
    queue: [i32; SLOTS],
    queued: usize,
}

/// A rank in the queue is two digits in base `SLOTS`: the merit, then the slot counted from the end.
#[inline(always)]
fn slot_of(rank: i32) -> usize {
    !rank as usize % SLOTS
}

/// What a look at a node has found.
pub(super) enum Expansion {
    /// The search of the node is over, with this result.
    Settled(i32),
    /// The queue must be searched. The other children are worth at most `best`.
    Open { best: i32 },
}

impl<W: Word, P: Copy + Default> Children<W, P> {
    pub fn new() -> Box<Self> {
        let words = [W::EMPTY; PADDED];
        Box::new(Self {
            count: 0,
            played: words,
            threats: words,
            replies: words,
            keys: words,
            places: [P::default(); PADDED],
            queue: [0; SLOTS],
            queued: 0,
        })
    }

    /// Tries to compare the score of `node` with `target`, and failing that, queues its children.
    #[inline(always)]
    pub fn expand<C, T>(
        &mut self,
        knowledge: &Knowledge<C, T>,
        node: &Node<W>,
        target: i32,
    ) -> Expansion
    where
        C: Cells<Word = W>,
        T: Table<W, Place = P>,
    {
        // 1. A move that leaves them no safe reply may reach the target, or one after which I only
        // follow.
        self.list_moves(&knowledge.geometry, node);
        let guaranteed = self.evaluate(knowledge, node, target);
        if guaranteed >= target {
            return Expansion::Settled(guaranteed);
        }

        // 2. So may a strategy made of pairs of cells. Meanwhile the children's entries in the
        // table come in from memory.
        if knowledge.pairing.reaches::<C>(node, target) {
            return Expansion::Settled(target);
        }

        // 3. They always have a safe reply, so I win with the fifth disc at best.
        let ceiling = win_with_disc(5, node.room);
        if ceiling < target {
            return Expansion::Settled(ceiling);
        }

        // 4. The table may know a child that reaches the target, and others that cannot.
        let expansion = self.consult(&knowledge.table, node, target);

        // 5. The others will be searched, the most promising first.
        if matches!(expansion, Expansion::Open { .. }) && self.queued > 1 {
            self.order(&knowledge.geometry, node, target);
        }
        expansion
    }

    /// Gives each move a slot, and pads the last vector with copies of the first.
    #[inline(always)]
    fn list_moves<C: Cells<Word = W>>(&mut self, geometry: &Geometry<C>, node: &Node<W>) {
        let mut count = 0;
        for &column in &geometry.columns {
            let played = node.moves & column;
            self.played[count % SLOTS] = played;
            count += usize::from(!played.is_empty());
        }
        C::splat(self.played[0]).store(&mut self.played[count % SLOTS..]);
        self.count = count;
    }

    /// Fills in the slots, a vector at a time, and gives the score that some child guarantees.
    #[inline(always)]
    fn evaluate<C, T>(&mut self, knowledge: &Knowledge<C, T>, node: &Node<W>, target: i32) -> i32
    where
        C: Cells<Word = W>,
        T: Table<W, Place = P>,
    {
        let geometry = &knowledge.geometry;
        let may_recurse = win_with_disc(5, node.room) >= target;
        let mut guaranteed = i32::MIN;
        for vector in 0..self.count.div_ceil(C::LANES) {
            let slot = vector * C::LANES % SLOTS;
            let child = Child::new(geometry, node, C::load(&self.played[slot..]));
            if child.replies.empty_lanes() != 0 {
                return win_with_disc(3, node.room);
            }
            if !may_recurse {
                continue;
            }
            // The best of all the children, so that the result does not depend on the lanes.
            let follow_up = FollowUp::new(geometry, &child, node.room - 1);
            guaranteed = guaranteed.max(follow_up.best_score(geometry));
            if guaranteed >= target {
                continue;
            }

            child.my_threats.store(&mut self.threats[slot..]);
            child.replies.store(&mut self.replies[slot..]);
            child.key(geometry).store(&mut self.keys[slot..]);
            for slot in slot..slot + C::LANES {
                self.places[slot] = knowledge.table.locate(self.keys[slot]);
            }
        }
        guaranteed
    }

    /// Looks every child up, and queues those that the table does not settle.
    #[inline(always)]
    fn consult<T: Table<W, Place = P>>(
        &mut self,
        table: &T,
        node: &Node<W>,
        target: i32,
    ) -> Expansion {
        let (mut best, mut proven) = (-win_with_disc(4, node.room), i32::MIN);
        let mut queued = 0;
        for slot in 0..self.count % SLOTS {
            let bounds = table.get(self.places[slot]);
            let is_open = -bounds.lower >= target;
            proven = proven.max(-bounds.upper);
            best = best.max(if is_open { i32::MIN } else { -bounds.lower });
            let merit = PROVEN_GOOD * i32::from(bounds.upper < T::UNKNOWN.upper)
                + PROVEN_BAD * i32::from(bounds.lower > T::UNKNOWN.lower);
            self.queue[queued % SLOTS] = merit * SLOTS as i32 + (SLOTS - 1 - slot) as i32;
            queued += usize::from(is_open);
        }
        self.queued = queued;
        if proven >= target {
            Expansion::Settled(proven)
        } else {
            Expansion::Open { best }
        }
    }

    /// Adds the merit of its move to the rank of each child in the queue.
    #[inline(always)]
    fn order<C: Cells<Word = W>>(&mut self, geometry: &Geometry<C>, node: &Node<W>, target: i32) {
        let queue = &mut self.queue[..self.queued % SLOTS];
        if node.horizon(target) < STUDIED_HORIZON {
            for rank in queue {
                let slot = slot_of(*rank);
                *rank +=
                    ordering::glance(node, self.threats[slot], self.replies[slot]) * SLOTS as i32;
            }
            return;
        }
        let (mut played, mut merits) = ([W::EMPTY; SLOTS], [0; SLOTS]);
        for (played, &rank) in played[1..].iter_mut().zip(&*queue) {
            *played = self.played[slot_of(rank)];
        }
        C::enter(
            #[inline(always)]
            || ordering::study(geometry, node, target, &played, &mut merits[..queue.len()]),
        );
        for (rank, merit) in queue.iter_mut().zip(merits) {
            *rank += merit * SLOTS as i32;
        }
    }

    /// Takes the most promising child out of the queue, and gives its slot. Of equals, the one
    /// nearest the centre comes first.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.queued = self.queued.checked_sub(1)?;
        let mut best = self.queue[self.queued % SLOTS];
        for rank in &mut self.queue[..self.queued % SLOTS] {
            (best, *rank) = (best.max(*rank), best.min(*rank));
        }
        Some(slot_of(best))
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<W>, slot: usize) -> Node<W> {
        Node {
            discs: parent.filled ^ parent.discs,
            filled: parent.filled | self.played[slot],
            dangers: self.threats[slot],
            moves: self.replies[slot],
            room: parent.room - 1,
        }
    }

    #[inline(always)]
    pub fn place(&self, slot: usize) -> P {
        self.places[slot]
    }

    /// A number that very likely tells this child from any other position.
    pub fn digest(&self, slot: usize) -> u64 {
        self.keys[slot].digest()
    }
}
