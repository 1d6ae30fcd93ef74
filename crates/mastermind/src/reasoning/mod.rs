//! A second solver, which reasons as a person does and can say each of its steps.

mod fact;
mod merit;
mod notes;
mod reasoner;
mod step;
mod suppose;
mod tally;

pub use fact::Fact;
pub use merit::{Merit, merits};
pub use step::{Argument, Miss, Share, Step, Tally, Technique};

use self::notes::Notes;
use self::reasoner::{Reasoner, facts_of, support};
use crate::fitting::Work;
use crate::{Certainty, Clue, Code, CodeError, Control, Difficulty, Rules};

/// The work of one chain of steps: about a twentieth of a second.
pub(crate) const STEPS: u64 = 5_000_000;

/// What a person can work out from some clues, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reasoning {
    steps: Vec<Step>,
    notes: Notes,
}

/// Works out what follows from `clues` by named [techniques](Technique), the easiest first.
///
/// Every step is true, but unlike [`deduce`](crate::deduce) this never tries codes one by one, so
/// it may stop short of what the clues imply. The work is bounded, to some hundredths of a second,
/// and `control` can cut it shorter. If the clues conflict, so may the steps.
///
/// ```
/// use pions_mastermind::{Control, Rules, Technique, parse_clue, reason};
///
/// let rules = Rules::new(4, 6)?;
/// let mut clues = Vec::new();
/// for text in ["aabb=0,0", "abac=1,0"] {
///     clues.push(parse_clue(rules, None, text)?.0);
/// }
/// let reasoning = reason(rules, &clues, &Control::new())?;
/// let [no_a_or_b, c_is_last] = reasoning.steps() else { panic!("two steps say it all") };
/// assert_eq!(no_a_or_b.technique, Technique::Absent);
/// assert_eq!((&c_is_last.clues, &c_is_last.uses), (&vec![1], &vec![0]));
/// assert!(!reasoning.allows(3, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A guess belongs to other rules.
pub fn reason(rules: Rules, clues: &[Clue], control: &Control) -> Result<Reasoning, CodeError> {
    rules.check(clues, None)?;
    let work = &mut Work::new(STEPS, control);
    Ok(Reasoning::within(rules, clues, Difficulty::Hard, work))
}

impl Reasoning {
    /// Reasons with the techniques up to `limit`, and drops the steps that led nowhere.
    pub(crate) fn within(rules: Rules, clues: &[Clue], limit: Difficulty, work: &mut Work) -> Self {
        let mut reasoner = Reasoner::new(rules, clues, work);
        // The steps taken before the work ran out are as true as any.
        let _ = reasoner.run(limit);
        let Reasoner { steps, notes, .. } = reasoner;
        let solved = notes.open_places() == 0;
        let says_as_much = |fewer: &Notes| {
            notes.each().all(|(color, all)| {
                let (fewer, (least, most)) = (&fewer.colors[color], all.range());
                // "At most three" is of no interest in itself, but "exactly one" and "none" are.
                let same_count = fewer.range().0 == least
                    && (least < most || fewer.range().1 == most)
                    && (all.most > 0 || fewer.most == 0);
                fewer.sure == all.sure && (solved || fewer.may == all.may && same_count)
            })
        };
        let ends = support(rules, &facts_of(&steps), &says_as_much);
        Self { steps, notes }.only(&ends)
    }

    /// The steps, each after those that it uses.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the steps leave `color` possible at `place`, both from 0.
    pub fn allows(&self, place: usize, color: u8) -> bool {
        let known = self.notes.each().nth(color.into());
        known.is_some_and(|(_, known)| fact::members(known.may).any(|other| other == place))
    }

    /// Whether the facts of the steps, put together, say `fact`.
    pub fn shows(&self, fact: Fact) -> bool {
        self.notes.show(fact)
    }

    /// The secret, if the steps place every peg.
    pub fn secret(&self) -> Option<Code> {
        let peg = |place: usize| {
            let (color, _) = (self.notes.each()).find(|(_, known)| known.sure >> place & 1 == 1)?;
            Some(color as u8)
        };
        let pegs: Option<Vec<u8>> = (0..self.notes.rules.pegs()).map(peg).collect();
        self.notes.rules.code(&pegs?).ok()
    }

    /// The hardest technique among the steps, if there are any.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }

    /// The steps whose facts together say `certainty`, unless the steps do not reach it.
    pub fn why(&self, certainty: Certainty) -> Option<Vec<usize>> {
        let rules = self.notes.rules;
        let (color, places, min, max) = match certainty {
            Certainty::Absent { color } => (color, None, 0, 0),
            Certainty::At { place, color } => (color, Some(place), 1, 1),
            Certainty::Exactly { color, count } => (color, None, count, count),
            Certainty::AtLeast { color, count } => (color, None, count, rules.pegs()),
        };
        let fact = match (usize::from(color), places) {
            (color, _) if color >= rules.colors() => return None,
            (color, Some(place)) => Fact::at(color, (place < rules.pegs()).then(|| 1 << place)?),
            (color, None) => Fact::count(rules, color, min, max),
        };
        let shows = |notes: &Notes| notes.show(fact);
        shows(&self.notes).then(|| support(rules, &facts_of(&self.steps), &shows))
    }

    /// The steps at `ends` and all that they rest on, in order.
    pub fn chain(&self, ends: &[usize]) -> Vec<usize> {
        let mut needed: Vec<bool> = (0..self.steps.len())
            .map(|step| ends.contains(&step))
            .collect();
        for (index, step) in self.steps.iter().enumerate().rev() {
            for &used in &step.uses {
                needed[used] |= needed[index];
            }
        }
        (0..needed.len()).filter(|&step| needed[step]).collect()
    }

    /// The [`chain`](Self::chain) of `ends` alone, with its steps numbered afresh.
    #[must_use]
    pub fn only(&self, ends: &[usize]) -> Self {
        let chain = self.chain(ends);
        let mut steps: Vec<Step> = chain.iter().map(|&step| self.steps[step].clone()).collect();
        for used in steps.iter_mut().flat_map(|step| &mut step.uses) {
            *used = chain.partition_point(|step| step < used);
        }
        let notes = Notes::blank(self.notes.rules).with(&facts_of(&steps));
        Self { steps, notes }
    }
}
