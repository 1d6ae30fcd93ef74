//! A puzzle's hints and its solution, in words.

use pions_connect4::{self as game, Column, Motif, Position};

use super::board::discs_of;
use super::coaching::{key_move, open_threats};
use super::task::Problem;
use super::words::{alignment, cell, line_words};
use super::{MarksView, Plan, Remark};
use crate::{Phrase, phrase};

/// The puzzle that `line` wins.
pub(super) fn win(position: Position, moves: usize, line: &[Column]) -> Problem {
    let motif = Motif::of_win(&position, line);
    let after = position.after(line[0]).expect("a winning line is legal");
    let idea = idea(motif, &position).with("threatens", open_threats(&after).next().is_some());
    let solution = phrase!("c4-puzzle-solution", play = line_words(&position, line));
    let sentences = (line.len() > 1).then_some(solution);
    let solution = Remark {
        sentences: sentences.into_iter().chain(told(&position, line)).collect(),
        line: discs_of(&position, line),
        ..Remark::default()
    };
    posed(position, motif, Some(moves), line[0], idea, solution)
}

/// The puzzle that `key` alone defends. `wrong` is another move, and the line that then wins.
pub(super) fn defence(position: Position, key: Column, moves: usize, wrong: &[Column]) -> Problem {
    let (rules, opponent) = (position.rules(), position.to_move().other().symbol());
    let mut sentences = vec![
        phrase!(
            "c4-puzzle-only-defence",
            column = rules.label(key),
            moves = moves
        )
        .with("opponent", opponent),
        phrase!(
            "c4-puzzle-for-instance",
            play = line_words(&position, wrong)
        ),
    ];
    let after = position.after(wrong[0]).expect("a line is legal");
    sentences.extend(told(&after, &wrong[1..]));
    let idea = idea(Motif::Defence, &position).with("moves", moves);
    let solution = Remark {
        sentences,
        ..Remark::default()
    };
    posed(position, Motif::Defence, None, key, idea, solution)
}

/// The puzzle of finding the first move of `plan`.
pub(super) fn threat(plan: game::Plan) -> Problem {
    let (position, key) = (plan.start.clone(), plan.first);
    let is_odd = (plan.theme.cells().first()).is_some_and(|cell| cell.row.is_multiple_of(2));
    let idea = idea(Motif::WaitingThreat, &position).with("odd", is_odd);
    let solution = Remark {
        line: Vec::new(),
        marks: MarksView::default(),
        ..Plan::from(plan).remark()
    };
    posed(position, Motif::WaitingThreat, None, key, idea, solution)
}

/// Why a try at a defence fails: `line` wins from `after` it.
pub(super) fn breakthrough(after: &Position, line: &[Column]) -> Remark {
    let verdict = phrase!(
        "c4-puzzle-no-defence",
        opponent = after.to_move().symbol(),
        moves = line.len().div_ceil(2),
        play = line_words(after, line)
    );
    Remark {
        sentences: [verdict].into_iter().chain(told(after, line)).collect(),
        line: discs_of(after, line),
        ..Remark::default()
    }
}

fn idea(motif: Motif, position: &Position) -> Phrase {
    let opponent = position.to_move().other().symbol();
    Phrase::new(format!("theme-{}-hint", motif.name())).with("opponent", opponent)
}

fn posed(
    position: Position,
    motif: Motif,
    moves: Option<usize>,
    key: Column,
    idea: Phrase,
    solution: Remark,
) -> Problem {
    let advice = key_move(&position, key);
    Problem {
        solution: Remark {
            suggestion: advice.suggestion,
            ..solution
        },
        hints: [idea.into(), advice],
        position,
        motif,
        moves,
        key,
    }
}

/// Why a winning line cannot be stopped: how it starts, and how it ends.
fn told(position: &Position, line: &[Column]) -> Vec<Phrase> {
    let (rules, winner) = (position.rules(), position.to_move());
    let play = |now: &mut Position, &column| now.play(column).ok().map(|()| now.clone());
    // The boards after each of the winner's moves.
    let boards = Vec::from_iter(line.iter().scan(position.clone(), play).step_by(2));
    let landed = |board: &Position| board.last_cell().map(|it| cell(rules, it));
    let sentences = match &boards[..] {
        [] => [None, None],
        [end] => {
            let line = alignment(rules, &end.winning_cells());
            let sentence = |cell| phrase!("c4-told-line", cell = cell, line = line);
            [None, landed(end).map(sentence)]
        }
        [run @ .., last, end] => {
            let start = match run.iter().find(|it| open_threats(it).next().is_none()) {
                Some(quiet) => landed(quiet).map(|cell| phrase!("c4-told-quiet", cell = cell)),
                None => (!run.is_empty()).then(|| phrase!("c4-told-run")),
            };
            let threats = Vec::from_iter(open_threats(last).map(|it| cell(rules, it)));
            let ending = match &threats[..] {
                [] => phrase!("c4-told-squeeze"),
                [lower] => phrase!("c4-told-stacked", first = lower.clone()),
                [first, second, ..] => {
                    phrase!(
                        "c4-told-double",
                        first = first.clone(),
                        second = second.clone()
                    )
                }
            };
            let cells = landed(last).zip(landed(end));
            [
                start,
                cells.map(|(last, end)| ending.with("cell", last).with("end", end)),
            ]
        }
    };
    let named = |sentence: Phrase| {
        (sentence.with("player", winner.symbol())).with("opponent", winner.other().symbol())
    };
    sentences.into_iter().flatten().map(named).collect()
}
