//! The depth-first search for pairs that stop a list of lines.

use crate::solver::bits::{Cells, Word};
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;

/// With this many lines to stop, a strategy is too rare to be worth looking for.
const MAX_LINES: usize = 32;
/// The number of choices tried before giving up.
const MAX_TRIES: i32 = 30;

/// Sorts the lines so that the one with the fewest cells, and so the fewest choices, is the least.
///
/// A rank is two digits in base `MAX_LINES`: the number of cells, then the line's index. One `min`
/// thus finds the best line, and its rank modulo `MAX_LINES` says which it was. A line that is not
/// wanted ranks after all the others.
#[inline(always)]
fn rank<W: Word>(cells: W, index: usize, is_wanted: bool) -> u32 {
    let rank = cells.count() * MAX_LINES as u32 + index as u32;
    std::hint::select_unpredictable(is_wanted, rank, u32::MAX)
}

/// What a strategy has to do, and what it may use.
pub(super) struct Terms<W> {
    /// The cells, filled or not, that they have or might get.
    pub exposed: W,
    /// The cells claimed from the start.
    pub claims: W,
    /// The cells that may be claimed besides.
    pub claimable: W,
    /// The best score that zugzwang may give them.
    pub tolerance: i32,
}

/// A strategy under construction.
#[derive(Clone, Copy)]
struct Plan<W> {
    /// The empty cells that have no part in it yet.
    free: W,
    claims: W,
    /// The lower cells of the pairs made for *before*.
    lowers: W,
    /// My move, once it is chosen.
    played: W,
}

pub(super) struct Cover<'a, W: Word> {
    geometry: &'a Geometry<W>,
    node: &'a Node<W>,
    terms: Terms<W>,
    /// The empty cells of each line to stop, vertical ones aside.
    lines: [W; MAX_LINES],
    count: usize,
    shortest: u32,
    tries_left: i32,
}

impl<'a, W: Word> Cover<'a, W> {
    #[inline(always)]
    pub fn new(geometry: &'a Geometry<W>, node: &'a Node<W>, terms: Terms<W>) -> Self {
        Self {
            geometry,
            node,
            terms,
            lines: [W::EMPTY; MAX_LINES],
            count: 0,
            shortest: u32::MAX,
            tries_left: MAX_TRIES,
        }
    }

    /// Adds the empty cells of a line, if it `matters`. Returns whether there is room for more.
    #[inline(always)]
    pub fn add(&mut self, cells: W, matters: bool) -> bool {
        self.lines[self.count % MAX_LINES] = cells;
        self.shortest = self.shortest.min(rank(cells, self.count, matters));
        self.count += usize::from(matters);
        self.count < MAX_LINES
    }

    /// Whether a strategy was found that stops the lines added, and all the vertical ones.
    #[inline(always)]
    pub fn exists<C: Cells<Word = W>>(&mut self) -> bool {
        let Terms {
            exposed, claims, ..
        } = self.terms;
        let free = exposed & !(self.node.filled | claims.down(self.geometry.row));
        let plan = Plan {
            free,
            claims,
            lowers: W::EMPTY,
            played: W::EMPTY,
        };
        self.complete::<C>(plan, (1 << self.count) - 1, self.shortest as usize)
    }

    /// Whether `plan` can be extended to stop the lines whose bits are set in `open`, starting
    /// with the line `next`.
    fn complete<C: Cells<Word = W>>(&mut self, plan: Plan<W>, open: u32, next: usize) -> bool {
        C::enter(
            #[inline(always)]
            || {
                if open == 0 {
                    return self.stops_vertical_lines(plan);
                }
                let line = self.lines[next % MAX_LINES];
                self.by_claim::<C>(plan, open, line)
                    || self.by_move::<C>(plan, open, line)
                    || self.by_baseinverse::<C>(plan, open, line)
                    || self.by_before::<C>(plan, open, line)
            },
        )
    }

    /// Goes on from a `plan` under which they cannot get all of `cells`.
    #[inline(always)]
    fn deny<C: Cells<Word = W>>(&mut self, plan: Plan<W>, mut open: u32, cells: W) -> bool {
        self.tries_left -= 1;
        if self.tries_left < 0 {
            return false;
        }
        let (mut rest, mut shortest) = (open, u32::MAX);
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let is_stopped = self.lines[index] & cells == cells;
            open ^= u32::from(is_stopped) << index;
            shortest = shortest.min(rank(self.lines[index] & plan.free, index, !is_stopped));
        }
        self.complete::<C>(plan, open, shortest as usize % MAX_LINES)
    }

    #[inline(always)]
    fn by_claim<C: Cells<Word = W>>(&mut self, plan: Plan<W>, open: u32, line: W) -> bool {
        let row = self.geometry.row;
        let mut cells = line & plan.free & plan.free.up(row) & self.terms.claimable;
        while let Some(claim) = cells.pop() {
            let plan = Plan {
                free: plan.free ^ claim ^ claim.down(row),
                claims: plan.claims | claim,
                ..plan
            };
            if self.zugzwang_score(plan.claims) <= self.terms.tolerance
                && self.deny::<C>(plan, open, claim)
            {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn by_move<C: Cells<Word = W>>(&mut self, plan: Plan<W>, open: u32, line: W) -> bool {
        let mut cells = plan.played.if_empty(line & plan.free & self.node.moves);
        while let Some(played) = cells.pop() {
            if self.deny::<C>(
                Plan {
                    free: plan.free ^ played,
                    played,
                    ..plan
                },
                open,
                played,
            ) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn by_baseinverse<C: Cells<Word = W>>(&mut self, plan: Plan<W>, open: u32, line: W) -> bool {
        let mut cells = line & plan.free & self.geometry.playable(self.node.filled | plan.played);
        while let Some(first) = cells.pop()
            && !cells.is_empty()
        {
            let pair = first | cells.lowest();
            if self.deny::<C>(
                Plan {
                    free: plan.free ^ pair,
                    ..plan
                },
                open,
                pair,
            ) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn by_before<C: Cells<Word = W>>(&mut self, plan: Plan<W>, open: u32, line: W) -> bool {
        let (geometry, row) = (self.geometry, self.geometry.row);
        let unpaired = plan.free & plan.free.down(row);
        let under = line.down(row) & (unpaired | plan.lowers | plan.claims);
        let mine = self.node.discs | plan.played | under;
        if geometry.any_lines_in(mine).is_empty() {
            return false;
        }
        for direction in &geometry.directions {
            let mut starts = geometry.lines_in(mine, direction);
            while let Some(start) = starts.pop() {
                let cells = geometry.cells_of(start, direction) & under;
                let lowers = cells & unpaired;
                let plan = Plan {
                    free: plan.free ^ lowers ^ lowers.up(row),
                    lowers: plan.lowers | lowers,
                    ..plan
                };
                if self.deny::<C>(plan, open, cells.up(row)) {
                    return true;
                }
            }
        }
        false
    }

    /// Vertical lines are left for last, since almost any cells left over can stop them.
    #[inline(always)]
    fn stops_vertical_lines(&self, mut plan: Plan<W>) -> bool {
        let (geometry, row) = (self.geometry, self.geometry.row);
        let vertical = &geometry.directions[0];
        // Lines are taken from the bottom up, so a later one that has the lower cell of a pair has
        // the upper one too, and the pair stops it.
        let mut open = self.terms.exposed & !(plan.claims | plan.played);
        while let Some(start) = geometry.lines_in(open, vertical).pop() {
            let line = geometry.cells_of(start, vertical);
            let free = line & plan.free;
            let lowers = (free & free.down(row)) | (line & line.down(row) & plan.lowers);
            let lower = (lowers & !lowers.down(row)).lowest();
            let played = plan.played.if_empty(free & self.node.moves);
            if !lower.is_empty() {
                plan.free = plan.free & !(lower | lower.up(row));
                open = open ^ lower;
            } else if !played.is_empty() {
                (plan.free, plan.played) = (plan.free ^ played, played);
                open = open ^ played;
            } else {
                return false;
            }
        }
        true
    }

    /// The best score that they can get by leaving me only the cells under `claims` to play.
    ///
    /// In zugzwang each column is full, or empty from under one of its claims upwards: an even
    /// number of cells if the claim is on an even row, and an odd number, at least 3, if not. The
    /// total has the parity of the room that I have now. They win with the next disc at best.
    #[inline(always)]
    fn zugzwang_score(&self, claims: W) -> i32 {
        let (geometry, room) = (self.geometry, self.node.room);
        let lowers = claims.down(geometry.row);
        let left = lowers | geometry.above(lowers);
        let odd = claims & !geometry.even_rows;
        let cannot_be_left = if room % 2 == 1 {
            // Even claims alone never make an odd total.
            odd.if_empty(left)
        } else {
            // A column that has all the odd claims, and no other, is never part of an even total.
            let column = geometry.columns_of(odd.lowest());
            (odd ^ (claims & column)).if_empty(column)
        };
        let left = (left & !cannot_be_left).count() as i32;
        let wrong_parity = (left ^ room) & 1;
        (left - 3 * wrong_parity) / 2
    }
}
