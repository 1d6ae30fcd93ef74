//! What a step concludes.

use crate::list::Colors;
use crate::{Code, Rules};

/// A set of places, one bit each.
pub(super) type Places = u64;

/// Between [`min`](Self::min) and [`max`](Self::max) of the secret's pegs at
/// [`places`](Self::places) have one of [`colors`](Self::colors).
///
/// | In words | Places | Colours | Min | Max |
/// |---|---|---|---|---|
/// | There is no `a` or `b` | all | `a`, `b` | 0 | 0 |
/// | `a` appears at least twice | all | `a` | 2 | all |
/// | `a` is not first or second | 0, 1 | `a` | 0 | 0 |
/// | `a` is third | 2 | `a` | 1 | 1 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub(super) places: Places,
    pub(super) colors: Colors,
    pub(super) min: usize,
    pub(super) max: usize,
}

impl Fact {
    pub(super) fn count(rules: Rules, color: usize, min: usize, max: usize) -> Self {
        Self {
            places: every_place(rules),
            colors: 1 << color,
            min,
            max,
        }
    }

    pub(super) fn not_at(color: usize, places: Places) -> Self {
        Self {
            places,
            colors: 1 << color,
            min: 0,
            max: 0,
        }
    }

    pub(super) fn at(color: usize, places: Places) -> Self {
        Self {
            min: size(places),
            max: size(places),
            ..Self::not_at(color, places)
        }
    }

    /// The places, from 0 and from left to right.
    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        members(self.places)
    }

    /// The colours, from 0 and in order. There are several only when `max` is 0.
    pub fn colors(self) -> impl Iterator<Item = u8> + Clone {
        members(self.colors.into()).map(|color| color as u8)
    }

    /// The fewest such pegs.
    pub fn min(self) -> usize {
        self.min
    }

    /// The most such pegs.
    pub fn max(self) -> usize {
        self.max
    }

    /// Whether this is true of `code`.
    pub fn holds(self, code: &Code) -> bool {
        let pegs = self.places().filter_map(|place| code.pegs().get(place));
        let count = pegs.filter(|&color| self.colors >> color & 1 == 1).count();
        (self.min..=self.max).contains(&count)
    }
}

pub(super) fn every_place(rules: Rules) -> Places {
    Places::MAX >> (Rules::MAX_PEGS - rules.pegs())
}

pub(super) fn size(set: u64) -> usize {
    set.count_ones() as usize
}

/// The bits of `set`, from the lowest.
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
