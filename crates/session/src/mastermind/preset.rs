//! The usual games, by name.

use pions_mastermind::{Alphabet, Rules, Scoring};
use serde::{Deserialize, Serialize};

use crate::{Phrase, phrase};

/// Rules that people know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    /// The boxed game: 4 pegs in 6 colours.
    Classic,
    /// Super Mastermind: 5 pegs in 8 colours.
    Super,
    /// Four distinct digits, from 0 to 9.
    BullsAndCows,
    /// The riddle of the lock: three digits, from 0 to 9.
    Lock,
    /// The programming exercise: 6 pegs from `a` to `e`, each scored alone.
    Classroom,
}

impl Preset {
    /// In the order of the menus.
    pub const ALL: [Self; 5] = [
        Self::Classic,
        Self::Super,
        Self::BullsAndCows,
        Self::Lock,
        Self::Classroom,
    ];

    /// The word that `--preset` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Super => "super",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Lock => "lock",
            Self::Classroom => "classroom",
        }
    }

    /// What a menu calls it.
    pub fn title(self) -> Phrase {
        match self {
            Self::Classic => phrase!("preset-classic"),
            Self::Super => phrase!("preset-super"),
            Self::BullsAndCows => phrase!("preset-bulls-and-cows"),
            Self::Lock => phrase!("preset-lock"),
            Self::Classroom => phrase!("preset-classroom"),
        }
    }

    /// Pegs, colours, repeats and scoring.
    pub fn rules(self) -> Rules {
        let rules = match self {
            Self::Classic => Rules::new(4, 6),
            Self::Super => Rules::new(5, 8),
            Self::BullsAndCows => Rules::new(4, 10).and_then(Rules::without_repeats),
            Self::Lock => Rules::new(3, 10),
            Self::Classroom => Rules::new(6, 5).map(|rules| rules.with_scoring(Scoring::PerPeg)),
        };
        rules.expect("every preset is a board")
    }

    /// The digits from 0, in the games that are played with them.
    pub fn symbols(self) -> Option<Alphabet> {
        matches!(self, Self::BullsAndCows | Self::Lock)
            .then(|| Alphabet::custom("0123456789").expect("digits are distinct"))
    }

    /// How many guesses the breaker has.
    pub fn turns(self) -> usize {
        match self {
            Self::Super => 12,
            _ => 10,
        }
    }

    /// The preset that has these rules, whatever its colours are called.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_is_the_game_that_it_names() {
        let codes = Preset::ALL.map(|preset| preset.rules().count().unwrap());
        assert_eq!(codes, [1296, 32768, 5040, 1000, 15625]);
        for preset in Preset::ALL {
            assert_eq!(Preset::of(preset.rules()), Some(preset));
            assert_eq!(serde_json::to_value(preset).unwrap(), preset.name());
            if let Some(symbols) = preset.symbols() {
                assert_eq!(symbols.colors(), preset.rules().colors());
            }
        }
        assert_eq!(Preset::of(Rules::default()), None);
    }
}
