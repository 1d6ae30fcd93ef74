//! From yes-or-no searches to a score, on whichever word fits the board.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::thread;

use super::bits::{self, Cells, Wide};
use super::expand::Knowledge;
use super::node::Node;
use super::search::{Scratch, Search};
use super::table::{Bounds, KeyedTable, PackedTable, Table};
use super::team::Team;
use crate::{Control, Position, Progress, Rules, Score};

/// Starting a thread costs as much as a thousand nodes, so short searches go without helpers.
const NODES_BEFORE_HELP: u64 = 1 << 12;
const POLLS_BETWEEN_REPORTS: u64 = 64;
/// A win that scores no more than this is about as hard to rule out as any win.
const SLOW_WIN: i32 = 9;

/// One call of the solver, which may need many searches.
pub(super) struct Job<'a> {
    pub control: &'a Control<'a>,
    pub nodes: AtomicU64,
}

impl Job<'_> {
    fn should_stop(&self) -> bool {
        let is_spent = |limit| self.nodes.load(Relaxed) >= limit;
        self.control.max_nodes.is_some_and(is_spent) || self.control.should_stop()
    }
}

/// The solver's core, with the type of its words hidden.
pub(super) trait Engine: Send + Sync {
    /// The score of an unfinished game, clamped to `window`, or `None` if the job is stopped. A
    /// narrower window is quicker.
    fn solve(&mut self, position: &Position, window: RangeInclusive<i32>, job: &Job)
    -> Option<i32>;

    /// Another engine on the same table, for another thread.
    fn fork(&self) -> Box<dyn Engine>;

    fn clear(&mut self);
}

/// The quickest engine for these rules on this processor, or `None` if there is no memory for it.
pub(super) fn fastest(rules: Rules, mib: usize, threads: usize) -> Option<Box<dyn Engine>> {
    let bits = rules.width() * (rules.height() + 1);
    let is_packed = bits <= 64 && mib >= PackedTable::LEAST_MIB;
    let make = match (bits, rules.connect()) {
        #[cfg(target_arch = "x86_64")]
        (..=128, 4) if bits::Avx512::is_available() => side_by_side::<bits::Avx512>(is_packed),
        #[cfg(target_arch = "x86_64")]
        (..=128, 4) if bits::Avx2::is_available() => side_by_side::<bits::Avx2>(is_packed),
        #[cfg(target_arch = "aarch64")]
        (..=128, 4) => side_by_side::<bits::Neon>(is_packed),
        // Each engine adds about 15 KB to the page's download, so it makes do with three.
        #[cfg(target_feature = "simd128")]
        _ if is_packed => Core::<bits::Simd128, PackedTable>::boxed,
        #[cfg(not(target_feature = "simd128"))]
        _ if is_packed => Core::<u64, PackedTable>::boxed,
        (..=128, _) => Core::<u128, KeyedTable<2>>::boxed,
        #[cfg(not(target_feature = "simd128"))]
        (129..=256, _) => Core::<Wide<4>, KeyedTable<4>>::boxed,
        _ => Core::<Wide<11>, KeyedTable<11>>::boxed,
    };
    make(rules, mib, threads)
}

/// What makes the engine on the vectors `C`, for a board of up to 128 bits.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) fn side_by_side<C: Cells<Word = u64>>(
    is_packed: bool,
) -> fn(Rules, usize, usize) -> Option<Box<dyn Engine>> {
    match is_packed {
        true => Core::<C, PackedTable>::boxed,
        false => Core::<bits::Double<C>, KeyedTable<2>>::boxed,
    }
}

struct Shared<C: Cells, T> {
    knowledge: Knowledge<C, T>,
    team: Team,
}

pub(super) struct Core<C: Cells, T: Table<C::Word>> {
    shared: Arc<Shared<C, T>>,
    scratch: Scratch<C, T>,
}

impl<C: Cells, T: Table<C::Word>> Core<C, T> {
    pub fn boxed(rules: Rules, mib: usize, threads: usize) -> Option<Box<dyn Engine>> {
        let shared = Arc::new(Shared::<C, T> {
            knowledge: Knowledge::new(rules, T::new(mib)?),
            team: Team::new(threads),
        });
        Some(Box::new(Self {
            shared,
            scratch: Vec::new(),
        }))
    }
}

impl<C: Cells, T: Table<C::Word>> Engine for Core<C, T> {
    fn solve(
        &mut self,
        position: &Position,
        window: RangeInclusive<i32>,
        job: &Job,
    ) -> Option<i32> {
        let (low, high) = window.into_inner();
        let shared = &*self.shared;
        let root = match C::enter(
            #[inline(always)]
            || Node::new(&shared.knowledge.geometry, position),
        ) {
            Ok(root) => root,
            Err(score) => return Some(score.clamp(low, high)),
        };
        let _seat = shared.team.seat();
        let mut known = root.bounds();
        loop {
            let (lower, upper) = (known.lower.clamp(low, high), known.upper.clamp(low, high));
            if lower == upper {
                return Some(lower);
            }
            // Searches poll as they go, but a long run of short ones would never do so. A question
            // that takes only a few nodes is answered even if the caller says to stop.
            if job.nodes.load(Relaxed) >= Search::<C, T>::BATCH / 4 && job.should_stop() {
                return None;
            }
            let target = next_target(known, lower, upper);
            let found = shared.lead(&mut self.scratch, &root, target, known, job)?;
            known.learn(target, found);
        }
    }

    fn fork(&self) -> Box<dyn Engine> {
        Box::new(Self {
            shared: Arc::clone(&self.shared),
            scratch: Vec::new(),
        })
    }

    fn clear(&mut self) {
        self.shared.knowledge.table.clear();
    }
}

/// The next question to ask of a score that is `known` to lie within bounds, of which the part
/// `lower..=upper` matters.
///
/// A question about a quick win looks only a few discs ahead, and costs far less than one about the
/// outcome. So quick wins and losses come first, a move deeper each time, which also finds them on
/// boards too large to solve. Then comes the outcome, and then a better score for the winner, step
/// by step: each proof leaves most of the next one in the table.
fn next_target(known: Bounds, lower: i32, upper: i32) -> i32 {
    if lower >= 0 {
        lower + 1
    } else if upper <= 0 {
        upper
    } else if known.upper.max(-known.lower) <= SLOW_WIN {
        1
    } else if known.upper >= -known.lower {
        known.upper
    } else {
        known.lower + 1
    }
}

impl<C: Cells, T: Table<C::Word>> Shared<C, T> {
    /// Runs one search, and calls in helpers if it lasts.
    fn lead(
        &self,
        scratch: &mut Scratch<C, T>,
        root: &Node<C::Word>,
        target: i32,
        known: Bounds,
        job: &Job,
    ) -> Option<i32> {
        let answer = OnceLock::new();
        let is_over = AtomicBool::new(false);
        let search = |scratch: &mut Scratch<C, T>, go_on: &mut dyn FnMut(u64) -> bool| {
            let mut poll = |nodes| {
                job.nodes.fetch_add(nodes, Relaxed);
                self.knowledge
                    .table
                    .grow(nodes, &|| job.control.should_stop());
                !is_over.load(Relaxed) && go_on(nodes)
            };
            let claims = (self.team.threads > 1).then_some(&self.team.claims);
            let search = Search::new(&self.knowledge, scratch, claims, &mut poll);
            let (found, nodes) = search.run(root, target);
            job.nodes.fetch_add(nodes, Relaxed);
            if let Some(found) = found {
                answer.get_or_init(|| found);
                is_over.store(true, Relaxed);
            }
        };
        thread::scope(|scope| {
            let (mut own_nodes, mut polls) = (0, 0);
            search(scratch, &mut |nodes| {
                own_nodes += nodes;
                polls += 1;
                if polls % POLLS_BETWEEN_REPORTS == 0 {
                    job.control.report(Progress {
                        nodes: job.nodes.load(Relaxed),
                        lower: Score(known.lower),
                        upper: Score(known.upper),
                    });
                }
                if cfg!(feature = "threads")
                    && own_nodes >= NODES_BEFORE_HELP
                    && let Some(seat) = self.team.spare_seat()
                {
                    let search = &search;
                    // If the system has no thread to give, the search goes on without it.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        let _seat = seat;
                        search(&mut Vec::new(), &mut |_| !self.team.is_crowded());
                    });
                }
                !job.should_stop()
            });
            is_over.store(true, Relaxed);
        });
        answer.into_inner()
    }
}
