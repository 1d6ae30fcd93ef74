//! Calendar days in UTC, for the daily puzzles and the list of games.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Month, UtcDateTime};

use crate::job::derive_seed;
use crate::{Refusal, phrase};

/// A day of the Gregorian calendar, written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

impl Date {
    /// The day, in UTC, that holds this many seconds since 1970, up to the end of 9999.
    pub fn from_unix(seconds: u64) -> Self {
        let moment = UtcDateTime::from_unix_timestamp(seconds.try_into().unwrap_or(i64::MAX));
        Self(moment.map_or(time::Date::MAX, UtcDateTime::date))
    }

    /// Reads `2027-01-31` or `2027/01/31`. A year in last place is refused, because
    /// French and American habits disagree on the order of the rest.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let read = || {
            let [year, month, day] = text.split(['-', '/']).collect::<Vec<_>>()[..] else {
                return None;
            };
            let year = year.parse().ok().filter(|&year| year >= 1000)?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year, month, day.parse().ok()?).ok()
        };
        Ok(Self(read().ok_or(phrase!("date-unreadable", text = text))?))
    }

    /// How many days after `earlier` this one is.
    pub(crate) fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).whole_days()
    }

    /// The seed of this day's puzzles.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        derive_seed(
            year as u64 * 10_000 + month as u64 * 100 + u64::from(day),
            0,
        )
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", month as u8)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::parse(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_become_days() {
        let day = |seconds| Date::from_unix(seconds).to_string();
        assert_eq!(day(0), "1970-01-01");
        assert_eq!(day(951_868_799), "2000-02-29");
        assert_eq!(day(951_868_800), "2000-03-01");
        assert_eq!(day(u64::MAX), "9999-12-31");
    }

    #[test]
    fn a_day_is_seeded_by_its_digits() {
        let seed = Date::parse("2027-01-31").unwrap().seed();
        assert_eq!(seed, derive_seed(20_270_131, 0));
    }

    #[test]
    fn only_real_unambiguous_days_are_read() {
        assert_eq!(
            Date::parse(" 2028/2/29 ").unwrap().to_string(),
            "2028-02-29"
        );
        for text in [
            "2027-02-29",
            "2100-02-29",
            "01/02/2027",
            "2027-13-01",
            "2027-01",
            "",
        ] {
            assert!(Date::parse(text).is_err(), "{text}");
        }
    }
}
