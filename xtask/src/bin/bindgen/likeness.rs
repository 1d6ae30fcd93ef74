//! An order for byte strings in which gzip compresses them well.
//!
//! Gzip only sees repetitions that are less than 32 KB apart, so the next string is always the one
//! that has the largest share of its runs of bytes in those just before it.

use std::collections::VecDeque;

/// The bytes in a run.
const RUN: usize = 8;
/// A run in more strings than this is near wherever they stand.
const COMMON: usize = 40;
/// How far back to look. Nearer repetitions take fewer bits.
const WINDOW: usize = 16_000;

/// The index of each of `strings`, once.
pub fn order(strings: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(strings);
    let mut left = Vec::from_iter(0..strings.len());
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by_key(|&place| window.likeness(left[place])) {
        let next = left.swap_remove(best);
        window.push(next);
        order.push(next);
    }
    order
}

/// The strings placed last.
struct Window<'a> {
    strings: &'a [&'a [u8]],
    placed: VecDeque<usize>,
    bytes: usize,
    runs: Vec<Run>,
    /// For each string, the indices of its runs.
    runs_of: Vec<Vec<usize>>,
    /// For each string, how many of its runs are in the window.
    shared: Vec<usize>,
}

/// Bytes that a few strings have in common.
struct Run {
    strings: Vec<usize>,
    /// How many of them are in the window.
    in_window: usize,
}

impl<'a> Window<'a> {
    fn new(strings: &'a [&'a [u8]]) -> Self {
        let mut found = Vec::new();
        for (index, string) in strings.iter().enumerate() {
            let runs = string.array_windows::<RUN>();
            found.extend(runs.map(|&run| (u64::from_le_bytes(run), index)));
        }
        found.sort_unstable();
        found.dedup();
        let (mut runs, mut runs_of) = (Vec::new(), vec![Vec::new(); strings.len()]);
        let alike = found.chunk_by(|one, next| one.0 == next.0);
        for alike in alike.filter(|alike| (2..=COMMON).contains(&alike.len())) {
            let strings = Vec::from_iter(alike.iter().map(|&(_, index)| index));
            for &index in &strings {
                runs_of[index].push(runs.len());
            }
            let in_window = 0;
            runs.push(Run { strings, in_window });
        }
        Self {
            strings,
            placed: VecDeque::new(),
            bytes: 0,
            runs,
            runs_of,
            shared: vec![0; strings.len()],
        }
    }

    /// In thousandths.
    fn likeness(&self, index: usize) -> usize {
        1000 * self.shared[index] / (self.strings[index].len() + RUN)
    }

    fn push(&mut self, index: usize) {
        while self.bytes + self.strings[index].len() > WINDOW
            && let Some(oldest) = self.placed.pop_front()
        {
            self.count(oldest, -1);
        }
        self.placed.push_back(index);
        self.count(index, 1);
    }

    /// Notes that a string has come in (1) or gone out (-1).
    fn count(&mut self, index: usize, change: isize) {
        self.bytes = (self.bytes).strict_add_signed(change * self.strings[index].len() as isize);
        for &run in &self.runs_of[index] {
            let run = &mut self.runs[run];
            let was_absent = run.in_window == 0;
            run.in_window = run.in_window.strict_add_signed(change);
            if was_absent || run.in_window == 0 {
                for &string in &run.strings {
                    self.shared[string] = self.shared[string].strict_add_signed(change);
                }
            }
        }
    }
}
