//! Any text, read as a strategy: what is accepted is replayed, saved and read back.
#![no_main]

use pions_mastermind::Strategy;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(strategy) = Strategy::from_json(text) {
        // Replaying takes as long as the board has codes.
        if strategy.rules().count().is_some_and(|count| count <= 2000) {
            drop(strategy.verify());
        }
        let saved = strategy.to_json();
        assert_eq!(Strategy::from_json(&saved).unwrap().to_json(), saved);
    }
});
