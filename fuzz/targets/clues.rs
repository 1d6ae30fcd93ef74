//! A line of colours, then a clue: what is accepted is written and read back the same.
#![no_main]

use pions_mastermind::{Alphabet, Rules, parse_clue};
use pions_session::Explain;
use pions_session::mastermind::paints;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (colors, clue) = text.split_once('\n').unwrap_or(("", text));
    let symbols = Alphabet::custom(colors).ok();
    if let Some(symbols) = &symbols {
        assert_eq!(symbols.to_string().parse().as_ref(), Ok(symbols));
        assert_eq!(paints(symbols).len(), symbols.colors());
    }
    for pegs in [1, 4] {
        let rules = Rules::new(pegs, symbols.as_ref().map_or(6, Alphabet::colors)).unwrap();
        match parse_clue(rules, symbols.as_ref(), clue) {
            Ok((clue, alphabet)) => {
                let written = format!("{}={}", alphabet.write(&clue.guess), clue.feedback);
                let again = parse_clue(rules, symbols.as_ref(), &written);
                assert_eq!(again, Ok((clue, alphabet)));
            }
            Err(error) => drop((error.explain(), error.flag_advice())),
        }
    }
});
