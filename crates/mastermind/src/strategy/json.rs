//! The strategy file: a versioned JSON object that holds the rules and the tree.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Strategy, StrategyError, secrets};
use crate::list::CodeList;
use crate::tree::Node;
use crate::{Clue, Code, Control, Feedback, Rules, RulesError, Scoring};

const FORMAT: &str = "pions-mastermind-strategy";
const VERSION: u64 = 1;

/// Why a text is not the file of a strategy, or of a [`Proof`](crate::Proof).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text is not JSON, or a field is missing or of the wrong type.
    #[error("malformed strategy: {detail}")]
    Syntax {
        /// The line of the fault, from 1.
        line: usize,
        /// Its column.
        column: usize,
        /// What the JSON reader said, in English.
        detail: String,
    },
    /// The text is JSON, but its `format` field does not name a strategy.
    #[error("this is not a Mastermind strategy file")]
    Format,
    /// The file is of this version, which this release cannot read.
    #[error("version {0} of the strategy format is unknown")]
    Version(u64),
    /// There is no such board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The board has too many codes to replay, and the clues rule out too few colours.
    #[error("the board has more than {max_codes} codes, too many for a strategy tree")]
    TooManyCodes {
        /// The most codes that a board may have.
        max_codes: u64,
    },
    /// This guess is not a code under the file's rules.
    #[error("{0:?} is not a code under the rules of the file")]
    Guess(String),
    /// This answer cannot be read, is impossible, or is a win that something follows.
    #[error("{0:?} is not an answer that a guess can follow")]
    Answer(String),
    /// No code fits the clues that the file starts from.
    #[error("no code fits the clues of the file")]
    Contradiction,
    /// The trees or the bounds of a proof do not fit its rules, or each other.
    #[error("the trees or the bounds of the proof are damaged")]
    Damaged,
}

fn read_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, LoadError> {
    serde_json::from_str(text).map_err(|error| LoadError::Syntax {
        line: error.line(),
        column: error.column(),
        detail: error.to_string(),
    })
}

/// Read before the rest, so that another kind of file or a later version is named as such.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

/// Reads a file of this format and version.
pub(crate) fn read_file<'a, T: Deserialize<'a>>(
    text: &'a str,
    format: &str,
    version: u64,
) -> Result<(Start, T), LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    let header: Header = read_json(text)?;
    if header.format != format {
        return Err(LoadError::Format);
    }
    if header.version != version {
        return Err(LoadError::Version(header.version));
    }
    Ok((read_json(text)?, read_json(text)?))
}

/// The fields that a file opens with: what it is, the rules and the clues.
#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    format: String,
    version: u64,
    pegs: usize,
    colors: usize,
    repeats: bool,
    #[serde(with = "ScoringName")]
    scoring: Scoring,
    #[serde(default)]
    clues: Vec<FileClue>,
}

/// A whole file, for writing. Reading it through `flatten` would hold all of it in memory twice.
#[derive(Serialize)]
pub(crate) struct File<T> {
    #[serde(flatten)]
    pub start: Start,
    #[serde(flatten)]
    pub body: T,
}

#[derive(Serialize, Deserialize)]
struct Body {
    tree: FileNode,
}

impl Start {
    pub fn new(format: &str, version: u64, rules: Rules, clues: &[Clue]) -> Self {
        let clue = |clue: &Clue| FileClue {
            guess: clue.guess.to_string(),
            exact: clue.feedback.exact(),
            misplaced: clue.feedback.misplaced(),
        };
        Self {
            format: format.to_owned(),
            version,
            pegs: rules.pegs(),
            colors: rules.colors(),
            repeats: rules.repeats(),
            scoring: rules.scoring(),
            clues: clues.iter().map(clue).collect(),
        }
    }

    /// The clues, and the codes that fit them.
    pub fn read(self) -> Result<(Vec<Clue>, CodeList), LoadError> {
        let mut rules = Rules::new(self.pegs, self.colors)?.with_scoring(self.scoring);
        if !self.repeats {
            rules = rules.without_repeats()?;
        }
        let mut clues = Vec::new();
        for FileClue {
            guess,
            exact,
            misplaced,
        } in self.clues
        {
            let feedback = rules.feedback(exact, misplaced);
            clues.push(Clue {
                guess: read_code(rules, guess)?,
                feedback: feedback
                    .map_err(|_| LoadError::Answer(format!("{exact},{misplaced}")))?,
            });
        }
        let codes = secrets::list(rules, &clues, &Control::new()).map_err(|error| match error {
            StrategyError::TooManyCodes { max_codes } => LoadError::TooManyCodes { max_codes },
            _ => LoadError::Contradiction,
        })?;
        Ok((clues, codes))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scoring", rename_all = "kebab-case")]
enum ScoringName {
    Standard,
    PerPeg,
}

#[derive(Serialize, Deserialize)]
struct FileClue {
    guess: String,
    exact: usize,
    misplaced: usize,
}

#[derive(Serialize, Deserialize)]
struct FileNode {
    guess: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "replies")]
    replies: Vec<(String, FileNode)>,
}

/// Replies are a JSON object, but a map for each node would take ten times the memory.
mod replies {
    use super::*;

    pub fn serialize<S: serde::Serializer>(
        replies: &[(String, FileNode)],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_map(replies.iter().map(|(answer, node)| (answer, node)))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<(String, FileNode)>, D::Error> {
        Ok(BTreeMap::deserialize(from)?.into_iter().collect())
    }
}

impl From<&Node> for FileNode {
    fn from(node: &Node) -> Self {
        let reply = |(answer, next): &(Feedback, Node)| (answer.to_string(), next.into());
        Self {
            guess: node.guess.to_string(),
            replies: node.replies.iter().map(reply).collect(),
        }
    }
}

impl Strategy {
    /// The strategy as one line of JSON, with codes in letters:
    ///
    /// ```json
    /// {"format": "pions-mastermind-strategy", "version": 1,
    ///  "pegs": 1, "colors": 2, "repeats": true, "scoring": "standard", "clues": [],
    ///  "tree": {"guess": "a", "replies": {"0,0": {"guess": "b"}}}}
    /// ```
    pub fn to_json(&self) -> String {
        let file = File {
            start: Start::new(FORMAT, VERSION, self.rules, &self.clues),
            body: Body {
                tree: (&self.root).into(),
            },
        };
        serde_json::to_string(&file).expect("strings and numbers always serialise")
    }

    /// Reads what [`to_json`](Self::to_json) writes.
    ///
    /// The figures are counted afresh from the tree. Only [`verify`](Self::verify) shows that the
    /// tree finds every secret.
    ///
    /// # Errors
    ///
    /// See [`LoadError`].
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        let (start, Body { tree }) = read_file(text, FORMAT, VERSION)?;
        let (mut clues, rules) = start.read().map(|(clues, codes)| (clues, codes.rules()))?;
        let root = read_node(rules, tree, &mut clues)?;
        Ok(Self::new(rules, clues, root))
    }
}

/// `path` holds the clues that lead to the node, and is left as it was found.
fn read_node(rules: Rules, node: FileNode, path: &mut Vec<Clue>) -> Result<Node, LoadError> {
    let guess = read_code(rules, node.guess)?;
    let mut replies: Vec<(Feedback, Node)> = Vec::with_capacity(node.replies.len());
    for (answer, next) in node.replies {
        let feedback = read_answer(rules, &answer)
            .filter(|feedback| replies.iter().all(|reply| reply.0 != *feedback))
            .ok_or(LoadError::Answer(answer))?;
        path.push(Clue {
            guess: guess.clone(),
            feedback,
        });
        replies.push((feedback, read_node(rules, next, path)?));
        path.pop();
    }
    replies.sort_by_key(|reply| reply.0);
    let wins = rules.fits(&guess, path);
    Ok(Node {
        guess,
        wins,
        replies,
    })
}

pub(crate) fn read_code(rules: Rules, text: String) -> Result<Code, LoadError> {
    let color = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    let pegs: Vec<u8> = text.bytes().map(color).collect();
    rules.code(&pegs).map_err(|_| LoadError::Guess(text))
}

fn read_answer(rules: Rules, text: &str) -> Option<Feedback> {
    let (exact, misplaced) = text.split_once(',')?;
    let feedback = rules.feedback(exact.trim().parse().ok()?, misplaced.trim().parse().ok()?);
    feedback.ok().filter(|&feedback| !rules.is_win(feedback))
}
