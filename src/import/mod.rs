//! Reading what other tools have recorded of solved problems. Nothing here judges or stores.

mod columns;
mod dates;
mod folder;
mod git;
mod json;
mod layout;
mod list;
mod table;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use schemars::JsonSchema;
use serde::Serialize;

use crate::catalog::Catalog;
use crate::error::{Classify, Kind, require};
use crate::lang::{Host, Language};
use crate::process::Cancel;
use crate::schedule::Clock;
use crate::text::{self, MEGABYTE};
pub use dates::DateOrder;

/// Pages of submissions hold their code, and so run to megabytes.
pub const FILE_BYTES: u64 = 64 * MEGABYTE;

pub enum Origin {
    /// A folder, a git repository, a solution, or a file such as the following.
    Path(PathBuf),
    /// What a tool's JSON, a spreadsheet or a list holds. The name is only a label.
    Text { name: String, text: String },
}

pub struct Reader<'a> {
    pub catalog: &'a Catalog,
    pub clock: &'a Clock,
    pub host: &'a Host,
    pub cancel: &'a Cancel,
    /// How to read 01/02/2024, if the user has said.
    pub date_order: Option<DateOrder>,
    /// Hears the share of the work that is done.
    pub advance: &'a dyn Fn(f64),
}

#[derive(Default)]
pub struct Findings {
    pub solves: Vec<Solve>,
    pub skipped: Vec<Skipped>,
    /// What the user should know of the source as a whole.
    pub remarks: Vec<String>,
}

pub struct Solve {
    /// Where it was found: a path, perhaps with a line or a commit.
    pub source: String,
    pub tool: &'static str,
    /// A kata's id, or the slug of a problem that is elsewhere.
    pub kata: String,
    pub when: When,
    /// Whether the record says so. If not, only judging the code can tell.
    pub is_accepted: bool,
    pub language: Option<&'static dyn Language>,
    pub code: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Unknown,
    On(Date),
    At(Timestamp),
    /// A file's own date, which a mere copy renews.
    Saved(Timestamp),
}

pub struct Code {
    pub bytes: Vec<u8>,
    /// When it was written, at the latest.
    pub written: Timestamp,
}

#[derive(Serialize, JsonSchema)]
pub struct Skipped {
    pub source: String,
    pub reason: String,
}

impl When {
    pub fn moment(self) -> Option<Timestamp> {
        match self {
            When::At(moment) | When::Saved(moment) => Some(moment),
            When::Unknown | When::On(_) => None,
        }
    }

    /// The study day.
    pub fn day(self, clock: &Clock) -> Option<Date> {
        match self {
            When::On(day) => Some(day),
            _ => self.moment().map(|moment| clock.day_of(moment)),
        }
    }

    fn local(time: DateTime, clock: &Clock) -> Self {
        clock.zone.to_timestamp(time).map_or(When::Unknown, When::At)
    }
}

impl Solve {
    fn accepted(source: String, tool: &'static str, kata: &str, when: When) -> Self {
        let kata = kata.to_owned();
        Self { source, tool, kata, when, is_accepted: true, language: None, code: None }
    }
}

impl Findings {
    fn skip(&mut self, source: impl Into<String>, reason: impl Into<String>) {
        self.skipped.push(Skipped { source: source.into(), reason: reason.into() });
    }
}

impl Reader<'_> {
    pub fn read(&self, origin: &Origin) -> Result<Findings> {
        let mut found = Findings::default();
        let name = match origin {
            Origin::Text { name, text } => {
                self.read_record(name, &text::decode(text.as_bytes()).0, &mut found)?;
                name.clone()
            }
            Origin::Path(path) => {
                let name = path.display().to_string();
                let kind = fs::metadata(path).with_context(|| format!("cannot read {name}"))?;
                if kind.is_dir() || layout::is_code(path) {
                    self.read_solutions(path, &mut found)?;
                } else {
                    let text = text::read(path, FILE_BYTES).or_kind(Kind::InvalidInput)?;
                    self.read_record(&name, &text, &mut found)?;
                }
                name
            }
        };
        require!(
            !found.solves.is_empty() || !found.skipped.is_empty(),
            InvalidInput,
            "found no solved problem in {name}; `kata import --help` says what can be imported"
        );
        Ok(found)
    }

    /// A tool's JSON, a spreadsheet or a list.
    fn read_record(&self, name: &str, text: &str, found: &mut Findings) -> Result<()> {
        require!(
            !text.contains('\0'),
            InvalidInput,
            "{name} is not text; save a spreadsheet as CSV, and unpack an archive"
        );
        match json::is_json(Path::new(name), text) {
            true => self.read_json(name, text, found),
            false => self.read_list(name, text, found),
        }
    }

    /// The error is a reason to skip.
    fn id_of(&self, name: &str) -> Result<&str, String> {
        let unknown = || format!("\"{name:.80}\" names no problem that kata knows");
        self.catalog.problem_id(name).ok_or_else(unknown)
    }
}
