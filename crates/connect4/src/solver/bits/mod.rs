//! Sets of cells, one bit a cell, in words of any size and in vector registers.
//!
//! Everything that the solver knows about Connect Four is written once, against [`Cells`]. The
//! same code then runs on one board at a time in a [`Word`], or on several side by side.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod double;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod wide;

use std::ops::{BitAnd, BitOr, BitXor, Not};

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) use double::Double;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use simd128::Simd128;
pub(super) use wide::Wide;
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};

pub(super) const MAX_LANES: usize = if cfg!(target_arch = "x86_64") { 8 } else { 2 };

/// A number for each lane, as wide as a lane of a vector so that it is stored as it stands.
pub(super) type Sizes = [u64; MAX_LANES];

/// One set of cells in each of `LANES` independent lanes.
pub(super) trait Cells:
    Copy
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// What one lane holds.
    type Word: Word;
    /// A shift distance, in the form that the processor wants.
    type Distance: Copy + Send + Sync;

    const LANES: usize;
    /// Set if the type only ever serves lines of four, so that the test for it compiles away.
    const ONLY_FOUR: bool = false;

    /// The same word in every lane.
    fn splat(word: Self::Word) -> Self;
    /// The first `LANES` words of a slice.
    fn load(words: &[Self::Word]) -> Self;
    /// Overwrites the first `LANES` words of a slice.
    fn store(self, words: &mut [Self::Word]);

    /// A distance of 1 to 63 bits.
    fn distance(bits: u32) -> Self::Distance;
    /// Shifts towards the high bits.
    fn up(self, by: Self::Distance) -> Self;
    /// Shifts towards the low bits.
    fn down(self, by: Self::Distance) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;

    /// The smaller of the two words in each lane.
    fn smaller(self, other: Self) -> Self;
    /// `then` in the lanes where `self` is empty, and nothing in the others.
    fn if_empty(self, then: Self) -> Self;
    /// Bit `n` is set if lane `n` is empty.
    fn empty_lanes(self) -> u32;

    /// Calls `work` in a function of its own, compiled with the instructions that this type needs.
    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn none() -> Self {
        Self::splat(Self::Word::EMPTY)
    }

    /// The word in one lane.
    #[inline(always)]
    fn lane(self, lane: usize) -> Self::Word {
        let mut words = [Self::Word::EMPTY; MAX_LANES];
        self.store(&mut words);
        words[lane % MAX_LANES]
    }

    /// The number of cells in each lane.
    #[inline(always)]
    fn sizes(self) -> Sizes {
        let mut sizes = [0; MAX_LANES];
        for (lane, size) in sizes[..Self::LANES].iter_mut().enumerate() {
            *size = self.lane(lane).count().into();
        }
        sizes
    }

    /// The lowest bit of each lane.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::none().minus(self)
    }
}

/// A single set of cells.
pub(super) trait Word: Cells<Word = Self> + Ord + Default + From<u32> {
    const BITS: u32;
    const EMPTY: Self;

    fn bit(index: u32) -> Self;
    fn count(self) -> u32;
    /// The number of zeros below the lowest bit.
    fn lowest_index(self) -> usize;
    /// Mixes all the bits into 64.
    fn digest(self) -> u64;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Takes the lowest bit out of the set.
    #[inline(always)]
    fn pop(&mut self) -> Option<Self> {
        let lowest = self.lowest();
        let was_empty = self.is_empty();
        *self = *self ^ lowest;
        (!was_empty).then_some(lowest)
    }

    /// Takes the lowest bit out of the set, and gives its index.
    #[inline(always)]
    fn pop_index(&mut self) -> Option<usize> {
        let index = self.lowest_index();
        self.pop().map(|_| index)
    }
}

/// An odd multiplier with well-mixed bits: 2^64 over the golden ratio.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The part of [`Cells`] that is the same for every type with a single lane.
macro_rules! one_lane {
    () => {
        type Word = Self;
        type Distance = u32;

        const LANES: usize = 1;

        #[inline(always)]
        fn splat(word: Self) -> Self {
            word
        }
        #[inline(always)]
        fn load(words: &[Self]) -> Self {
            words[0]
        }
        #[inline(always)]
        fn store(self, words: &mut [Self]) {
            words[0] = self;
        }
        #[inline(always)]
        fn distance(bits: u32) -> u32 {
            bits
        }
        #[inline(always)]
        fn smaller(self, other: Self) -> Self {
            self.min(other)
        }
        #[inline(always)]
        fn if_empty(self, then: Self) -> Self {
            if self.is_empty() { then } else { Self::EMPTY }
        }
        #[inline(always)]
        fn empty_lanes(self) -> u32 {
            u32::from(self.is_empty())
        }
    };
}
use one_lane;

/// Gives a vector `&`, `|`, `^` and `!`, from the instructions for the first three and the macro
/// that runs them.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
macro_rules! operators {
    ($vector:ty, $run:ident, $and:ident, $or:ident, $xor:ident) => {
        operators!($vector, $run, BitAnd::bitand = $and);
        operators!($vector, $run, BitOr::bitor = $or);
        operators!($vector, $run, BitXor::bitxor = $xor);

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }
    };
    ($vector:ty, $run:ident, $operator:ident::$method:ident = $instruction:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($run!($instruction(self.0, other.0)))
            }
        }
    };
}
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
use operators;

macro_rules! integer_word {
    ($integer:ty) => {
        impl Cells for $integer {
            one_lane!();

            #[inline(always)]
            fn up(self, by: u32) -> Self {
                self << (by % 64)
            }
            #[inline(always)]
            fn down(self, by: u32) -> Self {
                self >> (by % 64)
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }

        impl Word for $integer {
            const BITS: u32 = <$integer>::BITS;
            const EMPTY: Self = 0;

            fn bit(index: u32) -> Self {
                1 << index
            }
            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
            #[inline(always)]
            fn lowest_index(self) -> usize {
                self.trailing_zeros() as usize
            }
            #[inline(always)]
            fn digest(self) -> u64 {
                let high = (self >> 32 >> 32) as u64;
                (self as u64 ^ high.wrapping_mul(MIXER).rotate_left(32)).wrapping_mul(MIXER)
            }
        }
    };
}

integer_word!(u64);
integer_word!(u128);
