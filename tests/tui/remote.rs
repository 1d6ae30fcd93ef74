//! A game at a distance, on two full screens.

#[path = "../../crates/server/tests/server/running.rs"]
mod running;

use running::Running;

use crate::{home, records, start};

#[test]
fn two_screens_play_take_back_resign_and_swap_sides_through_a_restart() {
    let (mut server, homes) = (Running::new(""), [home(), home()]);
    let mut ana = start(
        &homes[0],
        &format!("connect4 --name Ana --server {}", server.url()),
    );
    let screen = ana.see("Waiting for your friend").text();
    let link = screen
        .lines()
        .find(|row| row.contains("#room/"))
        .unwrap()
        .trim();
    let mut ben = start(&homes[1], "");
    ben.paste(link)
        .see("Connect Four with Ana")
        .shows("Ana is connected.");
    ben.hides("hint")
        .hides("values")
        .hides("options")
        .press("3")
        .see("It is not your");

    ana.see("Your turn").press("4").see("Player 2 (O) to play");
    ana.press("u");
    ben.see("agree").click("agree");
    ana.see("Your turn");
    ben.see("Ana (X) to play");
    server.kill();
    ana.see("No connection").press("2").see("Your move");
    server.start();
    ben.see("Your turn")
        .press("z")
        .see("To give up")
        .play("←")
        .hides("To give up")
        .play("z")
        .shows("To give up");
    assert!(records(&homes[1]).is_empty());
    ben.press("z").see("You resigned.");
    ana.see("Player 2 resigned.")
        .press("r")
        .see("Review")
        .press("⎋");
    ana.see("rematch").press("n");
    ben.see("agree")
        .press("n")
        .see("Your turn (X).")
        .shows("Score: You 0");
    assert!(homes.iter().all(|home| records(home).len() == 1));
    ana.press("⎋")
        .see("Rejoin your friend")
        .press("r")
        .see("Player 2 (X) to play");
    ana.press("q").see("pions join");
    ben.see("Ana is not");
}
