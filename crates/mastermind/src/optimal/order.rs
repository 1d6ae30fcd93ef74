//! Which guesses the search tries against a set, and in which order.

use super::memo::SMALL;
use super::search::Study;
use super::searcher::Searcher;
use super::table::{Id, Table};
use crate::control::Stopped;

/// From this many codes, guesses are ordered by their [`forecast`] rather than by their bound.
const WORTH_FORECASTING: usize = 80;
/// For each guess that a draft tries, it forecasts this many of those with the lowest bounds.
const FORECASTS_A_TRY: usize = 16;

impl Searcher<'_> {
    /// The guesses that might total less than `bar`, each after its bound, the most promising first.
    ///
    /// The order only matters if one of them does, so it is rough unless that is `likely`, or the
    /// bar lets many through.
    pub fn candidates(
        &mut self,
        study: &Study,
        bar: u32,
        likely: bool,
    ) -> Result<Vec<(u32, usize)>, Stopped> {
        let (table, control) = (&self.prover.table, self.prover.control);
        let (task, set) = (study.task, study.task.set);
        let mut guesses = study
            .bounds
            .below(bar, &mut self.memory.crowding, control)?;
        guesses.sort_by_key(|&(bound, _)| bound);
        let is_loose = guesses.len() > table.guesses.len() / 4;
        let effort = task.effort.filter(|_| set.len() > SMALL);
        let tries = effort.map(|effort| (effort / set.len()).saturating_add(1));
        if let Some(tries) = tries {
            if let Some(&(last, _)) = guesses.get(tries.saturating_mul(FORECASTS_A_TRY)) {
                guesses.retain(|&(bound, _)| bound <= last);
            }
        } else if set.len() < WORTH_FORECASTING || !(likely || is_loose) {
            return Ok(guesses);
        }

        // The table is read fastest in its own order.
        guesses.sort_unstable_by_key(|&(_, guess)| guess);
        let (absent, mut ranked) = (table.absent_colors(set), Vec::new());
        for (index, (bound, guess)) in guesses.into_iter().enumerate() {
            control.check_now_and_then(index)?;
            if task.symmetry.keeps(table.guesses.get(guess), absent) {
                self.spend(set.len() / 4)?;
                ranked.push((forecast(table, set, guess), guess, bound));
            }
        }
        ranked.sort_unstable();
        if let Some(tries) = tries {
            // Guesses with the same forecast are nearly always alike.
            ranked.dedup_by_key(|&mut (forecast, ..)| forecast);
            ranked.truncate(tries);
        }
        Ok(ranked
            .into_iter()
            .map(|(_, guess, bound)| (bound, guess))
            .collect())
    }

    /// The same guesses, less those that are equivalent to an earlier one.
    pub fn distinct_candidates(&mut self, study: &Study, bar: u32) -> Result<Vec<usize>, Stopped> {
        let (table, task) = (&self.prover.table, study.task);
        let (absent, mut distinct) = (table.absent_colors(task.set), Vec::new());
        for (index, (_, guess)) in self.candidates(study, bar, true)?.into_iter().enumerate() {
            self.prover.control.check_now_and_then(index)?;
            if task.symmetry.keeps(table.guesses.get(guess), absent) {
                distinct.push(guess);
            }
        }
        Ok(distinct)
    }
}

/// A rough figure for the total that `guess` leads to.
fn forecast(table: &Table, set: &[Id], guess: usize) -> u32 {
    let mut sizes = [0u32; 256];
    for class in table.answers(set, guess) {
        sizes[usize::from(class)] += 1;
    }
    // A part of m codes counts m (log₂ m + 4) − 2, in 256ths. The logarithm is drawn as a parabola
    // between powers of two, which keeps the order the same on every platform.
    let log = |m: u32| {
        let fraction = ((256 * m) >> m.ilog2()) - 256;
        256 * m.ilog2() + fraction + fraction * (256 - fraction) / 740
    };
    let parts = sizes[..usize::from(table.win)].iter().filter(|&&m| m > 0);
    parts.map(|&m| m * (log(m) + 1024) - 512).sum()
}
