//! Choices met in real proofs, with what each move would have cost.

use std::iter;
use std::ops::Range;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::solver::bits::{Cells, Wide, Word};
use crate::solver::expand::{Children, Expansion, Knowledge};
use crate::solver::geometry::Geometry;
use crate::solver::node::Node;
use crate::solver::ordering::STUDIED_HORIZON;
use crate::solver::ordering::features::Features;
use crate::solver::ordering::network::Question;
use crate::solver::search::Search;
use crate::solver::table::{KeyedTable, Table};
use crate::solver::tests::reference::quiet_positions;
use crate::{Control, Rules, Solver, SolverOptions};

/// A game whose score costs more nodes than this is passed over.
const HARDEST_GAME: u64 = 300_000;
/// A choice that can be settled in fewer nodes than this teaches nothing.
const EASIEST_CHOICE: f32 = 10.0;
/// A move is given up once it has cost this many times the cheapest success so far.
const PATIENCE: u64 = 3;
/// A walk enters a child with a chance of its share of the nodes, to this power. Below 1, it finds
/// more of the small choices, which are cheap to study.
const BRANCHING: f32 = 0.35;

/// One choice.
pub struct Lesson {
    pub question: Question,
    /// What each move changes, and the logarithm of what it costs over the cheapest.
    pub moves: Vec<(Vec<i16>, f32)>,
    pub importance: f32,
}

/// A search of one move, from an empty table.
pub struct Trial<W> {
    pub child: Node<W>,
    /// `None` if it was given up.
    pub succeeds: Option<bool>,
    pub nodes: u64,
}

/// The lessons that about `budget` nodes give, from random games of a number of `discs`.
pub fn gather(rules: Rules, discs: Range<usize>, budget: u64) -> Vec<Lesson> {
    match rules.width() * (rules.height() + 1) {
        ..=64 => gather_with::<u64, 1>(rules, discs, budget),
        _ => gather_with::<u128, 2>(rules, discs, budget),
    }
}

fn gather_with<C, const N: usize>(rules: Rules, discs: Range<usize>, budget: u64) -> Vec<Lesson>
where
    C: Cells<Word: Into<Wide<N>>>,
{
    let knowledge =
        Knowledge::<C, _>::new(rules, <KeyedTable<N> as Table<C::Word>>::new(64).unwrap());
    let mut solver = Solver::new(rules, SolverOptions::default().with_memory_mib(16)).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let (mut lessons, mut nodes) = (Vec::new(), 0);
    while nodes + solver.nodes() < budget {
        let mut games = quiet_positions(rules, random.random_range(discs.clone()), random.random());
        let position = games.next().unwrap();
        let score = solver.solve(&position, &Control::new().max_nodes(HARDEST_GAME));
        let (Ok(root), Ok(score)) = (Node::new(&knowledge.geometry, &position), score) else {
            continue;
        };
        let mut walks = vec![(root, score.value()), (root, score.value() + 1)];
        while let Some((node, target)) = walks.pop() {
            let trials = trials(&knowledge, &node, target);
            nodes += total(&trials);
            lessons.extend(lesson(&knowledge.geometry, &node, target, &trials));
            let tried = until_success(&trials);
            for trial in tried.iter().filter(|trial| trial.succeeds.is_some()) {
                let share = trial.nodes as f32 / total(tried) as f32;
                if trial.nodes as f32 >= EASIEST_CHOICE
                    && random.random::<f32>() < share.powf(BRANCHING)
                {
                    walks.push((trial.child, 1 - target));
                }
            }
        }
    }
    lessons
}

/// Searches each move that `expand` leaves open, in its order.
fn trials<C: Cells, T: Table<C::Word>>(
    knowledge: &Knowledge<C, T>,
    node: &Node<C::Word>,
    target: i32,
) -> Vec<Trial<C::Word>> {
    let (table, mut children) = (&knowledge.table, Children::new());
    table.clear();
    if node.horizon(target) < STUDIED_HORIZON - 1
        || matches!(
            children.expand(knowledge, node, target),
            Expansion::Settled(_)
        )
    {
        return Vec::new();
    }
    let (mut scratch, mut limit) = (Vec::new(), PATIENCE * HARDEST_GAME);
    let next = || {
        let slot = children.pop()?;
        let child = children.node(node, slot);
        let mut nodes = 1;
        let mut go_on = |batch| {
            nodes += batch;
            table.grow(batch, &|| false);
            nodes < limit
        };
        table.clear();
        let search = Search::new(knowledge, &mut scratch, None, &mut go_on);
        let (found, rest) = search.run(&child, 1 - target);
        let (succeeds, nodes) = (found.map(|found| -found >= target), nodes + rest);
        if succeeds == Some(true) {
            limit = limit.min(PATIENCE * nodes);
        }
        Some(Trial {
            child,
            succeeds,
            nodes,
        })
    };
    iter::from_fn(next).collect()
}

/// The trials that a real search would have made.
fn until_success<W>(trials: &[Trial<W>]) -> &[Trial<W>] {
    let mut runs = trials.split_inclusive(|trial| trial.succeeds == Some(true));
    runs.next().unwrap_or_default()
}

fn total<W>(trials: &[Trial<W>]) -> u64 {
    trials.iter().map(|trial| trial.nodes).sum()
}

/// There is no lesson where no move succeeds, since every order then costs the same.
pub fn lesson<C: Cells>(
    geometry: &Geometry<C>,
    node: &Node<C::Word>,
    target: i32,
    trials: &[Trial<C::Word>],
) -> Option<Lesson> {
    let successes = trials.iter().filter(|trial| trial.succeeds == Some(true));
    let logs: Vec<_> = successes.map(|trial| (trial.nodes as f32).ln()).collect();
    let least = logs.iter().copied().reduce(f32::min)?.exp();
    if trials.len() < 2 || least < EASIEST_CHOICE {
        return None;
    }
    // After a move that fails, a typical success has still to be found and paid for.
    let retry = 1.3 * (logs.iter().sum::<f32>() / logs.len() as f32).exp();
    // A search that is given up hides its cost, so all are cut off at about that point. It is only
    // asked to stop every few hundred nodes.
    let most = (300.0 / least).max(PATIENCE as f32 + 1.0);
    let regret = |trial: &Trial<_>| {
        let cost = match trial.succeeds {
            Some(true) => trial.nodes as f32,
            Some(false) => trial.nodes as f32 + retry,
            None => f32::INFINITY,
        };
        (cost / least).min(most).ln()
    };
    let features = |played| {
        let mut features = Features::NONE;
        features.measure(geometry, node, C::splat(played));
        features
    };
    let before = features(C::Word::EMPTY).counts(0);
    let changes = |trial: &Trial<C::Word>| {
        features(trial.child.filled ^ node.filled)
            .changes(0, &before)
            .collect()
    };
    // Walks favour the choices that go badly at present. Unless that is undone, the network learns
    // above all to contradict the present one.
    let favour = (total(until_success(trials)) as f32 / least).powf(BRANCHING);
    Some(Lesson {
        question: Question::new(node, target, &before),
        moves: (trials.iter())
            .map(|trial| (changes(trial), regret(trial)))
            .collect(),
        importance: least.powf(0.25) / favour,
    })
}
