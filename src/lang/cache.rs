//! Build products, by the hash of all that went into them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

use crate::process::Scratch;
use crate::process::files::{patiently, set_folder_time};

const CACHE_VARIABLE: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 2_000;
/// What was used this lately may be in use by another run.
const RECENT_SECONDS: u64 = 600;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// A cache next to this one, whose entries this one's cannot crowd out.
    pub fn beside(&self, name: &str) -> Self {
        Self::new(self.folder.with_file_name(name))
    }

    /// The path of `product` in the entry for `key`. If it is missing, `build` makes it in a fresh
    /// folder, or refuses. An entry appears by one rename, so a racing or killed run never shows
    /// half of one.
    pub fn get_or_build<Refusal>(
        &self,
        key: &[&str],
        product: &str,
        build: impl FnOnce(&Path) -> Result<Result<(), Refusal>>,
    ) -> Result<Result<PathBuf, Refusal>> {
        let mut hasher = Xxh3::new();
        for part in key.iter().chain([&product]) {
            hasher.update(&part.len().to_le_bytes());
            hasher.update(part.as_bytes());
        }
        let hash = hasher.digest128();
        let entry = self.folder.join(format!("{hash:032x}"));
        let path = entry.join(product);
        if path.exists() {
            let _ = set_folder_time(&entry, SystemTime::now());
            return Ok(Ok(path));
        }
        let unwritable = || {
            let folder = self.folder.display();
            format!(
                "cannot write to the build cache {folder}; point {CACHE_VARIABLE} at a writable folder"
            )
        };
        fs::create_dir_all(&self.folder).with_context(unwritable)?;
        let draft = Scratch::within(&self.folder).with_context(unwritable)?;
        if let Err(refusal) = build(draft.path())? {
            return Ok(Err(refusal));
        }
        let unless_beaten = |error| if path.exists() { Ok(()) } else { Err(error) };
        if patiently(|| fs::rename(draft.path(), &entry).or_else(unless_beaten)).is_err() {
            // Someone deleted the product and left its folder.
            let _ = fs::remove_dir_all(&entry);
            fs::rename(draft.path(), &entry).with_context(unwritable)?;
        }
        if hash.is_multiple_of(16) || size_of_tree(&entry) > MOST_BYTES / 64 {
            self.trim(MOST_BYTES, MOST_ENTRIES);
        }
        Ok(Ok(path))
    }

    /// As [`Cache::get_or_build`], for a build that can only succeed or go wrong.
    pub fn get_or_make(
        &self,
        key: &[&str],
        product: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let Ok(path) =
            self.get_or_build::<std::convert::Infallible>(key, product, |dir| make(dir).map(Ok))?;
        Ok(path)
    }

    /// Removes the entries that were used longest ago, and with them the drafts of killed runs.
    fn trim(&self, most_bytes: u64, most_entries: usize) {
        let listed = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let mut entries: Vec<_> =
            listed.filter_map(|entry| Some((age(&entry)?, entry.path()))).collect();
        entries.sort();
        let mut bytes = 0;
        for (kept, (age, path)) in entries.iter().enumerate() {
            bytes += size_of_tree(path);
            if (bytes > most_bytes || kept >= most_entries) && age.as_secs() > RECENT_SECONDS {
                let _ = fs::remove_dir_all(path);
            }
        }
    }
}

fn size_of_tree(path: &Path) -> u64 {
    let files = WalkDir::new(path).into_iter().flatten();
    files.filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum()
}

/// Writes embedded files, each a relative path and its text, into a folder.
pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The names and texts of files, as parts of a key.
pub fn key_with<'a>(parts: &[&'a str], files: &[(&'a str, &'a str)]) -> Vec<&'a str> {
    parts.iter().copied().chain(files.iter().flat_map(|&(name, text)| [name, text])).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn trimming_drops_the_least_recently_used_first() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned());
        let get = |key: &str| {
            cache
                .get_or_make(&[key], "out", |dir| Ok(fs::write(dir.join("out"), [0; 100_000])?))
                .unwrap()
        };
        let paths = ["a", "b", "c"].map(get);
        for (path, hours) in paths.iter().zip([3, 2, 1]) {
            let then = SystemTime::now() - Duration::from_secs(hours * 3600);
            set_folder_time(path.parent().unwrap(), then).unwrap();
        }
        get("a");
        cache.trim(250_000, 10);
        assert_eq!(paths.map(|path| path.exists()), [true, false, true]);
    }
}
