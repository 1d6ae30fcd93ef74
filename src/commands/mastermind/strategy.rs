//! `pions mastermind strategy` and `verify`: a plan for every secret, and its figures.

use std::path::PathBuf;

use pions_mastermind::{Code, Control, Method, Strategy, StrategyError, StrategyOptions};
use pions_session::mastermind::Board;
use pions_session::phrase;
use serde::Serialize;
use serde_json::json;

use super::proof::{self, Work};
use crate::commands::output_file::OutputFile;
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::input::{Input, LIMIT};
use crate::progress::Progress;

/// A tree has a node for each secret, so its file may be far larger than any other input.
pub(super) const LONGEST_FILE: usize = 512 * LIMIT;

/// The validated arguments of `strategy`.
pub struct Options {
    /// The rules, and the clues to start from.
    pub board: Board,
    pub method: Method,
    pub first: Option<Code>,
    pub max_guesses: Option<usize>,
    pub output: Option<PathBuf>,
    pub work: Option<Work>,
}

impl Options {
    pub(super) fn settings(&self, context: &Context) -> StrategyOptions {
        let mut settings = StrategyOptions::new(self.method)
            .with_clues(self.board.clues())
            .with_threads(context.threads);
        settings.first = self.first.clone();
        settings.max_guesses = self.max_guesses;
        settings
    }
}

#[derive(Serialize)]
struct Figures<'a> {
    opening: String,
    secrets: usize,
    total: usize,
    worst: usize,
    distribution: &'a [usize],
    /// Only for a proof that is not complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
}

pub fn build(options: Options, context: &Context) -> Result<Exit, Failure> {
    let output = (options.output.as_deref().map(OutputFile::new)).transpose()?;
    if options.method == Method::Optimal {
        return proof::run(&options, output.as_ref(), context);
    }
    let strategy = search(&options, context).map_err(failure)?;
    deliver(&strategy, None, &options, output.as_ref(), context)?;
    Ok(Exit::Done)
}

pub(super) fn failure(error: StrategyError) -> Failure {
    match error {
        StrategyError::Contradiction
        | StrategyError::Impossible { .. }
        | StrategyError::OverLimit { .. }
        | StrategyError::Stopped => Failure::no(error),
        _ => Failure::from(error),
    }
}

/// Saves a strategy and gives its figures, with the `lower_bound` of a proof that is not complete.
pub(super) fn deliver(
    strategy: &Strategy,
    lower_bound: Option<usize>,
    options: &Options,
    output: Option<&OutputFile>,
    context: &Context,
) -> Result<(), Failure> {
    if let Some(output) = output {
        output.write((strategy.to_json() + "\n").as_bytes())?;
    }
    if matches!(output, Some(OutputFile::Stdout)) {
        return Ok(());
    }
    report(strategy, lower_bound, &options.board, context)?;
    let bound = options.first.is_some() || options.max_guesses.is_some();
    match lower_bound {
        _ if context.json => Ok(()),
        Some(lower) => context.say(&phrase!(
            "cli-strategy-bounds",
            lower = lower.to_string(),
            upper = strategy.total().to_string(),
            bound = bound
        )),
        None => context.say(&phrase!(
            "cli-strategy-proof",
            optimal = options.method == Method::Optimal,
            bound = bound
        )),
    }
}

/// The file sets the rules. If flags gave a `board` too, they must agree. A strategy that
/// needs more than `turns` makes the answer no.
pub fn verify(
    board: Option<Board>,
    turns: Option<usize>,
    input: Input,
    context: &Context,
) -> Result<Exit, Failure> {
    let name = input.name().to_owned();
    let strategy = Strategy::from_json(&input.text(LONGEST_FILE)?)
        .map_err(|error| Failure::from(error).at(&name))?;
    let own = Board::new(strategy.rules(), None);
    let board = board.unwrap_or_else(|| own.clone());
    if board.rules() != own.rules() {
        return Err(phrase!("cli-other-strategy", name = name, rules = own.describe()).into());
    }
    if let Err(error) = strategy.verify() {
        let secret = board.show(&error.secret).text;
        if context.json {
            context.print_json(&json!({ "missed": secret }))?;
        }
        let guesses = error.played.len();
        return Err(Failure::no(phrase!(
            "cli-missed",
            secret = secret,
            guesses = guesses
        )));
    }
    report(&strategy, None, &board, context)?;
    let worst = strategy.worst();
    if let Some(turns) = turns.filter(|&turns| worst > turns) {
        return Err(Failure::no(phrase!(
            "cli-too-slow",
            worst = worst,
            turns = turns
        )));
    }
    if !context.json {
        context.say(&phrase!("cli-verified", clues = strategy.clues().len()))?;
    }
    Ok(Exit::Done)
}

fn search(options: &Options, context: &Context) -> Result<Strategy, StrategyError> {
    let progress = Progress::new(&context.wording);
    let stop = progress.ticking(deadline(context.time));
    let show = |search: pions_mastermind::Progress| {
        progress.set(phrase!(
            "cli-progress-parts",
            done = search.done,
            total = search.total
        ));
    };
    let control = Control::new().stop_when(&stop).on_progress(&show);
    Strategy::build(options.board.rules(), &options.settings(context), &control)
}

fn report(
    strategy: &Strategy,
    lower_bound: Option<usize>,
    board: &Board,
    context: &Context,
) -> Result<(), Failure> {
    let figures = Figures {
        opening: board.show(strategy.opening()).text,
        secrets: strategy.secrets(),
        total: strategy.total(),
        worst: strategy.worst(),
        distribution: strategy.distribution(),
        lower_bound,
    };
    if context.json {
        return context.print_json(&figures);
    }
    // Totals are compared with published tables and by scripts, so their digits are not grouped.
    let mean = figures.total as f64 / figures.secrets as f64;
    let distribution: Vec<String> = figures.distribution.iter().map(usize::to_string).collect();
    let start = board.clone().with_clues(strategy.clues().to_vec());
    context.print(super::heading(&start, context).join("\n"))?;
    context.say(&phrase!(
        "cli-strategy",
        opening = figures.opening,
        secrets = figures.secrets.to_string(),
        total = figures.total.to_string(),
        mean = mean,
        worst = figures.worst,
        distribution = distribution.join(" ")
    ))
}
