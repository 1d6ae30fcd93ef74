//! Reads the value of one flag. A refusal carries its phrase through clap.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use pions_session::{Arg, Date, Phrase, Refusal, phrase};

/// Why a value was refused.
#[derive(Debug)]
pub struct Refused(pub Phrase);

impl Refused {
    pub fn by(error: impl Into<Refusal>) -> Self {
        Self(error.into().phrase)
    }
}

impl Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.id())
    }
}

impl std::error::Error for Refused {}

/// A whole number within `range`.
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Refused> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok();
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (min, max) = (range.start().to_string(), range.end().to_string());
            Refused(phrase!(
                "cli-not-whole",
                text = excerpt(text),
                min = min,
                max = max
            ))
        })
    }
}

/// One of several shares of a proof, as `K/N`: its number from 0, and their count.
pub fn share(text: &str) -> Result<(usize, NonZeroUsize), Refused> {
    let max = pions_mastermind::Proof::MAX_SHARES;
    let read = |(number, count): (&str, &str)| {
        let index = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
        let count: NonZeroUsize = count.trim().parse().ok()?;
        (index < count.get() && count.get() <= max).then_some((index, count))
    };
    let share = text.split_once('/').and_then(read);
    share.ok_or_else(|| Refused(phrase!("cli-not-share", text = excerpt(text), max = max)))
}

/// A number of seconds above zero, with a decimal point or comma.
pub fn seconds(text: &str) -> Result<f64, Refused> {
    /// Over thirty years, and far from what a `Duration` holds.
    const LONGEST: f64 = 1e9;
    let number = text.trim().trim_end_matches(['s', 'S']).trim_end();
    match number.replace(',', ".").parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => Ok(seconds.min(LONGEST)),
        _ => Err(Refused(phrase!("cli-not-seconds", text = excerpt(text)))),
    }
}

/// A date, or `today` in UTC.
pub fn day(text: &str) -> Result<Date, Refused> {
    if text != "today" {
        return Date::parse(text).map_err(Refused::by);
    }
    Ok(Date::from_unix(crate::context::now()))
}

/// One of a few words, in any case. Each row is a value and its spellings, of which help and
/// completions show the first; the others are its French names.
#[derive(Clone)]
pub struct Words<T: 'static>(pub &'static [(T, &'static [&'static str])]);

impl<T: Clone> Words<T> {
    pub fn read(&self, text: &str) -> Result<T, Refused> {
        let word = text.trim().to_lowercase();
        let row = self.0.iter().find(|(_, names)| names.contains(&&*word));
        row.map(|(value, _)| value.clone()).ok_or_else(|| {
            let choices = Arg::any(self.names());
            Refused(phrase!(
                "cli-not-a-choice",
                text = excerpt(text),
                choices = choices
            ))
        })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + use<T> {
        self.0.iter().map(|(_, names)| names[0])
    }
}

impl<T: Clone + Send + Sync> TypedValueParser for Words<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let words = self.clone();
        StringValueParser::new()
            .try_map(move |text| words.read(&text))
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}

/// The start of a refused text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    let text = text
        .trim()
        .replace(|c: char| c.is_control() && c.is_whitespace(), " ");
    let mut letters = text.chars().filter(|letter| !letter.is_control());
    let start: String = letters.by_ref().take(40).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}
