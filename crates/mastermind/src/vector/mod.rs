//! Scoring many guesses at once.
//!
//! Guesses are stored in *tiles* of [`LANES`], column by column, so that one vector instruction
//! works on the same peg of many guesses:
//!
//! ```text
//!                guess 0  guess 1  guess 2 …        (aabc, aabd, abcc, …)
//!   place 0         a        a        a
//!   place 1         a        a        b             one row for each place,
//!   …
//!   count of a      2        2        1             then one for each colour
//!   count of b      1        1        1
//!   …
//! ```
//!
//! Against one secret, `exact` is the number of place rows that equal the secret's peg, and
//! `exact + misplaced` is the sum of the colour rows, each capped by what the secret can match.
//! The two are packed in one byte, the answer's *class*. Three kernels do all the heavy work of
//! the crate: [`score`], [`count`] and [`parts`]. Each has an AVX2 form, chosen at run time, one
//! for Arm, one for WebAssembly, and a portable twin that gives the same answers.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod bytes;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
#[cfg(any(test, not(target_feature = "simd128")))]
#[cfg_attr(target_arch = "aarch64", allow(dead_code))]
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

#[cfg(target_arch = "aarch64")]
use neon as baseline;
#[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
use portable as baseline;
#[cfg(target_feature = "simd128")]
use simd128 as baseline;

pub(crate) use bytes::Bytes;

use crate::list::CodeList;
use crate::{Rules, Scoring};

/// The guesses in a tile.
pub(crate) const LANES: usize = 128;

/// One byte for each guess of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Row(pub [u8; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);

    /// Replaces each byte by `combine` of it and the same byte of `other`.
    #[inline]
    pub fn merge(&mut self, other: &Self, combine: impl Fn(u8, u8) -> u8) {
        for (mine, &theirs) in self.0.iter_mut().zip(&other.0) {
            *mine = combine(*mine, theirs);
        }
    }

    #[inline]
    pub fn min(&self) -> u8 {
        self.0.iter().fold(u8::MAX, |least, &byte| least.min(byte))
    }

    #[inline]
    pub fn max(&self) -> u8 {
        self.0.iter().fold(0, |most, &byte| most.max(byte))
    }
}

/// The class of an answer in which `matched` pegs are exact or misplaced.
const fn class(exact: usize, matched: usize) -> u8 {
    (matched * (matched + 1) / 2 + exact) as u8
}

/// The class of the winning answer. It is the highest, so it is also the number of the others.
pub(crate) fn winning_class(rules: Rules) -> u8 {
    class(rules.pegs(), rules.pegs())
}

/// Guesses arranged in tiles. The last tile is filled up with copies of the last guess.
pub(crate) struct Tiles {
    codes: CodeList,
    rows: Vec<Row>,
}

impl Tiles {
    pub fn new(codes: CodeList) -> Self {
        let (pegs, len) = (codes.rules().pegs(), codes.len());
        let height = pegs + codes.rules().colors();
        let mut rows = vec![Row::ZERO; len.div_ceil(LANES) * height];
        for (first, tile) in (0..len).step_by(LANES).zip(rows.chunks_exact_mut(height)) {
            let (places, colors) = tile.split_at_mut(pegs);
            for lane in 0..LANES {
                let code = codes.get((first + lane).min(len - 1));
                for (place, &color) in places.iter_mut().zip(code) {
                    place.0[lane] = color;
                }
            }
            for (color, counts) in (0..).zip(colors) {
                for place in &*places {
                    counts.merge(place, |count, peg| {
                        count.wrapping_add(u8::from(peg == color))
                    });
                }
            }
        }
        Self { codes, rows }
    }

    pub fn codes(&self) -> &CodeList {
        &self.codes
    }

    pub fn into_codes(self) -> CodeList {
        self.codes
    }

    pub fn iter(&self) -> std::slice::ChunksExact<'_, Row> {
        let rules = self.codes.rules();
        self.rows.chunks_exact(rules.pegs() + rules.colors())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + self.codes.len() * self.codes.rules().pegs()
    }
}

/// A row of a tile and the byte to hold it against, repeated four times so that a plain load
/// can spread it over a vector.
#[derive(Clone, Copy)]
struct Term {
    row: u32,
    bytes: [u8; 4],
}

impl Term {
    fn new(row: usize, byte: u8) -> Self {
        Self {
            row: row as u32,
            bytes: [byte; 4],
        }
    }
}

/// Secrets made ready for [`score`]: for each, a term for every place, then one for each of its
/// colours. All have the same number of terms, which keeps the loops predictable.
pub(crate) struct Secrets {
    pegs: usize,
    width: usize,
    terms: Vec<Term>,
}

impl Secrets {
    pub fn new(codes: &CodeList) -> Self {
        let rules = codes.rules();
        let pegs = rules.pegs();
        let width = pegs + pegs.min(rules.colors());
        let mut terms = Vec::with_capacity(codes.len() * width);
        for code in codes.iter() {
            let end = terms.len() + width;
            let mut caps = [0; Rules::MAX_COLORS];
            for (place, &color) in code.iter().enumerate() {
                terms.push(Term::new(place, color));
                let cap = &mut caps[usize::from(color)];
                *cap = match rules.scoring() {
                    Scoring::Standard => *cap + 1,
                    Scoring::PerPeg => u8::MAX,
                };
            }
            for color in code.iter().map(|&color| usize::from(color)) {
                if caps[color] > 0 {
                    terms.push(Term::new(pegs + color, std::mem::take(&mut caps[color])));
                }
            }
            terms.resize(end, Term::new(pegs, 0));
        }
        Self { pegs, width, terms }
    }

    pub fn len(&self) -> usize {
        self.terms.len() / self.width
    }

    /// The place terms and the colour terms of each secret, starting with number `first`.
    #[inline]
    fn starting_at(&self, first: usize) -> impl Iterator<Item = (&[Term], &[Term])> {
        let secrets = self.terms[first * self.width..].chunks_exact(self.width);
        secrets.map(|terms| terms.split_at(self.pegs))
    }
}

/// Fills `answers` with the classes that the guesses of `tile` receive: one row for each secret,
/// starting with number `first`.
#[inline]
pub(crate) fn score(tile: &[Row], secrets: &Secrets, first: usize, answers: &mut [Row]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.score(tile, secrets, first, answers);
    }
    baseline::score(tile, secrets, first, answers);
}

/// For each guess, how many of the answers are of this class. There must be at most 255.
#[inline]
pub(crate) fn count<'a>(answers: impl Iterator<Item = &'a Row>, class: u8) -> Row {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.count(answers, class);
    }
    baseline::count(answers, class)
}

/// For each guess, how many different classes below `classes` are among the answers.
#[inline]
pub(crate) fn parts<'a>(answers: impl Iterator<Item = &'a Row> + Clone, classes: u8) -> Row {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.parts(answers, classes);
    }
    baseline::parts(answers, classes)
}

/// Runs plain loops with the widest vectors that the processor has. This reaches only the code
/// that is inlined in `task`, and `task` itself must be `#[inline(always)]`.
#[inline]
pub(crate) fn vectorised<T>(task: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(task);
    }
    task()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::fitting::tests::variants;

    /// Holds the chosen kernels and the portable ones against the plain scorer.
    fn compare(guesses: CodeList, secrets: &CodeList) {
        let rules = guesses.rules();
        let win = winning_class(rules);
        let (tiles, ready) = (Tiles::new(guesses), Secrets::new(secrets));
        for (index, tile) in tiles.iter().enumerate() {
            let mut answers = vec![Row::ZERO; secrets.len()];
            let mut twin = answers.clone();
            score(tile, &ready, 0, &mut answers);
            portable::score(tile, &ready, 0, &mut twin);
            assert_eq!(answers, twin, "{rules:?}");
            let different = parts(answers.iter(), win);
            assert_eq!(different, portable::parts(answers.iter(), win));
            let counts: Vec<_> = (0..=win)
                .map(|class| count(answers.iter(), class))
                .collect();
            assert!(
                (0..=win)
                    .map(|class| portable::count(answers.iter(), class))
                    .eq(counts.clone())
            );

            for (lane, guess) in tiles
                .codes()
                .iter()
                .skip(index * LANES)
                .take(LANES)
                .enumerate()
            {
                let plain = secrets.iter().map(|secret| rules.score_pegs(secret, guess));
                let plain: Vec<_> = plain
                    .map(|f| class(f.exact(), f.exact() + f.misplaced()))
                    .collect();
                assert!(
                    answers
                        .iter()
                        .map(|row| row.0[lane])
                        .eq(plain.iter().copied())
                );
                let losing: BTreeSet<_> = plain.iter().filter(|&&class| class != win).collect();
                assert_eq!(usize::from(different.0[lane]), losing.len());
                for &class in losing {
                    let expected = plain.iter().filter(|&&other| other == class).count();
                    assert_eq!(usize::from(counts[usize::from(class)].0[lane]), expected);
                }
            }
        }
    }

    #[test]
    fn every_pair_of_small_boards_scores_as_the_plain_scorer_says() {
        for (pegs, colors) in [(1, 2), (1, 26), (2, 15), (3, 6), (5, 3), (7, 2)] {
            for rules in variants(pegs, colors) {
                let codes = CodeList::fitting(rules, &[]);
                compare(codes.clone(), &codes);
            }
        }
    }

    #[test]
    fn random_pairs_of_large_boards_score_as_the_plain_scorer_says() {
        for pegs in 1..=CodeList::MAX_PEGS {
            for rules in [2, 5, 26]
                .into_iter()
                .flat_map(|colors| variants(pegs, colors))
            {
                let sample = |seeds: std::ops::Range<u64>| {
                    let mut list = CodeList::new(rules);
                    seeds.for_each(|seed| list.push(rules.random_code(seed).pegs()));
                    list
                };
                compare(sample(0..140), &sample(120..160));
            }
        }
    }
}
