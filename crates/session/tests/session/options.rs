use pions_session::Activity::*;
use pions_session::*;

use crate::driver::*;

fn fields(options: &Options, activity: Activity) -> Vec<FieldView> {
    options.form(activity, english()).sections.concat()
}

fn value(options: &Options, activity: Activity, field: Field) -> Option<String> {
    let mut fields = fields(options, activity).into_iter();
    fields
        .find(|view| view.field == field)
        .map(|view| view.value)
}

/// A missing message fails in `Wording`.
#[test]
fn every_choice_of_every_form_has_its_words_and_starts() {
    let people = options("second=human maker=human");
    for (&activity, start) in Activity::ALL
        .iter()
        .flat_map(|it| [(it, Options::default()), (it, people.clone())])
    {
        for view in fields(&start, activity) {
            let values = match view.input {
                Input::Choice(choices) => choices.into_iter().map(|choice| choice.key).collect(),
                _ => vec![view.value],
            };
            for value in values {
                let options = start.clone().with(view.field, value);
                assert_eq!(options.form(activity, wording(Lang::Fr)).refusal, None);
                let device = device();
                let request = device.submit(activity, &options).unwrap();
                let game = activity.game();
                match activity == game.room() {
                    true => {
                        drop(remote::Room::open(&remote::Opening { game, options }, 1).unwrap())
                    }
                    false => drop(Table::open(&device, request).unwrap()),
                }
            }
        }
    }
}

#[test]
fn every_button_and_aid_has_its_words() {
    for lang in Lang::ALL {
        let wording = Wording::new(lang);
        assert!(
            Button::ALL
                .iter()
                .all(|it| wording.has(&format!("button-{}", it.key())))
        );
        assert!(
            Aid::ALL
                .iter()
                .all(|it| wording.has(&format!("aid-{}", it.key())))
        );
    }
}

#[test]
fn a_wrong_value_is_blamed_on_its_field_and_never_stored() {
    for (activity, field, text, cause) in [
        (
            Connect4,
            Field::Width,
            "3.5",
            "Columns: give a whole number from 2 to 26.",
        ),
        (Connect4, Field::Height, "", "Rows"),
        (Connect4, Field::Connect, "8", "from 3 to 7"),
        (Connect4, Field::Start, "1212121", "already over"),
        (
            Connect4,
            Field::FirstName,
            "\u{1b}[2J",
            "ordinary characters",
        ),
        (Connect4Puzzle, Field::Moves, "30", "from 1 to 10"),
        (Mastermind, Field::Turns, "0", "from 1 to 999"),
        (Assistant, Field::Symbols, "RR", "two colours"),
    ] {
        let (device, options) = (device(), options("second=human").with(field, text));
        assert!(
            options
                .form(activity, english())
                .refusal
                .unwrap()
                .contains(cause),
            "{cause}"
        );
        let wrong = fields(&options, activity)
            .into_iter()
            .filter(|view| view.wrong);
        assert!(
            wrong
                .map(|view| (view.field, view.value))
                .eq([(field, text.to_owned())])
        );
        assert!(device.submit(activity, &options).is_err());
        assert_ne!(device.options(activity).value(Field::Second), "human");
    }
}

#[test]
fn a_preset_fills_the_fields_and_follows_them() {
    let lock = options("pegs=6 preset=lock");
    assert_eq!(
        value(&lock, Mastermind, Field::Symbols).unwrap(),
        "0123456789"
    );
    assert_eq!(value(&lock, Mastermind, Field::Colors), None);
    assert_eq!(value(&lock, Mastermind, Field::Preset).unwrap(), "lock");
    assert_eq!(
        value(&lock.with(Field::Pegs, 5), Mastermind, Field::Preset).unwrap(),
        "own"
    );
}

#[test]
fn a_form_is_remembered_but_for_what_serves_once() {
    let storage = Memory::default();
    let (first, second) = (device_on(storage.clone()), device_on(storage));
    first
        .submit(Connect4, &options("width=8 start=44"))
        .unwrap();
    second
        .submit(Assistant, &options("symbols=rouge,bleu,blanc"))
        .unwrap();
    first.prefer(Preference::Theme, Some("dark"));
    second.prefer(Preference::Lang, Some("fr"));

    let game = Driver::open(&second, Request::Again(Connect4));
    assert_eq!((game.grid().columns.len(), game.board()), (8, "-".into()));
    assert_eq!(
        Driver::at(&first, "#assistant").pegs().colors[2].name,
        "blanc"
    );
    assert_eq!(second.preference(Preference::Theme).unwrap(), "dark");
    assert_eq!(first.preference(Preference::Lang).unwrap(), "fr");
}

#[test]
fn the_form_of_an_analysis_opens_on_its_board() {
    let options = Driver::new(Analysis, "width=5 height=4 connect=3 start=33")
        .view()
        .options;
    let values = fields(&options, Analysis)
        .into_iter()
        .map(|view| view.value);
    assert!(values.eq(["5", "4", "3", "33"]));
}

#[test]
fn damaged_settings_are_replaced_and_newer_ones_left_alone() {
    for (text, is_kept) in [("{", false), (r#"{"version":3,"settings":9}"#, true)] {
        let storage = Memory::default();
        storage.texts().insert("settings".into(), text.into());
        let device = device_on(storage.clone());
        assert_eq!(device.options(Connect4), Options::default());
        device.prefer(Preference::Lang, Some("fr"));
        assert_eq!(storage.texts()["settings"] == text, is_kept);
    }
}
