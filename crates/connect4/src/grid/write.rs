//! Draws a position.

use crate::{Cell, Column, Player, Position};

/// The widest board that fits in 80 characters at four characters a column.
const ROOMY_WIDTH: usize = 19;

impl Position {
    /// The board as text, which [`parse_grid`](Self::parse_grid) reads back.
    ///
    /// Winning discs are in brackets, or starred on boards wider than 19, whose cells are
    /// narrower so that a line never passes 80 characters. Every line ends in a newline.
    ///
    /// ```
    /// use pions_connect4::{Position, Rules};
    ///
    /// let position = Position::parse(Rules::new(4, 2, 3)?, "11223")?;
    /// assert_eq!(position.grid(), "\
    /// | O | O |   |   |
    /// |[X]|[X]|[X]|   |
    /// +---+---+---+---+
    ///   1   2   3   4
    /// ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grid(&self) -> String {
        self.painted_grid(|_, text| text)
    }

    /// Like [`grid`](Self::grid), with the text of each cell passed through `paint`, which may
    /// wrap it in colour.
    pub fn painted_grid(&self, paint: impl FnMut(Cell, String) -> String) -> String {
        self.draw(Player::symbol, |column| self.rules().label(column), paint)
    }

    /// The board as one word: its rows from the top, between slashes.
    pub(crate) fn grid_in_a_word(&self) -> String {
        let symbol = |cell| self.at(cell).map_or('.', Player::symbol);
        let columns = self.rules().columns();
        let row =
            |row| String::from_iter(columns.clone().map(|column| symbol(Cell { column, row })));
        Vec::from_iter((0..self.rules().height()).rev().map(row)).join("/")
    }

    pub(crate) fn draw(
        &self,
        symbol: impl Fn(Player) -> char,
        label: impl Fn(Column) -> char,
        mut paint: impl FnMut(Cell, String) -> String,
    ) -> String {
        let rules = self.rules();
        let roomy = rules.width() <= ROOMY_WIDTH;
        let draw = |symbol: char, wins: bool| match (roomy, wins) {
            (true, true) => format!("[{symbol}]"),
            (true, false) => format!(" {symbol} "),
            (false, true) => format!("{symbol}*"),
            (false, false) => format!("{symbol} "),
        };
        let winning = self.winning_cells();
        let mut grid = String::new();
        for row in (0..rules.height()).rev() {
            for cell in rules.columns().map(|column| Cell { column, row }) {
                let symbol = self.at(cell).map_or(' ', &symbol);
                grid.push('|');
                grid += &paint(cell, draw(symbol, winning.contains(&cell)));
            }
            grid += "|\n";
        }
        let floor = if roomy { "+---" } else { "+--" }.repeat(rules.width());
        let labels = rules.columns().map(|column| draw(label(column), false));
        let labels = labels.collect::<Vec<_>>().join(" ");
        format!("{grid}{floor}+\n {}\n", labels.trim_end())
    }
}
