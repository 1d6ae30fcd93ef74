//! `pions connect4 move`: the column that the computer plays.

use pions_connect4::{Control, Level, Notation, Reading, Rules, Solver, choose_move};
use serde::Serialize;

use super::{assumptions, entry, solver, unfinished};
use crate::commands::{Reply, TURN_SECONDS, batch};
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::progress::Progress;

#[derive(Serialize)]
struct Chosen {
    position: String,
    column: usize,
    #[serde(skip)]
    label: char,
    #[serde(skip)]
    assumptions: Vec<Failure>,
}

impl Reply for Chosen {
    fn text(&self) -> String {
        self.label.to_string()
    }

    fn take_assumptions(&mut self) -> Vec<Failure> {
        std::mem::take(&mut self.assumptions)
    }
}

pub fn one(
    notation: &Notation,
    reading: Reading,
    level: Level,
    context: &Context,
) -> Result<Exit, Failure> {
    let mut solver = solver(reading.position.rules(), context)?;
    let chosen = choose(
        &mut solver,
        notation,
        reading,
        level,
        context.seed,
        &Progress::new(&context.wording),
        context,
    )?;
    chosen
        .assumptions
        .iter()
        .for_each(|note| context.warn(note));
    chosen.print(context)?;
    Ok(Exit::Done)
}

pub fn each(notation: &Notation, level: Level, context: &Context) -> Result<Exit, Failure> {
    let mut solver = solver(notation.rules(), context)?;
    let mut seed = context.seed;
    batch::answer_each(Input::stdin(), context, |text, progress| {
        let reading = entry::unscored(notation, text)?;
        // One process may play many games, which only `--seed` should make alike.
        seed = seed.wrapping_add(u64::from(!context.seed_given));
        choose(
            &mut solver,
            notation,
            reading,
            level,
            seed,
            progress,
            context,
        )
    })
}

fn choose(
    solver: &mut Solver,
    notation: &Notation,
    reading: Reading,
    level: Level,
    seed: u64,
    progress: &Progress,
    context: &Context,
) -> Result<Chosen, Failure> {
    let assumptions = assumptions(&reading);
    let position = unfinished(reading)?;
    let rules = position.rules();
    let stop = progress.ticking(deadline(time_limit(level, rules, context)));
    let control = Control::new().stop_when(&stop);
    let column = choose_move(solver, &position, level, seed, &control)?;
    Ok(Chosen {
        position: notation.write(&position),
        column: notation.number(column),
        label: notation.label(rules, column),
        assumptions,
    })
}

/// The lower levels are bounded by work, and on the classic board `expert` finishes its proof.
pub fn time_limit(level: Level, rules: Rules, context: &Context) -> Option<f64> {
    match level {
        Level::Expert if rules == Rules::default() => context.time,
        Level::Expert => context.time.or(Some(TURN_SECONDS)),
        _ => None,
    }
}
