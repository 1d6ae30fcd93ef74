use pions_session::Activity::{Analysis, Challenge, Connect4, Connect4Puzzle};
use pions_session::*;
use proptest::prelude::*;

use crate::driver::*;

fn open(address: &str) -> Link {
    Link::parse(address).unwrap().unwrap()
}

#[test]
fn released_links_keep_opening() {
    for query in [
        "?pos=4453",
        "?pos=aaj&size=10x9&connect=5",
        "?puzzle=4455&moves=2",
        "?clues=aabb-0-2.bbcc-0-1.cdaa-2-2&colors=6",
        "?challenge=Zf9C8g&turns=8&colors=6&repeats=no&scoring=per-peg&symbols=RGBYOP",
    ] {
        assert_eq!(open(&format!("{query}&utm_source=mail")).address(), query);
    }
}

#[test]
fn a_link_carries_a_whole_game() {
    let link = Link::Game(Record::from_json(include_str!("records/mastermind-v1.json")).unwrap());
    assert_eq!(open(&link.address()), link);
}

#[test]
fn an_address_for_something_else_opens_nothing() {
    for address in ["?lang=fr", "https://example.org/", "#games"] {
        assert_eq!(Request::at(address), None);
    }
}

#[test]
fn a_position_opens_in_every_form() {
    for text in [
        "4453",
        "pos=4453",
        " <https://example.org/pions/?pos=4453#top>\n",
        "?pos%3D4453",
        "```\n.......\n.......\n.......\n.......\n...O...\n..OXX..\n```",
    ] {
        let board = Driver::at(&device(), text);
        assert_eq!(board.view().activity, Analysis);
        assert_eq!(
            board.grid().columns,
            Driver::new(Analysis, "start=4453").grid().columns
        );
    }
    let game = Driver::new(Connect4, "second=human").play("4 5").link(0);
    let with = Options::default().with(Field::Start, game);
    assert_eq!(
        Driver::open(&device(), Request::New(Analysis, with)).board(),
        "45"
    );
}

#[test]
fn what_a_grid_leaves_open_is_said() {
    let notices = Driver::at(&device(), "....\n.RY.").notices();
    assert!(
        notices.iter().any(|notice| notice.contains('R')),
        "{notices:?}"
    );
}

#[test]
fn the_sites_own_addresses_open_too() {
    let unknown = Request::Open("#play".into(), Options::default());
    assert_eq!(refusal(unknown), "This link holds nothing to open.");
    assert_eq!(
        Driver::at(&device(), "https://example.org/#new/challenge")
            .view()
            .activity,
        Challenge
    );
    let daily = |seed| Driver::at(&device().with_seed(seed), "#daily/connect4-puzzle").view();
    assert_eq!((daily(1).activity, daily(1)), (Connect4Puzzle, daily(2)));
}

#[test]
fn a_bad_link_names_its_fault() {
    for (address, cause) in [
        ("pos=48", "8"),
        ("pos=1&size=99", "99"),
        ("puzzle=44", "“moves”"),
        ("game=***", "“game”"),
        ("challenge=AAAA", "secret cannot be read"),
        ("challenge=Zf9C8g&turns=0", "“turns”"),
        ("clues=abcd-1-0&scoring=other", "“scoring”"),
        ("#new/chess", "“new”"),
    ] {
        let message = refusal(Request::at(address).unwrap());
        assert!(
            message.starts_with("This link") && message.contains(cause),
            "{address}: {message}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn a_challenge_hides_its_secret_and_gives_it_back(pegs in 4..=64usize, colors in 2..=26usize, seed: u64) {
        let secret = pions_mastermind::Rules::new(pegs, colors).unwrap().random_code(seed).to_string();
        let link = Driver::new(Challenge, &format!("pegs={pegs} colors={colors}")).enter(&secret).link(0);
        let in_clear = format!("={secret}&");
        prop_assert!(!link.contains(&in_clear));
        prop_assert_eq!(open(&link).address(), link.clone());
        prop_assert!(Driver::at(&device(), &link).enter(&secret).view().over);
    }
}
