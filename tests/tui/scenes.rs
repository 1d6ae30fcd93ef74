//! How to reach every screen. The snapshots and the pictures both go through this list.
//!
//! Connect Four scenes that need proofs use small boards or late positions, so they
//! do not depend on the opening book or on the speed of the machine.

use std::path::Path;

use super::pty::{self, Pty};

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub args: &'static str,
    pub keys: &'static str,
    pub size: (u16, u16),
}

const fn scene(name: &'static str, args: &'static str, keys: &'static str) -> Scene {
    Scene {
        name,
        args,
        keys,
        size: (80, 24),
    }
}

const FRIENDS: &str = "connect4 --p2 human";
const LATE: &str = "connect4 --p2 human --from 44445333352342122267";
const PLAN: &str = "open ?pos=44445333352342122267";
const SECRET: &str = "mastermind --secret cabe";

pub const SCENES: [Scene; 42] = [
    scene("menu", "", ""),
    scene("menu-continue", FRIENDS, "44⎋"),
    scene("new-connect4", "", "\r↓↓"),
    scene("new-mastermind", "", "2↓↓←"),
    scene("new-named-colours", "", "5↓↓↓↓red,green,bleu"),
    scene("more", "", "8"),
    scene("new-puzzle", "", "3"),
    scene("appearance", "", "7↓"),
    scene("rules", "", "6→"),
    scene(
        "games",
        "connect4 --p2 beginner --size 4x3 --connect 3",
        "2233414⎋2\raabb\r⎋4",
    ),
    scene("connect4", FRIENDS, "4453362→"),
    scene("connect4-values", LATE, "v"),
    scene("connect4-hint", LATE, "hh"),
    scene("connect4-won", FRIENDS, "45567667177"),
    scene("connect4-help", FRIENDS, "?"),
    scene("connect4-8x8", "connect4 --p2 human --size 8", "44536"),
    scene(
        "connect4-26x26",
        "connect4 --p2 human --size 26",
        "mmnlzaoo",
    ),
    scene(
        "connect4-review",
        "connect4 review --size 5x4 3223312325455511144",
        "",
    ),
    scene("connect4-review-reason", LATE, "1657r"),
    scene("connect4-explore", LATE, "1657rm"),
    scene("connect4-plan", PLAN, "p"),
    scene(
        "connect4-rematch",
        "connect4 --p2 human --names Ana,Ben",
        "1212121n4",
    ),
    scene("challenge", "", "82\rabcd\r"),
    scene("links", "open ?pos=2233&size=5x4", "l"),
    scene("connect4-puzzle", "connect4 puzzle --difficulty easy", ""),
    scene(
        "connect4-puzzle-wrong",
        "connect4 puzzle --difficulty easy",
        "1",
    ),
    scene("mastermind", SECRET, "aabb\rbcdd\rvea"),
    scene("mastermind-steps", SECRET, "aabb\rbcdd\rh"),
    scene("mastermind-solution", "mastermind puzzle", "s"),
    scene("mastermind-hint", SECRET, "aabb\rbcdd\rhh"),
    scene(
        "mastermind-lost",
        SECRET,
        "aaaa\rbbbb\rcccc\rdddd\reeee\rabcd\rbcde\rcdea\rdeab\reabc\r",
    ),
    scene("mastermind-refused", "mastermind --no-repeats", "abca\r"),
    scene("mastermind-secret", "mastermind --maker human", "abc"),
    scene(
        "mastermind-counts",
        "mastermind --maker human --breaker computer",
        "11\r2",
    ),
    scene(
        "mastermind-6-pegs",
        "mastermind --pegs 6 --colors 10",
        "aabbcc\rddeeff\rgghhij\rab",
    ),
    scene(
        "mastermind-64-pegs",
        "mastermind --pegs 64 --colors 26",
        "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijkl\rzyx",
    ),
    scene("mastermind-review", SECRET, "aabb\rbcdd\rbbbe\rcabe\rr"),
    scene(
        "mastermind-puzzle",
        "mastermind puzzle --difficulty easy",
        "abcd\r",
    ),
    scene(
        "assistant",
        "mastermind assist --symbols RGBYOP",
        "rrgb11\r",
    ),
    scene(
        "assistant-conflict",
        "mastermind assist --colors 5",
        "aabb00\rabcd21\r",
    ),
    Scene {
        size: (132, 43),
        ..scene("connect4-large", FRIENDS, "4453362")
    },
    Scene {
        size: (60, 20),
        ..scene("connect4-smallest", FRIENDS, "4453362")
    },
];

impl Scene {
    /// Plays the scene in an empty `home`, with more `variables` in the environment.
    pub fn reach(
        &self,
        program: &Path,
        home: &Path,
        lang: &str,
        variables: &[(&str, &str)],
    ) -> Pty {
        pty::keep_still(home);
        // With all the time it wants, the engine gives the same answers on any machine.
        let args = format!(
            "{} --lang {lang} --seed 1 --time 600 --threads 1",
            self.args
        );
        let mut command = pty::command(program, home, &args);
        for (name, value) in variables {
            command.env(name, value);
        }
        let mut pty = Pty::spawn(command, self.size);
        pty.play(self.keys);
        pty
    }
}
