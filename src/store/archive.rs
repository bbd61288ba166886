//! attempts/ID/: a kata's past solutions, and the inputs that the user has failed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::document::Document;
use super::{Lock, Store, atomic};
use crate::schedule::log::FAILED_INPUTS_KEPT;

const STAMP: &str = "%Y-%m-%dT%H%M%SZ";
/// Larger inputs are the kata's own stress cases, which every check runs anyway.
const FAILED_INPUT_BYTES: usize = 64 << 10;

pub struct Archive {
    folder: PathBuf,
}

impl Store {
    pub fn archive(&self, kata: &str) -> Archive {
        Archive { folder: self.home.join("attempts").join(kata) }
    }
}

impl Archive {
    /// Oldest first.
    pub fn solutions(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let is_dated = |entry: &fs::DirEntry| {
            entry.file_name().to_string_lossy().starts_with(|first: char| first.is_ascii_digit())
        };
        let mut paths: Vec<PathBuf> = entries.filter(is_dated).map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    pub fn holds(&self, content: &[u8]) -> bool {
        self.solutions().iter().rev().any(|path| fs::read(path).is_ok_and(|kept| kept == content))
    }

    pub fn keep(&self, _: &Lock, at: Timestamp, extension: &str, content: &[u8]) -> Result<()> {
        atomic::write(&self.path_for(at, extension), content)
    }

    pub(super) fn path_for(&self, at: Timestamp, extension: &str) -> PathBuf {
        let stem = at.strftime(STAMP).to_string();
        // Numbered across languages, so that names sort in the order of keeping.
        let has_stem = |path: &&PathBuf| path.to_string_lossy().contains(&stem);
        let stem = match self.solutions().iter().filter(has_stem).count() {
            0 => stem,
            earlier => format!("{stem}_{}", earlier + 1),
        };
        atomic::unused_path(&self.folder, &stem, extension)
    }

    fn failed_inputs_path(&self) -> PathBuf {
        self.folder.join("failed-inputs.jsonl")
    }

    /// Each is a JSON list of arguments. The latest comes first.
    pub fn failed_inputs(&self) -> Result<Vec<String>> {
        let text = Document::read_if_present(&self.failed_inputs_path())?.text;
        Ok(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect())
    }

    pub fn keep_failed_input(&self, _: &Lock, input: &str) -> Result<()> {
        if input.len() > FAILED_INPUT_BYTES {
            return Ok(());
        }
        let mut inputs = self.failed_inputs()?;
        inputs.retain(|kept| kept != input);
        inputs.insert(0, input.to_owned());
        inputs.truncate(FAILED_INPUTS_KEPT);
        atomic::write(&self.failed_inputs_path(), inputs.join("\n") + "\n")
    }
}

/// Turns past solutions round so that the latest comes first, but any from a clock that ran ahead last.
pub fn latest_first(mut solutions: Vec<PathBuf>, now: Timestamp) -> Vec<PathBuf> {
    let end_of_now = format!("{}~", now.strftime(STAMP));
    solutions.reverse();
    solutions.sort_by_key(|path| path.file_name() > Some(end_of_now.as_ref()));
    solutions
}

/// When a past solution was kept, as its name says.
pub fn kept_at(solution: &Path) -> Option<Timestamp> {
    let name = solution.file_name()?.to_str()?;
    let time = DateTime::strptime(STAMP, &name[..=name.find('Z')?]).ok()?;
    TimeZone::UTC.to_timestamp(time).ok()
}
