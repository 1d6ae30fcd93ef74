//! From key presses to actions, and the names of the keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use pions_session::{Button, ButtonView, Choice, Phrase, Wording, phrase};

/// What the player asks of a screen, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    ScrollUp,
    ScrollDown,
    Next,
    Confirm,
    Back,
    Erase,
    Delete,
    Type(char),
    /// The mouse is over this column, peg or entry.
    Point(usize),
    /// A click on this column, peg or entry.
    Pick(usize),
    /// A click on this clue, or on this step of a review.
    Open(usize),
    /// A click on this step of a deduction.
    Focus(usize),
    /// A click on an arrow of this field: forwards or back.
    Turn(usize, bool),
    Help,
    Quit,
    Links,
    Options,
    Copy,
    /// One of the table's buttons.
    Press(Button),
}

impl Action {
    /// The letters that may stand for it, and a function key for when the game needs them all.
    /// Buttons that share a key are never on at once.
    fn shortcut(self) -> Option<(&'static str, u8)> {
        Some(match self {
            Self::Help => ("?", 1),
            Self::Press(Button::Hint) => ("hi", 2),
            Self::Press(Button::Find | Button::Decline) => ("x", 2),
            Self::Press(Button::Undo) => ("u", 3),
            Self::Press(Button::Redo | Button::Forward | Button::Agree) => ("y", 4),
            Self::Copy => ("=", 4),
            Self::Press(Button::Values | Button::Count) => ("v", 5),
            Self::Press(Button::Why) => ("w", 5),
            Self::Press(Button::Better) => ("m", 5),
            Self::Press(Button::Rematch | Button::Another | Button::Restart) => ("n", 6),
            Self::Press(Button::Plan) => ("p", 6),
            Self::Press(Button::Review | Button::Retry) => ("r", 7),
            Self::Press(Button::Reveal) => ("s", 8),
            Self::Press(Button::KeyMove) => ("t", 8),
            Self::Press(Button::Marks) => ("p", 8),
            Self::Press(Button::Resign) => ("z", 8),
            Self::Links => ("l", 9),
            Self::Quit => ("q", 10),
            Self::Options => ("o", 12),
            _ => return None,
        })
    }

    /// The message that names its key, if that is neither a letter nor a function key.
    fn key_name(self) -> Option<&'static str> {
        Some(match self {
            Self::Confirm => "tui-name-enter",
            Self::Back | Self::Press(Button::Return) => "tui-name-escape",
            Self::Erase => "tui-name-backspace",
            Self::Delete => "tui-name-delete",
            Self::Next | Self::Press(Button::NextMistake) => "tui-name-tab",
            _ => return None,
        })
    }
}

/// How much a key is missed in a key bar that cannot hold them all. The help lists every one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Spare,
    Useful,
    Needed,
}

/// An entry of the key bar and of the help.
pub struct Key {
    pub action: Action,
    pub label: Phrase,
    /// The message that says more, if it exists.
    pub help: String,
    /// Whether it would work now. Pressing it anyway gets the reason.
    pub enabled: bool,
    /// Several keys shown as one, such as `1-7`, which cannot be clicked.
    pub group: Option<String>,
    pub rank: Rank,
    letters: Vec<char>,
    function: Option<u8>,
}

/// The keys of a screen.
#[derive(Default)]
pub struct Keys {
    pub list: Vec<Key>,
    /// The characters that name a column or a colour, or go into a text, and so are no shortcut.
    reserved: String,
}

impl Keys {
    pub fn reserving(letters: impl IntoIterator<Item = char>) -> Self {
        let reserved = letters.into_iter().flat_map(char::to_lowercase).collect();
        let list = Vec::new();
        Self { list, reserved }
    }

    pub fn with(self, action: Action, label: &'static str) -> Self {
        self.when(true, action, label)
    }

    /// Adds a key that the message `label` names, and that `LABEL-help` may explain.
    pub fn when(mut self, enabled: bool, action: Action, label: &'static str) -> Self {
        let (letters, function) = action.shortcut().unzip();
        let letters = letters.unwrap_or_default().chars();
        self.list.push(Key {
            action,
            label: Phrase::new(label),
            help: format!("{label}-help"),
            enabled,
            group: None,
            rank: Rank::Needed,
            letters: letters.filter(|&it| !self.reserved.contains(it)).collect(),
            function,
        });
        self
    }

    pub fn group(self, enabled: bool, keys: impl Into<String>, label: &'static str) -> Self {
        (self.when(enabled, Action::Next, label)).amend(|key| key.group = Some(keys.into()))
    }

    /// Adds a button of the table. One with no key of its own takes the first that are free.
    pub fn button(self, view: &ButtonView) -> Self {
        let action = Action::Press(view.button);
        let mut name = view.label.chars();
        let initial = name.next().into_iter().flat_map(char::to_lowercase);
        let name: String = initial.chain(name).collect();
        let spare = action.shortcut().is_none() && action.key_name().is_none();
        let (letter, function) = self.free_keys(&name);
        self.when(view.enabled, action, "").amend(|key| {
            key.label = phrase!("tui-key-button", name = name, on = view.on == Some(true));
            key.help = format!("tui-key-{}-help", view.button.key());
            if spare {
                (key.letters, key.function) = (Vec::from_iter(letter), function);
            }
        })
    }

    /// Adds a button that the table does not have now.
    pub fn unavailable(self, button: Button, wording: &Wording) -> Self {
        self.button(&ButtonView {
            button,
            label: wording.text(&format!("button-{}", button.key())),
            enabled: false,
            on: None,
            primary: false,
        })
    }

    /// A letter that stands for nothing else, from `name` if it can be, and such a function key.
    fn free_keys(&self, name: &str) -> (Option<char>, Option<u8>) {
        let others = Button::ALL.iter().map(|&button| Action::Press(button));
        let others = others.chain([Action::Links, Action::Quit, Action::Options]);
        let known: String = others.filter_map(|it| Some(it.shortcut()?.0)).collect();
        let is_free = |letter: &char| {
            let is_taken = self.list.iter().any(|key| key.letters.contains(letter));
            !(is_taken || known.contains(*letter) || self.reserved.contains(*letter))
        };
        // The first letters also name the columns of a board that shows digits.
        let letters = name
            .chars()
            .chain('j'..='z')
            .filter(|it| matches!(it, 'j'..='z'));
        let is_unused = |n: &u8| self.list.iter().all(|key| key.function != Some(*n));
        (
            letters.into_iter().find(is_free),
            [2, 4, 5, 8, 11].into_iter().find(is_unused),
        )
    }

    /// Ranks the key added last.
    pub fn ranked(self, rank: Rank) -> Self {
        self.amend(|key| key.rank = rank)
    }

    fn amend(mut self, change: impl FnOnce(&mut Key)) -> Self {
        self.list.last_mut().map(change);
        self
    }

    /// The action of the key that is `pressed`: one that works, if there is a choice.
    fn find(&self, pressed: impl Fn(&Key) -> bool) -> Option<Action> {
        let keys = self.list.iter().filter(|key| pressed(key));
        keys.min_by_key(|key| !key.enabled).map(|key| key.action)
    }

    pub fn action(&self, press: KeyEvent) -> Option<Action> {
        // AltGr, which types characters, arrives as both Control and Alt on Windows.
        let held = |modifier| press.modifiers.contains(modifier);
        if held(KeyModifiers::CONTROL) != held(KeyModifiers::ALT) {
            return match press.code {
                KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Some(Action::Erase),
                KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Some(Action::Confirm),
                _ => None,
            };
        }
        Some(match press.code {
            KeyCode::Left => Action::Left,
            KeyCode::Right => Action::Right,
            KeyCode::Up | KeyCode::BackTab => Action::Up,
            KeyCode::Down => Action::Down,
            KeyCode::Home => Action::First,
            KeyCode::End => Action::Last,
            KeyCode::PageUp => Action::ScrollUp,
            KeyCode::PageDown => Action::ScrollDown,
            KeyCode::Tab => {
                let mistake = self.find(|key| key.action == Action::Press(Button::NextMistake));
                mistake.unwrap_or(Action::Next)
            }
            KeyCode::Enter => Action::Confirm,
            KeyCode::Esc => Action::Back,
            KeyCode::Backspace => Action::Erase,
            KeyCode::Delete => Action::Delete,
            KeyCode::F(n) => self.find(|key| key.function == Some(n))?,
            KeyCode::Char(typed) => {
                let shortcut = self.find(|key| key.letters.contains(&typed.to_ascii_lowercase()));
                shortcut.unwrap_or(Action::Type(typed))
            }
            _ => return None,
        })
    }
}

impl Key {
    /// The names of its keys, the handiest first.
    pub fn names(&self, wording: &Wording, unicode: bool) -> Vec<String> {
        if let Some(group) = &self.group {
            return vec![match group.as_str() {
                "←→" if !unicode => wording.text("tui-name-left-right"),
                "↑↓" if !unicode => wording.text("tui-name-up-down"),
                "←→↑↓" if !unicode => wording.text("tui-name-arrows"),
                _ => group.clone(),
            }];
        }
        let mut names = Vec::from_iter(self.letters.iter().map(char::to_string));
        // The letter that starts the label is the one to remember: h for hint, i for indice.
        names.sort_by_key(|letter| !wording.say(&self.label).starts_with(letter));
        names.extend(self.function.map(|number| format!("F{number}")));
        names.extend(self.action.key_name().map(|id| wording.text(id)));
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HINT: Action = Action::Press(Button::Hint);

    #[test]
    fn a_button_with_no_key_of_its_own_takes_free_ones() {
        let wording = crate::wording(pions_session::Lang::En);
        let buttons = [Button::Hint, Button::Agree, Button::Lesson, Button::Resign];
        for reserved in ['1'..='7', 'a'..='z'] {
            let add = |keys: Keys, button| keys.unavailable(button, &wording);
            let keys = buttons.into_iter().fold(Keys::reserving(reserved), add);
            for key in &keys.list {
                let letters = key.letters.iter().map(|&letter| KeyCode::Char(letter));
                for code in letters.chain([KeyCode::F(key.function.unwrap())]) {
                    assert_eq!(keys.action(code.into()), Some(key.action));
                }
            }
        }
    }

    #[test]
    fn a_letter_of_the_game_is_never_a_shortcut() {
        let press = |reserved: &str, code| {
            let keys = Keys::reserving(reserved.chars()).with(HINT, "");
            keys.action(KeyEvent::from(code))
        };
        assert_eq!(press("abcdefg", KeyCode::Char('H')), Some(HINT));
        assert_eq!(
            press("ABCDEFGH", KeyCode::Char('h')),
            Some(Action::Type('h'))
        );
        assert_eq!(press("abcdefgh", KeyCode::Char('i')), Some(HINT));
        assert_eq!(press("abcdefghi", KeyCode::F(2)), Some(HINT));
    }
}
