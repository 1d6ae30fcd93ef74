//! What a match says of A, in words or as JSON.

use pions_connect4::{MatchMistake, MatchReport, Notation, Rules, Value};
use pions_session::connect4::value_words;
use pions_session::{Phrase, phrase};
use serde::Serialize;

use super::{Forfeit, Options};
use crate::context::Context;
use crate::exit::Failure;

const MISTAKES_SHOWN: usize = 5;

#[derive(Serialize)]
struct Json<'a> {
    a: &'a str,
    b: &'a str,
    games: usize,
    won: usize,
    drawn: usize,
    lost: usize,
    elo: f64,
    /// An open end is infinite, which JSON writes as `null`.
    interval: [f64; 2],
    accuracy: Option<f64>,
    choices: usize,
    unjudged: usize,
    mistakes: Vec<Mistake>,
    forfeits: &'a [Forfeit],
}

#[derive(Serialize)]
struct Mistake {
    position: String,
    column: usize,
    score: i32,
    better: usize,
    best_score: i32,
    review: String,
}

pub fn print(
    options: &Options,
    report: &MatchReport,
    forfeits: &[Forfeit],
    context: &Context,
) -> Result<(), Failure> {
    let ([a, b], notation) = (&options.entrants, &options.notation);
    let worst = report.mistakes.iter().take(MISTAKES_SHOWN);
    if context.json {
        let mistake = |mistake: &MatchMistake| Mistake {
            position: notation.write(&mistake.position),
            column: notation.number(mistake.column),
            score: mistake.score.value(),
            better: notation.number(mistake.better),
            best_score: mistake.best_score.value(),
            review: review_command(mistake),
        };
        return context.print_json(&Json {
            a: a.name(),
            b: b.name(),
            games: options.games,
            won: report.won,
            drawn: report.drawn,
            lost: report.lost,
            elo: rounded(report.elo.estimate),
            interval: [report.elo.low, report.elo.high].map(rounded),
            accuracy: report.accuracy(),
            choices: report.choices,
            unjudged: report.unjudged,
            mistakes: worst.map(mistake).collect(),
            forfeits,
        });
    }

    let score = phrase!(
        "match-score",
        won = report.won,
        drawn = report.drawn,
        lost = report.lost
    );
    context.say(&phrase!(
        "match-result",
        a = a.name(),
        b = b.name(),
        score = score
    ))?;
    if !forfeits.is_empty() {
        let by_a = forfeits
            .iter()
            .filter(|forfeit| forfeit.player == "A")
            .count();
        context.say(&phrase!(
            "match-forfeits",
            a = by_a,
            b = forfeits.len() - by_a
        ))?;
    }
    let [elo, low, high] = [report.elo.estimate, report.elo.low, report.elo.high].map(signed);
    context.say(&phrase!("match-elo", elo = elo, low = low, high = high))?;
    context.say(&match report.accuracy() {
        // Rounded down, so that 100% means no mistake.
        Some(_) => phrase!(
            "match-accuracy",
            percent = 100 * report.correct / report.choices,
            correct = report.correct,
            choices = report.choices
        ),
        None => phrase!("match-no-accuracy"),
    })?;
    if report.unjudged > 0 {
        context.say(&phrase!("match-unjudged", moves = report.unjudged))?;
    }
    if !report.mistakes.is_empty() {
        context.print("")?;
        context.say(&phrase!("match-mistakes"))?;
    }
    for mistake in worst {
        context.print(format_args!("  {}", review_command(mistake)))?;
        context.print(format_args!(
            "    {}",
            context.wording.say(&words(mistake, notation))
        ))?;
    }
    Ok(())
}

/// Adding zero turns -0 into 0.
fn rounded(elo: f64) -> f64 {
    elo.round() + 0.0
}

fn signed(elo: f64) -> String {
    format!("{:+}", rounded(elo)).replace("inf", "∞")
}

/// The game up to the mistake, which is its last move.
fn review_command(mistake: &MatchMistake) -> String {
    let rules = mistake.position.rules();
    let moves = rules.write_moves(&[mistake.position.moves(), &[mistake.column]].concat());
    let (width, height, connect) = (rules.width(), rules.height(), rules.connect());
    match rules == Rules::default() {
        true => format!("pions connect4 review {moves}"),
        false => {
            format!("pions connect4 review {moves} --size {width}x{height} --connect {connect}")
        }
    }
}

fn words(mistake: &MatchMistake, notation: &Notation) -> Phrase {
    let label = |column| notation.label(notation.rules(), column);
    let value = |score| value_words(&mistake.position, Value::Proven(score));
    phrase!(
        "match-mistake",
        column = label(mistake.column),
        value = value(mistake.score),
        better = label(mistake.better),
        best = value(mistake.best_score)
    )
}
