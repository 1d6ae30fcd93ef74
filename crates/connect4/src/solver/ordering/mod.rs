//! Which move to try first. Nothing here can change a score, only the time taken to prove it.
//!
//! Near the end of a search a bad choice costs a few nodes, and a [`glance`] is enough. Further
//! from it, a [`study`] counts the `features` of each move, and a small `network` weighs them. Its
//! `weights` favour the move with the *smallest* proof rather than the strongest move; `fit`
//! computes them from games that it makes up.

mod features;
#[cfg(test)]
mod fit;
mod network;
#[rustfmt::skip]
mod weights;

use super::bits::{Cells, Word};
use super::geometry::Geometry;
use super::node::Node;
use features::{FEATURES, Features};
use network::{Context, Question};

/// Moves are studied from this [horizon](Node::horizon) up.
pub(super) const STUDIED_HORIZON: i32 = 12;

/// Added for a child that has held down the other player in an earlier search.
pub(super) const PROVEN_GOOD: i32 = 50;
/// Added for a child in which the other player got what they wanted in an earlier search.
pub(super) const PROVEN_BAD: i32 = -40;

/// The merit of a move from `node` that leaves me these `threats`, and them these `replies`. A
/// threat is worthless on top of one of theirs, and so is one that their only reply blocks.
#[inline(always)]
pub(super) fn glance<W: Word>(node: &Node<W>, threats: W, replies: W) -> i32 {
    let lasting = threats & !(replies | node.dangers.up(W::distance(1)));
    20 * lasting.count() as i32 - 10 * replies.count() as i32
}

/// Fills `merits` with the merit of each move in `played`. That list starts with an empty move,
/// against which the others are measured, and has a vector's worth of spare items at its end.
#[inline(always)]
pub(super) fn study<C: Cells>(
    geometry: &Geometry<C>,
    node: &Node<C::Word>,
    target: i32,
    played: &[C::Word],
    merits: &mut [i32],
) {
    let mut features = Features::NONE;
    let (mut before, mut context) = ([0; FEATURES], Context::default());
    for first in (0..=merits.len()).step_by(C::LANES) {
        features.measure(geometry, node, C::load(&played[first..]));
        if first == 0 {
            before = features.counts(0);
            context = Context::new(&Question::new(node, target, &before));
        }
        for index in first.max(1)..(first + C::LANES).min(merits.len() + 1) {
            merits[index - 1] = context.merit(features.changes(index - first, &before));
        }
    }
}
