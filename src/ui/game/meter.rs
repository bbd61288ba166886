//! Progress on stderr, for work that turns out to be slow.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::game::Progress;
use crate::ui::note;

const BEFORE_BAR: Duration = Duration::from_millis(300);
/// Off a terminal there is no bar, but a line this often.
const BETWEEN_LINES: Duration = Duration::from_secs(5);

pub fn metered<T>(task: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let on_terminal = io::stderr().is_terminal();
    let quiet_since = Cell::new(Instant::now());
    let bar = OnceCell::new();
    work(&|fraction| {
        let (percent, quiet) = ((fraction * 100.0) as u64, quiet_since.get().elapsed());
        if on_terminal && quiet > BEFORE_BAR {
            bar.get_or_init(|| new_bar(task)).set_position(percent);
        } else if quiet > BETWEEN_LINES {
            note!("{task}: {percent}%");
            quiet_since.set(Instant::now());
        }
    })
}

fn new_bar(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(100).with_style(style).with_message(task).with_finish(ProgressFinish::AndClear)
}
