//! What a player would pencil beside the board.

use super::fact::{Fact, Places, every_place, members, size};
use crate::Rules;

/// Where each colour may stand and how often. The same facts give the same notes in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Notes {
    pub rules: Rules,
    pub colors: [ColorNotes; Rules::MAX_COLORS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ColorNotes {
    /// The places that are not ruled out.
    pub may: Places,
    /// The places where it is known to stand.
    pub sure: Places,
    /// The bounds on its count that facts have stated outright.
    pub least: u8,
    pub most: u8,
}

impl ColorNotes {
    /// The fewest and the most times it appears, going by its places as well.
    pub fn range(&self) -> (usize, usize) {
        (
            size(self.sure).max(self.least.into()),
            size(self.may).min(self.most.into()),
        )
    }
}

impl Notes {
    pub fn blank(rules: Rules) -> Self {
        let color = ColorNotes {
            may: every_place(rules),
            sure: 0,
            least: 0,
            most: if rules.repeats() { rules.pegs() } else { 1 } as u8,
        };
        Self {
            rules,
            colors: [color; Rules::MAX_COLORS],
        }
    }

    /// Each colour of the game with its notes.
    pub fn each(&self) -> impl Iterator<Item = (usize, &ColorNotes)> + Clone {
        self.colors[..self.rules.colors()].iter().enumerate()
    }

    /// These notes and `facts`.
    pub fn with(mut self, facts: &[Fact]) -> Self {
        for fact in facts {
            for color in members(fact.colors.into()) {
                if fact.min == size(fact.places) {
                    for other in (0..self.rules.colors()).filter(|&other| other != color) {
                        self.colors[other].may &= !fact.places;
                    }
                    self.colors[color].sure |= fact.places;
                }
                let known = &mut self.colors[color];
                if fact.max == 0 {
                    known.may &= !fact.places;
                }
                if fact.places == every_place(self.rules) {
                    known.least = known.least.max(fact.min as u8);
                    known.most = known.most.min(fact.max as u8);
                }
            }
        }
        self
    }

    /// Whether `fact` can be read off the notes.
    pub fn show(&self, fact: Fact) -> bool {
        members(fact.colors.into()).all(|color| {
            let known = &self.colors[color];
            let (least, most) = match fact.places == every_place(self.rules) {
                true => known.range(),
                false => (
                    size(known.sure & fact.places),
                    size(known.may & fact.places),
                ),
            };
            fact.min <= least && most <= fact.max
        })
    }

    /// The places whose colour is not known yet.
    pub fn open_places(&self) -> Places {
        let open = every_place(self.rules);
        self.each()
            .fold(open, |open, (_, known)| open & !known.sure)
    }
}
