//! An entry under [reviews], read and written.

use std::fmt::Write;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use toml::de::DeTable;
use toml_edit::Value;

use crate::schedule::{Entry, Grade, ReviewKind};
use crate::store::document::{self, Field, Flaw};

pub const KEYS: [&str; 18] = [
    "day",
    "grade",
    "at",
    "kind",
    "by_hand",
    "language",
    "seconds",
    "hints",
    "failed_checks",
    "revealed",
    "gave_up",
    "last_hint",
    "unobserved",
    "missed_target",
    "source",
    "undated",
    "note",
    "undone",
];

pub fn parse(table: &DeTable, offset: usize) -> Result<Entry, Flaw> {
    let (mut day, mut at, mut grade) = (None, None, None);
    let mut entry = Entry::new(Date::MIN, Timestamp::MIN, Grade::Good);
    for field in Field::all(table) {
        let count = || field.whole(0, u32::MAX);
        match field.key {
            "day" => day = Some(field.day()?),
            "at" => at = Some(field.moment()?),
            "kind" => {
                let name = field.text()?.trim();
                entry.kind = (ReviewKind::ALL.into_iter())
                    .find(|kind| kind.name().eq_ignore_ascii_case(name))
                    .ok_or_else(|| field.must_be("write, card, mock or import"))?;
            }
            "grade" => grade = Some(field.text()?.parse().map_err(|why: String| field.flaw(why))?),
            "by_hand" => entry.by_hand = field.flag()?,
            "language" => entry.language = Some(field.text()?.to_owned()),
            "seconds" => entry.evidence.seconds = Some(count()?),
            "hints" => entry.evidence.hints = count()?,
            "failed_checks" => entry.evidence.failed_checks = count()?,
            "revealed" => entry.evidence.revealed = field.flag()?,
            "gave_up" => entry.evidence.gave_up = field.flag()?,
            "last_hint" => entry.evidence.last_hint = field.flag()?,
            "unobserved" => entry.evidence.unobserved = field.flag()?,
            "missed_target" => entry.evidence.missed_target = field.flag()?,
            "source" => entry.source = Some(field.text()?.to_owned()),
            "undated" => entry.undated = field.flag()?,
            "note" => entry.note = Some(field.text()?.to_owned()),
            "undone" => entry.undone = field.flag()?,
            key => return Err(field.flaw(document::unknown_key(key, &KEYS))),
        }
    }
    let missing = |key: &str| Flaw::new(offset, format!("this entry has no `{key}`"));
    entry.day = day.ok_or_else(|| missing("day"))?;
    entry.grade = grade.ok_or_else(|| missing("grade"))?;
    entry.at = (at.or_else(|| Offset::UTC.to_timestamp(entry.day.at(12, 0, 0, 0)).ok()))
        .ok_or_else(|| missing("at"))?;
    Ok(entry)
}

pub fn render(text: &mut String, entry: &Entry) {
    let Entry { day, at, grade, evidence, .. } = entry;
    let flag = |is_set: bool| is_set.then(|| Value::from(true));
    let count = |count: u32| (count > 0).then(|| Value::from(i64::from(count)));
    let _ = write!(text, "  {{ day = {day}, grade = \"{grade}\", at = {at}");
    for (key, value) in [
        ("kind", (entry.kind != ReviewKind::Write).then(|| entry.kind.name().into())),
        ("by_hand", flag(entry.by_hand)),
        ("language", entry.language.as_ref().map(Value::from)),
        ("seconds", evidence.seconds.map(|seconds| i64::from(seconds).into())),
        ("hints", count(evidence.hints)),
        ("failed_checks", count(evidence.failed_checks)),
        ("revealed", flag(evidence.revealed)),
        ("gave_up", flag(evidence.gave_up)),
        ("last_hint", flag(evidence.last_hint)),
        ("unobserved", flag(evidence.unobserved)),
        ("missed_target", flag(evidence.missed_target)),
        ("source", entry.source.as_ref().map(Value::from)),
        ("undated", flag(entry.undated)),
        ("note", entry.note.as_ref().map(Value::from)),
        ("undone", flag(entry.undone)),
    ] {
        if let Some(value) = value {
            let _ = write!(text, ", {key} = {value}");
        }
    }
    *text += " },\n";
}
