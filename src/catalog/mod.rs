//! The bundled katas and the user's own, and finding one by name.

pub mod blocks;
mod bundled;
mod kata;
mod names;
pub mod placement;
pub mod scaffold;
mod sets;

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::error::{Error, Kind, refuse};
use crate::spec::Difficulty;
pub use bundled::{BLOCK_FILES, JUDGE_HASH, Native};
pub use kata::{Kata, Origin};
use names::{Names, Salvaged};

/// What is known of a kata without reading its files.
#[derive(Clone)]
pub struct Summary {
    pub id: String,
    pub number: Option<u32>,
    pub slug: Option<String>,
    pub title: String,
    pub difficulty: Difficulty,
    pub block: Option<String>,
    pub drill: bool,
    pub sets: Vec<String>,
    /// Whether the game lab can draw its table.
    pub has_lab: bool,
    pub par_minutes: u32,
    /// The name of its function or class.
    pub entry: String,
    pub origin: Origin,
}

impl Summary {
    fn of_bundled(kata: &'static bundled::Bundled) -> Self {
        Self {
            id: kata.id.into(),
            number: kata.number,
            slug: kata.slug.map(Into::into),
            title: kata.title.into(),
            difficulty: kata.difficulty,
            block: kata.block.map(Into::into),
            drill: kata.drill,
            sets: Vec::new(),
            has_lab: kata.has_lab,
            par_minutes: kata.par_minutes,
            entry: kata.entry.into(),
            origin: Origin::Bundled(kata),
        }
    }

    pub fn of(Kata { id, spec, origin, .. }: &Kata) -> Self {
        Self {
            id: id.clone(),
            number: spec.number,
            slug: spec.slug.clone(),
            title: spec.title.clone(),
            difficulty: spec.difficulty,
            block: spec.block.clone(),
            drill: spec.drill,
            sets: spec.sets.clone(),
            has_lab: spec.lab.is_some(),
            par_minutes: spec.par_minutes,
            entry: spec.signature.entry.name.clone(),
            origin: origin.clone(),
        }
    }

    pub fn load(&self) -> Result<Kata> {
        let kata = Kata::load(&self.id, self.origin.clone())?;
        Ok(Kata { spec: kata.spec.in_sets(self.sets.clone()), ..kata })
    }
}

pub struct Catalog {
    summaries: Vec<Summary>,
    /// The user's katas that cannot be read: each id, and what is wrong.
    pub broken: Vec<(String, String)>,
    broken_names: Vec<Salvaged>,
    sets: sets::Sets,
}

impl Catalog {
    /// A kata in `own_folder` hides a bundled one of its id, so no new release can displace it.
    pub fn open(own_folder: &Path) -> Self {
        let mut summaries: Vec<Summary> = bundled::KATAS.iter().map(Summary::of_bundled).collect();
        let (mut broken, mut broken_names) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(own_folder).into_iter().flatten().flatten() {
            let id = entry.file_name().to_string_lossy().to_lowercase();
            if id.starts_with('.') || !entry.path().is_dir() {
                continue;
            }
            let hidden = summaries.extract_if(.., |summary| summary.id == id).next();
            let origin = Origin::Folder(entry.path());
            match Kata::load(&id, origin.clone()) {
                Ok(kata) => summaries.push(Summary::of(&kata)),
                Err(error) => {
                    let text = origin.require("kata.toml").unwrap_or_default();
                    broken_names.push(Salvaged::from(&id, &text, hidden));
                    broken.push((id, format!("{error:#}")));
                }
            }
        }
        summaries.sort_by(|a, b| a.id.cmp(&b.id));
        broken.sort();
        let sets = sets::gather(bundled::SET_FILES, &mut summaries);
        Self { summaries, broken, broken_names, sets }
    }

    /// By id.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// In lower case, and sorted.
    pub fn set_names(&self) -> Vec<&str> {
        self.sets.keys().map(String::as_str).collect()
    }

    /// The katas of a set, in its order. Its problems that are no kata here are left out.
    pub fn set(&self, name: &str) -> Result<Vec<&Summary>> {
        let Some(members) = self.sets.get(&name.to_lowercase()) else {
            refuse!(
                UnknownName,
                "there is no set {name}; use one of {}",
                self.set_names().join(", ")
            );
        };
        Ok(members.iter().map(|&index| &self.summaries[index]).collect())
    }

    /// Of every kata, broken ones too.
    fn names(&self) -> impl Iterator<Item = Names<'_>> {
        self.summaries.iter().map(Names::of).chain(self.broken_names.iter().map(Salvaged::names))
    }

    /// The id for an id, LeetCode number or slug in any letter case, even a broken kata's.
    pub fn id_of(&self, name: &str) -> Option<&str> {
        names::resolve(name, self.names())
    }

    /// By any name that [`Catalog::id_of`] takes. A broken kata has no summary.
    pub fn lookup(&self, name: &str) -> Option<&Summary> {
        let id = self.id_of(name)?;
        self.summaries.iter().find(|kata| kata.id == id)
    }

    /// Whether the name is a kata's, even a broken one's.
    pub fn knows(&self, name: &str) -> bool {
        self.id_of(name).is_some()
    }

    /// What is wrong with the kata of this name, if it is broken.
    fn mistake_in(&self, name: &str) -> Option<&str> {
        let id = self.id_of(name)?;
        self.broken.iter().find(|(broken, _)| broken == id).map(|(_, mistake)| mistake.as_str())
    }

    pub fn find(&self, name: &str) -> Result<Kata> {
        if let Some(mistake) = self.mistake_in(name) {
            refuse!(BrokenKata, "{mistake}");
        }
        self.lookup(name).ok_or_else(|| self.unknown(name))?.load()
    }

    /// The error for a name that is no kata's.
    pub fn unknown(&self, name: &str) -> Error {
        Kind::UnknownName.error(match &self.nearest(name)[..] {
            [] => format!("unknown kata {name:?}; `kata list` shows them all"),
            near => format!("unknown kata {name:?}; did you mean {}?", near.join(", ")),
        })
    }

    fn nearest(&self, name: &str) -> Vec<&str> {
        let name: String = name.to_lowercase().chars().take(100).collect();
        let mut scored: Vec<(f64, &str)> =
            self.names().map(|kata| (kata.likeness(&name), kata.id)).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(5).filter(|(score, _)| *score >= 0.5).map(|(_, id)| id).collect()
    }
}
