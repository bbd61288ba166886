//! The table [goal] of config.toml.

use toml_edit::Value;

use super::document::{self, Field, Flaw};
use crate::planner::{Goal, Weekdays};

const KEYS: [&str; 5] = ["set", "by", "minutes", "days", "since"];

/// `settings` are the keys that belong outside it.
pub(super) fn parse(table: &Field, settings: &[&str]) -> Result<Goal, Flaw> {
    let mut goal = Goal::default();
    for field in Field::all(table.table()?) {
        match field.key {
            "set" => goal.set = Some(field.text()?.trim().to_lowercase()),
            "by" => goal.by = Some(field.day()?),
            "minutes" => goal.minutes = Some(field.whole(1, Goal::MOST_MINUTES)?),
            "days" => goal.days = field.text()?.parse().map_err(|why: String| field.flaw(why))?,
            "since" => goal.since = Some(field.day()?),
            key if settings.contains(&key) => return Err(field.must_be("above the line [goal]")),
            key => return Err(field.flaw(document::unknown_key(key, &KEYS))),
        }
    }
    Ok(goal)
}

/// Each key with its value, or `None` if it is left out.
pub(super) fn values(
    Goal { set, by, minutes, days, since }: &Goal,
) -> impl Iterator<Item = (&'static str, Option<Value>)> {
    let date = |day: &jiff::civil::Date| day.to_string().parse().ok();
    KEYS.into_iter().zip([
        set.as_ref().map(Value::from),
        by.as_ref().and_then(date),
        minutes.map(|minutes| i64::from(minutes).into()),
        (*days != Weekdays::default()).then(|| days.to_string().into()),
        since.as_ref().and_then(date),
    ])
}
