//! Two boards of 64 bits side by side in one WebAssembly vector.

use std::arch::wasm32::*;

use super::{Cells, operators};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Simd128(v128);

/// Runs instructions, which need no `unsafe` here.
macro_rules! simd128 {
    ($instructions:expr) => {
        $instructions
    };
}

operators!(Simd128, simd128, v128_and, v128_or, v128_xor);

impl Cells for Simd128 {
    type Word = u64;
    type Distance = u32;

    const LANES: usize = 2;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        Self(u64x2(words[0], words[1]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        let lanes = [
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
        ];
        words[..2].copy_from_slice(&lanes);
    }

    #[inline(always)]
    fn distance(bits: u32) -> u32 {
        bits
    }

    #[inline(always)]
    fn up(self, by: u32) -> Self {
        Self(u64x2_shl(self.0, by))
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        Self(u64x2_shr(self.0, by))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        // WebAssembly only compares signed numbers of this size.
        let sign = Self::splat(1 << 63);
        let is_greater = i64x2_gt((self ^ sign).0, (other ^ sign).0);
        Self(v128_bitselect(other.0, self.0, is_greater))
    }

    #[inline(always)]
    fn if_empty(self, then: Self) -> Self {
        Self(u64x2_eq(self.0, Self::none().0)) & then
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        u64x2_bitmask(u64x2_eq(self.0, Self::none().0)).into()
    }
}
