//! The first guesses on 5 pegs in 8 colours, from a far wider search than a player would wait for.
//!
//! `cargo xtask opening` writes `opening-5x8.txt`. Its first line is the first guess. Every other
//! line is an answer and the guess that follows it, indented one space more than the guess before.

use crate::{Clue, Code, Feedback, Rules};

/// A guess, on the first line of the text, and what follows it.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    text: &'static str,
    depth: usize,
}

impl Opening {
    /// Where `clues` lead, if the opening is for these rules and has them all.
    pub fn find(rules: Rules, clues: &[Clue]) -> Option<Self> {
        let start = (Rules::new(5, 8) == Ok(rules)).then_some(Self {
            text: include_str!("opening-5x8.txt"),
            depth: 0,
        });
        let follow = |at: Self, clue: &Clue| at.after(&clue.guess, clue.feedback);
        clues.iter().try_fold(start?, follow)
    }

    pub fn guess(self) -> Code {
        let letters = self
            .text
            .bytes()
            .skip_while(|byte| !byte.is_ascii_lowercase());
        let letters = letters.take_while(u8::is_ascii_lowercase);
        Code::from_pegs(letters.map(|letter| letter - b'a').collect::<Vec<_>>())
    }

    /// What follows, if `guess` is this opening's own.
    pub fn after(self, guess: &Code, answer: Feedback) -> Option<Self> {
        let (mut text, depth) = (self.text, self.depth + 1);
        let (indent, answer) = (" ".repeat(depth), format!("{answer} "));
        while *guess == self.guess() {
            text = text.split_once('\n')?.1;
            if text.strip_prefix(&indent)?.starts_with(&answer) {
                return Some(Self { text, depth });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::list::CodeList;
    use crate::{Breaker, Control};

    /// The lines that some secret leads to, this one included.
    fn reached(at: Opening, codes: &CodeList) -> usize {
        let guess = codes.rules().code(at.guess().pegs()).unwrap();
        let parts = codes.split(guess.pegs());
        let later = parts
            .iter()
            .filter_map(|(answer, part)| Some(reached(at.after(&guess, *answer)?, part)));
        1 + later.sum::<usize>()
    }

    #[test]
    fn every_line_is_a_code_that_some_game_reaches() {
        let rules = Rules::new(5, 8).unwrap();
        let start = Opening::find(rules, &[]).unwrap();
        assert_eq!(
            reached(start, &CodeList::fitting(rules, &[])),
            start.text.lines().count()
        );
    }

    #[test]
    fn the_breaker_follows_it_until_another_guess_is_played() {
        let rules = Rules::new(5, 8).unwrap();
        let (breaker, mut clues) = (Breaker::new(rules), Vec::new());
        let feedback = rules.feedback(0, 2).unwrap();
        for _ in 0..3 {
            let guess = breaker
                .next_guess(&clues, None, &Control::new())
                .unwrap()
                .guess;
            assert_eq!(guess, Opening::find(rules, &clues).unwrap().guess());
            clues.push(Clue { guess, feedback });
        }
        clues[0].guess = rules.code(&[7; 5]).unwrap();
        assert!(Opening::find(rules, &clues[..1]).is_none());
        assert!(Opening::find(rules.without_repeats().unwrap(), &[]).is_none());
    }
}
