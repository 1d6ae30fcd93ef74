//! How often a Connect Four review explains the turning point, and how near its plans are.

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use anyhow::ensure;
use pions_connect4::{
    Book, Control, Level, MoveReview, Position, Reason, Rules, Solver, SolverOptions, Status,
    Verdict, choose_move, review_move,
};

#[derive(clap::Args)]
pub struct Args {
    /// Games for each pairing of levels; the levels take turns to start
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Review every move of this many games of each pairing, to time a review
    #[arg(long, default_value_t = 20)]
    whole: u64,
    /// Print every turning point
    #[arg(long)]
    verbose: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut solver = Solver::new(Rules::default(), SolverOptions::default())?;
    solver.set_book(Book::built_in())?;
    let mut is_met = true;
    for levels in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
        println!("{} against {}", levels[0].name(), levels[1].name());
        is_met &= measure(&mut solver, levels, args)?;
    }
    ensure!(
        is_met,
        "90% of turning points must be explained, by lead-ins of which half are within 4 discs \
         and three quarters within 8"
    );
    Ok(())
}

/// Reports on one pairing, and returns whether its explanations are frequent and near enough.
fn measure(solver: &mut Solver, levels: [Level; 2], args: &Args) -> anyhow::Result<bool> {
    let (mut turning_points, mut distinct) = (Vec::new(), HashSet::new());
    let (mut millis, mut nodes) = (Vec::new(), Vec::new());
    for game in 0..args.games {
        let mut position = play(solver, levels, args.seed.wrapping_add(game))?;
        solver.clear();
        let (start, first_node) = (Instant::now(), solver.nodes());
        let is_whole = game < args.whole;
        let mut turning_point = None;
        while let Some(column) = position.undo()
            && (is_whole || turning_point.is_none())
        {
            let review = review_move(solver, &position, column, &Control::new())?;
            if review.verdict == Verdict::Mistake && turning_point.is_none() {
                let after = position.after(column)?;
                if args.verbose {
                    let lead_in = review.plan.as_ref().map(|plan| plan.after.len());
                    println!("  {after} {} {lead_in:?}", reason(&review));
                }
                distinct.insert(after.key());
                turning_point = Some(review);
            }
        }
        turning_points.extend(turning_point);
        if is_whole {
            millis.push(start.elapsed().as_millis() as usize);
            nodes.push((solver.nodes() - first_node) as usize / 1000);
        }
    }

    let mut reasons = BTreeMap::new();
    for review in &turning_points {
        *reasons.entry(reason(review)).or_insert(0) += 1;
    }
    let total = turning_points.len();
    let explained = total - reasons.get("none").unwrap_or(&0);
    let plans = || turning_points.iter().filter_map(|it| it.plan.as_ref());
    let lead_ins: Vec<usize> = plans().map(|plan| plan.after.len()).collect();
    let marks = plans().map(|plan| plan.marks.claims.len() + plan.marks.pairs.len());
    let within = |most| lead_ins.iter().filter(|&&discs| discs <= most).count();
    let (plans, near, fairly_near) = (lead_ins.len(), within(4), within(8));

    println!("  {total} turning points, in {} positions", distinct.len());
    println!("  {explained} with a reason or a plan: {reasons:?}");
    println!("  {plans} with a plan: {near} within 4 discs, {fairly_near} within 8");
    print_spread("discs in a lead-in", lead_ins);
    print_spread("marks in a plan", marks.collect());
    print_spread("milliseconds in a whole review", millis);
    print_spread("thousands of nodes in a whole review", nodes);
    Ok(10 * explained >= 9 * total && 2 * near > plans && 4 * fairly_near >= 3 * plans)
}

fn play(solver: &mut Solver, levels: [Level; 2], seed: u64) -> anyhow::Result<Position> {
    let mut position = Position::new(solver.rules());
    while position.status() == Status::Ongoing {
        let level = levels[((seed % 2) as usize + position.discs()) % 2];
        let column = choose_move(solver, &position, level, seed, &Control::new())?;
        position.play(column)?;
    }
    Ok(position)
}

fn reason(review: &MoveReview) -> &'static str {
    review.reason.as_ref().map_or("none", Reason::name)
}

fn print_spread(name: &str, mut values: Vec<usize>) {
    values.sort_unstable();
    if let Some(most) = values.last() {
        let median = values[values.len() / 2];
        println!("  {name}: median {median}, at most {most}");
    }
}
