//! The Mastermind board: the clues, what follows from them, and the steps that say why.

use pions_session::mastermind::{CodeView, FindingsView, PegsView, RowView};
use pions_session::phrase;

use super::console::Console;
use super::flow::Flow;
use crate::harmless::harmless;

/// Every clue, set apart from what came before.
pub fn draw(console: &Console, pegs: &PegsView) -> Flow {
    console.gap()?;
    let length = |row: &RowView| row.guess.text.chars().count();
    let longest = pegs.rows.iter().map(length).max().unwrap_or(0);
    let mut rows = pegs.rows.iter().enumerate();
    rows.try_for_each(|(index, row)| {
        let guess = painted(console, pegs, &row.guess) + &" ".repeat(longest - length(row));
        line(console, &number(index), &pegs.rows[index], &guess)
    })
}

pub fn draw_row(console: &Console, pegs: &PegsView, index: usize) -> Flow {
    let guess = painted(console, pegs, &pegs.rows[index].guess);
    line(console, &number(index), &pegs.rows[index], &guess)
}

/// The index of the first row of `now` that `before` does not have.
pub fn first_new(before: &PegsView, now: &PegsView) -> usize {
    let same = |(a, b): &(&RowView, &RowView)| (&a.guess, &a.counts) == (&b.guess, &b.counts);
    before.rows.iter().zip(&now.rows).take_while(same).count()
}

/// The codes left and what is certain, or else the conflict and its corrections.
pub fn tell(console: &Console, findings: &FindingsView) -> Flow {
    console.write(&findings.summary)?;
    let codes = Vec::from_iter(findings.codes.iter().map(|code| code.text.as_str()));
    if !codes.is_empty() {
        console.write_after("  ", &codes.join(" "))?;
    }
    for (correction, number) in findings.corrections.iter().zip(1..) {
        console.write_after(&format!("{number:>3}) "), &correction.text)?;
    }
    console.write_all(&findings.notes)
}

/// The steps of the deduction from the one at `first`.
pub fn steps(console: &Console, pegs: &PegsView, first: usize) -> Flow {
    if first == 0 && !pegs.steps.is_empty() {
        console.say(&phrase!("mm-steps-heading"))?;
    }
    (first..pegs.steps.len()).try_for_each(|index| step(console, pegs, index))
}

pub fn step(console: &Console, pegs: &PegsView, index: usize) -> Flow {
    console.write_after(&format!("{:>3}. ", index + 1), &pegs.steps[index].text)
}

/// The clues that the step at `index` reads, with the pegs that it is about in brackets.
pub fn light(console: &Console, pegs: &PegsView, index: usize) -> Flow {
    let lengths = pegs.colors.iter().map(|color| color.name.chars().count());
    let longest = lengths.max().unwrap_or(0);
    for lit in &pegs.steps[index].lit {
        let peg = |(place, &color): (usize, &u8)| {
            let color = &pegs.colors[usize::from(color)];
            let name = console.brush.peg(&color.name, color.paint);
            let padding = " ".repeat(longest - color.name.chars().count());
            match lit.places.contains(&place) {
                true => format!("[{name}]{padding}"),
                false => format!(" {name} {padding}"),
            }
        };
        let row = &pegs.rows[lit.clue];
        let guess = row.guess.pegs.iter().enumerate().map(peg);
        let clue = console
            .wording
            .say(&phrase!("line-lit", clue = lit.clue + 1));
        line(
            console,
            &format!("     {clue}"),
            row,
            &String::from_iter(guess),
        )?;
    }
    Ok(())
}

fn number(index: usize) -> String {
    format!("{:>3}.", index + 1)
}

fn line(console: &Console, head: &str, row: &RowView, guess: &str) -> Flow {
    let counts = phrase!("line-row", counts = &row.counts, conflict = row.conflict);
    let counts = console.wording.say(&counts);
    console.draw_painted(&format!("{head} {guess}  {counts}"))
}

/// The text of `code`, with each colour's name in its paint.
fn painted(console: &Console, pegs: &PegsView, code: &CodeView) -> String {
    let (mut painted, mut rest) = (String::new(), code.text.as_str());
    for color in code.pegs.iter().map(|&peg| &pegs.colors[usize::from(peg)]) {
        if let Some((before, after)) = rest.split_once(&color.name) {
            painted += &(harmless(before) + &console.brush.peg(&color.name, color.paint));
            rest = after;
        }
    }
    painted + &harmless(rest)
}
