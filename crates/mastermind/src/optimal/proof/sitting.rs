//! One run of a proof, from what it knows to its end or to a stop.
//!
//! An opening is refuted either *whole*, by the ordinary search, or *in small steps*: each of its
//! branches is drafted, which shows what it will come to, and then its second guesses are refuted a
//! slice at a time. Small steps go in rounds, so that both bounds move long before the end.

use std::sync::{Mutex, MutexGuard};

use super::super::bound::UNSOLVABLE;
use super::super::search::{LARGE, Study, Task};
use super::super::searcher::Searcher;
use super::super::{Limits, Prover};
use super::Proof;
use super::opening::{Branch, Opening, SLICES, Share, slice};
use crate::Code;
use crate::control::Stopped;
use crate::list::CodeList;
use crate::one_step::{OneStep, Rule};
use crate::tree::{self, Node};

/// For each round: the effort of its drafts, and how far it leaves the lower bound below the best
/// total, in thousandths.
const ROUNDS: [(usize, u32); 3] = [(0, 30), (1000, 10), (4000, 0)];
/// An opening is drafted again only while it is within this many thousandths of the best.
const CONTENDER: u64 = 15;
/// From this many pairs of a code and a guess, a proof is long enough to go in small steps unasked.
const LONG: usize = 1 << 26;

struct Sitting<'a> {
    prover: &'a Prover<'a>,
    share: Share,
    turns: usize,
    desk: Mutex<Desk<'a>>,
}

/// What the threads take turns at.
struct Desk<'a> {
    proof: &'a mut Proof,
    keep: &'a mut (dyn FnMut(&Proof) + Send),
    /// The rank of the last opening that gave a better strategy when searched whole.
    leader: usize,
}

pub(super) fn run<'a>(
    prover: &'a Prover<'a>,
    proof: &'a mut Proof,
    keep: &'a mut (dyn FnMut(&Proof) + Send),
) -> Result<(), Stopped> {
    let (table, turns, first) = (&prover.table, proof.turns(), proof.options.first.clone());
    if table.codes.len() <= 2 || turns < 2 {
        prover
            .tree(first, turns)?
            .into_iter()
            .for_each(|tree| proof.offer(tree));
        proof.open = Some([].into());
        return Ok(());
    }
    let is_long = proof.share.is_some() || table.codes.len() * table.guesses.len() >= LONG;
    let sitting = Sitting {
        prover,
        share: proof.share.unwrap_or(Share::WHOLE),
        turns,
        desk: Mutex::new(Desk {
            proof,
            keep,
            leader: 0,
        }),
    };
    let set = table.ids(&table.codes);
    Searcher::run(prover, |searcher| {
        let study = searcher.study(Task::new(&set, turns, prover.symmetry))?;
        let openings = sitting.list(searcher, &study, first.clone())?;
        // Many openings are small steps in themselves, once there is a good total to beat.
        let stepped = match openings.len() {
            _ if !is_long => 0,
            count @ ..=SLICES => count,
            _ => 1,
        };
        let (stepped, whole) = openings.split_at(stepped);
        for round in ROUNDS {
            sitting.round(searcher, stepped, round)?;
        }
        sitting.search_whole(searcher, &study, whole, first.is_some())
    })
}

impl<'a> Sitting<'a> {
    fn desk(&self) -> MutexGuard<'_, Desk<'a>> {
        self.desk.lock().expect("no thread panics")
    }

    /// Changes the proof, and shows it to the caller.
    fn record(&self, change: impl FnOnce(&mut Proof)) {
        let Desk { proof, keep, .. } = &mut *self.desk();
        change(proof);
        keep(proof);
    }

    /// Looks at an opening, unless it is refuted.
    fn read<T>(&self, guess: &Code, read: impl FnOnce(&Opening) -> T) -> Option<T> {
        self.desk()
            .proof
            .opening(guess)
            .map(|opening| read(opening))
    }

    /// Changes a branch of an opening that is not refuted.
    fn record_branch(&self, guess: &Code, index: usize, change: impl FnOnce(&mut Branch)) {
        self.record(|proof| {
            change(&mut proof.opening(guess).expect("it is open").branches[index]);
            proof.offer_branches(guess);
        });
    }

    /// All the openings, the most promising first. A new proof starts with them and a quick strategy.
    fn list(
        &self,
        searcher: &mut Searcher,
        study: &Study,
        first: Option<Code>,
    ) -> Result<Vec<Code>, Stopped> {
        let (table, set) = (&self.prover.table, study.task.set);
        let mut openings = Vec::from_iter(first.map(|guess| (guess, 2 * set.len() as u32 - 1)));
        if openings.is_empty() {
            for guess in searcher.distinct_candidates(study, UNSOLVABLE)? {
                openings.push((
                    table.guesses.code(guess),
                    searcher.try_guess(study, guess, 0)?,
                ));
            }
        }
        let guesses: Vec<Code> = openings.iter().map(|opening| opening.0.clone()).collect();
        if self.desk().proof.open.is_none() {
            let Prover {
                workers,
                control,
                symmetry,
                ..
            } = *self.prover;
            let (player, first) = (OneStep::new(workers, control), guesses[0].clone());
            let (start, _) = player.tree(Rule::Blend, first, &table.codes, symmetry, u64::MAX)?;
            let new = |(guess, bound)| {
                (
                    guess,
                    Opening {
                        bound,
                        branches: Vec::new(),
                    },
                )
            };
            self.record(|proof| {
                proof.offer(start);
                proof.open = Some(openings.into_iter().map(new).collect());
                proof.drop_refuted();
            });
        }
        Ok(guesses)
    }

    /// Settles each of these openings in one step. They need not be in the table if `imposed`.
    fn search_whole(
        &self,
        searcher: &mut Searcher,
        study: &Study,
        openings: &[Code],
        imposed: bool,
    ) -> Result<(), Stopped> {
        let (prover, table) = (self.prover, &self.prover.table);
        let settle = |searcher: &mut Searcher, rank: usize| {
            let guess = &openings[rank];
            if !self.share.has(slice(guess.pegs())) || self.read(guess, |_| ()).is_none() {
                return Ok(true);
            }
            // The first is often the best, and is solved soonest when nothing is asked of it.
            let bar = if rank == 0 {
                UNSOLVABLE
            } else {
                self.desk().bar(rank).min(UNSOLVABLE)
            };
            let beats_bar = if imposed {
                prover.total_after(guess, self.turns)?.is_some()
            } else {
                searcher.try_guess(study, table.guesses.position(guess.pegs()), bar)? < bar
            };
            let limits = Limits::exact(self.turns);
            let grow = || prover.grow(guess.clone(), &table.codes, limits, prover.symmetry);
            let tree = beats_bar.then(grow).transpose()?;
            self.desk().settle(guess, rank, tree);
            Ok(true)
        };
        searcher.in_turn(0..openings.len().min(1), false, settle)?;
        searcher.in_turn(1..openings.len(), table.codes.len() >= LARGE, settle)
    }

    fn round(
        &self,
        searcher: &mut Searcher,
        openings: &[Code],
        (effort, margin): (usize, u32),
    ) -> Result<(), Stopped> {
        let codes = self.prover.table.codes.len();
        let ceiling = |guess: &Code| self.read(guess, |opening| opening.ceiling(codes));
        for guess in openings {
            let bar = u64::from(self.desk().proof.bar());
            if ceiling(guess).is_some_and(|total| total <= bar + bar * CONTENDER / 1000) {
                self.draft(searcher, guess, effort)?;
            }
        }
        let mut openings = Vec::from_iter(openings);
        openings.sort_by_key(|guess| ceiling(guess));
        for guess in openings {
            while self.raise(searcher, guess, margin)? {}
            self.record(Proof::drop_refuted);
        }
        Ok(())
    }

    /// Gives an opening its branches if it has none, and each of them a draft of this effort.
    fn draft(&self, searcher: &mut Searcher, guess: &Code, effort: usize) -> Result<(), Stopped> {
        let (prover, symmetry) = (self.prover, self.prover.symmetry.after(guess.pegs()));
        let parts = prover.table.codes.split(guess.pegs());
        if self.read(guess, |opening| opening.branches.is_empty()) == Some(true) {
            let mut branches = Vec::new();
            for (answer, part) in &parts {
                let set = prover.table.ids(part);
                let floor = match searcher.glance(Task::new(&set, self.turns - 1, &symmetry)) {
                    Some(bound) => bound,
                    None => searcher.lowest(&set)?,
                };
                branches.push(Branch::new(*answer, set.len(), [floor.total; SLICES]));
            }
            self.record(|proof| proof.opening(guess).expect("it is open").branches = branches);
        }
        for (index, (_, part)) in parts.iter().enumerate() {
            let is_due = |Opening { branches, .. }: &Opening| {
                let branch = &branches[index];
                branch.effort < Some(effort) && branch.floor() < branch.ceiling()
            };
            if self.read(guess, is_due) == Some(true) {
                let tree = prover.subtree(part, Limits::draft(effort), &symmetry)?;
                self.record_branch(guess, index, |branch| {
                    branch.effort = Some(effort);
                    if tree.distribution().len() < self.turns {
                        branch.offer(tree);
                    }
                });
            }
        }
        Ok(())
    }

    /// Goes once through the branches of an opening, to bring its floor within `margin` of the best
    /// total. Returns whether to go again, because a branch turned out better than its draft.
    ///
    /// The targets do not depend on the share, so that the shares add up.
    fn raise(&self, searcher: &mut Searcher, guess: &Code, margin: u32) -> Result<bool, Stopped> {
        let codes = self.prover.table.codes.len();
        let goal = || match self.desk().proof.bar() {
            UNSOLVABLE => UNSOLVABLE,
            bar => bar - bar / 1000 * margin,
        };
        let floor = || self.read(guess, |opening| opening.floor(codes));
        let is_short = || floor().is_some_and(|floor| floor < goal());
        if !is_short() {
            return Ok(false);
        }
        self.draft(searcher, guess, 0)?;
        let ceiling = || self.read(guess, |opening| opening.ceiling(codes));
        let (before, parts) = (ceiling(), self.prover.table.codes.split(guess.pegs()));
        let mut order = Vec::from_iter(0..parts.len());
        order.sort_by_key(|&index| parts[index].1.len());
        let mut missing = goal().saturating_sub(codes as u32);
        for (done, &index) in order.iter().enumerate() {
            let target = self.read(guess, |opening| opening.target(&order[done..], missing));
            let Some(target) = target.filter(|_| is_short()) else {
                break;
            };
            self.prove(searcher, guess, (index, &parts[index].1), target)?;
            let reached = |opening: &Opening| {
                let branch = &opening.branches[index];
                branch.floor().max(target).min(branch.ceiling())
            };
            missing = missing.saturating_sub(self.read(guess, reached).expect("it is open"));
        }
        Ok(ceiling() != before)
    }

    /// Raises the floors of a branch to `target`, or to its least total if that is lower.
    fn prove(
        &self,
        searcher: &mut Searcher,
        guess: &Code,
        (index, part): (usize, &CodeList),
        target: u32,
    ) -> Result<(), Stopped> {
        let (prover, table) = (self.prover, &self.prover.table);
        let known = |opening: &Opening| {
            (
                opening.branches[index].floors,
                opening.branches[index].ceiling(),
            )
        };
        let known = || self.read(guess, known).expect("it is open");
        let (floors, bar) = (known().0, || target.min(known().1));
        let mut slices = Vec::from_iter(
            (0..SLICES).filter(|&slice| self.share.has(slice) && floors[slice] < bar()),
        );
        if slices.is_empty() {
            return Ok(());
        }
        let (set, symmetry) = (table.ids(part), prover.symmetry.after(guess.pegs()));
        let task = Task::new(&set, self.turns - 1, &symmetry);
        let study = searcher.study(task)?;
        let mut guesses = vec![Vec::new(); SLICES];
        for ranked in searcher
            .distinct_candidates(&study, bar())?
            .into_iter()
            .enumerate()
        {
            guesses[slice(table.guesses.get(ranked.1))].push(ranked);
        }
        slices.sort_by_key(|&slice| guesses[slice].first().copied());
        searcher.in_turn(0..slices.len(), set.len() >= LARGE, |searcher, step| {
            for &(_, second) in &guesses[slices[step]] {
                let bar = bar();
                if searcher.try_guess(&study, second, bar)? < bar {
                    let (second, limits) = (table.guesses.code(second), Limits::exact(task.turns));
                    let tree = prover.grow(second, part, limits, &symmetry)?;
                    self.record_branch(guess, index, |branch| branch.offer(tree));
                }
            }
            let bar = bar();
            self.record_branch(guess, index, |branch| branch.floors[slices[step]] = bar);
            Ok(true)
        })
    }
}

impl Desk<'_> {
    /// What the opening of this rank must beat. A tie goes to the earlier opening, whichever thread
    /// ends first, and the first opening replaces the quick strategy.
    fn bar(&self, rank: usize) -> u32 {
        self.proof.bar() + u32::from(rank <= self.leader)
    }

    /// Closes the opening of this rank, with its optimal tree if that beat the best at the time.
    fn settle(&mut self, guess: &Code, rank: usize, tree: Option<Node>) {
        let beats_bar = |tree: &Node| tree::total(&tree.distribution()) < self.bar(rank) as usize;
        if let Some(tree) = tree.filter(beats_bar) {
            (self.proof.best, self.leader) = (None, rank);
            self.proof.offer(tree);
        }
        if let Some(open) = &mut self.proof.open {
            open.remove(guess);
        }
        (self.keep)(self.proof);
    }
}
