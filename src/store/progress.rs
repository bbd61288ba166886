//! progress.toml: the review history, one entry a line. docs/scheduling.md gives the format.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use toml::de::{DeTable, DeValue};
use toml_edit::{Key, Value};

use super::document::{self, Field, Flaw};
use super::{Lock, Store, atomic};
use crate::schedule::{Entry, Grade, History};

const VERSION: u32 = 1;

const HEADER: &str = "\
# Your review history. To unite it with another machine's: kata merge FILE
# kata rewrites this file without comments; an entry keeps its note = \"...\".
";

const GIT_CONFLICT: &str =
    "this is a git conflict; keep your side, and add the other with `kata merge FILE`";

const ENTRY_KEYS: [&str; 12] = [
    "day",
    "grade",
    "at",
    "by_hand",
    "language",
    "seconds",
    "hints",
    "failed_checks",
    "revealed",
    "gave_up",
    "note",
    "undone",
];

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.home.join("progress.toml")
    }

    fn backup_path(&self) -> PathBuf {
        self.home.join("progress.toml.bak")
    }

    pub fn history(&self) -> Result<History> {
        let path = self.progress_path();
        let Some(text) = document::read_if_present(&path)? else {
            return Ok(History::default());
        };
        parse(&text).map_err(|flaw| {
            let backup = self.backup_path();
            let mut advice = "kata leaves the file as it is until that is put right.".to_owned();
            if read_history(&backup).is_ok() {
                advice += &format!("\nThe last good copy is {}", backup.display());
            }
            flaw.in_file(&path, &text, &advice)
        })
    }

    pub fn save_history(&self, _: &Lock, history: &History) -> Result<()> {
        let (path, backup) = (self.progress_path(), self.backup_path());
        if !path.exists() && backup.exists() {
            // The file was lost or deleted, so the backup is the only copy of that history.
            let aside = atomic::unused_path(&self.home, "progress.toml.old", "bak");
            fs::rename(&backup, &aside).with_context(|| atomic::cannot_write(&aside))?;
        }
        let text = render(history);
        atomic::write(&path, &text)?;
        // The review is safe by now, and a failure here leaves the previous backup in place.
        let _ = atomic::write(&backup, &text);
        Ok(())
    }
}

/// Reads a progress.toml from anywhere.
pub fn read_history(path: &Path) -> Result<History> {
    let text = document::read(path)?;
    let advice = "Check that this is a progress.toml, and correct that line.";
    parse(&text).map_err(|flaw| flaw.in_file(path, &text, advice))
}

fn parse(text: &str) -> Result<History, Flaw> {
    parse_list_by_list(text).or_else(|_| parse_whole(text))
}

/// The parser's tree is thirty times the size of its text, and allocating it takes most of the
/// time. As kata lays the file out, each list can be parsed alone. Its flaws have no true offset.
fn parse_list_by_list(text: &str) -> Result<History, Flaw> {
    let mut pieces = text.split_inclusive("\n]\n");
    let mut history = parse_whole(pieces.next().unwrap_or_default())?;
    for piece in pieces {
        add_lists(&mut history, DeTable::parse(piece)?.get_ref())?;
    }
    Ok(history)
}

fn parse_whole(text: &str) -> Result<History, Flaw> {
    let table = DeTable::parse(text).map_err(|error| match text.find("\n<<<<<<< ") {
        Some(offset) => Flaw::new(offset + 1, GIT_CONFLICT),
        None => error.into(),
    })?;
    document::check_version(table.get_ref(), VERSION)?;
    let mut history = History::default();
    for field in Field::all(table.get_ref()) {
        match field.key {
            "version" => {}
            "reviews" => add_lists(&mut history, field.table()?)?,
            key => return Err(field.flaw(document::unknown_key(key, &["version", "reviews"]))),
        }
    }
    Ok(history)
}

fn add_lists(history: &mut History, lists: &DeTable) -> Result<(), Flaw> {
    for kata in Field::all(lists) {
        history.extend(&kata.key.to_lowercase(), parse_entries(&kata)?);
    }
    Ok(())
}

fn parse_entries(kata: &Field) -> Result<Vec<Entry>, Flaw> {
    const SHAPE: &str = "a list of entries, such as [{ day = 2027-01-03, grade = \"good\" }]";
    let items = kata.value.as_array().ok_or_else(|| kata.must_be(SHAPE))?;
    let entries = items.iter().map(|item| {
        let item = Field { key: kata.key, value: item.get_ref(), offset: item.span().start };
        parse_entry(item.value.as_table().ok_or_else(|| item.must_be(SHAPE))?, item.offset)
    });
    entries.collect()
}

fn parse_entry(table: &DeTable, offset: usize) -> Result<Entry, Flaw> {
    let (mut day, mut at, mut grade) = (None, None, None);
    let mut entry = Entry::new(Date::MIN, Timestamp::MIN, Grade::Good);
    for field in Field::all(table) {
        let count = || field.whole(0, u32::MAX);
        match field.key {
            "day" => {
                let flaw = || field.must_be("a date, such as 2027-01-03");
                day = Some(parse_day(field.value).ok_or_else(flaw)?);
            }
            "at" => {
                let flaw = || field.must_be("a time with its offset: 2027-01-03T09:30:00Z");
                at = Some(parse_moment(field.value).ok_or_else(flaw)?);
            }
            "grade" => grade = Some(field.text()?.parse().map_err(|why: String| field.flaw(why))?),
            "by_hand" => entry.by_hand = field.flag()?,
            "language" => entry.language = Some(field.text()?.to_owned()),
            "seconds" => entry.evidence.seconds = Some(count()?),
            "hints" => entry.evidence.hints = count()?,
            "failed_checks" => entry.evidence.failed_checks = count()?,
            "revealed" => entry.evidence.revealed = field.flag()?,
            "gave_up" => entry.evidence.gave_up = field.flag()?,
            "note" => entry.note = Some(field.text()?.to_owned()),
            "undone" => entry.undone = field.flag()?,
            key => return Err(field.flaw(document::unknown_key(key, &ENTRY_KEYS))),
        }
    }
    let missing = |key: &str| Flaw::new(offset, format!("this entry has no `{key}`"));
    entry.day = day.ok_or_else(|| missing("day"))?;
    entry.grade = grade.ok_or_else(|| missing("grade"))?;
    entry.at = (at.or_else(|| Offset::UTC.to_timestamp(entry.day.at(12, 0, 0, 0)).ok()))
        .ok_or_else(|| missing("at"))?;
    Ok(entry)
}

fn parse_day(value: &DeValue) -> Option<Date> {
    if let Some(text) = value.as_str() {
        return text.trim().parse().ok();
    }
    let date = value.as_datetime()?.date?;
    Date::new(date.year as i16, date.month as i8, date.day as i8).ok()
}

fn parse_moment(value: &DeValue) -> Option<Timestamp> {
    if let Some(text) = value.as_str() {
        return text.trim().parse().ok();
    }
    let moment = value.as_datetime()?;
    let toml::value::Time { hour, minute, second, nanosecond } = moment.time?;
    let (second, nanosecond) = (second.unwrap_or(0).min(59), nanosecond.unwrap_or(0));
    let time = Time::new(hour as i8, minute as i8, second as i8, nanosecond as i32).ok()?;
    let offset = match moment.offset? {
        toml::value::Offset::Z => Offset::UTC,
        toml::value::Offset::Custom { minutes } => {
            Offset::from_seconds(i32::from(minutes) * 60).ok()?
        }
    };
    offset.to_timestamp(parse_day(value)?.to_datetime(time)).ok()
}

/// Equal histories give equal text, and a new review adds one line.
fn render(history: &History) -> String {
    let mut text = format!("{HEADER}version = {VERSION}\n\n[reviews]\n");
    for (kata, entries) in history.entries() {
        let _ = writeln!(text, "{} = [", Key::new(kata));
        for entry in entries {
            render_entry(&mut text, entry);
        }
        text += "]\n";
    }
    text
}

fn render_entry(text: &mut String, entry: &Entry) {
    let Entry { day, at, grade, evidence, .. } = entry;
    let flag = |is_set: bool| is_set.then(|| Value::from(true));
    let count = |count: u32| (count > 0).then(|| Value::from(i64::from(count)));
    let _ = write!(text, "  {{ day = {day}, grade = \"{grade}\", at = {at}");
    for (key, value) in [
        ("by_hand", flag(entry.by_hand)),
        ("language", entry.language.as_ref().map(Value::from)),
        ("seconds", evidence.seconds.map(|seconds| i64::from(seconds).into())),
        ("hints", count(evidence.hints)),
        ("failed_checks", count(evidence.failed_checks)),
        ("revealed", flag(evidence.revealed)),
        ("gave_up", flag(evidence.gave_up)),
        ("note", entry.note.as_ref().map(Value::from)),
        ("undone", flag(entry.undone)),
    ] {
        if let Some(value) = value {
            let _ = write!(text, ", {key} = {value}");
        }
    }
    *text += " },\n";
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/data/progress-v1.toml");

    #[test]
    fn every_key_survives_a_rewrite() {
        assert!(ENTRY_KEYS.iter().all(|key| VERSION_1.contains(&format!(" {key} = "))));
        assert_eq!(render(&parse(VERSION_1).ok().unwrap()), VERSION_1);
    }

    #[test]
    fn the_layout_that_kata_writes_takes_the_quick_way_and_others_still_read() {
        let whole = parse_whole(VERSION_1).ok().unwrap();
        assert_eq!(parse_list_by_list(VERSION_1).ok().unwrap(), whole);
        let dotted: String = (VERSION_1.replace("[reviews]", "").lines())
            .map(|line| format!("{}{line}\n", if line.ends_with('[') { "reviews." } else { "" }))
            .collect();
        assert_eq!(parse(&dotted).ok().unwrap(), whole);
    }

    #[test]
    fn any_text_in_a_name_or_note_survives_a_rewrite() {
        let awkward = "a \"b\" 'c'\n]\n\\ \u{1b} # é }";
        let entry = Entry::new(Date::constant(2027, 1, 3), Timestamp::UNIX_EPOCH, Grade::Good);
        let mut history = History::default();
        history.extend(awkward, vec![Entry { note: Some(awkward.into()), ..entry }]);
        assert_eq!(parse(&render(&history)).ok().unwrap(), history);
    }

    #[test]
    fn a_file_cut_inside_a_list_is_damaged() {
        let start = VERSION_1.rfind("= [").unwrap();
        for end in start..VERSION_1.len() - 1 {
            assert!(parse(&VERSION_1[..end]).is_err(), "cut at {end}");
        }
    }
}
