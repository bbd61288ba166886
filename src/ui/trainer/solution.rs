//! Hints, model solutions and diffs.

use colored::Colorize;
use similar::ChangeTag;

use super::{heading, outcome};
use crate::app::attempt::Hints;
use crate::app::solution::GaveUp;
use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::harmless;

pub const LAST_HINT: &str = "The last hint is nearly the answer, and is graded as a reveal is.";
pub const REVEALED: &str = "This review will be graded again. Now write it without looking.";

/// Draws the hints that have been taken, from `first`, which is counted from 0.
pub fn draw_hints(Hints { hints, left, .. }: &Hints, first: usize) {
    for (index, hint) in hints.iter().enumerate().skip(first) {
        let gap = if index == first { "" } else { "\n" };
        say!("{gap}{}", format!("Hint {} of {}", index + 1, hints.len() + left).bold());
        say!("{}", markdown::render(hint));
    }
}

pub fn draw_source(source: &str) {
    say!("{}", harmless(source.trim_end()));
}

pub fn draw_model(source: &str) {
    heading("Model solution");
    draw_source(source);
}

pub fn draw_gave_up(GaveUp { review, solution, .. }: &GaveUp) {
    solution.iter().for_each(|source| draw_model(source));
    outcome::draw(review);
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
