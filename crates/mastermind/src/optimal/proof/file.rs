//! The work file: a versioned JSON object that holds all that a proof knows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::bound::UNSOLVABLE;
use super::Proof;
use super::opening::{Branch, Opening, SLICES};
use crate::list::CodeList;
use crate::strategy::json::{File, Start, read_code, read_file};
use crate::tree::Node;
use crate::{Feedback, LoadError, StrategyOptions};

const FORMAT: &str = "pions-mastermind-proof";
const VERSION: u64 = 1;
/// No useful tree is deeper, and reading one that is could overflow the stack.
const MAX_DEPTH: usize = 128;

#[derive(Serialize, Deserialize)]
struct Body {
    first: Option<String>,
    max_guesses: Option<usize>,
    best: Option<String>,
    open: Option<BTreeMap<String, FileOpening>>,
}

#[derive(Serialize, Deserialize)]
struct FileOpening {
    bound: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    branches: BTreeMap<String, FileBranch>,
}

#[derive(Serialize, Deserialize)]
struct FileBranch {
    floors: String,
    effort: Option<usize>,
    best: Option<String>,
}

impl Proof {
    /// All that the proof knows, as indented JSON. Its share and its threads are left out.
    pub fn to_json(&self) -> String {
        let branch = |branch: &Branch| {
            let file = FileBranch {
                floors: write_floors(&branch.floors),
                effort: branch.effort,
                best: branch.best.as_ref().map(|(tree, _)| write_tree(tree)),
            };
            (branch.answer.to_string(), file)
        };
        let opening = |opening: &Opening| FileOpening {
            bound: opening.bound,
            branches: opening.branches.iter().map(branch).collect(),
        };
        let open = self.open.as_ref().map(|open| {
            let entries = open
                .iter()
                .map(|(guess, known)| (guess.to_string(), opening(known)));
            entries.collect()
        });
        let file = File {
            start: Start::new(FORMAT, VERSION, self.codes.rules(), &self.options.clues),
            body: Body {
                first: self.options.first.as_ref().map(ToString::to_string),
                max_guesses: self.options.max_guesses,
                best: self.best().map(|best| write_tree(best.root())),
                open,
            },
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always serialise")
    }

    /// Reads what [`to_json`](Self::to_json) writes. The trees are played out afresh against the
    /// codes. The bounds are taken on trust, as long as no tree beats them.
    ///
    /// # Errors
    ///
    /// See [`LoadError`].
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        let (start, body): (_, Body) = read_file(text, FORMAT, VERSION)?;
        let (clues, codes) = start.read()?;
        let mut options = StrategyOptions::default().with_clues(clues);
        options.first = body
            .first
            .map(|text| read_code(codes.rules(), text))
            .transpose()?;
        options.max_guesses = body.max_guesses;
        let mut proof = Self {
            codes,
            options,
            share: None,
            best: None,
            open: None,
        };
        if let Some(text) = body.best {
            let tree = read_tree(&text, &proof.codes, proof.turns())?;
            if proof
                .options
                .first
                .as_ref()
                .is_some_and(|first| *first != tree.guess)
            {
                return Err(LoadError::Damaged);
            }
            proof.offer(tree);
        }
        let read = |(guess, file): (String, FileOpening)| {
            let guess = read_code(proof.codes.rules(), guess)?;
            let parts = || proof.codes.split(guess.pegs());
            let parts = (!file.branches.is_empty()).then(parts).unwrap_or_default();
            let branch = |(answer, part): &(Feedback, CodeList)| {
                let file = file.branches.get(&answer.to_string());
                read_branch(
                    file.ok_or(LoadError::Damaged)?,
                    *answer,
                    part,
                    proof.turns(),
                )
            };
            let branches = parts.iter().map(branch).collect::<Result<_, _>>()?;
            Ok((
                guess,
                Opening {
                    bound: file.bound,
                    branches,
                },
            ))
        };
        let read_all =
            |open: BTreeMap<_, _>| open.into_iter().map(read).collect::<Result<_, LoadError>>();
        proof.open = body.open.map(read_all).transpose()?;
        Ok(proof)
    }
}

fn read_branch(
    file: &FileBranch,
    answer: Feedback,
    part: &CodeList,
    turns: usize,
) -> Result<Branch, LoadError> {
    let floors = read_floors(&file.floors).ok_or(LoadError::Damaged)?;
    let mut branch = Branch::new(answer, part.len(), floors);
    branch.effort = file.effort;
    if let Some(text) = &file.best {
        branch.offer(read_tree(text, part, turns.saturating_sub(1))?);
    }
    if branch.floor() > branch.ceiling() {
        return Err(LoadError::Damaged);
    }
    Ok(branch)
}

/// Runs of equal floors, each as `COUNT*FLOOR`.
fn write_floors(floors: &[u32]) -> String {
    let runs = floors
        .chunk_by(u32::eq)
        .map(|run| format!("{}*{}", run.len(), run[0]));
    runs.collect::<Vec<_>>().join(" ")
}

fn read_floors(text: &str) -> Option<[u32; SLICES]> {
    let mut floors = Vec::new();
    for run in text.split_whitespace() {
        let (count, floor) = run.split_once('*')?;
        let floor = floor
            .parse::<u32>()
            .ok()
            .filter(|&floor| floor <= UNSOLVABLE)?;
        floors.extend(std::iter::repeat_n(floor, count.parse::<u8>().ok()?.into()));
    }
    floors.try_into().ok()
}

/// The guesses of a tree, each before those that follow its answers. Below the root, one or two
/// codes are played in their order, and are left out.
fn write_tree(node: &Node) -> String {
    let later = node.replies.iter().map(|(_, next)| next);
    let later = later.filter(|next| next.distribution().iter().sum::<usize>() > 2);
    later.fold(node.guess.to_string(), |text, next| {
        text + " " + &write_tree(next)
    })
}

fn read_tree(text: &str, codes: &CodeList, turns: usize) -> Result<Node, LoadError> {
    let mut words = text.split_whitespace();
    let tree = read_node(&mut words, codes, turns.min(MAX_DEPTH), true)?;
    words.next().map_or(Ok(tree), |_| Err(LoadError::Damaged))
}

fn read_node(
    words: &mut std::str::SplitWhitespace,
    codes: &CodeList,
    turns: usize,
    is_root: bool,
) -> Result<Node, LoadError> {
    let turns = turns.checked_sub(1).ok_or(LoadError::Damaged)?;
    let guess = if is_root || codes.len() > 2 {
        read_code(
            codes.rules(),
            words.next().ok_or(LoadError::Damaged)?.to_owned(),
        )?
    } else {
        codes.code(0)
    };
    let (mut replies, mut losing) = (Vec::new(), 0);
    for (answer, part) in codes.split(guess.pegs()) {
        replies.push((answer, read_node(words, &part, turns, false)?));
        losing += part.len();
    }
    Ok(Node {
        guess,
        wins: losing < codes.len(),
        replies,
    })
}
