//! What the user is working towards, and on which days.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Serialize, Serializer};

use crate::schedule::{days_between, plus_days};

/// What it leaves out comes from the settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal {
    pub set: Option<String>,
    pub by: Option<Date>,
    pub minutes: Option<u32>,
    pub days: Weekdays,
    /// The day on which it was last changed, from which progress is measured.
    pub since: Option<Date>,
}

impl Goal {
    pub const MOST_MINUTES: u32 = 16 * 60;
    pub const MOST_DAYS_AHEAD: i32 = 731;
}

/// A bit for each day, from Monday. At least one is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, schemars::JsonSchema)]
#[schemars(with = "String")]
pub struct Weekdays(u8);

const NAMES: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

impl Default for Weekdays {
    fn default() -> Self {
        Self(0b111_1111)
    }
}

impl Weekdays {
    pub fn has(self, day: Date) -> bool {
        self.has_offset(day.weekday().to_monday_zero_offset() as usize)
    }

    fn has_offset(self, offset: usize) -> bool {
        self.0 >> offset & 1 == 1
    }

    /// How many of these days there are from one date up to, but not including, another.
    pub fn between(self, from: Date, to: Date) -> u32 {
        let days = days_between(from, to).max(0);
        let rest = (0..days % 7).filter(|&ahead| self.has(plus_days(from, ahead))).count();
        (days / 7) as u32 * self.0.count_ones() + rest as u32
    }
}

impl FromStr for Weekdays {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown =
            || format!("{text:?} is no list of days; write one like mon-fri or mon,wed,sat");
        let offset = |name: &str| {
            let is_it = |full: &&str| name.len() >= 2 && full.starts_with(name);
            NAMES.iter().position(is_it).ok_or_else(unknown)
        };
        let plain = text.to_lowercase().replace(['–', '—'], "-").replace(" to ", "-");
        let plain = plain.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        let mut bits = 0;
        for part in plain.split(|c: char| c == ',' || c.is_whitespace()) {
            let (first, last) = match part {
                "" | "and" | "day" => continue,
                "all" | "daily" | "every" | "everyday" => (0, 6),
                "weekdays" => (0, 4),
                "weekend" | "weekends" => (5, 6),
                _ => {
                    let (first, last) = part.split_once('-').unwrap_or((part, part));
                    (offset(first)?, offset(last)?)
                }
            };
            (0..=(last + 7 - first) % 7).for_each(|step| bits |= 1 << ((first + step) % 7));
        }
        if bits == 0 { Err(unknown()) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for Weekdays {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let offsets: Vec<usize> = (0..7).filter(|&offset| self.has_offset(offset)).collect();
        let name = |offset: &usize| &NAMES[*offset][..3];
        let runs = offsets.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, _, .., last] => format!("{}-{}", name(first), name(last)),
            _ => Vec::from_iter(run.iter().map(name)).join(","),
        });
        formatter.write_str(&Vec::from_iter(runs).join(","))
    }
}

impl Serialize for Weekdays {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn days_are_read_as_people_write_them() {
        for (typed, days) in [
            ("Mon – Fri", "mon-fri"),
            ("monday to wednesday, Sat", "mon-wed,sat"),
            ("tues and thurs", "tue,thu"),
            ("sat-mon", "mon,sat,sun"),
            ("weekends", "sat,sun"),
            ("every day", "mon-sun"),
        ] {
            assert_eq!(typed.parse::<Weekdays>().unwrap().to_string(), days);
        }
        for typed in ["", "s", "mon-", "5", "funday"] {
            assert!(typed.parse::<Weekdays>().is_err(), "{typed}");
        }
    }

    #[test]
    fn every_choice_of_days_is_written_back_and_counted() {
        let friday = date(2027, 1, 1);
        for days in (1..128).map(Weekdays) {
            assert_eq!(days.to_string().parse(), Ok(days));
            let one_by_one = (0..17).filter(|&ahead| days.has(plus_days(friday, ahead))).count();
            assert_eq!(days.between(friday, plus_days(friday, 17)), one_by_one as u32);
        }
    }
}
