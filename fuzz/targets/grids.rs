//! Any text, read as a board: what is accepted is drawn and read back the same.
#![no_main]

use pions_connect4::{Notation, Rules};
use pions_session::{Explain, reading_notes};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let usual = Notation::new(Rules::new(7, 6, 3).unwrap());
    for notation in [usual.clone(), usual.clone().of_fixed_size().to_move("O")] {
        match notation.read_board(text) {
            Ok(reading) => {
                drop(reading_notes(&reading));
                let again = usual.read_board(&reading.position.grid());
                assert_eq!(again.unwrap().position, reading.position);
            }
            Err(error) => drop((error.explain(), error.flag_advice())),
        }
    }
});
