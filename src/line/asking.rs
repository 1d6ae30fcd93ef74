//! What the prompt of a table asks, which words it takes, and its help.

use pions_session::{Arg, Button, ButtonView, Entry, Scene, View, Wording, phrase};

use super::telling::how_to_enter;
use super::word::Word;

/// Whether the view has `button`, be it greyed out.
pub fn has(view: &View, button: Button) -> bool {
    view.buttons.iter().any(|it| it.button == button)
}

/// What Enter alone does on a board that has left the game.
pub fn way_on(view: &View) -> Button {
    (view.offers(Button::Forward)).map_or(Button::Return, |forward| forward.button)
}

/// A button that is greyed out keeps its word, so that the table can say why.
pub fn words(view: &View, behind: Option<Button>) -> Vec<Word> {
    let in_review = view.course.is_some();
    let own = [
        (Word::Move, in_review),
        (Word::Play, in_review && view.grid().is_some()),
        (Word::Edit, view.entry == Some(Entry::Clue)),
        (Word::Remove, view.entry == Some(Entry::Clue)),
        (
            Word::Step,
            view.pegs().is_some_and(|it| !it.steps.is_empty()),
        ),
        (Word::Board, true),
        (Word::Link, !view.links.is_empty()),
        (Word::Options, !in_review),
    ];
    let own = own.into_iter().filter(|&(_, applies)| applies);
    let buttons = view.buttons.iter().map(|it| it.button).chain(behind);
    buttons
        .map(Word::Press)
        .chain(own.map(|(word, _)| word))
        .collect()
}

pub fn question(view: &View, wording: &Wording) -> String {
    let offered = |wanted: &dyn Fn(&ButtonView) -> bool| {
        let buttons = view.buttons.iter().filter(|it| it.enabled && wanted(it));
        Vec::from_iter(buttons.map(|it| Word::Press(it.button).spelling(wording.lang())))
    };
    let question = match (&view.course, view.entry) {
        (Some(course), _) if course.exploring => {
            let words =
                offered(&|it| matches!(it.button, Button::Undo | Button::Plan | Button::Return));
            phrase!("line-ask-exploring", words = Arg::any(words))
                .with("forward", way_on(view) == Button::Forward)
                .with("open", view.entry.is_some())
        }
        (Some(_), _) => {
            let words = offered(&|it| !matches!(it.button, Button::Undo | Button::KeyMove));
            let words = words
                .into_iter()
                .chain([Word::Help.spelling(wording.lang())]);
            phrase!(
                "line-ask-review",
                words = Arg::any(words),
                grid = view.grid().is_some()
            )
        }
        (None, Some(Entry::Secret)) => phrase!("line-unseen", question = &view.status),
        (None, Some(_)) if view.over => phrase!("line-assist-done", status = &view.status),
        (None, Some(_)) => return view.status.clone(),
        (None, None) if view.is_exercise_done() && !view.over => phrase!("line-ask-next"),
        (None, None) => {
            let words =
                offered(&|it| it.on.is_none() && !matches!(it.button, Button::Undo | Button::Redo));
            let words = words
                .into_iter()
                .chain([Word::Help.spelling(wording.lang())]);
            phrase!("line-ask-after", words = Arg::any(words))
        }
    };
    wording.say(&question)
}

/// The rules, then how to type what the board takes.
pub fn help(view: &View, wording: &Wording) -> Vec<String> {
    let code = |example: &str| phrase!("line-mm-help-code", rules = &view.rules, example = example);
    let counts = phrase!("line-mm-help-counts");
    let typing = match (&view.scene, view.entry) {
        _ if view.course.is_some() => return wording.say_all([&phrase!("line-review-help")]),
        (_, None) => return Vec::new(),
        (Scene::Grid(_), _) => vec![phrase!("line-c4-help", reveal = has(view, Button::Reveal))],
        (_, Some(Entry::Counts | Entry::Correction)) => vec![counts],
        (Scene::Pegs(pegs), Some(Entry::Clue)) => Vec::from_iter(
            how_to_enter(view)
                .into_iter()
                .chain([code(&pegs.example), counts]),
        ),
        (Scene::Pegs(pegs), _) => vec![code(&pegs.example)],
    };
    [view.help.clone(), wording.say_all(&typing)].concat()
}
