//! The lessons of the building blocks, a folder for each under blocks/.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::bundled::{Files, text_of};
use super::{BLOCK_FILES, Summary};
use crate::error::refuse;
use crate::lang::{self, Language, Source};

/// The areas, in the order in which they are taught where prerequisites leave a choice.
pub const AREAS: [&str; 16] = [
    "arrays",
    "pointers",
    "strings",
    "stacks",
    "search",
    "lists",
    "trees",
    "heaps",
    "backtracking",
    "graphs",
    "dp",
    "games",
    "greedy",
    "intervals",
    "maths",
    "bits",
];

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub id: String,
    pub title: String,
    pub area: String,
    /// What its katas have in common, in a sentence.
    pub shared: String,
    /// The blocks to learn first.
    pub needs: Vec<String>,
    /// Markdown, as are `recognise` and `slips`.
    pub idea: String,
    pub recognise: Vec<String>,
    pub slips: Vec<String>,
    #[serde(skip)]
    files: Files,
}

impl Lesson {
    fn parse(&(id, files): &(&str, Files)) -> Result<Self> {
        let lesson = toml::from_str(text_of(files, "lesson.toml").unwrap_or_default())
            .with_context(|| format!("the bundled lesson {id} is damaged; reinstall kata"))?;
        Ok(Self { id: id.to_owned(), files, ..lesson })
    }

    /// One for each language that has one.
    pub fn templates(&self) -> Vec<Source> {
        let template = |&language: &&'static dyn Language| {
            let name = format!("template.{}", language.extension());
            Some(Source { text: text_of(self.files, &name)?.to_owned(), name, language })
        };
        lang::ALL.iter().filter_map(template).collect()
    }
}

pub fn lessons() -> Result<Vec<Lesson>> {
    BLOCK_FILES.iter().map(Lesson::parse).collect()
}

/// A user's own kata may name a block that has none.
pub fn lesson(block: &str) -> Result<Option<Lesson>> {
    BLOCK_FILES.iter().find(|(id, _)| *id == block).map(Lesson::parse).transpose()
}

/// The id of the block with this name, which has a lesson or is named by a kata.
pub fn resolve(name: &str, katas: &[Summary]) -> Result<String> {
    let named = katas.iter().filter_map(|kata| kata.block.as_deref());
    let ids: BTreeSet<&str> = named.chain(BLOCK_FILES.iter().map(|&(id, _)| id)).collect();
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    let name = plain(name);
    if let Some(id) = ids.iter().find(|id| plain(id) == name) {
        return Ok((*id).to_owned());
    }
    let likeness = |id: &str| strsim::jaro_winkler(&name, id) + f64::from(id.contains(&name));
    let mut near: Vec<&str> = ids.into_iter().filter(|id| likeness(id) > 0.8).collect();
    near.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    near.truncate(3);
    match near[..] {
        [] => refuse!(UnknownName, "unknown block {name:?}; `kata blocks` shows them all"),
        _ => refuse!(UnknownName, "unknown block {name:?}; did you mean {}?", near.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::bundled::KATAS;

    #[test]
    fn every_kata_has_a_lesson_and_every_lesson_one_drill() {
        let lessons = lessons().unwrap();
        for kata in KATAS {
            assert!(lessons.iter().any(|lesson| kata.block == Some(&lesson.id)), "{}", kata.id);
        }
        for Lesson { id, .. } in &lessons {
            let drills = KATAS.iter().filter(|kata| kata.drill && kata.block == Some(id));
            assert_eq!(drills.count(), 1, "{id}");
        }
    }

    #[test]
    fn every_lesson_is_complete_and_needs_only_other_lessons() {
        let lessons = lessons().unwrap();
        assert!(!lessons.is_empty());
        for lesson in &lessons {
            let id = lesson.id.as_str();
            assert!(AREAS.contains(&lesson.area.as_str()), "{id}");
            for need in &lesson.needs {
                assert!(lessons.iter().any(|other| other.id == *need), "{id} needs {need}");
            }
            assert!(!lesson.idea.is_empty() && !lesson.shared.is_empty(), "{id}");
            assert!(!lesson.recognise.is_empty() && !lesson.slips.is_empty(), "{id}");
            let templates = lesson.templates();
            for &language in lang::ALL {
                let serves = |it: &Source| lang::serves(it.language, language);
                assert!(templates.iter().any(serves), "{id} has no {} template", language.name());
            }
        }
    }

    #[test]
    fn no_lesson_needs_itself_however_indirectly() {
        let mut rest = lessons().unwrap();
        let waits = |lesson: &Lesson, rest: &[Lesson]| {
            rest.iter().any(|other| lesson.needs.contains(&other.id))
        };
        while let Some(ready) = rest.iter().position(|lesson| !waits(lesson, &rest)) {
            rest.remove(ready);
        }
        assert_eq!(rest.iter().map(|lesson| &*lesson.id).collect::<Vec<_>>(), [""; 0]);
    }
}
