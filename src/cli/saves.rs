//! Waiting for a file to be saved, or a key to be pressed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::{Cancel, Error, Kind, Result};
use crate::text::{self, MEGABYTE};
use crate::ui::keys::Keyboard;
use crate::ui::note;
use crate::ui::terminal::{harmless, is_interactive};

const POLL: Duration = Duration::from_millis(80);

pub enum Event {
    Saved,
    Key(char),
}

#[derive(Clone, PartialEq)]
enum Content {
    /// An editor has the file renamed away or truncated.
    Absent,
    Text(String),
    /// With why, since a check is how the user hears of it.
    Unreadable(String),
}

/// Reads the file by its path, so it does not matter how an editor replaces it.
pub struct Watcher {
    path: PathBuf,
    cancel: Cancel,
    /// What has been dealt with. Saving it once more is no news.
    known: Content,
}

impl Watcher {
    pub fn new(path: &Path, cancel: &Cancel) -> Self {
        Self { path: path.to_owned(), cancel: cancel.clone(), known: read(path) }
    }

    /// As it was last saved.
    pub fn text(&self) -> &str {
        if let Content::Text(text) = &self.known { text } else { "" }
    }

    pub fn next(&mut self) -> Result<Event> {
        loop {
            if let Some(event) = self.next_while(&mut || true)? {
                return Ok(event);
            }
        }
    }

    /// `None` once `goes_on`, which is asked many times a second, says no.
    pub fn next_while(&mut self, goes_on: &mut dyn FnMut() -> bool) -> Result<Option<Event>> {
        let keyboard = is_interactive().then(Keyboard::grab).transpose()?;
        let mut seen = read(&self.path);
        while goes_on() {
            match &keyboard {
                // Keys wait while a save is settling.
                Some(keyboard) if !self.is_news(&seen) => {
                    if let Some(key) = keyboard.poll(POLL)? {
                        return Ok(Some(Event::Key(key)));
                    }
                }
                _ => std::thread::sleep(POLL),
            }
            self.cancel.check()?;
            let content = read(&self.path);
            // Only what has stood still for a moment is a finished save.
            if self.is_news(&content) && content == seen {
                self.known = content;
                return Ok(Some(Event::Saved));
            }
            seen = content;
        }
        Ok(None)
    }

    fn is_news(&self, content: &Content) -> bool {
        *content != Content::Absent && *content != self.known
    }
}

fn read(path: &Path) -> Content {
    match text::read(path, MEGABYTE) {
        Ok(text) if !text.is_empty() => Content::Text(text),
        Err(error) if path.exists() => Content::Unreadable(error.to_string()),
        _ => Content::Absent,
    }
}

/// Tells of a save that could not be judged, since the next one may mend it.
pub fn bear_with(error: Error) -> Result<()> {
    if !matches!(error.kind, Kind::InvalidInput | Kind::Io) {
        return Err(error);
    }
    note!("error: {}", harmless(&error.message));
    Ok(())
}
