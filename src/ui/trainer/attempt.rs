//! The start of an attempt.

use colored::Colorize;

use super::{paragraph, shown};
use crate::app::attempt::Started;
use crate::ui::{say, statement};

pub fn draw_started(started: &Started) {
    statement::show_heading(&started.heading, started.par_minutes);
    match &started.problem {
        Some(problem) => statement::show_with_target(problem),
        None => say!(
            "It is not bundled. Solve it at this link, and then grade it:\n{}",
            started.url.as_deref().unwrap_or_default()
        ),
    }
    say!();
    if let Some(block) = &started.new_block {
        say!(
            "{}",
            "This is your first kata of its block. The lesson, which counts as a hint:".dimmed()
        );
        say!("{}", format!("  kata blocks {block}").dimmed());
    }
    if started.archived {
        let notice =
            format!("Your last solution is archived; `kata stats {}` lists it.", started.kata);
        paragraph(&notice.dimmed().to_string());
    }
    let lead = match (started.resumed, &started.problem) {
        (true, _) => "Your draft is in",
        (false, Some(_)) => "Write it in",
        (false, None) => "You can keep your solution in",
    };
    say!("{lead} {}", shown(&started.file).bold());
}
