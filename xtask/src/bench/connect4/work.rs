//! What is timed.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Work {
    L3R1,
    L2R1,
    L1R1,
    L2R2,
    /// The first 100 lines
    L1R2,
    /// The first 100 lines
    L1R3,
    #[value(name = "empty-6x6")]
    Empty6x6,
    #[value(name = "empty-7x5")]
    Empty7x5,
    #[value(name = "empty-8x4")]
    Empty8x4,
    #[value(name = "empty-7x6")]
    Empty7x6,
    #[value(name = "empty-6x7")]
    Empty6x7,
    #[value(name = "empty-9x4")]
    Empty9x4,
    #[value(name = "empty-8x5")]
    Empty8x5,
    #[value(name = "wide-9x5")]
    Wide9x5,
    #[value(name = "wide-8x8")]
    Wide8x8,
    #[value(name = "wide-9x7")]
    Wide9x7,
    #[value(name = "wide-10x6")]
    Wide10x6,
    /// What the value of every column costs early in a game, with the book
    Latency,
}

/// Positions of one board, with their right scores.
pub struct Task {
    pub width: usize,
    pub height: usize,
    pub positions: Vec<(String, i32)>,
}

impl Work {
    /// Whether it is over too quickly for one run to be trusted.
    pub fn is_easy(self) -> bool {
        matches!(self, Self::L3R1 | Self::L2R1 | Self::L1R1)
    }

    /// `None` for work that is not a list of positions to solve.
    pub fn task(self, sets: &Path, wide_sets: &Path) -> Result<Option<Task>> {
        let set = |name: &str, lines| read_set(&sets.join(format!("Test_{name}.txt")), 7, 6, lines);
        let wide = |width, height| {
            let path = wide_sets.join(format!("{width}x{height}.txt"));
            read_set(&path, width, height, usize::MAX)
        };
        let empty = |width, height, score| Task {
            width,
            height,
            positions: vec![("-".to_owned(), score)],
        };
        Ok(Some(match self {
            Self::L3R1 => set("L3_R1", 1000)?,
            Self::L2R1 => set("L2_R1", 1000)?,
            Self::L1R1 => set("L1_R1", 1000)?,
            Self::L2R2 => set("L2_R2", 1000)?,
            Self::L1R2 => set("L1_R2", 100)?,
            Self::L1R3 => set("L1_R3", 100)?,
            Self::Empty6x6 => empty(6, 6, -1),
            Self::Empty7x5 => empty(7, 5, 0),
            Self::Empty8x4 => empty(8, 4, -1),
            Self::Empty7x6 => empty(7, 6, 1),
            Self::Empty6x7 => empty(6, 7, 1),
            Self::Empty9x4 => empty(9, 4, -1),
            Self::Empty8x5 => empty(8, 5, 1),
            Self::Wide9x5 => wide(9, 5)?,
            Self::Wide8x8 => wide(8, 8)?,
            Self::Wide9x7 => wide(9, 7)?,
            Self::Wide10x6 => wide(10, 6)?,
            Self::Latency => return Ok(None),
        }))
    }
}

fn read_set(path: &Path, width: usize, height: usize, lines: usize) -> Result<Task> {
    let text = fs::read_to_string(path).with_context(|| {
        format!(
            "cannot read {} (see --sets and --wide-sets)",
            path.display()
        )
    })?;
    let parse = |line: &str| {
        let (moves, score) = line.split_once(' ')?;
        Some((moves.to_owned(), score.trim().parse().ok()?))
    };
    let positions = text.lines().take(lines).map(parse).collect::<Option<_>>();
    let positions =
        positions.with_context(|| format!("{}: expected MOVES SCORE lines", path.display()))?;
    Ok(Task {
        width,
        height,
        positions,
    })
}

impl fmt::Display for Work {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().expect("no variant is skipped");
        formatter.write_str(value.get_name())
    }
}
