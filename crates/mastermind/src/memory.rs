//! Asks for memory before a large job, since an allocation that fails halfway ends the program.

use std::hint::black_box;

use crate::StrategyError;

/// Checks that the system would give `bytes` more.
pub(crate) fn ask(bytes: usize) -> Result<(), StrategyError> {
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes);
    // Without this, the compiler may drop an allocation that nothing uses.
    black_box(&trial);
    granted.map_err(|_| StrategyError::OutOfMemory {
        needed_mib: (bytes as u64).div_ceil(1 << 20),
    })
}
