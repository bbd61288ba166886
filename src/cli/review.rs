//! `kata review`: today's queue, one kata after another.

use serde::Serialize;

use super::console::{Console, Status};
use super::editor::Editor;
use super::saves::{self, Event, Watcher};
use super::{check, start};
use crate::app::check::{CheckOptions, Solution};
use crate::app::solution::RevealRequest;
use crate::app::{App, Result};
use crate::schedule::Grade;
use crate::ui::keys::{self, QUIT};
use crate::ui::terminal::harmless;
use crate::ui::trainer::{attempt, outcome, paragraph, session, solution, suggest, today};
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

/// The document of `kata start`, when there is nothing to start.
#[derive(Default, Serialize)]
struct NothingStarted {
    kata: (),
    file: (),
}

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let day = app.today()?;
    let options = start::Options { lang: args.lang, no_edit: false };
    let ids: Vec<String> = day.due.iter().map(|task| task.kata.clone()).collect();
    match ids.first() {
        None => console.show(&NothingStarted::default(), |_| {
            today::draw_outlook(&day.queue);
            if day.waiting == 0 && day.new.is_some() {
                suggest("kata start");
            }
        }),
        Some(first) if !console.is_attended() => start::begin(app, console, Some(first), &options),
        Some(_) => run_session(app, console, &ids, &options),
    }
}

fn run_session(
    app: &App,
    console: &Console,
    ids: &[String],
    options: &start::Options,
) -> Result<Status> {
    let mut reached = 0;
    for id in ids {
        reached += 1;
        // It may have been done in another terminal meanwhile.
        if app.session(ids)?[reached - 1].review.is_some() {
            continue;
        }
        session::draw_rule(&format!("{reached} of {}", ids.len()));
        let started = start::open(app, console, Some(id), options)?;
        attempt::draw_started(&started);
        let ending = work_on(app, console, &started.solution(), options.editor(console));
        app.pause(id)?;
        match ending? {
            Ending::Quit => break,
            Ending::Reviewed if reached < ids.len() && !goes_on(app, id)? => break,
            Ending::Reviewed | Ending::Skipped => {}
        }
    }
    let queue = app.due(false)?;
    session::draw_summary(&app.session(ids)?, reached, queue.today);
    if queue.due.is_empty() {
        say!();
        today::draw_outlook(&queue);
    } else {
        suggest("kata review");
    }
    Ok(Status::Success)
}

fn work_on(
    app: &App,
    console: &Console,
    draft: &Solution,
    editor: Option<Editor>,
) -> Result<Ending> {
    let Solution { kata, file } = draft;
    let mut watcher = Watcher::new(file, &app.cancel);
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
                Event::Saved if app.is_blank(kata, watcher.text())? => {}
                Event::Saved => break None,
                Event::Key('e') => editor.iter().for_each(|editor| editor.open(file)),
                Event::Key(key) if "hrgsq".contains(key) => break Some(key),
                Event::Key(_) => {}
            }
        };
        // It may have been checked or graded from another terminal.
        if !app.is_open(kata)? && key != Some(QUIT) {
            say!("\nThis attempt was closed elsewhere.");
            return Ok(Ending::Reviewed);
        }
        match key {
            None => {
                say!();
                if let Err(error) =
                    check::check_one(app, console, draft, &CheckOptions::default(), false)
                {
                    saves::bear_with(error)?;
                }
            }
            Some('h') => {
                say!();
                let taken = app.hint(Some(kata))?;
                match taken.hints.len() {
                    0 => say!("This kata has no hints."),
                    count => solution::draw_hints(&taken, count - 1),
                }
            }
            Some('r') => {
                let request = RevealRequest { kata: Some(kata.clone()), ..Default::default() };
                solution::draw_model(&app.reveal(&request)?.solution);
                say!();
                paragraph(solution::REVEALED);
            }
            Some('g') => solution::draw_gave_up(&app.give_up(Some(kata))?),
            Some('s') => return Ok(Ending::Skipped),
            Some(_) => return Ok(Ending::Quit),
        }
        if !app.is_open(kata)? {
            return Ok(Ending::Reviewed);
        }
    }
}

/// Leaves time to read the recall points before the next kata's clock starts.
fn goes_on(app: &App, kata: &str) -> Result<bool> {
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
                match app.reveal(&RevealRequest {
                    kata: Some(kata.into()),
                    language: None,
                    diff: true,
                }) {
                    Ok(revealed) => solution::draw_diff(&revealed.diff.unwrap_or_default()),
                    Err(error) => note!("{}", harmless(&error.to_string())),
                }
            }
            digit @ '1'..='4' => {
                let graded = app.grade(kata, Grade::ALL[digit as usize - '1' as usize])?;
                say!();
                outcome::draw_review(&graded.review);
            }
            _ => return Ok(true),
        }
    }
}
