//! How `serde` reads the value types: each through the check that makes one. A code is written in
//! letters.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Code, Feedback, FeedbackError, Rules, RulesError, Scoring};

#[derive(Deserialize)]
pub struct UncheckedRules {
    pegs: u8,
    colors: u8,
    repeats: bool,
    scoring: Scoring,
}

impl TryFrom<UncheckedRules> for Rules {
    type Error = RulesError;

    fn try_from(raw: UncheckedRules) -> Result<Self, RulesError> {
        let rules = Self::new(raw.pegs.into(), raw.colors.into())?.with_scoring(raw.scoring);
        match raw.repeats {
            true => Ok(rules),
            false => rules.without_repeats(),
        }
    }
}

#[derive(Deserialize)]
pub struct Counts {
    exact: u8,
    misplaced: u8,
}

impl TryFrom<Counts> for Feedback {
    type Error = FeedbackError;

    /// Counts come without their board, so any that some board allows are taken.
    fn try_from(Counts { exact, misplaced }: Counts) -> Result<Self, FeedbackError> {
        let largest = Rules::new(Rules::MAX_PEGS, Rules::MAX_COLORS).expect("both are in range");
        (largest.with_scoring(Scoring::PerPeg)).feedback(exact.into(), misplaced.into())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letters = String::deserialize(deserializer)?;
        let pegs: Vec<u8> = letters.bytes().map(|it| it.wrapping_sub(b'a')).collect();
        let rules = Rules::new(pegs.len(), Rules::MAX_COLORS).map_err(D::Error::custom)?;
        (rules.code(&pegs))
            .map_err(|_| D::Error::custom("a code is written in letters from a to z"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json, to_value};

    use super::*;
    use crate::Clue;

    #[test]
    fn values_come_back() {
        let rules = Rules::default().with_scoring(Scoring::PerPeg);
        let clue = Clue {
            guess: rules.code(&[0, 0, 1, 4]).unwrap(),
            feedback: rules.feedback(3, 1).unwrap(),
        };
        let form = json!([
            {"pegs": 4, "colors": 5, "repeats": true, "scoring": "per-peg"},
            {"guess": "aabe", "exact": 3, "misplaced": 1},
        ]);
        assert_eq!(to_value((rules, &clue)).unwrap(), form);
        assert_eq!(from_value::<(Rules, Clue)>(form).unwrap(), (rules, clue));
    }

    #[test]
    fn what_is_read_is_validated() {
        let crowded = json!({"pegs": 6, "colors": 5, "repeats": false, "scoring": "standard"});
        assert!(from_value::<Rules>(crowded).is_err());
        assert!(from_value::<Feedback>(json!({"exact": 60, "misplaced": 5})).is_err());
        for letters in ["", "aB", "é"] {
            assert!(from_value::<Code>(json!(letters)).is_err());
        }
    }
}
