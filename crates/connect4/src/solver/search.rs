//! The recursive search. It answers one question: is the score at least `target`?
//!
//! The answer is a bound on the score. If it is `target` or more, the score is at least that; if it
//! is less, the score is at most that.

use super::bits::{Cells, Word};
use super::expand::{Children, Expansion, Knowledge};
use super::node::{Node, win_with_disc};
use super::table::Table;
use super::team::Claims;

/// Threads share out a node's children only if the game may last this many more discs. Nearer the
/// end, a subtree is too small to be worth the bookkeeping.
const SHARED_HORIZON: i32 = 16;

/// Why a search returns early.
pub(super) enum Halt {
    /// The caller wants it to.
    Stopped,
    /// Another thread has finished the node at this depth of our path, and found this.
    Overtaken { depth: usize, found: i32 },
}

/// Space for the children of the nodes on a path, kept from one search to the next.
pub(super) type Scratch<C, T> =
    Vec<Box<Children<<C as Cells>::Word, <T as Table<<C as Cells>::Word>>::Place>>>;

/// One thread's search.
pub(super) struct Search<'a, C: Cells, T: Table<C::Word>> {
    knowledge: &'a Knowledge<C, T>,
    scratch: &'a mut Scratch<C, T>,
    /// Told of each batch of nodes. It returns whether to go on.
    go_on: &'a mut dyn FnMut(u64) -> bool,
    /// What the other threads are searching, if there may be any.
    claims: Option<&'a Claims>,
    /// The shared nodes that this thread is inside, with their targets.
    path: Vec<(T::Place, i32)>,
    nodes: u64,
}

impl<'a, C: Cells, T: Table<C::Word>> Search<'a, C, T> {
    /// Nodes between two polls: at most a few milliseconds' worth. A wider word has more columns to
    /// try and slower arithmetic, so it gets fewer.
    pub const BATCH: u64 = match C::Word::BITS {
        ..=64 => 512,
        65..=128 => 256,
        129..=256 => 64,
        _ => 32,
    };

    pub fn new(
        knowledge: &'a Knowledge<C, T>,
        scratch: &'a mut Scratch<C, T>,
        claims: Option<&'a Claims>,
        go_on: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            knowledge,
            scratch,
            go_on,
            claims,
            path: Vec::new(),
            nodes: 0,
        }
    }

    /// Searches from `root`. Gives what was found, unless it was stopped, and the number of nodes
    /// of which `go_on` has not been told.
    pub fn run(mut self, root: &Node<C::Word>, target: i32) -> (Option<i32>, u64) {
        (self.search(root, target).ok(), self.nodes % Self::BATCH)
    }

    fn search(&mut self, node: &Node<C::Word>, target: i32) -> Result<i32, Halt> {
        C::enter(
            #[inline(always)]
            || {
                // The node has a safe move, so it is lost to the fourth disc at worst.
                let floor = -win_with_disc(4, node.room);
                if floor >= target {
                    return Ok(floor);
                }
                self.nodes += 1;
                if self.nodes.is_multiple_of(Self::BATCH) {
                    self.poll()?;
                }
                let mut children = self.scratch.pop().unwrap_or_else(Children::new);
                let found = self.search_children(node, target, &mut children);
                self.scratch.push(children);
                found
            },
        )
    }

    #[inline(always)]
    fn search_children(
        &mut self,
        node: &Node<C::Word>,
        target: i32,
        children: &mut Children<C::Word, T::Place>,
    ) -> Result<i32, Halt> {
        // 1. Settle what can be settled without recursion.
        let expansion = C::enter(
            #[inline(always)]
            || children.expand(self.knowledge, node, target),
        );
        let mut best = match expansion {
            Expansion::Settled(found) => return Ok(found),
            Expansion::Open { best } => best,
        };

        // 2. Search the other children, best first, until one reaches the target.
        let is_shared = cfg!(feature = "threads") && node.horizon(target) >= SHARED_HORIZON;
        if let Some(claims) = self.claims.filter(|_| is_shared) {
            return self.share_children(node, target, children, claims, best);
        }
        while best < target
            && let Some(slot) = children.pop()
        {
            best = best.max(-self.visit(
                &children.node(node, slot),
                children.place(slot),
                1 - target,
            )?);
        }
        Ok(best)
    }

    /// Searches a node through the table.
    #[inline(always)]
    fn visit(&mut self, node: &Node<C::Word>, place: T::Place, target: i32) -> Result<i32, Halt> {
        // The search of a sibling, or another thread, may have got here since `expand` looked.
        if let Some(found) = self.knowledge.table.get(place).settle(target) {
            return Ok(found);
        }
        let start = self.nodes;
        let found = self.search(node, target)?;
        self.knowledge
            .table
            .put(place, target, found, self.nodes - start);
        Ok(found)
    }

    /// Step 2 with several threads. All of them enter the first child, which most often settles
    /// the node. After that, each leaves for last the children that another has claimed.
    #[inline(never)]
    fn share_children(
        &mut self,
        node: &Node<C::Word>,
        target: i32,
        children: &mut Children<C::Word, T::Place>,
        claims: &Claims,
        mut best: i32,
    ) -> Result<i32, Halt> {
        let (mut is_first, mut put_off) = (true, 0u32);
        while best < target {
            let slot = match children.pop() {
                Some(slot) if !is_first && claims.is_taken(children.digest(slot)) => {
                    put_off |= 1 << slot;
                    continue;
                }
                Some(slot) => slot,
                None if put_off != 0 => put_off.trailing_zeros() as usize,
                None => break,
            };
            (is_first, put_off) = (false, put_off & !(1 << slot));

            let _claim = claims.take(children.digest(slot));
            let (place, depth) = (children.place(slot), self.path.len());
            self.path.push((place, 1 - target));
            let found = self.visit(&children.node(node, slot), place, 1 - target);
            self.path.pop();
            best = best.max(-match found {
                Err(Halt::Overtaken {
                    depth: overtaken,
                    found,
                }) if overtaken == depth => found,
                found => found?,
            });
        }
        Ok(best)
    }

    /// Asks whether the caller wants to stop, or another thread has made this search needless.
    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        if !(self.go_on)(Self::BATCH) {
            return Err(Halt::Stopped);
        }
        for (depth, &(place, target)) in self.path.iter().enumerate() {
            if let Some(found) = self.knowledge.table.get(place).settle(target) {
                return Err(Halt::Overtaken { depth, found });
            }
        }
        Ok(())
    }
}
