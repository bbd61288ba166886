//! Attempts, grades and the day's tasks. It is handed the time and the settings, and prints nothing.

mod activity;
mod agenda;
mod attempt;
mod books;
mod concerns;
mod curriculum;
mod draft;
mod import;
mod inputs;
mod interview;
mod overview;
mod passing;
mod personal;
mod recording;
mod starter;
mod study;
mod undo;
mod workspace;

use std::path::PathBuf;

use crate::catalog::Catalog;
use crate::schedule::{Clock, Entry, History, Memory, Scheduler};
use crate::store::{Config, Store};

pub use activity::Activity;
pub use agenda::Agenda;
pub use attempt::Opened;
pub use concerns::Concern;
pub use curriculum::{BlockStanding, Curriculum, is_in_set};
pub use draft::DraftFile;
pub use import::{Admission, Imported};
pub use inputs::{failed_inputs, first_inputs, saved_inputs};
pub use interview::Turn;
pub use overview::{Overview, Standing, State, Survey};
pub use passing::{CheckResult, Submission};
pub use recording::{Outcome, Reviewed, Uncounted};
pub use starter::{Starter, without_statement};
pub use study::Study;
pub use undo::Revision;
pub use workspace::is_untouched;

/// The trainer at one moment. A command that runs for long makes a new one for each step.
pub struct Trainer {
    pub store: Store,
    pub catalog: Catalog,
    pub config: Config,
    pub clock: Clock,
    /// Where starters go, as an absolute path.
    pub workspace: PathBuf,
    pub warn: Box<dyn Fn(&str)>,
}

impl Trainer {
    fn report(&self, concerns: &[Concern]) {
        concerns.iter().for_each(|concern| (self.warn)(&concern.message));
    }

    fn scheduler(&self) -> Scheduler {
        Scheduler::new(self.config.retention as f32, self.config.max_interval_days)
    }

    fn memory(&self, history: &History, kata: &str) -> Option<Memory> {
        self.scheduler().replay(history.reviews(kata).map(Entry::recall))
    }
}
