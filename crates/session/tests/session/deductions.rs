//! Mastermind's steps, in words.

use pions_mastermind::{Clue, Rules, Scoring};
use pions_session::mastermind::{Board, StepView};
use pions_session::*;

use crate::driver::*;

/// The steps on show, in English and in French.
fn steps(driver: &Driver, wordings: &[Wording; 2]) -> [Vec<StepView>; 2] {
    let view = |wording| driver.table.view(Asker::Device, wording);
    (wordings.each_ref()).map(|wording| view(wording).pegs().unwrap().steps.clone())
}

/// The steps of the JSON, which are all that there are, and those behind the certainties.
fn reasons(board: Board, wordings: &[Wording; 2]) -> ([Vec<StepView>; 2], serde_json::Value) {
    let device = device();
    let table = Table::open(&device, Request::Assist(board)).unwrap();
    let mut assistant = Driver { device, table };
    assistant
        .send(Asker::Device, Action::Press(Button::Why))
        .unwrap();
    assistant
        .table
        .accept(answer(assistant.table.job().unwrap()));
    (
        steps(&assistant, wordings),
        assistant.report()["steps"].take(),
    )
}

fn both() -> [Wording; 2] {
    [Lang::En, Lang::Fr].map(Wording::new)
}

/// A missing message or argument fails in `Wording`.
#[test]
fn every_step_is_one_sentence_in_both_languages_and_lights_its_clues() {
    let (rules, wordings) = (Rules::default(), both());
    let mut said = 0;
    for rules in [
        rules,
        rules.with_scoring(Scoring::PerPeg),
        rules.without_repeats().unwrap(),
    ] {
        for seed in 0..60 {
            let secret = rules.random_code(100 * seed);
            let clue = |turn| {
                let guess = rules.random_code(100 * seed + turn);
                Clue {
                    feedback: rules.score(&secret, &guess),
                    guess,
                }
            };
            let clues: Vec<Clue> = (1..=2 + seed % 3).map(clue).collect();
            let (why, all) = reasons(Board::new(rules, None).with_clues(clues), &wordings);
            let why = why.concat();
            assert!(
                why.iter()
                    .flat_map(|step| &step.lit)
                    .all(|lit| !lit.places.is_empty())
            );
            let all = all
                .as_array()
                .unwrap()
                .iter()
                .map(|step| step["text"].as_str().unwrap());
            for text in why.iter().map(|step| &*step.text).chain(all) {
                assert_eq!(text.find('.'), Some(text.len() - 1), "{text}");
                assert!(!text.contains("indice") && !text.contains("  "));
                said += 1;
            }
        }
    }
    assert!(said > 1000);
}

#[test]
fn a_hint_is_the_step_that_the_last_clue_allows_after_those_that_it_needs() {
    let mut game = Driver::new(Activity::Mastermind, "colors=6 secret=fcfe");
    assert_eq!(
        game.play("aabb cdcd abae").board(),
        "aabb=0,0 cdcd=0,1 abae=1,0"
    );
    let [english, french] = steps(game.press(Button::Hint), &both());
    let hint: Vec<&str> = english.iter().map(|step| &*step.text).collect();
    assert_eq!(
        hint,
        [
            "Clue 1 finds no peg at all, so a and b are not in the secret.",
            "We know that a and b are not in the secret (step 1); now clue 3 has 1 exact peg, and just \
             1 of its pegs can still be exact, so e is in place 4."
        ]
    );
    assert_eq!(
        french[0].text,
        "La réponse 1 ne trouve aucun pion, donc a et b sont absents du secret."
    );
    let lit = &english[1].lit;
    assert_eq!((lit.len(), lit[0].clue, &*lit[0].places), (1, 2, &[3][..]));
}

#[test]
fn a_certainty_comes_with_its_chain() {
    let mut assistant = Driver::new(Activity::Assistant, "colors=6");
    let notes = assistant
        .play("aabb=0,0 cdcd=0,1 abae=1,0")
        .press(Button::Why)
        .view()
        .notes;
    let chain = notes
        .iter()
        .find_map(|note| note.strip_prefix("Why e in place 4: steps "));
    let numbers = chain.unwrap().trim_end_matches('.').split(" and ");
    let steps = assistant.pegs().steps;
    let techniques = numbers.map(|number| &*steps[number.parse::<usize>().unwrap() - 1].technique);
    assert_eq!(Vec::from_iter(techniques), ["absent", "only-place"]);
}

#[test]
fn a_review_says_what_could_be_known_and_why_another_guess_was_better() {
    let mut review = Driver::open(&device(), review_guesses("secret=cdde", "aabb aacc cdde"));
    let sentences = review.act(Action::Select(1)).view().notes.join("\n");
    for expected in [
        " is better: it tests ",
        "Before this guess you could work out: the absence of a and b.",
        "The guess goes against what the clues had shown: a and b are not in the secret.",
    ] {
        assert!(sentences.contains(expected), "{sentences}");
    }
}
