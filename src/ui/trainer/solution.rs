//! Hints, explanations, model solutions and diffs.

use colored::Colorize;
use similar::ChangeTag;

use super::{blocks, code, heading, outcome};
use crate::app::attempt::Hints;
use crate::app::explain::Explained;
use crate::app::solution::{GaveUp, Revealed};
use crate::process::words;
use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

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

pub fn draw_model(source: &str) {
    heading("Model solution");
    say!("{}", code(source));
}

pub fn draw_explained(explained: &Explained) {
    let Explained { kata, title, explanation, block, related, url, table_input, .. } = explained;
    say!("{}\n\n{}", wrapped("", &harmless(title)).bold(), markdown::render(explanation));
    block.iter().for_each(blocks::draw_kinship);
    say!();
    let labelled = |label: &str, text: &str| {
        say!("{}", wrapped(&format!("{} ", format!("{label:<8}").bold()), &harmless(text)));
    };
    if !related.is_empty() {
        labelled("Related", &related.join(", "));
    }
    url.iter().for_each(|url| labelled("LeetCode", url));
    labelled("Code", &format!("kata reveal {kata}"));
    if let Some(input) = table_input {
        let arguments = Vec::from_iter(input.iter().map(ToString::to_string));
        let command = ["kata", "explain", kata].into_iter().chain(arguments.iter().map(|it| &**it));
        words::join(command).iter().for_each(|command| labelled("Table", command));
    }
    if explained.counts_as_again {
        say!("\n{}", REVEALED.dimmed());
    }
}

fn draw_explanation(explanation: Option<&str>) {
    explanation.iter().for_each(|text| say!("{}", markdown::render(text)));
}

pub fn draw_revealed(Revealed { explanation, solution, .. }: &Revealed) {
    draw_explanation(explanation.as_deref());
    draw_model(solution);
}

pub fn draw_gave_up(GaveUp { review, solution, explanation, .. }: &GaveUp) {
    draw_explanation(explanation.as_deref());
    solution.iter().for_each(|source| draw_model(source));
    outcome::draw(review);
}

pub fn draw_diff(lines: &[String]) {
    let (removed, added) = (ChangeTag::Delete.to_string(), ChangeTag::Insert.to_string());
    say!("{}  {}\n", "- yours".red(), "+ the model solution".green());
    for line in lines.iter().map(|line| code(line)) {
        match line {
            line if line.starts_with(&removed) => say!("{}", line.red()),
            line if line.starts_with(&added) => say!("{}", line.green()),
            line => say!("{line}"),
        }
    }
}
