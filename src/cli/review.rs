//! `kata review`: today's queue, one kata after another.

use anyhow::Result;
use serde_json::json;

use super::editor::Editor;
use super::help::{self, Model};
use super::watch::{Event, Watcher};
use super::{Context, Status, check, start};
use crate::catalog::Kata;
use crate::schedule::Grade;
use crate::store::Attempt;
use crate::trainer::Queue;
use crate::ui::keys::{self, QUIT};
use crate::ui::terminal::{harmless, is_interactive, print_json};
use crate::ui::trainer::{outcome, paragraph, session, solution, suggest, today};
use crate::ui::{note, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata review")]
pub struct Args {
    /// The language to write in [default: `language` in config.toml]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
}

/// How the work on one kata ended.
#[derive(PartialEq)]
enum Ending {
    Reviewed,
    Skipped,
    Quit,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let queue = Queue::new(&overview, trainer.config.daily_minutes);
    let options = start::Options { lang: args.lang, no_edit: false };
    let ids: Vec<String> = queue.today.iter().map(|standing| standing.kata.id.clone()).collect();
    match ids.first() {
        None if context.json => print_json(&json!({"kata": null, "file": null}))?,
        None => {
            today::draw_outlook(&overview, &queue);
            if queue.waiting.is_empty() && trainer.next_new(&overview)?.is_some() {
                suggest("kata start");
            }
        }
        Some(first) if context.json || !is_interactive() => {
            start::begin(context, &catalog.find(first)?, &options)?;
        }
        Some(_) => run_session(context, &ids, &options)?,
    }
    Ok(Status::Success)
}

fn run_session(context: &Context, ids: &[String], options: &start::Options) -> Result<()> {
    let catalog = context.catalog()?;
    let mut reached = 0;
    for id in ids {
        reached += 1;
        let trainer = context.trainer()?;
        // It may have been done in another terminal meanwhile.
        if trainer.store.history()?.review_on(id, trainer.clock.today()).is_some() {
            continue;
        }
        session::draw_rule(&format!("{reached} of {}", ids.len()));
        let kata = catalog.find(id)?;
        let attempt = start::open(context, &kata, options)?.attempt;
        let ending = work_on(context, &kata, &attempt, options.editor(context));
        context.trainer()?.pause(id)?;
        match ending? {
            Ending::Quit => break,
            Ending::Reviewed if reached < ids.len() && !goes_on(context, &kata)? => break,
            Ending::Reviewed | Ending::Skipped => {}
        }
    }
    let trainer = context.trainer()?;
    let overview = trainer.overview(catalog.summaries())?;
    session::draw_summary(&overview, ids, reached);
    let queue = Queue::new(&overview, trainer.config.daily_minutes);
    if queue.today.is_empty() {
        say!();
        today::draw_outlook(&overview, &queue);
    } else {
        suggest("kata review");
    }
    Ok(())
}

fn work_on(
    context: &Context,
    kata: &Kata,
    attempt: &Attempt,
    editor: Option<Editor>,
) -> Result<Ending> {
    let mut watcher = Watcher::new(&attempt.file);
    let offered = [
        ("e", "edit"),
        ("h", "hint"),
        ("r", "reveal"),
        ("g", "give up"),
        ("s", "skip"),
        ("q", "quit"),
    ];
    let offered = &offered[usize::from(editor.is_none())..];
    say!("It is checked on every save.");
    loop {
        say!();
        keys::offer(offered);
        let key = loop {
            match watcher.next()? {
                Event::Saved if watcher.is_blank(attempt) => {}
                Event::Saved => break None,
                Event::Key('e') => editor.iter().for_each(|editor| editor.open(&attempt.file)),
                Event::Key(key) if "hrgsq".contains(key) => break Some(key),
                Event::Key(_) => {}
            }
        };
        let trainer = context.trainer()?;
        // It may have been checked or graded from another terminal.
        if trainer.store.attempts()?.of(&kata.id).is_none() && key != Some(QUIT) {
            say!("\nThis attempt was closed elsewhere.");
            return Ok(Ending::Reviewed);
        }
        match key {
            None => {
                say!();
                check::check_plainly(context, kata, &attempt.file)?;
            }
            Some('h') => {
                say!();
                let hints = &kata.spec.hints;
                let taken = trainer.take_hint(&kata.id, hints.len())?;
                solution::draw_hints(hints, taken.saturating_sub(1), taken);
                if hints.is_empty() {
                    say!("This kata has no hints.");
                }
            }
            Some('r') => {
                let model = Model::choose(context, kata, None)?;
                trainer.note_reveal(&kata.id)?;
                model.draw();
                say!();
                paragraph(help::REVEALED);
            }
            Some('g') => help::abandon(context, kata)?,
            Some('s') => return Ok(Ending::Skipped),
            Some(_) => return Ok(Ending::Quit),
        }
        if trainer.store.attempts()?.of(&kata.id).is_none() {
            return Ok(Ending::Reviewed);
        }
    }
}

/// Leaves time to read the recall points before the next kata's clock starts.
fn goes_on(context: &Context, kata: &Kata) -> Result<bool> {
    loop {
        say!();
        keys::offer(&[
            ("enter", "next"),
            ("d", "diff"),
            ("1-4", "regrade: again, hard, good, easy"),
            ("q", "quit"),
        ]);
        match keys::wait_for("\n ndq1234")? {
            QUIT => return Ok(false),
            'd' => {
                say!();
                match Model::choose(context, kata, None)?.diff(kata) {
                    Ok(lines) => solution::draw_diff(&lines),
                    Err(error) => note!("{}", harmless(&error.to_string())),
                }
            }
            digit @ '1'..='4' => {
                let trainer = context.trainer()?;
                let reviewed = trainer.grade(kata, Grade::ALL[digit as usize - '1' as usize])?;
                say!();
                outcome::draw_review(kata, &reviewed, trainer.clock.today());
            }
            _ => return Ok(true),
        }
    }
}
