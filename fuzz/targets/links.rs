//! Any text, read as the query of a link: what is accepted is written and read back the same.
#![no_main]

use pions_session::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Some(link)) = Link::parse(text) {
        let query = link.to_query();
        assert_eq!(Link::parse(&query).unwrap().unwrap().to_query(), query);
    }
});
