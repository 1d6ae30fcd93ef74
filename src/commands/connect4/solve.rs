//! `pions connect4 solve`: the exact score of each position of a list.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use pions_connect4::{Column, Control, Notation, Position, Score, Solver, Status};
use pions_session::phrase;
use serde::Serialize;

use super::stats::Stats;
use super::{assumptions, entry, solver, unfinished};
use crate::commands::Reply;
use crate::commands::batch::Batch;
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::input::{Input, Line};
use crate::progress::Progress;

/// The validated arguments.
pub struct Options {
    pub question: Question,
    pub input: Input,
    pub stats: bool,
}

/// What is asked of each line.
pub struct Question {
    pub notation: Notation,
    pub check: bool,
    pub weak: bool,
    pub columns: bool,
}

#[derive(Serialize)]
struct Solved {
    position: String,
    /// `None` if it was not proven in time.
    score: Option<i32>,
    /// `None` for a column that is full or not proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Vec<Option<i32>>>,
    /// The numbers of the columns that were not proven in time.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unproven: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<i32>,
    /// What this line cost, with `--stats`.
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
    /// The number of the leftmost column.
    #[serde(skip)]
    first_column: usize,
    #[serde(skip)]
    assumptions: Vec<Failure>,
}

impl Reply for Solved {
    fn text(&self) -> String {
        let field = |score: Option<i32>, unproven: bool| match score {
            Some(score) => format!(" {score}"),
            None if unproven => " ?".to_owned(),
            None => " -".to_owned(),
        };
        let fields = match &self.columns {
            None => field(self.score, true),
            Some(columns) => (columns.iter().zip(self.first_column..))
                .map(|(&score, number)| field(score, self.unproven.contains(&number)))
                .collect(),
        };
        format!("{}{fields}", self.position)
    }

    fn take_assumptions(&mut self) -> Vec<Failure> {
        std::mem::take(&mut self.assumptions)
    }
}

pub fn run(options: Options, context: &Context) -> Result<Exit, Failure> {
    let notation = options.question.notation.clone();
    let mut solver = solver(notation.rules(), context)?;
    let progress = Progress::new(&context.wording);
    let work = Work {
        question: options.question,
        seconds: context.time,
        progress: &progress,
        stats: Stats::default(),
        shows_nodes: options.stats,
        abandoned: AtomicBool::new(false),
    };
    let mut batch = Batch::new(context, &progress);
    let mut ended = Ok(());
    solver.batch(
        entry::below_header(notation, options.input),
        |solver, line| line.map(|line| (line.number, work.answer(solver, line))),
        |answer| {
            ended = answer.and_then(|(line, solved)| write(&mut batch, line, solved));
            if ended.is_ok() {
                return ControlFlow::Continue(());
            }
            work.abandoned.store(true, Ordering::Relaxed);
            ControlFlow::Break(())
        },
    );
    if options.stats {
        progress.erased(|| work.stats.report(solver.nodes(), context.json));
    }
    batch.finish(ended)
}

fn write(batch: &mut Batch, line: usize, solved: Result<Solved, Failure>) -> Result<(), Failure> {
    if let Ok(solved) = &solved {
        match (solved.score, solved.expected) {
            (None, _) => batch.raise(Exit::No),
            (Some(found), Some(expected)) if found != expected => {
                let mismatch = phrase!(
                    "cli-mismatch",
                    position = &solved.position,
                    found = found,
                    expected = expected
                );
                batch.complain(line, Failure::no(mismatch));
            }
            _ => {}
        }
    }
    batch.reply(line, solved)
}

/// What the threads of a batch share.
struct Work<'a> {
    question: Question,
    seconds: Option<f64>,
    progress: &'a Progress<'a>,
    stats: Stats,
    shows_nodes: bool,
    /// Nobody reads the answers any more.
    abandoned: AtomicBool,
}

impl Work<'_> {
    fn answer(&self, solver: &mut Solver, line: Line) -> Result<Solved, Failure> {
        let Question {
            ref notation, weak, ..
        } = self.question;
        let text = line.text?;
        let (reading, expected) = if self.question.check {
            let (reading, score) = entry::scored(notation, &text)?;
            (reading, Some(if weak { score.signum() } else { score }))
        } else {
            (entry::unscored(notation, &text)?, None)
        };
        let assumptions = assumptions(&reading);
        let position = unfinished(reading)?;
        let leftmost = position.rules().columns().next();
        let mut solved = Solved {
            position: notation.write(&position),
            first_column: leftmost.map_or(1, |column| notation.number(column)),
            assumptions,
            score: None,
            columns: None,
            unproven: Vec::new(),
            expected,
            nodes: None,
        };
        let nodes_before = solver.nodes();
        self.stats.count(|| match self.question.columns {
            true => self.score_columns(solver, &position, &mut solved),
            false => solved.score = self.score(solver, &position, deadline(self.seconds)),
        });
        solved.nodes = self.shows_nodes.then(|| solver.nodes() - nodes_before);
        Ok(solved)
    }

    /// Each column first gets an equal share of the time, so that a hard one does not hide the
    /// easy ones after it. What is left then goes to the others in turn.
    fn score_columns(&self, solver: &mut Solver, position: &Position, solved: &mut Solved) {
        let late = deadline(self.seconds);
        let mut open: Vec<Column> = position.playable().collect();
        let mut scores = vec![None; position.rules().width()];
        let share = self.seconds.map(|seconds| seconds / open.len() as f64);
        for allowance in [share, None] {
            open.retain(|&column| {
                let used_up = deadline(allowance);
                let score = self.score_move(solver, position, column, || used_up() || late());
                scores[column.index()] = score;
                score.is_none()
            });
            if late() {
                break;
            }
        }
        solved.unproven = open
            .iter()
            .map(|&column| self.question.notation.number(column))
            .collect();
        solved.score = (scores.iter().flatten().copied().max()).filter(|_| open.is_empty());
        solved.columns = Some(scores);
    }

    fn score_move(
        &self,
        solver: &mut Solver,
        position: &Position,
        column: Column,
        late: impl Fn() -> bool + Sync,
    ) -> Option<i32> {
        let after = position.after(column).ok()?;
        match after.status() {
            Status::Ongoing => Some(-self.score(solver, &after, late)?),
            Status::Draw => Some(0),
            Status::Won(_) if self.question.weak => Some(1),
            Status::Won(_) => Score::win_in(1, position).map(Score::value),
        }
    }

    /// `None` if it is not proven before `late` turns true.
    fn score(
        &self,
        solver: &mut Solver,
        position: &Position,
        late: impl Fn() -> bool + Sync,
    ) -> Option<i32> {
        let stop = (self.progress).ticking(|| late() || self.abandoned.load(Ordering::Relaxed));
        let show = |search: pions_connect4::Progress| {
            self.progress.set(phrase!(
                "cli-progress-bounds",
                position = self.question.notation.write(position),
                lower = search.lower.value(),
                upper = search.upper.value(),
                nodes = search.nodes
            ));
        };
        let control = Control::new().stop_when(&stop).on_progress(&show);
        match self.question.weak {
            true => Some(solver.solve_weak(position, &control).ok()?.value()),
            false => Some(solver.solve(position, &control).ok()?.value()),
        }
    }
}
