//! Runs the `console` examples of the manual in a shell, and compares what they print.
//!
//! An example's `[..]` stands for any text, and a line of `...` for any lines.

use std::path::Path;
use std::process::Command;

use crate::run::PIONS;

#[test]
fn the_examples_of_the_readme_are_true() {
    run_examples(include_str!("../../README.md"));
}

#[test]
fn the_examples_of_the_commands_page_are_true() {
    run_examples(include_str!("../../docs/commands.md"));
}

#[test]
fn the_examples_of_the_deductions_page_are_true() {
    run_examples(include_str!("../../docs/mastermind-deductions.md"));
}

#[test]
fn the_examples_of_the_input_page_are_true() {
    run_examples(include_str!("../../docs/input.md"));
}

#[test]
fn the_examples_of_the_playing_page_are_true() {
    run_examples(include_str!("../../docs/playing.md"));
}

#[test]
fn the_examples_of_the_reviews_page_are_true() {
    run_examples(include_str!("../../docs/reviews.md"));
}

#[test]
fn the_examples_of_the_lessons_page_are_true() {
    run_examples(include_str!("../../docs/lessons.md"));
}

#[test]
fn the_examples_of_the_matches_page_are_true() {
    run_examples(include_str!("../../docs/matches.md"));
}

#[test]
fn the_examples_of_the_classroom_page_are_true() {
    run_examples(include_str!("../../docs/classroom.md"));
}

/// The examples of a page share a folder, so one may use the files of another.
fn run_examples(page: &str) {
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(PIONS).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let blocks: Vec<&str> = page.split("```console").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (block, _) = block.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {line}")])
                .current_dir(&folder)
                .env_clear()
                .env("PATH", &path)
                .env("LANG", "en_GB.UTF-8")
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let shown = |text: &str| format!("$ {line}\n{}", text.trim_end());
            snapbox::Assert::new()
                .normalize_paths(false)
                .eq(shown(&printed), shown(expected));
        }
    }
}
