//! Tells what the player meant from what merely arrived: a held key, a double click, or the tail
//! of an escape sequence.
//!
//! Input comes in bursts: all that was there to read at once. A script's keys come in one burst,
//! and a finger's in one each.

use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind};

/// A keyboard repeats a held key faster than this, and fingers seldom do.
pub const REPEAT_PACE: Duration = Duration::from_millis(110);
/// It waits at least this long before it starts.
const REPEAT_DELAY: Duration = Duration::from_millis(180);
pub const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Marks the presses of a held key as repeats, which terminals do not. The first of them looks
/// like a second press, so a second press waits for [`REPEAT_PACE`] to see what follows it.
#[derive(Default)]
pub struct Repeats {
    last: Option<(KeyEvent, Instant)>,
    waiting: Vec<KeyEvent>,
    /// How many presses at that pace make a held key. None are needed once it is known to be.
    needed: usize,
}

impl Repeats {
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Gives back the presses that were waiting, as meant.
    pub fn flush(&mut self) -> Vec<Input> {
        self.waiting.drain(..).map(Input::Key).collect()
    }

    /// Takes a burst that arrived `now`, and gives what is ready to be acted on.
    pub fn feed(&mut self, burst: Vec<Input>, now: Instant) -> Vec<Input> {
        let keys: Vec<KeyEvent> = burst.iter().filter_map(Input::as_key_event).collect();
        let before = match keys.last() {
            Some(&key) => self.last.replace((key, now)),
            None => None,
        };
        let is_again = |key: &KeyEvent| burst.iter().all(|input| *input == Input::Key(*key));
        let gap = before.filter(|(key, _)| is_again(key) && !only_moves(key.code));
        match gap.map(|(_, time)| now - time) {
            Some(gap) if self.needed == 0 && gap < REPEAT_PACE => {}
            Some(_) if self.is_waiting() && keys.len() == 1 => {}
            // Without a keyboard's delay, it takes more to rule out a script that types slowly.
            Some(gap) if keys.len() == 1 => self.needed = if gap < REPEAT_DELAY { 4 } else { 2 },
            _ => {
                self.needed = if keys.is_empty() { self.needed } else { 1 };
                return [self.flush(), burst].concat();
            }
        }
        self.waiting.extend(keys);
        if self.waiting.len() < self.needed {
            return Vec::new();
        }
        self.needed = 0;
        let kind = KeyEventKind::Repeat;
        let repeat = |key| Input::Key(KeyEvent { kind, ..key });
        self.waiting.drain(..).map(repeat).collect()
    }
}

/// Whether a key is one that people hold on purpose, and that should never lag.
fn only_moves(code: KeyCode) -> bool {
    use KeyCode::{Backspace, Down, Left, PageDown, PageUp, Right, Tab, Up};
    [Left, Right, Up, Down, PageUp, PageDown, Tab, Backspace].contains(&code)
}

/// Drops the escape sequences that crossterm spells out as keys: it reads Esc and the start of a
/// mouse report as one Esc, then the rest of the report letter by letter.
#[derive(Default)]
pub struct Debris {
    after_escape: bool,
}

impl Debris {
    pub fn sweep(&mut self, burst: Vec<Input>) -> Vec<Input> {
        let code = |input: &Input| input.as_key_event().map(|key| key.code);
        let letter = |input: &Input| code(input).and_then(|code| code.as_char());
        let (mut inputs, mut kept) = (burst.into_iter().peekable(), Vec::new());
        while let Some(input) = inputs.next() {
            let is_escape = code(&input) == Some(KeyCode::Esc);
            let after_escape = std::mem::replace(&mut self.after_escape, is_escape);
            match letter(&input).filter(|_| after_escape) {
                Some('[') => {
                    let letters = inputs.by_ref().map_while(|input| letter(&input));
                    let numbers: String = letters.take_while(|it| *it < '@').collect();
                    if numbers == "200" {
                        // It opened a paste, whose text must not be played either.
                        break;
                    }
                }
                Some('O') if inputs.peek().is_some() => drop(inputs.next()),
                _ => kept.push(input),
            }
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst(keys: &str) -> Vec<Input> {
        let code = |key| match key {
            '⎋' => KeyCode::Esc,
            key => KeyCode::Char(key),
        };
        Vec::from_iter(keys.chars().map(|key| Input::Key(code(key).into())))
    }

    /// The presses among `bursts`, each so many milliseconds after the one before.
    fn meant(bursts: &[(u64, &str)]) -> String {
        let (mut repeats, mut now, mut inputs) = (Repeats::default(), Instant::now(), Vec::new());
        for &(gap, keys) in bursts {
            let gap = Duration::from_millis(gap);
            if gap >= REPEAT_PACE {
                inputs.extend(repeats.flush());
            }
            now += gap;
            inputs.extend(repeats.feed(burst(keys), now));
        }
        inputs.extend(repeats.flush());
        let presses = inputs.iter().filter_map(Input::as_key_press_event);
        presses.filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn a_held_key_is_one_press() {
        assert_eq!(meant(&[(0, "4"), (500, "4"), (30, "4")]), "4");
        assert_eq!(meant(&[(30, "4"); 9]), "4");
        let piling_up = [(0, "4"), (250, "4"), (90, "4"), (90, "444"), (400, "4")];
        assert_eq!(meant(&piling_up), "44");
    }

    #[test]
    fn keys_that_are_meant_are_all_pressed() {
        assert_eq!(meant(&[(0, "4"), (900, "4444"), (30, "55")]), "4444455");
        assert_eq!(meant(&[(150, "4"); 6]), "444444");
        assert_eq!(meant(&[(30, "4"), (30, "4"), (30, "4"), (30, "5")]), "4445");
    }

    #[test]
    fn what_follows_escape_is_swept_to_the_end_of_its_sequence() {
        let mut debris = Debris::default();
        assert_eq!(debris.sweep(burst("⎋[<35;41;12M4")), burst("⎋4"));
        assert_eq!(debris.sweep(burst("⎋OQ4[⎋")), burst("⎋4[⎋"));
        assert_eq!(debris.sweep(burst("[200~4455")), []);
    }
}
