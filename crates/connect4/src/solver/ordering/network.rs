//! From features to a merit, through one layer of hidden units.
//!
//! Each unit adds up what the move changes and what the position was, each times a weight, and
//! keeps the sum if it is positive. The merit is a weighted sum of the units. So a feature can count
//! for much in one position and for nothing in another, as an odd threat does.
//!
//! It is all in integers, so that every machine searches the same nodes. A sum that wraps around,
//! on some huge board, only gives a poor order.

use super::features::{Counts, FEATURES};
use super::weights::{BIASES, CHANGES, FACTS, OUTPUTS};
use crate::solver::bits::Word;
use crate::solver::node::Node;

pub(super) const UNITS: usize = 32;
pub(super) const ROLES: usize = 4;
/// The features of the node, and three numbers about the target.
pub(super) const FACT_COUNT: usize = FEATURES + 3;
/// A fact is cut down to this, so that a huge board looks like the largest ones that were fitted.
const LARGEST_FACT: i16 = 48;
/// The sum of the units is divided by this, which leaves 128 for a factor of e in a move's odds.
const OUTPUT_DIVISOR: i32 = 128;

/// One number for each hidden unit.
pub(super) type Units = [i16; UNITS];

/// What all the moves of a node have in common.
pub(super) struct Question {
    /// Good play depends on who gets the last cell, and on whether I must win or only hold on.
    pub role: usize,
    pub facts: [i16; FACT_COUNT],
}

impl Question {
    #[inline(always)]
    pub fn new<W: Word>(node: &Node<W>, target: i32, features: &Counts) -> Self {
        let mut facts = [0; FACT_COUNT];
        facts[..FEATURES].copy_from_slice(features);
        facts[FEATURES..].copy_from_slice(&[
            node.horizon(target) as i16,
            target.abs() as i16,
            (0..=1).contains(&target).into(),
        ]);
        for fact in &mut facts {
            *fact = LARGEST_FACT.min(*fact);
        }
        Self {
            role: 2 * (node.room & 1) as usize + usize::from(target > 0),
            facts,
        }
    }
}

/// The network, with the part of its sums that is the same for every move already done.
#[derive(Default)]
pub(super) struct Context {
    sums: Units,
    role: usize,
}

impl Context {
    #[inline(always)]
    pub fn new(question: &Question) -> Self {
        Self {
            sums: add(
                BIASES[question.role],
                question.facts.iter().copied(),
                &FACTS,
            ),
            role: question.role,
        }
    }

    #[inline(always)]
    pub fn merit(&self, changes: impl Iterator<Item = i16>) -> i32 {
        let mut merit = 0;
        for (sum, &weight) in add(self.sums, changes, &CHANGES)
            .iter()
            .zip(&OUTPUTS[self.role])
        {
            merit += i32::from(0.max(*sum)) * i32::from(weight);
        }
        merit / OUTPUT_DIVISOR
    }
}

/// Adds each input, times its weights, to the sums of the units.
#[inline(always)]
fn add(mut sums: Units, inputs: impl Iterator<Item = i16>, weights: &[Units]) -> Units {
    for (input, weights) in inputs.zip(weights) {
        // Without this barrier, the compiler fills its vectors with inputs rather than with units,
        // which is several times as slow.
        std::hint::black_box(());
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum = sum.wrapping_add(weight.wrapping_mul(input));
        }
    }
    sums
}
