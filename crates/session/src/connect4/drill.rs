//! An exercise of a Connect Four lesson. The engine judges each try, and plays the other side.

use pions_connect4::{Cell, Column, Level, Position, Rules, Status};
use serde::Deserialize;

use super::game::column_of;
use super::task::Question;
use super::words::cell;
use super::{GridView, Remark, Reply, coaching};
use crate::choice::choices;
use crate::table::when;
use crate::{Action, Activity, Choice, Entry, Phrase, Refusal, View, Wording, job, lesson, phrase};

/// An exercise as it is written down, on the usual board. Columns and rows count from 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    position: String,
    aim: Aim,
    /// The columns that are right at first.
    answers: Vec<usize>,
    /// The length of the quickest win, where that is the aim.
    #[serde(default)]
    moves: usize,
    /// Threats of the player, of the opponent, and those that the first answer makes. The words
    /// quote them as `$mine1`, `$theirs1` and `$made1`.
    #[serde(default)]
    mine: Vec<[usize; 2]>,
    #[serde(default)]
    theirs: Vec<[usize; 2]>,
    #[serde(default)]
    made: Vec<[usize; 2]>,
    /// Whether `mine` and `theirs` are lit from the start.
    #[serde(default)]
    lit: bool,
    /// Whether, after the answer, playing on top of each of the opponent's discs meets the aim.
    #[serde(default)]
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "a claim for the tests to check")
    )]
    follows: bool,
}

choices! {
    /// What an exercise asks for.
    pub(crate) enum Aim {
        /// The quickest win, to its last disc.
        Quickest = "quickest",
        /// One move that keeps the win.
        KeepWin = "keep-win",
        /// One move that does not lose.
        Defend = "defend",
        /// Any win, against the expert.
        Win = "win",
        /// The draw, against the expert.
        Draw = "draw",
    }
}

pub(crate) struct Drill {
    exercise: &'static Exercise,
    idea: Phrase,
    position: Position,
    /// A try that is being judged, or was wrong. It stays on show until the next one.
    tried: Option<Column>,
    question: Option<Question>,
    remark: Remark,
    hints_asked: usize,
    /// How many of the player's moves have been answered.
    placed: usize,
    is_done: bool,
}

fn cells(written: &[[usize; 2]]) -> impl Iterator<Item = Cell> + '_ {
    written.iter().filter_map(|&[column, row]| {
        let column = Rules::default().column(column).ok()?;
        let row = row.checked_sub(1)?;
        Some(Cell { column, row })
    })
}

impl Drill {
    pub fn new(exercise: &'static Exercise, idea: Phrase) -> Result<Self, Refusal> {
        let position = match &*exercise.position {
            "" => Position::new(Rules::default()),
            moves => Position::parse(Rules::default(), moves)?,
        };
        let threats = cells(&exercise.mine).chain(cells(&exercise.theirs));
        let threats = threats.filter(|_| exercise.lit);
        Ok(Self {
            exercise,
            idea,
            position,
            tried: None,
            question: None,
            remark: Remark {
                lit: threats.map(Into::into).collect(),
                ..Remark::default()
            },
            hints_asked: 0,
            placed: 0,
            is_done: false,
        })
    }

    fn correct(&mut self, remark: Remark) {
        self.remark = remark;
        // A refutation shows what the opponent gains, and not what to look for.
        if self.placed == 0 {
            let idea = lesson::Drill::quoting(self, self.idea.clone());
            self.remark.sentences.push(idea);
            self.hints_asked = 1;
        }
    }

    /// Plays a try that was right.
    fn go_on(&mut self, column: Column) {
        self.play(column);
        if matches!(self.exercise.aim, Aim::KeepWin | Aim::Defend) {
            self.is_done = true;
            let Exercise {
                mine, theirs, made, ..
            } = self.exercise;
            let threats = [mine, theirs, made].into_iter().flat_map(|it| cells(it));
            self.remark.lit = threats.map(Into::into).collect();
        }
        let (level, seed) = (Level::Expert, 0);
        self.question = (!self.is_done).then_some(Question::Move { level, seed });
    }

    fn play(&mut self, column: Column) {
        (self.position.play(column)).expect("a judged move and the engine's are legal");
        (self.tried, self.hints_asked) = (None, 0);
        self.is_done = self.position.status() != Status::Ongoing;
    }
}

impl lesson::Drill for Drill {
    fn entry(&self) -> Result<Entry, Phrase> {
        when(self.question.is_none(), phrase!("puzzle-wait")).map(|()| Entry::Column)
    }

    fn attempt(&mut self, action: &Action) -> Result<(), Refusal> {
        let column = column_of(&self.position, action)?;
        let aim = self.exercise.aim;
        let question = Question::Exercise { aim, column };
        match self.position.after(column)?.status() {
            Status::Won(_) => self.play(column),
            _ => (self.tried, self.question) = (Some(column), Some(question)),
        }
        self.remark = Remark::default();
        Ok(())
    }

    fn hint(&mut self) {
        self.hints_asked += 1;
        self.question = match (self.exercise.aim, self.hints_asked, self.placed) {
            (Aim::Win | Aim::Draw, 1, _) | (_, 1, 0) => None,
            // In a long game the move of the simplest plan teaches more than the quickest win.
            (Aim::Win | Aim::Draw, ..) => Some(Question::Plan),
            // The exercise's own idea is only about the first move of a run.
            _ => Some(Question::Hint { seed: 0 }),
        };
        let idea = (self.question.is_none()).then(|| self.quoting(self.idea.clone()).into());
        (self.tried, self.remark) = (None, idea.unwrap_or_default());
    }

    fn task(&self) -> Option<job::Task> {
        self.question.map(|question| question.about(&self.position))
    }

    fn accept(&mut self, reply: job::Reply) {
        self.question = None;
        match (Reply::of(reply), self.tried) {
            (Some(Reply::Wrong(remark)), _) => self.correct(remark),
            (Some(Reply::Move(column)), Some(_)) => self.go_on(column),
            (Some(Reply::Move(column)), None) => {
                self.play(column);
                self.placed += 1;
                if !self.is_done {
                    self.remark = coaching::answered(&self.position);
                }
            }
            (Some(Reply::Plan(Some(plan))), _) => {
                self.remark = coaching::key_move(&self.position, plan.line()[0]);
            }
            (Some(Reply::Plan(None)), _) => self.question = Some(Question::Hint { seed: 0 }),
            (Some(Reply::Hints(hints)), _) => {
                self.remark = hints[usize::from(self.hints_asked > 1)].clone();
            }
            (Some(Reply::Failed(phrase)), _) => self.remark = phrase.into(),
            _ => {}
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn quoting(&self, phrase: Phrase) -> Phrase {
        let Exercise {
            answers,
            mine,
            theirs,
            made,
            ..
        } = self.exercise;
        let mut phrase = phrase.with("answer", crate::Arg::any(answers.iter().copied()));
        for (name, written) in [("mine", mine), ("theirs", theirs), ("made", made)] {
            for (number, it) in (1..).zip(cells(written)) {
                phrase = phrase.with(format!("{name}{number}"), cell(Rules::default(), it));
            }
        }
        phrase
    }

    fn view(&self, wording: &Wording) -> View {
        let tried = self.tried.and_then(|it| self.position.after(it).ok());
        let mut grid = GridView::new(tried.as_ref().unwrap_or(&self.position))
            .pointing_out(&self.remark)
            .playing_on(&self.position);
        grid.wrong = tried.is_some() && self.question.is_none();
        grid.to_move = grid.to_move.filter(|_| !self.is_done);
        let is_theirs = matches!(self.question, Some(Question::Move { .. }));
        let mover = self.position.to_move();
        let symbol = if is_theirs { mover.other() } else { mover }.symbol();
        let task = phrase!(
            "lesson-task",
            aim = self.exercise.aim.key(),
            symbol = symbol
        )
        .with("moves", self.exercise.moves.saturating_sub(self.placed));
        View {
            status: wording.say(&task),
            notes: wording.say_all(&self.remark.sentences),
            ..grid.into_view(Activity::Connect4Lesson, self.position.rules(), wording)
        }
    }
}

#[cfg(test)]
mod tests {
    use pions_connect4::{
        Book, Control, Motif, Score, Solver, SolverOptions, find_plan, winning_line,
    };

    use super::*;
    use crate::Lesson;

    /// Whether the player who has just moved wins, or at least draws, against every defence, by
    /// playing on top of each disc unless there is a line to complete or the column is full.
    fn following_holds(position: &Position, must_win: bool) -> bool {
        if position.status() != Status::Ongoing {
            return !must_win;
        }
        position.winning_moves().next().is_none()
            && position.playable().all(|column| {
                let theirs = position.after(column).unwrap();
                let holds = |mine| following_holds(&theirs.after(mine).unwrap(), must_win);
                theirs.winning_moves().next().is_some()
                    || match theirs.landing(column) {
                        Some(_) => holds(column),
                        None if theirs.status() == Status::Ongoing => theirs.playable().any(holds),
                        None => !must_win,
                    }
            })
    }

    #[test]
    fn a_lesson_that_bears_the_name_of_a_motif_shows_it() {
        for &motif in Motif::ALL {
            let grids = Lesson::find(motif.name())
                .into_iter()
                .flat_map(Lesson::grids);
            let is_its_length = |moves| motif.moves().map_or(moves > 2, |it| it == moves);
            for exercise in grids.filter(|it| is_its_length(it.moves)) {
                let position = Position::parse(Rules::default(), &exercise.position).unwrap();
                let line = winning_line(&position, exercise.moves, &Control::new()).unwrap();
                let shown = Motif::of_win(&position, &line.unwrap());
                assert_eq!(shown, motif, "{}", exercise.position);
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_every_exercise() {
        let mut solver = Solver::new(Rules::default(), SolverOptions::default()).unwrap();
        solver.set_book(Book::built_in()).unwrap();
        for exercise in Lesson::all().iter().flat_map(Lesson::grids) {
            let name = &exercise.position;
            let position = Drill::new(exercise, phrase!("lesson-last"))
                .unwrap()
                .position;
            let scores = solver.solve_columns(&position, &Control::new()).unwrap();
            let scores = (1..)
                .zip(scores)
                .filter_map(|(n, it)| Some((n, it?.value())));
            let best = scores.clone().map(|(_, score)| score).max().unwrap();
            let (least, is_fair) = match exercise.aim {
                Aim::Quickest => (best, best > 0),
                Aim::KeepWin | Aim::Win => (1, best > 0),
                Aim::Defend => (0, best >= 0),
                Aim::Draw => (0, best == 0),
            };
            let right = Vec::from_iter(scores.clone().filter(|it| it.1 >= least).map(|it| it.0));
            assert!(is_fair && right.len() < scores.count(), "{name}");
            assert_eq!(right, exercise.answers, "{name}");

            let (me, rules) = (position.to_move(), position.rules());
            let length = Score::new(rules, best).unwrap().moves_to_end(&position);
            let length = length.filter(|_| exercise.aim == Aim::Quickest);
            assert_eq!(exercise.moves, length.unwrap_or(0), "{name}");
            let after = position.after(rules.column(right[0]).unwrap()).unwrap();
            assert!(
                !exercise.follows || following_holds(&after, least > 0),
                "{name}"
            );
            // In a long game, a threat that the words name is the one that wins it.
            if let (Aim::KeepWin | Aim::Win, Some(made)) =
                (exercise.aim, cells(&exercise.made).next())
            {
                let plan = find_plan(&mut solver, &position, &Control::new()).unwrap();
                assert!(plan.unwrap().theme.cells().contains(&made), "{name}");
                assert_eq!(made.row % 2 + 1, me.number(), "{name}");
            }
            let made = Vec::from_iter(after.threats(me));
            let mine = Vec::from_iter(position.threats(me));
            let claims = [
                (&exercise.mine, mine.clone()),
                (&exercise.theirs, position.threats(me.other()).collect()),
                (
                    &exercise.made,
                    made.into_iter().filter(|it| !mine.contains(it)).collect(),
                ),
            ];
            for (claimed, real) in claims {
                let true_ones = cells(claimed).filter(|it| real.contains(it));
                assert_eq!(true_ones.count(), claimed.len(), "{name}: {real:?}");
            }
        }
    }
}
