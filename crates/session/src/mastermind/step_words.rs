//! The sentence of each step of a deduction.

use pions_mastermind::{Argument, Fact, Miss, Scoring, Share, Step, Tally, Technique};

use super::Board;
use super::step::surplus;
use crate::{Arg, Phrase, phrase};

/// A sentence recalls what so many earlier steps said. Of more, it only gives the numbers.
const MOST_RECALLED: usize = 3;

/// A colour, as every sentence about a deduction names it.
pub(super) fn color(board: &Board, color: u8) -> Arg {
    board.alphabet.name(color).into()
}

pub(super) fn colors(board: &Board, colors: impl IntoIterator<Item = u8>) -> Vec<Arg> {
    colors.into_iter().map(|each| color(board, each)).collect()
}

/// "the only place left".
pub(super) fn title(technique: Technique) -> Phrase {
    Phrase::new(format!("mm-technique-{}", technique.name()))
}

/// "clue 1 has no exact peg, so a is not in place 1." `steps` are those that `step` may use.
pub(super) fn sentence(board: &Board, steps: &[Step], step: &Step) -> Phrase {
    let because = match &step.argument {
        Argument::Direct { tally, others, .. } => match others {
            Some(others) => shared_out(board, *tally, others, step.fact),
            None => direct(board, *tally, step.fact),
        },
        Argument::Supposed {
            supposition,
            then,
            fails,
            miss,
            ..
        } => {
            let failure = about(board, *fails, "fails").with("miss", miss_name(*miss));
            let links = then.chunk_by(|a, b| a.0 == b.0).rev();
            let rest = links.enumerate().fold(failure, |rest, (rank, link)| {
                let facts = link.iter().map(|&(_, fact)| clause(board, fact));
                let by = about(board, link[0].0, "by").with("placed", link[0].1.min() > 0);
                phrase!(
                    "mm-step-then",
                    facts = Arg::all(facts),
                    by = by,
                    last = rank == 0,
                    rest = rest
                )
            });
            phrase!(
                "mm-step-suppose",
                supposition = clause(board, *supposition),
                rest = rest
            )
        }
        _ => title(step.technique),
    };
    let frame = match step.uses.len() {
        0 => phrase!("mm-step"),
        1..=MOST_RECALLED if step.technique != Technique::OnlyColor => {
            let recalled = step.uses.iter().map(|&used| {
                phrase!(
                    "mm-step-recalled",
                    fact = clause(board, steps[used].fact),
                    step = used + 1
                )
            });
            phrase!("mm-step-recalling", facts = Arg::all(recalled))
        }
        count => phrase!(
            "mm-step-after",
            count = count,
            steps = from_one(step.uses.iter().copied())
        ),
    };
    frame
        .with("because", because)
        .with("fact", clause(board, step.fact))
}

/// "a is not in place 1 or 2".
pub(super) fn clause(board: &Board, fact: Fact) -> Phrase {
    let (colors, places) = (colors(board, fact.colors()), fact.places().count());
    let numbers = fact.places().map(|place| place + 1);
    let phrase = match (fact.min(), fact.max()) {
        (_, 0) if places == board.rules.pegs() => phrase!("mm-is-absent", count = colors.len()),
        (_, 0) => phrase!(
            "mm-is-not-at",
            count = colors.len(),
            places = Arg::any(numbers)
        ),
        (min, _) if min == places => {
            phrase!("mm-is-at", count = places, places = Arg::all(numbers))
        }
        (0, count) | (count, _) => {
            phrase!("mm-is-count", count = count, bound = bound(board, fact))
        }
    };
    phrase.with("colors", Arg::All(colors))
}

/// Which side of a count `fact` settles.
fn bound(board: &Board, fact: Fact) -> &'static str {
    match (fact.min(), fact.max()) {
        (0, _) => "most",
        (_, max) if max == board.rules.pegs() => "least",
        _ => "exactly",
    }
}

/// "Clue 2 finds 3 pegs, and a and b already account for 3".
fn shared_out(board: &Board, tally: Tally, others: &Share, fact: Fact) -> Phrase {
    let whole = about(board, tally, "whole");
    let own = Arg::All(colors(board, fact.colors()));
    let played = |clue: usize| {
        let pegs = board.clues[clue].guess.pegs().iter();
        pegs.filter(|&&peg| fact.colors().any(|color| color == peg))
            .count()
    };
    let rest = match (tally, fact.min(), others.least) {
        (Tally::Found(clue), 0, 0) if found(board, clue) > 0 => {
            let per_peg = board.rules.scoring() == Scoring::PerPeg;
            phrase!("mm-share-played", count = played(clue), all = per_peg)
        }
        (_, 0, 0) => return whole,
        (_, 0, count) => phrase!(
            "mm-share-taken",
            count = count,
            others = Arg::All(colors(board, others.colors.iter().copied())),
            several = others.colors.len() > 1
        ),
        (Tally::Found(clue), ..) if played(clue) == board.rules.pegs() => phrase!("mm-share-alone"),
        (Tally::Found(clue), ..) if found(board, clue) == board.rules.pegs() => {
            phrase!("mm-share-every")
        }
        _ => phrase!(
            "mm-share-short",
            count = others.most,
            exactly = bound(board, fact) == "exactly"
        ),
    };
    rest.with("whole", whole).with("colors", own)
}

/// The exact and the misplaced pegs of a clue.
fn found(board: &Board, clue: usize) -> usize {
    let feedback = board.clues[clue].feedback;
    feedback.exact() + feedback.misplaced()
}

fn direct(board: &Board, tally: Tally, fact: Fact) -> Phrase {
    let conclusion = match (fact.min(), fact.max()) {
        (1.., _) => "placed",
        (_, 1..) => "capped",
        _ if fact.places().count() < board.rules.pegs() => "barred",
        _ => "absent",
    };
    about(board, tally, "direct")
        .with("conclusion", conclusion)
        .with("colors", Arg::any(colors(board, fact.colors())))
        .with("cap", phrase!("mm-times", count = fact.max() + 1))
}

/// The message about `tally` in one `role`, with all that it may want to say.
fn about(board: &Board, tally: Tally, role: &str) -> Phrase {
    let message = |kind: &str| Phrase::new(format!("mm-{role}-{kind}"));
    let pegs = |clue: usize| board.clues[clue].guess.pegs();
    let exact = |clue: usize| board.clues[clue].feedback.exact();
    let misplaced = |clue: usize| board.clues[clue].feedback.misplaced();
    let found = |clue: usize| found(board, clue);
    let one = |kind: &str, clue: usize, count: usize| {
        message(kind).with("clue", clue + 1).with("count", count)
    };
    let two = |kind: &str, a: usize, b: usize, count: &dyn Fn(usize) -> usize| {
        one(kind, b, count(a).abs_diff(count(b)))
            .with("first", a + 1)
            .with("more", count(b) > count(a))
    };
    let all = board.rules.pegs();
    let phrase = match tally {
        Tally::Found(clue) => one("found", clue, found(clue)),
        Tally::Missed(clue) => one("missed", clue, all - found(clue)).with("found", found(clue)),
        Tally::MissedByBoth(a, b) => {
            one("missed-by-both", b, all.saturating_sub(found(a) + found(b)))
                .with("first", a + 1)
                .with("found", found(a) + found(b))
        }
        Tally::Traded(a, b) => two("traded", a, b, &found)
            .with("old", traded(board, pegs(a), pegs(b)))
            .with("new", traded(board, pegs(b), pegs(a))),
        Tally::Exact(clue) => one("exact", clue, exact(clue)),
        Tally::Changed(a, b) => {
            let places = (0..all).filter(|&place| pegs(a)[place] != pegs(b)[place]);
            two("changed", a, b, &exact)
                .with("poorer", if exact(a) < exact(b) { a } else { b } + 1)
                .with("changes", places.clone().count())
                .with("places", from_one(places))
        }
        Tally::Misplaced(clue) => one("misplaced", clue, misplaced(clue)),
        Tally::Color(which) => message("color").with("color", color(board, which)),
        Tally::Place(place) => message("place").with("place", place + 1),
        _ => message("pegs"),
    };
    phrase
        .with("pegs", all)
        .with("repeats", board.rules.repeats())
}

/// What `guess` has that `other` has not: "b and a second c".
fn traded(board: &Board, guess: &[u8], other: &[u8]) -> Arg {
    let mut seen = other.to_vec();
    Arg::all(surplus(guess, other).into_iter().map(|peg| {
        seen.push(peg);
        let rank = seen.iter().filter(|&&other| other == peg).count();
        phrase!("mm-step-traded", color = color(board, peg), rank = rank)
    }))
}

fn miss_name(miss: Miss) -> &'static str {
    match miss {
        Miss::Over => "over",
        Miss::Under => "under",
        Miss::Either => "either",
    }
}

fn from_one(indices: impl Iterator<Item = usize>) -> Arg {
    Arg::all(indices.map(|index| index + 1))
}
