//! Dates as people type them and spreadsheets save them.

use std::ops::Range;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::{Date, Time, date};
use jiff::tz::Offset;
use regex_lite::{Captures, Regex};

use super::When;
use crate::schedule::{Clock, plus_days};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
}

impl DateOrder {
    pub const ALL: [Self; 3] = [Self::Dmy, Self::Mdy, Self::Ymd];

    pub fn name(self) -> &'static str {
        ["dmy", "mdy", "ymd"][self as usize]
    }
}

/// No problem on LeetCode is older.
const FIRST_YEAR: i16 = 2010;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH: &str = r"(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?";
const DAY: &str = r"(?<day>\d{1,2})(?:st|nd|rd|th)?\b";
const WEEKDAY: &str = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? )?";
const TIME: &str = r"(?:(?:T|,? (?:at )?)(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?(?:[ \x{a0}\x{202f}]?(?<half>[ap])\.?m\b\.?)?(?: ?(?<utc>z|utc|gmt)\b)?(?: ?(?<sign>[-+])(?<hours>\d\d?):?(?<minutes>\d\d)?\b)?|\b|日)";

/// The most telling first. Those without a year are there to be refused.
static FORMS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let forms = [
        r"(?<a>\d{4}|\d\d?)(?:[-/年]|\. ?)(?<b>\d\d?)(?:[-/月]|\. ?)(?<c>\d{4}|\d\d?)日?"
            .to_owned(),
        format!(r"{MONTH}[- ]*{DAY}[-, ]+(?<year>\d{{4}})"),
        format!(r"(?<year>\d{{4}})[-/]{MONTH}[-/]{DAY}"),
        format!(r"{DAY}[-./ ]+(?:of )?{MONTH}[-,/ ]+(?<year>\d{{4}}|\d\d)"),
        r"(?<a>20\d\d)(?<b>\d\d)(?<c>\d\d)".to_owned(),
        r"(?<serial>4\d{4})(?:\.\d+)?".to_owned(),
        r"(?<unix>1\d{9})(?:\d{3}|\.\d+)?".to_owned(),
        format!(r"(?:{MONTH}[- ]\d+|\d\d?/\d\d?)"),
        format!(r"{DAY}[- ]{MONTH}"),
    ];
    let compile = |form| Regex::new(&format!(r"(?i)\b{WEEKDAY}{form}{TIME}")).expect("it is valid");
    forms.into_iter().map(compile).collect()
});

/// A date as it was written, with each way of reading it.
pub struct Written {
    pub text: String,
    /// An order is given where the reading depends on it. With no reading it is no valid date.
    readings: Vec<(Option<DateOrder>, When)>,
}

impl Written {
    /// The first date in a text, and where it stands.
    pub fn find(text: &str, clock: &Clock) -> Option<(Self, Range<usize>)> {
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let parts = FORMS.iter().find_map(|form| form.captures(text))?;
        let written = Self { text: parts[0].to_owned(), readings: readings(&parts, clock) };
        Some((written, parts.get(0)?.range()))
    }

    /// A cell that should hold a date.
    pub fn in_cell(cell: &str, clock: &Clock) -> Self {
        let unreadable = || Self { text: cell.to_owned(), readings: Vec::new() };
        Self::find(cell, clock).map_or_else(unreadable, |(written, _)| written)
    }

    /// Whether it leaves open that its file has this order.
    pub fn allows(&self, order: DateOrder) -> bool {
        self.readings.is_empty() || !self.read(&[order]).is_empty()
    }

    /// Its different meanings in these orders.
    pub fn read(&self, orders: &[DateOrder]) -> Vec<(Option<DateOrder>, When)> {
        let mut readings = self.readings.clone();
        readings.retain(|(order, _)| order.is_none_or(|order| orders.contains(&order)));
        readings.dedup_by_key(|(_, when)| *when);
        readings
    }
}

/// Seconds or milliseconds since 1970.
pub fn unix_time(count: i64) -> Option<Timestamp> {
    let seconds = if count > 100_000_000_000 { count / 1000 } else { count };
    Timestamp::from_second(seconds).ok().filter(|_| seconds > 0)
}

fn readings(parts: &Captures, clock: &Clock) -> Vec<(Option<DateOrder>, When)> {
    let part = |name| parts.name(name).map(|found| found.as_str());
    if let Some(seconds) = part("unix") {
        let moment = seconds.parse().ok().and_then(unix_time);
        return Vec::from_iter(moment.map(|moment| (None, When::At(moment))));
    }
    // A spreadsheet may save a date as its count of days.
    if let Some(days) = part("serial").and_then(|days| days.parse().ok()) {
        return vec![(None, When::On(plus_days(date(1899, 12, 30), days)))];
    }
    let days = match (part("a"), part("b"), part("c")) {
        (Some(a), Some(b), Some(c)) if a.len() == 4 => vec![(None, day_of(a, b, c))],
        (Some(a), Some(b), Some(c)) => {
            let days = [day_of(c, b, a), day_of(c, a, b), day_of(a, b, c)];
            DateOrder::ALL.map(Some).into_iter().zip(days).collect()
        }
        _ => vec![(None, named_day(parts))],
    };
    days.into_iter().filter_map(|(order, day)| Some((order, timed(day?, parts, clock)?))).collect()
}

fn named_day(parts: &Captures) -> Option<Date> {
    let name = parts.name("month")?.as_str().to_lowercase();
    let month = 1 + MONTHS.iter().position(|month| name.starts_with(month))?;
    day_of(parts.name("year")?.as_str(), &month.to_string(), parts.name("day")?.as_str())
}

fn day_of(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = year.parse::<i16>().ok()? + if year.len() == 2 { 2000 } else { 0 };
    Date::new(year, month.parse().ok()?, day.parse().ok()?).ok().filter(|_| year >= FIRST_YEAR)
}

fn timed(day: Date, parts: &Captures, clock: &Clock) -> Option<When> {
    let number = |name| parts.name(name).and_then(|it| it.as_str().parse::<i8>().ok()).unwrap_or(0);
    let hour = match parts.name("half") {
        Some(half) => number("hour") % 12 + 12 * i8::from(half.as_str().eq_ignore_ascii_case("p")),
        None => number("hour"),
    };
    let time = Time::new(hour, number("minute"), number("second"), 0).ok()?;
    // Programs pad a bare date with midnight, which is not meant as the end of the day before.
    if time == Time::midnight() {
        return Some(When::On(day));
    }
    let Some(zone) = parts.name("sign").or(parts.name("utc")) else {
        return Some(When::local(day.to_datetime(time), clock));
    };
    let seconds = 3600 * i32::from(number("hours")) + 60 * i32::from(number("minutes"));
    let offset =
        Offset::from_seconds(if zone.as_str() == "-" { -seconds } else { seconds }).ok()?;
    offset.to_timestamp(day.to_datetime(time)).ok().map(When::At)
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    fn days(cell: &str) -> Vec<String> {
        let (now, zone) = (Timestamp::UNIX_EPOCH, TimeZone::fixed(jiff::tz::offset(1)));
        let clock = Clock { now, system_now: now, zone, day_starts_at: 4 };
        let readings = Written::in_cell(cell, &clock).read(&DateOrder::ALL);
        readings.iter().map(|(_, when)| when.day(&clock).unwrap().to_string()).collect()
    }

    #[test]
    fn a_date_is_read_however_it_is_written() {
        for cell in [
            "2024-03-15",
            "2024/3/15",
            "2024年3月15日",
            "20240315",
            "15.03.2024",
            "3/15/24",
            "3/15/2024 12:00:00 AM",
            "3/15/2024 1:30 PM",
            "3/16/2024 1:30 am",
            "2024-03-15 00:00:00",
            "2024-03-16T02:59:00Z",
            "2024-03-15T03:00:00.250Z",
            "2024-03-14T22:30:00-05:00",
            "2024-03-16 08:00 +0530",
            "Friday, March 15th, 2024",
            "Fri, 15 Mar 2024 10:00:00 GMT",
            "15-Mar-24",
            "45366",
            "1710500000",
            "1710500000123",
        ] {
            assert_eq!(days(cell), ["2024-03-15"], "{cell}");
        }
    }

    #[test]
    fn a_date_has_every_reading_that_is_possible_and_no_other() {
        assert_eq!(days("01/02/2024"), ["2024-02-01", "2024-01-02"]);
        assert_eq!(days("24/03/25"), ["2025-03-24", "2024-03-25"]);
        assert_eq!(days("02/02/2024"), ["2024-02-02"]);
        for cell in ["2024-02-30", "Mar 15", "15-Mar", "3/15", "yesterday", "1970-01-01", "12"] {
            assert!(days(cell).is_empty(), "{cell}");
        }
    }
}
