//! `open`, `export`, `import` and `--names`.

use std::path::Path;

use serde_json::json;

use crate::run::{Run, command, fed, finish, refused};

fn at_home(home: &Path, arguments: &str, input: &str) -> Run {
    finish(command(arguments).env("PIONS_HOME", home), input.as_bytes())
}

#[test]
fn games_go_to_another_folder_once() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (here, there) = (here.path(), there.path());
    at_home(here, "connect4 --p2 human --names Ana,Ben", "4\n5\n").ok();
    at_home(here, "mastermind", "aabb\n").ok();
    let (first, all) = (
        at_home(here, "export g1", "").ok(),
        at_home(here, "export", "").ok(),
    );

    let import = |text: &str| at_home(there, "import - --json", text).json();
    assert_eq!(
        import(&first),
        json!({"added": 1, "updated": 0, "known": 0})
    );
    assert_eq!(import(&all), json!({"added": 1, "updated": 0, "known": 1}));
    assert!(at_home(there, "games", "").ok().contains("Ana vs Ben"));

    at_home(there, "import -", &all[..80]).fails(2, &["stdin", "cut short"]);
    at_home(there, "export g9", "").fails(2, &["g9"]);
}

#[test]
fn whatever_the_page_opens_the_terminal_does() {
    for (arguments, shown) in [
        ("open https://example.org/pions/?pos=4453", "Analysis board"),
        ("open ?puzzle=4455&moves=2", "X to play and win in 2."),
        (
            "open ?clues=aabb-0-2.bbcc-0-1.cdaa-2-2&colors=6",
            "Only one code fits",
        ),
        ("resume ?challenge=Zf9C8g&turns=8", "Guess 1 of 8."),
        ("open #new/challenge", "Choose the code"),
        ("connect4 --p2 human --from ..../.O../.X..", "4×3 grid"),
    ] {
        let run = fed(arguments, "");
        assert!(
            run.code == 0 && run.stdout.contains(shown),
            "{arguments}: {run:?}"
        );
    }
    refused(
        "open ?puzzle=44",
        "",
        "This link cannot be opened",
        "Impossible d’ouvrir ce lien",
    );
}

#[test]
fn names_are_for_two_people() {
    for arguments in [
        "connect4 --names Ana,Ben",
        "mastermind --maker human --names Ana",
    ] {
        refused(arguments, "", "two names", "deux noms");
    }
}
