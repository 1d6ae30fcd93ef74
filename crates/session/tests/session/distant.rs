//! Two people who are not at one screen, and someone who watches them.

use pions_session::Activity::{Connect4, Mastermind};
use pions_session::Button::*;
use pions_session::*;

use crate::driver::*;

const FIRST: Asker = Asker::Side(Side::First);
const SECOND: Asker = Asker::Side(Side::Second);

fn enter(game: &mut Driver, asker: Asker, text: &str) -> Result<(), String> {
    game.send(asker, Action::Type(text.into())).map(drop)
}

fn press(game: &mut Driver, asker: Asker, button: Button) -> Result<(), String> {
    game.send(asker, Action::Press(button)).map(drop)
}

#[test]
fn a_side_makes_only_its_own_moves_and_gets_no_help() {
    let mut game = Driver::new(Connect4, "second=human first-name=Ana");
    for other in [SECOND, Asker::Watcher] {
        assert_eq!(
            enter(&mut game, other, "4").unwrap_err(),
            "It is not your turn."
        );
        assert_eq!(game.view_of(other).status, "Ana (X) to play.");
    }
    assert_eq!(game.view_of(FIRST).status, "Your turn (X).");
    assert!(press(&mut game, FIRST, Hint).is_err() && press(&mut game, FIRST, Values).is_err());
    enter(&mut game, FIRST, "4").unwrap();
    assert_eq!(game.view_of(FIRST).status, "Player 2 (O) to play.");
    assert!(game.table.job().is_none());
}

#[test]
fn a_take_back_and_a_rematch_need_consent() {
    let mut game = Driver::new(Connect4, "second=human");
    enter(&mut game, FIRST, "4")
        .and(enter(&mut game, SECOND, "5"))
        .unwrap();
    press(&mut game, FIRST, Undo).unwrap();
    assert!(press(&mut game, FIRST, Agree).is_err());
    assert_eq!(
        game.view_of(SECOND).status,
        "Player 1 (X) to play. Player 1 asks to take a move back."
    );
    press(&mut game, SECOND, Decline)
        .and(press(&mut game, FIRST, Undo))
        .unwrap();
    assert_eq!(game.board(), "45");
    press(&mut game, SECOND, Agree).unwrap();
    assert_eq!(game.board(), "-");

    press(&mut game, SECOND, Resign).unwrap();
    assert_eq!(game.view_of(FIRST).status, "Player 2 resigned.");
    assert!(enter(&mut game, FIRST, "4").is_err());
    assert_eq!(game.games()[0].winner, Some(1));
    press(&mut game, SECOND, Rematch).unwrap();
    assert!(game.view().over);
    press(&mut game, FIRST, Rematch).unwrap();
    assert_eq!(
        game.view_of(FIRST).score.unwrap(),
        "Score: You 0, Player 1 1"
    );
}

#[test]
fn nothing_that_the_breaker_or_a_watcher_sees_depends_on_the_secret() {
    let views = |secret| {
        let mut game = Driver::new(Mastermind, "maker=human");
        assert!(enter(&mut game, FIRST, secret).is_err());
        enter(&mut game, SECOND, secret).unwrap();
        assert!(enter(&mut game, SECOND, "aabb").is_err());
        enter(&mut game, FIRST, "aabb").unwrap();
        assert_eq!(
            game.view_of(SECOND)
                .pegs()
                .unwrap()
                .secret
                .as_ref()
                .unwrap()
                .text,
            secret
        );
        [FIRST, Asker::Watcher].map(|asker| game.view_of(asker))
    };
    assert_eq!(views("cdea"), views("eeae"));
}
