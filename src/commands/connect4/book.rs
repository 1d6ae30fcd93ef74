//! `pions connect4 book list` and `pack`: the two ends of building an opening book.

use std::path::{Path, PathBuf};

use pions_connect4::{
    Book, BookBuilder, Control, Notation, Position, Rules, Score, Solver, SolverOptions,
};
use pions_session::phrase;
use serde::Serialize;

use super::{book_file, entry};
use crate::commands::Reply;
use crate::commands::output_file::OutputFile;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{Input, Line};

/// The memory that `list` may take without `--memory`, in MiB.
const LIST_MIB: usize = 2048;
/// What `list` needs to remember one position, with the slack of a growing hash table.
const BYTES_A_POSITION: f64 = 100.0;
/// The search that `pack` spends on a score that may come from `--weak`.
const GLANCE_NODES: u64 = 256;

#[derive(Serialize)]
struct Missing {
    position: String,
}

impl Reply for Missing {
    fn text(&self) -> String {
        self.position.clone()
    }
}

#[derive(Serialize)]
struct Packed {
    positions: usize,
    added: usize,
    unproven: usize,
    bytes: usize,
}

pub fn list(rules: Rules, discs: usize, context: &Context) -> Result<Exit, Failure> {
    if discs >= rules.cells() {
        return Err(phrase!("cli-book-discs", max = rules.cells() - 1).into());
    }
    let mib = context.memory_mib.unwrap_or(LIST_MIB);
    if arrangements(rules, discs) * BYTES_A_POSITION > mib as f64 * f64::from(1 << 20) {
        return Err(phrase!("cli-book-too-many", discs = discs, mib = mib).into());
    }
    for position in book(rules, context).missing(discs) {
        let position = position.to_string();
        Missing { position }.print(context)?;
    }
    Ok(Exit::Done)
}

/// Writes nothing if any line is bad: a wrong book is worse than none. A new position is left out
/// if its winner needs fewer than `min_moves` moves.
pub fn pack(
    rules: Rules,
    files: &[PathBuf],
    path: &Path,
    min_moves: usize,
    context: &Context,
) -> Result<Exit, Failure> {
    let notation = Notation::new(rules).of_fixed_size();
    let output = OutputFile::new(path)?;
    let before = book(rules, context);
    let mut builder = BookBuilder::from_book(&before);
    let replaced = replaced_book(&output, &before)?;
    let mut doubt = WeakScores::new(rules)?;
    let (mut unproven, mut bad) = (0_usize, 0_usize);
    let stdin = [PathBuf::from("-")];
    for file in if files.is_empty() { &stdin } else { files } {
        let input = Input::open(Some(file))?;
        let name = input.name().to_owned();
        doubt.restart();
        for line in entry::below_header(notation.clone(), input) {
            let Line { number, text } = line?;
            if text.as_ref().is_ok_and(|text| text.ends_with(" ?")) {
                unproven += 1;
                continue;
            }
            let place = || phrase!("cli-file-line", name = &name, line = number.to_string());
            match (text.map_err(Failure::from)).and_then(|text| add(&mut builder, &notation, &text))
            {
                Ok((position, score)) => {
                    (doubt.check(&position, score)).map_err(|failure| failure.at(place()))?;
                }
                Err(failure) => {
                    context.warn(&failure.at(place()));
                    bad += 1;
                }
            }
        }
    }
    if bad > 0 {
        return Err(phrase!("cli-book-not-written", bad = bad).into());
    }
    let book = builder.build_where(|position, score| {
        (score.moves_to_end(position)).is_none_or(|moves| moves >= min_moves)
    })?;
    if replaced.is_some_and(|replaced| !book.includes(&replaced)) {
        return Err(phrase!("cli-book-would-lose", name = path.display().to_string()).into());
    }
    let bytes = book.to_bytes();
    output.write(&bytes)?;
    if !matches!(output, OutputFile::Stdout) {
        let positions = book.len();
        let packed = Packed {
            positions,
            added: positions - before.len(),
            unproven,
            bytes: bytes.len(),
        };
        report(&packed, context)?;
    }
    Ok(Exit::Done)
}

fn add(
    builder: &mut BookBuilder,
    notation: &Notation,
    line: &str,
) -> Result<(Position, Score), Failure> {
    let (reading, score) = entry::scored(notation, line).map_err(Failure::without_advice)?;
    let position = reading.position;
    let Some(score) = Score::new(position.rules(), score) else {
        let position = notation.write(&position);
        return Err(phrase!("error-book-score", position = position, score = score).into());
    };
    builder.add(&position, score)?;
    Ok((position, score))
}

/// The book that the output would replace, unless it is the one being built on. Any other file is
/// refused: it may be a damaged book, a newer one, or the scores themselves.
fn replaced_book(output: &OutputFile, before: &Book) -> Result<Option<Book>, Failure> {
    let book = match output {
        OutputFile::File(path) if path.metadata().is_ok_and(|file| file.len() > 0) => {
            let advice = phrase!("cli-book-not-replaced");
            book_file::read(path).map_err(|failure| failure.advising(advice))?
        }
        _ => return Ok(None),
    };
    Ok(Some(book).filter(|book| book != before))
}

/// Looks out for a file from `solve --weak`, whose 1 and -1 would pass for exact scores.
struct WeakScores {
    solver: Solver,
    /// No score of this file has been beyond 1 or -1.
    is_possible: bool,
}

impl WeakScores {
    fn new(rules: Rules) -> Result<Self, Failure> {
        Ok(Self {
            solver: Solver::new(rules, SolverOptions::default().with_memory_mib(4))?,
            is_possible: true,
        })
    }

    fn restart(&mut self) {
        self.is_possible = true;
    }

    fn check(&mut self, position: &Position, score: Score) -> Result<(), Failure> {
        self.is_possible &= score.value().abs() <= 1;
        if self.is_possible
            && score != Score::DRAW
            && let Ok(exact) =
                (self.solver).solve(position, &Control::new().max_nodes(GLANCE_NODES))
            && exact != score
        {
            let (position, exact) = (position.to_string(), exact.value());
            return Err(phrase!("cli-book-weak", position = position, exact = exact).into());
        }
        Ok(())
    }
}

fn report(packed: &Packed, context: &Context) -> Result<(), Failure> {
    if context.json {
        return context.print_json(packed);
    }
    context.say(&phrase!(
        "cli-book-packed",
        positions = packed.positions,
        added = packed.added,
        bytes = packed.bytes
    ))?;
    match packed.unproven {
        0 => Ok(()),
        count => context.say(&phrase!("cli-book-unproven", count = count)),
    }
}

/// The book being built on, which is empty unless there is one for `rules`.
fn book(rules: Rules, context: &Context) -> Book {
    (context.book_for(rules).cloned()).unwrap_or_else(|| Book::empty(rules))
}

/// About how many positions have up to `discs` discs, counting a pair of reflections once: for
/// each number of discs, the ways to stack them times the ways to share them between the players.
fn arrangements(rules: Rules, discs: usize) -> f64 {
    let mut stackings = vec![0.0; discs + 1];
    stackings[0] = 1.0;
    for _ in rules.columns() {
        for count in (1..=discs).rev() {
            stackings[count] = stackings[count.saturating_sub(rules.height())..=count]
                .iter()
                .sum();
        }
    }
    let sharings = |count: usize| {
        (0..count / 2)
            .map(|k| (count - k) as f64 / (k + 1) as f64)
            .product::<f64>()
    };
    (0..=discs)
        .map(|count| stackings[count] * sharings(count))
        .sum::<f64>()
        / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrangements_are_counted() {
        // 1, 7, 28 × 2 and 84 × 3 ways for 0 to 3 discs.
        assert_eq!(arrangements(Rules::default(), 3), 158.0);
    }
}
