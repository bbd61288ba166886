//! The frame of a review session: its rules and its summary.

use colored::Colorize;
use jiff::civil::Date;
use textwrap::core::display_width;

use super::{duration, graded, relative, table};
use crate::app::today::{SessionReview, SessionRow};
use crate::ui::say;
use crate::ui::terminal::width;

/// A line across the screen, with a label in it.
pub fn draw_rule(label: &str) {
    let rest = "─".repeat(width().saturating_sub(display_width(label) + 4));
    say!("\n{} {} {}\n", "──".dimmed(), label.bold(), rest.dimmed());
}

/// `reached` is how many katas of the session were shown.
pub fn draw_summary(session: &[SessionRow], reached: usize, today: Date) {
    let reviews = || session.iter().filter_map(|row| row.review.as_ref());
    let seconds: u32 = reviews().filter_map(|review| review.seconds).sum();
    let time = if seconds > 0 { format!(" in {}", duration(seconds)) } else { String::new() };
    draw_rule(&format!("{} of {} reviewed{time}", reviews().count(), session.len()));
    let row = |SessionRow { kata, review }: &SessionRow| match review {
        Some(SessionReview { grade, due, .. }) => {
            vec![
                kata.clone(),
                graded(*grade).to_string(),
                format!("next {}", relative(*due, today)),
            ]
        }
        None => vec![kata.clone(), "skipped".into(), "still to do".into()],
    };
    table(&session.iter().take(reached).map(row).collect::<Vec<_>>());
}
