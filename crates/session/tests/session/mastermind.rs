use pions_mastermind::{Rules, parse_code};
use pions_session::Activity::{Challenge, Mastermind, MastermindPuzzle};
use pions_session::Button::*;
use pions_session::*;

use crate::driver::*;

const IN_MIND: &str = "maker=human breaker=computer";

/// Gives the computer's guess its true counts against `secret`.
fn count(game: &mut Driver, secret: &str) {
    let rules = Rules::default();
    let guess = rules.code(&game.pegs().guess.unwrap().pegs).unwrap();
    let feedback = rules.score(&parse_code(rules, None, secret).unwrap().0, &guess);
    game.act(Action::Counts((feedback.exact(), feedback.misplaced())));
}

fn review(with: &str, guesses: &str) -> Driver {
    Driver::open(&device(), review_guesses(with, guesses))
}

fn review_last(device: &Device) -> Driver {
    Driver::open(
        device,
        Request::Review {
            source: Source::Last,
            game: None,
        },
    )
}

fn headline(review: &Driver) -> Vec<String> {
    review.view().course.unwrap().headline
}

#[test]
fn a_secret_stays_hidden_until_the_end() {
    let mut game = Driver::new(Mastermind, "maker=human turns=2");
    let refusal = game.refusal(Action::Type("edcz".into()));
    assert!(!refusal.contains('z'), "{refusal}");
    game.enter("edcb").refusal(Action::Type("abc".into()));
    game.enter("aabb");

    let review = review_last(&game.device);
    assert!(review.pegs().rows[0].marks.is_empty() && !review.offers(Why));
    let shown = format!(
        "{:?} {}",
        game.view(),
        game.table.record().unwrap().to_json()
    );
    assert!(
        !shown.contains("edcb") && !shown.contains("4, 3, 2, 1"),
        "{shown}"
    );

    assert_eq!(
        game.enter("1122").status(),
        "No turns left. The secret was 5432."
    );
    assert!(!game.offers(Undo));
}

#[test]
fn the_computer_breaks_a_secret_kept_in_mind() {
    let mut game = Driver::new(Mastermind, &format!("{IN_MIND} turns=5"));
    while game.view().entry == Some(Entry::Counts) {
        count(&mut game, "eeda");
    }
    assert!(game.status().starts_with("The computer found eeda"));
}

#[test]
fn wrong_counts_are_caught_and_mended() {
    let mut game = Driver::new(Mastermind, IN_MIND);
    while game.view().entry == Some(Entry::Counts) {
        game.enter("0 0");
    }
    assert_eq!(game.view().entry, Some(Entry::Correction));
    let pegs = game.pegs();
    assert!(
        pegs.rows.iter().any(|row| row.conflict) && !pegs.findings.unwrap().corrections.is_empty()
    );
    game.refusal(Action::Type("999".into()));
    assert_eq!(game.enter("1").view().entry, Some(Entry::Counts));
}

#[test]
fn counts_that_conflict_on_the_last_turn_wait_for_a_correction() {
    let mut game = Driver::new(Mastermind, &format!("{IN_MIND} turns=2"));
    game.play("0,0 0,4");
    assert_eq!(game.games()[0].result, "Unfinished");
    assert!(headline(&review_last(&game.device))[1].contains("no code fits"));

    let mut resumed = Driver::open(&game.device, Request::Resume(Source::Last));
    assert_eq!(resumed.view().entry, Some(Entry::Correction));
    assert!(resumed.act(Action::Correct(0)).view().over);
    assert!(matches!(&game.games()[..], [only] if only.over));
}

#[test]
fn undo_and_a_reload_ask_again_for_the_same_guess() {
    let mut game = Driver::new(Mastermind, IN_MIND);
    let first = game.pegs();
    for seed in 0..8 {
        assert_eq!(game.reloaded_on(&device().with_seed(seed)).pegs(), first);
    }
    count(&mut game, "bbde");
    assert_eq!(game.press(Undo).pegs(), first);
}

#[test]
fn the_adversary_ends_on_a_code_that_fits_every_answer() {
    let mut game = Driver::new(Mastermind, "maker=adversary turns=3");
    let pegs = game.play("aabb ccdd abce").pegs();
    let with = format!("secret={}", pegs.secret.unwrap().text);
    assert_eq!(review(&with, "aabb ccdd abce").board(), game.board());
}

#[test]
fn a_hint_gives_the_next_step_then_a_guess() {
    let mut game = Driver::new(Mastermind, "secret=ccde");
    let pegs = game.enter("aabb").press(Hint).pegs();
    assert_eq!(pegs.findings.unwrap().summary, "81 codes left.");
    assert_eq!(pegs.steps.last().unwrap().lit[0].clue, 0);
    assert!(pegs.suggestion.is_none());
    let pegs = game.press(Hint).pegs();
    assert_eq!(pegs.findings.unwrap().notes, ["Certain: no a and no b."]);
    assert!(pegs.suggestion.unwrap().proven);
}

#[test]
fn two_people_swap_roles_for_a_rematch() {
    let mut game = Driver::new(Mastermind, "maker=human breaker-name=Ana maker-name=Ben");
    assert!(game.status().starts_with("Ben, choose the secret."));
    assert_eq!(
        game.play("abcd abcd").status(),
        "Ana found abcd in 1 guess!"
    );
    assert!(
        game.press(Rematch)
            .status()
            .starts_with("Ana, choose the secret.")
    );
    assert_eq!(game.view().score.unwrap(), "Score: Ben 0, Ana 1");
}

#[test]
fn a_rematch_after_a_typed_secret_asks_for_another() {
    let mut game = Driver::new(Mastermind, &format!("{IN_MIND} secret=abcd"));
    assert_eq!(game.press(Rematch).view().entry, Some(Entry::Secret));
    let mut game = game.reloaded_on(&device());
    assert!(
        game.enter("eeda")
            .status()
            .starts_with("The computer found eeda")
    );
}

#[test]
fn a_challenge_keeps_its_link_and_its_game_goes_on() {
    let mut hiding = Driver::new(Challenge, "turns=3");
    let link = hiding.enter("abcd").link(0);
    assert_eq!(hiding.reloaded_on(&device()).link(0), link);
    assert_eq!(hiding.games(), []);

    let friend = device();
    let mut game = Driver::at(&friend, &link);
    assert!(
        game.enter("aabb")
            .refusal(Action::Press(Undo))
            .contains("stands")
    );
    let mut game = Driver::at(&friend, &link);
    assert_eq!(game.status(), "Guess 2 of 3.");
    let view = game.enter("abcd").press(Rematch).view();
    assert_eq!(
        (view.activity, view.entry),
        (Challenge, Some(Entry::Secret))
    );
    assert_eq!(game.games().len(), 1);

    let same_secret = hiding.press(Another).enter("abcd").link(0);
    assert_eq!(Driver::at(&friend, &same_secret).status(), "Guess 1 of 3.");
}

#[test]
fn a_review_notes_ignored_clues_and_certainty() {
    let mut review = review("colors=6 secret=dcaa", "aabb bbcc cdaa aaaa dcaa");
    assert_eq!(
        headline(&review)[1],
        "After clue 3 only one code fitted: the secret was certain from turn 4."
    );
    let fourth = &review.report()["guesses"][3];
    assert_eq!(fourth["contradicts"], serde_json::json!([1, 2, 3]));
    assert_eq!(
        fourth["explanation"][0],
        "The clues already left only dcaa, so this guess cost one turn."
    );
    assert!(
        !review
            .act(Action::Select(3))
            .press(Why)
            .pegs()
            .steps
            .is_empty()
    );
    assert_eq!(review.reloaded_on(&device()).view(), review.view());
    assert!(refusal(review_guesses("secret=dcaa", "dcaa aabb")).contains("no guess can follow"));
}

#[test]
fn a_puzzle_can_be_shared_and_solved_by_its_steps() {
    let made = Driver::new(MastermindPuzzle, "difficulty=easy");
    let mut shared = Driver::at(&device(), &made.link(0));
    let notes = shared.enter(&made.pegs().rows[0].guess.text).view().notes;
    assert!(notes[0].contains("clue 1 would read 4 exact"));
    assert_eq!(shared.press(Hint).press(Hint).pegs().steps.len(), 2);
    assert_eq!(shared.pegs().secret, None);

    let report = made.report();
    assert!(
        shared
            .enter(report["secret"].as_str().unwrap())
            .status()
            .starts_with("Solved")
    );
    assert_eq!(
        shared.pegs().steps.len(),
        report["steps"].as_array().unwrap().len()
    );
}

#[test]
fn a_review_is_fair_to_a_repeat_a_win_and_a_probe() {
    let said = |guesses, index: usize| {
        review("colors=6 secret=abcd", guesses).report()["guesses"][index]["explanation"]
            .to_string()
    };
    assert_eq!(
        said("aabc aabc abcd", 1),
        r#"["The same as guess 1, so it could tell nothing new."]"#
    );
    assert!(said("aabc aabc abcd", 2).starts_with("[\"The bet paid off."));
    assert!(said("abcd", 0).contains("99% of the time"));
    let probe = said("aabc adae", 1);
    assert!(
        probe.starts_with("[\"An optimal guess") && probe.contains("a good probe."),
        "{probe}"
    );
    assert!(!said("aabc ffff", 1).contains("probe"));
}

#[test]
fn the_review_of_an_open_game_never_names_the_secret() {
    let mut game = Driver::new(Mastermind, "secret=bbce");
    let review = review_last(&game.play("aabb abcd bcbe aaaa").device);
    for lang in Lang::ALL {
        let shown = format!("{:?}", review.table.view(Asker::Device, wording(lang)));
        assert!(!shown.contains("bbce") && shown.contains("aabc"), "{shown}");
    }
}

#[test]
fn a_review_does_not_take_the_adversary_for_bad_luck() {
    for (maker, told) in [("adversary", true), ("computer", false)] {
        let mut game = Driver::new(Mastermind, &format!("maker={maker} turns=1"));
        let headline = headline(game.enter("aabb").press(Review)).join(" ");
        assert_eq!(headline.contains("adversary"), told, "{headline}");
    }
}

#[test]
fn a_review_charts_the_codes_left_and_finds_the_costliest_guess() {
    let course = review("secret=bbce", "aabb abcd bcbe bbce")
        .view()
        .course
        .unwrap();
    assert_eq!((course.key, course.selected), (Some(2), 2));
    for (step, codes) in course.steps.into_iter().zip([54.0, 4.0, 1.0, 1.0]) {
        assert!((625f64.powf(step.report.unwrap().height) - codes).abs() < 1e-9);
    }
}

#[test]
fn trying_again_keeps_the_earlier_clues_and_says_that_the_secret_may_change() {
    let mut again = review("secret=bbce", "aabb abcd bbce");
    assert!(again.act(Action::Select(1)).press(Retry).view().notes[0].contains("may change"));
    assert_eq!(again.enter("bbce").status(), "Guess 3 of 10.");
    assert_eq!(again.games()[0].practice, [Aid::Retry]);
    // Its secret is still in play.
    assert!(!review_last(&again.device).offers(Retry));
}
