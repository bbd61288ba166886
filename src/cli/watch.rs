//! `kata check --watch`, and waiting for a file to be saved.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Context, Status};
use crate::catalog::Kata;
use crate::error::refuse;
use crate::process::interrupt;
use crate::store::Attempt;
use crate::text::{self, MEGABYTE};
use crate::trainer::is_untouched;
use crate::ui::keys::{self, Keyboard, QUIT};
use crate::ui::say;
use crate::ui::terminal::is_interactive;
use crate::ui::trainer::session;

const POLL: Duration = Duration::from_millis(80);

/// Checks now and after every save. The status is that of the last check.
pub fn run(
    context: &Context,
    kata: &Kata,
    file: &Path,
    check: impl Fn() -> Result<Status>,
) -> Result<Status> {
    if context.json {
        refuse!(Usage, "--json prints one document, and --watch makes many; leave one out");
    }
    let attempt = context.store().attempts()?.take(&kata.id);
    let mut watcher = Watcher::new(file);
    let mut status = Status::Success;
    loop {
        if !attempt.as_ref().is_some_and(|attempt| watcher.is_blank(attempt)) {
            status = check()?;
            say!();
        }
        if is_interactive() {
            say!("Waiting for a save.  {}", keys::legend(&[("q", "quit")]));
        } else {
            say!("Waiting for a save. Ctrl-C stops.");
        }
        loop {
            match watcher.next()? {
                Event::Saved => break,
                Event::Key(QUIT) => return Ok(status),
                Event::Key(_) => {}
            }
        }
        let clock = context.trainer()?.clock;
        session::draw_rule(&clock.zone.to_datetime(clock.now).strftime("%H:%M:%S").to_string());
    }
}

pub enum Event {
    Saved,
    Key(char),
}

/// Reads the file by its path, so it does not matter how an editor replaces it.
pub struct Watcher {
    path: PathBuf,
    /// The text that has been dealt with. Saving it once more is no news.
    known: Option<String>,
}

impl Watcher {
    pub fn new(path: &Path) -> Self {
        let mut watcher = Self { path: path.to_owned(), known: None };
        watcher.known = watcher.read();
        watcher
    }

    /// Whether the file is still the starter, which is not worth a failed check.
    pub fn is_blank(&self, attempt: &Attempt) -> bool {
        self.known.as_ref().is_some_and(|text| is_untouched(attempt, text))
    }

    /// None while an editor has the file renamed away or truncated.
    fn read(&self) -> Option<String> {
        text::read(&self.path, MEGABYTE).ok().filter(|text| !text.is_empty())
    }

    pub fn next(&mut self) -> Result<Event> {
        let keyboard = is_interactive().then(Keyboard::grab).transpose()?;
        let mut seen = self.read();
        loop {
            match &keyboard {
                // Keys wait while a save is settling.
                Some(keyboard) if seen.is_none() || seen == self.known => {
                    if let Some(key) = keyboard.poll(POLL)? {
                        return Ok(Event::Key(key));
                    }
                }
                _ => std::thread::sleep(POLL),
            }
            ensure!(interrupt::received().is_none(), "interrupted");
            let text = self.read();
            // Only text that has stood still for a moment is a finished save.
            if text.is_some() && text != self.known && text == seen {
                self.known = text;
                return Ok(Event::Saved);
            }
            seen = text;
        }
    }
}
