//! Any text, read as a saved game: what is accepted resumes, and is saved and read back.
#![no_main]

use pions_session::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = Record::from_json(text) {
        drop(record.resume(0));
        let saved = record.to_json();
        assert_eq!(Record::from_json(&saved).unwrap().to_json(), saved);
    }
});
