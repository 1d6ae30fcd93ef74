//! A word for boards of more than 128 bits.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Cells, MIXER, Word, one_lane};

/// An unsigned integer of `N` 64-bit limbs, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) struct Wide<const N: usize>(pub [u64; N]);

impl<const N: usize> Default for Wide<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> From<u32> for Wide<N> {
    fn from(bits: u32) -> Self {
        Self(array::from_fn(|i| if i == 0 { bits.into() } else { 0 }))
    }
}

#[cfg(test)]
impl From<u64> for Wide<1> {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self([word])
    }
}

impl From<u128> for Wide<2> {
    #[inline(always)]
    fn from(word: u128) -> Self {
        Self([word as u64, (word >> 64) as u64])
    }
}

macro_rules! limb_by_limb {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;

            #[inline(never)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    };
}

limb_by_limb!(BitAnd, bitand);
limb_by_limb!(BitOr, bitor);
limb_by_limb!(BitXor, bitxor);

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline(never)]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl<const N: usize> Cells for Wide<N> {
    one_lane!();

    #[inline(never)]
    fn up(self, by: u32) -> Self {
        Self(array::from_fn(|i| {
            let lower = if i > 0 { self.0[i - 1] } else { 0 };
            self.0[i] << by | lower >> 1 >> (63 - by)
        }))
    }

    #[inline(never)]
    fn down(self, by: u32) -> Self {
        Self(array::from_fn(|i| {
            let higher = if i + 1 < N { self.0[i + 1] } else { 0 };
            self.0[i] >> by | higher << 1 << (63 - by)
        }))
    }

    #[inline(never)]
    fn plus(mut self, other: Self) -> Self {
        let mut carry = false;
        for (limb, term) in self.0.iter_mut().zip(other.0) {
            (*limb, carry) = limb.carrying_add(term, carry);
        }
        self
    }

    fn minus(self, other: Self) -> Self {
        !(!self).plus(other)
    }
}

impl<const N: usize> Word for Wide<N> {
    const BITS: u32 = 64 * N as u32;
    const EMPTY: Self = Self([0; N]);

    fn bit(index: u32) -> Self {
        let mut word = Self::EMPTY;
        word.0[index as usize / 64] = 1 << (index % 64);
        word
    }

    #[inline(never)]
    fn count(self) -> u32 {
        self.0.iter().map(|limb| limb.count_ones()).sum()
    }

    fn lowest_index(self) -> usize {
        let limb = self.0.iter().position(|&limb| limb != 0).unwrap_or(0);
        64 * limb + self.0[limb].trailing_zeros() as usize
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        let mix = |digest: u64, limb: u64| (digest.rotate_left(32) ^ limb).wrapping_mul(MIXER);
        self.0.into_iter().fold(0, mix)
    }
}
