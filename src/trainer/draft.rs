//! Editing a draft on behalf of a front end, beside whatever else may be editing it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Trainer;
use super::workspace::fingerprint;
use crate::error::{Classify, Kind, require};
use crate::lang;
use crate::store::atomic;
use crate::text::{self, MEGABYTE};

pub struct DraftFile {
    pub kata: String,
    pub file: PathBuf,
    pub text: String,
}

impl DraftFile {
    fn read(kata: &str, file: PathBuf) -> Result<Option<Self>> {
        let text = file.exists().then(|| text::read(&file, MEGABYTE)).transpose();
        let text = text.or_kind(Kind::InvalidInput)?;
        Ok(text.map(|text| Self { kata: kata.to_owned(), file, text }))
    }

    /// Changes with the text, and with the file that holds it.
    pub fn revision(&self) -> String {
        fingerprint(&format!("{}\n{}", self.file.display(), self.text))
    }
}

impl Trainer {
    /// The open attempt's file, else what was written today. An older one would spoil a review.
    /// Without a kata: the file of the interview's question.
    pub fn draft(&self, kata: Option<&str>) -> Result<Option<DraftFile>> {
        let mut attempts = self.store.attempts()?;
        let Some(kata) = kata else {
            let question =
                attempts.interview.and_then(|it| it.questions.get(it.current()?).cloned());
            let place = question.and_then(|it| Some((it.kata, it.file?)));
            return place.map_or(Ok(None), |(kata, file)| DraftFile::read(&kata, file));
        };
        let file = match attempts.take(kata) {
            Some(attempt) => Some(attempt.file),
            None => self.written_today(kata)?,
        };
        file.map_or(Ok(None), |file| DraftFile::read(kata, file))
    }

    fn written_today(&self, kata: &str) -> Result<Option<PathBuf>> {
        let history = self.history()?;
        let review = history.practised_on(kata, self.clock.today());
        let files =
            lang::ALL.iter().map(|it| self.workspace.join(format!("{kata}.{}", it.extension())));
        let dated =
            files.filter_map(|file| Some((fs::metadata(&file).ok()?.modified().ok()?, file)));
        Ok(review.filter(|it| it.kind.is_writing()).and(dated.max()).map(|(_, file)| file))
    }

    /// Replaces the draft if it is still at that revision, and returns it as it then stands.
    pub fn save_draft(
        &self,
        kata: Option<&str>,
        revision: &str,
        text: &str,
    ) -> Result<Option<DraftFile>> {
        check_size(text)?;
        let _lock = self.store.lock()?;
        match self.draft(kata)? {
            Some(draft) if draft.revision() == revision => {
                atomic::write(&draft.file, text)?;
                Ok(Some(DraftFile { text: text::decode(text.as_bytes()).0, ..draft }))
            }
            other => Ok(other),
        }
    }

    /// Puts a text among a kata's past attempts, in the language of `file`.
    pub fn keep_aside(&self, kata: &str, file: &Path, text: &str) -> Result<()> {
        check_size(text)?;
        self.archive_once(&self.store.lock()?, kata, file, text.as_bytes())
    }
}

fn check_size(text: &str) -> Result<()> {
    require!(text.len() as u64 <= MEGABYTE, InvalidInput, "a draft is at most 1 MB; shorten it");
    Ok(())
}
