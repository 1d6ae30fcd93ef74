//! Whole strategies: building, measuring and checking them.

pub(crate) mod json;
mod options;
pub(crate) mod secrets;

pub use json::LoadError;
pub use options::{Method, StrategyError, StrategyOptions};

use crate::list::CodeList;
use crate::one_step::{Measure, OneStep, Rule};
use crate::optimal::Prover;
use crate::symmetry::Symmetry;
use crate::tree::{self, Node};
use crate::workers::Workers;
use crate::{Clue, Code, Control, Feedback, Rules, breaker};

/// A plan that finds every secret: a first guess, and what to play after any answers.
///
/// If it starts from clues, it covers the secrets that fit them and counts the guesses after them.
///
/// ```
/// use pions_mastermind::{Control, Method, Rules, Strategy, StrategyOptions};
///
/// let options = StrategyOptions::new(Method::Knuth);
/// let knuth = Strategy::build(Rules::new(4, 6)?, &options, &Control::new())?;
/// assert_eq!(knuth.opening().to_string(), "aabb");
/// assert_eq!((knuth.total(), knuth.worst()), (5801, 5));
///
/// Strategy::from_json(&knuth.to_json())?.verify()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    rules: Rules,
    clues: Vec<Clue>,
    root: Node,
    distribution: Vec<usize>,
}

/// The first secret, in alphabetical order, that a strategy does not find.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy does not find {secret}: it has no guess after {} answers", played.len())]
#[non_exhaustive]
pub struct VerifyError {
    /// The secret.
    pub secret: Code,
    /// The game against it. The strategy has nothing to play after the last of these clues.
    pub played: Vec<Clue>,
}

impl Strategy {
    /// Computes a strategy.
    ///
    /// # Errors
    ///
    /// See [`StrategyError`]. A job that would not fit in memory is refused before it starts.
    pub fn build(
        rules: Rules,
        options: &StrategyOptions,
        control: &Control,
    ) -> Result<Self, StrategyError> {
        rules.check(&options.clues, &options.first)?;
        let codes = secrets::list(rules, &options.clues, control)?;
        let root = search(&codes, options, *control)?;
        control.report(codes.len(), codes.len());
        let strategy = Self::new(rules, options.clues.clone(), root);
        match (options.max_guesses, strategy.worst()) {
            (Some(max_guesses), worst) if worst > max_guesses => {
                Err(StrategyError::OverLimit { max_guesses, worst })
            }
            _ => Ok(strategy),
        }
    }

    pub(crate) fn new(rules: Rules, clues: Vec<Clue>, root: Node) -> Self {
        let distribution = root.distribution();
        Self {
            rules,
            clues,
            root,
            distribution,
        }
    }

    pub(crate) fn root(&self) -> &Node {
        &self.root
    }

    /// The rules that the strategy is for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues that it starts from.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The first guess.
    pub fn opening(&self) -> &Code {
        &self.root.guess
    }

    /// The guess that follows these answers to the strategy's own guesses, or `None` if they end
    /// the game or fit no secret.
    pub fn guess_after(&self, answers: &[Feedback]) -> Option<&Code> {
        let node = answers
            .iter()
            .try_fold(&self.root, |node, &answer| node.after(answer))?;
        Some(&node.guess)
    }

    /// The number of secrets that it finds.
    pub fn secrets(&self) -> usize {
        self.distribution.iter().sum()
    }

    /// The guesses summed over every secret, the winning ones included.
    pub fn total(&self) -> usize {
        tree::total(&self.distribution)
    }

    /// The guesses that the hardest secret takes.
    pub fn worst(&self) -> usize {
        self.distribution.len()
    }

    /// How many secrets are found with 1, 2, … guesses.
    pub fn distribution(&self) -> &[usize] {
        &self.distribution
    }

    /// Replays the strategy against every secret, with the plain scorer and none of the search.
    /// Only where the board is too large to go through are the secrets listed by deduction.
    ///
    /// # Errors
    ///
    /// Names the first secret that is not found.
    pub fn verify(&self) -> Result<(), VerifyError> {
        let (rules, clues) = (self.rules, &self.clues);
        if secrets::is_small(rules) {
            let mut secrets = rules.codes().filter(|code| rules.fits(code, clues));
            return secrets.try_for_each(|secret| self.replay(secret));
        }
        let secrets = secrets::list(rules, clues, &Control::new());
        let secrets = secrets.expect("they were listed when the strategy was made");
        (0..secrets.len()).try_for_each(|index| self.replay(secrets.code(index)))
    }

    fn replay(&self, secret: Code) -> Result<(), VerifyError> {
        let reply = |node: &Node| self.rules.score(&secret, &node.guess);
        let game = || std::iter::successors(Some(&self.root), |node| node.after(reply(node)));
        if game().any(|node| node.guess == secret) {
            return Ok(());
        }
        let clue = |node: &Node| Clue {
            guess: node.guess.clone(),
            feedback: reply(node),
        };
        let played = game().map(clue).collect();
        Err(VerifyError { secret, played })
    }
}

fn search(
    codes: &CodeList,
    options: &StrategyOptions,
    control: Control,
) -> Result<Node, StrategyError> {
    /// What a node of the tree takes, with its share of the lists that build it.
    const BYTES_A_SECRET: usize = 170;
    crate::memory::ask(codes.len() * BYTES_A_SECRET)?;
    let symmetry = Symmetry::new(codes.rules(), &options.clues);
    let workers = Workers::new(options.threads);
    let (first, limit) = (options.first.clone(), options.max_guesses);
    let rule = match options.method {
        Method::Knuth => Rule::Lowest(Measure::Largest),
        Method::Parts => Rule::Lowest(Measure::Parts),
        Method::Entropy => Rule::Lowest(Measure::Entropy),
        Method::Expected => Rule::Lowest(Measure::Squares),
        Method::First => Rule::First,
        Method::Auto => {
            return Ok(breaker::tree(options, codes, &symmetry, &workers, control)?);
        }
        Method::Optimal => {
            let prover = Prover::new(codes, &symmetry, &workers, control)?;
            prover.ask_memory()?;
            if let Some(effort) = options.effort {
                return Ok(prover.draft(first, effort)?);
            }
            let max_guesses = limit.unwrap_or(usize::MAX);
            let tree = prover.tree(first, max_guesses)?;
            return tree.ok_or(StrategyError::Impossible { max_guesses });
        }
    };
    let player = OneStep::new(&workers, control);
    let first = first.map_or_else(|| player.choose(rule, codes, &symmetry), Ok)?;
    Ok(player.tree(rule, first, codes, &symmetry, u64::MAX)?.0)
}
