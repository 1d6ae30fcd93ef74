//! Any text, read as a position: what is accepted is written and read back the same.
#![no_main]

use pions_connect4::{Notation, Position, Rules};
use pions_session::Explain;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let wide = Rules::new(12, 4, 3).unwrap();
    let usual = Notation::new(Rules::default());
    for notation in [usual.clone(), usual.zero_based(), Notation::new(wide)] {
        match notation.read(text) {
            Ok(reading) => {
                let again = notation.read(&notation.write(&reading.position));
                assert_eq!(again.unwrap().position.grid(), reading.position.grid());
            }
            Err(error) => drop((error.explain(), error.flag_advice())),
        }
        drop((notation.read_scored(text), notation.read_unscored(text)));
    }
    drop(Position::parse_scored(Rules::default(), text));
});
