//! Drawing for the game lab.

pub mod analysis;
pub mod board;
pub mod picture;
mod stepper;
mod table;
pub mod walkthrough;

use super::say;
use super::terminal::wrapped;

/// Stands for a space that wrapping must not break.
const GLUE: &str = "\u{a0}";

/// Prints wrapped prose under a lead.
fn paragraph(lead: &str, text: &str) {
    let text = text.replace(" % ", &format!("{GLUE}%{GLUE}"));
    say!("{}", wrapped(lead, &text).replace(GLUE, " "));
}

fn glued(phrase: &str) -> String {
    phrase.replace(' ', GLUE)
}
