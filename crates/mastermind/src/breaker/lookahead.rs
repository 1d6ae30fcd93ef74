//! A good guess without a proof: shortlist by entropy, then play each guess out.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::think::{Choice, Position};
use crate::control::Stopped;
use crate::list::CodeList;
use crate::one_step::{Measure, OneStep, Rule, work_per_guess};
use crate::vector::Tiles;
use crate::{Code, Control, tree};

/// The [work](work_per_guess) of the shortlist: about a tenth of a second.
const SHORTLIST_WORK: u64 = 500_000_000;
/// The work of all the playouts of one rule: about a third of a second.
pub(super) const PLAYOUT_WORK: u64 = 2_400_000_000;
const MAX_PLAYOUTS: usize = 24;
/// The fewest codes that stand in for all those that remain.
const SAMPLE: usize = 1500;
/// More codes than this would not change the ranking.
const MAX_SAMPLE: u64 = 50_000;

/// How a guess fares when a one-step rule plays on against every code. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    /// The codes that are not found within the turns left.
    pub lost: usize,
    pub total: usize,
}

impl Position<'_> {
    /// A possible code that splits the others well. It takes a few milliseconds and cannot be stopped.
    pub fn glance(&self) -> Code {
        let player = OneStep::new(self.workers, Control::new());
        let pool = Tiles::new(self.sample(self.codes, 512));
        let best = player.shortlist(&pool, &self.sample(self.codes, SAMPLE), 1);
        best.expect("nothing stops it").swap_remove(0)
    }

    /// Improves `choice` step by step, so that it is the best so far when the control stops it.
    pub fn look_ahead(&self, choice: &mut Choice) -> Result<(), Stopped> {
        if let Some(stored) = self.stored() {
            *choice = stored;
            return Ok(());
        }
        let shortlist = self.shortlist()?;
        choice.guess = shortlist[0].clone();
        if !self.can_play_out() {
            return Ok(());
        }
        let mut best = None;
        for rule in [Rule::Blend, Rule::Lowest(Measure::Largest)] {
            // The rule's own guess is always tried. What a playout promised at one turn is then
            // still on offer at the next, so a win that was secured stays secured.
            let own = self.player.choose(rule, self.codes, self.symmetry)?;
            let Ok((outcome, work)) = self.play_out(&own, rule, PLAYOUT_WORK / 2) else {
                break;
            };
            let others = shortlist.iter().filter(|&guess| *guess != own);
            let others =
                others.take((PLAYOUT_WORK / work.max(1)).min(MAX_PLAYOUTS as u64) as usize - 1);
            let play = |guess| Some((self.play_out(guess, rule, PLAYOUT_WORK).ok()?.0, guess));
            let played = self
                .workers
                .map(others.collect(), play)
                .into_iter()
                .flatten();
            for (outcome, guess) in [(outcome, &own)].into_iter().chain(played) {
                if best.is_none_or(|best| outcome < best) {
                    best = Some(outcome);
                    *choice = self.rated(guess.clone(), outcome);
                }
            }
            // Knuth's rule needs more guesses on average, but fewer at worst.
            if best.is_some_and(|best| best.lost == 0) {
                break;
            }
        }
        self.control.check()
    }

    /// The guess of the opening, unless a playout shows that it may run out of turns.
    fn stored(&self) -> Option<Choice> {
        let guess = self.opening?.guess();
        let play = || self.play_out(&guess, Rule::Blend, PLAYOUT_WORK).ok();
        let Some((outcome, _)) = self.can_play_out().then(play).flatten() else {
            return Some(Choice::unrated(guess));
        };
        (outcome.lost == 0).then(|| self.rated(guess, outcome))
    }

    fn can_play_out(&self) -> bool {
        self.scan_work() <= PLAYOUT_WORK / 6
    }

    fn rated(&self, guess: Code, outcome: Outcome) -> Choice {
        Choice {
            guess,
            total: (outcome.lost == 0).then_some(outcome.total),
            found: Some(self.codes.len() - outcome.lost),
            proven: false,
        }
    }

    /// The outcome of `guess` when `rule` plays on, and the work that it took.
    pub fn play_out(
        &self,
        guess: &Code,
        rule: Rule,
        budget: u64,
    ) -> Result<(Outcome, u64), Stopped> {
        let (tree, work) =
            self.player
                .tree(rule, guess.clone(), self.codes, self.symmetry, budget)?;
        let found = tree.distribution();
        let lost = found.iter().skip(self.turns).sum();
        Ok((
            Outcome {
                lost,
                total: tree::total(&found),
            },
            work,
        ))
    }

    /// The guesses of best entropy, judged on samples if there are too many pairs.
    fn shortlist(&self) -> Result<Vec<Code>, Stopped> {
        let pool = self.player.pool(self.codes, self.symmetry)?;
        self.control.check()?;
        let affordable = |codes: &CodeList| (SHORTLIST_WORK / work_per_guess(codes)) as usize;
        let size =
            self.codes.len() as u64 * affordable(self.codes) as u64 / pool.codes().len() as u64;
        let codes = self.sample(self.codes, size.clamp(SAMPLE as u64, MAX_SAMPLE) as usize);
        if pool.codes().len() <= affordable(&codes) {
            return self.player.shortlist(&pool, &codes, MAX_PLAYOUTS);
        }
        let mut guesses = self.sample(&codes, SAMPLE);
        for guess in self.sample(pool.codes(), affordable(&codes)).iter() {
            guesses.push(guess);
        }
        self.player
            .shortlist(&Tiles::new(guesses), &codes, MAX_PLAYOUTS)
    }

    /// At most `size` codes of `list`, one drawn from each of as many equal stretches.
    fn sample(&self, list: &CodeList, size: usize) -> CodeList {
        let (len, size) = (list.len() as u64, size as u64);
        if len <= size {
            return list.clone();
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let mut sample = CodeList::new(list.rules());
        for stretch in 0..size {
            let index = random.random_range(stretch * len / size..(stretch + 1) * len / size);
            sample.push(list.get(index as usize));
        }
        sample
    }
}
