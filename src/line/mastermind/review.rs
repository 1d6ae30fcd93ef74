//! The review of a game of Mastermind, guess by guess.

use pions_session::mastermind::{GuessView, MarkView, Review, RowView};
use pions_session::{Lang, phrase};
use serde::Serialize;

use super::table;
use crate::exit::Failure;
use crate::line::Flow;
use crate::line::console::{Console, gave_up};

pub fn review(console: &mut Console, mut review: Review) -> Flow {
    if console.context.json {
        console.finish_work(&mut review);
        return Ok(console.context.print_json(&json(&review)?)?);
    }
    let view = review.view(console.wording);
    let name = phrase!("line-review", game = phrase!("game-mastermind"));
    console.title(name, &view.board.rules)?;
    // The result is known at once; when the secret became certain, only at the end.
    let known = view.headline.len();
    console.write_all(&view.headline)?;
    for index in 0..view.board.rows.len() {
        console.work(&mut review);
        let guess = (review.guess(index, console.wording))
            .ok_or_else(|| gave_up(&review.view(console.wording).headline[known..]))?;
        console.gap()?;
        table::draw_row(console, &view.board, index)?;
        let facts = guess.marks_text.iter().chain([&guess.narrowing]);
        for sentence in facts.chain(&guess.sentences) {
            console.write_after("     ", sentence)?;
        }
    }
    for sentence in &review.view(console.wording).headline[known..] {
        console.gap()?;
        console.announce(sentence)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Json {
    secret: Option<String>,
    guesses: Vec<GuessJson>,
}

#[derive(Serialize)]
struct GuessJson {
    guess: String,
    exact: usize,
    misplaced: usize,
    marks: Vec<MarkView>,
    remaining_before: Option<u64>,
    remaining: Option<u64>,
    contradicts: Vec<usize>,
    explanation: Vec<String>,
}

fn json(review: &Review) -> Result<Json, Failure> {
    let view = review.view(&crate::wording(Lang::En));
    if view.guesses.len() < view.board.rows.len() {
        return Err(gave_up(&view.headline));
    }
    let guess = |(row, guess): (RowView, GuessView)| GuessJson {
        guess: row.guess.text,
        exact: row.exact,
        misplaced: row.misplaced,
        marks: guess.marks,
        remaining_before: guess.remaining_before,
        remaining: guess.remaining,
        contradicts: guess.contradicts.iter().map(|clue| clue + 1).collect(),
        explanation: guess.sentences,
    };
    Ok(Json {
        secret: view.secret.map(|secret| secret.text),
        guesses: view
            .board
            .rows
            .into_iter()
            .zip(view.guesses)
            .map(guess)
            .collect(),
    })
}
