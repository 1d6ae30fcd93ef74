//! `pions connect4 match`: games between two levels or programs, and what they say of the first.

mod bot;
mod family;
mod forfeit;
mod process;
mod report;

use pions_connect4::{Control, Level, Notation, Referee, Solver, choose_move};
use pions_session::phrase;

use super::{choose, solver};
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::progress::Progress;
use bot::Bot;
use forfeit::Forfeit;

/// The forfeits that are told in full, as they happen. More would only repeat them.
const FORFEITS_SHOWN: usize = 3;

/// A player, as the command line gives it.
#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    /// A command for the system's shell.
    Program(String),
}

impl Entrant {
    fn name(&self) -> &str {
        match self {
            Self::Level(level) => level.name(),
            Self::Program(command) => command,
        }
    }
}

pub struct Options {
    /// The rules, and how columns are numbered for programs and in the report.
    pub notation: Notation,
    /// A, then B.
    pub entrants: [Entrant; 2],
    pub games: usize,
}

enum Player<'a> {
    Level(Level),
    Bot(Bot<'a>),
}

struct Match<'a> {
    referee: Referee,
    players: [Player<'a>; 2],
    solver: Solver,
    progress: &'a Progress<'a>,
    context: &'a Context,
}

pub fn run(options: &Options, context: &Context) -> Result<Exit, Failure> {
    let (notation, progress) = (&options.notation, Progress::new(&context.wording));
    let mut contest = Match {
        referee: Referee::new(notation.rules(), context.seed),
        players: options.entrants.each_ref().map(|entrant| match entrant {
            Entrant::Level(level) => Player::Level(*level),
            Entrant::Program(command) => Player::Bot(Bot::new(command, notation, context.time)),
        }),
        solver: solver(notation.rules(), context)?,
        progress: &progress,
        context,
    };
    let (mut forfeits, mut results) = (Vec::new(), [0_usize; 3]);
    for game in 1..=options.games {
        let [lost, drawn, won] = results;
        let score = phrase!("match-score", won = won, drawn = drawn, lost = lost);
        progress.set(phrase!(
            "match-progress",
            game = game,
            games = options.games,
            score = score
        ));
        if let Some(forfeit) = contest.play_game(game)? {
            if !context.json && forfeits.len() < FORFEITS_SHOWN {
                progress.erased(|| forfeit.print(context))?;
            }
            forfeits.push(forfeit);
        }
        let alive = progress.ticking(|| false);
        let control = Control::new().stop_when(&alive);
        let result = contest.referee.end_game(&mut contest.solver, &control)?;
        results[(result.value() + 1) as usize] += 1;
        progress.tick();
    }
    let found = contest.referee.report();
    drop(contest);
    drop(progress);
    report::print(options, &found, &forfeits, context)?;
    Ok(Exit::Done)
}

impl Match<'_> {
    /// Plays until the game is over, or a program forfeits it.
    fn play_game(&mut self, game: usize) -> Result<Option<Forfeit>, Failure> {
        while !self.referee.is_game_over() {
            let (position, is_a) = (self.referee.position(), self.referee.is_a_to_move());
            let column = match &mut self.players[usize::from(!is_a)] {
                Player::Level(level) => {
                    let seconds = choose::time_limit(*level, position.rules(), self.context);
                    let stop = self.progress.ticking(deadline(seconds));
                    let (seed, control) =
                        (self.referee.game_seed(), Control::new().stop_when(&stop));
                    choose_move(&mut self.solver, position, *level, seed, &control)?
                }
                Player::Bot(bot) => match bot.ask(position, self.progress)? {
                    Ok(column) => column,
                    Err(exchange) => return Ok(Some(Forfeit::new(game, is_a, exchange))),
                },
            };
            self.referee.play(column)?;
        }
        Ok(None)
    }
}
