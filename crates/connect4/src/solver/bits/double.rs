//! Boards of 128 bits side by side, in two vectors of 64-bit lanes.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Cells, MAX_LANES, Sizes};

/// The low halves of all the boards in one vector, and their high halves in another.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Double<C> {
    low: C,
    high: C,
}

/// A shift, and the opposite one that brings across the bits that change halves.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Distance<D> {
    within: D,
    across: D,
}

macro_rules! half_by_half {
    ($operator:ident, $method:ident) => {
        impl<C: Cells> $operator for Double<C> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self {
                    low: self.low.$method(other.low),
                    high: self.high.$method(other.high),
                }
            }
        }
    };
}

half_by_half!(BitAnd, bitand);
half_by_half!(BitOr, bitor);
half_by_half!(BitXor, bitxor);

impl<C: Cells> Not for Double<C> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self {
            low: !self.low,
            high: !self.high,
        }
    }
}

/// 1 in the lanes where `left + right`, which gave `sum`, overflowed. The top bit carries if it is
/// set in both terms, or in one of them and not in the sum.
#[inline(always)]
fn carry<C: Cells>(left: C, right: C, sum: C) -> C {
    ((left & right) | ((left | right) & !sum)).down(C::distance(63))
}

/// 1 in the lanes where `left - right`, which gave `difference`, overflowed.
#[inline(always)]
fn borrow<C: Cells>(left: C, right: C, difference: C) -> C {
    carry(difference, right, left)
}

impl<C: Cells<Word = u64>> Cells for Double<C> {
    type Word = u128;
    type Distance = Distance<C::Distance>;

    const LANES: usize = C::LANES;
    const ONLY_FOUR: bool = C::ONLY_FOUR;

    #[inline(always)]
    fn splat(word: u128) -> Self {
        Self {
            low: C::splat(word as u64),
            high: C::splat((word >> 64) as u64),
        }
    }

    #[inline(always)]
    fn load(words: &[u128]) -> Self {
        let words: [u128; MAX_LANES] = array::from_fn(|lane| words[lane % C::LANES]);
        Self {
            low: C::load(&words.map(|word| word as u64)),
            high: C::load(&words.map(|word| (word >> 64) as u64)),
        }
    }

    #[inline(always)]
    fn store(self, words: &mut [u128]) {
        for (lane, word) in words[..C::LANES].iter_mut().enumerate() {
            *word = u128::from(self.high.lane(lane)) << 64 | u128::from(self.low.lane(lane));
        }
    }

    #[inline(always)]
    fn distance(bits: u32) -> Self::Distance {
        Distance {
            within: C::distance(bits),
            across: C::distance(64 - bits),
        }
    }

    #[inline(always)]
    fn up(self, by: Self::Distance) -> Self {
        Self {
            low: self.low.up(by.within),
            high: self.high.up(by.within) | self.low.down(by.across),
        }
    }

    #[inline(always)]
    fn down(self, by: Self::Distance) -> Self {
        Self {
            low: self.low.down(by.within) | self.high.up(by.across),
            high: self.high.down(by.within),
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        let high = (self.high.plus(other.high)).plus(carry(self.low, other.low, low));
        Self { low, high }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let low = self.low.minus(other.low);
        let high = (self.high.minus(other.high)).minus(borrow(self.low, other.low, low));
        Self { low, high }
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        let is_less = borrow(self.high, other.high, self.minus(other).high);
        let if_less = C::none().minus(is_less);
        let change = self ^ other;
        Self {
            low: other.low ^ (change.low & if_less),
            high: other.high ^ (change.high & if_less),
        }
    }

    #[inline(always)]
    fn if_empty(self, then: Self) -> Self {
        let either = self.low | self.high;
        Self {
            low: either.if_empty(then.low),
            high: either.if_empty(then.high),
        }
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        (self.low | self.high).empty_lanes()
    }

    #[inline(always)]
    fn sizes(self) -> Sizes {
        let mut sizes = [0; MAX_LANES];
        let (low, high) = (C::load(&self.low.sizes()), C::load(&self.high.sizes()));
        low.plus(high).store(&mut sizes);
        sizes
    }

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        C::enter(work)
    }
}
