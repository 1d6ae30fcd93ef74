//! A fair sample of the codes that fit some clues, by population annealing.
//!
//! A crowd of random codes wanders, a [`Squad`] at a time, while a *tolerance* falls from 1 towards 0.
//! At each level a code of energy `e` should be met in proportion to `tolerance^e`. Each time the
//! tolerance drops, the codes are copied or dropped according to how their weights change, so the
//! crowd leaves dead ends. The product of the mean changes estimates how many codes fit.
//!
//! Only sums, products and quotients of floats are used, which are the same on every platform.

use std::iter::{repeat_with, successors};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashSet;

use super::squad::{Pegs, Squad, Walker};
use super::{OutOfWork, Work};
use crate::list::CodeList;
use crate::vector::LANES;
use crate::{Clue, Rules};

const LEVELS: usize = 32;
/// The n-th level multiplies the tolerance by the n-th power of this. The first steps are small
/// because energies then differ widely. The tolerance ends near 1/70, where little moves.
const COOLING: f64 = 0.992;
/// The tolerance below which a code that does not fit is worth keeping.
const NEAR: f64 = 0.2;
/// The size of a sample from which more codes hardly improve a guess.
pub(super) const AMPLE: usize = 2048;

/// Annealing runs over one set of clues, and all that they have met.
pub(super) struct Annealer<'a> {
    rules: Rules,
    squad: Squad<'a>,
    random: Xoshiro256PlusPlus,
    seen: FxHashSet<Pegs>,
    /// Distinct codes that fit.
    pub(super) codes: CodeList,
    /// Distinct codes that do not, met at a low tolerance.
    misses: Vec<Walker>,
    /// Each level's estimate of the codes that fit, after the number of sightings that it rests on.
    estimates: Vec<(f64, f64)>,
}

impl<'a> Annealer<'a> {
    pub(super) fn new(rules: Rules, clues: &'a [Clue], seed: u64) -> Self {
        Self {
            rules,
            squad: Squad::new(rules, clues),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            seen: FxHashSet::default(),
            codes: CodeList::new(rules),
            misses: Vec::new(),
            estimates: Vec::new(),
        }
    }

    /// Cools one new crowd, as large as `work` allows.
    pub(super) fn run(&mut self, work: &mut Work) -> Result<(), OutOfWork> {
        let (pegs, steps_a_move) = (self.rules.pegs(), self.squad.steps_a_move());
        let moves_a_level = work.left().min(1 << 30) as usize / steps_a_move / (LEVELS + 1);
        // Each walker has about one try at each swap a level.
        let squads = (moves_a_level / (pegs * pegs / 2).max(64)).clamp(1, AMPLE / LANES);
        let moves = (moves_a_level / squads).max(1);
        let draw = || Walker::drawn(self.rules, &mut self.random);
        let mut crowd: Vec<_> = repeat_with(draw).take(squads * LANES).collect();

        let (mut tolerance, mut weight) = (1.0, board_size(self.rules));
        for cooling in powers(COOLING).take(LEVELS + 1) {
            tolerance *= cooling;
            weight *= resample(&mut crowd, cooling, &mut self.random);
            let allowances = allowances(tolerance, &mut self.random);
            // The first level only measures the energies: its crowd is fair as it is drawn.
            let moves = if tolerance < 1.0 { moves } else { 1 };
            let (mut looks, mut fits) = (0.0, 0.0);
            for walkers in crowd.as_chunks_mut().0 {
                work.spend(moves * steps_a_move)?;
                let met = (self.squad).walk(walkers, moves, &allowances, &mut self.random);
                (looks, fits) = (looks + met.looks as f64, fits + met.fits as f64);
                for (lane, walker) in walkers.iter().enumerate() {
                    match met.last_fit(lane) {
                        Some(code) if self.seen.insert(code) => self.codes.push(&code[..pegs]),
                        None if tolerance < NEAR && self.seen.insert(walker.pegs) => {
                            self.misses.push(*walker);
                        }
                        _ => {}
                    }
                }
            }
            // The codes that fit have weight 1 each, out of `weight` for the whole board.
            self.estimates.push((fits, fits / looks * weight));
            if self.codes.len() >= 2 * AMPLE {
                break;
            }
        }
        Ok(())
    }

    /// About how many codes fit, if any was met.
    pub(super) fn estimate(&self) -> Option<f64> {
        let evidence: f64 = self.estimates.iter().map(|&(fits, _)| fits).sum();
        let weighted = self.estimates.iter().map(|(fits, codes)| fits * codes);
        (evidence > 0.0).then(|| weighted.sum::<f64>() / evidence.max(1.0))
    }

    /// The codes that fit and, to make up an ample sample, those that came closest.
    pub(super) fn nearest(&mut self) -> CodeList {
        let mut nearest = self.codes.clone();
        self.misses.sort_by_key(|miss| miss.energy);
        for miss in self.misses.iter().take(AMPLE.saturating_sub(nearest.len())) {
            nearest.push(&miss.pegs[..self.rules.pegs()]);
        }
        nearest
    }
}

/// The number of codes, which may be far beyond 64 bits.
fn board_size(rules: Rules) -> f64 {
    let taken = |place| if rules.repeats() { 0 } else { place };
    (0..rules.pegs())
        .map(|place| (rules.colors() - taken(place)) as f64)
        .product()
}

fn powers(base: f64) -> impl Iterator<Item = f64> {
    successors(Some(1.0), move |power| Some(power * base))
}

/// Rises of energy for the walkers to allow, of which the share `tolerance^n` are `n` or more.
fn allowances(tolerance: f64, random: &mut impl Rng) -> Vec<u8> {
    const POOL: usize = 16 * LANES;
    let mut pool = vec![0; POOL];
    // Rounding all shares by one random amount leaves each right on average.
    let rounding: f64 = random.random();
    for share in powers(tolerance).skip(1).take(i8::MAX as usize) {
        let generous = (share * POOL as f64 + rounding) as usize;
        pool.iter_mut().take(generous).for_each(|rise| *rise += 1);
    }
    pool.shuffle(random);
    // A squad reads a window of the pool, which may wrap around.
    pool.extend_from_within(..LANES);
    pool
}

/// Redraws the crowd for a tolerance multiplied by `cooling`. Returns the mean change of weight.
fn resample(crowd: &mut [Walker], cooling: f64, random: &mut impl Rng) -> f64 {
    let size = crowd.len();
    let energies = || crowd.iter().map(|walker| walker.energy as usize);
    let highest = energies().max().unwrap_or(0);
    let change: Vec<f64> = powers(cooling).take(highest + 1).collect();
    let mean = energies().map(|energy| change[energy]).sum::<f64>() / size as f64;

    // Evenly spaced draws along the weights add less noise than independent ones.
    let mut redrawn = Vec::with_capacity(size);
    let mut reach: f64 = random.random();
    for &walker in crowd.iter() {
        reach += change[walker.energy as usize] / mean;
        redrawn.resize((reach as usize).min(size), walker);
    }
    // Weights too small for a float leave the crowd as it is.
    if redrawn.len() == size {
        // Copies are dealt to different squads, whose moves differ.
        let squads = size / LANES;
        for (index, walker) in redrawn.into_iter().enumerate() {
            crowd[index % squads * LANES + index / squads] = walker;
        }
    }
    mean
}
