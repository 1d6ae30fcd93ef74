//! Pairs of codes that catch the usual bugs of a scoring function, and those bugs by name.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Code, Rules, Scoring};

/// The most pairs that [`test_cases`] gives.
const PAIRS: usize = 500;

/// Secrets, each with a guess, that stress repeated colours: 500, or all that a tiny board has.
///
/// They are the same at every call and under either scoring. Those with the fewest colours come
/// first.
///
/// ```
/// let rules = pions_mastermind::Rules::default();
/// for (secret, guess) in pions_mastermind::test_cases(rules) {
///     println!("{secret} {guess} {}", rules.score(&secret, &guess));
/// }
/// ```
pub fn test_cases(rules: Rules) -> Vec<(Code, Code)> {
    let pairs = rules
        .count()
        .map_or(u64::MAX, |codes| codes.saturating_mul(codes));
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    let mut cases = BTreeSet::new();
    while (cases.len() as u64) < pairs.min(PAIRS as u64) {
        let (secret, guess) = draw_pair(rules, &mut dice);
        let colors = BTreeSet::from_iter(secret.iter().chain(&guess)).len();
        cases.insert((colors, Code::from_pegs(secret), Code::from_pegs(guess)));
    }
    cases
        .into_iter()
        .map(|(_, secret, guess)| (secret, guess))
        .collect()
}

/// Two codes from the same few colours. Half the guesses are the secret with some pegs moved,
/// since chance alone seldom gives high counts.
fn draw_pair(rules: Rules, dice: &mut ChaCha8Rng) -> (Vec<u8>, Vec<u8>) {
    let (pegs, colors) = (rules.pegs(), rules.colors());
    let fewest = if rules.repeats() { 2 } else { pegs };
    let most = dice.random_range(fewest..=colors);
    let mut palette = Vec::from_iter(0..colors as u8);
    palette.shuffle(dice);
    palette.truncate(dice.random_range(fewest..=most));
    let mut draw = || -> Vec<u8> {
        if rules.repeats() {
            (0..pegs)
                .filter_map(|_| palette.choose(dice).copied())
                .collect()
        } else {
            palette.shuffle(dice);
            palette[..pegs].to_vec()
        }
    };
    let (secret, mut guess) = (draw(), draw());
    if dice.random() {
        guess.clone_from(&secret);
        for _ in 0..dice.random_range(0..=2 * pegs) {
            guess.swap(dice.random_range(0..pegs), dice.random_range(0..pegs));
        }
    }
    (secret, guess)
}

/// A usual way to get the two counts wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScoringBug {
    /// The counts are right under the other [`Scoring`].
    OtherScoring,
    /// Misplaced comes first, and exact second.
    Swapped,
    /// Exact pegs are counted again as misplaced.
    ExactTwice,
    /// Nothing is ever misplaced.
    NoMisplaced,
    /// The last peg is left out.
    LastPegSkipped,
    /// The first peg is left out.
    FirstPegSkipped,
    /// Every peg whose colour is in the secret counts as misplaced, even an exact one.
    AnyPresent,
    /// The secret's pegs are looked for in the guess, one by one.
    Reversed,
    /// Exact pegs are set aside, but another peg of the secret serves for several of the guess.
    Reused,
    /// A peg counts once for each peg of its colour elsewhere in the secret.
    EveryPair,
    /// A colour that both codes have counts once, however many pegs they share.
    ColorsOnce,
    /// A misplaced peg uses up a peg of the secret that turns out to be exact later on.
    OnePass,
}

impl ScoringBug {
    const ALL: [Self; 12] = [
        Self::OtherScoring,
        Self::Swapped,
        Self::ExactTwice,
        Self::NoMisplaced,
        Self::LastPegSkipped,
        Self::FirstPegSkipped,
        Self::AnyPresent,
        Self::Reversed,
        Self::Reused,
        Self::EveryPair,
        Self::ColorsOnce,
        Self::OnePass,
    ];

    /// The bug that gives every one of `answers`, if one does and they are not all right. An answer
    /// is a secret, a guess, and a program's exact and misplaced counts.
    ///
    /// ```
    /// use pions_mastermind::{Rules, Scoring, ScoringBug, test_cases};
    ///
    /// let rules = Rules::default();
    /// let answer = |(secret, guess)| {
    ///     let counts = rules.with_scoring(Scoring::PerPeg).score(&secret, &guess);
    ///     (secret, guess, [counts.exact() as i64, counts.misplaced() as i64])
    /// };
    /// let answers: Vec<_> = test_cases(rules).into_iter().map(answer).collect();
    /// assert_eq!(ScoringBug::behind(rules, &answers), Some(ScoringBug::OtherScoring));
    /// ```
    pub fn behind(rules: Rules, answers: &[(Code, Code, [i64; 2])]) -> Option<Self> {
        let answers =
            || (answers.iter()).map(|(secret, guess, said)| (secret.pegs(), guess.pegs(), *said));
        if answers().all(|(secret, guess, said)| counts(rules, secret, guess) == said) {
            return None;
        }
        let fits = |bug: &Self| {
            answers().all(|(secret, guess, said)| bug.counts(rules, secret, guess) == said)
        };
        Self::ALL.into_iter().find(fits)
    }

    /// A stable name for programs, such as `exact_twice`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OtherScoring => "other_scoring",
            Self::Swapped => "swapped",
            Self::ExactTwice => "exact_twice",
            Self::NoMisplaced => "no_misplaced",
            Self::LastPegSkipped => "last_peg_skipped",
            Self::FirstPegSkipped => "first_peg_skipped",
            Self::AnyPresent => "any_present",
            Self::Reversed => "reversed",
            Self::Reused => "reused",
            Self::EveryPair => "every_pair",
            Self::ColorsOnce => "colors_once",
            Self::OnePass => "one_pass",
        }
    }

    /// What a program with this bug answers.
    fn counts(self, rules: Rules, secret: &[u8], guess: &[u8]) -> [i64; 2] {
        let [exact, misplaced] = counts(rules, secret, guess);
        let per_peg = rules.with_scoring(Scoring::PerPeg);
        let inexact = || {
            secret
                .iter()
                .zip(guess)
                .filter(|(hidden, played)| hidden != played)
        };
        let misplaced = match self {
            Self::OtherScoring if rules == per_peg => {
                counts(rules.with_scoring(Scoring::Standard), secret, guess)[1]
            }
            Self::OtherScoring => counts(per_peg, secret, guess)[1],
            Self::Swapped => return [misplaced, exact],
            Self::ExactTwice => exact + misplaced,
            Self::NoMisplaced => 0,
            Self::LastPegSkipped => return counts(rules, &secret[..secret.len() - 1], guess),
            Self::FirstPegSkipped => return counts(rules, &secret[1..], &guess[1..]),
            Self::AnyPresent => exact + counts(per_peg, secret, guess)[1],
            Self::Reversed => counts(per_peg, guess, secret)[1],
            Self::Reused => {
                let is_left = |color| inexact().any(|(hidden, _)| hidden == color);
                inexact().filter(|&(_, played)| is_left(played)).count() as i64
            }
            Self::EveryPair => {
                let matches = |played| secret.iter().filter(|&hidden| hidden == played).count();
                guess.iter().map(matches).sum::<usize>() as i64 - exact
            }
            Self::ColorsOnce => {
                let shared = guess.iter().filter(|played| secret.contains(played));
                BTreeSet::from_iter(shared).len() as i64 - exact
            }
            Self::OnePass => misplaced_in_one_pass(secret, guess),
        };
        [exact, misplaced]
    }
}

fn counts(rules: Rules, secret: &[u8], guess: &[u8]) -> [i64; 2] {
    let feedback = rules.score_pegs(secret, guess);
    [feedback.exact() as i64, feedback.misplaced() as i64]
}

fn misplaced_in_one_pass(secret: &[u8], guess: &[u8]) -> i64 {
    let mut unused: Vec<Option<u8>> = secret.iter().copied().map(Some).collect();
    let mut misplaced = 0;
    for (place, (&hidden, &played)) in secret.iter().zip(guess).enumerate() {
        if hidden == played {
            unused[place] = None;
        } else if let Some(peg) = unused.iter_mut().find(|peg| **peg == Some(played)) {
            *peg = None;
            misplaced += 1;
        }
    }
    misplaced
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards() -> [Rules; 5] {
        let [classic, classroom, large] =
            [(4, 6), (6, 5), (64, 26)].map(|(pegs, colors)| Rules::new(pegs, colors).unwrap());
        let per_peg = classic.with_scoring(Scoring::PerPeg);
        [Rules::default(), classic, classroom, large, per_peg]
    }

    #[test]
    fn the_cases_tell_every_bug_from_the_others() {
        for rules in boards() {
            for bug in ScoringBug::ALL {
                let answer = |(secret, guess): (Code, Code)| {
                    let said = bug.counts(rules, secret.pegs(), guess.pegs());
                    (secret, guess, said)
                };
                let answers: Vec<_> = test_cases(rules).into_iter().map(answer).collect();
                let expected = match (bug, rules.scoring()) {
                    (ScoringBug::AnyPresent, Scoring::PerPeg) => ScoringBug::ExactTwice,
                    _ => bug,
                };
                assert_eq!(
                    ScoringBug::behind(rules, &answers),
                    Some(expected),
                    "{rules:?}"
                );
            }
        }
    }

    #[test]
    fn the_cases_are_codes_and_get_every_answer() {
        let bulls_and_cows = Rules::new(4, 10).unwrap().without_repeats().unwrap();
        for rules in [Rules::default(), Rules::new(4, 6).unwrap(), bulls_and_cows] {
            let cases = test_cases(rules);
            let answers = cases.iter().map(|(secret, guess)| {
                assert!(rules.check(&[], [secret, guess]).is_ok());
                rules.score(secret, guess)
            });
            assert_eq!(BTreeSet::from_iter(answers).len(), 14, "{rules:?}");
        }
    }

    #[test]
    fn a_tiny_board_gives_all_its_pairs() {
        for (pegs, colors, pairs) in [(1, 2, 4), (1, 22, 484), (2, 4, 256), (4, 2, 256)] {
            assert_eq!(test_cases(Rules::new(pegs, colors).unwrap()).len(), pairs);
        }
    }
}
