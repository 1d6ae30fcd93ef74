//! Finds puzzles near the end of games that the computer plays against itself.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Difficulty, Motif, Puzzle, PuzzleError, winning_line};
use crate::lookahead::{Board, Effort, moves_to_win, nodes_for, wins_within};
use crate::opponent::Amateur;
use crate::{Column, Control, Position, Rules, Status};

/// The work for one puzzle.
const WORK: u64 = 150_000_000;
/// No one position may take more than this share of it.
const POSITIONS: u64 = 30;
/// A board on which this many games give no puzzle is taken to have none.
const MOST_GAMES: usize = 3000;
/// With fewer discs, puzzles are the same few opening traps.
const FEWEST_DISCS: usize = 10;

impl Puzzle {
    /// Makes the puzzle of a seed: a win in `moves`, or of the length that suits `difficulty`.
    ///
    /// The work is bounded, at about a second, and the result is the same on every platform. If
    /// the board offers nothing that hard and no length was asked for, the puzzle is shorter.
    ///
    /// ```
    /// use pions_connect4::{Control, Difficulty, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::generate(Rules::default(), Difficulty::Medium, None, 7, &Control::new())?;
    /// assert_eq!(puzzle.moves(), 3);
    /// # Ok::<(), pions_connect4::PuzzleError>(())
    /// ```
    pub fn generate(
        rules: Rules,
        difficulty: Difficulty,
        moves: Option<usize>,
        seed: u64,
        control: &Control,
    ) -> Result<Self, PuzzleError> {
        Self::generate_about(None, rules, difficulty, moves, seed, control)
    }

    /// The same, for a win of this `motif` if one is given. Some motifs have only one length, and
    /// the others are wins in 3, 4 or 5 according to `difficulty`.
    pub fn generate_about(
        motif: Option<Motif>,
        rules: Rules,
        difficulty: Difficulty,
        moves: Option<usize>,
        seed: u64,
        control: &Control,
    ) -> Result<Self, PuzzleError> {
        let most = Self::MAX_MOVES.min(rules.cells().div_ceil(2));
        if let Some(moves) = moves.filter(|moves| !(1..=most).contains(moves)) {
            return Err(PuzzleError::MovesOutOfRange { moves, most });
        }
        let usual = match motif {
            Some(motif) => (motif.moves())
                .unwrap_or((3 + difficulty as usize).min(Difficulty::Hard.moves(rules))),
            None => difficulty.moves(rules),
        };
        let mut hunt = Hunt {
            motif,
            difficulty,
            moves: moves.unwrap_or(usual),
            nodes_left: nodes_for(WORK, rules),
            control,
            best: None,
        };
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        // Otherwise the easy puzzle of a day could be the end of its hard one.
        dice.set_stream(difficulty as u64);
        for _ in 0..MOST_GAMES {
            let game = play_game(rules, &mut dice, control);
            let move_cost = nodes_for(16 * (rules.cells() * rules.connect()) as u64, rules);
            hunt.nodes_left = (hunt.nodes_left).saturating_sub(move_cost * game.discs() as u64);
            hunt.look_back(game);
            // A search that was cut short may have passed over the puzzle of this seed.
            if control.should_stop() {
                return Err(PuzzleError::Stopped);
            }
            if hunt.nodes_left == 0 || hunt.is_satisfied() {
                break;
            }
        }
        let puzzle = hunt.best.map(|(puzzle, _)| puzzle);
        puzzle
            .filter(|puzzle| moves.is_none_or(|moves| moves == puzzle.moves))
            .ok_or(PuzzleError::NotFound)
    }
}

impl Difficulty {
    fn moves(self, rules: Rules) -> usize {
        match self {
            Self::Easy => 2,
            Self::Medium => 3,
            Self::Hard if rules.width() > 9 => 4,
            Self::Hard => 5,
        }
    }

    /// Whether a win in `moves` that starts with a threat, or without, is of this difficulty.
    fn suits(self, moves: usize, starts_with_threat: bool) -> bool {
        match self {
            Self::Easy if moves > 1 => starts_with_threat,
            Self::Hard if moves > 2 => !starts_with_threat,
            _ => true,
        }
    }
}

struct Hunt<'a> {
    motif: Option<Motif>,
    difficulty: Difficulty,
    moves: usize,
    nodes_left: u64,
    control: &'a Control<'a>,
    /// The longest puzzle so far, and whether it is otherwise what was asked for.
    best: Option<(Puzzle, bool)>,
}

impl Hunt<'_> {
    fn is_satisfied(&self) -> bool {
        self.best
            .as_ref()
            .is_some_and(|(puzzle, suits)| puzzle.moves == self.moves && *suits)
    }

    /// Takes back the moves of a won game for as long as the winner's win stays short enough.
    fn look_back(&mut self, mut position: Position) {
        let Status::Won(winner) = position.status() else {
            return;
        };
        while !self.is_satisfied() && position.undo().is_some() {
            if position.to_move() != winner {
                continue;
            }
            let allowance = self
                .nodes_left
                .min(nodes_for(WORK / POSITIONS, position.rules()));
            let mut effort = Effort::new(allowance, self.control);
            let examined = self.examine(&position, &mut effort);
            self.nodes_left -= allowance - effort.nodes_left();
            if examined.is_none() {
                return;
            }
        }
    }

    /// Keeps the position if it is the best puzzle so far. `None` if no short win was found.
    fn examine(&mut self, position: &Position, effort: &mut Effort) -> Option<()> {
        let board = &mut Board::new(position);
        let (me, moves) = (board.to_move(), moves_to_win(board, self.moves, effort)??);
        let has_choice = if moves == 1 {
            board.playable()
        } else {
            board.safe_moves()
        }
        .count()
            >= 3.min(position.rules().width());
        if !has_choice
            || self
                .best
                .as_ref()
                .is_some_and(|(best, _)| best.moves > moves)
        {
            return Some(());
        }
        if let Some(column) = only_win(board, moves, effort)? {
            let threatens =
                moves > 1 && board.after(column, |board| !board.winning_moves(me).is_empty());
            let is_under_way = position.discs() >= FEWEST_DISCS.min(position.rules().cells() / 4);
            let suits = match self.motif {
                Some(motif) => {
                    let line = winning_line(position, moves, self.control).ok()??;
                    if Motif::of_win(position, &line) != motif {
                        return Some(());
                    }
                    is_under_way
                }
                None => is_under_way && self.difficulty.suits(moves, threatens),
            };
            if self
                .best
                .as_ref()
                .is_none_or(|(best, suited)| (moves, suits) > (best.moves, *suited))
            {
                self.best = Some((
                    Puzzle {
                        position: position.clone(),
                        column,
                        moves,
                    },
                    suits,
                ));
            }
        }
        Some(())
    }
}

/// A game between two amateurs.
pub(super) fn play_game(rules: Rules, dice: &mut impl Rng, control: &Control) -> Position {
    let mut pick = || {
        if dice.random() {
            Amateur::EASY
        } else {
            Amateur::MEDIUM
        }
    };
    let players = [pick(), pick()];
    let mut position = Position::new(rules);
    while position.status() == Status::Ongoing && !control.should_stop() {
        // A loose opening keeps the games from all looking alike.
        let is_opening = position.discs() < 4.min(rules.connect());
        let player = if is_opening {
            Amateur::OPENER
        } else {
            players[position.to_move().index()]
        };
        position
            .play(player.choose(&position, dice))
            .expect("amateurs play legal moves");
    }
    position
}

/// The move that wins within `moves`, if there is exactly one.
fn only_win(board: &mut Board, moves: usize, effort: &mut Effort) -> Option<Option<Column>> {
    let mut found = None;
    for column in board.playable() {
        if wins_within(board, column, moves, effort)? && found.replace(column).is_some() {
            return Some(None);
        }
    }
    Some(found)
}
