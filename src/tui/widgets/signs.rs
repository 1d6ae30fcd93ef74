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

#[cfg(test)]
mod tests {
    use pions_connect4::{Position, Rules};
    use pions_session::connect4::DiscView;

    use super::*;
    use crate::tui::abilities::Abilities;

    #[test]
    fn a_line_of_play_never_hides_the_star_of_the_better_move() {
        let theme = Theme::new(Abilities::detect(false, |_| None), None);
        let cell = CellView { column: 3, row: 0 };
        let mut board = GridView::new(&Position::new(Rules::default()));
        (board.suggestion, board.line) = (Some(cell), vec![DiscView { cell, player: 1 }]);
        board.marks.claims.push(cell);
        let label = |room| signs(&theme, &board, cell, room).unwrap().1;
        assert_eq!([label(5), label(2)], ["★1◇", "★"]);
    }
}
