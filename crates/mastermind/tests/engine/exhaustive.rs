//! The slow, obvious twin of the optimal search.

use std::collections::HashMap;

use pions_mastermind::{Code, Rules};

use crate::split;

/// Some of the codes, one bit each.
type Set = u128;

/// Tries every guess against every set, with no bound and no symmetry.
pub struct Exhaustive {
    everything: Set,
    /// For each guess, the codes that give each answer other than the win.
    guesses: Vec<(Code, Vec<Set>)>,
}

type Known = HashMap<(Set, usize), Option<usize>>;

impl Exhaustive {
    pub fn new(rules: Rules, codes: &[Code]) -> Self {
        assert!(codes.len() <= 128);
        let set = |part: &[Code]| {
            part.iter()
                .map(|code| 1 << codes.binary_search(code).unwrap())
                .sum()
        };
        let with_parts = |guess: Code| {
            let losing = split(rules, codes, &guess)
                .into_iter()
                .filter(|part| !rules.is_win(part.0));
            (guess, losing.map(|(_, part)| set(&part)).collect())
        };
        Self {
            everything: set(codes),
            guesses: rules.codes().map(with_parts).collect(),
        }
    }

    /// The least total within `turns`, if any strategy keeps to them.
    pub fn total(&self, turns: usize) -> Option<usize> {
        self.best(self.everything, turns, &mut Known::new())
    }

    /// The same for the strategies that open with `guess`.
    pub fn total_after(&self, guess: &Code, turns: usize) -> Option<usize> {
        let (_, parts) = self.guesses.iter().find(|known| known.0 == *guess).unwrap();
        self.after(self.everything, parts, turns, &mut Known::new())
    }

    /// The most codes that `turns` guesses can find, opening with `first` if that is given.
    pub fn wins(&self, first: Option<&Code>, turns: usize) -> usize {
        self.most(self.everything, first, turns, &mut Known::new())
    }

    fn most(&self, set: Set, first: Option<&Code>, turns: usize, known: &mut Known) -> usize {
        if set == 0 || turns == 0 {
            return 0;
        }
        if let Some(&Some(wins)) = known.get(&(set, turns)) {
            return wins;
        }
        let after = |(_, parts): &(Code, Vec<Set>)| {
            let won = parts.iter().fold(set, |left, part| left & !part);
            let later = |part| self.most(set & part, None, turns - 1, known);
            won.count_ones() as usize + parts.iter().map(later).sum::<usize>()
        };
        let allowed = |(guess, _): &&(Code, _)| first.is_none_or(|first| first == guess);
        let wins = self.guesses.iter().filter(allowed).map(after).max();
        known.insert((set, turns), wins);
        wins.unwrap()
    }

    fn best(&self, set: Set, turns: usize, known: &mut Known) -> Option<usize> {
        let codes = set.count_ones() as usize;
        let turns = turns.min(codes);
        if turns <= 1 {
            return (codes <= turns).then_some(codes);
        }
        if let Some(&total) = known.get(&(set, turns)) {
            return total;
        }
        let useful = self
            .guesses
            .iter()
            .filter(|(_, parts)| parts.iter().all(|part| set & part != set));
        let total = useful
            .filter_map(|(_, parts)| self.after(set, parts, turns, known))
            .min();
        known.insert((set, turns), total);
        total
    }

    fn after(&self, set: Set, parts: &[Set], turns: usize, known: &mut Known) -> Option<usize> {
        let rest = parts
            .iter()
            .map(|part| self.best(set & part, turns - 1, known));
        Some(set.count_ones() as usize + rest.sum::<Option<usize>>()?)
    }
}
