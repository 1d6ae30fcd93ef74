//! A position as the search sees it.

use super::bits::{Cells, Word};
use super::geometry::Geometry;
use super::table::Bounds;
use crate::{Player, Position};

/// A position in which the player to move cannot win at once, and has a move that does not lose at
/// once.
#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    /// The discs of the player to move.
    pub discs: W,
    pub filled: W,
    /// The empty cells that would complete a line of the other player.
    pub dangers: W,
    /// The moves that do not lose at once.
    pub moves: W,
    /// The number of empty cells.
    pub room: i32,
}

impl<W: Word> Node<W> {
    /// The node of an unfinished game, or its score if the next two discs decide it.
    #[inline(always)]
    pub fn new<C: Cells<Word = W>>(
        geometry: &Geometry<C>,
        position: &Position,
    ) -> Result<Self, i32> {
        let room = (position.rules().cells() - position.discs()) as i32;
        let discs = C::splat(discs_of(position.to_move(), position));
        let others = C::splat(discs_of(position.to_move().other(), position));
        let filled = discs | others;
        let empty = geometry.board & !filled;
        let wins = geometry.threats(discs, empty) & geometry.playable(filled);
        let dangers = geometry.threats(others, empty);
        let moves = geometry.safe_moves(filled, dangers);
        if !wins.lane(0).is_empty() {
            return Err(win_with_disc(1, room));
        }
        if moves.lane(0).is_empty() {
            return Err(-win_with_disc(2, room));
        }
        Ok(Self {
            discs: discs.lane(0),
            filled: filled.lane(0),
            dangers: dangers.lane(0),
            moves: moves.lane(0),
            room,
        })
    }

    /// About how many more discs can bear on whether the score reaches `target`.
    #[inline(always)]
    pub fn horizon(&self, target: i32) -> i32 {
        self.room - 2 * target.abs()
    }

    /// What the score can be, given that the next two discs do not end the game.
    pub fn bounds(&self) -> Bounds {
        Bounds {
            lower: -win_with_disc(4, self.room),
            upper: win_with_disc(3, self.room),
        }
    }
}

/// The winner's score if the `nth` disc from now wins, or 0 if there is no room for that disc.
#[inline(always)]
pub(super) fn win_with_disc(nth: i32, room: i32) -> i32 {
    (room + 2 - nth).max(0) / 2
}

fn discs_of<W: Word>(player: Player, position: &Position) -> W {
    let rules = position.rules();
    let stride = W::distance(rules.height() as u32 + 1);
    let stacks = rules
        .columns()
        .rev()
        .map(|column| position.stack(player, column));
    stacks.fold(W::EMPTY, |discs, stack| discs.up(stride) | W::from(stack))
}

/// The positions after some of a node's moves, one in each lane. "Mine" is the player who has just
/// moved, and "theirs" the player whose turn it now is.
#[derive(Clone, Copy)]
pub(super) struct Child<C> {
    pub played: C,
    pub mine: C,
    pub theirs: C,
    pub empty: C,
    pub playable: C,
    pub my_threats: C,
    pub their_threats: C,
    /// Their moves that do not lose at once.
    pub replies: C,
}

impl<C: Cells> Child<C> {
    #[inline(always)]
    pub fn new(geometry: &Geometry<C>, node: &Node<C::Word>, played: C) -> Self {
        let mine = C::splat(node.discs) | played;
        let filled = C::splat(node.filled) | played;
        let empty = geometry.board & !filled;
        let my_threats = geometry.threats(mine, empty);
        Self {
            played,
            mine,
            theirs: C::splat(node.filled ^ node.discs),
            empty,
            playable: geometry.playable(filled),
            my_threats,
            their_threats: C::splat(node.dangers) & empty,
            replies: geometry.safe_moves(filled, my_threats),
        }
    }

    /// The name of the position in the table, which it shares with its reflection and no other: a
    /// bit above the top disc of each column, and under it a bit for each disc of mine.
    #[inline(always)]
    pub fn key(&self, geometry: &Geometry<C>) -> C {
        let key = (self.mine | self.theirs).plus(geometry.bottom) | self.mine;
        key.smaller(geometry.mirror(key))
    }
}
