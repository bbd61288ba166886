//! Hints, model solutions and diffs.

use colored::Colorize;
use similar::{ChangeTag, TextDiff};

use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::harmless;

/// Draws the hints from `first` (counted from 0) up to the number taken.
pub fn draw_hints(hints: &[String], first: usize, taken: usize) {
    for (index, hint) in hints.iter().enumerate().take(taken).skip(first) {
        let gap = if index == first { "" } else { "\n" };
        say!("{gap}{}", format!("Hint {} of {}", index + 1, hints.len()).bold());
        say!("{}", markdown::render(hint));
    }
}

pub fn draw_source(source: &str) {
    say!("{}", harmless(source.trim_end()));
}

pub fn diff(yours: &str, model: &str) -> Vec<String> {
    let (yours, model) = (format!("{}\n", yours.trim_end()), format!("{}\n", model.trim_end()));
    let diff = TextDiff::from_lines(&yours, &model);
    let line = |change: similar::Change<&str>| {
        format!("{} {}", change.tag(), change.value()).trim_end().to_owned()
    };
    diff.iter_all_changes().map(line).collect()
}

pub fn draw_diff(lines: &[String]) {
    let (removed, added) = (ChangeTag::Delete.to_string(), ChangeTag::Insert.to_string());
    say!("{}  {}\n", "- yours".red(), "+ the model solution".green());
    for line in lines.iter().map(|line| harmless(line)) {
        match line {
            line if line.starts_with(&removed) => say!("{}", line.red()),
            line if line.starts_with(&added) => say!("{}", line.green()),
            line => say!("{line}"),
        }
    }
}
