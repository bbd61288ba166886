//! The frame of a review session: its rules and its summary.

use colored::Colorize;
use textwrap::core::display_width;

use super::{duration, graded, relative, table};
use crate::schedule::Entry;
use crate::trainer::{Overview, Standing};
use crate::ui::say;
use crate::ui::terminal::width;

/// A line across the screen, with a label in it.
pub fn draw_rule(label: &str) {
    let rest = "─".repeat(width().saturating_sub(display_width(label) + 4));
    say!("\n{} {} {}\n", "──".dimmed(), label.bold(), rest.dimmed());
}

/// `reached` is how many katas of the session were shown.
pub fn draw_summary(overview: &Overview, session: &[String], reached: usize) {
    let standings = || session.iter().filter_map(|id| overview.of(id));
    let review_of =
        |standing: &Standing| overview.history.review_on(&standing.kata.id, overview.today);
    let reviews: Vec<&Entry> = standings().filter_map(review_of).collect();
    let seconds: u32 = reviews.iter().filter_map(|review| review.evidence.seconds).sum();
    let time = if seconds > 0 { format!(" in {}", duration(seconds)) } else { String::new() };
    draw_rule(&format!("{} of {} reviewed{time}", reviews.len(), session.len()));
    let row = |standing: &Standing| match review_of(standing).zip(standing.memory) {
        Some((review, memory)) => vec![
            standing.kata.id.clone(),
            graded(review.grade).to_string(),
            format!("next {}", relative(memory.due, overview.today)),
        ],
        None => vec![standing.kata.id.clone(), "skipped".into(), "still due".into()],
    };
    table(&standings().take(reached).map(row).collect::<Vec<_>>());
}
