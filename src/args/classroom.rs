//! The arguments of `pions connect4 cases`.

use clap::Args;
use pions_connect4::Rules;
use pions_session::phrase;

use super::value::Words;
use crate::commands::connect4::cases::Format;
use crate::context::Context;
use crate::exit::Failure;

const FORMATS: Words<Format> = Words(&[(Format::Json, &["json"]), (Format::C, &["c"])]);

#[derive(Args)]
pub struct Cases {
    #[arg(long, value_name = "FORMAT", value_parser = FORMATS, default_value = "json")]
    format: Format,
}

impl Cases {
    pub fn format(self, rules: Rules, context: &Context) -> Result<Format, Failure> {
        match self.format {
            Format::C if context.json => {
                Err(phrase!("cli-flags-conflict", flag = "--json", other = "--format c").into())
            }
            Format::C if rules.width() != rules.height() => Err(phrase!("cases-not-square").into()),
            format => Ok(format),
        }
    }
}
