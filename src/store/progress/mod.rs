//! progress.toml and its backups. No write destroys the only copy of an entry.

mod format;
mod reviews;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::document::{Document, VERSION};
use super::{Lock, Store, atomic};
use crate::process::files::patiently;
use crate::schedule::History;

const SET_ASIDE_STEM: &str = "progress.toml.old";

/// progress.toml as it was read.
pub struct Progress {
    pub history: History,
    version: u32,
    document: Document,
}

/// A backup with entries that the history lacks.
pub struct Stranded {
    pub file: PathBuf,
    pub entries: usize,
}

impl Progress {
    pub fn is_version_1(&self) -> bool {
        self.version == 1
    }

    /// Fails if saving it would.
    pub fn check_rewritable(&self) -> Result<()> {
        self.document.check_lossless()
    }
}

impl Store {
    pub fn progress_path(&self) -> PathBuf {
        self.home.join("progress.toml")
    }

    fn backup_path(&self) -> PathBuf {
        self.home.join("progress.toml.bak")
    }

    pub fn progress(&self) -> Result<Progress> {
        let document = Document::read_if_present(&self.progress_path())?;
        if !document.exists {
            return Ok(Progress { history: History::default(), version: VERSION, document });
        }
        let (history, version) = format::parse(&document.text).map_err(|flaw| {
            let backup = self.backup_path();
            let mut advice = "kata leaves the file as it is until that is put right.".to_owned();
            if read_history(&backup).is_ok() {
                advice += &format!("\nThe last good copy is {}", backup.display());
            }
            document.error(&flaw, &advice)
        })?;
        Ok(Progress { history, version, document })
    }

    pub fn save_history(&self, _: &Lock, old: Progress, history: History) -> Result<Progress> {
        let (text, backup) = (format::render(&history)?, self.backup_path());
        // What cannot be read may hold anything.
        let must_stay = only_in(&backup, &old.document, &history).is_none_or(|entries| entries > 0);
        old.document.replace(old.version, &text)?;
        if must_stay {
            let aside = atomic::unused_path(&self.home, SET_ASIDE_STEM, "bak");
            patiently(|| fs::rename(&backup, &aside))
                .with_context(|| atomic::cannot_write(&aside))?;
        }
        // The review is safe by now, and a failure here leaves the previous backup in place.
        let _ = atomic::write(&backup, &text);
        Ok(Progress { history, version: VERSION, document: Document::read(&old.document.path)? })
    }

    pub fn stranded(&self, progress: &Progress) -> Vec<Stranded> {
        let files = fs::read_dir(&self.home).into_iter().flatten().flatten();
        let mut backups: Vec<PathBuf> = files
            .filter(|file| file.file_name().to_string_lossy().starts_with(SET_ASIDE_STEM))
            .map(|file| file.path())
            .collect();
        backups.sort();
        let stranded = |file: PathBuf| {
            let entries = only_in(&file, &progress.document, &progress.history)?;
            (entries > 0).then_some(Stranded { file, entries })
        };
        backups.into_iter().chain([self.backup_path()]).filter_map(stranded).collect()
    }
}

/// How many entries of a backup `history` lacks, which has all those of `known`.
fn only_in(backup: &Path, known: &Document, history: &History) -> Option<usize> {
    let backup = Document::read_if_present(backup).ok()?;
    if backup.text.is_empty() || backup.text == known.text {
        return Some(0);
    }
    Some(history.lacks_of(format::parse(&backup.text).ok()?.0))
}

/// Reads a progress.toml from anywhere, to be merged.
pub fn read_history(path: &Path) -> Result<History> {
    let document = Document::read(path)?;
    let advice = "Check that this is a progress.toml, and correct that line.";
    let (history, _) =
        format::parse(&document.text).map_err(|flaw| document.error(&flaw, advice))?;
    document.check_lossless()?;
    Ok(history)
}
