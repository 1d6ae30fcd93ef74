//! Any text, read as a saved game or an export: what is accepted resumes, and is saved and read back.
#![no_main]

use pions_session::{Device, Memory, Record, Request, Source, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let device = Device::new(Memory::default(), || 0, 0);
    if device.import(text).is_ok() {
        Table::open(&device, Request::Resume(Source::Last)).ok();
    }
    if let Ok(record) = Record::from_json(text) {
        let saved = record.to_json();
        assert_eq!(Record::from_json(&saved).unwrap().to_json(), saved);
    }
});
