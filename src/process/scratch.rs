//! Temporary folders that Ctrl-C cannot leave behind.

use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::interrupt::Deferral;

pub struct Scratch {
    // Fields drop in order: the folder goes before signals may end the program again.
    folder: TempDir,
    _deferral: Deferral,
}

impl Scratch {
    pub fn within(parent: &Path) -> Result<Self> {
        let _deferral = Deferral::new();
        let folder = (tempfile::Builder::new().prefix("kata-").tempdir_in(parent))
            .with_context(|| format!("cannot make a temporary folder in {}", parent.display()))?;
        Ok(Self { folder, _deferral })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
