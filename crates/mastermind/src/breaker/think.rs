//! Choosing a guess when the remaining codes are listed: a proof if possible, else a lookahead.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::lookahead::PLAYOUT_WORK;
use super::opening::Opening;
use crate::control::Stopped;
use crate::list::CodeList;
use crate::one_step::{OneStep, work_per_guess};
use crate::optimal::Prover;
use crate::symmetry::Symmetry;
use crate::tree::Node;
use crate::vector::winning_class;
use crate::workers::Workers;
use crate::{Code, Control, StrategyOptions};

/// The work of the first try at a proof, in rows of its table: under a tenth of a second. Every
/// turn on 4 pegs and 6 colours takes less.
pub(super) const QUICK_PROOF: u64 = 12_000_000;
/// The [work](work_per_guess) of the first try at the best chance: about a tenth of a second.
const QUICK_CHANCE: u64 = 600_000_000;
/// If weighing every guess once takes more [work](work_per_guess) than this, no proof is tried.
const PROOF_SCAN: u64 = 100_000_000;

/// A guess, and what is known about it.
pub(super) struct Choice {
    pub guess: Code,
    /// The guesses that it leads to, itself included, summed over the remaining codes.
    pub total: Option<usize>,
    /// The codes that it leads to in the turns left.
    pub found: Option<usize>,
    pub proven: bool,
}

impl Choice {
    pub fn unrated(guess: Code) -> Self {
        Self {
            guess,
            total: None,
            found: None,
            proven: false,
        }
    }
}

/// A point in a game, with the means to think about it.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub codes: &'a CodeList,
    pub symmetry: &'a Symmetry,
    /// The stored guess for this point, if there is one.
    pub opening: Option<Opening>,
    pub turns: usize,
    pub seed: u64,
    pub player: &'a OneStep<'a>,
    pub workers: &'a Workers,
    pub control: Control<'a>,
}

impl<'a> Position<'a> {
    /// The best guess found by a fixed amount of work. If `patient`, the search for a proof then
    /// goes on until the control stops it.
    pub fn choose(&self, patient: bool) -> Choice {
        let count = self.codes.len();
        if count <= self.turns.min(2) {
            return self.sure((self.codes.code(0), 2 * count - 1));
        }
        let mut choice =
            Choice::unrated(self.opening.map_or_else(|| self.glance(), Opening::guess));
        // When stopped, the choice so far stands.
        let _ = self.improve(&mut choice, patient);
        choice
    }

    fn improve(&self, choice: &mut Choice, patient: bool) -> Result<(), Stopped> {
        if self.turns <= 1 {
            // Only a possible code can still win, and any is as likely as another.
            (choice.found, choice.proven) = (Some(self.turns), self.turns == 1);
            return Ok(());
        }
        if let Some(best) = self.perfect(&choice.guess) {
            // Nothing beats a possible code that tells all the others apart.
            *choice = self.sure(best);
            return Ok(());
        }
        if self.turns == 2 && self.scan_work() <= PLAYOUT_WORK {
            let likeliest = self.likeliest(None)?;
            *choice = (self.perfect(&likeliest.guess)).map_or(likeliest, |best| self.sure(best));
            return Ok(());
        }

        let mut prover = self.prover();
        let mut prove = |quick: bool| {
            let prover = prover.as_mut()?;
            prover.set_budget(quick.then_some(QUICK_PROOF));
            match prover.best(self.turns).ok()? {
                Some(best) => Some(self.sure(best)),
                None => self.likeliest(quick.then_some(QUICK_CHANCE)).ok(),
            }
        };
        let mut proof = prove(true);
        if proof.is_none() {
            self.look_ahead(choice)?;
            proof = patient.then(|| prove(false)).flatten();
        }
        if let Some(best) = proof {
            *choice = best;
        }
        Ok(())
    }

    /// The guess of least `total` among those that are sure to win in time.
    fn sure(&self, (guess, total): (Code, usize)) -> Choice {
        Choice {
            guess,
            total: Some(total),
            found: Some(self.codes.len()),
            proven: true,
        }
    }

    /// The guess that wins most often, where none is sure to.
    fn likeliest(&self, budget: Option<u64>) -> Result<Choice, Stopped> {
        let (guess, found) = self.best_chance(&mut budget.unwrap_or(u64::MAX))?;
        Ok(Choice {
            guess,
            total: None,
            found: Some(found),
            proven: true,
        })
    }

    /// The optimal search, where it stands a chance.
    pub fn prover(&self) -> Option<Prover<'a>> {
        let start = || Prover::new(self.codes, self.symmetry, self.workers, self.control).ok();
        (self.scan_work() <= PROOF_SCAN).then(start).flatten()
    }

    /// The [work](work_per_guess) of weighing every guess once, at most.
    pub fn scan_work(&self) -> u64 {
        let rules = self.codes.rules();
        let guesses = match rules.count() {
            Some(count @ ..=CodeList::MAX_CODES) => count,
            _ => rules.guesses_without(self.codes.absent_colors()),
        };
        work_per_guess(self.codes) * guesses
    }

    /// `guess` with its total, if it leaves no two codes together.
    fn perfect(&self, guess: &Code) -> Option<(Code, usize)> {
        let few = self.codes.len() <= usize::from(winning_class(self.codes.rules())) + 1;
        let parts = few.then(|| self.codes.split(guess.pegs()))?;
        let apart = parts.iter().all(|(_, part)| part.len() == 1);
        apart.then(|| (guess.clone(), self.codes.len() + parts.len()))
    }

    /// The strategy that plays `guess` here, and then what [`choose`](Self::choose) says.
    fn grow(&self, guess: Code, found: &(dyn Fn(usize) + Sync)) -> Result<Node, Stopped> {
        // A choice that was cut short must not end up in a strategy.
        self.control.check()?;
        let symmetry = self.symmetry.after(guess.pegs());
        let node = Node::grow(guess.clone(), self.codes, self.workers, |codes| {
            let turns = self.turns.saturating_sub(1);
            let answer = codes.rules().score_pegs(codes.get(0), guess.pegs());
            let next = Position {
                opening: self.opening.and_then(|at| at.after(&guess, answer)),
                codes,
                symmetry: &symmetry,
                turns,
                ..*self
            };
            next.grow(next.choose(false).guess, found)
        })?;
        found(node.settled());
        Ok(node)
    }
}

/// The whole strategy of the breaker, for [`Method::Auto`](crate::Method::Auto).
pub(crate) fn tree(
    options: &StrategyOptions,
    codes: &CodeList,
    symmetry: &Symmetry,
    workers: &Workers,
    control: Control,
) -> Result<Node, Stopped> {
    let start = Position {
        codes,
        symmetry,
        opening: Opening::find(codes.rules(), &options.clues),
        turns: options.max_guesses.unwrap_or(usize::MAX),
        seed: 0,
        player: &OneStep::new(workers, control.silent()),
        workers,
        control: control.silent(),
    };
    let done = AtomicUsize::new(0);
    let found = |more| control.report(done.fetch_add(more, Ordering::Relaxed) + more, codes.len());
    let first = options.first.clone();
    start.grow(first.unwrap_or_else(|| start.choose(false).guess), &found)
}
