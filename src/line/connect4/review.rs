//! The review of a game of Connect Four: the turning point, then every move.

use pions_connect4::Rules;
use pions_session::connect4::{
    CellView, Game, MoveView, PlanJson, Review, ReviewView, Seat, Setup, Verdict, describe,
};
use pions_session::{Lang, phrase};
use serde::Serialize;

use super::grid;
use crate::exit::Failure;
use crate::line::Flow;
use crate::line::console::{Console, gave_up};
use crate::line::game::play;
use crate::line::prompt::Typed;
use crate::line::question::number_in;
use crate::line::word::Word;
use crate::store::Slot;

pub fn review(console: &mut Console, game: &Game) -> Flow {
    let mut review = Review::of(game);
    if console.context.json {
        console.finish_work(&mut review);
        console.unproven |= review.unproven() > 0;
        return Ok(console.context.print_json(&json(game, review)?)?);
    }
    let rules = console.wording.say(&describe(game.position().rules()));
    console.title(
        phrase!("line-review", game = phrase!("game-connect4")),
        &rules,
    )?;

    let view = wait(console, &mut review, |view| view.headline.is_some())?;
    console.gap()?;
    console.announce(&view.headline.unwrap_or_default())?;
    let key_move = review.key_move();
    if let Some(index) = key_move {
        show(console, &mut review, index)?;
    }
    for index in 0..view.moves.len() {
        let view = wait(console, &mut review, |view| {
            view.moves[index].report.is_some()
        })?;
        if index == 0 {
            console.gap()?;
        }
        let told = view.turning_point == Some(index);
        let instead = told.then(|| console.wording.text("line-see-above"));
        tell(console, &view.moves[index], instead)?;
    }
    console.unproven |= review.unproven() > 0;

    match key_move {
        _ if console.attended && !view.moves.is_empty() => explore(console, review),
        Some(index) => {
            let command = command_for(review.try_again(index, 0)?.setup());
            console.gap()?;
            console.say(&phrase!(
                "line-retry-command",
                number = view.moves[index].number,
                command = command
            ))
        }
        None => Ok(()),
    }
}

/// Works until the view is `ready`, and no longer, so that each part is shown when it can be.
fn wait(
    console: &mut Console,
    review: &mut Review,
    ready: impl Fn(&ReviewView) -> bool,
) -> Flow<ReviewView> {
    loop {
        let view = review.view(console.wording);
        if ready(&view) {
            return Ok(view);
        }
        let done = view
            .moves
            .iter()
            .filter(|step| step.report.is_some())
            .count();
        let progress = phrase!("line-reviewing", done = done, total = view.moves.len());
        if !console.work_saying(review, &progress) {
            return Err(gave_up(view.headline.as_slice()).into());
        }
    }
}

/// A move's verdict and, under it, the reason or what stands `instead` of it.
fn tell(console: &Console, step: &MoveView, instead: Option<String>) -> Flow {
    let Some(report) = &step.report else {
        return Ok(());
    };
    let line = console.wording.say(&phrase!(
        "line-verdict",
        title = &step.title,
        verdict = &report.verdict_text,
        value = &report.value
    ));
    match report.verdict {
        Verdict::Mistake => console.announce(&line)?,
        _ => console.write(&line)?,
    }
    let sentences = instead.map_or_else(|| report.sentences.clone(), |text| vec![text]);
    sentences
        .iter()
        .try_for_each(|sentence| console.write_after("    ", sentence))
}

/// The board after the move at `index`, with the cells of its reason.
fn show(console: &Console, review: &mut Review, index: usize) -> Flow {
    review.select(index);
    let view = review.view(console.wording);
    console.gap()?;
    grid::draw_marked(
        console,
        review.position_after(index),
        &view.board,
        view.board.last,
    )?;
    console.gap()?;
    tell(console, &view.moves[index], None)
}

/// Shows the moves that the player names, and lets them try one again.
fn explore(console: &mut Console, mut review: Review) -> Flow {
    let ReviewView { moves, .. } = review.view(console.wording);
    let numbers = moves[0].number..=moves[moves.len() - 1].number;
    let index_of = |text: &str| number_in(text, &numbers).map(|number| number - numbers.start());
    loop {
        let selected = review.view(console.wording).selected;
        let question = phrase!("line-after-review", number = moves[selected].number);
        match console.offer(&question, &[Word::Retry])? {
            None => return Ok(()),
            Some(Typed::Text(text)) => match index_of(&text) {
                Ok(index) => show(console, &mut review, index)?,
                Err(failure) => console.refuse(failure),
            },
            Some(Typed::Word(_, text)) => {
                match if text.is_empty() {
                    Ok(selected)
                } else {
                    index_of(&text)
                } {
                    Ok(index) => {
                        let game = review.try_again(index, console.seed())?;
                        play(
                            console,
                            pions_session::Game::Connect4(game),
                            Slot::default(),
                        )?;
                    }
                    Err(failure) => console.refuse(failure),
                }
            }
            Some(_) => console.refuse(phrase!("nothing-to-undo")),
        }
    }
}

/// "Try again", for a reader who has no prompt.
fn command_for(Setup { start, seats }: &Setup) -> String {
    let (rules, usual) = (start.rules(), Rules::default());
    let mut command = "pions connect4".to_owned();
    if (rules.width(), rules.height()) != (usual.width(), usual.height()) {
        command += &format!(" --size {}x{}", rules.width(), rules.height());
    }
    if rules.connect() != usual.connect() {
        command += &format!(" --connect {}", rules.connect());
    }
    let [first, second] = seats.map(|seat| {
        if seat == Seat::Human {
            "human"
        } else {
            "expert"
        }
    });
    format!("{command} --from {start} --p1 {first} --p2 {second}")
}

#[derive(Serialize)]
struct Json {
    position: String,
    moves: Vec<MoveJson>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    player: usize,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    verdict: Verdict,
    reason: Option<String>,
    better: Option<usize>,
    cells: Vec<CellView>,
    line: Vec<usize>,
    explanation: Vec<String>,
    plan: Option<PlanJson>,
}

fn json(game: &Game, mut review: Review) -> Result<Json, Failure> {
    let english = crate::wording(Lang::En);
    let whole = review.view(&english);
    let turning_point = whole.turning_point.map(|index| whole.moves[index].number);
    let from_one = |cell: &CellView| CellView {
        column: cell.column + 1,
        row: cell.row + 1,
    };
    let mut moves = Vec::new();
    for (index, step) in whole.moves.into_iter().enumerate() {
        let report = step
            .report
            .ok_or_else(|| gave_up(whole.headline.as_slice()))?;
        review.select(index);
        let board = review.view(&english).board;
        moves.push(MoveJson {
            number: step.number,
            player: step.player,
            column: step.column + 1,
            score: report.score,
            best_score: report.best_score,
            verdict: report.verdict,
            reason: report.reason,
            better: board.suggestion.map(|cell| cell.column + 1),
            cells: board.lit.iter().map(from_one).collect(),
            line: board.line.iter().map(|disc| disc.cell.column + 1).collect(),
            explanation: report.sentences,
            plan: report.plan,
        });
    }
    Ok(Json {
        position: game.position().to_string(),
        moves,
        turning_point,
    })
}
