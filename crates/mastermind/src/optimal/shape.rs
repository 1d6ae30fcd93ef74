//! One spelling for sets of codes that differ only by the order of the places and the names of
//! the colours. Such sets have the same total, so the search need prove only one of them.
//!
//! The places and the colours are put in an order that depends on how often each colour stands in
//! each place, and the codes are rewritten in that order. Where those counts cannot settle the
//! order, two alike sets may be spelt differently, which only costs time. Two sets with the same
//! spelling are always alike, since it lists all their codes.

use super::table::{Id, Table};
use crate::Rules;
use crate::list::CodeList;

/// How often each colour stands in each place.
type Counts = [[u16; Rules::MAX_COLORS]];

/// The number of colours in `set`, then its codes, as numbers in that base, in increasing order.
///
/// They fit in 32 bits: the table has no more than [`CodeList::MAX_CODES`] guesses, so the
/// largest numbers come from 9 pegs in 9 colours without repeats.
pub(super) fn spell(table: &Table, set: &[Id]) -> Vec<u32> {
    let rules = table.codes.rules();
    let codes = set.iter().map(|&id| table.codes.get(id.into()));
    let counts = &mut [[0; Rules::MAX_COLORS]; CodeList::MAX_PEGS][..rules.pegs()];
    for code in codes.clone() {
        for (counts, &color) in counts.iter_mut().zip(code) {
            counts[usize::from(color)] += 1;
        }
    }
    let places = &mut [0; CodeList::MAX_PEGS][..rules.pegs()];
    let colors = &mut [0; Rules::MAX_COLORS][..rules.colors()];
    label(counts, places, colors);

    let mut present: Vec<usize> = (0..colors.len()).collect();
    present.retain(|&color| counts.iter().any(|counts| counts[color] > 0));
    present.sort_by_key(|&color| colors[color]);
    let (base, mut digits) = (present.len() as u32, [0; Rules::MAX_COLORS]);
    for (digit, color) in (0..).zip(present) {
        digits[color] = digit;
    }
    let mut order: Vec<usize> = (0..places.len()).collect();
    order.sort_by_key(|&place| places[place]);
    let number = |code: &[u8]| {
        let digits = order.iter().map(|&place| digits[usize::from(code[place])]);
        digits.fold(0, |number, digit| number * base + digit)
    };
    let mut spelling: Vec<u32> = [base].into_iter().chain(codes.map(number)).collect();
    spelling[1..].sort_unstable();
    spelling
}

/// Gives each place and each colour a label that does not depend on its number.
fn label(counts: &Counts, places: &mut [u64], colors: &mut [u64]) {
    let label_colors = |places: &[u64], colors: &mut [u64]| {
        for (color, label) in colors.iter_mut().enumerate() {
            *label = digest(places, counts.iter().map(|counts| counts[color]));
        }
    };
    label_colors(places, colors);
    for _ in 0..places.len() {
        for (label, counts) in places.iter_mut().zip(counts) {
            *label = label.wrapping_add(digest(colors, counts.iter().copied()));
        }
        // Places that still look alike can most likely be exchanged, so any may be singled out.
        let tied = (1..places.len()).filter(|&place| places[..place].contains(&places[place]));
        let tied = tied.min_by_key(|&place| places[place]);
        if let Some(place) = tied {
            places[place] = places[place].wrapping_add(1);
        }
        label_colors(places, colors);
        if tied.is_none() {
            break;
        }
    }
}

/// A hash of some labels, each with its count, in any order.
fn digest(labels: &[u64], counts: impl Iterator<Item = u16>) -> u64 {
    let stir = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = |(&label, count): (&u64, u16)| stir(stir(label ^ u64::from(count) << 32));
    let hashes = labels.iter().zip(counts).map(hash);
    hashes.fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};

    use super::*;
    use crate::Control;
    use crate::workers::Workers;

    const ORDERS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];

    /// The set under every order of three places and of three colours.
    fn likes(table: &Table, set: &[Id]) -> BTreeSet<Vec<Id>> {
        let rewrite = |places: [usize; 3], colors: [usize; 3]| {
            let code = |&id: &Id| {
                places.map(|place| colors[usize::from(table.codes.get(id.into())[place])] as u8)
            };
            let mut ids: Vec<Id> = set
                .iter()
                .map(|id| table.codes.position(&code(id)) as Id)
                .collect();
            ids.sort_unstable();
            ids
        };
        ORDERS
            .into_iter()
            .flat_map(|places| ORDERS.map(|colors| rewrite(places, colors)))
            .collect()
    }

    #[test]
    fn only_alike_sets_share_a_spelling_and_most_of_them_do() {
        let codes = CodeList::fitting(Rules::new(3, 3).unwrap(), &[]);
        let table = Table::new(&codes, &Workers::new(1), Control::new()).unwrap();
        let mut kinds = HashMap::new();
        for bits in (0..1u32 << 27).filter(|bits| bits.count_ones() == 4) {
            let set: Vec<Id> = (0..27).filter(|id| bits >> id & 1 == 1).collect();
            let kind = likes(&table, &set).pop_first().unwrap();
            assert_eq!(
                *kinds.entry(spell(&table, &set)).or_insert(kind.clone()),
                kind
            );
        }
        let distinct: BTreeSet<_> = kinds.values().collect();
        assert!(
            kinds.len() < 2 * distinct.len(),
            "{} for {}",
            kinds.len(),
            distinct.len()
        );
    }
}
