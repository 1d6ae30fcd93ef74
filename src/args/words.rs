//! The words that flags choose from: the documented one, then its French names.

use clap_complete::Shell;
use pions_connect4::Level;
use pions_mastermind::{Method, Scoring};
use pions_session::connect4::Seat;
use pions_session::mastermind::{Breaker, Maker, Preset};
use pions_session::{Difficulty, Lang};

use super::value::Words;

const HUMAN: &[&str] = &["human", "humain"];
const COMPUTER: &[&str] = &["computer", "ordinateur"];
const BEGINNER: &[&str] = &["beginner", "débutant", "debutant"];
const EASY: &[&str] = &["easy", "facile"];
const MEDIUM: &[&str] = &["medium", "moyen"];
const HARD: &[&str] = &["hard", "difficile"];
const EXPERT: &[&str] = &["expert"];

pub const LANGS: Words<Lang> = Words(&[
    (Lang::En, &["en", "english", "anglais"]),
    (Lang::Fr, &["fr", "french", "français", "francais"]),
]);

pub const SEATS: Words<Seat> = Words(&[
    (Seat::Human, HUMAN),
    (Seat::Beginner, BEGINNER),
    (Seat::Easy, EASY),
    (Seat::Medium, &["medium", "moyen", "computer", "ordinateur"]),
    (Seat::Hard, HARD),
    (Seat::Expert, EXPERT),
]);

pub const LEVELS: Words<Level> = Words(&[
    (Level::Beginner, BEGINNER),
    (Level::Easy, EASY),
    (Level::Medium, MEDIUM),
    (Level::Hard, HARD),
    (Level::Expert, EXPERT),
]);

pub const DIFFICULTIES: Words<Difficulty> = Words(&[
    (Difficulty::Easy, EASY),
    (Difficulty::Medium, MEDIUM),
    (Difficulty::Hard, HARD),
]);

pub const MAKERS: Words<Maker> = Words(&[
    (Maker::Human, HUMAN),
    (Maker::Computer, COMPUTER),
    (Maker::Adversary, &["adversary", "adversaire"]),
]);

pub const BREAKERS: Words<Breaker> =
    Words(&[(Breaker::Human, HUMAN), (Breaker::Computer, COMPUTER)]);

pub const SCORINGS: Words<Scoring> = Words(&[
    (Scoring::Standard, &["standard"]),
    (Scoring::PerPeg, &["per-peg", "par-pion"]),
]);

pub const PRESETS: Words<Preset> = Words(&[
    (Preset::Classic, &[Preset::Classic.name(), "classique"]),
    (Preset::Super, &[Preset::Super.name()]),
    (
        Preset::BullsAndCows,
        &[Preset::BullsAndCows.name(), "taureaux-et-vaches"],
    ),
    (Preset::Lock, &[Preset::Lock.name(), "cadenas"]),
    (Preset::Classroom, &[Preset::Classroom.name(), "cours"]),
]);

pub const METHODS: Words<Method> = Words(&[
    (Method::Knuth, &["knuth"]),
    (Method::Parts, &["parts"]),
    (Method::Entropy, &["entropy", "entropie"]),
    (Method::Expected, &["expected"]),
    (Method::First, &["first"]),
    (Method::Optimal, &["optimal"]),
    (Method::Auto, &["auto"]),
]);

pub const SHELLS: Words<Shell> = Words(&[
    (Shell::Bash, &["bash"]),
    (Shell::Zsh, &["zsh"]),
    (Shell::Fish, &["fish"]),
    (Shell::Elvish, &["elvish"]),
    (Shell::PowerShell, &["powershell"]),
]);
