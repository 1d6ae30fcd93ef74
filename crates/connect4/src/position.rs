//! A legal position, and the moves that change it.

use crate::cell::DIRECTIONS;
use crate::rules::MAX_SIDE;
use crate::{Cell, Column, GridError, Player, Rules, Status};

/// The discs on a board, and the moves that put them there.
///
/// A position only comes from legal moves or from a checked grid. Two positions are equal when
/// their rules, their discs and their move lists are.
///
/// ```
/// use pions_connect4::{Player, Position, Rules, Status};
///
/// let rules = Rules::default();
/// let mut position = Position::new(rules);
/// for number in [4, 5, 4, 5, 4, 5, 4] {
///     position.play(rules.column(number)?)?;
/// }
/// assert_eq!(position.status(), Status::Won(Player::One));
/// # Ok::<(), pions_connect4::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    /// For each player and column, bit `row` is set where that player has a disc.
    stacks: [[u32; MAX_SIDE]; 2],
    discs: usize,
    status: Status,
    moves: Vec<Column>,
}

/// Why a move cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Nothing was written.
    #[error("no column was given")]
    Empty,
    /// The text is neither a number nor a letter.
    #[error("{text:?} is not a column: write its number or its letter")]
    Unreadable {
        /// What was written.
        text: String,
    },
    /// Column 0 was asked for.
    #[error("columns count from 1")]
    Zero,
    /// The column is beyond the right edge.
    #[error("there is no column {name}: the board has {width}")]
    NoSuchColumn {
        /// The column as it was written.
        name: String,
        /// The width of the board.
        width: usize,
        /// The narrowest board that has this column, if any has.
        needed_width: Option<usize>,
    },
    /// The column has no free cell.
    #[error("column {} is full", column.number())]
    ColumnFull {
        /// The full column.
        column: Column,
    },
    /// The game is already won or drawn.
    #[error("the game is over")]
    GameOver,
}

impl Position {
    /// The empty board.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            stacks: [[0; MAX_SIDE]; 2],
            discs: 0,
            status: Status::Ongoing,
            moves: Vec::new(),
        }
    }

    /// A position without history, from the disc in each cell. [`Player::One`] began.
    ///
    /// Floating discs, impossible counts and play after a win are refused, as in
    /// [`parse_grid`](Self::parse_grid).
    ///
    /// ```
    /// use pions_connect4::{Player, Position, Rules};
    ///
    /// let rows = [[1, 2, 1, 0], [0, 2, 0, 0]];
    /// let players = [None, Some(Player::One), Some(Player::Two)];
    /// let rules = Rules::new(4, 2, 3)?;
    /// let position = Position::from_cells(rules, |cell| players[rows[cell.row][cell.column.index()]])?;
    /// assert_eq!((position.discs(), position.to_move()), (4, Player::One));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_cells(
        rules: Rules,
        at: impl Fn(Cell) -> Option<Player>,
    ) -> Result<Self, GridError> {
        let mut position = Self::new(rules);
        let mut counts = [0; 2];
        for cell in rules.all_cells() {
            if let Some(player) = at(cell) {
                position.stacks[player.index()][cell.column.index()] |= 1 << cell.row;
                counts[player.index()] += 1;
            }
        }
        position.check_gravity()?;
        let [crosses, circles] = counts;
        if crosses != circles && crosses != circles + 1 {
            return Err(GridError::ImpossibleCounts { crosses, circles });
        }
        position.discs = crosses + circles;
        let (next, last) = (position.to_move(), position.to_move().other());
        position.status = match (position.has_line(last), position.has_line(next)) {
            (true, true) => return Err(GridError::TwoWinners),
            (false, true) => return Err(GridError::PlayedAfterWin { winner: next }),
            (true, false) if position.has_just_won(last) => Status::Won(last),
            (true, false) => return Err(GridError::PlayedAfterWin { winner: last }),
            (false, false) if position.discs == rules.cells() => Status::Draw,
            (false, false) => Status::Ongoing,
        };
        Ok(position)
    }

    /// Drops a disc of the player to move. A refused move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        if self.status != Status::Ongoing {
            return Err(MoveError::GameOver);
        }
        self.rules.column(column.number())?;
        let cell = self
            .landing(column)
            .ok_or(MoveError::ColumnFull { column })?;
        let player = self.to_move();
        self.stacks[player.index()][column.index()] |= 1 << cell.row;
        self.discs += 1;
        self.moves.push(column);
        if self.completes_line(player, cell) {
            self.status = Status::Won(player);
        } else if self.discs == self.rules.cells() {
            self.status = Status::Draw;
        }
        Ok(())
    }

    /// The position after a move, leaving this one as it is.
    pub fn after(&self, column: Column) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(column)?;
        Ok(next)
    }

    /// Takes back the last of [`moves`](Self::moves) and returns it.
    pub fn undo(&mut self) -> Option<Column> {
        let column = self.moves.pop()?;
        let row = self.filled(column) - 1;
        self.discs -= 1;
        self.stacks[self.to_move().index()][column.index()] ^= 1 << row;
        self.status = Status::Ongoing;
        Some(column)
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of discs on the board.
    pub fn discs(&self) -> usize {
        self.discs
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Player {
        if self.discs.is_multiple_of(2) {
            Player::One
        } else {
            Player::Two
        }
    }

    /// Whether the game is ongoing, won or drawn.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whose disc is in a cell: nobody's if it is empty or off the board.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        let holds = |&player: &Player| {
            cell.row < MAX_SIDE && self.stack(player, cell.column) >> cell.row & 1 == 1
        };
        [Player::One, Player::Two].into_iter().find(holds)
    }

    /// The lowest free cell of a column, where a disc would land.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        let row = self.filled(column);
        (column.index() < self.rules.width() && row < self.rules.height())
            .then_some(Cell { column, row })
    }

    /// The legal moves, from left to right: none once the game is over.
    pub fn playable(&self) -> impl Iterator<Item = Column> + '_ {
        let legal =
            |&column: &Column| self.status == Status::Ongoing && self.landing(column).is_some();
        self.rules.columns().filter(legal)
    }

    /// The moves played since the empty board, or since the grid that this position was read from.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Whether some discs came from a grid, so that [`moves`](Self::moves) does not account for all.
    pub fn is_from_grid(&self) -> bool {
        self.moves.len() < self.discs
    }

    /// The position before any of [`moves`](Self::moves): the empty board, or the grid.
    pub fn start(&self) -> Self {
        let mut start = self.clone();
        while start.undo().is_some() {}
        start
    }

    /// The cell that the last of [`moves`](Self::moves) filled.
    pub fn last_cell(&self) -> Option<Cell> {
        let &column = self.moves.last()?;
        Some(Cell {
            column,
            row: self.filled(column) - 1,
        })
    }

    /// The discs of every winning line, in order. Empty unless the game is won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        match self.status {
            Status::Won(winner) => self.cells_in_lines(winner).collect(),
            _ => Vec::new(),
        }
    }

    /// The same game seen from behind the board.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        for stacks in &mut mirrored.stacks {
            stacks[..self.rules.width()].reverse();
        }
        for column in &mut mirrored.moves {
            *column = self.rules.mirror(*column);
        }
        mirrored
    }

    /// A player's discs in one column, as bits from the bottom row up.
    pub(crate) fn stack(&self, player: Player, column: Column) -> u32 {
        self.stacks[player.index()][column.index()]
    }

    /// The number of discs in a column.
    pub(crate) fn filled(&self, column: Column) -> usize {
        (self.stack(Player::One, column) | self.stack(Player::Two, column)).trailing_ones() as usize
    }

    /// Whether a disc of `player` in `cell` is, or would be, part of a winning line.
    pub(crate) fn completes_line(&self, player: Player, cell: Cell) -> bool {
        DIRECTIONS.into_iter().any(|(right, up)| {
            let ahead = self.run(player, cell, (right, up)).count();
            let behind = self.run(player, cell, (-right, -up)).count();
            behind + 1 + ahead >= self.rules.connect()
        })
    }

    /// The line that a disc of `player` in `cell` makes or would make, `cell` included.
    pub(crate) fn line_through(&self, player: Player, cell: Cell) -> Vec<Cell> {
        let lines = DIRECTIONS.map(|(right, up)| {
            let mut line: Vec<Cell> = self.run(player, cell, (-right, -up)).collect();
            line.reverse();
            line.push(cell);
            line.extend(self.run(player, cell, (right, up)));
            line
        });
        lines
            .into_iter()
            .find(|line| line.len() >= self.rules.connect())
            .unwrap_or_default()
    }

    /// The unbroken run of a player's discs that starts next to `from`.
    fn run(
        &self,
        player: Player,
        from: Cell,
        direction: (isize, isize),
    ) -> impl Iterator<Item = Cell> {
        (1..)
            .map_while(move |steps| self.rules.step(from, direction, steps))
            .take_while(move |&cell| self.at(cell) == Some(player))
    }

    fn cells_in_lines(&self, player: Player) -> impl Iterator<Item = Cell> {
        let in_line =
            move |&cell: &Cell| self.at(cell) == Some(player) && self.completes_line(player, cell);
        self.rules.all_cells().filter(in_line)
    }

    fn check_gravity(&self) -> Result<(), GridError> {
        let discs = |column| self.stack(Player::One, column) | self.stack(Player::Two, column);
        let floating = self.rules.columns().find_map(|column| {
            let above_gap = discs(column) >> self.filled(column);
            let row = self.filled(column) + above_gap.trailing_zeros() as usize;
            (above_gap != 0).then_some(Cell { column, row })
        });
        let Some(cell) = floating else { return Ok(()) };
        let hangs = |column| {
            let from_top = discs(column) << (32 - self.rules.height());
            from_top.leading_ones() == from_top.count_ones()
        };
        let upside_down = self.rules.columns().all(hangs);
        Err(GridError::Floating { cell, upside_down })
    }

    fn has_line(&self, player: Player) -> bool {
        self.cells_in_lines(player).next().is_some()
    }

    /// Whether one disc on top of a column made all of a player's lines.
    fn has_just_won(&self, player: Player) -> bool {
        let is_on_top = |cell: &Cell| cell.row + 1 == self.filled(cell.column);
        self.cells_in_lines(player).filter(is_on_top).any(|cell| {
            let mut before = self.clone();
            before.stacks[player.index()][cell.column.index()] ^= 1 << cell.row;
            !before.has_line(player)
        })
    }
}
