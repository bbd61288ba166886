//! The list of katas, and a kata's cases.

use colored::Colorize;
use textwrap::core::display_width;

use super::terminal::{harmless, width, wrapped};
use super::trainer::cut_to;
use super::values::shortened;
use super::{note, say};
use crate::app::catalogue::{AnsweredCase, CaseList, Heading, Listing};
use crate::text::counted;
use crate::value::Value;

pub fn list(Listing { katas }: &Listing) {
    if katas.is_empty() {
        return note!("No kata matches; `kata list` alone shows them all.");
    }
    let width = width();
    let row = |kata: &Heading| {
        let number = kata.number.map(|number| number.to_string()).unwrap_or_default();
        let lead = format!(
            "{:>4}  {:<6}  {:<34}  ",
            number.dimmed(),
            kata.difficulty.name(),
            harmless(&kata.id)
        );
        // A long id is the title over again.
        let room = if kata.id.len() > 34 { 0 } else { width.saturating_sub(display_width(&lead)) };
        let title = if room > 0 { cut_to(&kata.title, room) } else { String::new() };
        (lead + &title).trim_end().to_owned()
    };
    say!("{}", katas.iter().map(row).collect::<Vec<_>>().join("\n"));
}

pub fn cases(CaseList { seed, cases, .. }: &CaseList) {
    for AnsweredCase { name, input, expected, reason } in cases {
        let room = width() - 16;
        let input = shortened(&Value::List(input.to_vec()), room * 3 / 5);
        say!(
            "{}",
            harmless(&format!("{name:<12} {input} → {}", shortened(expected, room * 2 / 5)))
        );
        if let Some(reason) = reason {
            say!("{}", wrapped(&" ".repeat(13), &harmless(reason)).dimmed());
        }
    }
    say!("{} (seed {seed})", counted(cases.len(), "case"));
}
