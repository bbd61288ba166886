//! The working kata that `kata new` starts from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Catalog;
use crate::error::require;
use crate::lang::write_files;
use crate::process::{Scratch, files::patiently};

const SPEC: &str = include_str!("../../scaffold/kata.toml");
const STATEMENT: &str = include_str!("../../scaffold/statement.md");
const SOURCES: [(&str, &str); 6] = [
    ("reference.py", include_str!("../../scaffold/reference.py")),
    ("brute.py", include_str!("../../scaffold/brute.py")),
    ("wrong/unsorted.py", include_str!("../../scaffold/wrong/unsorted.py")),
    ("reference.rs", include_str!("../../scaffold/reference.rs")),
    ("brute.rs", include_str!("../../scaffold/brute.rs")),
    ("wrong/unsorted.rs", include_str!("../../scaffold/wrong/unsorted.rs")),
];

/// Writes it as `own_folder/id`, with the sources that have this extension.
pub fn create(catalog: &Catalog, own_folder: &Path, id: &str, extension: &str) -> Result<PathBuf> {
    let is_id = id.len() <= 64
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c));
    require!(
        is_id,
        InvalidInput,
        "an id is up to 64 letters, digits and hyphens, such as largest-gap"
    );
    let folder = own_folder.join(id);
    require!(
        !catalog.knows(id) && !folder.exists(),
        InvalidInput,
        "there is already a kata called {id}; pick another id"
    );
    let spec = SPEC.replace("unsorted.py", &format!("unsorted.{extension}"));
    let mut files = vec![("kata.toml", spec.as_str()), ("statement.md", STATEMENT)];
    files.extend(SOURCES.iter().filter(|(name, _)| name.ends_with(&format!(".{extension}"))));
    require!(
        files.len() > 2,
        InvalidInput,
        "a new kata starts in python or rust; you can then swap any file for another language"
    );
    fs::create_dir_all(own_folder)
        .with_context(|| format!("cannot make {}", own_folder.display()))?;
    let draft = Scratch::within(own_folder)?;
    write_files(&draft.path().join(id), &files)?;
    patiently(|| fs::rename(draft.path().join(id), &folder))
        .with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}
