//! What is written in an empty cell that a hint, a reason or a plan speaks of.

use pions_session::connect4::{CellView, GridView};
use ratatui::style::Color;

use crate::tui::theme::Theme;

pub const CLAIM: char = '◇';
/// Both cells of a pair have the same letter, which is never that of a disc.
const PAIRS: &str = "ABCDEFGHJKLMNPQRSTUVWYZ";

/// The tint and the label of `cell`, if it has any sign. As many as fit in `room` stand side by
/// side, so that none hides another.
pub fn signs(
    theme: &Theme,
    board: &GridView,
    cell: CellView,
    room: u16,
) -> Option<(Option<Color>, String)> {
    let star = (board.suggestion == Some(cell)).then(|| (Some(theme.good), "★".to_owned()));
    let mut line = (1..).zip(&board.line);
    let step = line
        .find(|(_, disc)| disc.cell == cell)
        .map(|(number, disc)| {
            (
                Some(theme.players[disc.player - 1].fill),
                format!("{number}"),
            )
        });
    let mut pairs = board.marks.pairs.iter().zip(PAIRS.chars().cycle());
    let pair = pairs.find_map(|(pair, letter)| pair.contains(&cell).then_some(letter));
    let mark = board.marks.claims.contains(&cell).then_some(CLAIM).or(pair);
    let mark = mark.map(|mark| (Some(theme.accent), mark.to_string()));
    let lit = board.lit.contains(&cell).then(|| (None, "!".to_owned()));

    let mut all = [star, step, mark].into_iter().flatten();
    let (tint, mut label) = all.next().or(lit)?;
    for (_, sign) in all {
        if room >= 3 && label.chars().count() + sign.chars().count() <= 3 {
            label += &sign;
        }
    }
    Some((tint, label))
}
