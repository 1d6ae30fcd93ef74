//! What makes a game the same one after it has been exported, imported or sent in a link.

use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

/// Up to 40 lower-case letters, digits and hyphens, so that it can serve as a name anywhere.
///
/// When one game goes on in two ways, the second takes the first's identity with a hyphen and
/// more after it. They are then of one family.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Identity(String);

impl Identity {
    const LONGEST: usize = 40;
    const LONGEST_FAMILY: usize = Self::LONGEST - "-0123456789abcdef".len();

    pub fn new(bits: u64) -> Self {
        Self(format!("{bits:016x}"))
    }

    /// For what came with no identity: the same `content` always gets the same one.
    pub fn of(content: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(content.as_bytes());
        Self::new(hasher.finish())
    }

    /// Another of the same family.
    pub fn fork(&self, branch: &Self) -> Self {
        Self(format!("{}-{branch}", self.family()))
    }

    pub fn family(&self) -> &str {
        let root = self.0.split('-').next().unwrap_or_default();
        &root[..root.len().min(Self::LONGEST_FAMILY)]
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Identity {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_valid = (1..=Self::LONGEST).contains(&text.len()) && text.bytes().all(is_plain);
        is_valid.then_some(Self(text)).ok_or("not an identity")
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
