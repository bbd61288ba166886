//! `kata hint`, `kata reveal` and `kata give-up`: for when memory fails.

use std::io::{self, IsTerminal};

use colored::Colorize;

use super::console::{Console, Status};
use crate::app::solution::RevealRequest;
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::terminal::harmless;
use crate::ui::trainer::solution;
use crate::ui::{markdown, note, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata hint\n  kata hint stone4")]
pub struct HintArgs {
    /// An id, LeetCode number, slug or URL [default: the open attempt]
    kata: Option<String>,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata reveal\n  kata reveal stone4 --diff")]
pub struct RevealArgs {
    /// An id, LeetCode number, slug or URL [default: the kata just passed, else the open attempt]
    kata: Option<String>,
    /// The language of the solution [default: that of your last attempt]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// Show how it differs from your last attempt
    #[arg(long)]
    diff: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata give-up\n  kata give-up stone4")]
pub struct GiveUpArgs {
    /// An id, LeetCode number, slug or URL [default: the open attempt]
    kata: Option<String>,
}

pub fn hint(app: &App, console: &Console, args: &HintArgs) -> Result<Status> {
    console.show(&app.hint(args.kata.as_deref())?, |taken| {
        solution::draw_hints(taken, 0);
        if taken.left == 1 {
            say!("\n{}", solution::LAST_HINT.dimmed());
        } else if taken.left == 0 {
            let gap = if taken.hints.is_empty() { "" } else { "\n" };
            say!("{gap}There are no more hints. To see the solution: kata reveal");
        }
    })
}

pub fn reveal(app: &App, console: &Console, args: RevealArgs) -> Result<Status> {
    let request = RevealRequest { kata: args.kata, language: args.lang, diff: args.diff };
    console.show(&app.reveal(&request)?, |revealed| {
        match &revealed.diff {
            Some(lines) => paged(|| solution::draw_diff(lines)),
            None if io::stdout().is_terminal() => paged(|| solution::draw_revealed(revealed)),
            // A file or a pipe gets the source and nothing else.
            None => {
                revealed.explanation.iter().for_each(|text| note!("{}\n", markdown::render(text)));
                say!("{}", harmless(revealed.solution.trim_end()));
            }
        }
        if revealed.counts_as_again {
            note!("\n{}", solution::REVEALED.dimmed());
        }
    })
}

pub fn give_up(app: &App, console: &Console, args: &GiveUpArgs) -> Result<Status> {
    console.show(&app.give_up(args.kata.as_deref())?, |it| paged(|| solution::draw_gave_up(it)))
}
