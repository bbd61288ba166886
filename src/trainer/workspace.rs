//! The folder where drafts are written.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};
use xxhash_rust::xxh3::xxh3_64;

use super::{Starter, Trainer};
use crate::catalog::Summary;
use crate::lang;
use crate::store::{Attempt, Lock, atomic};
use crate::text;

const CARGO_PACKAGE: &str = "kata-workspace";

pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

/// Whether a draft is still the starter that it began as.
pub fn is_untouched(attempt: &Attempt, draft: &str) -> bool {
    fingerprint(draft) == attempt.starter
}

impl Trainer {
    /// Moves a kata's solutions, in any language, to its archive. Returns whether any went.
    pub(super) fn clear_workspace(
        &self,
        lock: &Lock,
        kata: &str,
        starter: &Starter,
    ) -> Result<bool> {
        let files = fs::read_dir(&self.workspace).into_iter().flatten().flatten();
        let solutions = files.map(|file| file.path()).filter(|path| {
            // On a disk that ignores case, Nim.py is the file that the starter would replace.
            let is_named = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(kata));
            is_named && lang::by_path(path).is_some() && path.is_file()
        });
        let mut did_archive = false;
        for path in solutions.collect::<Vec<_>>() {
            let failure = || format!("cannot archive {}; move it away yourself", path.display());
            let content = fs::read(&path).with_context(failure)?;
            let is_blank = starter.blanks.iter().any(|blank| blank.as_bytes() == content);
            if !is_blank {
                self.archive_once(lock, kata, &path, &content)?;
                did_archive = true;
            }
            crate::process::files::patiently(|| fs::remove_file(&path)).with_context(failure)?;
        }
        Ok(did_archive)
    }

    /// Copies what was written of an attempt to the archive. Returns whether anything was.
    pub(super) fn archive_draft(&self, lock: &Lock, attempt: &Attempt) -> Result<bool> {
        match fs::read(&attempt.file) {
            Ok(draft) if !is_untouched(attempt, &text::decode(&draft).0) => {
                self.archive_once(lock, &attempt.kata, &attempt.file, &draft).map(|()| true)
            }
            Err(error) if attempt.file.exists() => {
                Err(error).context(format!("cannot read {}", attempt.file.display()))
            }
            _ => Ok(false),
        }
    }

    /// As [`Trainer::archive_draft`], and removes it from the workspace.
    pub(super) fn put_draft_away(&self, lock: &Lock, attempt: &Attempt) -> Result<bool> {
        let did_archive = self.archive_draft(lock, attempt)?;
        // One that stays is cleared away when the kata is next started.
        let _ = fs::remove_file(&attempt.file);
        Ok(did_archive)
    }

    /// A kata's past solutions, oldest first, with those from when it was known only by its slug.
    pub fn past_solutions(&self, kata: &Summary) -> Vec<PathBuf> {
        let is_former =
            |slug: &&str| *slug != kata.id && self.catalog.id_of(slug) == Some(&kata.id);
        let names = kata.problem_slug().filter(is_former).into_iter().chain([&*kata.id]);
        let mut paths = Vec::from_iter(names.flat_map(|name| self.store.archive(name).solutions()));
        paths.sort_by(|a, b| a.file_name().cmp(&b.file_name()));
        paths
    }

    pub(super) fn archive_once(
        &self,
        lock: &Lock,
        kata: &str,
        file: &Path,
        content: &[u8],
    ) -> Result<()> {
        let archive = self.store.archive(kata);
        if archive.holds(content) {
            return Ok(());
        }
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        archive.keep(lock, self.clock.now, &extension, content)
    }

    pub(super) fn write_starter(&self, file: &Path, starter: &Starter) -> Result<()> {
        atomic::write(file, &starter.text)?;
        update_cargo_manifest(&self.workspace, file)
    }
}

/// rust-analyzer only looks into files that belong to a crate, so each Rust draft is made one.
/// A manifest that kata did not write is left alone.
fn update_cargo_manifest(workspace: &Path, draft: &Path) -> Result<()> {
    let path = workspace.join("Cargo.toml");
    let is_rust = draft.extension().is_some_and(|extension| extension == "rs");
    let old = match fs::read_to_string(&path) {
        Ok(text) => text,
        Err(_) if is_rust && !path.exists() => format!(
            "# Lets rust-analyzer see your drafts. kata keeps the list of examples up to date.\n\
             [package]\nname = \"{CARGO_PACKAGE}\"\nedition = \"2021\"\n\n[workspace]\n"
        ),
        Err(_) => return Ok(()),
    };
    let is_ours = |manifest: &DocumentMut| {
        manifest.get("package").and_then(|package| package.get("name")?.as_str())
            == Some(CARGO_PACKAGE)
    };
    let Some(mut manifest) = old.parse().ok().filter(is_ours) else {
        return Ok(());
    };
    let examples = manifest.entry("example").or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    let Some(examples) = examples.as_array_of_tables_mut() else {
        return Ok(());
    };
    let file_of = |example: &Table| Some(workspace.join(example.get("path")?.as_str()?));
    examples.retain(|example| file_of(example).is_none_or(|file| file.exists()));
    if is_rust && !examples.iter().any(|example| file_of(example).as_deref() == Some(draft)) {
        let stem = draft.file_stem().unwrap_or_default().to_string_lossy();
        let mut example = Table::new();
        // A crate's name cannot start with a digit, as 3sum does.
        example["name"] = value(format!("kata-{stem}"));
        example["path"] = value(format!("{stem}.rs"));
        example["crate-type"] = value(Array::from_iter(["lib"]));
        examples.push(example);
    }
    let new = manifest.to_string();
    if new == old { Ok(()) } else { atomic::write(&path, new) }
}
