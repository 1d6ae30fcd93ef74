//! The saved games: their list, the tally, picking one and deleting one.

use pions_connect4::Rules;
use pions_session::{Deleted, GameKind, Lang, Listing, Source, Summary, Wording, phrase};

use super::console::Console;
use super::flow::Flow;
use crate::exit::Failure;
use crate::store::game_source;

/// How many games the menu shows to pick from. Any other can still be named.
const RECENT: usize = 9;

/// `pions games`. The last game comes last, where a terminal leaves it in sight.
pub fn list(console: &Console) -> Flow {
    if console.context.json {
        let games = read(console, &crate::wording(Lang::En)).games;
        return Ok((games.iter().rev()).try_for_each(|game| console.context.print_json(game))?);
    }
    let Listing { games, tally, .. } = read(console, console.wording);
    console.gap()?;
    let rooms = console.device.rooms();
    for room in rooms.iter().rev() {
        let listed = phrase!("remote-listed", title = &room.title, date = &room.date);
        console.draw(&console.wording.say(&listed.with("link", &room.link)))?;
    }
    console.gap()?;
    if games.is_empty() && !rooms.is_empty() {
        return Ok(());
    } else if games.is_empty() {
        return console.say(&phrase!("none-saved", game = "any"));
    }
    table(console, &games)?;
    if !tally.is_empty() {
        console.gap()?;
        console.announce(&console.wording.text("line-tally"))?;
    }
    for row in tally {
        let (name, text) = (row.opponent, row.results);
        console.say(&phrase!("line-labelled", name = name, text = text))?;
    }
    Ok(())
}

/// Asks for a game, among the last ones or those that are `unfinished`.
pub fn pick(console: &mut Console, unfinished: bool) -> Flow<Source> {
    let games = recent(console, unfinished)?;
    console.question(
        phrase!("line-ask-saved"),
        &games[0].id,
        |name| match listed(&games, name) {
            Some(id) => Ok(Source::Saved(id)),
            None => game_source(Some(name), Some(Rules::default())),
        },
    )
}

/// No game is deleted by Enter alone.
pub fn delete(console: &mut Console, deleted: &mut Vec<Deleted>) -> Flow {
    let games = recent(console, false)?;
    let name = console.question(phrase!("line-ask-delete"), "", |name| {
        Ok(listed(&games, name).unwrap_or(name.to_owned()))
    })?;
    if name.is_empty() {
        return Ok(());
    }
    deleted.push(console.device.delete(&name)?);
    console.say(&phrase!("line-deleted", id = name))
}

/// Undoes the last deletion.
pub fn restore(console: &Console, deleted: &mut Vec<Deleted>) -> Flow {
    (console.device).restore(deleted.last().ok_or(phrase!("nothing-to-undo"))?)?;
    deleted.pop();
    console.say(&phrase!("line-restored"))
}

/// Reads the folder, and names the records in it that cannot be opened.
fn read(console: &Console, wording: &Wording) -> Listing {
    let listing = console.device.games(wording);
    for game in &listing.unreadable {
        let cause = phrase!("in-game", name = &game.id, cause = &game.cause);
        console.context.warn(&Failure::from(cause));
    }
    listing
}

/// Shows the last few games, and gives them all: one at least.
fn recent(console: &Console, unfinished: bool) -> Flow<Vec<Summary>> {
    let mut games = read(console, console.wording).games;
    games.retain(|game| !(unfinished && game.over));
    match (games.is_empty(), unfinished) {
        (true, true) => return Err(phrase!("none-unfinished").into()),
        (true, false) => return Err(phrase!("none-saved", game = "any").into()),
        (false, _) => console.gap()?,
    }
    table(console, &games[..games.len().min(RECENT)])?;
    Ok(games)
}

/// Under a list of ids, `3` is far more likely g3 than a game of one move.
fn listed(games: &[Summary], name: &str) -> Option<String> {
    let ids = [name.to_owned(), name.to_lowercase(), format!("g{name}")];
    (ids.into_iter()).find(|id| games.iter().any(|game| game.id == *id))
}

fn table(console: &Console, games: &[Summary]) -> Flow {
    let row = |game: &Summary| {
        let minutes = game.saved_at / 60;
        let (hour, minute) = (minutes / 60 % 24, minutes % 60);
        let time = format!("{} {hour:02}:{minute:02} UTC", game.date);
        // "Found in 5" has its count already.
        let is_counted = game.game == GameKind::Mastermind && game.winner == Some(1);
        let result = phrase!("line-result", result = &game.result, moves = game.moves)
            .with("counted", is_counted)
            .with("practice", !game.practice.is_empty());
        // A line break in the name of a file must not pass for another game.
        let id = game.id.replace(['\n', '\t'], "\u{fffd}");
        let (title, seats) = (game.title.clone(), game.seats.clone());
        [id, time, title, seats, console.wording.say(&result)]
    };
    let rows: Vec<[String; 5]> = games.iter().rev().map(row).collect();
    let widths: [usize; 5] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|row| row[column].chars().count());
        lengths.max().unwrap_or(0)
    });
    let line = |row: &[String; 5]| {
        let cells = row.iter().zip(widths);
        let line = String::from_iter(cells.map(|(cell, width)| format!("{cell:width$}  ")));
        format!("{}\n", line.trim_end())
    };
    console.draw(&String::from_iter(rows.iter().map(line)))
}
