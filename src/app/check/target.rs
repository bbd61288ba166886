//! Which file, and which kata, the words after `kata check` mean.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{CheckOptions, Solution};
use crate::app::{App, Result, language_named};
use crate::catalog::{Catalog, placement};
use crate::error::refuse;
use crate::lang::{self, Language};
use crate::store::Attempt;

pub enum Target {
    One(Solution),
    /// Files and folders, whose katas are worked out one by one.
    Many(Vec<PathBuf>),
    /// The question in hand of a mock interview.
    Interview,
}

impl App {
    /// As [`Self::target`], for the commands that take one file and that an interview has not.
    pub fn one_solution(&self, words: &[PathBuf], how: &CheckOptions) -> Result<Solution> {
        match self.target(words, how)? {
            Target::One(solution) => Ok(solution),
            Target::Many(_) => refuse!(Usage, "this takes one file; name it, after its kata"),
            Target::Interview => {
                refuse!(Usage, "an interview is under way; `kata mock --run` runs its examples")
            }
        }
    }

    /// The kata of [`Self::one_solution`]. One that is named needs no file.
    pub fn target_kata(&self, words: &[PathBuf], how: &CheckOptions) -> Result<String> {
        match words {
            [name] if !name.is_file() => Ok(self.catalog().find(&name.to_string_lossy())?.id),
            _ => Ok(self.one_solution(words, how)?.kata),
        }
    }

    /// `words` are a kata and perhaps its file, or paths, or nothing for the open attempt.
    pub fn target(&self, words: &[PathBuf], how: &CheckOptions) -> Result<Target> {
        let catalog = self.catalog();
        let Some((first, rest)) = words.split_first() else {
            if self.is_in_interview()? && self.trainer()?.is_interviewing()? {
                return Ok(Target::Interview);
            }
            let Some(attempt) =
                self.store().attempts()?.latest(|kata| catalog.problem_id(kata).is_some())
            else {
                refuse!(
                    NothingToDo,
                    "no attempt is open; begin one with `kata start`, or name a kata and a file"
                );
            };
            return Ok(Target::One(Solution { kata: attempt.kata.clone(), file: draft(attempt)? }));
        };
        let name = first.to_string_lossy();
        let looks_like_path =
            first.exists() || name.contains(['/', '.']) && !catalog.looks_like_name(&name);
        let (kata, file) = match rest {
            _ if looks_like_path && !catalog.knows(&name) => match words {
                [file] if !file.is_dir() => (placed(&catalog, file, how)?, file.clone()),
                paths => return Ok(Target::Many(paths.to_vec())),
            },
            [] => {
                let kata = catalog.find(&name)?.id;
                let file = match self.store().attempts()?.take(&kata) {
                    Some(attempt) => draft(attempt)?,
                    None => newest_here(&catalog, &kata, language_named(how.language.as_deref())?)?,
                };
                self.notice(&format!("Checking {}", file.display()));
                (kata, file)
            }
            [file] => (catalog.find(&name)?.id, file.clone()),
            _ => refuse!(
                Usage,
                "give one file after the kata, or leave the kata out to judge several files"
            ),
        };
        Ok(Target::One(Solution { kata, file }))
    }
}

fn draft(Attempt { kata, file, .. }: Attempt) -> Result<PathBuf> {
    if !file.exists() {
        refuse!(Io, "{} is gone; `kata start {kata}` writes a new starter", file.display());
    }
    Ok(file)
}

fn placed(catalog: &Catalog, file: &Path, how: &CheckOptions) -> Result<String> {
    let source = how.read(file)?;
    match placement::Index::new(catalog).place(&std::path::absolute(file)?, &source.text) {
        Ok(summary) => Ok(summary.id.clone()),
        Err(why) => refuse!(
            InvalidInput,
            "cannot tell the kata of {0}: {why}; name it, as in `kata check stone4 {0}`",
            source.name
        ),
    }
}

/// The newest source in the working folder that is named after the kata, or `solution`.
fn newest_here(catalog: &Catalog, kata: &str, language: Option<&dyn Language>) -> Result<PathBuf> {
    let is_candidate = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named = stem.eq_ignore_ascii_case("solution") || catalog.id_of(&stem) == Some(kata);
        is_named && is_source(path, language)
    };
    let entries = fs::read_dir(".").context("cannot list this folder")?;
    let paths = entries.flatten().map(|entry| entry.file_name().into());
    let modified = |path: &PathBuf| fs::metadata(path).and_then(|it| it.modified()).ok();
    match paths.filter(is_candidate).max_by_key(modified) {
        Some(newest) => Ok(newest),
        None => refuse!(
            NothingToDo,
            "there is no {kata}.* or solution.* source here; begin one with `kata start {kata}`, \
             or name the file"
        ),
    }
}

/// Whether the extension is that of the language, or of any if none is given.
pub(super) fn is_source(path: &Path, language: Option<&dyn Language>) -> bool {
    lang::by_path(path).is_some_and(|found| language.is_none_or(|it| it.name() == found.name()))
}
