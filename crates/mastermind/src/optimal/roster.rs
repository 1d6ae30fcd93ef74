//! The guesses in the order of how well they cut one set, for bounding its subsets.
//!
//! No guess cuts a subset into more parts than it cuts the set. So the look at a subset ends at
//! the first tile whose guesses make too few parts of the whole set to matter. Most tiles are never
//! reached, and those that are hold only the set's codes, so they stay in the processor's cache.

use std::sync::OnceLock;

use super::bound::{Bound, Crowding, base};
use super::table::{Id, Table};
use crate::list::CodeList;
use crate::vector::{self, LANES, Row, Secrets, Tiles};

pub(super) struct Roster<'a> {
    table: &'a Table,
    secrets: Secrets,
    /// The set's own codes, in their order; then the other guesses, those of most parts first.
    guesses: Vec<u32>,
    tiles: Vec<Tile>,
}

struct Tile {
    /// Whether some of its guesses are codes of the set.
    has_own: bool,
    /// If none is, no guess of this tile or of a later one makes more parts.
    ceiling: u8,
    /// A row for each code of the set, scored when the tile is first reached.
    rows: OnceLock<Vec<Row>>,
}

/// How far a subset has been held against a roster.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    tiles: usize,
    /// The highest merit in those tiles.
    pub merit: u8,
}

impl<'a> Roster<'a> {
    /// `parts` has the number of parts into which each guess of the table cuts `set`.
    pub fn new(table: &'a Table, set: &[Id], parts: &[Row]) -> Self {
        let mut guesses: Vec<u32> = set.iter().map(|&id| table.column(id) as u32).collect();
        let mut by_parts = vec![Vec::new(); usize::from(table.win) + 1];
        let parts = |guess: u32| parts[guess as usize / LANES].0[guess as usize % LANES];
        let mut own = guesses.iter().copied().peekable();
        for guess in table.distinct_guesses(set) {
            if own.next_if_eq(&guess).is_none() {
                by_parts[usize::from(parts(guess))].push(guess);
            }
        }
        guesses.extend(by_parts.into_iter().rev().flatten());

        let tile = |first| Tile {
            has_own: first < set.len(),
            ceiling: parts(guesses[first]),
            rows: OnceLock::new(),
        };
        Self {
            table,
            secrets: Secrets::new(&table.list(set)),
            tiles: (0..guesses.len()).step_by(LANES).map(tile).collect(),
            guesses,
        }
    }

    /// Whether no guess has this much [merit](super::bound::Reach) against the codes at these `ranks` of the set.
    /// `look` is what earlier calls found for them. Adds the rows that it reads to `work`.
    pub fn rules_out(&self, merit: u8, ranks: &[Id], look: &mut Look, work: &mut usize) -> bool {
        // A guess that cannot win has no more merit than there are codes.
        let others_matter = usize::from(merit) <= ranks.len();
        let matters = |tile: &Tile| tile.has_own || (others_matter && tile.ceiling >= merit);
        while look.merit < merit && self.tiles.get(look.tiles).is_some_and(matters) {
            look.merit = look.merit.max(self.merits(ranks, look.tiles, work).max());
            look.tiles += 1;
        }
        look.merit < merit
    }

    /// The lowest [bound of any guess](super::bound::GuessBounds) against the codes at these
    /// `ranks`, where no guess has more than this `merit`.
    pub fn lowest(
        &self,
        ranks: &[Id],
        merit: u8,
        crowding: &mut Crowding,
        work: &mut usize,
    ) -> Bound {
        let mut lowest = u8::MAX;
        for (index, tile) in self.tiles.iter().enumerate() {
            if !tile.has_own && merit.saturating_sub(tile.ceiling) >= lowest {
                break;
            }
            let mut penalties = Row([merit; LANES]);
            penalties.merge(&self.merits(ranks, index, work), u8::wrapping_sub);
            let answers = self.rows(ranks, index, work);
            lowest = lowest.min(crowding.add(&mut penalties, answers, merit, lowest));
        }
        Bound::at_least(base(ranks.len(), merit) + u32::from(lowest))
    }

    fn merits(&self, ranks: &[Id], tile: usize, work: &mut usize) -> Row {
        *work += self.table.cost(ranks.len());
        let mut merits = vector::parts(self.rows(ranks, tile, work), self.table.win);
        if self.tiles[tile].has_own {
            let own = ranks.iter().map(|&rank| usize::from(rank));
            for rank in own.filter(|rank| rank / LANES == tile) {
                merits.0[rank % LANES] += 2;
            }
        }
        merits
    }

    fn rows<'s>(
        &'s self,
        ranks: &'s [Id],
        tile: usize,
        work: &mut usize,
    ) -> impl Iterator<Item = &'s Row> + Clone + use<'s> {
        let rows = self.tiles[tile].rows.get_or_init(|| {
            *work += self.secrets.len() + LANES;
            self.score(tile)
        });
        ranks.iter().map(|&rank| &rows[usize::from(rank)])
    }

    fn score(&self, tile: usize) -> Vec<Row> {
        let mut guesses = CodeList::new(self.table.guesses.rules());
        for &guess in self.guesses[tile * LANES..].iter().take(LANES) {
            guesses.push(self.table.guesses.get(guess as usize));
        }
        let mut rows = vec![Row::ZERO; self.secrets.len()];
        for tile in Tiles::new(guesses).iter() {
            vector::score(tile, &self.secrets, 0, &mut rows);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::bound::GuessBounds;
    use super::*;
    use crate::fitting::tests::variants;
    use crate::workers::Workers;
    use crate::{Clue, Control};

    /// The merit of every guess against some codes, with the sizes of its parts, by the plain scorer.
    fn plain(codes: &CodeList) -> Vec<(u8, Vec<usize>)> {
        let rules = codes.rules();
        let weigh = |guess: crate::Code| {
            let mut parts = BTreeMap::new();
            for code in codes.iter() {
                *parts
                    .entry(rules.score_pegs(code, guess.pegs()))
                    .or_default() += 1;
            }
            let wins = parts.keys().any(|&answer| rules.is_win(answer));
            (
                parts.len() as u8 + u8::from(wins),
                parts.into_values().collect(),
            )
        };
        rules.codes().map(weigh).collect()
    }

    #[test]
    fn it_finds_the_merits_and_bounds_that_weighing_every_guess_does() {
        for (rules, seed) in variants(4, 7).zip(0..) {
            let guess = rules.random_code(seed);
            let feedback = rules.score(&rules.random_code(seed + 50), &guess);
            let codes = CodeList::fitting(rules, &[Clue { guess, feedback }]);
            let table = Table::new(&codes, &Workers::new(1), Control::new()).unwrap();
            let set = table.ids(&codes);
            let roster = Roster::new(&table, &set, &GuessBounds::new(&table, &set).parts);
            for (_, part) in codes.split(rules.random_code(seed + 99).pegs()) {
                let (ranks, guesses) = (table.ids(&part), plain(&part));
                let most = guesses.iter().map(|guess| guess.0).max().unwrap();
                let look = &mut Look::default();
                for merit in (most..most + 4).rev() {
                    assert_eq!(roster.rules_out(merit, &ranks, look, &mut 0), merit > most);
                }
                let bound = |(merit, sizes): &(u8, Vec<usize>)| {
                    let overflow = sizes
                        .iter()
                        .map(|size| size.saturating_sub(usize::from(most) - 1));
                    base(ranks.len(), *merit) + overflow.sum::<usize>() as u32
                };
                let lowest = roster.lowest(&ranks, most, &mut Crowding::new(&table), &mut 0);
                assert_eq!(Some(lowest.total), guesses.iter().map(bound).min());
            }
        }
    }
}
