//! Any bytes, read as an opening book and then looked up.
#![no_main]

use pions_connect4::{Book, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Chance would never find the checksum, and so never get past it.
    let signed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    drop(Book::inspect(bytes));
    for book in [bytes.to_vec(), signed]
        .into_iter()
        .flat_map(Book::from_bytes)
    {
        let mut position = Position::new(book.rules());
        for &byte in bytes.iter().rev().take(12) {
            book.get(&position);
            let column = book
                .rules()
                .column(usize::from(byte) % book.rules().width() + 1);
            position.play(column.unwrap()).ok();
        }
        assert_eq!(Book::from_bytes(book.to_bytes()).unwrap().len(), book.len());
    }
});
