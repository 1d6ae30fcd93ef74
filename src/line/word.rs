//! The words that a prompt takes: one for each button of a table, and those of line mode itself.

use pions_session::{Button, Choice, Lang, Wording, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Press(Button),
    Board,
    Edit,
    Help,
    Link,
    Menu,
    Move,
    Options,
    Play,
    Quit,
    Remove,
    Step,
}

/// In English, in French, then in any other way. None is a single letter: letters name columns
/// and colours. The help of a word is the message `line-word-ENGLISH`.
const SPELLINGS: &[(Word, &str)] = &[
    (Word::Press(Button::Agree), "agree accepter"),
    (Word::Press(Button::Another), "next suivant another autre"),
    (Word::Press(Button::Better), "better mieux"),
    (Word::Press(Button::Count), "count compter"),
    (Word::Press(Button::Decline), "decline refuser"),
    (Word::Press(Button::Find), "find trouver"),
    (Word::Press(Button::Forward), "forward suite"),
    (Word::Press(Button::Hint), "hint indice"),
    (Word::Press(Button::KeyMove), "key clé clef"),
    (Word::Press(Button::Lesson), "lesson leçon lecon"),
    (Word::Press(Button::Marks), "plan plan"),
    (Word::Press(Button::NextMistake), "mistake erreur"),
    (Word::Press(Button::Plan), "apply appliquer"),
    (Word::Press(Button::Redo), "redo refaire"),
    (Word::Press(Button::Rematch), "rematch revanche"),
    (Word::Press(Button::Resign), "resign abandonner"),
    (Word::Press(Button::Restart), "restart recommencer"),
    (Word::Press(Button::Retry), "retry réessayer"),
    (Word::Press(Button::Return), "back retour"),
    (Word::Press(Button::Reveal), "solution solution"),
    (Word::Press(Button::Review), "review revoir"),
    (Word::Press(Button::Undo), "undo annuler"),
    (Word::Press(Button::Values), "values valeurs"),
    (Word::Press(Button::Why), "why pourquoi"),
    (Word::Board, "board plateau grille"),
    (Word::Edit, "edit modifier"),
    (Word::Help, "help aide ?"),
    (Word::Link, "link lien"),
    (Word::Menu, "menu menu"),
    (Word::Move, "move coup"),
    (Word::Options, "options options"),
    (Word::Play, "play jouer"),
    (Word::Quit, "quit quitter"),
    (Word::Remove, "remove retirer"),
    (Word::Step, "step étape"),
];

impl Word {
    /// A button that has no word of its own answers to its key.
    fn spellings(self) -> impl Iterator<Item = &'static str> {
        let spellings = match (SPELLINGS.iter().find(|(word, _)| *word == self), self) {
            (Some((_, spellings)), _) => spellings,
            (None, Self::Press(button)) => button.key(),
            (None, _) => unreachable!("{self:?} has no spelling"),
        };
        spellings.split(' ')
    }

    pub fn spelling(self, lang: Lang) -> &'static str {
        let spellings = self.spellings().take(1 + usize::from(lang == Lang::Fr));
        spellings.last().unwrap_or_default()
    }

    /// What follows this word, if `line` starts with it.
    pub fn read(self, line: &str) -> Option<&str> {
        use Button::{Better, Find, Retry, Why};
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let takes_more = match self {
            Self::Press(button) => matches!(button, Better | Find | Retry | Why),
            Self::Edit | Self::Move | Self::Play | Self::Remove | Self::Step => true,
            _ => false,
        };
        let first = unaccented(first);
        let spelt = self.spellings().any(|word| unaccented(word) == first);
        (spelt && (takes_more || rest.is_empty())).then(|| rest.trim())
    }

    /// Its line in the help. A button that has none gets its label.
    pub fn help(self, wording: &Wording) -> String {
        let (id, name) = (self.spelling(Lang::En), self.spelling(wording.lang()));
        match format!("line-word-{id}") {
            id if wording.has(&id) => wording.text(&id),
            _ => {
                let text = wording.text(&format!("button-{id}"));
                wording.say(&phrase!("line-labelled", name = name, text = text))
            }
        }
    }
}

/// In lower case, and as it is typed without a French keyboard.
pub fn unaccented(text: &str) -> String {
    (text.to_lowercase().replace(['é', 'è', 'ê'], "e")).replace(['\u{300}', '\u{301}'], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_has_a_word_of_its_own_which_its_help_starts_with() {
        let buttons = Button::ALL.iter().map(|&button| Word::Press(button));
        let words = Vec::from_iter(buttons.chain(SPELLINGS.iter().map(|&(word, _)| word)));
        for lang in Lang::ALL {
            let wording = crate::wording(lang);
            for word in &words {
                let spelling = word.spelling(lang);
                assert!(word.help(&wording).starts_with(spelling), "{spelling}");
                let mut readers = words.iter().filter(|it| it.read(spelling).is_some());
                assert_eq!(readers.next(), Some(word));
                assert!(readers.all(|other| other == word), "{spelling}");
            }
        }
    }
}
