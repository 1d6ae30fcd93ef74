//! Stochastic gradient descent, by the method called Adam, on the network in floating point.
//!
//! The merits of a lesson's moves are read as the logarithms of the odds of playing them, and what
//! is lowered is the regret to expect from playing so.

use std::array;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lessons::Lesson;
use crate::solver::ordering::features::FEATURES;
use crate::solver::ordering::network::{FACT_COUNT, ROLES, UNITS, Units};

const PASSES: usize = 16;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.004;
const DECAY: f32 = 0.02;
/// A slight pull towards the cheap moves, for when their odds are too low to feel the regret.
const PULL: f32 = 0.03;
/// What 1 becomes in a unit's sum, and in the weight of a unit.
const SUM_SCALE: f32 = 256.0;
const OUTPUT_SCALE: f32 = 64.0;

/// All the weights are in one list of rows: the changes', the facts', the biases and the outputs.
type Row = [f32; UNITS];
const FIRST_BIAS: usize = FEATURES + FACT_COUNT;
const FIRST_OUTPUT: usize = FIRST_BIAS + ROLES;
const ROWS: usize = FIRST_OUTPUT + ROLES;

/// The tables of `weights.rs`.
pub struct Fitted {
    pub changes: Vec<Units>,
    pub facts: Vec<Units>,
    pub biases: Vec<Units>,
    pub outputs: Vec<Units>,
}

/// Brings an input to a mean of 0 and a spread of about 1, without which descent is slow.
struct Scale {
    mean: f32,
    factor: f32,
}

fn scales(lessons: &[Lesson]) -> Vec<Scale> {
    let mean = |value: &dyn Fn(&Lesson) -> f32| {
        (lessons
            .iter()
            .map(|lesson| f64::from(value(lesson)))
            .sum::<f64>()
            / lessons.len() as f64) as f32
    };
    let scale = |value: &dyn Fn(&Lesson) -> i16, centre: f32, size: f32| Scale {
        mean: centre,
        factor: size / (0.5 + mean(&|lesson| (f32::from(value(lesson)) - centre).powi(2)).sqrt()),
    };
    // Most changes are 0, and stay so to be skipped.
    let changes = (0..FEATURES).map(|i| scale(&|lesson| lesson.moves[0].0[i], 0.0, 1.0));
    let facts = (0..FACT_COUNT).map(|i| {
        let centre = mean(&|lesson| lesson.question.facts[i].into());
        scale(&|lesson| lesson.question.facts[i], centre, 0.5)
    });
    changes.chain(facts).collect()
}

/// The row and the scaled value of each of `values` that is not then 0.
fn inputs(scales: &[Scale], first: usize, values: &[i16]) -> Vec<(usize, f32)> {
    let scaled = |(row, &value): (usize, &i16)| {
        (
            row,
            (f32::from(value) - scales[row].mean) * scales[row].factor,
        )
    };
    let mut inputs: Vec<_> = (first..).zip(values).map(scaled).collect();
    inputs.retain(|&(_, value)| value != 0.0);
    inputs
}

fn add(sum: &mut Row, factor: f32, row: &Row) {
    (sum.iter_mut().zip(row)).for_each(|(sum, term)| *sum += factor * term);
}

fn odds(logarithms: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let greatest = logarithms.clone().fold(f32::MIN, f32::max);
    let odds: Vec<_> = logarithms.map(|log| (log - greatest).exp()).collect();
    let sum: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / sum).collect()
}

/// Adds the gradient of one lesson to `slopes`.
fn learn(lesson: &Lesson, scales: &[Scale], weights: &[Row], slopes: &mut [Row]) {
    let role = lesson.question.role;
    let outputs = &weights[FIRST_OUTPUT + role];
    let sum = |mut sums: Row, inputs: &[(usize, f32)]| {
        (inputs.iter()).for_each(|&(row, value)| add(&mut sums, value, &weights[row]));
        sums
    };
    let facts = inputs(scales, FEATURES, &lesson.question.facts);
    let context = sum(weights[FIRST_BIAS + role], &facts);
    let changes: Vec<_> = (lesson.moves.iter())
        .map(|(changes, _)| inputs(scales, 0, changes))
        .collect();
    let units: Vec<_> = (changes.iter())
        .map(|changes| sum(context, changes).map(|sum| sum.max(0.0)))
        .collect();
    let merits: Vec<f32> = (units.iter())
        .map(|units| (0..UNITS).map(|unit| units[unit] * outputs[unit]).sum())
        .collect();

    let regrets = lesson.moves.iter().map(|&(_, regret)| regret);
    let (given, deserved) = (
        odds(merits.iter().copied()),
        odds(regrets.clone().map(|regret| -3.0 * regret)),
    );
    let expected: f32 = regrets
        .clone()
        .zip(&given)
        .map(|(regret, odds)| regret * odds)
        .sum();
    let mut of_context = [0.0; UNITS];
    for (i, regret) in regrets.enumerate() {
        let of_merit =
            lesson.importance * (given[i] * (regret - expected) + PULL * (given[i] - deserved[i]));
        let of_sums =
            array::from_fn(|unit| of_merit * outputs[unit] * f32::from(units[i][unit] > 0.0));
        add(&mut slopes[FIRST_OUTPUT + role], of_merit, &units[i]);
        add(&mut of_context, 1.0, &of_sums);
        for &(row, value) in &changes[i] {
            add(&mut slopes[row], value, &of_sums);
        }
    }
    for (row, value) in facts.into_iter().chain([(FIRST_BIAS + role, 1.0)]) {
        add(&mut slopes[row], value, &of_context);
    }
}

pub fn fit(lessons: &[Lesson]) -> Fitted {
    let scales = scales(lessons);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut weights: [Row; ROWS] =
        array::from_fn(|_| array::from_fn(|_| random.random_range(-0.15..0.15)));
    // For each weight, running means of its slope and of the square of its slope.
    let mut means = vec![(0.0, 0.0); ROWS * UNITS];
    let steps = PASSES * lessons.len() / BATCH;
    for step in 0..steps {
        let mut slopes = [[0.0; UNITS]; ROWS];
        for _ in 0..BATCH {
            learn(
                lessons.choose(&mut random).unwrap(),
                &scales,
                &weights,
                &mut slopes,
            );
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let each = weights
            .as_flattened_mut()
            .iter_mut()
            .zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in each.zip(&mut means) {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
    }
    in_integers(&weights, &scales)
}

/// The same network for inputs that are not scaled.
fn in_integers(weights: &[Row], scales: &[Scale]) -> Fitted {
    let round = |row: &Row, factor: f32| row.map(|weight| (weight * factor).round() as i16);
    let rounded = |(row, scale): (&Row, &Scale)| round(row, SUM_SCALE * scale.factor);
    let mut changes: Vec<_> = weights.iter().zip(scales).map(rounded).collect();
    let mut offset = [0.0; UNITS];
    for (row, scale) in changes.iter().zip(scales) {
        add(&mut offset, -scale.mean, &row.map(f32::from));
    }
    let bias = |row| {
        let mut bias = offset;
        add(&mut bias, SUM_SCALE, row);
        round(&bias, 1.0)
    };
    Fitted {
        facts: changes.split_off(FEATURES),
        changes,
        biases: weights[FIRST_BIAS..FIRST_OUTPUT].iter().map(bias).collect(),
        outputs: (weights[FIRST_OUTPUT..].iter())
            .map(|row| round(row, OUTPUT_SCALE))
            .collect(),
    }
}
