//! The bundled katas and the user's own, and finding one by name.

pub mod blocks;
mod bundled;
mod kata;
pub mod placement;
pub mod scaffold;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::spec::Difficulty;
pub use bundled::{BLOCK_FILES, Native};
pub use kata::{Kata, Origin};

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
            sets: kata.sets.iter().map(|set| (*set).into()).collect(),
            par_minutes: kata.par_minutes,
            entry: kata.entry.into(),
            origin: Origin::Bundled(kata),
        }
    }

    fn of_own(Kata { id, spec, origin }: Kata) -> Self {
        Self {
            id,
            number: spec.number,
            slug: spec.slug.clone(),
            title: spec.title.clone(),
            difficulty: spec.difficulty,
            block: spec.block.clone(),
            drill: spec.drill,
            sets: spec.sets.clone(),
            par_minutes: spec.par_minutes,
            entry: spec.signature.entry.name.clone(),
            origin,
        }
    }

    pub fn load(&self) -> Result<Kata> {
        Kata::load(&self.id, self.origin.clone())
    }
}

pub struct Catalog {
    summaries: Vec<Summary>,
    /// The user's katas that cannot be read: each id, and what is wrong.
    pub broken: Vec<(String, String)>,
}

impl Catalog {
    /// A kata in `own_folder` hides a bundled one of its id, so no new release can displace it.
    pub fn open(own_folder: &Path) -> Self {
        let mut summaries: Vec<Summary> = bundled::KATAS.iter().map(Summary::of_bundled).collect();
        let mut broken = Vec::new();
        for entry in fs::read_dir(own_folder).into_iter().flatten().flatten() {
            let id = entry.file_name().to_string_lossy().to_lowercase();
            if id.starts_with('.') || !entry.path().is_dir() {
                continue;
            }
            summaries.retain(|summary| summary.id != id);
            match Kata::load(&id, Origin::Folder(entry.path())) {
                Ok(kata) => summaries.push(Summary::of_own(kata)),
                Err(error) => broken.push((id, format!("{error:#}"))),
            }
        }
        summaries.sort_by(|a, b| a.id.cmp(&b.id));
        broken.sort();
        Self { summaries, broken }
    }

    /// By id.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// By id, LeetCode number or slug, in any letter case.
    pub fn lookup(&self, name: &str) -> Option<&Summary> {
        let name = name.trim().to_lowercase();
        let as_slug = name.replace(['_', ' '], "-");
        let by = |is_it: &dyn Fn(&Summary) -> bool| self.summaries.iter().find(|kata| is_it(kata));
        by(&|kata| kata.id == name || kata.id == as_slug)
            .or_else(|| by(&|kata| kata.number.is_some_and(|number| name.parse() == Ok(number))))
            .or_else(|| by(&|kata| kata.slug.as_ref() == Some(&as_slug)))
    }

    /// Whether the name is a kata's, even a broken one's.
    pub fn knows(&self, name: &str) -> bool {
        self.lookup(name).is_some()
            || self.broken.iter().any(|(id, _)| id.eq_ignore_ascii_case(name))
    }

    pub fn find(&self, name: &str) -> Result<Kata> {
        if let Some((_, mistake)) = self.broken.iter().find(|(id, _)| id.eq_ignore_ascii_case(name))
        {
            bail!("{mistake}");
        }
        match (self.lookup(name), &self.nearest(name)[..]) {
            (Some(summary), _) => summary.load(),
            (None, []) => bail!("unknown kata {name:?}; `kata list` shows them all"),
            (None, near) => bail!("unknown kata {name:?}; did you mean {}?", near.join(", ")),
        }
    }

    fn nearest(&self, name: &str) -> Vec<&str> {
        if self.lookup(name).is_some() {
            return Vec::new();
        }
        let name: String = name.to_lowercase().chars().take(100).collect();
        let likeness = |kata: &Summary| {
            let names =
                [Some(kata.id.clone()), kata.slug.clone(), kata.number.map(|n| n.to_string())];
            let score = |known: String| {
                let is_part = name.len() > 2 && known.contains(&name);
                strsim::normalized_damerau_levenshtein(&known, &name)
                    + if is_part { 0.5 } else { 0.0 }
            };
            names.into_iter().flatten().map(score).fold(0.0, f64::max)
        };
        let mut scored: Vec<(f64, &str)> =
            self.summaries.iter().map(|kata| (likeness(kata), kata.id.as_str())).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(5).filter(|(score, _)| *score >= 0.5).map(|(_, id)| id).collect()
    }
}
