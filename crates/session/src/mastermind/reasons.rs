//! How a person can work out what follows from the clues.

use pions_mastermind::{self as game, Certainty, Code, Control, Reasoning};
use serde::{Deserialize, Serialize};

use super::step::{self, StepView};
use super::{Board, deduction, step_words};
use crate::{Arg, Phrase, Refusal, phrase};

/// The steps from some clues, and what they explain.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reasons {
    /// Each comes after those that it uses, and their sentences number them from 1. For a puzzle
    /// they are the solution, and its hints one by one.
    pub steps: Vec<StepView<Phrase>>,
    /// The next step for a player, last, after those that it rests on. They have numbers of their
    /// own. Empty when there is no step.
    pub hint: Vec<StepView<Phrase>>,
    /// The steps behind the certainties and no others, with numbers of their own.
    pub why: Vec<StepView<Phrase>>,
    certainties: Vec<Explained>,
    /// Which of the certainties the steps do not reach, if any.
    unexplained: Option<Phrase>,
    /// If the steps place every peg, the hardest technique that they need, in a sentence.
    pub hardest: Option<Phrase>,
    /// The name of the theme that they give a puzzle.
    pub theme: String,
}

/// Something that every code left has, and the reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Explained {
    /// "b in place 2".
    text: Phrase,
    /// The steps of `why` that lead to it, from 0 and in order. Empty if no short reason was found.
    steps: Vec<usize>,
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
        let certainties: Vec<Explained> = (certainties.iter())
            .filter_map(|certainty| {
                let text = deduction::fact(board, certainty)?;
                // Some hold by the rules alone, and need no reason.
                let steps = match why.why(*certainty) {
                    Some(ends) if ends.is_empty() => return None,
                    ends => why.chain(&ends.unwrap_or_default()),
                };
                Some(Explained { text, steps })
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
            theme: super::theme::of(&reasoning).name().to_owned(),
            hardest: hardest
                .map(|hardest| phrase!("mm-steps-hardest", technique = step_words::title(hardest))),
        })
    }

    /// Which steps lead to each certainty.
    pub(super) fn explanations(&self) -> Vec<Phrase> {
        let explained = self.certainties.iter().filter(|it| !it.steps.is_empty());
        let sentence = |Explained { text, steps }: &Explained| {
            let numbers = Arg::all(steps.iter().map(|step| step + 1));
            phrase!(
                "mm-steps-why",
                fact = text.clone(),
                steps = numbers,
                count = steps.len()
            )
        };
        let none =
            (self.why.is_empty() && self.unexplained.is_none()).then(|| phrase!("mm-steps-none"));
        explained
            .map(sentence)
            .chain(self.unexplained.clone())
            .chain(none)
            .collect()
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
