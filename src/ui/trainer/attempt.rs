//! The start of an attempt.

use colored::Colorize;

use super::{paragraph, shown};
use crate::app::attempt::Started;
use crate::ui::{say, statement};

pub fn draw_started(started: &Started) {
    statement::show(&started.statement);
    say!();
    if started.archived {
        let notice =
            format!("Your last solution is archived; `kata stats {}` lists it.", started.kata);
        paragraph(&notice.dimmed().to_string());
    }
    let lead = if started.resumed { "Your draft is in" } else { "Write it in" };
    say!("{lead} {}", shown(&started.file).bold());
}
