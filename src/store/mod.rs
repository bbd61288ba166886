//! The files in `KATA_HOME`. Every change is made under one lock and lands whole or not at all.

mod archive;
pub mod atomic;
mod attempts;
mod config;
mod copies;
mod document;
mod goal;
mod journal;
mod local;
mod progress;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use archive::{kept_at, latest_first};
pub use attempts::{Attempt, Attempts, Finished, Interview, InterviewQuestion, LastRecord, Marks};
pub use config::{Config, SETTINGS};
pub use copies::PastSolution;
pub use journal::{Deed, Journal};
pub use progress::{Progress, Stranded, read_history};

#[derive(Clone)]
pub struct Store {
    home: PathBuf,
}

/// Proof that no other kata is changing the store. Read after taking it, then write.
pub struct Lock {
    _file: File,
}

impl Store {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned() }
    }

    /// Waits for other writers. The lock has its own file, since renaming replaces the others.
    pub fn lock(&self) -> Result<Lock> {
        let path = self.home.join(".lock");
        fs::create_dir_all(&self.home)
            .and_then(|()| File::options().create(true).truncate(false).write(true).open(&path))
            .and_then(|file| file.lock().map(|()| Lock { _file: file }))
            .with_context(|| atomic::cannot_write(&self.home))
    }
}
