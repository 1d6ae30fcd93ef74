//! What the value of every column costs early in a 7x6 game, with the book.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use pions_connect4::{Column, Level, Position, Rules, Status, amateur_move};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::program::field;

const POSITIONS: usize = 1000;

/// The move of a level, or else any move.
fn choose(level: Option<Level>, position: &Position, dice: &mut ChaCha8Rng) -> Option<Column> {
    match level {
        Some(level) => amateur_move(position, level, dice.random()),
        None => position.playable().choose(dice),
    }
}

/// Different positions of 8 to 14 discs in turn, each from a game of its own.
fn positions(level: Option<Level>) -> Result<Vec<Position>> {
    let (mut positions, mut seen) = (Vec::new(), HashSet::new());
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    while positions.len() < POSITIONS {
        let mut position = Position::new(Rules::default());
        while position.status() == Status::Ongoing && position.discs() < 8 + positions.len() % 7 {
            position.play(choose(level, &position, &mut dice).context("no move")?)?;
        }
        if position.status() == Status::Ongoing && seen.insert(position.grid()) {
            positions.push(position);
        }
    }
    Ok(positions)
}

/// The nodes and the milliseconds of a new process: its table is empty, and its start-up counts.
fn cost(pions: &Path, position: &Position) -> Result<(u128, u128)> {
    let start = Instant::now();
    let mut child = Command::new(pions)
        .args(["connect4", "solve", "--columns", "--threads=1", "--stats"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()?;
    writeln!(child.stdin.take().context("no pipe")?, "{position}")?;
    let output = child.wait_with_output()?;
    let wait = start.elapsed().as_millis();
    ensure!(output.status.success(), "Pions failed on {position}");
    let nodes = field(&String::from_utf8_lossy(&output.stderr), "nodes=");
    Ok((nodes.context("Pions gave no count of nodes")?, wait))
}

pub fn run(pions: &Path) -> Result<()> {
    println!("\n| All columns | Median | 99% within | Worst |\n|---|---|---|---|");
    for (name, level) in [
        ("Random moves", None),
        ("`easy` games", Some(Level::Easy)),
        ("`medium` games", Some(Level::Medium)),
    ] {
        let positions = positions(level)?;
        let costs = positions.iter().map(|position| cost(pions, position));
        let (mut nodes, mut waits): (Vec<_>, Vec<_>) = costs.collect::<Result<_>>()?;
        nodes.sort_unstable();
        waits.sort_unstable();
        let cells = [50, 99, 100].map(|percent| {
            let rank = POSITIONS * percent / 100 - 1;
            format!("{} nodes, {} ms", nodes[rank], waits[rank])
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}
