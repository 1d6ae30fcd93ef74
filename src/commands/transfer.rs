//! `pions export` and `pions import`: taking saved games and progress to another device.

use std::path::PathBuf;

use pions_session::Imported;

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::store::Folder;

/// The most bytes in an export: room for a million games.
const LARGEST: usize = 1 << 29;

pub enum Command {
    /// One saved game, or else everything.
    Export(Option<String>),
    Import(Vec<PathBuf>),
}

pub fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    let device = context.device_on(Folder::writable());
    let files = match command {
        Command::Export(Some(id)) => {
            return context.print(device.export(&id)?).map(|()| Exit::Done);
        }
        Command::Export(None) => return context.print(device.export_all()).map(|()| Exit::Done),
        Command::Import(files) => files,
    };
    let import = |file: &PathBuf| -> Result<Imported, Failure> {
        let input = Input::open(Some(file))?;
        let name = input.name().to_owned();
        (device.import(&input.text(LARGEST)?)).map_err(|refusal| Failure::from(refusal).at(name))
    };
    let mut exit = Exit::Done;
    for file in &files {
        match import(file) {
            Ok(imported) => {
                match context.json {
                    true => context.print_json(&imported)?,
                    false => {
                        context.print(context.wording.say_all(&imported.sentences()).join(" "))?
                    }
                }
                if let Some(cause) = imported
                    .refused
                    .into_iter()
                    .next()
                    .or(imported.progress_refused)
                {
                    exit = Exit::BadInput;
                    if context.json {
                        context.warn(&cause.into());
                    }
                }
            }
            Err(failure) => {
                context.warn(&failure);
                exit = Exit::BadInput;
            }
        }
    }
    Ok(exit)
}
