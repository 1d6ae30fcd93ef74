//! Judges the moves of a game, one at a time.

use super::explain::{explain, oversight};
use super::referee::{BRIEF, PATIENT, Referee};
use super::{Plan, Reason, plan};
use crate::appraiser::{Appraiser, check_question};
use crate::lookahead::{Board, forcing_run};
use crate::{Column, Control, EngineError, Outcome, Player, Position, Score, Solver, Value};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No move has a better score.
    Best,
    /// The same result as the best move, by a longer win or a shorter defence.
    Good,
    /// A worse result than the best move.
    Mistake,
    /// The search was stopped before it could tell.
    Unproven,
}

impl Verdict {
    /// Its English name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Unproven => "unproven",
        }
    }
}

/// What [`review_move`] found. Values are for the player who moved, in the position before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview {
    /// Who moved.
    pub player: Player,
    /// Where.
    pub column: Column,
    /// What the move is worth.
    pub value: Value,
    /// What the best move is worth.
    pub best_value: Value,
    /// How the two compare.
    pub verdict: Verdict,
    /// A best move, when the one played is not. It is an estimate if `best_value` is.
    pub better: Option<Column>,
    /// Why the move is a mistake, when a short reason is true. An unproven move has one too if it
    /// is proven to miss a win or to lose, while the rest is unknown.
    pub reason: Option<Reason>,
    /// For a mistake, the move played and then best play. A stopped search may cut it short.
    pub line: Vec<Column>,
    /// For a mistake, the better move and then best play. A stopped search may cut it short.
    pub better_line: Vec<Column>,
    /// For a mistake, every move that kept the result, or none if that took too long to prove.
    pub keeping: Vec<Column>,
    /// For a mistake that no short tactic explains, the plan that the opponent now has.
    pub plan: Option<Plan>,
    /// For such a mistake that gave up a win, the plan that the better move starts, if it is near.
    pub better_plan: Option<Plan>,
    /// For a [good](Verdict::Good) move, the win at once that it missed or allowed. The result
    /// does not change, but nobody would praise the move.
    pub oversight: Option<Reason>,
}

impl MoveReview {
    /// The score of the move, if it is proven.
    pub fn score(&self) -> Option<Score> {
        self.value.score()
    }

    /// The score of the best move, if it is proven.
    pub fn best_score(&self) -> Option<Score> {
        self.best_value.score()
    }

    /// The [advantage](Value::advantage) of player 1 after the move, from -100 to 100.
    pub fn graph_value(&self) -> i32 {
        match self.player {
            Player::One => self.value.advantage(),
            Player::Two => -self.value.advantage(),
        }
    }
}

/// Judges the move `column`, played in `position`.
///
/// What is not proven when `control` stops the search is estimated, so on a large board give a
/// control that does stop. Use one solver for all the moves of a game: each helps with the next.
///
/// ```
/// use pions_connect4::{Control, Position, Rules, Solver, SolverOptions, Verdict, review_move};
///
/// let rules = Rules::new(5, 4, 4)?;
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let position = Position::parse(rules, "33221")?;
/// let review = review_move(&mut solver, &position, rules.column(3)?, &Control::new())?;
/// assert_eq!(review.verdict, Verdict::Mistake);
/// assert_eq!(review.reason.map(|reason| reason.name()), Some("left_line_open"));
/// assert_eq!(review.better, Some(rules.column(4)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_move(
    solver: &mut Solver,
    position: &Position,
    column: Column,
    control: &Control,
) -> Result<MoveReview, EngineError> {
    check_question(solver, position)?;
    position.after(column)?;
    let mut appraiser = Appraiser::of_every_move(solver, position, control);

    let (mut score, mut best_score) = (None, None);
    appraiser.prove(|prover| {
        score = score.or_else(|| prover.score_of(position, column));
        best_score = best_score.or_else(|| prover.score(position));
        score.and(best_score)
    });
    let better = best_score
        .filter(|_| score != best_score)
        .and_then(|best_score| better_move(&mut appraiser, position, best_score));
    if better == Some(column) {
        score = best_score;
    }
    // A best score is of no use to the player without a move that is known to reach it.
    let best_score = best_score.filter(|_| better.is_some() || score == best_score);

    let value = appraiser.value(column, score);
    let best = better.unwrap_or(appraiser.search().best().0);
    let best_value = appraiser.value(best, best_score);
    let is_improvable = best != column && best_value.rank(position) > value.rank(position);
    let mut review = MoveReview {
        player: position.to_move(),
        column,
        value,
        best_value,
        verdict: verdict(score, best_score),
        better: (is_improvable || better.is_some_and(|better| better != column)).then_some(best),
        reason: None,
        line: Vec::new(),
        better_line: Vec::new(),
        keeping: Vec::new(),
        plan: None,
        better_plan: None,
        oversight: None,
    };
    if let (Verdict::Mistake, Some(score), Some(best_score)) = (review.verdict, score, best_score) {
        review.line = appraiser.best_line(position, column, score);
        review.better_line = appraiser.best_line(position, best, best_score);
    }
    if review.better.is_some() && review.verdict != Verdict::Good {
        review.reason = explain(position, &review);
    }
    match review.verdict {
        Verdict::Mistake => add_plans(solver, position, &mut review, control),
        Verdict::Good => review.oversight = oversight(position, column),
        _ => {}
    }
    Ok(review)
}

/// Adds to the review of a mistake what would have kept the result, and what each side plays for.
fn add_plans(solver: &mut Solver, position: &Position, review: &mut MoveReview, control: &Control) {
    let (Some(score), Some(best), Ok(after)) = (
        review.score(),
        review.best_score(),
        position.after(review.column),
    ) else {
        return;
    };
    let keeping = Referee::new(solver, control, PATIENT).keeping(position, best.outcome());
    review.keeping = keeping.unwrap_or_default();
    if review.reason.as_ref().is_some_and(Reason::is_tactic) {
        return;
    }
    let referee = &mut Referee::new(solver, control, PATIENT);
    let longest = plan::longest_lead_in(&after, -score.outcome());
    review.plan = plan::search(referee, &after, None, -score.outcome(), longest);
    if best.outcome() == Outcome::Win {
        let referee = &mut Referee::new(solver, control, BRIEF);
        review.better_plan =
            plan::search(referee, position, review.better, Outcome::Win, plan::NEAR);
    }
    // A win teaches more than a draw, and the opponent's more than one that was not played.
    let allowed = |plan: &Plan| Reason::AllowedPlan { theme: plan.theme };
    let missed = |plan: &Plan| Reason::MissedPlan { theme: plan.theme };
    let their_win = review.plan.as_ref().filter(|it| it.outcome == Outcome::Win);
    review.reason = (review.reason.take())
        .or(their_win.map(allowed))
        .or(review.better_plan.as_ref().map(missed))
        .or(review.plan.as_ref().map(allowed));
}

/// The index of the last move that changed the result of the game.
pub fn turning_point(reviews: &[MoveReview]) -> Option<usize> {
    reviews
        .iter()
        .rposition(|review| review.verdict == Verdict::Mistake)
}

fn verdict(score: Option<Score>, best_score: Option<Score>) -> Verdict {
    match score.zip(best_score) {
        None => Verdict::Unproven,
        Some((score, best)) if score == best => Verdict::Best,
        Some((score, best)) if score.outcome() == best.outcome() => Verdict::Good,
        Some(_) => Verdict::Mistake,
    }
}

/// A best move. One that starts a run of threats is preferred, being the easiest to explain.
fn better_move(appraiser: &mut Appraiser, position: &Position, score: Score) -> Option<Column> {
    if score.outcome() == Outcome::Win
        && let Some(run) = forcing_run(&mut Board::new(position), None)
        && score.moves_to_end(position) == Some(run.len().div_ceil(2))
    {
        return Some(run[0].column);
    }
    appraiser.best_move(position, score)
}
