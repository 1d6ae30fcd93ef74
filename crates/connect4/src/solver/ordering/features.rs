//! What the ordering sees of a position: the sizes of some sets of cells.

use crate::solver::bits::{Cells, MAX_LANES, Sizes};
use crate::solver::follow_up::FollowUp;
use crate::solver::geometry::Geometry;
use crate::solver::node::{Child, Node};

const PER_PLAYER: usize = 17;
const SHARED: usize = 14;
pub(super) const FEATURES: usize = 2 * PER_PLAYER + SHARED;

/// One number for each feature.
pub(super) type Counts = [i16; FEATURES];

/// The size of each set after some moves of a node, one move in each lane.
pub(super) struct Features([Sizes; FEATURES]);

impl Features {
    pub const NONE: Self = Self([[0; MAX_LANES]; FEATURES]);

    /// A lane in which nothing is `played` describes the node as it stands.
    #[inline(always)]
    pub fn measure<C: Cells>(&mut self, geometry: &Geometry<C>, node: &Node<C::Word>, played: C) {
        let child = Child::new(geometry, node, played);
        let (my_threats, their_threats) = (child.my_threats, child.their_threats);
        let mine = prospects(geometry, &child, child.mine, my_threats, their_threats);
        self.set(0, &mine);
        let theirs = prospects(geometry, &child, child.theirs, their_threats, my_threats);
        self.set(PER_PLAYER, &theirs);
        let shared = shared(geometry, &child, node.room - 1, mine[0], theirs[0]);
        self.set(2 * PER_PLAYER, &shared);
    }

    #[inline(always)]
    fn set<C: Cells, const N: usize>(&mut self, first: usize, sets: &[C; N]) {
        for (sizes, set) in self.0[first..].iter_mut().zip(sets) {
            *sizes = set.sizes();
        }
    }

    #[inline(always)]
    pub fn counts(&self, lane: usize) -> Counts {
        std::array::from_fn(|feature| self.0[feature][lane] as i16)
    }

    /// The size of each set in one lane, less what it was `before`.
    #[inline(always)]
    pub fn changes(&self, lane: usize, before: &Counts) -> impl Iterator<Item = i16> {
        (self.0.iter().zip(before))
            .map(move |(sizes, before)| sizes[lane % MAX_LANES] as i16 - before)
    }
}

/// How near the owner of `discs` and `threats` is to completing lines. The first set is the moves
/// that would make a threat.
#[inline(always)]
fn prospects<C: Cells>(
    geometry: &Geometry<C>,
    child: &Child<C>,
    discs: C,
    threats: C,
    other_threats: C,
) -> [C; PER_PLAYER] {
    let (row, even) = (geometry.row, geometry.even_rows);
    let (empty, playable) = (child.empty, child.playable);
    // By direction, the starts of the open lines that lack two discs.
    let mut advanced = [C::none(); 4];
    // The cells of those lines, in which a disc would make a threat.
    let mut builders = C::none();
    // The other sets are about the lines that are not vertical. The starts of those that have a disc;
    let mut begun = C::none();
    // the cells of those that are open, and of those that need only odd cells or only even ones;
    let [mut live, mut by_odd, mut by_even] = [C::none(); 3];
    // and the cells of the advanced ones that can be extended now.
    let mut within_reach = C::none();
    for (index, direction) in geometry.directions.iter().enumerate() {
        let open = geometry.lines_in(discs | empty, direction);
        let [one, two] = geometry.lacking(discs, direction);
        advanced[index] = open & two & !one;
        builders = builders | geometry.cells_of(advanced[index], direction);
        if index > 0 {
            let odd_lines = geometry.lines_in(discs | (empty & !even), direction);
            let even_lines = geometry.lines_in(discs | (empty & even & !playable), direction);
            let reachable = advanced[index] & !geometry.lines_in(!playable, direction);
            begun = begun | (open & !geometry.lines_in(empty, direction));
            live = live | geometry.cells_of(open, direction);
            by_odd = by_odd | geometry.cells_of(odd_lines, direction);
            by_even = by_even | geometry.cells_of(even_lines, direction);
            within_reach = within_reach | geometry.cells_of(reachable, direction);
        }
    }
    let builders = builders & empty;
    let lasting = threats & !(playable | other_threats.up(row));
    // In a zugzwang, a threat is lost to a lower one of the other player on the other parity.
    let odd_threats = lasting & !even & !geometry.above(other_threats & even);
    let even_threats = lasting & even & !geometry.above(other_threats & !even);
    [
        builders & playable & !other_threats.down(row),
        builders & playable.up(row),
        builders & (threats.down(row) | threats.up(row)),
        advanced[0],
        advanced[1],
        advanced[2] | advanced[3],
        begun,
        live & empty,
        by_odd & empty,
        by_even & empty,
        within_reach & empty & !playable,
        lasting,
        geometry.above(lasting),
        geometry.columns_of(odd_threats) & geometry.bottom,
        geometry.columns_of(even_threats) & geometry.bottom,
        threats & threats.down(row) & !geometry.above(other_threats),
        threats & playable.up(row),
    ]
}

/// What the move forces, what it opens, and what following would then concede.
#[inline(always)]
fn shared<C: Cells>(
    geometry: &Geometry<C>,
    child: &Child<C>,
    room: i32,
    my_builders: C,
    their_builders: C,
) -> [C; SHARED] {
    let follow_up = FollowUp::new(geometry, child, room);
    let (mut exposed_lines, mut exposed) = (C::none(), C::none());
    for direction in &geometry.directions {
        let starts = geometry.lines_in(child.theirs | follow_up.conceded, direction);
        exposed_lines = exposed_lines | starts;
        exposed = exposed | geometry.cells_of(starts, direction);
    }
    let forcing = child.my_threats & child.playable;
    let overhead = geometry.above(child.played);
    [
        child.replies,
        child.replies & their_builders,
        forcing,
        overhead,
        overhead & forcing,
        overhead & child.my_threats,
        overhead & my_builders,
        overhead & their_builders,
        child.played & geometry.even_rows,
        child.playable,
        child.playable & geometry.even_rows,
        follow_up.loose,
        exposed_lines,
        exposed & child.empty,
    ]
}
