//! A solver run as a black box.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::work::Task;

/// A shell command that solves the positions on its standard input.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    script: String,
    /// What the script sees as `$0`.
    binary: PathBuf,
}

pub struct Measure {
    pub seconds: f64,
    pub nodes: Option<u64>,
}

impl Program {
    pub fn peer(text: &str) -> Result<Self, &'static str> {
        let (name, script) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        Ok(Self {
            name: name.to_owned(),
            script: script.to_owned(),
            binary: name.into(),
        })
    }

    pub fn pions(binary: &Path, threads: usize, mib: usize) -> Self {
        let flags = format!("--no-book --stats --threads {threads} --memory {mib}");
        Self {
            name: "Pions".to_owned(),
            script: format!(r#""$0" connect4 solve --size "$WIDTH"x"$HEIGHT" {flags}"#),
            binary: binary.to_owned(),
        }
    }

    pub fn best_of(&self, runs: u16, task: &Task) -> Result<Measure> {
        let mut best = self.run(task)?;
        for _ in 1..runs {
            best.seconds = best.seconds.min(self.run(task)?.seconds);
        }
        Ok(best)
    }

    fn run(&self, task: &Task) -> Result<Measure> {
        let name = &self.name;
        let mut input = tempfile::tempfile()?;
        for (moves, _) in &task.positions {
            writeln!(input, "{moves}")?;
        }
        input.rewind()?;

        let start = Instant::now();
        let output = Command::new("sh")
            .args(["-c", &self.script])
            .arg(&self.binary)
            .env("WIDTH", task.width.to_string())
            .env("HEIGHT", task.height.to_string())
            .stdin(input)
            .output()
            .with_context(|| format!("cannot run {name}"))?;
        let elapsed = start.elapsed().as_secs_f64();
        let report = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{name} failed: {report}");

        let answers = String::from_utf8_lossy(&output.stdout);
        let mut scores = answers
            .lines()
            .map(|line| line.split_whitespace().last()?.parse().ok());
        for (moves, expected) in &task.positions {
            ensure!(
                scores.next().flatten() == Some(*expected),
                "{name} does not score {moves} as {expected}"
            );
        }
        Ok(Measure {
            seconds: field(&report, "seconds=").unwrap_or(elapsed),
            nodes: field(&report, "nodes="),
        })
    }
}

pub fn field<T: FromStr>(report: &str, prefix: &str) -> Option<T> {
    report
        .split_whitespace()
        .find_map(|word| word.strip_prefix(prefix)?.parse().ok())
}
