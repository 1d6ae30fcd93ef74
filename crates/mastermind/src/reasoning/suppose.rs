//! "Suppose this: then that, and this clue fails."

use super::fact::{Fact, members};
use super::notes::Notes;
use super::reasoner::{Reasoner, facts_of};
use super::{Argument, Miss, Step, Tally, Technique};
use crate::fitting::OutOfWork;

/// The most tallies between a supposition and its failure: more do not fit in a sentence.
const MOST_LINKS: usize = 3;
const MOST_CLUES: usize = 3;

/// The tallies that were read after a supposition, each with the facts that it gave.
type Path = Vec<(Tally, Vec<Fact>)>;

impl Reasoner<'_, '_> {
    /// The step from the supposition that fails soonest.
    pub fn suppose(&mut self) -> Result<Option<Step>, OutOfWork> {
        let mut tallies = self.tallies.clone();
        tallies.retain(|tally| tally.clues().len() < 2);
        let mut candidates = dilemmas(&self.notes);
        for links in 0..=MOST_LINKS {
            let mut doomed = Vec::new();
            for (supposition, fact) in candidates {
                let (notes, mut path) = (self.notes.with(&[supposition]), Path::new());
                // Looking for a short path is costly, so first see that there is any.
                if links == 1 && !self.fails_at_last(&tallies, notes)? {
                    continue;
                }
                if let Some(failure) = self.refute(&tallies, &notes, links, &mut path)? {
                    return self.write(supposition, fact, &path, failure).map(Some);
                }
                doomed.push((supposition, fact));
            }
            candidates = doomed;
        }
        Ok(None)
    }

    fn fails_at_last(&mut self, tallies: &[Tally], mut notes: Notes) -> Result<bool, OutOfWork> {
        for _ in 0..=MOST_LINKS {
            let before = notes;
            for &tally in tallies {
                match self.read(tally, &notes)? {
                    Ok(facts) if facts.is_empty() => {}
                    Ok(facts) => notes = notes.with(&facts),
                    Err(_) => return Ok(true),
                }
            }
            if notes == before {
                break;
            }
        }
        Ok(false)
    }

    /// Extends `path` by at most so many `links`, to where a tally fails.
    fn refute(
        &mut self,
        tallies: &[Tally],
        notes: &Notes,
        links: usize,
        path: &mut Path,
    ) -> Result<Option<(Tally, Miss)>, OutOfWork> {
        let read = clues_of(path.iter().map(|&(tally, _)| tally));
        let mut onward = Vec::new();
        for &tally in tallies {
            if read.len() == MOST_CLUES && !tally.clues().iter().all(|clue| read.contains(clue)) {
                continue;
            }
            match self.read(tally, notes)? {
                Err(miss) => return Ok(Some((tally, miss))),
                Ok(facts) if links > 0 && !facts.is_empty() => onward.push((tally, facts)),
                Ok(_) => {}
            }
        }
        for link in onward {
            let notes = notes.with(&link.1);
            path.push(link);
            if let Some(failure) = self.refute(tallies, &notes, links - 1, path)? {
                return Ok(Some(failure));
            }
            path.pop();
        }
        Ok(None)
    }

    /// Works back from the failure, to keep only the facts and the earlier steps that lead to it.
    fn write(
        &mut self,
        supposition: Fact,
        fact: Fact,
        path: &Path,
        (fails, miss): (Tally, Miss),
    ) -> Result<Step, OutOfWork> {
        let mut known = facts_of(&self.steps);
        known.push(supposition);
        known.extend(path.iter().flat_map(|(_, facts)| facts));
        let mut needed = self.premises(&known, fails, &|_, reading| reading == Err(miss))?;
        let mut then = Vec::new();
        for (tally, facts) in path.iter().rev() {
            known.truncate(known.len() - facts.len());
            for (offset, &fact) in facts.iter().enumerate().rev() {
                if needed.contains(&(known.len() + offset)) {
                    needed.extend(self.premises_of(&known, *tally, fact)?);
                    then.insert(0, (*tally, fact));
                }
            }
        }
        Ok(Step {
            technique: Technique::Suppose,
            clues: clues_of(then.iter().map(|&(tally, _)| tally).chain([fails])),
            uses: (0..self.steps.len())
                .filter(|step| needed.contains(step))
                .collect(),
            fact,
            argument: Argument::Supposed {
                supposition,
                then,
                fails,
                miss,
            },
        })
    }
}

/// What may be supposed, each with what holds if it fails. Those that would settle more come first.
fn dilemmas(notes: &Notes) -> Vec<(Fact, Fact)> {
    let (rules, mut counts, mut places) = (notes.rules, Vec::new(), Vec::new());
    for (color, known) in notes.each() {
        let (least, most) = known.range();
        if least < most {
            let more = Fact::count(rules, color, least + 1, rules.pegs());
            let no_more = Fact::count(rules, color, 0, least);
            counts.extend([(more, no_more), (no_more, more)]);
        }
        for place in members(known.may & !known.sure) {
            let (here, elsewhere) = (Fact::at(color, 1 << place), Fact::not_at(color, 1 << place));
            counts.push((elsewhere, here));
            places.push((here, elsewhere));
        }
    }
    counts.extend(places);
    counts
}

/// The clues that `tallies` read, in order and once each.
fn clues_of(tallies: impl Iterator<Item = Tally>) -> Vec<usize> {
    let mut clues = Vec::new();
    for clue in tallies.flat_map(Tally::clues) {
        if let Err(rank) = clues.binary_search(&clue) {
            clues.insert(rank, clue);
        }
    }
    clues
}
