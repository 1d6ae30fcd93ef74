//! `pions connect4 move`: the column that the computer plays.

use pions_connect4::{Control, Level, Position, Rules, Solver, choose_move};
use serde::Serialize;

use super::{entry, solver, unfinished};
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
}

impl Reply for Chosen {
    fn text(&self) -> String {
        self.label.to_string()
    }
}

pub fn one(position: Position, level: Level, context: &Context) -> Result<Exit, Failure> {
    let mut solver = solver(position.rules(), context)?;
    let chosen = choose(
        &mut solver,
        position,
        level,
        context.seed,
        &Progress::new(&context.wording),
        context,
    )?;
    chosen.print(context)?;
    Ok(Exit::Done)
}

pub fn each(rules: Rules, level: Level, context: &Context) -> Result<Exit, Failure> {
    let mut solver = solver(rules, context)?;
    let mut seed = context.seed;
    batch::answer_each(Input::stdin(), context, |text, progress| {
        let position = entry::unscored(rules, text)?;
        // One process may play many games, which only `--seed` should make alike.
        seed = seed.wrapping_add(u64::from(!context.seed_given));
        choose(&mut solver, position, level, seed, progress, context)
    })
}

fn choose(
    solver: &mut Solver,
    position: Position,
    level: Level,
    seed: u64,
    progress: &Progress,
    context: &Context,
) -> Result<Chosen, Failure> {
    let position = unfinished(position)?;
    let rules = position.rules();
    // The lower levels are bounded by work, and on the classic board `expert` finishes its proof.
    let seconds = match level {
        Level::Expert if rules == Rules::default() => context.time,
        Level::Expert => context.time.or(Some(TURN_SECONDS)),
        _ => None,
    };
    let stop = progress.ticking(deadline(seconds));
    let control = Control::new().stop_when(&stop);
    let column = choose_move(solver, &position, level, seed, &control)?;
    Ok(Chosen {
        position: position.to_string(),
        column: column.number(),
        label: rules.label(column),
    })
}
