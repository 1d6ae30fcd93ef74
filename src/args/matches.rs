//! The arguments of `pions connect4 match`.

use clap::Args;
use pions_connect4::Notation;
use pions_session::phrase;

use super::value::{Refused, whole};
use super::words;
use crate::commands::connect4::matches::{Entrant, Options};

#[derive(Args)]
pub struct Match {
    #[arg(value_name = "A", value_parser = entrant)]
    a: Entrant,
    #[arg(value_name = "B", value_parser = entrant)]
    b: Entrant,
    #[arg(long, value_name = "N", value_parser = whole(1..=1_000_000_usize), default_value = "200")]
    games: usize,
}

impl Match {
    pub fn options(self, notation: Notation) -> Options {
        Options {
            notation,
            entrants: [self.a, self.b],
            games: self.games,
        }
    }
}

fn entrant(text: &str) -> Result<Entrant, Refused> {
    match words::LEVELS.read(text) {
        Ok(level) => Ok(Entrant::Level(level)),
        Err(_) if text.trim().is_empty() => Err(Refused(phrase!("match-no-player", name = text))),
        Err(_) => Ok(Entrant::Program(text.to_owned())),
    }
}
