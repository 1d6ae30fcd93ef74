//! From the results of a match to a difference in Elo.

use crate::Outcome;

/// A normal variable stays within this many standard deviations 95 times in 100.
const Z: f64 = 1.96;

/// How far one player stands above another. At 400 points above, a player takes ten points for
/// each one that it gives, a draw counting for half.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that the points suggest. Taking all or none would make it infinite, so such
    /// a match counts as if one more game had been drawn.
    pub estimate: f64,
    /// The low end of the 95% interval, which is infinite if the player took no point.
    pub low: f64,
    /// The high end of the 95% interval, which is infinite if the player took every point.
    pub high: f64,
}

impl Elo {
    /// `results` come in pairs that share an opening.
    pub(super) fn of(results: &[Outcome]) -> Self {
        if results.is_empty() {
            return Self {
                estimate: 0.0,
                low: f64::NEG_INFINITY,
                high: f64::INFINITY,
            };
        }
        let games = results.len() as f64;
        let share = points(results) / games;
        let (low, high) = wilson(share, worth_in_tosses(results, share));
        Self {
            estimate: elo(share.clamp(0.5 / (games + 1.0), 1.0 - 0.5 / (games + 1.0))),
            low: elo(if share == 0.0 { 0.0 } else { low }),
            high: elo(if share == 1.0 { 1.0 } else { high }),
        }
    }
}

fn points(results: &[Outcome]) -> f64 {
    let of = |result: &Outcome| f64::from(result.value() + 1) / 2.0;
    results.iter().map(of).sum()
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// How many tosses of a coin would measure `share` as precisely as these games do.
///
/// Draws say more than tosses, and so do pairs, in which a lopsided opening cancels out. So the
/// spread is taken from the pairs, in units of one toss's variance. A short match may show no
/// spread at all by luck, so that of one pair that goes all one way, 2², is added.
fn worth_in_tosses(results: &[Outcome], share: f64) -> f64 {
    let games = results.len() as f64;
    let toss = share * (1.0 - share);
    let surprise = |pair: &[Outcome]| (points(pair) - pair.len() as f64 * share).powi(2);
    let spread = if toss == 0.0 {
        games
    } else {
        results.chunks(2).map(surprise).sum::<f64>() / toss
    };
    games * games / (spread + 4.0)
}

/// Wilson's interval for a share of tosses. Unlike ± two deviations, it holds near 0 and 1.
fn wilson(share: f64, tosses: f64) -> (f64, f64) {
    let pull = Z * Z / tosses;
    let centre = share + pull / 2.0;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    let end = |end: f64| end / (1.0 + pull);
    (end(centre - reach), end(centre + reach))
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use Outcome::{Draw, Loss, Win};

    #[test]
    fn three_points_in_four_are_191() {
        let ahead = Elo::of(&[Win, Win, Win, Loss, Draw, Win].repeat(10));
        let behind = Elo::of(&[Loss, Loss, Loss, Win, Draw, Loss].repeat(10));
        assert_eq!(ahead.estimate.round(), 191.0);
        assert_eq!(behind.estimate.round(), -191.0);
        assert!((ahead.low + behind.high).abs() < 1e-9);
    }

    #[test]
    fn wilson_agrees_with_a_worked_example() {
        let (low, high) = wilson(0.5, 100.0);
        assert_eq!([low, high].map(|end| (end * 1e4).round()), [4038.0, 5962.0]);
    }

    #[test]
    fn a_sweep_is_open_on_one_side() {
        let sweep = Elo::of(&[Win; 200]);
        assert!(600.0 < sweep.low && sweep.low < sweep.estimate);
        assert!(sweep.estimate.is_finite() && sweep.high == f64::INFINITY);
        assert_eq!(Elo::of(&[Loss; 200]).low, f64::NEG_INFINITY);
    }

    #[test]
    fn every_short_match_has_its_estimate_inside_an_interval() {
        for games in 0..=6 {
            for mut number in 0..3_usize.pow(games) {
                let mut next = |_| {
                    let result = [Loss, Draw, Win][number % 3];
                    number /= 3;
                    result
                };
                let elo = Elo::of(&(0..games).map(&mut next).collect::<Vec<_>>());
                assert!(elo.low < elo.estimate && elo.estimate < elo.high, "{elo:?}");
            }
        }
    }

    /// Half the openings give `edge` to the first player, and take it from the second.
    #[test]
    fn the_interval_holds_the_truth_about_95_times_in_100() {
        let mut dice = ChaCha8Rng::seed_from_u64(0);
        for (win, draw, edge) in [(0.5, 0.0, 0.0), (0.3, 0.3, 0.25), (0.9, 0.04, 0.05)] {
            for (pairs, most) in [(10, 2000), (100, 1950)] {
                let mut is_held = || {
                    let mut results = Vec::new();
                    for _ in 0..pairs {
                        let edge = if dice.random() { edge } else { 0.0 };
                        results.extend([win + edge, win - edge].map(
                            |win| match dice.random::<f64>() {
                                roll if roll < win => Win,
                                roll if roll < win + draw => Draw,
                                _ => Loss,
                            },
                        ));
                    }
                    let found = Elo::of(&results);
                    (found.low..=found.high).contains(&elo(win + draw / 2.0))
                };
                let held = (0..2000).filter(|_| is_held()).count();
                assert!((1860..=most).contains(&held), "{win}, {pairs}: {held}");
            }
        }
    }
}
