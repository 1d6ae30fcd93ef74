//! A step of a deduction, as a front end shows it.

use pions_mastermind::{Argument, Fact, Reasoning, Step, Tally};
use serde::{Deserialize, Serialize};

use super::{Board, step_words};
use crate::{Phrase, Wording};

/// One sentence of a deduction, and what to light beside it. Everything counts from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepView<T = String> {
    /// The technique's name in JSON, such as `only-place`.
    pub technique: String,
    /// The technique's name for a player, such as "the only place left".
    pub title: T,
    /// The sentence.
    pub text: T,
    /// The clues that it reads, three at most.
    pub lit: Vec<LitView>,
    /// The earlier steps that it builds on.
    pub uses: Vec<usize>,
    /// What it concludes.
    pub fact: FactView,
}

/// A clue to light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LitView {
    /// Its row.
    pub clue: usize,
    /// The pegs of its guess that the step is about: at least one.
    pub places: Vec<usize>,
}

/// Between `min` and `max` of the secret's pegs at `places` have one of `colors`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FactView {
    /// From left to right.
    pub places: Vec<usize>,
    /// In order.
    pub colors: Vec<u8>,
    /// The fewest.
    pub min: usize,
    /// The most.
    pub max: usize,
}

impl StepView<Phrase> {
    pub(super) fn view(&self, wording: &Wording) -> StepView {
        // Only here is it known which of the sentence's parts comes first.
        let text = wording.say(&self.text);
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        StepView {
            technique: self.technique.clone(),
            title: wording.say(&self.title),
            text: capital.chain(letters).collect(),
            lit: self.lit.clone(),
            uses: self.uses.clone(),
            fact: self.fact.clone(),
        }
    }
}

/// Every step of `reasoning`, which is about the clues on `board`.
pub(super) fn all(board: &Board, reasoning: &Reasoning) -> Vec<StepView<Phrase>> {
    let view = |step: &Step| StepView {
        technique: step.technique.name().to_owned(),
        title: step_words::title(step.technique),
        text: step_words::sentence(board, reasoning.steps(), step),
        lit: step
            .clues
            .iter()
            .map(|&clue| lit(board, step, clue))
            .collect(),
        uses: step.uses.clone(),
        fact: FactView {
            places: step.fact.places().collect(),
            colors: step.fact.colors().collect(),
            min: step.fact.min(),
            max: step.fact.max(),
        },
    };
    reasoning.steps().iter().map(view).collect()
}

/// The pegs in which two compared guesses differ, or else those that the sentence speaks of, or
/// else the whole guess.
fn lit(board: &Board, step: &Step, clue: usize) -> LitView {
    let pegs = |clue: usize| board.clues[clue].guess.pegs();
    let is_in = |fact: Fact, place: usize| {
        fact.places().any(|other| other == place)
            && fact.colors().any(|color| color == pegs(clue)[place])
    };
    let matters = |&place: &usize| match &step.argument {
        Argument::Direct { tally, .. } => match *tally {
            Tally::Changed(a, b) => pegs(a)[place] != pegs(b)[place],
            Tally::Traded(a, b) => {
                surplus(pegs(clue), pegs(a + b - clue)).contains(&pegs(clue)[place])
            }
            Tally::MissedByBoth(..) => true,
            _ => is_in(step.fact, place),
        },
        Argument::Supposed {
            supposition, then, ..
        } => is_in(*supposition, place) || then.iter().any(|&(_, fact)| is_in(fact, place)),
        _ => true,
    };
    let mut places: Vec<usize> = (0..board.rules.pegs()).filter(matters).collect();
    if places.is_empty() {
        places.extend(0..board.rules.pegs());
    }
    LitView { clue, places }
}

/// The pegs of `guess` that are left when each peg of `other` has cancelled one of its colour.
pub(super) fn surplus(guess: &[u8], other: &[u8]) -> Vec<u8> {
    let mut left = guess.to_vec();
    for color in other {
        if let Some(place) = left.iter().position(|peg| peg == color) {
            left.remove(place);
        }
    }
    left
}
