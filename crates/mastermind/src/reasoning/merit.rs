//! What one guess has over another, in terms that a player can check.

use super::fact::members;
use crate::fitting::{Work, survey};
use crate::list::{CodeList, Colors, colors_of};
use crate::{Clue, Code, CodeError, Control, Rules};

/// One way in which a guess is better than the one that was played. Colours count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// It fits the clues, so it could win at once, and the played guess could not.
    CanWin,
    /// It tests more of the colours that no earlier guess has.
    NewColors {
        /// Those that it tests.
        colors: Vec<u8>,
        /// How many the played guess tests.
        played: usize,
    },
    /// It spends fewer pegs on colours that the clues rule out.
    LessWaste {
        /// Those that the played guess has.
        colors: Vec<u8>,
    },
    /// It can get more different answers.
    MoreAnswers {
        /// How many it can get.
        better: usize,
        /// How many the played guess can get.
        played: usize,
    },
    /// Its worst answer leaves fewer codes.
    SaferWorst {
        /// The codes that it can leave.
        better: usize,
        /// The codes that the played guess can leave.
        played: usize,
    },
}

/// What the `better` guess has over the `played` one after the `earlier` clues, the plainest first.
///
/// It is empty when the difference only shows some guesses later. Answers are counted only where
/// every code that fits can be listed within a bounded work.
///
/// ```
/// use pions_mastermind::{Control, Merit, Rules, merits, parse_clue};
///
/// let rules = Rules::new(4, 6)?;
/// let (first, _) = parse_clue(rules, None, "aabb=0,0")?;
/// let (played, better) = (rules.code(&[0, 0, 2, 2])?, rules.code(&[2, 2, 3, 4])?);
/// let found = merits(rules, &[first], &played, &better, &Control::new())?;
/// assert!(found.contains(&Merit::NewColors { colors: vec![2, 3, 4], played: 1 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A guess belongs to other rules.
pub fn merits(
    rules: Rules,
    earlier: &[Clue],
    played: &Code,
    better: &Code,
    control: &Control,
) -> Result<Vec<Merit>, CodeError> {
    rules.check(earlier, [played, better])?;
    let left = survey(rules, earlier, 0, &mut Work::new(super::STEPS, control));
    let among = |guess: &Code, colors: Colors| -> Vec<u8> {
        let shared = members((colors_of(guess.pegs()) & colors).into());
        shared.map(|color| color as u8).collect()
    };

    let mut splitting = Vec::new();
    if left.complete {
        let [better, played] = [better, played].map(|guess| split(&left.codes, guess));
        splitting.extend((better.0 > played.0).then_some(Merit::MoreAnswers {
            better: better.0,
            played: played.0,
        }));
        splitting.extend((better.1 < played.1).then_some(Merit::SaferWorst {
            better: better.1,
            played: played.1,
        }));
    }

    let mut merits = Vec::new();
    // A choice of colours is a merit only if it does tell the codes apart better.
    if !left.complete || !splitting.is_empty() {
        let untried = (earlier.iter()).fold(!0, |rest, clue| rest & !colors_of(clue.guess.pegs()));
        let (colors, fewer) = (among(better, untried), among(played, untried).len());
        merits.extend((colors.len() > fewer).then_some(Merit::NewColors {
            colors,
            played: fewer,
        }));
        let absent = if left.complete {
            left.codes.absent_colors()
        } else {
            0
        };
        let waste = |guess: &Code| {
            guess
                .pegs()
                .iter()
                .filter(|&peg| absent >> peg & 1 == 1)
                .count()
        };
        merits.extend((waste(better) < waste(played)).then(|| Merit::LessWaste {
            colors: among(played, absent),
        }));
    }
    let can_win = |guess: &Code| rules.fits(guess, earlier);
    merits.extend((can_win(better) && !can_win(played)).then_some(Merit::CanWin));
    merits.extend(splitting);
    Ok(merits)
}

/// How many answers `guess` can get, and the most codes that one of them leaves.
fn split(codes: &CodeList, guess: &Code) -> (usize, usize) {
    let rules = codes.rules();
    let mut sizes = vec![0; (rules.pegs() + 1).pow(2)];
    for code in codes.iter() {
        let answer = rules.score_pegs(code, guess.pegs());
        sizes[answer.exact() * (rules.pegs() + 1) + answer.misplaced()] += 1;
    }
    sizes.retain(|&size| size > 0);
    (sizes.len(), sizes.into_iter().max().unwrap_or(0))
}
