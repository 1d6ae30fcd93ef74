//! The optimal search as a record of what is proven, which can be saved, resumed and shared out.

mod file;
mod opening;
mod sitting;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use opening::{Opening, Share};

use super::Prover;
use super::bound::UNSOLVABLE;
use crate::list::CodeList;
use crate::strategy::secrets;
use crate::symmetry::Symmetry;
use crate::tree::Node;
use crate::workers::Workers;
use crate::{Code, Control, Rules, Strategy, StrategyError, StrategyOptions};

/// A search for the optimal strategy that keeps what it has when it is stopped: the best strategy
/// so far, and a bound on how much better any can be.
///
/// ```
/// use pions_mastermind::{Control, Proof, Rules, StrategyOptions};
///
/// let new = || Proof::new(Rules::new(3, 5).unwrap(), &StrategyOptions::default(), &Control::new());
/// let mut whole = new()?;
/// for index in 0..2 {
///     // Each half could run on a machine of its own.
///     let mut half = new()?.with_share(index, 2.try_into()?);
///     half.run(&Control::new(), |_| {})?;
///     whole.merge(Proof::from_json(&half.to_json())?)?;
/// }
/// whole.run(&Control::new(), |_| {})?;
/// assert!(whole.is_complete());
/// assert_eq!(whole.best().unwrap().total(), 451);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    codes: CodeList,
    options: StrategyOptions,
    /// `None` where nobody asked for small steps.
    share: Option<Share>,
    best: Option<Strategy>,
    /// The first guesses that might still beat the best, or `None` before they are listed.
    open: Option<BTreeMap<Code, Opening>>,
}

/// Two proofs differ in their rules, their clues, their first guess or their limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the two proofs do not answer the same question")]
#[non_exhaustive]
pub struct OtherProof;

impl Proof {
    /// The most shares that have any work.
    pub const MAX_SHARES: usize = opening::SLICES;

    /// A proof that has not started. The method and the effort of `options` are ignored.
    ///
    /// # Errors
    ///
    /// See [`StrategyError`].
    pub fn new(
        rules: Rules,
        options: &StrategyOptions,
        control: &Control,
    ) -> Result<Self, StrategyError> {
        rules.check(&options.clues, &options.first)?;
        Ok(Self {
            codes: secrets::list(rules, &options.clues, control)?,
            options: options.clone(),
            share: None,
            best: None,
            open: None,
        })
    }

    /// Makes [`run`](Self::run) do only share number `index`, from 0, of `count`, and in small
    /// steps, so that a stop loses little. Share 0 of 1 is the whole proof.
    ///
    /// Small steps take more work in all, and which of the optimal strategies they end on may
    /// depend on the threads.
    #[must_use]
    pub fn with_share(mut self, index: usize, count: NonZeroUsize) -> Self {
        self.share = Some(Share { index, count });
        self
    }

    /// Goes on until the proof, or its share, is done. `keep` sees it after each step, and may
    /// save it.
    ///
    /// # Errors
    ///
    /// [`StrategyError::Stopped`] leaves all the finished steps in the proof.
    /// [`StrategyError::Impossible`] is a complete proof that there is no strategy.
    pub fn run(
        &mut self,
        control: &Control,
        mut keep: impl FnMut(&Self) + Send,
    ) -> Result<(), StrategyError> {
        if !self.is_complete() {
            let symmetry = Symmetry::new(self.codes.rules(), &self.options.clues);
            let workers = Workers::new(self.options.threads);
            let prover = Prover::new(&self.codes, &symmetry, &workers, control.silent())?;
            prover.ask_memory()?;
            let outcome = sitting::run(&prover, self, &mut keep);
            self.drop_refuted();
            outcome?;
        }
        if self.is_complete() && self.best.is_none() {
            let max_guesses = self.turns();
            return Err(StrategyError::Impossible { max_guesses });
        }
        Ok(())
    }

    /// Takes in all that another proof of the same question has found.
    ///
    /// # Errors
    ///
    /// If the question is another one, nothing changes.
    pub fn merge(&mut self, other: Self) -> Result<(), OtherProof> {
        if self.question() != other.question() {
            return Err(OtherProof);
        }
        if let Some(best) = other.best {
            self.offer(best.root().clone());
        }
        match (&mut self.open, other.open) {
            (Some(open), Some(mut others)) => open.retain(|guess, opening| {
                let other = others.remove(guess);
                other.map(|other| opening.merge(other)).is_some()
            }),
            (open @ None, others) => *open = others,
            (Some(_), None) => {}
        }
        // The best branches of the two may make a better strategy than either had.
        let guesses: Vec<Code> = self
            .open
            .iter()
            .flat_map(|open| open.keys().cloned())
            .collect();
        guesses.iter().for_each(|guess| self.offer_branches(guess));
        self.drop_refuted();
        Ok(())
    }

    /// The best strategy so far.
    pub fn best(&self) -> Option<&Strategy> {
        self.best.as_ref()
    }

    /// No strategy has a lower total than this.
    pub fn lower_bound(&self) -> usize {
        let codes = self.codes.len();
        let floor = |opening: &Opening| opening.floor(codes);
        let lowest = |open: &BTreeMap<_, _>| open.values().map(floor).fold(self.bar(), u32::min);
        self.open
            .as_ref()
            .map_or(codes, |open| lowest(open) as usize)
    }

    /// Whether the best strategy is proven optimal or, if there is none, that none exists.
    pub fn is_complete(&self) -> bool {
        self.open.as_ref().is_some_and(BTreeMap::is_empty)
    }

    fn question(&self) -> impl PartialEq {
        let options = &self.options;
        (
            self.codes.rules(),
            &options.clues,
            &options.first,
            options.max_guesses,
        )
    }

    fn turns(&self) -> usize {
        self.options.max_guesses.unwrap_or(usize::MAX)
    }

    /// The total to beat.
    fn bar(&self) -> u32 {
        self.best().map_or(UNSOLVABLE, |best| best.total() as u32)
    }

    /// Makes `tree` the best strategy if it is better, and keeps to the limit.
    fn offer(&mut self, tree: Node) {
        let strategy = Strategy::new(self.codes.rules(), self.options.clues.clone(), tree);
        if strategy.worst() <= self.turns() && strategy.total() < self.bar() as usize {
            self.best = Some(strategy);
        }
    }

    /// Offers the strategy that the branches of an opening make up.
    fn offer_branches(&mut self, guess: &Code) {
        let (codes, bar) = (self.codes.len(), self.bar());
        let opening = self
            .opening(guess)
            .filter(|opening| opening.ceiling(codes) < bar.into());
        if let Some(tree) = opening.and_then(|opening| opening.tree(guess, codes)) {
            self.offer(tree);
        }
    }

    fn opening(&mut self, guess: &Code) -> Option<&mut Opening> {
        self.open.as_mut()?.get_mut(guess)
    }

    fn drop_refuted(&mut self) {
        let (codes, bar) = (self.codes.len(), self.bar());
        if let Some(open) = &mut self.open {
            open.retain(|_, opening| opening.floor(codes) < bar);
        }
    }
}
