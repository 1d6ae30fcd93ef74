//! Four boards of 64 bits side by side in one AVX2 register.
//!
//! # Safety
//!
//! The instructions used here exist only on some processors. The solver names [`Avx2`] in one
//! place, where it picks its engine, and only after [`Avx2::is_available`] has said yes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Cells, Sizes, operators};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Avx2(__m256i);

impl Avx2 {
    pub(in crate::solver) fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_instructions<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs instructions that touch no memory.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: the processor has them, as the head of this file argues.
        unsafe { $instructions }
    };
}

operators!(
    Avx2,
    avx2,
    _mm256_and_si256,
    _mm256_or_si256,
    _mm256_xor_si256
);

impl Cells for Avx2 {
    type Word = u64;
    type Distance = Self;

    const LANES: usize = 4;
    const ONLY_FOUR: bool = true;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice that is read has the 32 bytes of a register.
        Self(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice that is written has the 32 bytes of a register.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn distance(bits: u32) -> Self {
        Self::splat(bits.into())
    }

    #[inline(always)]
    fn up(self, by: Self) -> Self {
        Self(avx2!(_mm256_sllv_epi64(self.0, by.0)))
    }

    #[inline(always)]
    fn down(self, by: Self) -> Self {
        Self(avx2!(_mm256_srlv_epi64(self.0, by.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        // AVX2 only compares signed numbers.
        let sign = Self::splat(1 << 63);
        let is_greater = Self(avx2!(_mm256_cmpgt_epi64((self ^ sign).0, (other ^ sign).0)));
        self ^ ((self ^ other) & is_greater)
    }

    #[inline(always)]
    fn if_empty(self, then: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, Self::none().0))) & then
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        let full = self.if_empty(!Self::none());
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(full.0))) as u32
    }

    /// AVX2 cannot count bits, but it can look each half-byte up in a table of 16 counts.
    #[inline(always)]
    fn sizes(self) -> Sizes {
        const COUNTS: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let counts = Self::load(&[COUNTS[0], COUNTS[1], COUNTS[0], COUNTS[1]]).0;
        let halves = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
        let (low, high) = (self & halves, self.down(Self::distance(4)) & halves);
        let mut sizes = Sizes::default();
        Self(avx2!({
            let bytes = _mm256_add_epi8(
                _mm256_shuffle_epi8(counts, low.0),
                _mm256_shuffle_epi8(counts, high.0),
            );
            _mm256_sad_epu8(bytes, _mm256_setzero_si256())
        }))
        .store(&mut sizes);
        sizes
    }

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        avx2!(with_instructions(work))
    }
}
