//! Questions that have a usual answer, and that `undo` goes back from.

use std::ops::RangeInclusive;

use pions_session::{Button, Lang, Phrase, Wording, phrase};

use super::console::Console;
use super::flow::{Flow, Stop};
use super::prompt::{Prompt, Typed};
use super::word::{Word, unaccented};
use crate::exit::Failure;

/// The names of some choices, in any language.
pub type Names<'a> = &'a dyn Fn(&Wording) -> Vec<String>;

impl Console<'_> {
    /// Asks until `read` takes the answer. An empty one stands for `usual`.
    pub fn question<T>(
        &mut self,
        question: Phrase,
        usual: impl ToString,
        read: impl Fn(&str) -> Result<T, Failure>,
    ) -> Flow<T> {
        let usual = usual.to_string();
        let (question, help) = match usual.is_empty() {
            true => (question, phrase!("line-question-help-bare")),
            false => (
                phrase!("line-question", question = question, usual = &usual),
                phrase!("line-question-help", usual = &usual),
            ),
        };
        let prompt = Prompt {
            question: &self.wording.say(&question),
            help: &[self.wording.say(&help)],
            words: &[Word::Press(Button::Undo)],
            secret: false,
        };
        loop {
            match self.ask(&prompt)? {
                Typed::Word(Word::Press(Button::Undo), _) => return Err(Stop::Back),
                Typed::Word(Word::Press(Button::Redo), _) => {
                    self.refuse(phrase!("nothing-to-redo"));
                }
                Typed::Word(..) => self.say(&help)?,
                Typed::Text(text) => match read(if text.is_empty() { &usual } else { &text }) {
                    Ok(answer) => return Ok(answer),
                    Err(failure) => self.refuse(failure),
                },
            }
        }
    }

    /// Lists `names` under `heading`, and gives the index of the one that is chosen.
    pub fn choose(&mut self, heading: &str, names: Names, usual: usize) -> Flow<usize> {
        self.gap()?;
        self.write(heading)?;
        self.list(&names(self.wording))?;
        let wording = self.wording;
        self.question(phrase!("line-choice"), usual + 1, |text| {
            pick(text, names, wording)
        })
    }

    /// Numbers `items` from 1.
    pub fn list(&self, items: &[String]) -> Flow {
        let mut numbered = items.iter().zip(1..);
        numbered.try_for_each(|(item, number)| self.write_after(&format!("{number:>3}. "), item))
    }
}

pub fn number_in(text: &str, range: &RangeInclusive<usize>) -> Result<usize, Failure> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    let (min, max) = (*range.start(), *range.end());
    Ok(number.ok_or(phrase!("line-number-expected", min = min, max = max))?)
}

/// The index of the choice that `text` gives the number of, or the name of in either language.
pub fn pick(text: &str, names: Names, wording: &Wording) -> Result<usize, Failure> {
    let own = names(wording);
    let translated = |lang| by_name(text, &names(&crate::wording(lang)));
    let by_number = number_in(text, &(1..=own.len())).map(|number| number - 1);
    by_number.or_else(|failure| {
        let index = by_name(text, &own).or_else(|| Lang::ALL.into_iter().find_map(translated));
        index.ok_or(failure)
    })
}

/// The only name that holds `text`, leaving aside those that merely add to it.
fn by_name(text: &str, names: &[String]) -> Option<usize> {
    let text = Some(simplified(text)).filter(|text| text.len() >= 3)?;
    let names = names.iter().map(|name| simplified(name)).enumerate();
    let mut holding = names.filter(|(_, name)| name.contains(&text));
    let (index, first) = holding.next()?;
    holding
        .all(|(_, name)| name.starts_with(&first))
        .then_some(index)
}

/// Without case, accents or spaces, and with "Connect Four" as its command spells it.
fn simplified(name: &str) -> String {
    (unaccented(name).replace("four", "4")).replace(|c: char| !c.is_alphanumeric(), "")
}
