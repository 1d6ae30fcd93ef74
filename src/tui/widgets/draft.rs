//! The row being filled in: the pegs of a code, its two counts, or both.

use pions_session::mastermind::{PegsView, RowView};
use pions_session::{Arg, Refusal, phrase};

use super::scroll::turn;
use crate::tui::keys::Action;

/// The slots are the pegs from left to right, then the exact and the misplaced counts.
#[derive(Default)]
pub struct Draft {
    pub pegs: Vec<Option<u8>>,
    /// Empty if no counts are asked for.
    pub counts: Vec<Option<u8>>,
    /// It passes the last slot once that is filled.
    pub cursor: usize,
}

impl Draft {
    pub fn new(pegs: usize, with_counts: bool) -> Self {
        let counts = if with_counts {
            vec![None; 2]
        } else {
            Vec::new()
        };
        Self {
            pegs: vec![None; pegs],
            counts,
            cursor: 0,
        }
    }

    /// A clue to correct.
    pub fn of(row: &RowView) -> Self {
        let counts = [row.exact, row.misplaced].map(|count| Some(count as u8));
        let pegs = row.guess.pegs.iter().copied().map(Some).collect();
        Self {
            pegs,
            counts: counts.into(),
            cursor: 0,
        }
    }

    /// The pegs placed so far.
    pub fn code(&self) -> Vec<u8> {
        self.pegs.iter().flatten().copied().collect()
    }

    pub fn is_blank(&self) -> bool {
        self.pegs.iter().chain(&self.counts).all(Option::is_none)
    }

    pub fn set_code(&mut self, pegs: &[u8]) {
        self.pegs = pegs.iter().copied().map(Some).collect();
    }

    /// Takes the pegs of the last guess, to change a few.
    pub fn copy_last(&mut self, board: &PegsView) {
        if let Some(last) = board.rows.last().filter(|_| !self.pegs.is_empty()) {
            self.set_code(&last.guess.pegs);
            self.cursor = 0;
        }
    }

    /// The exact and misplaced counts. One left blank is 0, but both is a slip.
    pub fn feedback(&self) -> Result<(usize, usize), Refusal> {
        match self.counts[..] {
            [None, None] | [] => Err(phrase!("tui-counts-missing").into()),
            _ => Ok((self.count(0), self.count(1))),
        }
    }

    fn count(&self, index: usize) -> usize {
        self.counts[index].map_or(0, usize::from)
    }

    pub fn slots(&self) -> usize {
        self.pegs.len() + self.counts.len()
    }

    pub fn on_counts(&self) -> bool {
        !self.counts.is_empty() && self.cursor >= self.pegs.len()
    }

    pub fn act(&mut self, action: Action, board: &PegsView) -> Result<(), Refusal> {
        let Some(last) = self.slots().checked_sub(1) else {
            return Ok(());
        };
        match action {
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right | Action::Next => self.cursor = last.min(self.cursor + 1),
            Action::First => self.cursor = 0,
            Action::Last => self.cursor = last,
            Action::Up | Action::Down => self.cycle(action == Action::Up, board),
            Action::Pick(slot) if slot == self.cursor => self.cycle(true, board),
            Action::Pick(slot) => self.cursor = slot.min(last),
            Action::Delete => *self.slot() = None,
            Action::Erase => {
                if self.cursor > last || self.slot().is_none() {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                *self.slot() = None;
            }
            Action::Type(' ' | ',' | '=') => {
                // A separator only ends a count that could have taken another digit.
                let open = self.on_counts() && self.cursor < last && self.slot().is_some();
                self.cursor += usize::from(open);
            }
            Action::Type(typed) if self.on_counts() => self.type_count(typed, board.pegs)?,
            Action::Type(typed) => {
                let color = color_of(typed, board)?;
                if self.cursor > last {
                    return Err(phrase!("tui-row-full").into());
                }
                *self.slot() = Some(color);
                self.cursor += 1;
            }
            _ => {}
        }
        Ok(())
    }

    fn type_count(&mut self, typed: char, pegs: usize) -> Result<(), Refusal> {
        let digit = typed
            .to_digit(10)
            .ok_or(phrase!("tui-count-is-a-number", pegs = pegs))? as usize;
        let longer = self.slot().map(|count| usize::from(count) * 10 + digit);
        let count = longer.filter(|&count| count <= pegs).unwrap_or(digit);
        *self.slot() = Some(count as u8);
        if count == 0 || count * 10 > pegs {
            self.cursor = self.slots().min(self.cursor + 1);
        }
        Ok(())
    }

    fn cycle(&mut self, forwards: bool, board: &PegsView) {
        self.cursor = self.cursor.min(self.slots() - 1);
        let choices = if self.on_counts() {
            board.pegs + 1
        } else {
            board.colors.len()
        };
        let slot = self.slot();
        *slot = Some(match *slot {
            Some(value) => turn(usize::from(value) % choices, choices, forwards) as u8,
            None if forwards => 0,
            None => choices as u8 - 1,
        });
    }

    fn slot(&mut self) -> &mut Option<u8> {
        let index = self.cursor.min(self.slots() - 1);
        match index.checked_sub(self.pegs.len()) {
            Some(count) => &mut self.counts[count],
            None => &mut self.pegs[index],
        }
    }
}

fn color_of(typed: char, board: &PegsView) -> Result<u8, Refusal> {
    let answers = |keys: &[char]| typed.to_lowercase().any(|key| keys.contains(&key));
    let color = board.colors.iter().position(|color| answers(&color.keys));
    let symbols = Arg::any(board.colors.iter().map(|color| color.symbol));
    let refusal = phrase!("tui-no-such-colour", key = typed, symbols = symbols);
    Ok(color.ok_or(refusal)? as u8)
}

#[cfg(test)]
mod tests {
    use pions_mastermind::Rules;
    use pions_session::mastermind::Board;
    use pions_session::{Lang, Wording};

    use super::*;

    fn typed(pegs: usize, keys: &str) -> Draft {
        let board = Board::new(Rules::new(pegs, 5).unwrap(), None);
        let board = board.view(&[], &Wording::new(Lang::En));
        let mut draft = Draft::new(pegs, true);
        for key in keys.chars() {
            let action = if key == '<' {
                Action::Erase
            } else {
                Action::Type(key)
            };
            draft.act(action, &board).unwrap();
        }
        draft
    }

    #[test]
    fn a_clue_is_typed_as_it_is_written() {
        for keys in ["aabc12", "aabc=1,2", "A A B C 1 2", "112312", "aae<bc13<2"] {
            let draft = typed(4, keys);
            assert_eq!(
                (draft.code(), draft.feedback()),
                (vec![0, 0, 1, 2], Ok((1, 2))),
                "{keys}"
            );
        }
    }

    #[test]
    fn counts_take_two_digits_where_they_can() {
        let feedback = |keys: &str| typed(12, &("a".repeat(12) + keys)).feedback();
        assert_eq!(feedback("10 2"), Ok((10, 2)));
        assert_eq!(feedback("1 11"), Ok((1, 11)));
        assert_eq!(feedback("34"), Ok((3, 4)));
        assert!(feedback("").is_err());
    }
}
