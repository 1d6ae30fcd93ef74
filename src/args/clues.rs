//! The clues of `assist` and `strategy`, from the command line and from a file.

use std::path::Path;

use pions_mastermind::{Alphabet, ParseError, Rules, Scoring, parse_clue};
use pions_session::mastermind::Board;
use pions_session::{Phrase, Refusal, phrase};

use super::value::excerpt;
use crate::exit::Failure;
use crate::input::{Input, LIMIT};

/// A clue as it was written, and where.
pub struct Written {
    pub text: String,
    place: Phrase,
}

/// A clue a line. A file of nothing but comments is refused: they may have been meant as clues.
pub fn from_file(file: &Path) -> Result<Vec<Written>, Failure> {
    let text = Input::open(Some(file))?.text(LIMIT)?;
    let written = |(line, number): (&str, usize)| {
        let text = line.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
        (!text.is_empty() && !is_comment(text)).then(|| Written {
            place: phrase!(
                "cli-clue-line",
                line = number,
                text = excerpt(text.trim_end())
            ),
            text: text.to_owned(),
        })
    };
    let clues: Vec<Written> = text.lines().zip(1..).filter_map(written).collect();
    if clues.is_empty() && !text.trim().is_empty() {
        return Err(Refusal::from(phrase!("cli-no-clues")).into());
    }
    Ok(clues)
}

/// Whether a `#` hides the whole line, which that of `#1 aabb 1 2` does not.
fn is_comment(line: &str) -> bool {
    line.starts_with('#') && parse_clue(Rules::default(), None, line) == Err(ParseError::NoCode)
}

/// The clues among the arguments, which come after `before` others.
pub fn from_words(board: &Board, words: &[String], before: usize) -> Vec<Written> {
    let written = |(text, number): (String, usize)| Written {
        place: phrase!("cli-clue", number = number, text = excerpt(&text)),
        text,
    };
    whole_clues(board, words)
        .into_iter()
        .zip(before + 1..)
        .map(written)
        .collect()
}

/// The board with these clues. One that cannot be read stops everything.
pub fn onto(mut board: Board, clues: &[Written]) -> Result<Board, Failure> {
    let read = |clue: &Written| {
        let read = board.read_clue(&clue.text);
        read.map_err(|refusal| Failure::from(refusal).at(clue.place.clone()))
    };
    let clues = clues.iter().map(read).collect::<Result<_, _>>()?;
    Ok(board.with_clues(clues))
}

/// The guess of a clue in any letters or digits, to tell which game was meant where `rules` refuse it.
pub fn guess(rules: Rules, clue: &str) -> Option<String> {
    // Every length of code is tried, which a huge line would make slow.
    let clue = clue.get(..clue.floor_char_boundary(1000))?;
    let digits = Alphabet::custom("0123456789").ok()?;
    let alphabets = [Alphabet::letters(Rules::MAX_COLORS), digits];
    let read = |pegs, alphabet: &Alphabet| {
        let rules = Rules::new(pegs, alphabet.colors())
            .ok()?
            .with_scoring(Scoring::PerPeg);
        let (clue, _) = parse_clue(rules, Some(alphabet), clue).ok()?;
        Some(alphabet.write(&clue.guess))
    };
    let mut lengths = [rules.pegs()].into_iter().chain(1..=Rules::MAX_PEGS);
    lengths.find_map(|pegs| alphabets.iter().find_map(|alphabet| read(pegs, alphabet)))
}

/// Without quotes, `aabb=1, 2` and `aabb=1BP 2MP` arrive as two arguments. One that looks like a
/// count belongs to the clue before it, unless that is complete and has no room for it.
fn whole_clues(board: &Board, words: &[String]) -> Vec<String> {
    let mut board = board.clone();
    let mut texts: Vec<String> = Vec::new();
    for word in words {
        let count = word.trim_start_matches(['=', '(']);
        let continues = !count.contains('=') && !count.starts_with(char::is_alphabetic);
        if let Some(last) = texts.last_mut().filter(|_| continues) {
            let longer = format!("{last} {word}");
            let is_complete = board.read_clue(last).is_ok()
                || last.contains('=') && guess(board.rules(), last).is_some();
            if board.read_clue(&longer).is_ok() || !is_complete {
                *last = longer;
                continue;
            }
        }
        texts.push(word.clone());
    }
    texts
}
