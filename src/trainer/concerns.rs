//! Accidents that have happened to the history, and what puts each right.

use std::fs;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;

use super::Trainer;
use crate::schedule::EntryId;
use crate::store::{Progress, Stranded};
use crate::text::grouped;

const MOST_NAMED: usize = 3;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Concern {
    pub kind: ConcernKind,
    pub message: String,
    /// The command that puts it right, if one does.
    pub remedy: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ConcernKind {
    BrokenLink,
    OnlyInBackup,
    Future,
    Unreadable,
}

impl Concern {
    pub fn unreadable(message: String) -> Self {
        Self { kind: ConcernKind::Unreadable, message, remedy: None }
    }
}

impl Trainer {
    pub(super) fn file_concerns(&self, progress: &Progress) -> Vec<Concern> {
        let path = self.store.progress_path();
        let broken_link = fs::read_link(&path).ok().filter(|_| !path.exists());
        let mut concerns = Vec::from_iter(broken_link.map(|target| link_concern(&path, target)));
        for Stranded { file, entries } in self.store.stranded(progress) {
            let remedy = crate::process::words::join(["kata", "merge", &file.to_string_lossy()]);
            let (count, them) = match entries {
                1 => ("1 entry".to_owned(), "it"),
                _ => (format!("{} entries", grouped(entries)), "them"),
            };
            let state = match path.exists() {
                true => format!("lacks {count} that the backup {} has", file.display()),
                false => format!("is missing, and the backup {} has {count}", file.display()),
            };
            let message = format!(
                "{} {state}.\nTo bring {them} back: {}\nTo do without {them}, delete the backup.",
                path.display(),
                remedy.as_deref().unwrap_or_default()
            );
            concerns.push(Concern { kind: ConcernKind::OnlyInBackup, message, remedy });
        }
        concerns
    }
}

fn link_concern(path: &Path, target: PathBuf) -> Concern {
    let (path, target) = (path.display(), target.display());
    let message = format!("{path} is a link to {target}, which is missing.");
    Concern { kind: ConcernKind::BrokenLink, message, remedy: None }
}

pub(super) fn future_concern(reviews: &[EntryId]) -> Option<Concern> {
    let mut named: Vec<String> =
        reviews.iter().take(MOST_NAMED).map(|id| format!("{} on {}", id.kata, id.day)).collect();
    if reviews.len() > MOST_NAMED {
        named.push(format!("and {} more", reviews.len() - MOST_NAMED));
    }
    let message = format!(
        "reviews from the future are set aside until their day: {}.\nCheck the clock. \
         If it is right, take them back with `kata undo`, or with `undone = true` in progress.toml.",
        named.join(", ")
    );
    (!reviews.is_empty()).then_some(Concern { kind: ConcernKind::Future, message, remedy: None })
}
