//! Proving katas sound.

mod junk;
mod proofs;
mod remembered;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::catalog::{Catalog, Kata, Origin};
use crate::error::{Error, Kind, require};
use crate::lang::Toolchains;
use crate::process::in_parallel;

pub struct Request<'a> {
    /// Each is a kata's name, a kata's folder, or a folder of such folders. None means all katas.
    pub names: &'a [String],
    pub seed: u64,
    /// Whether to prove again what the cache says is sound.
    pub fresh: bool,
}

#[derive(Deserialize, Serialize)]
pub struct Audit {
    pub kata: String,
    pub sound: bool,
    pub checks: Vec<Proof>,
    /// Worth a look, but no reason to fail a kata.
    pub warnings: Vec<String>,
    /// Whether this is an earlier run's result, since nothing that it depends on has changed.
    pub cached: bool,
}

#[derive(Deserialize, Serialize)]
pub struct Proof {
    pub name: String,
    pub passed: bool,
    pub detail: String,
}

impl Audit {
    fn new(id: &str, checks: Vec<Proof>, warnings: Vec<String>) -> Self {
        let sound = checks.iter().all(|check| check.passed);
        Self { kata: id.to_owned(), sound, checks, warnings, cached: false }
    }

    fn of_broken(id: &str, part: &str, mistake: String) -> Self {
        Self::new(id, vec![Proof { name: part.into(), passed: false, detail: mistake }], Vec::new())
    }
}

/// Verifies on all cores, and keeps the request's order. `progress` hears how many katas are done,
/// and of how many. Fails only when the proofs cannot be tried, as with a missing toolchain.
pub fn run(
    catalog: &Catalog,
    toolchains: &Toolchains,
    request: &Request,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Vec<Audit>> {
    let subjects = subjects(catalog, request.names)?;
    let done = Mutex::new(0);
    progress(0, subjects.len());
    let audits = in_parallel(&subjects, |subject| {
        toolchains.cancel.check()?;
        let audit = subject.audit(catalog, toolchains, request)?;
        let mut done = done.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        *done += 1;
        progress(*done, subjects.len());
        Ok(audit)
    })?;
    audits.into_iter().collect()
}

struct Subject {
    id: String,
    /// For a kata from outside the catalog.
    folder: Option<PathBuf>,
}

impl Subject {
    fn of_catalog(id: &str) -> Self {
        Self { id: id.to_owned(), folder: None }
    }

    fn of_folder(folder: PathBuf) -> Result<Self> {
        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_owned();
        Ok(Self { id: name.to_string_lossy().to_lowercase(), folder: Some(folder) })
    }

    fn audit(
        &self,
        catalog: &Catalog,
        toolchains: &Toolchains,
        request: &Request,
    ) -> Result<Audit> {
        let loaded = match &self.folder {
            Some(folder) => Kata::load(&self.id, Origin::Folder(folder.clone())),
            None => catalog.find(&self.id),
        };
        let kata = match loaded {
            Ok(kata) => kata,
            Err(mistake) => {
                return Ok(Audit::of_broken(&self.id, "kata.toml", format!("{mistake:#}")));
            }
        };
        match remembered::audit(&kata, toolchains, request).map_err(Error::from) {
            Err(Error { kind: Kind::BrokenKata, message }) => {
                Ok(Audit::of_broken(&self.id, "files", message))
            }
            audit => Ok(audit?),
        }
    }
}

/// A kata's id, number or slug outranks a folder's name.
fn subjects(catalog: &Catalog, names: &[String]) -> Result<Vec<Subject>> {
    if names.is_empty() {
        let working = catalog.summaries().iter().map(|kata| &kata.id);
        let ids = working.chain(catalog.broken.iter().map(|(id, _)| id));
        return Ok(ids.map(|id| Subject::of_catalog(id)).collect());
    }
    let mut subjects = Vec::new();
    for name in names {
        if !catalog.knows(name) && Path::new(name).is_dir() {
            subjects.extend(in_folder(Path::new(name))?);
        } else {
            let id = catalog.id_of(name).ok_or_else(|| catalog.unknown(name))?;
            subjects.push(Subject::of_catalog(id));
        }
    }
    Ok(subjects)
}

fn in_folder(folder: &Path) -> Result<Vec<Subject>> {
    let is_kata = |folder: &Path| folder.join("kata.toml").exists();
    if is_kata(folder) {
        return Ok(vec![Subject::of_folder(folder.to_owned())?]);
    }
    let entries = fs::read_dir(folder)?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut inside: Vec<PathBuf> =
        visible.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    inside.sort();
    require!(
        inside.iter().any(|folder| is_kata(folder)),
        InvalidInput,
        "there is no kata.toml in {} or its folders; name a kata, or a kata's folder",
        folder.display()
    );
    inside.into_iter().map(Subject::of_folder).collect()
}
