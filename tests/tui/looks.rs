//! A snapshot of every screen, and what lesser terminals get.

use tempfile::TempDir;
use vt100::Color;

use crate::program;
use crate::pty::Pty;
use crate::scenes::SCENES;

fn reach(name: &str, lang: &str, variables: &[(&str, &str)]) -> (Pty, TempDir) {
    let home = TempDir::new().unwrap();
    let scene = SCENES.iter().find(|scene| scene.name == name).unwrap();
    (scene.reach(program(), home.path(), lang, variables), home)
}

/// The screen's text, without today's date and the time.
fn timeless(pty: &Pty) -> String {
    let mut text = pty.text();
    for shape in ["0000-00-00", "00:00"] {
        let is_like = |word: &&str| word.replace(char::is_numeric, "0") == shape;
        while let Some(word) = text.split_whitespace().find(is_like) {
            text = text.replace(word, &shape.replace('0', "N"));
        }
    }
    text
}

/// Without colour, the text of a screen says all that the screen does.
fn snapshots(lang: &str) {
    for scene in SCENES {
        let (pty, _home) = reach(scene.name, lang, &[("NO_COLOR", "1")]);
        assert_eq!(colours(&pty), [Color::Default]);
        insta::assert_snapshot!(format!("{lang}-{}", scene.name), timeless(&pty), scene.args);
    }
}

fn colours(pty: &Pty) -> Vec<Color> {
    let (rows, columns) = pty.screen().size();
    let mut colours = Vec::new();
    for index in 0..rows * columns {
        let cell = pty.screen().cell(index / columns, index % columns).unwrap();
        for colour in [cell.fgcolor(), cell.bgcolor()] {
            if !colours.contains(&colour) {
                colours.push(colour);
            }
        }
    }
    colours
}

#[test]
fn every_screen_in_english() {
    snapshots("en");
}

#[test]
fn every_screen_in_french() {
    snapshots("fr");
}

#[test]
fn discs_and_pegs_are_round_in_colour() {
    for name in ["connect4", "mastermind"] {
        insta::assert_snapshot!(format!("colour-{name}"), reach(name, "en", &[]).0.text());
    }
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    for name in ["connect4-review-reason", "mastermind"] {
        let used = |term| colours(&reach(name, "en", &[("TERM", term), ("COLORTERM", "")]).0);
        let (basic, indexed) = (used("xterm"), used("xterm-256color"));
        assert!(
            basic.len() > 4
                && basic
                    .iter()
                    .all(|colour| matches!(colour, Color::Default | Color::Idx(0..16)))
        );
        assert!(
            indexed
                .iter()
                .all(|colour| matches!(colour, Color::Default | Color::Idx(16..)))
        );
    }
}

#[test]
fn a_light_terminal_gets_a_light_page() {
    let page = |variables| {
        reach("menu", "en", variables)
            .0
            .screen()
            .cell(1, 0)
            .unwrap()
            .bgcolor()
    };
    assert!(matches!(page(&[]), Color::Rgb(..40, ..40, ..40)));
    assert!(matches!(
        page(&[("COLORFGBG", "0;15")]),
        Color::Rgb(230.., 230.., 230..)
    ));
}

#[test]
fn in_sixteen_colours_what_is_written_on_the_background_is_never_yellow() {
    let (pty, _home) = reach(
        "connect4-review",
        "en",
        &[("COLORTERM", ""), ("TERM", "xterm")],
    );
    let cells = (0..24).flat_map(|y| (0..80).map(move |x| (y, x)));
    for cell in cells.filter_map(|(y, x)| pty.screen().cell(y, x)) {
        if cell.contents().starts_with(char::is_alphanumeric) && cell.bgcolor() == Color::Default {
            assert_ne!(cell.fgcolor(), Color::Idx(11), "{}", cell.contents());
        }
    }
}

#[test]
fn a_locale_that_is_not_utf8_gets_only_ascii() {
    for name in [
        "menu-continue",
        "connect4-won",
        "connect4-review-reason",
        "mastermind",
    ] {
        let (mut pty, _home) = reach(name, "fr", &[("LANG", "fr_FR.ISO-8859-1")]);
        insta::assert_snapshot!(format!("ascii-{name}"), pty.text());
        pty.press("q").finish();
        assert!(pty.output.is_ascii());
    }
}

#[test]
fn sixteen_colours_are_written_in_their_own_codes() {
    let (pty, _home) = reach("mastermind", "en", &[("COLORTERM", ""), ("TERM", "xterm")]);
    let output = String::from_utf8_lossy(&pty.output);
    assert!(output.contains(";41m") && !output.contains("8;5;"));
}

#[test]
fn named_colours_are_painted_as_they_are_called() {
    let home = crate::home();
    for symbols in ["RGBYOV", "rouge,green,bleu,yellow,orange,violet"] {
        let mut pty = crate::start(&home, &format!("mastermind --symbols {symbols}"));
        pty.play("rgby");
        let (_, y) = pty.find("▶  1");
        let cells = (0..50).filter_map(|x| pty.screen().cell(y as u16, x));
        let pegs = cells.filter(|cell| cell.contents().starts_with(char::is_alphabetic));
        let fills = Vec::from_iter(pegs.map(vt100::Cell::bgcolor));
        use Color::Rgb;
        assert!(
            matches!(
                fills[..],
                [
                    Rgb(200.., ..90, ..90),
                    Rgb(..90, 150.., ..130),
                    Rgb(..90, ..130, 180..),
                    Rgb(200.., 200.., ..90)
                ]
            ),
            "{fills:?}"
        );
    }
}
