//! The answer of every guess to every remaining code, computed once for a whole search.

use crate::control::Stopped;
use crate::list::{CodeList, Colors, colors_of};
use crate::symmetry::Spare;
use crate::vector::{self, LANES, Row, Secrets, Tiles};
use crate::workers::Workers;
use crate::{Control, StrategyError, memory};

/// The most memory that the table may take.
const LIMIT_MIB: u64 = 640;
/// The rows that one thread fills at a time.
const BATCH_ROWS: usize = 8192;

/// The number of a remaining code. The table has at least as many guesses as codes, so its size
/// limit keeps the codes far below 65,536.
pub(super) type Id = u16;

pub(super) struct Table {
    pub codes: CodeList,
    pub guesses: CodeList,
    /// The class of the winning answer.
    pub win: u8,
    /// The rows that hold the answers to one code.
    pub tiles: usize,
    rows: Vec<Vec<Row>>,
    /// The number of each code among the guesses.
    columns: Vec<u32>,
    /// The colours of each guess.
    colors: Vec<Colors>,
}

impl Table {
    pub fn new(
        codes: &CodeList,
        workers: &Workers,
        control: Control,
    ) -> Result<Self, StrategyError> {
        control.check()?;
        let rules = codes.rules();
        // Absent colours stay absent for the whole search. Other symmetries do not last.
        let guesses = Spare::new(codes.absent_colors(), 0).guesses(rules);
        let tiles = guesses.len().div_ceil(LANES);
        let needed_mib = (codes.len() as u64 * (tiles * LANES) as u64).div_ceil(1 << 20);
        if needed_mib > LIMIT_MIB {
            return Err(StrategyError::Memory {
                needed_mib,
                limit_mib: LIMIT_MIB,
            });
        }
        memory::ask((needed_mib as usize) << 20)?;

        control.check()?;
        let (pool, secrets) = (Tiles::new(guesses), Secrets::new(codes));
        let answers = |secret| {
            control.check()?;
            let mut rows = vec![Row::ZERO; tiles];
            for (tile, row) in pool.iter().zip(rows.chunks_mut(1)) {
                vector::score(tile, &secrets, secret, row);
            }
            Ok(rows)
        };
        let all: Vec<usize> = (0..codes.len()).collect();
        let batches = all.chunks(BATCH_ROWS.div_ceil(tiles)).collect();
        let mut rows = Vec::new();
        for batch in workers.map(batches, |batch: &[usize]| {
            batch
                .iter()
                .copied()
                .map(answers)
                .collect::<Result<Vec<_>, Stopped>>()
        }) {
            rows.extend(batch?);
        }
        let guesses = pool.into_codes();
        let column = |code| guesses.position(code) as u32;
        Ok(Self {
            columns: codes.iter().map(column).collect(),
            colors: guesses.iter().map(colors_of).collect(),
            codes: codes.clone(),
            win: vector::winning_class(rules),
            guesses,
            tiles,
            rows,
        })
    }

    /// The work of counting the parts of so many codes for one tile. The kernel goes over the rows
    /// once for every sixteen classes or so.
    pub fn cost(&self, codes: usize) -> usize {
        codes * ((usize::from(self.win) + 8) / 16).max(1)
    }

    /// The answers of the guesses of one tile, a row for each code of `set`.
    #[inline]
    pub fn rows(&self, set: &[Id], tile: usize) -> impl Iterator<Item = &Row> + Clone {
        let rows = &self.rows[..];
        set.iter().map(move |&id| &rows[usize::from(id)][tile])
    }

    /// The class of the answer to one guess, for each code of `set`.
    #[inline]
    pub fn answers(&self, set: &[Id], guess: usize) -> impl Iterator<Item = u8> + Clone {
        self.rows(set, guess / LANES)
            .map(move |row| row.0[guess % LANES])
    }

    /// The numbers of some of the codes.
    pub fn ids(&self, codes: &CodeList) -> Vec<Id> {
        codes
            .iter()
            .map(|code| self.codes.position(code) as Id)
            .collect()
    }

    /// The codes with these numbers.
    pub fn list(&self, set: &[Id]) -> CodeList {
        let mut list = CodeList::new(self.codes.rules());
        set.iter()
            .for_each(|&id| list.push(self.codes.get(id.into())));
        list
    }

    /// The guesses, less some that only swap one colour that is absent from `set` for another.
    pub fn distinct_guesses(&self, set: &[Id]) -> impl Iterator<Item = u32> {
        let rules = self.codes.rules();
        let needed = if rules.repeats() { 1 } else { rules.pegs() };
        // Each step takes the lowest colour out.
        let absent = self.absent_colors(set);
        let spare = (0..needed).fold(absent, |spare, _| spare & spare.wrapping_sub(1));
        let guesses = (0..).zip(&self.colors);
        guesses.filter_map(move |(guess, colors)| (colors & spare == 0).then_some(guess))
    }

    /// The number of a code among the guesses.
    #[inline]
    pub fn column(&self, id: Id) -> usize {
        self.columns[usize::from(id)] as usize
    }

    /// The colours that stand in no code of `set`.
    pub fn absent_colors(&self, set: &[Id]) -> Colors {
        let palette = self.codes.rules().palette();
        set.iter().fold(palette, |absent, &id| {
            absent & !self.colors[self.column(id)]
        })
    }
}
