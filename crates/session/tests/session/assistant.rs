use pions_session::Activity::Assistant;
use pions_session::Button::*;
use pions_session::*;

use crate::driver::*;

fn summary(assistant: &Driver) -> String {
    assistant.pegs().findings.unwrap().summary
}

fn edit(index: usize, text: &str) -> Action {
    Action::Edit {
        index,
        text: text.into(),
    }
}

#[test]
fn it_names_a_conflict_and_any_clue_can_change() {
    let mut assistant = Driver::new(Assistant, "colors=6");
    assistant.play("aabb=0,0 ccdd=1,0 abef=2,1");
    assert_eq!(
        summary(&assistant),
        "Conflict: clues 1 and 3 cannot be true together."
    );
    assert!(
        assistant
            .refusal(Action::Type("1 1".into()))
            .starts_with("No guess is waiting")
    );
    assert!(summary(assistant.act(edit(2, "2 0"))).ends_with("codes left."));
    assert!(summary(assistant.press(Undo)).starts_with("Conflict"));
    assistant.refusal(Action::Remove(3));
    assert!(summary(assistant.enter("1")).ends_with("left."));
}

#[test]
fn what_a_line_leaves_out_is_suggested_or_asked_for() {
    let mut assistant = Driver::new(Assistant, "");
    let suggested = assistant
        .enter("aabc=1,2")
        .pegs()
        .suggestion
        .unwrap()
        .guess
        .text;
    assert!(assistant.refusal(Action::Type("2B".into())).contains("2B"));
    assert_eq!(
        assistant.enter("1B2W").board(),
        format!("aabc=1,2 {suggested}=1,2")
    );

    assert_eq!(
        assistant.act(edit(1, "abcd")).view().entry,
        Some(Entry::Counts)
    );
    assert_eq!(assistant.enter("0 3").board(), "aabc=1,2 abcd=0,3");
    assert_eq!(
        assistant.enter("eeee").press(Undo).board(),
        "aabc=1,2 abcd=0,3"
    );
}

#[test]
fn it_says_why_each_certainty_holds() {
    let mut assistant = Driver::new(Assistant, "colors=6");
    assert_eq!(assistant.enter("aabb=0,0").pegs().steps, []);
    assert!(!assistant.press(Why).pegs().steps.is_empty());
    assert_eq!(assistant.view().notes[0], "Why no a: step 1.");
}

#[test]
fn once_solved_it_suggests_nothing() {
    let mut assistant = Driver::new(Assistant, "");
    assert_eq!(assistant.enter("abcd=4,0").pegs().suggestion, None);
    assert_eq!(assistant.press(Restart).board(), "");
}

#[test]
fn a_reload_keeps_the_suggestion_and_what_undo_would_do() {
    let storage = Memory::default();
    let mut assistant = Driver::start(&device_on(storage.clone()), Assistant, "colors=6");
    for seed in 0..8 {
        let again = assistant.reloaded_on(&device_on(storage.clone()).with_seed(seed));
        assert_eq!(again.view(), assistant.view());
    }
    assistant
        .play("aabb=0,0 ccdd=1,0 efef=1,1")
        .act(Action::Remove(2));
    let mut again = Driver::at(&device_on(storage), "#assistant");
    assert_eq!(again.press(Undo).board(), "aabb=0,0 ccdd=1,0 efef=1,1");
}

#[test]
fn a_board_is_found_again_by_its_rules_after_another() {
    let device = device();
    Driver::start(&device, Assistant, "colors=6").enter("aabb=1,0");
    Driver::start(&device, Assistant, "colors=8");
    let request = device.assistant_left_with(&options("colors=6")).unwrap();
    assert_eq!(Driver::open(&device, request).board(), "aabb=1,0");
    assert_eq!(device.assistant_left_with(&options("colors=7")), None);
}

#[test]
fn two_tabs_keep_each_others_clues() {
    let storage = Memory::default();
    let mut first = Driver::start(&device_on(storage.clone()), Assistant, "colors=6");
    let mut second = Driver::at(&device_on(storage.clone()), "#assistant");
    first.enter("aabb=0,0");
    assert_eq!(second.enter("ccdd=1,0").board(), "aabb=0,0 ccdd=1,0");
    assert!(
        first
            .refusal(Action::Remove(0))
            .contains("changed elsewhere")
    );
    assert_eq!(first.board(), "aabb=0,0 ccdd=1,0");

    let mut other_board = Driver::start(&device_on(storage.clone()), Assistant, "colors=6");
    other_board.enter("ffff=1,0");
    assert_eq!(
        first.reloaded_on(&device_on(storage)).board(),
        "aabb=0,0 ccdd=1,0"
    );
}

#[test]
fn the_deduction_and_the_guess_share_one_time_limit() {
    let limit = |table: &Table| table.job().unwrap().time_limit(Some(10.0));
    for (spent, left) in [(0.0, 10.0), (4.0, 6.0), (60.0, 3.0)] {
        let mut table = Table::open(&device(), Request::Again(Assistant)).unwrap();
        assert_eq!(limit(&table), Some(7.0));
        table.accept(answer(table.job().unwrap()).after(spent));
        assert_eq!(limit(&table), Some(left));
    }
}
