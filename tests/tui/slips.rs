//! No input lands on something that the player has not seen.

use std::thread::sleep;
use std::time::Duration;

use crate::pty::Pty;
use crate::{home, records, start};

const FRIENDS: &str = "connect4 --p2 human";

/// Clicks twice at once on `place`, then presses a key that only asks for a frame.
fn double_click(pty: &mut Pty, (x, y): (usize, usize)) -> &mut Pty {
    let click = format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1);
    pty.answer(&click.repeat(2))
}

#[test]
fn a_pasted_sentence_plays_nothing_and_a_pasted_position_opens() {
    let home = home();
    let mut pty = start(&home, FRIENDS);
    assert!(pty.screen().bracketed_paste());
    pty.paste("bonjour, une belle partie que voici")
        .shows("! ")
        .shows("Player 1 (X) to play")
        .hides("[O]");
    for text in [
        "44445333352342122267",
        "https://pions.test/?pos=44445333352342122267\r",
    ] {
        pty.paste(text)
            .shows("Analysis board")
            .shows("6★ wins in 11");
        pty.play("⎋").hides("Analysis board");
    }
    pty.paste(". . . .\r. . . .\r. O O .\rX X X .\r")
        .shows("4×4");
    assert!(records(&home).is_empty());
    pty.press("q").finish();
    assert!(!pty.screen().bracketed_paste());
}

#[test]
fn a_pasted_code_is_one_guess_and_pasted_clues_are_all_taken() {
    let home = home();
    let mut pty = start(&home, "mastermind --secret cabe");
    pty.paste("undo hint quit")
        .shows("! ")
        .shows("Guess 1 of 10");
    pty.paste("c, a, b, e\r").shows("You found cabe in 1");
    pty.paste("?pos=2233&size=5x4").shows("Analysis board");
    start(&home, "mastermind assist --colors 6")
        .paste("aabb=0,0\rcccc=0,0\r")
        .shows("81 codes left");
}

#[test]
fn escape_while_the_mouse_moves_only_goes_back() {
    let home = home();
    let mut pty = start(&home, FRIENDS);
    pty.play("?").answer("\x1b\x1b[<35;41;12M");
    pty.play("4").shows("Player 2 (O) to play").hides(" O [");
    pty.play("u").hides("undo");
}

#[test]
fn among_digits_h_is_a_hint() {
    let home = home();
    start(&home, "connect4 --p2 human --size 8x4 --from 112233")
        .shows("h hint")
        .play("hh")
        .shows("Play column 4");
    start(&home, "connect4 --p2 human --size 12x4")
        .shows("F2 hint")
        .play("h")
        .shows("column h.");
}

#[test]
fn a_double_click_is_one_click() {
    let home = home();
    let mut pty = start(&home, FRIENDS);
    let place = pty.find("(x)");
    double_click(&mut pty, place).shows("Player 2 (O) to play");
    pty.play("141414").shows("wins!");
    let place = pty.find("rematch");
    double_click(&mut pty, place)
        .shows("Score")
        .hides("! ")
        .hides("✓");

    pty.play("4⎋4").shows("2 games");
    let place = pty.find("delete");
    double_click(&mut pty, place).shows("one game");
}

#[test]
fn a_held_key_plays_one_move_and_keys_sent_at_once_play_them_all() {
    let home = home();
    // A machine that stalls between two repeats has let go of the key, as far as Pions can tell.
    let held_once = (0..5).any(|_| {
        let mut pty = start(&home, FRIENDS);
        pty.play("4");
        sleep(Duration::from_millis(250));
        for _ in 0..5 {
            pty.press("4");
            sleep(Duration::from_millis(20));
        }
        pty.press("l").see("?pos=").text().contains("?pos=4\n")
    });
    assert!(held_once);
    start(&home, FRIENDS).press("4455l").see("?pos=4455\n");
}
