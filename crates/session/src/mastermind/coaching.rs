//! Advice on a guess to come and remarks on a guess made, as phrases.

use pions_mastermind::{Advice, Clue, Cost, Fortune, GuessReview, Luck, Rules};

use super::deduction::{amount, exact};
use super::findings::Suggestion;
use super::review::GuessReport;
use super::{Board, counts};
use crate::{Phrase, phrase};

/// A loss below this many guesses would be written as 0.
const NEGLIGIBLE: f64 = 0.005;
/// On a long game, more of these would bury the rest.
const MOST_CLUES_NAMED: usize = 3;

pub(super) fn suggestion(board: &Board, advice: &Advice) -> Suggestion {
    let guess = board.show(&advice.guess);
    let sentences = [
        Some(phrase!(
            "mm-suggestion",
            guess = &guess.text,
            proven = advice.proven
        )),
        (!advice.possible).then(|| phrase!("mm-suggestion-probe")),
        (advice.chance.filter(|_| !advice.secured())).map(|chance| {
            // Rounding must not turn a risk into a certainty, either way.
            let percent = (chance * 100.0).clamp(0.01, 99.99);
            phrase!(
                "mm-suggestion-risk",
                percent = percent,
                proven = advice.proven
            )
        }),
        advice
            .expected
            .filter(|&guesses| guesses > 1.0)
            .map(|guesses| {
                phrase!(
                    "mm-suggestion-expected",
                    guesses = guesses,
                    proven = advice.proven
                )
            }),
    ];
    Suggestion {
        guess,
        proven: advice.proven,
        possible: advice.possible,
        secured: advice.secured(),
        sentences: sentences.into_iter().flatten().collect(),
    }
}

/// What to say of the clue at `index`. While the game is `open`, no better guess is named that
/// may still be the secret.
pub(super) fn report(board: &Board, index: usize, open: bool, review: &GuessReview) -> GuessReport {
    let (earlier, clue) = (&board.clues[..index], &board.clues[index]);
    let ignored = |&index: &usize| {
        let Clue { guess, feedback } = &earlier[index];
        let would_be = counts(board.rules.score(&clue.guess, guess));
        phrase!(
            "mm-review-ignored",
            clue = index + 1,
            guess = board.show(guess).text,
            would_be = would_be,
            was = counts(*feedback)
        )
    };
    let mut sentences = Vec::new();
    if let Some(first) = earlier.iter().position(|other| other == clue) {
        sentences.push(phrase!("mm-review-repeated", guess = first + 1));
    } else {
        if let Some(found) = &review.cost {
            let is_told = !(open && board.rules.fits(&found.best, &board.clues));
            let best = is_told.then(|| board.show(&found.best).text);
            sentences.push(cost(found, best, board.rules.is_win(clue.feedback), review));
        }
        sentences.extend(review.luck.iter().map(luck));
        let (named, more) = (review.contradicts.split_at_checked(MOST_CLUES_NAMED))
            .unwrap_or((&review.contradicts, &[]));
        sentences.extend(named.iter().map(ignored));
        if !more.is_empty() {
            sentences.push(phrase!("mm-review-ignored-more", count = more.len()));
        }
        let is_best = |cost: &Cost| cost.loss() < NEGLIGIBLE;
        if !named.is_empty() && review.cost.as_ref().is_some_and(is_best) {
            sentences.push(phrase!("mm-review-good-probe"));
        }
    }
    GuessReport {
        remaining_before: exact(review.before),
        remaining: exact(review.after),
        doubt: (review.after.approximate()).map(|codes| doubt(board.rules, codes)),
        loss: (review.cost.as_ref().map(Cost::loss)).filter(|&loss| loss >= NEGLIGIBLE),
        par: review.cost.as_ref().map(|cost| cost.best_expected),
        contradicts: review.contradicts.clone(),
        narrowing: phrase!(
            "mm-review-narrowing",
            before = amount(review.before),
            after = amount(review.after)
        ),
        sentences,
    }
}

/// Where so many `codes` stand between one and all, on a logarithmic scale.
fn doubt(rules: Rules, codes: f64) -> f64 {
    let choices = |peg| rules.colors() - if rules.repeats() { 0 } else { peg };
    let all: f64 = (0..rules.pegs())
        .map(|peg| (choices(peg) as f64).ln())
        .sum();
    (codes.max(1.0).ln() / all).min(1.0)
}

/// `best` is the better guess, unless it has to stay hidden.
fn cost(cost: &Cost, best: Option<String>, won: bool, review: &GuessReview) -> Phrase {
    let phrase = match (review.secret_was_certain(), cost.loss()) {
        (true, ..NEGLIGIBLE) => phrase!("mm-review-deduced"),
        (true, _) => phrase!("mm-review-was-certain"),
        (false, ..=0.0) => phrase!("mm-review-best"),
        (false, ..NEGLIGIBLE) => phrase!("mm-review-nearly-best"),
        (false, _) if won => phrase!("mm-review-won-bet"),
        (false, _) => phrase!("mm-review-cost"),
    };
    phrase
        .with("named", best.is_some())
        .with("best", best.unwrap_or_default())
        .with("loss", cost.loss())
        .with("proven", cost.proven)
}

fn luck(luck: &Luck) -> Phrase {
    // The answer did come, so the others never make up the whole.
    let percent = |chance: f64| (chance * 100.0).round().min(99.0);
    let phrase = match luck.fortune() {
        Fortune::Lucky => phrase!("mm-review-lucky", percent = percent(luck.worse)),
        Fortune::Unlucky => phrase!("mm-review-unlucky", percent = percent(luck.better)),
        _ => phrase!("mm-review-ordinary"),
    };
    phrase.with("proven", luck.proven)
}
