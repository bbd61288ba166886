//! A run as a tree of its calls.

use super::ending::{show_ending, show_heading};
use super::words::{brief, call_text, fitted};
use crate::app::trace::Traced;
use crate::recording::Recording;
use crate::ui::say;
use crate::ui::terminal::width;

/// Deeper calls are indented no further, and say their depth.
const DEEPEST_DRAWN: usize = 12;

pub fn show_calls(traced: &Traced) {
    if show_heading(traced) {
        lines(&traced.recording, usize::MAX, width()).iter().for_each(|line| say!("{line}"));
        say!();
        show_ending(traced);
    }
}

/// One for each call. What a call returns is shown once it has ended by `step`.
pub fn lines(recording: &Recording, step: usize, room: usize) -> Vec<String> {
    let calls = &recording.calls;
    // For each depth of the call in hand, whether another call follows at that depth.
    let mut follows: Vec<bool> = Vec::new();
    let mut lines = Vec::new();
    for call in calls.iter().rev() {
        follows.resize(call.depth, false);
        let (own, outer) =
            follows.split_last().map_or((false, &[][..]), |(own, outer)| (*own, outer));
        let stems =
            outer.iter().skip(1).take(DEEPEST_DRAWN).map(|&it| if it { "│  " } else { "   " });
        let branch = match (call.depth, own) {
            (1, _) => String::new(),
            (depth, _) if depth > DEEPEST_DRAWN + 2 => format!("{depth}: "),
            (_, true) => "├─ ".to_owned(),
            (_, false) => "└─ ".to_owned(),
        };
        let returned = call.returned.as_ref().filter(|_| call.end.is_some_and(|end| end <= step));
        let returned =
            returned.map_or(String::new(), |it| format!(" → {}", fitted(&brief(it), room / 3)));
        let head = format!("{}{branch}{}", String::from_iter(stems), call_text(call, 20));
        lines.push(fitted(&head, room.saturating_sub(returned.chars().count())) + &returned);
        follows.pop();
        follows.push(true);
    }
    lines.reverse();
    lines
}
