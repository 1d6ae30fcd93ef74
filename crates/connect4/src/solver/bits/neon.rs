//! Two boards of 64 bits side by side in one register of an Arm processor.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::{Cells, Sizes, operators};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Neon(uint64x2_t);

/// Runs instructions that touch no memory.
macro_rules! neon {
    ($instructions:expr) => {
        // SAFETY: every 64-bit Arm processor that runs an operating system has them.
        unsafe { $instructions }
    };
}

operators!(Neon, neon, vandq_u64, vorrq_u64, veorq_u64);

impl Cells for Neon {
    type Word = u64;
    /// There is one instruction for both shifts: a negative distance goes down.
    type Distance = [int64x2_t; 2];

    const LANES: usize = 2;
    const ONLY_FOUR: bool = true;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(neon!(vdupq_n_u64(word)))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice that is read has the 16 bytes of a register.
        Self(unsafe { vld1q_u64(words[..2].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice that is written has the 16 bytes of a register.
        unsafe { vst1q_u64(words[..2].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn distance(bits: u32) -> Self::Distance {
        neon!([vdupq_n_s64(bits.into()), vdupq_n_s64(-i64::from(bits))])
    }

    #[inline(always)]
    fn up(self, [by, _]: Self::Distance) -> Self {
        Self(neon!(vshlq_u64(self.0, by)))
    }

    #[inline(always)]
    fn down(self, [_, by]: Self::Distance) -> Self {
        Self(neon!(vshlq_u64(self.0, by)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(neon!(vaddq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(neon!(vsubq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        Self(neon!(vbslq_u64(
            vcgtq_u64(self.0, other.0),
            other.0,
            self.0
        )))
    }

    #[inline(always)]
    fn if_empty(self, then: Self) -> Self {
        Self(neon!(vceqzq_u64(self.0))) & then
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        let bits = self.if_empty(Self::load(&[1, 2]));
        neon!(vaddvq_u64(bits.0)) as u32
    }

    /// Counts the bits of each byte, then adds neighbours until they make a lane.
    #[inline(always)]
    fn sizes(self) -> Sizes {
        let mut sizes = Sizes::default();
        let bytes = neon!(vcntq_u8(vreinterpretq_u8_u64(self.0)));
        Self(neon!(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes))))).store(&mut sizes);
        sizes
    }
}
