//! A trend as rows of characters, for line mode and the full screen.

use pions_session::{Trend, TrendPoint};

/// A cell that is filled to so many eighths.
pub const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const IN_ASCII: [char; 9] = [' ', '_', '_', '.', '.', ':', ':', '#', '#'];

/// From the top row. Even a bar of no height leaves a trace, so that its game is seen.
pub fn rows(trend: &Trend, height: usize, blocks: bool) -> Vec<String> {
    let fills = if blocks { EIGHTHS } else { IN_ASCII };
    let eighths = |point: &TrendPoint| (point.height * (8 * height) as f64).round() as usize;
    let row = |level: usize| {
        let fill = |point| fills[eighths(point).max(1).saturating_sub(8 * level).min(8)];
        (trend.points.iter().flat_map(|point| [' ', fill(point)])).collect()
    };
    (0..height).rev().map(row).collect()
}
