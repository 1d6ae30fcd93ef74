//! A Mastermind board as the front ends draw it.

use pions_mastermind::{Alphabet, Clue, Mark};
use serde::{Deserialize, Serialize};

use super::{Board, FindingsView, Paint, StepView, SuggestionView, counting_rule, paints};
use crate::{Activity, Scene, View, Wording, phrase};

/// Everything that is drawn on and beside the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PegsView {
    /// The length of a code.
    pub pegs: usize,
    /// In order.
    pub colors: Vec<ColorView>,
    /// Whether a colour may stand twice in a code.
    pub repeats: bool,
    /// How many guesses the breaker has in all, in a game.
    pub turns: Option<usize>,
    /// A code as it would be typed.
    pub example: String,
    /// The clues, the oldest first.
    pub rows: Vec<RowView>,
    /// The guess that waits for its answer.
    pub guess: Option<CodeView>,
    /// The secret, for those who may see it.
    pub secret: Option<CodeView>,
    /// The codes left, or a conflict.
    pub findings: Option<FindingsView>,
    /// The guess that the engine would play.
    pub suggestion: Option<SuggestionView>,
    /// A deduction, to list under `mm-steps-heading` and number from 1. The step in focus, the
    /// last one at first, has its clues lit.
    pub steps: Vec<StepView>,
}

/// One colour of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColorView {
    /// The character on its pegs.
    pub symbol: char,
    /// Its name, or else its symbol.
    pub name: String,
    /// The keys that place it, in lower case.
    pub keys: Vec<char>,
    /// Its look.
    pub paint: Paint,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RowView {
    /// The guess.
    pub guess: CodeView,
    /// Pegs of the right colour in the right place.
    pub exact: usize,
    /// Pegs of a right colour in a wrong place.
    pub misplaced: usize,
    /// Both counts in words.
    pub counts: String,
    /// What each peg earned, in a review whose secret is known.
    #[cfg_attr(test, ts(type = r#"Array<"exact" | "misplaced" | "absent">"#))]
    pub marks: Vec<Mark>,
    /// Whether the row is one of those that a note says cannot hold together.
    pub conflict: bool,
}

/// A code, as pegs and as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeView {
    /// Colours, from 0.
    pub pegs: Vec<u8>,
    /// In the alphabet of the board.
    pub text: String,
}

impl Board {
    /// The rows, with those at `conflict` (from 0) pointed out.
    pub fn view(&self, conflict: &[usize], wording: &Wording) -> PegsView {
        let row = |(index, clue): (usize, &Clue)| RowView {
            guess: self.show(&clue.guess),
            exact: clue.feedback.exact(),
            misplaced: clue.feedback.misplaced(),
            counts: wording.say(&super::counts(clue.feedback)),
            marks: Vec::new(),
            conflict: conflict.contains(&index),
        };
        let example: Vec<u8> = (0..self.rules.colors() as u8)
            .cycle()
            .take(self.rules.pegs())
            .collect();
        PegsView {
            pegs: self.rules.pegs(),
            colors: self.colors(),
            repeats: self.rules.repeats(),
            turns: None,
            example: (self.rules.code(&example)).map_or(String::new(), |it| self.show(&it).text),
            rows: self.clues.iter().enumerate().map(row).collect(),
            guess: None,
            secret: None,
            findings: None,
            suggestion: None,
            steps: Vec::new(),
        }
    }

    /// A view of `activity` that has only `pegs`, the rules and how to play.
    pub(crate) fn frame(&self, pegs: PegsView, activity: Activity, wording: &Wording) -> View {
        let help = [
            phrase!("mm-how-to-play-goal"),
            counting_rule(self.rules.scoring()),
            phrase!("mm-how-to-play-end"),
        ];
        let rules = wording.say(&self.describe());
        View {
            help: wording.say_all(&help),
            ..View::new(activity, rules, Scene::Pegs(Box::new(pegs)), wording)
        }
    }

    fn colors(&self) -> Vec<ColorView> {
        let count = self.rules.colors();
        // Without names of their own, colours answer to letters and to digits alike.
        let alphabets = match &self.symbols {
            Some(symbols) => vec![symbols.clone()],
            None => (Some(Alphabet::letters(count)).into_iter())
                .chain(Alphabet::digits(count))
                .collect(),
        };
        let color = |(color, paint): (u8, Paint)| ColorView {
            symbol: self.alphabet.symbol(color),
            name: self.alphabet.name(color).to_owned(),
            keys: alphabets
                .iter()
                .flat_map(|it| it.symbol(color).to_lowercase())
                .collect(),
            paint,
        };
        (0..).zip(paints(&self.alphabet)).map(color).collect()
    }
}
