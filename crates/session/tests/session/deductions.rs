//! Mastermind's steps, in words.

use pions_mastermind::{Clue, Rules, Scoring};
use pions_session::mastermind::{Assistant, Board, ReasonsView, Review};
use pions_session::{Activity, Lang, Wording};

use crate::{answer, english, settle};

fn reasons(board: Board, wordings: &[Wording; 2]) -> [ReasonsView; 2] {
    let mut assistant = Assistant::new(board, 0);
    assistant.accept(answer(assistant.job().unwrap()));
    (wordings.each_ref()).map(|wording| assistant.view(wording).findings.unwrap().reasons)
}

fn both() -> [Wording; 2] {
    [Lang::En, Lang::Fr].map(Wording::new)
}

fn typed(clues: &str) -> Board {
    let mut board = Board::new(Rules::new(4, 6).unwrap(), None);
    let clues = clues.split(' ').map(|clue| board.read_clue(clue).unwrap());
    let clues = clues.collect();
    board.with_clues(clues)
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
            for reasons in reasons(Board::new(rules, None).with_clues(clues.clone()), &wordings) {
                for step in reasons.steps.iter().chain(&reasons.hint) {
                    assert_eq!(
                        step.text.find('.'),
                        Some(step.text.len() - 1),
                        "{}",
                        step.text
                    );
                    assert!(!step.text.contains("indice") && !step.text.contains("  "));
                    assert!(step.lit.iter().all(|lit| !lit.places.is_empty()));
                    said += 1;
                }
            }
        }
    }
    assert!(said > 1000);
}

#[test]
fn a_hint_is_the_step_that_the_last_clue_allows_after_those_that_it_needs() {
    let [english, french] = reasons(typed("aabb=0,0 cdcd=0,1 abae=1,0"), &both());
    let hint: Vec<&str> = english.hint.iter().map(|step| &*step.text).collect();
    assert_eq!(
        hint,
        [
            "Clue 1 finds no peg at all, so a and b are not in the secret.",
            "We know that a and b are not in the secret (step 1); now clue 3 has 1 exact peg, and just \
             1 of its pegs can still be exact, so e is in place 4."
        ]
    );
    assert_eq!(
        french.hint[0].text,
        "La réponse 1 ne trouve aucun pion, donc a et b sont absents du secret."
    );
    let lit = &english.hint[1].lit;
    assert_eq!((lit.len(), lit[0].clue, &*lit[0].places), (1, 2, &[3][..]));
}

#[test]
fn a_certainty_comes_with_its_chain() {
    let [reasons, _] = reasons(typed("aabb=0,0 cdcd=0,1 abae=1,0"), &both());
    let placed = reasons
        .certainties
        .iter()
        .find(|found| found.text == "e in place 4");
    let techniques = placed
        .unwrap()
        .steps
        .iter()
        .map(|&step| &*reasons.why[step].technique);
    assert_eq!(Vec::from_iter(techniques), ["absent", "only-place"]);
}

#[test]
fn a_review_says_what_could_be_known_and_why_another_guess_was_better() {
    let board = Board::new(Rules::default(), None);
    let mut review = Review::of_guesses(board, "cdde", ["aabb", "aacc", "cdde"]).unwrap();
    settle(&mut review);
    let sentences = review.view(&english()).guesses[1].sentences.join("\n");
    for expected in [
        " is better: it tests ",
        "Before this guess you could work out: the absence of a and b.",
        "The guess goes against what the clues had shown: a and b are not in the secret.",
    ] {
        assert!(sentences.contains(expected), "{sentences}");
    }
}
