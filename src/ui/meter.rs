//! Progress on stderr: notices, warnings, and a bar for work that turns out to be slow.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::note;
use super::terminal::harmless;
use crate::app::Progress;

const BEFORE_BAR: Duration = Duration::from_millis(300);
/// Off a terminal there is no bar, but a line this often.
const BETWEEN_LINES: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Meter {
    quiet_since: Option<Instant>,
    bar: Option<ProgressBar>,
    /// A command may read the history several times, and should warn once.
    warned: BTreeSet<String>,
}

impl Meter {
    pub fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Notice(text) => self.write(text),
            Progress::Warning(text) => {
                if self.warned.insert(text.to_owned()) {
                    self.write(&format!("warning: {text}"));
                }
            }
            Progress::Advanced { task, share } => self.advance(task, (share * 100.0) as u64),
            Progress::TaskEnded => (self.quiet_since, self.bar) = (None, None),
        }
    }

    fn write(&self, text: &str) {
        let write = || note!("{}", harmless(text));
        self.bar.as_ref().map_or_else(write, |bar| bar.suspend(write));
    }

    fn advance(&mut self, task: &'static str, percent: u64) {
        let quiet = self.quiet_since.get_or_insert_with(Instant::now).elapsed();
        if quiet > BEFORE_BAR && io::stderr().is_terminal() {
            self.bar.get_or_insert_with(|| new_bar(task)).set_position(percent);
        } else if quiet > BETWEEN_LINES {
            note!("{task}: {percent}%");
            self.quiet_since = Some(Instant::now());
        }
    }
}

fn new_bar(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}%, about {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(100).with_style(style).with_message(task).with_finish(ProgressFinish::AndClear)
}
