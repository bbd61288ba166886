//! A run as a table: each line that ran, and what it changed.

use colored::Colorize;
use textwrap::core::display_width;

use super::ending::{show_ending, show_heading};
use super::words::{change, fitted, whole};
use crate::app::trace::Traced;
use crate::recording::{Call, Recording};
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::width;

/// Of a truncated run, which would be thousands of rows of the same loop.
const HEAD_ROWS: usize = 60;
const TAIL_ROWS: usize = 20;
const DEEPEST_INDENT: usize = 8;

pub fn show_table(traced: &Traced) {
    if !show_heading(traced) {
        return;
    }
    let (recording, source) = (&traced.recording, Vec::from_iter(traced.source.lines()));
    let steps = &recording.steps;
    let code_room = (width() - 11) / 2;
    let mut effects = vec![Vec::new(); steps.len()];
    for (index, step) in steps.iter().enumerate() {
        let changes =
            recording.changes(step).into_iter().map(|(name, was, now)| change(name, was, now));
        if let Some(previous) = step.previous {
            effects[previous].extend(changes);
        }
        if let Some(before) = index.checked_sub(1) {
            effects[before].extend(prints(&step.printed));
        }
    }
    if let Some(last) = effects.last_mut() {
        last.extend(prints(&recording.last_prints));
    }
    let skipped =
        if recording.truncated { HEAD_ROWS..steps.len().saturating_sub(TAIL_ROWS) } else { 0..0 };
    say!("{}", format!("step line  {:code_room$} changes", "code").dimmed());
    for (index, step) in steps.iter().enumerate() {
        if skipped.contains(&index) {
            if index == skipped.start {
                say!("{:11}… {} (--json has them)", "", counted(skipped.len(), "more step"));
            }
            continue;
        }
        let call = &recording.calls[step.call];
        if call.first_step == index {
            let arguments = call
                .arguments
                .iter()
                .map(|(name, it)| format!("{name}={}", fitted(&whole(it), 24)));
            show_aside(
                call,
                &format!("→ {}({})", call.function, Vec::from_iter(arguments).join(", ")),
            );
        }
        let code = source.get(step.line.wrapping_sub(1)).map_or("", |line| line.trim());
        let code = fitted(&format!("{}{code}", indent(call)), code_room);
        let gap = code_room - display_width(&code).min(code_room);
        let effect = fitted(&effects[index].join(", "), width() - 12 - code_room);
        say!(
            "{}",
            format!("{:>4} {:>4}  {code}{:gap$} {effect}", index + 1, step.line, "").trim_end()
        );
        show_returns(recording, index + 1);
    }
    say!();
    show_ending(traced);
}

fn prints(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("prints {}", text.trim_end_matches('\n')))
}

fn indent(call: &Call) -> String {
    " ".repeat((call.depth - 1).min(DEEPEST_INDENT))
}

fn show_returns(recording: &Recording, step: usize) {
    for call in recording.calls.iter().rev().filter(|call| call.end == Some(step)) {
        if let Some(returned) = &call.returned {
            show_aside(call, &format!("← {}", whole(returned)));
        }
    }
}

fn show_aside(call: &Call, text: &str) {
    say!("{:11}{}", "", fitted(&format!("{}{text}", indent(call)), width() - 11).cyan());
}
