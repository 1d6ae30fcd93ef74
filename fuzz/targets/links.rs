//! Any text, read as an address: what is accepted opens, and is written and read back the same.
#![no_main]

use pions_session::{Device, Link, Memory, Request, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Some(link)) = Link::parse(text) {
        let address = link.address();
        assert_eq!(Link::parse(&address).unwrap().unwrap().address(), address);
        let device = Device::new(Memory::default(), || 0, 0);
        Table::open(&device, Request::at(text).unwrap()).ok();
    }
});
