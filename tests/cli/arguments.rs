//! Help, languages and mistakes on the command line.

use crate::run::{command, finish, inside, pions, refused};

const COMMANDS: [&str; 22] = [
    "",
    "resume",
    "games",
    "completions",
    "man",
    "help",
    "connect4",
    "connect4 solve",
    "connect4 analyze",
    "connect4 move",
    "connect4 review",
    "connect4 puzzle",
    "connect4 book list",
    "connect4 book pack",
    "mastermind",
    "mastermind score",
    "mastermind assist",
    "mastermind solve",
    "mastermind strategy",
    "mastermind verify",
    "mastermind review",
    "mastermind puzzle",
];

#[test]
fn every_command_has_help_in_both_languages() {
    for name in COMMANDS {
        let english = pions(&format!("{name} --help")).ok();
        assert!(
            english.contains(&format!("Usage: pions {name}")),
            "{english}"
        );
        let french = pions(&format!("{name} --help --lang=fr")).ok();
        assert!(french.contains("Afficher cette aide"), "{french}");
        for word in [
            "Usage",
            "default",
            "possible values",
            "Print",
            "alias",
            "COMMAND]",
        ] {
            assert!(!french.contains(word), "{word} in {french}");
        }
    }
}

#[test]
fn help_is_also_a_command() {
    let help = pions("connect4 solve --help").ok();
    assert_eq!(pions("help connect4 solve").ok(), help);
    assert_eq!(pions("aide puissance4 solve").ok(), help);
    assert_eq!(
        pions("--version").ok(),
        concat!("pions ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn the_language_comes_from_the_locale_unless_a_flag_gives_it() {
    for (variables, flags, heading) in [
        ("LANG=fr_CA.UTF-8", "", "Utilisation"),
        ("LC_ALL=fr_FR.UTF-8", "", "Utilisation"),
        ("LANG=de_DE.UTF-8", "", "Usage"),
        ("LANGUAGE=de:fr LANG=fr_FR.UTF-8", "", "Utilisation"),
        ("LANGUAGE=de:fr:en LANG=de_DE.UTF-8", "", "Utilisation"),
        ("LANGUAGE=en LANG=fr_FR.UTF-8", "", "Usage"),
        ("LC_ALL=C LANGUAGE=fr", "", "Usage"),
        ("LC_ALL=de_DE LANG=fr_FR", "", "Usage"),
        ("LANG=C", "--lang FR", "Utilisation"),
        ("LANG=fr_FR.UTF-8", "--lang en", "Usage"),
    ] {
        let mut command = command(&format!("{flags} --help"));
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        assert!(
            finish(&mut command, b"").ok().contains(heading),
            "{variables}"
        );
    }
}

#[test]
fn a_mistake_names_its_cause_in_both_languages() {
    for (arguments, english, french) in [
        (
            "conect4",
            "Did you mean connect4?",
            "Vouliez-vous dire connect4 ?",
        ),
        (
            "connect4 solve --chek",
            "Did you mean --check?",
            "dire --check ?",
        ),
        (
            "connect4 solve a b",
            "one argument too many",
            "argument de trop",
        ),
        ("connect4 book", "list or pack", "list ou pack"),
        (
            "connect4 book pack",
            "--output <FILE>",
            "--output <FICHIER>",
        ),
        ("connect4 --size", "needs a value", "attend une valeur"),
        ("connect4 --size 5 --size 6", "twice", "deux fois"),
        ("connect4 solve --weak=1", "takes no value", "pas de valeur"),
        (
            "connect4 --book a --no-book",
            "cannot go with",
            "ne peut pas accompagner",
        ),
        (
            "connect4 --book a solve --no-book",
            "cannot go with",
            "ne peut pas accompagner",
        ),
        (
            "connect4 --p1 easy solve",
            "sets up a game",
            "lancer une partie",
        ),
        ("connect4 --p2 genius", "hard or expert", "hard ou expert"),
        ("connect4 --size 27", "from 2 to 26", "de 2 à 26"),
        (
            "connect4 --size 99999999999999999999",
            "from 2 to 26",
            "de 2 à 26",
        ),
        ("connect4 --size big", "7x6", "7x6"),
        ("connect4 --size 3", "--connect 3", "--connect 3"),
        ("connect4 --connect 2", "from 3 to 26", "de 3 à 26"),
        ("connect4 --from 1212121", "X has won", "X a gagné"),
        ("connect4 solve missing.txt", "no such file", "n’existe pas"),
        (
            "connect4 puzzle --daily 2026-02-30",
            "2026-02-30",
            "2026-02-30",
        ),
        ("--time -1", "seconds above 0", "secondes supérieur à 0"),
        ("connect4 solve 4453", "echo 4453 |", "echo 4453 |"),
        ("--time nan", "seconds above 0", "secondes supérieur à 0"),
        ("--threads 0", "from 1 to", "de 1 à"),
        ("mastermind --pegs 65", "from 1 to 64", "de 1 à 64"),
        ("mastermind --pegs -4", "from 1 to 64", "de 1 à 64"),
        ("mastermind --colors 1", "from 2 to 26", "de 2 à 26"),
        ("mastermind --turns 1000", "from 1 to 999", "de 1 à 999"),
        (
            "mastermind --pegs 6 --no-repeats",
            "--colors 6",
            "--colors 6",
        ),
        ("mastermind --symbols RGBr", "two colours", "deux couleurs"),
        (
            "mastermind --symbols RGB --colors 6",
            "names 3 colours",
            "nomme 3 couleurs",
        ),
        (
            "mastermind --maker adversary --secret abcd",
            "never settles",
            "ne fixe jamais",
        ),
        ("mastermind score abcd", "<GUESS>", "<ESSAI>"),
        ("mastermind review abcd aabb", "--secret", "--secret"),
    ] {
        refused(arguments, "", english, french);
    }
}

#[test]
fn case_spaces_french_words_and_a_decimal_comma_do_not_matter() {
    for flags in [
        "--level EXPERT --time 0,5",
        "--level ~débutant~ --size ~7X6~",
        "--level moyen --connect ~4 --threads 1",
    ] {
        assert_eq!(
            pions(&format!("puissance4 move 112233 {flags}")).ok(),
            "4\n"
        );
    }
}

#[test]
fn rule_flags_go_before_or_after_the_command() {
    assert_eq!(pions("mastermind --pegs 2 score ab ba").ok(), "0 2\n");
    assert_eq!(pions("mastermind score ab ba --pegs 2").ok(), "0 2\n");
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let mut command = command("connect4 analyze");
    command.arg(std::ffi::OsStr::from_bytes(b"44\xff"));
    finish(&mut command, b"").fails(2, &["UTF-8"]);
}

#[test]
fn completions_and_man_pages_come_from_the_definition() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(
            pions(&format!("completions {shell}"))
                .ok()
                .contains("max-guesses")
        );
    }
    assert!(pions("completions bash").ok().contains("standard per-peg"));
    assert!(pions("man").ok().contains(".TH pions 1"));

    let folder = tempfile::tempdir().unwrap();
    inside(&folder, "man --output pages --lang fr", "").ok();
    let page = std::fs::read_to_string(folder.path().join("pages/pions-connect4-solve.1"));
    let page = page.unwrap();
    assert!(page.contains("score attendu"));
    let titles: Vec<_> = page
        .lines()
        .filter_map(|line| line.strip_prefix(".SH "))
        .collect();
    assert_eq!(
        titles.join(", "),
        "NOM, SYNOPSIS, DESCRIPTION, ARGUMENTS, OPTIONS, RÈGLES, OPTIONS GÉNÉRALES, REMARQUES"
    );
}

#[cfg(unix)]
#[test]
fn an_alias_is_completed_like_its_command() {
    let folder = tempfile::tempdir().unwrap();
    let tab = "COMP_WORDS=(pions puissance4 so); COMP_CWORD=2; _pions pions so puissance4";
    let line = format!("$PIONS completions bash > c; bash -c '. ./c; {tab}; echo $COMPREPLY'");
    assert_eq!(crate::run::shell(&folder, &line).ok(), "solve\n");
}

#[test]
fn help_names_the_empty_board_and_says_where_turns_count_from() {
    for (command, words) in [
        ("connect4 move", "“-”"),
        ("mastermind assist", "from the start"),
        ("mastermind strategy", "after the clues"),
    ] {
        assert!(pions(&format!("{command} --help")).ok().contains(words));
    }
}

#[test]
fn a_misplaced_flag_or_command_is_told_where_it_goes() {
    for (arguments, english, french) in [
        (
            "--size 8 connect4",
            "after “pions connect4”.",
            "après « pions connect4 ».",
        ),
        (
            "connect4 --pegs 4",
            "after “pions mastermind”.",
            "« pions mastermind ».",
        ),
        (
            "connect4 analyze --check",
            "“pions connect4 solve”",
            "pions connect4 solve",
        ),
        ("solve", "“pions connect4” or “pions mastermind”", "» ou «"),
        ("connect4 --level hard", "“--p2 hard”", "--p2 hard"),
        ("puissance4 8", "“pions connect4 --size 8”", "--size 8"),
        ("connect4 9x7", "--size 9x7", "--size 9x7"),
        ("connect4 4489", "“--help”", "--help"),
        ("connect4 4453", "--from 4453", "analyze 4453"),
    ] {
        refused(arguments, "", english, french);
    }
}
