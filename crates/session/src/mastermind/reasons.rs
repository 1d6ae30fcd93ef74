//! How a person can work out what follows from the clues.

use pions_mastermind::{self as game, Certainty, Code, Control, Reasoning};
use serde::{Deserialize, Serialize};

use super::step::{self, StepView};
use super::{Board, deduction, step_words};
use crate::{Arg, Phrase, Refusal, Wording, phrase};

/// The steps from some clues, and what they explain. Its words are of type `T`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReasonsView<T = String> {
    /// Each comes after those that it uses, and their sentences number them from 1. For a puzzle
    /// they are the solution, and its hints one by one.
    pub steps: Vec<StepView<T>>,
    /// The next step for a player, last, after those that it rests on. They have numbers of their
    /// own. Empty when there is no step.
    pub hint: Vec<StepView<T>>,
    /// The steps behind the certainties and no others, with numbers of their own.
    pub why: Vec<StepView<T>>,
    /// What is certain, and why.
    pub certainties: Vec<CertaintyView<T>>,
    /// Which of the certainties the steps do not reach, if any.
    pub unexplained: Option<T>,
    /// If the steps place every peg, the hardest technique that they need, in a sentence.
    pub hardest: Option<T>,
}

/// Something that every code left has, and the reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CertaintyView<T = String> {
    /// "b in place 2".
    pub text: T,
    /// The steps of [`ReasonsView::why`] that lead to it, from 0 and in order. Empty if no short
    /// reason was found.
    pub steps: Vec<usize>,
}

pub(crate) type Reasons = ReasonsView<Phrase>;

impl<T> Default for ReasonsView<T> {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            hint: Vec::new(),
            why: Vec::new(),
            certainties: Vec::new(),
            unexplained: None,
            hardest: None,
        }
    }
}

impl Reasons {
    /// Reasons from the clues on `board`. The hint is the first step that `guess` goes against or,
    /// without a guess, the first that the last clue made possible.
    pub(super) fn find(
        board: &Board,
        certainties: &[Certainty],
        guess: Option<&Code>,
        control: &Control,
    ) -> Result<Self, Refusal> {
        let reasoning = game::reason(board.rules, &board.clues, control)?;
        let hint = match guess {
            Some(guess) => first_broken(&reasoning, guess),
            None => first_new(board, &reasoning, control)?,
        };
        let ends = certainties
            .iter()
            .filter_map(|&certainty| reasoning.why(certainty));
        let why = reasoning.only(&Vec::from_iter(ends.flatten()));
        let certainties: Vec<CertaintyView<Phrase>> = (certainties.iter())
            .filter_map(|certainty| {
                let text = deduction::fact(board, certainty)?;
                // Some hold by the rules alone, and need no reason.
                let steps = match why.why(*certainty) {
                    Some(ends) if ends.is_empty() => return None,
                    ends => why.chain(&ends.unwrap_or_default()),
                };
                Some(CertaintyView { text, steps })
            })
            .collect();
        let unexplained: Vec<Phrase> = (certainties.iter())
            .filter(|certainty| certainty.steps.is_empty())
            .map(|certainty| certainty.text.clone())
            .collect();
        let hardest = reasoning.secret().and(reasoning.hardest());
        Ok(Self {
            steps: step::all(board, &reasoning),
            hint: step::all(board, &reasoning.only(hint.as_slice())),
            why: step::all(board, &why),
            certainties,
            unexplained: (!unexplained.is_empty())
                .then(|| phrase!("mm-steps-unexplained", facts = Arg::all(unexplained))),
            hardest: hardest
                .map(|hardest| phrase!("mm-steps-hardest", technique = step_words::title(hardest))),
        })
    }

    pub(super) fn view(&self, wording: &Wording) -> ReasonsView {
        let say = |phrase: &Phrase| wording.say(phrase);
        let steps =
            |steps: &[StepView<Phrase>]| steps.iter().map(|step| step.view(wording)).collect();
        let certainty = |certainty: &CertaintyView<Phrase>| CertaintyView {
            text: say(&certainty.text),
            steps: certainty.steps.clone(),
        };
        ReasonsView {
            steps: steps(&self.steps),
            hint: steps(&self.hint),
            why: steps(&self.why),
            certainties: self.certainties.iter().map(certainty).collect(),
            unexplained: self.unexplained.as_ref().map(say),
            hardest: self.hardest.as_ref().map(say),
        }
    }
}

/// The first step whose fact is not true of `guess`.
pub(super) fn first_broken(reasoning: &Reasoning, guess: &Code) -> Option<usize> {
    (reasoning.steps().iter()).position(|step| !step.fact.holds(guess))
}

/// The first step that the earlier clues did not allow or, if the last clue allows none, the last.
fn first_new(board: &Board, now: &Reasoning, control: &Control) -> Result<Option<usize>, Refusal> {
    let earlier = &board.clues[..board.clues.len().saturating_sub(1)];
    let before = game::reason(board.rules, earlier, control)?;
    let new = now.steps().iter().position(|step| !before.shows(step.fact));
    Ok(new.or(now.steps().len().checked_sub(1)))
}
