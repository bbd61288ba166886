//! Attempts, grades and the queue. It is handed the time and the settings, and prints nothing.

mod activity;
mod attempt;
mod curriculum;
mod overview;
mod queue;
mod recording;
mod workspace;

use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;

use crate::schedule::{Clock, History, Memory, Scheduler};
use crate::store::{Attempts, Config, Lock, Marks, Store};

pub use activity::Activity;
pub use attempt::Started;
pub use curriculum::{BlockStanding, Curriculum, check_set, is_in_set};
pub use overview::{Overview, Standing, State};
pub use queue::Queue;
pub use recording::{CheckResult, Outcome, Reviewed, Submission, Uncounted};
pub use workspace::{Starter, is_untouched};

/// The trainer at one moment. A command that runs for long makes a new one for each step.
pub struct Trainer {
    pub store: Store,
    pub config: Config,
    pub clock: Clock,
    /// Where starters go, as an absolute path.
    pub workspace: PathBuf,
}

/// The store's content while it is locked for a change.
struct Books {
    lock: Lock,
    history: History,
    attempts: Attempts,
    today: Date,
}

impl Trainer {
    fn scheduler(&self) -> Scheduler {
        Scheduler::new(self.config.retention as f32, self.config.max_interval_days)
    }

    fn memory(&self, history: &History, kata: &str) -> Option<Memory> {
        self.scheduler().replay(history.reviews(kata).map(|review| (review.day, review.grade)))
    }

    fn is_new_or_due(&self, books: &Books, kata: &str) -> bool {
        self.memory(&books.history, kata).is_none_or(|memory| memory.due <= books.today)
    }

    /// Locks, reads, lets `work` change what it will, and saves what it changed.
    fn change<T>(&self, work: impl FnOnce(&mut Books) -> Result<T>) -> Result<T> {
        let lock = self.store.lock()?;
        let (history, attempts) = (self.store.history()?, self.store.attempts()?);
        let today = self.clock.today();
        let mut books = Books { lock, history: history.clone(), attempts: attempts.clone(), today };
        books.attempts.marks.retain(|id, marks| marks.day == today || attempts.of(id).is_some());
        let result = work(&mut books)?;
        // The history goes first: a crash in between leaves an attempt open, and loses no review.
        if books.history != history {
            self.store.save_history(&books.lock, &books.history)?;
        }
        if books.attempts != attempts {
            self.store.save_attempts(&books.lock, &books.attempts)?;
        }
        Ok(result)
    }
}

impl Books {
    fn marks(&mut self, kata: &str) -> &mut Marks {
        let clean = Marks { day: self.today, ..Marks::default() };
        self.attempts.marks.entry(kata.to_owned()).or_insert(clean)
    }
}
