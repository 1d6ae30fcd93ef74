//! The progress screen, and where it leads.

use crate::{home, start};

#[test]
fn progress_fills_in_and_leads_to_a_mistake_and_back() {
    let home = home();
    let games = home.path().join("games");
    std::fs::create_dir(&games).unwrap();
    for game in 1..=5 {
        let record = serde_json::json!({
            "format": "pions-game", "version": 1, "saved_at": game, "game": "connect4",
            "rules": {"width": 7, "height": 6, "connect": 4},
            "seats": ["human", "easy"], "start": [], "moves": [4, 1, 4, 1, 4, 1, 5, 1],
        });
        std::fs::write(games.join(format!("g{game}.json")), record.to_string()).unwrap();
    }
    let mut pty = start(&home, "");
    pty.play("83").see("Your mistakes (5)");
    pty.shows("missing a win (5 games)").shows("█ █ █ █ █");
    pty.click("Your mistakes (5)").see("At move 7");
    pty.play("4")
        .see("Found!")
        .play("⎋")
        .see("Your mistakes (4)");
    pty.play("→").shows("No finished game");
    start(&home, "progress --lang fr").see("Vos erreurs (4)");
}
