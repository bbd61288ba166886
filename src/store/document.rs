//! What the store's TOML files share: reading, versions, and flaws that name their line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use toml::de::{DeTable, DeValue};

use super::atomic;
use crate::error::Kind;
use crate::text::{self, MEGABYTE};

/// Of progress.toml, attempts.toml and undo.toml. Every earlier one is read too.
pub const VERSION: u32 = 2;
const SIZE_LIMIT: u64 = 256 * MEGABYTE;

/// Something wrong at a byte offset of a file.
pub struct Flaw {
    pub offset: usize,
    pub message: String,
}

impl Flaw {
    pub fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        Self::new(error.span().map_or(0, |span| span.start), error.message())
    }
}

/// A stored file's text. That of a missing file is empty.
pub struct Document {
    pub path: PathBuf,
    pub text: String,
    pub exists: bool,
    is_lossy: bool,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let (text, is_lossy) = text::decode(&text::read_bytes(path, SIZE_LIMIT)?);
        Ok(Self { path: path.to_owned(), text, exists: true, is_lossy })
    }

    pub fn read_if_present(path: &Path) -> Result<Self> {
        let exists = path.try_exists().with_context(|| {
            format!("cannot read {} (check KATA_HOME and its permissions)", path.display())
        })?;
        match exists {
            true => Self::read(path),
            false => Ok(Self { path: path.into(), text: String::new(), exists, is_lossy: false }),
        }
    }

    pub fn error(&self, flaw: &Flaw, advice: &str) -> Error {
        let place = text::at_line(&self.text, flaw.offset, &flaw.message);
        Kind::DamagedFile.error(format!("{}:{place}\n{advice}", self.path.display())).into()
    }

    /// Fails if writing this text out again would spoil some of it.
    pub fn check_lossless(&self) -> Result<()> {
        match self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.is_lossy) {
            None => Ok(()),
            Some(offset) => Err(self.error(
                &Flaw::new(offset, "this line is not UTF-8, and kata would spoil it"),
                "Nothing was changed. Save the file as UTF-8, and try again.",
            )),
        }
    }

    /// Replaces the file, which was in format `version`. An older format is copied first.
    pub fn replace(&self, version: u32, text: &str) -> Result<()> {
        self.check_lossless()?;
        if version < VERSION {
            let name = self.path.file_name().unwrap_or_default().to_string_lossy();
            let folder = self.path.parent().unwrap_or(&self.path);
            let copy = atomic::unused_path(folder, &format!("{name}.v{version}"), "bak");
            atomic::write(&copy, text::read_bytes(&self.path, SIZE_LIMIT)?)?;
        }
        atomic::write(&self.path, text)
    }
}

/// Call this before looking at any other key: a newer file may differ in all of them.
pub fn version(table: &DeTable) -> Result<u32, Flaw> {
    let Some(value) = table.get("version") else {
        return Err(Flaw::new(0, format!("the line `version = {VERSION}` is missing")));
    };
    let version = value.get_ref().as_integer().and_then(|number| number.as_str().parse().ok());
    let message = match version {
        Some(version @ 1..=VERSION) => return Ok(version),
        Some(version) if version > VERSION => format!(
            "version {version} comes from a newer kata, and this one reads version {VERSION}; \
             upgrade kata"
        ),
        _ => format!("`version` must be a whole number, such as {VERSION}"),
    };
    Err(Flaw::new(value.span().start, message))
}

pub fn unknown_key(key: &str, known: &[&str]) -> String {
    let likeness = |name: &&str| strsim::jaro_winkler(&key.to_lowercase(), name);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => {
            format!("unknown key `{key}`; did you mean `{nearest}`?")
        }
        _ => format!("unknown key `{key}`; the keys are {}", known.join(", ")),
    }
}

/// One `key = value` of a parsed file, read as the type that the key calls for.
pub struct Field<'a> {
    pub key: &'a str,
    pub value: &'a DeValue<'a>,
    pub offset: usize,
}

impl<'a> Field<'a> {
    pub fn all(table: &'a DeTable<'a>) -> impl Iterator<Item = Self> {
        table.iter().map(|(key, value)| Self {
            key: key.get_ref(),
            value: value.get_ref(),
            offset: key.span().start,
        })
    }

    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        Flaw::new(self.offset, message)
    }

    pub fn must_be(&self, what: &str) -> Flaw {
        self.flaw(format!("`{}` must be {what}", self.key))
    }

    pub fn must_be_bare(&self, what: &str) -> Flaw {
        self.must_be(&format!(
            "{what}{}",
            if self.value.is_str() { ", without quotes" } else { "" }
        ))
    }

    pub fn text(&self) -> Result<&'a str, Flaw> {
        self.value.as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool, Flaw> {
        self.value.as_bool().ok_or_else(|| self.must_be_bare("true or false"))
    }

    pub fn table(&self) -> Result<&'a DeTable<'a>, Flaw> {
        self.value.as_table().ok_or_else(|| self.must_be(&format!("a table, [{}]", self.key)))
    }

    pub fn day(&self) -> Result<Date, Flaw> {
        day_of(self.value).ok_or_else(|| self.must_be("a date, such as 2027-01-03"))
    }

    pub fn moment(&self) -> Result<Timestamp, Flaw> {
        let what = "a time with its offset: 2027-01-03T09:30:00Z";
        moment_of(self.value).ok_or_else(|| self.must_be(what))
    }

    pub fn whole(&self, least: u32, most: u32) -> Result<u32, Flaw> {
        (self.value.as_integer())
            .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok())
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| self.must_be_bare(&format!("a whole number from {least} to {most}")))
    }
}

fn day_of(value: &DeValue) -> Option<Date> {
    if let Some(text) = value.as_str() {
        return text.trim().parse().ok();
    }
    let date = value.as_datetime()?.date?;
    Date::new(date.year as i16, date.month as i8, date.day as i8).ok()
}

fn moment_of(value: &DeValue) -> Option<Timestamp> {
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
    offset.to_timestamp(day_of(value)?.to_datetime(time)).ok()
}
