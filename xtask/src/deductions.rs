//! How much of what Mastermind's clues rule out is reached by steps that a person can follow.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Context, ensure};
use pions_mastermind::{
    Breaker, Clue, Code, Control, Difficulty, Puzzle, Rules, Scoring, Technique, reason,
};

/// Reach is measured after each of so many clues.
const CLUES: std::ops::RangeInclusive<usize> = 2..=4;

#[derive(clap::Args)]
pub struct Args {
    /// The boards, as PEGSxCOLOURS
    #[arg(default_values = ["4x5", "4x6"])]
    boards: Vec<String>,
    /// Use per-peg scoring
    #[arg(long)]
    per_peg: bool,
    /// Forbid repeated colours
    #[arg(long)]
    no_repeats: bool,
    /// Games of each player on each board
    #[arg(long, default_value_t = 500)]
    games: u64,
    /// Puzzles of each difficulty on each board
    #[arg(long, default_value_t = 100)]
    puzzles: u64,
    /// The seed of the first game and the first puzzle
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Fail unless the steps reach this percentage on every line
    #[arg(long, default_value_t = 0.0)]
    at_least: f64,
}

/// Chooses a guess from the clues, the codes that fit them and a seed.
type Player<'a> = &'a dyn Fn(&[Clue], &[Code], u64) -> anyhow::Result<Code>;

#[derive(Default)]
struct Reach {
    positions: usize,
    /// Colour-and-place pairs that no fitting code has, and those of them that the steps rule out.
    ruled_out: usize,
    reached: usize,
    steps: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut least = 100.0_f64;
    for board in &args.boards {
        let rules = rules(board, args)?;
        let breaker = Breaker::new(rules).with_threads(1).remembering();
        let best: Player =
            &|clues, _, _| Ok(breaker.next_guess(clues, None, &Control::new())?.guess);
        let consistent: Player = &|_, codes, seed| {
            // The first of a stream of random codes that fits.
            let mut draws = (seed << 24..).map(|seed| rules.random_code(seed));
            (draws.find(|code| codes.binary_search(code).is_ok())).context("no code fits")
        };
        for (name, player) in [("any code that fits", consistent), ("the breaker", best)] {
            for (clues, reach) in measure(rules, player, args)? {
                let percent = 100.0 * reach.reached as f64 / reach.ruled_out.max(1) as f64;
                let steps = reach.steps as f64 / reach.positions as f64;
                println!(
                    "{board}, {name}, {clues} clues: {percent:.1}% of {} pairs in {} positions, \
                     {steps:.1} steps each",
                    reach.ruled_out, reach.positions
                );
                least = least.min(percent);
            }
        }
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            puzzles(board, rules, difficulty, args)?;
        }
    }
    ensure!(
        least >= args.at_least,
        "{least:.1}% is below {}%",
        args.at_least
    );
    Ok(())
}

fn rules(board: &str, args: &Args) -> anyhow::Result<Rules> {
    let (pegs, colors) = board.split_once('x').context("a board is PEGSxCOLOURS")?;
    let mut rules = Rules::new(pegs.parse()?, colors.parse()?)?;
    if args.per_peg {
        rules = rules.with_scoring(Scoring::PerPeg);
    }
    if args.no_repeats {
        rules = rules.without_repeats()?;
    }
    let is_small = rules.count().is_some_and(|codes| codes <= 1 << 20);
    ensure!(
        is_small || args.games == 0,
        "{board} has too many codes to try: use --games 0"
    );
    Ok(rules)
}

/// The reach after each number of clues, in the games that are not won by then.
fn measure(rules: Rules, player: Player, args: &Args) -> anyhow::Result<BTreeMap<usize, Reach>> {
    let mut reaches: BTreeMap<usize, Reach> = BTreeMap::new();
    for game in (args.seed..).take(args.games as usize) {
        let secret = rules.random_code(game);
        let (mut clues, mut codes) = (Vec::new(), Vec::from_iter(rules.codes()));
        for turn in 1..=*CLUES.end() {
            let guess = player(&clues, &codes, 8 * game + turn as u64)?;
            if guess == secret {
                break;
            }
            let feedback = rules.score(&secret, &guess);
            clues.push(Clue { guess, feedback });
            codes.retain(|code| rules.fits(code, &clues));
            if CLUES.contains(&turn) {
                reaches
                    .entry(turn)
                    .or_default()
                    .add(rules, &clues, &codes)?;
            }
        }
    }
    Ok(reaches)
}

impl Reach {
    fn add(&mut self, rules: Rules, clues: &[Clue], codes: &[Code]) -> anyhow::Result<()> {
        let reasoning = reason(rules, clues, &Control::new())?;
        self.positions += 1;
        self.steps += reasoning.steps().len();
        for place in 0..rules.pegs() {
            for color in 0..rules.colors() as u8 {
                let ruled_out = codes.iter().all(|code| code.pegs()[place] != color);
                let reached = !reasoning.allows(place, color);
                ensure!(ruled_out || !reached, "a step is false after {clues:?}");
                self.ruled_out += usize::from(ruled_out);
                self.reached += usize::from(reached);
            }
        }
        Ok(())
    }
}

fn puzzles(board: &str, rules: Rules, difficulty: Difficulty, args: &Args) -> anyhow::Result<()> {
    let (mut as_asked, mut steps, start) = (0, 0, Instant::now());
    let mut hardest: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in (args.seed..).take(args.puzzles as usize) {
        let puzzle = Puzzle::generate(rules, difficulty, seed, &Control::new())?;
        let technique = puzzle.solution.secret().and(puzzle.solution.hardest());
        as_asked += usize::from(technique.map(Technique::difficulty) == Some(difficulty));
        steps += puzzle.solution.steps().len();
        *(hardest.entry(technique.map_or("unfinished", Technique::name))).or_default() += 1;
    }
    if args.puzzles > 0 {
        println!(
            "{board}, {difficulty:?} puzzles: {as_asked} of {} as asked, {:.1} steps and {:.0?} \
             each, hardest {hardest:?}",
            args.puzzles,
            steps as f64 / args.puzzles as f64,
            start.elapsed().div_f64(args.puzzles as f64),
        );
    }
    Ok(())
}
