//! Past solutions that are copied from elsewhere, thousands at a time.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::archive::Archive;
use super::{Lock, atomic};
use crate::text;

pub struct PastSolution<'a> {
    pub at: Timestamp,
    pub extension: &'static str,
    pub content: &'a [u8],
}

impl Archive {
    /// Those whose text it lacks, whatever their line ends. Of equal ones, the latest.
    pub fn unheld<'a>(&self, mut solutions: Vec<PastSolution<'a>>) -> Vec<PastSolution<'a>> {
        let kept = self.solutions().into_iter().filter_map(|path| fs::read(path).ok());
        let mut texts: HashSet<String> = kept.map(|bytes| text::decode(&bytes).0).collect();
        solutions.sort_by_key(|solution| std::cmp::Reverse(solution.at));
        solutions.retain(|solution| texts.insert(text::decode(solution.content).0));
        solutions
    }

    /// Keeps those that it lacks, and returns how many. Their originals exist, so unlike
    /// [`Archive::keep`] this does not wait for the disk after each.
    pub fn keep_copies(&self, _: &Lock, solutions: Vec<PastSolution>) -> Result<usize> {
        let new = self.unheld(solutions);
        for PastSolution { at, extension, content } in &new {
            let path = self.path_for(*at, extension);
            write_whole(&path, content).with_context(|| atomic::cannot_write(&path))?;
        }
        Ok(new.len())
    }
}

/// The store is locked, so one name for the unfinished file is enough.
fn write_whole(path: &Path, content: &[u8]) -> std::io::Result<()> {
    let unfinished = path.with_file_name(".copy");
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(&unfinished, content)?;
    fs::rename(unfinished, path)
}
