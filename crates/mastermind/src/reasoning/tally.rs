//! Reads what one tally forces.
//!
//! Every tally is a sum with a known result. The notes give each of its terms a lowest and a
//! highest value, and a term cannot take a value that the other terms could not make up for.

use super::fact::{Fact, Places, every_place, members, size};
use super::notes::Notes;
use super::{Miss, Share, Tally, Technique};
use crate::{Clue, Rules, Scoring};

/// A person compares two guesses only if they differ in so many pegs at most.
const MOST_CHANGES: usize = 2;
/// In a long game, a clue is compared with so many of those before it.
const LOOK_BACK: usize = 12;

/// The new facts that a tally forces, or how it fails.
pub(super) type Reading = Result<Vec<Fact>, Miss>;

/// The clues, arranged for counting.
pub(super) struct Sheet<'a> {
    pub rules: Rules,
    clues: &'a [Clue],
    /// For each clue, the places of each colour in its guess.
    played: Vec<[Places; Rules::MAX_COLORS]>,
}

impl<'a> Sheet<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let mut played = vec![[0; Rules::MAX_COLORS]; clues.len()];
        for (places, clue) in played.iter_mut().zip(clues) {
            for (place, &color) in clue.guess.pegs().iter().enumerate() {
                places[usize::from(color)] |= 1 << place;
            }
        }
        Self {
            rules,
            clues,
            played,
        }
    }

    /// The tallies worth reading, the easiest first.
    pub fn tallies(&self) -> Vec<Tally> {
        let (rules, clues) = (self.rules, self.clues);
        let fresh = (0..clues.len()).filter(|&clue| !clues[..clue].contains(&clues[clue]));
        let (blank, fresh): (Vec<usize>, Vec<usize>) =
            fresh.partition(|&clue| clues[clue].feedback.total() == 0);
        let each = |tally: fn(usize) -> Tally| fresh.iter().map(move |&clue| tally(clue));
        // Otherwise two pegs of a guess may find the same peg of the secret.
        let one_to_one = rules.scoring() == Scoring::Standard || !rules.repeats();

        let mut tallies: Vec<Tally> = blank.into_iter().map(Tally::Found).collect();
        tallies.extend((0..rules.pegs()).map(Tally::Place));
        tallies.extend(each(Tally::Found).chain(each(Tally::Exact)));
        tallies.extend((0..rules.colors() as u8).map(Tally::Color));
        tallies.extend(each(Tally::Missed).filter(|_| one_to_one));
        tallies.push(Tally::Pegs);
        tallies.extend(each(Tally::Misplaced));
        let mut across = Vec::new();
        for (rank, &b) in fresh.iter().enumerate() {
            for &a in &fresh[rank.saturating_sub(LOOK_BACK)..rank] {
                let (mut same_pegs, mut same_colors) = (0, 0);
                for (&first, &second) in self.played[a].iter().zip(&self.played[b]) {
                    same_pegs += size(first & second);
                    same_colors += size(first).min(size(second));
                }
                let is_close = |same: usize| same > 0 && rules.pegs() - same <= MOST_CHANGES;
                tallies.extend(is_close(same_pegs).then_some(Tally::Changed(a, b)));
                across.extend(is_close(same_colors).then_some(Tally::Traded(a, b)));
                across
                    .extend((one_to_one && same_colors == 0).then_some(Tally::MissedByBoth(a, b)));
            }
        }
        tallies.extend(across);
        tallies
    }

    /// The name of drawing `fact` from `tally`.
    pub fn technique(&self, tally: Tally, fact: Fact) -> Technique {
        match tally {
            Tally::Found(clue) if self.clues[clue].feedback.total() == 0 => Technique::Absent,
            Tally::Found(_) | Tally::Missed(_) | Tally::Pegs => Technique::Count,
            Tally::Exact(_) | Tally::Color(_) if fact.max == 0 => Technique::NotHere,
            Tally::Exact(_) | Tally::Color(_) => Technique::OnlyPlace,
            Tally::Place(_) => Technique::OnlyColor,
            Tally::Misplaced(_) => Technique::Misplaced,
            Tally::Changed(..) => Technique::OneChange,
            Tally::Traded(..) | Tally::MissedByBoth(..) => Technique::TwoClues,
        }
    }

    pub fn read(&self, tally: Tally, notes: &Notes) -> Reading {
        let mut facts = match tally {
            Tally::Exact(clue) => self.read_exact(None, clue, notes),
            Tally::Changed(a, b) => self.read_exact(Some(a), b, notes),
            Tally::Misplaced(clue) => self.read_misplaced(clue, notes),
            Tally::Color(color) => read_color(color.into(), notes),
            Tally::Place(place) => read_place(place, notes),
            _ => self.read_counts(tally, notes),
        }?;
        // "No a" and "no b" are one fact.
        facts.dedup_by(|next, kept| {
            let alike = (next.places, next.max, kept.max) == (kept.places, 0, 0);
            kept.colors |= if alike { next.colors } else { 0 };
            alike
        });
        Ok(facts)
    }

    /// What the colours outside `fact` add to `tally`, if it is a plain count of pegs.
    pub fn share(&self, tally: Tally, fact: Fact, notes: &Notes) -> Option<Share> {
        use Tally::{Found, Missed, MissedByBoth, Pegs};
        matches!(tally, Found(_) | Missed(_) | MissedByBoth(..) | Pegs).then(|| {
            let (mut colors, mut least, mut most) = (Vec::new(), 0, 0);
            for color in members((self.rules.palette() & !fact.colors).into()) {
                let (low, high) = self.span(tally, color, notes);
                colors.extend((low > 0).then_some(color as u8));
                least += low as usize;
                most += high as usize;
            }
            Share {
                colors,
                least,
                most,
            }
        })
    }

    /// The pegs of `color` that `clue` finds if the secret has `count` of them.
    fn found(&self, clue: usize, color: usize, count: usize) -> usize {
        let played = size(self.played[clue][color]);
        match self.rules.scoring() {
            Scoring::PerPeg if count > 0 => played,
            _ => played.min(count),
        }
    }

    /// What `color` adds to a tally of colours if the secret has `count` of them.
    fn term(&self, tally: Tally, color: usize, count: usize) -> isize {
        combine(tally, count, |clue| self.found(clue, color, count))
    }

    /// The lowest and the highest that `color` can add to a tally of colours. Each term only
    /// rises or only falls with the count, so they are at the ends of its range.
    fn span(&self, tally: Tally, color: usize, notes: &Notes) -> (isize, isize) {
        let (least, most) = notes.colors[color].range();
        let (a, b) = (
            self.term(tally, color, least),
            self.term(tally, color, most),
        );
        (a.min(b), a.max(b))
    }

    fn read_counts(&self, tally: Tally, notes: &Notes) -> Reading {
        let (rules, pegs) = (self.rules, self.rules.pegs());
        let result = combine(tally, pegs, |clue| self.clues[clue].feedback.total());
        let span = |color| self.span(tally, color, notes);
        let slack = Slack::new(result, (0..rules.colors()).map(span))?;
        let mut facts = Vec::new();
        for (color, known) in notes.each() {
            let ((least, most), span) = (known.range(), span(color));
            if least >= most || span.0 == span.1 {
                continue;
            }
            let fits = |&count: &usize| slack.allows(span, self.term(tally, color, count));
            let mut counts = (least..=most).filter(fits);
            let min = counts.next().ok_or(Miss::Either)?;
            let max = counts.next_back().unwrap_or(min);
            if matches!(tally, Tally::Missed(_) | Tally::MissedByBoth(..)) {
                // The pegs left over cap the colours that were not played. What else they imply
                // is too hard to see at a glance.
                let is_other = self.term(tally, color, 1) == 1;
                facts.extend((is_other && max < most).then(|| Fact::count(rules, color, 0, max)));
            } else if min == max && min > least && max < most {
                facts.push(Fact::count(rules, color, min, max));
            } else {
                facts.extend((min > least).then(|| Fact::count(rules, color, min, pegs)));
                facts.extend((max < most).then(|| Fact::count(rules, color, 0, max)));
            }
        }
        Ok(facts)
    }

    /// The exact pegs of `clue`, less those of `before`. Each place adds 1, 0 or −1.
    fn read_exact(&self, before: Option<usize>, clue: usize, notes: &Notes) -> Reading {
        let peg = |clue: usize, place: usize| usize::from(self.clues[clue].guess.pegs()[place]);
        let exact = |clue: usize| self.clues[clue].feedback.exact() as isize;
        let terms = (0..self.rules.pegs()).filter_map(|place| {
            let (new, old) = (peg(clue, place), before.map(|before| peg(before, place)));
            let may = |color: usize| (notes.colors[color].may >> place & 1) as isize;
            let sure = |color: usize| (notes.colors[color].sure >> place & 1) as isize;
            let low = sure(new) - old.map_or(0, may);
            let high = may(new) - old.map_or(0, sure);
            (old != Some(new)).then_some((place, new, old, (low, high)))
        });
        let result = exact(clue) - before.map_or(0, exact);
        let slack = Slack::new(result, terms.clone().map(|(.., span)| span))?;
        let mut facts: Vec<Fact> = Vec::new();
        for (place, new, old, span) in terms.filter(|(.., (low, high))| low < high) {
            let allows = |value| (span.0..=span.1).contains(&value) && slack.allows(span, value);
            for (color, value) in [(Some(new), 1), (old, -1)] {
                let Some(color) = color else { continue };
                let make = if allows(value) && !allows(0) && !allows(-value) {
                    Fact::at
                } else if allows(0) && !allows(value) && notes.colors[color].may >> place & 1 == 1 {
                    Fact::not_at
                } else {
                    continue;
                };
                let alike = |fact: &&mut Fact| **fact == make(color, fact.places);
                match facts.iter_mut().find(alike) {
                    Some(fact) => *fact = make(color, fact.places | 1 << place),
                    None => facts.push(make(color, 1 << place)),
                }
            }
        }
        Ok(facts)
    }

    /// A colour's misplaced pegs are those that are found, less those that are exact.
    fn read_misplaced(&self, clue: usize, notes: &Notes) -> Reading {
        let may_be_exact = |color: usize| notes.colors[color].may & self.played[clue][color];
        let fewest = |color: usize| {
            let found = self.found(clue, color, notes.colors[color].range().0);
            found.saturating_sub(size(may_be_exact(color)))
        };
        let needed: usize = (0..self.rules.colors()).map(fewest).sum();
        let misplaced = self.clues[clue].feedback.misplaced();
        let spare = misplaced.checked_sub(needed).ok_or(Miss::Over)?;
        let mut facts = Vec::new();
        for (color, known) in notes.each() {
            let ((least, most), places) = (known.range(), may_be_exact(color));
            let room = size(places) + fewest(color) + spare;
            if self.found(clue, color, least) == room && places & !known.sure != 0 {
                facts.push(Fact::at(color, places & !known.sure));
            }
            let too_many = (least..=most).find(|&count| self.found(clue, color, count) > room);
            facts.extend(too_many.map(|count| Fact::count(self.rules, color, 0, count - 1)));
        }
        Ok(facts)
    }
}

/// A tally of colours, from so many `pegs` of the secret and those of them that each clue finds.
fn combine(tally: Tally, pegs: usize, found: impl Fn(usize) -> usize) -> isize {
    let (pegs, found) = (pegs as isize, |clue| found(clue) as isize);
    match tally {
        Tally::Found(clue) => found(clue),
        Tally::Missed(clue) => pegs - found(clue),
        Tally::MissedByBoth(a, b) => pegs - found(a) - found(b),
        Tally::Traded(a, b) => found(b) - found(a),
        _ => pegs,
    }
}

fn read_color(color: usize, notes: &Notes) -> Reading {
    let known = &notes.colors[color];
    let ((least, most), open) = (known.range(), known.may & !known.sure);
    Ok(match open {
        _ if least > known.most.into() => return Err(Miss::Over),
        _ if least > most => return Err(Miss::Under),
        0 if most == 0 && known.most > 0 => vec![Fact::not_at(color, every_place(notes.rules))],
        0 => Vec::new(),
        _ if least == size(known.may) => vec![Fact::at(color, open)],
        _ if most == size(known.sure) => vec![Fact::not_at(color, open)],
        _ => Vec::new(),
    })
}

fn read_place(place: usize, notes: &Notes) -> Reading {
    let mut left = notes
        .each()
        .filter(|(_, known)| known.may >> place & 1 == 1);
    let (color, known) = left.next().ok_or(Miss::Under)?;
    let is_news = left.next().is_none() && known.sure >> place & 1 == 0;
    Ok(Vec::from_iter(is_news.then(|| Fact::at(color, 1 << place))))
}

/// How far a sum's result is from the lowest and the highest that its terms can make.
struct Slack {
    above_lowest: isize,
    below_highest: isize,
}

impl Slack {
    fn new(result: isize, spans: impl Iterator<Item = (isize, isize)>) -> Result<Self, Miss> {
        let (lowest, highest) = spans.fold((0, 0), |sum, span| (sum.0 + span.0, sum.1 + span.1));
        match (result - lowest, highest - result) {
            (..0, _) => Err(Miss::Over),
            (_, ..0) => Err(Miss::Under),
            (above_lowest, below_highest) => Ok(Self {
                above_lowest,
                below_highest,
            }),
        }
    }

    /// Whether the other terms can make up the result when this one has `value`.
    fn allows(&self, (low, high): (isize, isize), value: isize) -> bool {
        value - low <= self.above_lowest && high - value <= self.below_highest
    }
}
