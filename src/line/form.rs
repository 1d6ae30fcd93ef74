//! The session's forms, which stand in for flags.

use pions_session::{
    Activity, Field, FieldView, Input, Options, Refusal, Request, Wording, phrase,
};

use super::console::Console;
use super::flow::{Flow, Stop};
use super::question::{number_in, pick};
use crate::exit::Failure;

/// Empties a field, which Enter alone would keep.
const NOTHING: &str = "-";

/// Lists the options used last, with `given` in their place, and changes those that the player
/// names. Enter alone starts.
pub fn fill(console: &mut Console, activity: Activity, given: Options) -> Flow<Request> {
    let mut options = console.device.options(activity).overlaid(given);
    // One field needs no list.
    if fields(activity, &options, console.wording).len() == 1 {
        let options = change(console, activity, &options, 0)?;
        return Ok(submit(console, activity, &options)?);
    }
    let mut earlier = Vec::new();
    loop {
        match list(console, activity, &options) {
            Ok(Some(index)) => match change(console, activity, &options, index) {
                Ok(changed) => earlier.push(std::mem::replace(&mut options, changed)),
                Err(Stop::Back) => {}
                Err(stop) => return Err(stop),
            },
            Ok(None) => match submit(console, activity, &options) {
                Ok(request) => return Ok(request),
                Err(refusal) => console.refuse(refusal),
            },
            Err(Stop::Back) => options = earlier.pop().ok_or(Stop::Back)?,
            Err(stop) => return Err(stop),
        }
    }
}

/// The questions of `pions mastermind assist`, which scripts answer in their order: the pegs, the
/// colours and the scoring.
pub fn real_set(console: &mut Console, given: Options) -> Flow<Request> {
    let activity = Activity::Assistant;
    let mut options = console.device.options(activity).overlaid(given);
    let rules = options.board()?.describe();
    console.gap()?;
    console.say(&phrase!("line-ask-real-set", rules = rules))?;
    let (questions, mut index) = ([pegs, colors, scoring], 0);
    while let Some(question) = questions.get(index) {
        console.gap()?;
        match question(console, &options) {
            Ok(answered) => (options, index) = (answered, index + 1),
            Err(Stop::Back) if index > 0 => index -= 1,
            Err(Stop::Back) => console.refuse(phrase!("nothing-to-undo")),
            Err(stop) => return Err(stop),
        }
    }
    // The turns are a flag's, and no part of the form.
    submit(console, activity, &options)?;
    Ok(Request::New(activity, options))
}

fn submit(console: &Console, activity: Activity, options: &Options) -> Result<Request, Refusal> {
    let request = console.device.submit(activity, options);
    console.pass_on_notices();
    request
}

fn fields(activity: Activity, options: &Options, wording: &Wording) -> Vec<FieldView> {
    options.form(activity, wording).sections.concat()
}

/// Gives the index of the field to change, or `None` to start.
fn list(console: &mut Console, activity: Activity, options: &Options) -> Flow<Option<usize>> {
    let wording = console.wording;
    let form = options.form(activity, wording);
    let line = |field: &FieldView| {
        let value = match &field.input {
            Input::Choice(choices) => (choices.iter().find(|choice| choice.key == field.value))
                .map_or(&field.value, |choice| &choice.label),
            Input::Number {
                blank: Some(blank), ..
            } if field.value.is_empty() => blank,
            _ if field.value.is_empty() => NOTHING,
            _ => &field.value,
        };
        wording.say(&phrase!("line-labelled", name = &field.label, text = value))
    };
    console.gap()?;
    console.announce(&form.title)?;
    console.list(&Vec::from_iter(form.sections.iter().flatten().map(line)))?;
    console.write_all(&form.refusal)?;
    let labels = |wording: &Wording| {
        let fields = fields(activity, options, wording).into_iter();
        fields.map(|field| field.label).collect()
    };
    let question = phrase!("line-ask-option", ready = form.refusal.is_none());
    console.question(question, "", |text| {
        let picked = (!text.is_empty()).then(|| pick(text, &labels, wording));
        picked.transpose()
    })
}

/// Asks for the value of the field at `index`.
fn change(
    console: &mut Console,
    activity: Activity,
    options: &Options,
    index: usize,
) -> Flow<Options> {
    let field = |wording: &Wording| fields(activity, options, wording).swap_remove(index);
    let shown = field(console.wording);
    let is_optional = !matches!(shown.input, Input::Number { blank: None, .. });
    let question = phrase!("line-ask-value", name = &shown.label, note = &shown.note)
        .with("emptiable", is_optional && !shown.value.is_empty());
    console.gap()?;
    let value = match &shown.input {
        Input::Choice(choices) => {
            let labels = |wording: &Wording| match field(wording).input {
                Input::Choice(choices) => choices.into_iter().map(|it| it.label).collect(),
                _ => Vec::new(),
            };
            let usual = choices.iter().position(|choice| choice.key == shown.value);
            let chosen = console.choose(&shown.label, &labels, usual.unwrap_or(0))?;
            let changed = options.clone().with(shown.field, &choices[chosen].key);
            let mut fields = fields(activity, &changed, console.wording).into_iter();
            let now = fields.find(|field| field.field == shown.field);
            return console.write_all(&now.map(|it| it.note)).map(|()| changed);
        }
        input => console.question(question, &shown.value, |text| match *input {
            _ if is_optional && [NOTHING, ""].contains(&text) => Ok(String::new()),
            Input::Number { min, max, .. } => Ok(number_in(text, &(min..=max))?.to_string()),
            _ => Ok(text.to_owned()),
        })?,
    };
    Ok(options.clone().with(shown.field, value))
}

/// The options with `field` set to `text`, if that makes a board. Repeats are asked about last.
fn answered(options: &Options, field: Field, text: &str) -> Result<Options, Failure> {
    let options = options.clone().with(field, text);
    options.clone().with(Field::Repeats, "yes").board()?;
    Ok(options)
}

fn pegs(console: &mut Console, options: &Options) -> Flow<Options> {
    let read = |text: &str| answered(options, Field::Pegs, text);
    console.question(phrase!("line-ask-pegs"), options.value(Field::Pegs), read)
}

fn colors(console: &mut Console, options: &Options) -> Flow<Options> {
    let names = Some(options.value(Field::Symbols)).filter(|names| !names.is_empty());
    let usual = names.unwrap_or_else(|| options.value(Field::Colors));
    let unnamed = options.clone().with(Field::Symbols, "");
    console.question(phrase!("line-ask-colors"), usual, |text| {
        // Three digits and more, as in 123456, are the symbols of a set.
        let is_count = text.len() <= 2 && text.starts_with(|c: char| c.is_ascii_digit());
        let field = [Field::Symbols, Field::Colors][usize::from(is_count)];
        answered(&unnamed, field, text)
    })
}

fn scoring(console: &mut Console, options: &Options) -> Flow<Options> {
    let variant = |repeats, scoring| {
        let variant = options.clone().with(Field::Repeats, repeats);
        let variant = variant.with(Field::Scoring, scoring);
        let name = phrase!("line-scoring", repeats = repeats, scoring = scoring);
        variant.board().is_ok().then_some((variant, name))
    };
    let variants =
        ["yes", "no"].map(|repeats| ["standard", "per-peg"].map(|it| variant(repeats, it)));
    let (mut variants, names): (Vec<_>, Vec<_>) = variants.into_iter().flatten().flatten().unzip();
    let usual = (variants.iter()).position(|it| it.board().ok() == options.board().ok());
    let heading = console.wording.text("line-ask-scoring");
    let chosen = console.choose(&heading, &|it| it.say_all(&names), usual.unwrap_or(0))?;
    Ok(variants.swap_remove(chosen))
}
