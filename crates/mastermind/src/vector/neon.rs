//! The kernels for Arm. The compiler makes good vector code of the portable ones, but for `parts`,
//! where it does not think of looking bytes up in a table.

use std::arch::aarch64::*;

pub use super::portable::{count, lanes, load, score, store};
use super::{LANES, Row};

const WIDTH: usize = size_of::<uint8x16_t>();

/// Takes the classes 8 at a time, as bits of a byte.
pub fn parts<'a>(answers: impl Iterator<Item = &'a Row> + Clone, classes: u8) -> Row {
    let mut parts = Row::ZERO;
    for first in (0..classes).step_by(8) {
        let wanted = u64::MAX >> (8 * 8u8.saturating_sub(classes - first));
        // SAFETY: every 64-bit Arm processor with an operating system has these, and each
        // chunk that is read or written has the 16 bytes of a register.
        unsafe {
            let bits = vcombine_u8(vcreate_u8(0x8040_2010_0804_0201 & wanted), vdup_n_u8(0));
            let mut seen = [vdupq_n_u8(0); LANES / WIDTH];
            for row in answers.clone() {
                for (seen, chunk) in seen.iter_mut().zip(row.0.as_chunks::<WIDTH>().0) {
                    // An index beyond the vector gives 0.
                    let offset = vsubq_u8(vld1q_u8(chunk.as_ptr()), vdupq_n_u8(first));
                    *seen = vorrq_u8(*seen, vqtbl1q_u8(bits, offset));
                }
            }
            for (seen, chunk) in seen.iter().zip(parts.0.as_chunks_mut::<WIDTH>().0) {
                let sum = vaddq_u8(vld1q_u8(chunk.as_ptr()), vcntq_u8(*seen));
                vst1q_u8(chunk.as_mut_ptr(), sum);
            }
        }
    }
    parts
}
