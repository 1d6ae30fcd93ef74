//! Eight boards of 64 bits side by side in one AVX-512 register: all the moves of a 7x6 position.
//!
//! # Safety
//!
//! The instructions used here exist only on some processors. The solver names [`Avx512`] in one
//! place, where it picks its engine, and only after [`Avx512::is_available`] has said yes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Avx2, Cells, Sizes, operators};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Avx512(__m512i);

impl Avx512 {
    /// The first processors with AVX-512, which slow their clock for it, cannot count bits.
    pub(in crate::solver) fn is_available() -> bool {
        Avx2::is_available()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq")
    }
}

#[inline(never)]
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq")]
#[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt")]
fn with_instructions<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs instructions that touch no memory.
macro_rules! avx512 {
    ($instructions:expr) => {
        // SAFETY: the processor has them, as the head of this file argues.
        unsafe { $instructions }
    };
}

operators!(
    Avx512,
    avx512,
    _mm512_and_si512,
    _mm512_or_si512,
    _mm512_xor_si512
);

impl Cells for Avx512 {
    type Word = u64;
    type Distance = Self;

    const LANES: usize = 8;
    const ONLY_FOUR: bool = true;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(avx512!(_mm512_set1_epi64(word as i64)))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice that is read has the 64 bytes of a register.
        Self(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice that is written has the 64 bytes of a register.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn distance(bits: u32) -> Self {
        Self::splat(bits.into())
    }

    #[inline(always)]
    fn up(self, by: Self) -> Self {
        Self(avx512!(_mm512_sllv_epi64(self.0, by.0)))
    }

    #[inline(always)]
    fn down(self, by: Self) -> Self {
        Self(avx512!(_mm512_srlv_epi64(self.0, by.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx512!(_mm512_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx512!(_mm512_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        Self(avx512!(_mm512_min_epu64(self.0, other.0)))
    }

    #[inline(always)]
    fn if_empty(self, then: Self) -> Self {
        Self(avx512!(_mm512_maskz_mov_epi64(
            self.empty_lanes() as u8,
            then.0
        )))
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        avx512!(_mm512_testn_epi64_mask(self.0, self.0)).into()
    }

    #[inline(always)]
    fn sizes(self) -> Sizes {
        let mut sizes = Sizes::default();
        Self(avx512!(_mm512_popcnt_epi64(self.0))).store(&mut sizes);
        sizes
    }

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        avx512!(with_instructions(work))
    }
}
