//! The bytes of the 7x6 opening book. They have a crate of their own so that only those who turn
//! on the `book` feature of `pions-connect4` download them. Read them with its `Book::built_in`.
#![no_std]

/// The book, in the format that `Book::from_bytes` reads.
pub static BYTES: &[u8] = include_bytes!("7x6.book");
