//! How good a guess was, and how kind its answer.

use std::collections::BTreeMap;

use crate::fitting::{Survey, Work, survey};
use crate::list::colors_of;
use crate::unlisted::{Aim, Splitter, log2};
use crate::{Breaker, Clue, Code, CodeError, Control, Count, Mark, Rules};

/// The work of each search on a board too large to list: about a twentieth of a second.
const STEPS: u64 = 5_000_000;

/// What there is to say about one guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessReview {
    /// The mark of each peg, if the secret was given or the clues leave only one.
    pub marks: Option<Vec<Mark>>,
    /// The codes that were left before the guess.
    pub before: Count,
    /// The codes that were left after its answer.
    pub after: Count,
    /// The indices, from 0, of the earlier clues by which the guess could not be the secret.
    pub contradicts: Vec<usize>,
    /// The guess against the best one, unless no code was known to fit before it.
    pub cost: Option<Cost>,
    /// The answer against the others, unless only one was possible or no code is known to give it.
    pub luck: Option<Luck>,
}

impl GuessReview {
    /// Whether the earlier clues already left only the secret.
    pub fn secret_was_certain(&self) -> bool {
        self.before == Count::Exact(1)
    }
}

/// A guess against the best one, in guesses still needed on average, this one included.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// With the guess that was played, and the best play after it.
    pub expected: f64,
    /// A best guess: the one that was played, if none is known to be better.
    pub best: Code,
    /// With that guess. Never more than `expected`.
    pub best_expected: f64,
    /// Whether these are exact. Otherwise they are estimates.
    pub proven: bool,
}

impl Cost {
    /// The guesses lost on average: 0 for a best guess.
    pub fn loss(&self) -> f64 {
        self.expected - self.best_expected
    }
}

/// An answer against the others that the guess could have had. A win leaves no code.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    /// The chance of an answer that leaves fewer codes.
    pub better: f64,
    /// The chance of an answer that leaves more codes.
    pub worse: f64,
    /// The codes that the guess leaves on average.
    pub expected_remaining: f64,
    /// Whether the figures come from every possible code. Otherwise they come from a sample.
    pub proven: bool,
}

/// Luck in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fortune {
    /// In the best fifth of the answers.
    Lucky,
    /// In between.
    Ordinary,
    /// In the worst fifth.
    Unlucky,
}

impl Luck {
    /// Where the answer ranks, with answers that are just as good counted half on each side.
    pub fn fortune(&self) -> Fortune {
        match self.worse - self.better {
            0.6.. => Fortune::Lucky,
            ..=-0.6 => Fortune::Unlucky,
            _ => Fortune::Ordinary,
        }
    }
}

/// Reviews `clue`, which was played after the `earlier` ones.
///
/// The `secret` only serves for the marks: the guess is judged by what its player could know.
/// `control` limits the search for a proof of the cost.
///
/// ```
/// use pions_mastermind::{Control, Count, Rules, parse_clue, review_guess};
///
/// let rules = Rules::default();
/// let (first, _) = parse_clue(rules, None, "aabc=1,2")?;
/// let (second, _) = parse_clue(rules, None, "ddee=0,1")?;
/// let review = review_guess(rules, &[first], &second, None, &Control::new())?;
/// assert_eq!(review.before, Count::Exact(62));
/// assert_eq!(review.contradicts, [0]);
/// assert!(review.cost.is_some_and(|cost| cost.loss() > 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A guess or the secret belongs to other rules.
pub fn review_guess(
    rules: Rules,
    earlier: &[Clue],
    clue: &Clue,
    secret: Option<&Code>,
    control: &Control,
) -> Result<GuessReview, CodeError> {
    let guess = &clue.guess;
    let all = [earlier, std::slice::from_ref(clue)].concat();
    rules.check(&all, secret)?;
    let [before, after] =
        [earlier, &all].map(|clues| survey(rules, clues, 0, &mut Work::new(STEPS, control)));
    let deduced = after.example().filter(|_| after.count == Count::Exact(1));
    Ok(GuessReview {
        marks: (secret.or(deduced.as_ref())).map(|secret| rules.marks(secret, guess)),
        before: before.count,
        after: after.count,
        contradicts: (0..earlier.len())
            .filter(|&index| !rules.fits(guess, &earlier[index..=index]))
            .collect(),
        cost: appraise(rules, earlier, guess, control)
            .or_else(|| estimate(rules, earlier, &before, guess))
            .map(
                |cost| match cost.proven || !alike(earlier, &before, guess, &cost.best) {
                    true => cost,
                    false => Cost {
                        best: guess.clone(),
                        best_expected: cost.expected,
                        ..cost
                    },
                },
            ),
        luck: luck(rules, &before, clue).filter(|_| !after.codes.is_empty()),
    })
}

/// Prices a guess by playing it out, where the breaker can.
fn appraise(rules: Rules, earlier: &[Clue], guess: &Code, control: &Control) -> Option<Cost> {
    let breaker = Breaker::new(rules).with_threads(1);
    let appraisal = breaker.appraise(earlier, guess, control)?;
    Some(Cost {
        expected: appraisal.expected,
        best: appraisal.best,
        best_expected: appraisal.best_expected,
        proven: appraisal.proven,
    })
}

/// Prices a guess by the bits that it leaves to learn, at the pace of the best guess.
fn estimate(rules: Rules, earlier: &[Clue], before: &Survey, guess: &Code) -> Option<Cost> {
    let codes = before.count.approximate()?;
    let splitter = Splitter::new(&before.codes)?;
    let rival = splitter.best_guess(Aim::Learn { discount: 0.0 }, 0);
    let pace = splitter.information(&rival).max(1.0);
    let price = |code: &Code| {
        let to_learn = (log2(codes) - splitter.information(code)).max(0.0);
        // This guess, the last one unless this wins at once, and those that it takes in between.
        2.0 - f64::from(rules.fits(code, earlier)) / codes + to_learn / pace
    };
    let expected = price(guess);
    let best = if price(&rival) < expected {
        &rival
    } else {
        guess
    };
    Some(Cost {
        expected,
        best: best.clone(),
        best_expected: price(best),
        proven: before.count == Count::Exact(1),
    })
}

/// Whether only the noise of an estimate could tell two guesses apart: they cut the codes into
/// parts of the same sizes, or one is the other with unplayed colours or like places exchanged.
fn alike(earlier: &[Clue], before: &Survey, one: &Code, other: &Code) -> bool {
    let sizes = |guess: &Code| {
        let parts = before.codes.split(guess.pegs()).into_iter();
        Vec::from_iter(parts.map(|(answer, part)| (answer, part.len())))
    };
    let played = (earlier.iter()).fold(0, |colors, clue| colors | colors_of(clue.guess.pegs()));
    // For each colour of a guess: its name if it was played, and the past of each of its places.
    let pattern = |guess: &Code| {
        let mut pasts: BTreeMap<u8, Vec<Vec<u8>>> = BTreeMap::new();
        for (place, &color) in guess.pegs().iter().enumerate() {
            let past = earlier.iter().map(|clue| clue.guess.pegs()[place]);
            pasts.entry(color).or_default().push(past.collect());
        }
        pasts.values_mut().for_each(|places| places.sort());
        let name = |color: u8| (played & 1 << color != 0).then_some(color);
        let mut colors = Vec::from_iter(pasts.into_iter().map(|(color, at)| (name(color), at)));
        colors.sort();
        colors
    };
    one == other || pattern(one) == pattern(other) || before.complete && sizes(one) == sizes(other)
}

fn luck(rules: Rules, before: &Survey, clue: &Clue) -> Option<Luck> {
    let mut parts = BTreeMap::from([(clue.feedback, 0)]);
    for code in before.codes.iter() {
        *parts
            .entry(rules.score_pegs(code, clue.guess.pegs()))
            .or_default() += 1;
    }
    if parts.len() == 1 {
        return None;
    }
    let left = |answer| {
        if rules.is_win(answer) {
            0
        } else {
            parts[&answer]
        }
    };
    let mean = |value: &dyn Fn(u32) -> f64| {
        let weighted = parts
            .iter()
            .map(|(&answer, &size)| f64::from(size) * value(left(answer)));
        weighted.sum::<f64>() / before.codes.len() as f64
    };
    let actual = left(clue.feedback);
    let scale = before.count.approximate()? / before.codes.len() as f64;
    Some(Luck {
        better: mean(&|left| f64::from(left < actual)),
        worse: mean(&|left| f64::from(left > actual)),
        expected_remaining: scale * mean(&f64::from),
        proven: before.complete,
    })
}
