//! A review, written out step by step as each is ready, and the step that is then looked at.

use pions_session::{
    Action, Button, Course, CourseStep, Field, Options, Scene, Sign, View, phrase,
};

use super::console::Console;
use super::flow::Flow;
use super::question::number_in;
use super::seat::Seat;
use super::{grid, pegs, telling};
use crate::exit::Failure;

pub fn has_unproven(view: &View) -> bool {
    let steps = view.course.iter().flat_map(|course| &course.steps);
    let mut reports = steps.filter_map(|step| step.report.as_ref());
    reports.any(|report| report.sign == Sign::Unproven)
}

/// The whole review. In Connect Four it leads with the turning point.
pub fn write_out(console: &mut Console, seat: &mut Seat, mut view: View) -> Flow {
    telling::title(console, &view)?;
    let leads = view.grid().is_some();
    wait(console, seat, &mut view, |it| !it.headline.is_empty())?;
    let Course { headline, key, .. } = course(&view).clone();
    if leads {
        console.gap()?;
        console.announce(&headline.join(" "))?;
        // With no prompt to look for the better move at, it is given.
        if !console.attended && view.offers(Button::Better).is_some() && key.is_some() {
            for button in [Button::Better, Button::Return] {
                seat.act(console, Action::Press(button))?;
            }
            view = seat.view(console);
        }
        key.map(|_| show(console, &view)).transpose()?;
    } else {
        console.write_all(&headline)?;
    }
    for index in 0..course(&view).steps.len() {
        wait(console, seat, &mut view, |it| {
            it.steps[index].report.is_some()
        })?;
        let report = course(&view).steps[index].report.as_ref();
        let is_told =
            leads && key == Some(index) && report.is_some_and(|it| it.sign == Sign::Fault);
        let sentences = match is_told {
            true => &[console.wording.text("line-see-above")],
            false => report.map_or(&[][..], |report| &report.sentences),
        };
        if index == 0 || !leads {
            console.gap()?;
        }
        step(console, &view, index, sentences)?;
    }
    for sentence in course(&view).headline.iter().skip(headline.len()) {
        console.gap()?;
        console.announce(sentence)?;
    }
    console.unproven |= has_unproven(&view);
    match leads && key.is_some() && !console.attended {
        true => retry_command(console, seat),
        false => Ok(()),
    }
}

/// The selected step, or the line that has left the game there.
pub fn show(console: &Console, view: &View) -> Flow {
    let course = course(view);
    console.gap()?;
    if let Scene::Grid(board) = &view.scene {
        grid::draw(console, board, board.last)?;
        console.gap()?;
    }
    if course.exploring || course.steps.is_empty() {
        console.announce(&view.status)?;
        return console.write_all(&view.notes);
    }
    step(console, view, course.selected, &view.notes)?;
    match &view.scene {
        Scene::Grid(board) => grid::read_out_plan(console, board),
        Scene::Pegs(board) => pegs::steps(console, board, 0),
    }
}

/// Goes to the step that has the number `text`.
pub fn select(course: &Course, text: &str) -> Result<Action, Failure> {
    let first = course.steps.first().ok_or(phrase!("review-empty"))?.number;
    let numbers = first..=first + course.steps.len() - 1;
    Ok(Action::Select(number_in(text, &numbers)? - first))
}

fn course(view: &View) -> &Course {
    view.course.as_ref().expect("a review has a course")
}

fn wait(
    console: &mut Console,
    seat: &mut Seat,
    view: &mut View,
    ready: impl Fn(&Course) -> bool,
) -> Flow {
    let progress = |view: &View| {
        let steps = &course(view).steps;
        let done = steps.iter().filter(|step| step.report.is_some()).count();
        phrase!("line-reviewing", done = done, total = steps.len())
    };
    Ok(seat.wait(console, view, |view| ready(course(view)), progress)?)
}

/// A move with its verdict, or a guess with its answer, and `sentences` under it.
fn step(console: &Console, view: &View, index: usize, sentences: &[String]) -> Flow {
    let indent = match &view.scene {
        Scene::Grid(_) => verdict(console, &course(view).steps[index]).map(|()| "    "),
        Scene::Pegs(board) => pegs::draw_row(console, board, index).map(|()| "     "),
    }?;
    (sentences.iter()).try_for_each(|sentence| console.write_after(indent, sentence))
}

fn verdict(console: &Console, step: &CourseStep) -> Flow {
    let Some(report) = &step.report else {
        return console.write(&step.title);
    };
    let line = phrase!("line-verdict", title = &step.title, value = &report.value);
    let line = console.wording.say(&line.with("verdict", &report.verdict));
    match report.sign {
        Sign::Fault | Sign::Careless => console.announce(&line),
        _ => console.write(&line),
    }
}

/// "Try again", for a reader who has no prompt: the flags of the game that it would open.
fn retry_command(console: &Console, seat: &mut Seat) -> Flow {
    let Ok(Some(request)) = seat.act(console, Action::Press(Button::Retry)) else {
        return Ok(());
    };
    let view = Seat::open(console, request)?.view(console);
    let flags = |options: &Options| {
        let size = [Field::Width, Field::Height].map(|field| options.value(field));
        [
            format!(" --size {}", size.join("x")),
            format!(" --connect {}", options.value(Field::Connect)),
            format!(" --from {}", options.value(Field::Start)),
        ]
    };
    let (flags, usual) = (flags(&view.options), flags(&Options::default()));
    let flags = String::from_iter(flags.into_iter().filter(|flag| !usual.contains(flag)));
    let [first, second] = [Field::First, Field::Second].map(|field| view.options.value(field));
    let command = format!("pions connect4{flags} --p1 {first} --p2 {second}");
    let columns = view.grid().into_iter().flat_map(|grid| &grid.columns);
    let number = columns.map(|column| column.discs.len()).sum::<usize>() + 1;
    console.gap()?;
    console.say(&phrase!(
        "line-retry-command",
        number = number,
        command = command
    ))
}
