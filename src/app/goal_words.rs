//! A goal's date and minutes, as people type them.

use jiff::civil::Date;
use jiff::{SignedDuration, Span};

use super::Result;
use crate::error::refuse;
use crate::planner::Goal;
use crate::schedule::days_between;

/// `None` for the word "none".
pub fn read_date(typed: &str, today: Date) -> Result<Option<Date>> {
    let text = typed.trim().to_lowercase();
    if text == "none" {
        return Ok(None);
    }
    let span = text.strip_prefix("in ").unwrap_or(&text).parse::<Span>().ok();
    let Some(date) =
        span.and_then(|span| today.checked_add(span).ok()).or_else(|| written_date(&text, today))
    else {
        refuse!(
            InvalidInput,
            "cannot tell which date {typed:?} is; write it like 2027-02-15, '15 Feb' or '6 weeks'"
        );
    };
    match days_between(today, date) {
        ..0 => refuse!(InvalidInput, "{date} has passed; today is {today}"),
        0..=Goal::MOST_DAYS_AHEAD => Ok(Some(date)),
        _ => refuse!(
            InvalidInput,
            "{date} is past the limit of two years; give an earlier date, or none"
        ),
    }
}

/// Day and month as numbers are taken only after the year, since their order differs by country.
fn written_date(text: &str, today: Date) -> Option<Date> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let number =
        |word: &str| word.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse::<i16>().ok();
    let on = |year: i16, first: &str, second: &str| {
        let (name, day) = if number(first).is_some() { (second, first) } else { (first, second) };
        Date::strptime("%Y %b %d", format!("{year} {} {}", name.get(..3)?, number(day)?)).ok()
    };
    match words[..] {
        [year, month, day] if year.len() == 4 && number(year).is_some() => {
            Date::new(number(year)?, month.parse().ok()?, day.parse().ok()?).ok()
        }
        [first, second, year] if year.len() == 4 => on(number(year)?, first, second),
        [first, second] => (0..=1)
            .filter_map(|ahead| on(today.year() + ahead, first, second))
            .find(|&date| date >= today),
        _ => None,
    }
}

pub fn read_minutes(typed: &str) -> Result<u32> {
    let text = typed.trim().to_lowercase();
    let as_duration = || u32::try_from(text.parse::<SignedDuration>().ok()?.as_mins()).ok();
    match text.parse().ok().or_else(as_duration) {
        Some(minutes @ 1..=Goal::MOST_MINUTES) => Ok(minutes),
        _ => refuse!(
            InvalidInput,
            "{typed:?} is no number of minutes from 1 to {}; write one like 60, or 1.5h",
            Goal::MOST_MINUTES
        ),
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_date_is_read_unless_it_is_ambiguous_or_out_of_reach() {
        let read = |typed| read_date(typed, date(2026, 12, 25));
        for typed in ["2027-02-05", "2027/2/5", "5 Feb", "February 5th, 2027", "in 6 weeks", "42d"]
        {
            assert_eq!(read(typed).unwrap(), Some(date(2027, 2, 5)), "{typed}");
        }
        assert_eq!(read("dec 31").unwrap(), Some(date(2026, 12, 31)));
        for typed in ["02/05/2027", "5.2.", "2027-02-30", "2026-12-24", "2031-01-01", "42", "é é"]
        {
            assert!(read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn minutes_may_be_written_as_hours() {
        for typed in ["90", " 90 min", "1.5h", "1h 30m"] {
            assert_eq!(read_minutes(typed).unwrap(), 90, "{typed}");
        }
        for typed in ["0", "-5", "961", "lots"] {
            assert!(read_minutes(typed).is_err(), "{typed}");
        }
    }
}
