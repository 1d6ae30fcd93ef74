//! The rules that choose a guess by looking one answer ahead.

mod rank;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

pub(crate) use rank::Measure;
use rank::{Ranker, TIE};

use crate::control::Stopped;
use crate::list::{CodeList, Colors};
use crate::symmetry::{Spare, Symmetry};
use crate::tree::Node;
use crate::vector::{self, LANES, Row, Tiles};
use crate::workers::Workers;
use crate::{Code, Control};

/// From this many codes, dropping the guesses that shuffle places saves more than it costs.
const WORTH_FILTERING: usize = 150;
/// From this many codes, the guesses are shared out between threads, this many tiles at a time.
const WORTH_SHARING: (usize, usize) = (1000, 16);
/// The most memory kept in lists of guesses.
const POOL_BYTES: usize = 128 << 20;

/// How a guess is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// The first code that is still possible.
    First,
    /// The lowest rank. Ties go to a possible code, then to the first in alphabetical order.
    Lowest(Measure),
    /// Entropy while the codes are many, and the most parts once they could nearly all be told
    /// apart. It needs fewer guesses than either measure alone.
    Blend,
}

/// Plays by one-step rules, and keeps the lists of guesses that many positions share.
pub(crate) struct OneStep<'a> {
    workers: &'a Workers,
    control: Control<'a>,
    pools: Mutex<HashMap<Spare, Arc<Tiles>>>,
}

/// One tree in the making.
struct Growth {
    rule: Rule,
    secrets: usize,
    found: AtomicUsize,
    work: AtomicU64,
    budget: u64,
}

/// The work of weighing one guess against `codes`, in units of about a seventh of a nanosecond.
/// Searches that must give the same answer on every machine are bounded by this, not by time.
pub(crate) fn work_per_guess(codes: &CodeList) -> u64 {
    let rules = codes.rules();
    let per_pair = 4 * rules.pegs() as u64 + u64::from(vector::winning_class(rules));
    (codes.len() as u64 + 32) * per_pair.max(40) / 40
}

impl<'a> OneStep<'a> {
    pub fn new(workers: &'a Workers, control: Control<'a>) -> Self {
        Self {
            workers,
            control,
            pools: Mutex::default(),
        }
    }

    /// The whole strategy for `codes` that opens with `guess` and then follows `rule`, and the
    /// [work](work_per_guess) that it took. It stops if that exceeds `budget`.
    pub fn tree(
        &self,
        rule: Rule,
        guess: Code,
        codes: &CodeList,
        symmetry: &Symmetry,
        budget: u64,
    ) -> Result<(Node, u64), Stopped> {
        let growth = Growth {
            rule,
            secrets: codes.len(),
            found: AtomicUsize::new(0),
            work: AtomicU64::new(0),
            budget,
        };
        let node = self.grow(&growth, guess, codes, symmetry)?;
        Ok((node, growth.work.into_inner()))
    }

    fn grow(
        &self,
        growth: &Growth,
        guess: Code,
        codes: &CodeList,
        symmetry: &Symmetry,
    ) -> Result<Node, Stopped> {
        self.control.check()?;
        let symmetry = symmetry.after(guess.pegs());
        let node = Node::grow(guess, codes, self.workers, |part| {
            let (guess, weighed) = self.choose_and_count(growth.rule, part, &symmetry)?;
            let work = weighed as u64 * work_per_guess(part);
            if growth.work.fetch_add(work, Relaxed) + work > growth.budget {
                return Err(Stopped);
            }
            self.grow(growth, guess, part, &symmetry)
        })?;
        let before = growth.found.fetch_add(node.settled(), Relaxed);
        let found = before + node.settled();
        if before / 256 != found / 256 {
            self.control.report(found, growth.secrets);
        }
        Ok(node)
    }

    /// The guess that `rule` plays when `codes` remain.
    pub fn choose(
        &self,
        rule: Rule,
        codes: &CodeList,
        symmetry: &Symmetry,
    ) -> Result<Code, Stopped> {
        Ok(self.choose_and_count(rule, codes, symmetry)?.0)
    }

    /// The guess of `rule`, and the number of guesses that it was chosen from.
    fn choose_and_count(
        &self,
        rule: Rule,
        codes: &CodeList,
        symmetry: &Symmetry,
    ) -> Result<(Code, usize), Stopped> {
        let measure = match rule {
            _ if codes.len() <= 2 => return Ok((codes.code(0), 0)),
            Rule::First => return Ok((codes.code(0), 0)),
            Rule::Lowest(measure) => measure,
            Rule::Blend => blend(codes),
        };
        let ranker = Ranker::new(measure, codes, self.control);
        let ideal = measure.ideal(codes.len());

        // Possible codes go first, so that the others only matter when they are strictly better.
        let absent = codes.absent_colors();
        let possible = self.distinct(codes, absent, symmetry)?;
        let (mut guess, mut bar) = (codes.code(0), f64::INFINITY);
        let mut improve = |pool: &Tiles| {
            let tiles: Vec<_> = pool.iter().enumerate().collect();
            let shared = codes.len() >= WORTH_SHARING.0 && self.workers.count() > 1;
            let shares = tiles.chunks(if shared { WORTH_SHARING.1 } else { tiles.len() });
            let start = bar;
            let search = |tiles| lowest(&ranker, tiles, start, ideal);
            for found in self.workers.map(shares.collect(), search) {
                if let Some((index, rank)) = found?.filter(|&(_, rank)| rank < bar - TIE) {
                    (guess, bar) = (pool.codes().code(index), rank);
                }
            }
            Ok(bar)
        };
        let mut weighed = possible.codes().len();
        if improve(&possible)? > ideal + TIE {
            let pool = self.pool(codes, symmetry)?;
            improve(&pool)?;
            weighed += pool.codes().len();
        }
        Ok((guess, weighed))
    }

    /// Guesses among which the best for `codes` is sure to be.
    pub fn pool(&self, codes: &CodeList, symmetry: &Symmetry) -> Result<Arc<Tiles>, Stopped> {
        self.control.check()?;
        let absent = codes.absent_colors();
        let spare = symmetry.spare(absent);
        let lock = || self.pools.lock().expect("no thread panics with the lock");
        let known = lock().get(&spare).cloned();
        let pool = if let Some(pool) = known {
            pool
        } else {
            let guesses = spare.guesses(codes.rules());
            self.control.check()?;
            let pool = Arc::new(Tiles::new(guesses));
            let mut pools = lock();
            if pools.values().map(|pool| pool.bytes()).sum::<usize>() > POOL_BYTES {
                pools.clear();
            }
            pools.insert(spare, Arc::clone(&pool));
            pool
        };
        if codes.len() < WORTH_FILTERING || !symmetry.moves_places() {
            return Ok(pool);
        }
        Ok(Arc::new(self.distinct(pool.codes(), absent, symmetry)?))
    }

    /// The guesses of a list that are not equivalent to an earlier one.
    fn distinct(
        &self,
        guesses: &CodeList,
        absent: Colors,
        symmetry: &Symmetry,
    ) -> Result<Tiles, Stopped> {
        let mut kept = CodeList::new(guesses.rules());
        for (index, guess) in guesses.iter().enumerate() {
            self.control.check_now_and_then(index)?;
            if symmetry.keeps(guess, absent) {
                kept.push(guess);
            }
        }
        Ok(Tiles::new(kept))
    }

    /// Up to `count` guesses of `pool`, best first by their entropy against `codes`. Guesses of
    /// equal entropy are nearly always equivalent, so only the first of them is listed.
    pub fn shortlist(
        &self,
        pool: &Tiles,
        codes: &CodeList,
        count: usize,
    ) -> Result<Vec<Code>, Stopped> {
        let ranker = Ranker::new(Measure::Entropy, codes, self.control);
        let tiles: Vec<_> = pool.iter().collect();
        let shares = self
            .workers
            .map(tiles.chunks(WORTH_SHARING.1).collect(), |tiles| {
                self.control.check()?;
                let mut scratch = ranker.scratch();
                let mut ranks = Vec::new();
                for tile in tiles {
                    ranks.extend(
                        ranker
                            .rank(tile, f64::INFINITY, &mut scratch)?
                            .into_iter()
                            .flatten(),
                    );
                }
                Ok(ranks)
            });
        let ranks = shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        let mut best = std::collections::BTreeMap::new();
        for (index, rank) in ranks.into_iter().enumerate() {
            self.control.check_now_and_then(index)?;
            best.entry((rank * 1e3).round() as u64).or_insert(index);
            if best.len() > count {
                best.pop_last();
            }
        }
        Ok(best
            .into_values()
            .map(|index| pool.codes().code(index))
            .collect())
    }
}

fn blend(codes: &CodeList) -> Measure {
    let answers = usize::from(vector::winning_class(codes.rules()));
    if codes.len() <= 2 * answers {
        Measure::Parts
    } else {
        Measure::Entropy
    }
}

/// The number and rank of the first guess of lowest rank in these numbered tiles, if it is below
/// `bar`.
fn lowest(
    ranker: &Ranker,
    tiles: &[(usize, &[Row])],
    mut bar: f64,
    ideal: f64,
) -> Result<Option<(usize, f64)>, Stopped> {
    let mut scratch = ranker.scratch();
    let mut best = None;
    for &(number, tile) in tiles {
        let Some(ranks) = ranker.rank(tile, bar, &mut scratch)? else {
            continue;
        };
        for (lane, &rank) in ranks.iter().enumerate() {
            if rank < bar - TIE {
                bar = rank;
                best = Some((number * LANES + lane, rank));
            }
        }
        if bar < ideal + TIE {
            break;
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// A change that leaves these numbers alone has not changed which guesses are weighed.
    #[test]
    fn work_count_signature() {
        let rules = Rules::default();
        let (codes, symmetry) = (CodeList::fitting(rules, &[]), Symmetry::new(rules, &[]));
        let workers = Workers::new(1);
        let player = OneStep::new(&workers, Control::new());
        let work = |rule| {
            let first = player.choose(rule, &codes, &symmetry).unwrap();
            player
                .tree(rule, first, &codes, &symmetry, u64::MAX)
                .unwrap()
                .1
        };
        assert_eq!(
            [Rule::Lowest(Measure::Largest), Rule::Blend].map(work),
            [814_883, 1_549_238]
        );
    }

    #[test]
    fn a_shortlist_stops_however_few_codes_remain() {
        let board = CodeList::fitting(Rules::default(), &[]);
        let few = board.filtered(|code| code.starts_with(&[0, 1, 2]));
        let workers = Workers::new(1);
        let player = OneStep::new(&workers, Control::new().stop_when(&|| true));
        assert_eq!(player.shortlist(&Tiles::new(board), &few, 1), Err(Stopped));
    }
}
