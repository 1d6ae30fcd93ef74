//! Takes the easiest step that there is, again and again, and notes what each one rests on.

use super::fact::Fact;
use super::notes::Notes;
use super::tally::{Reading, Sheet};
use super::{Argument, Step, Tally};
use crate::fitting::{OutOfWork, Work};
use crate::{Clue, Difficulty, Rules};

pub(super) struct Reasoner<'a, 'w> {
    pub sheet: Sheet<'a>,
    pub tallies: Vec<Tally>,
    pub steps: Vec<Step>,
    /// The facts of all the steps.
    pub notes: Notes,
    work: &'a mut Work<'w>,
}

impl<'a, 'w> Reasoner<'a, 'w> {
    pub fn new(rules: Rules, clues: &'a [Clue], work: &'a mut Work<'w>) -> Self {
        let sheet = Sheet::new(rules, clues);
        Self {
            tallies: sheet.tallies(),
            sheet,
            steps: Vec::new(),
            notes: Notes::blank(rules),
            work,
        }
    }

    /// Goes on until the secret is known, the clues conflict, or no technique up to `limit` helps.
    pub fn run(&mut self, limit: Difficulty) -> Result<(), OutOfWork> {
        'steps: while self.notes.open_places() != 0 {
            let notes = self.notes;
            for index in 0..self.tallies.len() {
                let tally = self.tallies[index];
                let Ok(facts) = self.read(tally, &notes)? else {
                    return Ok(());
                };
                let allowed =
                    |&fact: &Fact| self.sheet.technique(tally, fact).difficulty() <= limit;
                if facts.first().is_some_and(allowed) {
                    let known = facts_of(&self.steps);
                    for fact in facts {
                        let step = self.direct(&known, tally, fact)?;
                        self.take(step);
                    }
                    continue 'steps;
                }
            }
            if limit < Difficulty::Hard {
                break;
            }
            let Some(step) = self.suppose()? else { break };
            self.take(step);
        }
        Ok(())
    }

    pub fn read(&mut self, tally: Tally, notes: &Notes) -> Result<Reading, OutOfWork> {
        let rules = self.sheet.rules;
        self.work.spend(rules.pegs() + rules.colors())?;
        Ok(self.sheet.read(tally, notes))
    }

    /// The few of the `known` facts from which `tally` gives a reading that is `enough`.
    pub fn premises(
        &mut self,
        known: &[Fact],
        tally: Tally,
        enough: &dyn Fn(&Notes, Reading) -> bool,
    ) -> Result<Vec<usize>, OutOfWork> {
        let rules = self.sheet.rules;
        (self.work).spend(4 * known.len() * (rules.pegs() + rules.colors()))?;
        let suffices = |notes: &Notes| enough(notes, self.sheet.read(tally, notes));
        Ok(support(rules, known, &suffices))
    }

    /// The few of the `known` facts from which `tally` gives `fact`.
    pub fn premises_of(
        &mut self,
        known: &[Fact],
        tally: Tally,
        fact: Fact,
    ) -> Result<Vec<usize>, OutOfWork> {
        self.premises(known, tally, &|notes, reading| {
            reading.is_ok_and(|facts| notes.with(&facts).show(fact))
        })
    }

    fn direct(&mut self, known: &[Fact], tally: Tally, fact: Fact) -> Result<Step, OutOfWork> {
        let uses = self.premises_of(known, tally, fact)?;
        let blank = Notes::blank(self.sheet.rules);
        let cited = (uses.iter()).fold(blank, |notes, &step| notes.with(&[known[step]]));
        let others = self.sheet.share(tally, fact, &cited);
        Ok(Step {
            technique: self.sheet.technique(tally, fact),
            clues: tally.clues(),
            uses,
            fact,
            argument: Argument::Direct { tally, others },
        })
    }

    fn take(&mut self, step: Step) {
        self.notes = self.notes.with(&[step.fact]);
        self.steps.push(step);
    }
}

pub(super) fn facts_of(steps: &[Step]) -> Vec<Fact> {
    steps.iter().map(|step| step.fact).collect()
}

/// The indices, in order, of some `facts` that suffice, with none to spare. All of them together
/// must suffice.
///
/// Each fact in turn is left out if the rest still suffice. Starting with the latest keeps early
/// facts, whose own reasons are short. Starting with the earliest keeps late ones, of which one
/// may sum up several. The shorter list wins.
pub(super) fn support(
    rules: Rules,
    facts: &[Fact],
    suffices: &dyn Fn(&Notes) -> bool,
) -> Vec<usize> {
    let thin = |order: Vec<usize>| {
        let mut before = vec![Notes::blank(rules)];
        for (rank, &index) in order.iter().enumerate() {
            before.push(before[rank].with(&[facts[index]]));
        }
        let (mut indices, mut kept) = (Vec::new(), Vec::new());
        for (rank, &index) in order.iter().enumerate().rev() {
            if !suffices(&before[rank].with(&kept)) {
                indices.push(index);
                kept.push(facts[index]);
            }
        }
        (0..facts.len())
            .filter(|index| indices.contains(index))
            .collect::<Vec<usize>>()
    };
    let early = thin((0..facts.len()).collect());
    if early.len() < 2 {
        return early;
    }
    let late = thin((0..facts.len()).rev().collect());
    if late.len() < early.len() {
        late
    } else {
        early
    }
}
