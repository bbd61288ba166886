//! What the store's TOML files share: reading, versions, and flaws that name their line.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use toml::de::DeTable;

use crate::text::{self, MEGABYTE};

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

    pub fn in_file(&self, path: &Path, text: &str, advice: &str) -> Error {
        anyhow!(
            "{}:{}\n{advice}",
            path.display(),
            crate::text::at_line(text, self.offset, &self.message)
        )
    }
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        Self::new(error.span().map_or(0, |span| span.start), error.message())
    }
}

pub fn read(path: &Path) -> Result<String> {
    text::read(path, SIZE_LIMIT)
}

pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    let is_present = path.try_exists().with_context(|| {
        format!("cannot read {} (check KATA_HOME and its permissions)", path.display())
    })?;
    is_present.then(|| read(path)).transpose()
}

/// Call this before looking at any other key: a newer file may differ in all of them.
pub fn check_version(table: &DeTable, known: u32) -> Result<(), Flaw> {
    let Some(value) = table.get("version") else {
        return Err(Flaw::new(0, format!("the line `version = {known}` is missing")));
    };
    let version = value.get_ref().as_integer().and_then(|number| number.as_str().parse().ok());
    let message = match version {
        Some(version) if (1..=known).contains(&version) => return Ok(()),
        Some(version) if version > known => format!(
            "version {version} comes from a newer kata, and this one reads version {known}; \
             upgrade kata"
        ),
        _ => format!("`version` must be a whole number, such as {known}"),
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
    pub value: &'a toml::de::DeValue<'a>,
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

    pub fn whole(&self, least: u32, most: u32) -> Result<u32, Flaw> {
        (self.value.as_integer())
            .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok())
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| self.must_be_bare(&format!("a whole number from {least} to {most}")))
    }
}
