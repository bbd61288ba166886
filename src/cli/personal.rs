//! `kata note`, `kata suspend`, `kata resume` and `kata discard`.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::say;
use crate::ui::terminal::harmless;
use crate::ui::trainer::paragraph;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata note two-sum 'Look up before you insert.'\n  kata note two-sum\n  kata note two-sum ''"
)]
pub struct NoteArgs {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// The new note; an empty one removes it
    text: Vec<String>,
}

#[derive(clap::Args)]
pub struct SuspendArgs {
    /// Ids, LeetCode numbers, slugs or URLs
    #[arg(required = true, value_name = "KATA")]
    katas: Vec<String>,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata discard\n  kata discard stone4")]
pub struct DiscardArgs {
    /// An id, LeetCode number, slug or URL [default: the open attempt]
    kata: Option<String>,
}

pub fn note(app: &App, console: &Console, args: &NoteArgs) -> Result<Status> {
    let text = (!args.text.is_empty()).then(|| args.text.join(" "));
    console.show(&app.note(&args.kata, text.as_deref())?, |found| {
        let kata = harmless(&found.kata);
        match (&found.note, &text) {
            (Some(note), None) => say!("{}", harmless(note)),
            (Some(_), Some(_)) => paragraph(&format!(
                "Saved. You will see it after you pass {kata}, and on its card."
            )),
            (None, _) => {
                paragraph(&format!("{kata} has no note. To add one: kata note {kata} TEXT"))
            }
        }
    })
}

pub fn suspend(
    app: &App,
    console: &Console,
    args: &SuspendArgs,
    suspended: bool,
) -> Result<Status> {
    console.show(&app.suspend(&args.katas, suspended)?, |done| {
        let katas = harmless(&done.katas.join(", "));
        paragraph(&match suspended {
            true => format!("Off the schedule until `kata resume`: {katas}."),
            false => format!("On the schedule: {katas}."),
        });
    })
}

pub fn discard(app: &App, console: &Console, args: &DiscardArgs) -> Result<Status> {
    console.show(&app.discard(args.kata.as_deref())?, |done| {
        let kata = harmless(&done.kata);
        let draft = if done.archived {
            format!(" `kata stats {kata}` lists its draft.")
        } else {
            String::new()
        };
        paragraph(&format!("Closed the attempt at {kata}, with no grade.{draft}"));
    })
}
