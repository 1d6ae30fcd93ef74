//! What a `GAME` argument names: a saved game, a file, a link, or a list of moves.

use std::path::{Path, is_separator};

use pions_connect4::Rules;
use pions_session::{Device, Link, Memory, Options, Record, Request, Source, Table, phrase};

use super::{Folder, number_of};
use crate::exit::Failure;
use crate::input::{Input, LIMIT};

/// Without a `name`, the last game. Moves are taken only if there are `rules` to read them by.
pub fn game_source(name: Option<&str>, rules: Option<Rules>) -> Result<Source, Failure> {
    let Some(name) = name.map(str::trim) else {
        return Ok(Source::Last);
    };
    let folder = Folder::open();
    let is_saved = |id: &String| {
        let path = folder.path(&format!("games/{id}"));
        !id.contains(is_separator) && path.is_some_and(|path| path.is_file())
    };
    if let Some(id) = [name.to_owned(), name.to_lowercase()]
        .into_iter()
        .find(is_saved)
    {
        return Ok(Source::Saved(id));
    }
    let options = Options::of_grid(rules.unwrap_or_default());
    if let Some(text) = read_text(name, &options)? {
        return Ok(Source::Text(text, options));
    }
    if Request::at(name).is_none() {
        let id = format!("g{name}");
        if rules.is_none() || name.is_empty() || number_of(name).is_some() {
            return Err(phrase!("store-no-such-game", name = name).into());
        } else if number_of(&id).is_some() && is_saved(&id) {
            return Err(phrase!("store-id-or-moves", name = name).into());
        }
        check(name, &options).map_err(|failure| failure.at(phrase!("store-read-as-moves")))?;
    } else if let Some(rules) = rules.filter(|&rules| rules != Rules::default()) {
        Link::check_board(name, rules)?;
    }
    Ok(Source::Text(name.to_owned(), options))
}

/// The text of the file that `name` is, or is clearly meant to be. What is wrong with it is said
/// here, with its name.
pub fn read_text(name: &str, options: &Options) -> Result<Option<String>, Failure> {
    let is_json = name.ends_with(".json");
    let looks_like_a_path = (is_json || name.contains(is_separator))
        && !name.contains("://")
        && Request::at(name).is_none();
    let is_file = name == "-" || Path::new(name).exists();
    if !is_file && (!looks_like_a_path || check(name, options).is_ok()) {
        return Ok(None);
    }
    let input = Input::open(Some(Path::new(name)))?;
    let (name, text) = (input.name().to_owned(), input.text(LIMIT)?);
    let checked = check(&text, options).or_else(|failure| match is_json || text.starts_with('{') {
        true => Ok(Record::from_json(&text).map(drop)?),
        false => Err(failure),
    });
    checked.map_err(|failure| failure.at(name))?;
    Ok(Some(text))
}

/// Whether a table could open `text`.
fn check(text: &str, options: &Options) -> Result<(), Failure> {
    let nowhere = Device::new(Memory::default(), || 0, 0);
    Table::open(&nowhere, Request::Open(text.to_owned(), options.clone()))?;
    Ok(())
}
