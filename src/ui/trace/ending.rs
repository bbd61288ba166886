//! What is said before a trace and after it.

use colored::Colorize;

use crate::app::trace::{Origin, Traced};
use crate::text::counted;
use crate::ui::run::{show_not_run, show_tried};
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};
use crate::ui::trainer::solution::REVEALED;
use crate::ui::values::{room, shortened};
use crate::value::Value;

/// Which input it is, in at most about `room` columns.
pub fn input_words(traced: &Traced, room: usize) -> String {
    let origin = match traced.origin {
        Origin::Given => "",
        Origin::Failure => ", a failing input",
        Origin::Example => ", the first example",
    };
    let input = shortened(&Value::List(traced.input.clone()), room.saturating_sub(origin.len()));
    harmless(&format!("{input}{origin}"))
}

/// Returns whether there is a recording to show under it.
pub fn show_heading(traced: &Traced) -> bool {
    match &traced.not_run {
        Some(not_run) => show_not_run(&traced.id, not_run),
        None => {
            let heading =
                format!("{} on {}", harmless(&traced.id).bold(), input_words(traced, room()));
            say!("{}\n", wrapped("", &heading));
        }
    }
    traced.not_run.is_none()
}

pub fn show_ending(traced: &Traced) {
    let steps = counted(traced.recording.steps.len(), "step");
    if let Some(tried) = &traced.result {
        show_tried(&traced.kata.spec, &format!("After {steps}"), tried);
    }
    if let Some((first, last)) = traced.recording.spinning_lines() {
        let lines = if first == last {
            format!("line {first}")
        } else {
            format!("lines {first} to {last}")
        };
        let words = format!(
            "The trace stops after {steps}, with the solution still going round {lines}. If that is no \
             endless loop, trace a smaller --input."
        );
        say!("{}", wrapped("", &words));
    }
    if traced.counts_as_again {
        say!("\n{}", wrapped("", REVEALED));
    }
}
