//! `kata review`: today's tasks, one kata after another.

use serde::Serialize;

use super::card::{self, Ending};
use super::console::{Console, Status};
use super::editor::Editor;
use super::saves::{self, Event, Watcher};
use super::{check, start};
use crate::app::check::{CheckOptions, Solution};
use crate::app::solution::RevealRequest;
use crate::app::task::{Task, first_draft};
use crate::app::today::Due;
use crate::app::{App, Result};
use crate::planner::Mode;
use crate::ui::keys::{self, QUIT};
use crate::ui::pager::paged;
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

/// The document of `kata start`, when there is nothing to start.
#[derive(Default, Serialize)]
struct NothingStarted {
    kata: (),
    file: (),
}

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let day = app.today()?;
    let options = start::Options { lang: args.lang, no_edit: false };
    match first_draft(&day.queue.session()) {
        None => console.show(&NothingStarted::default(), |_| draw_end(&day.queue)),
        Some(task) if !console.is_attended() => {
            start::begin(app, console, Some(&task.kata), &options)
        }
        Some(_) => run_session(app, console, &options),
    }
}

fn draw_end(queue: &Due) {
    if queue.session().is_empty() {
        today::draw_outlook(queue);
    }
    queue.command().into_iter().for_each(suggest);
}

/// The day is planned anew after each kata, since that may have taken longer or shorter.
fn run_session(app: &App, console: &Console, options: &start::Options) -> Result<Status> {
    let mut reached: Vec<String> = Vec::new();
    let ahead = |reached: &[String]| -> Result<Vec<Task>> {
        Ok(app
            .due(false)?
            .session()
            .into_iter()
            .filter(|task| !reached.contains(&task.kata))
            .collect())
    };
    let mut tasks = ahead(&reached)?;
    while let Some(Task { kata, mode, .. }) = tasks.first().cloned() {
        let label =
            format!("{} of {} · {}", reached.len() + 1, reached.len() + tasks.len(), mode.name());
        reached.push(kata.clone());
        session::draw_rule(&label);
        let ending = match mode {
            Mode::Card => card::play(app, &app.card(Some(&kata))?)?,
            Mode::New | Mode::Write => write(app, console, &kata, options)?,
        };
        tasks = ahead(&reached)?;
        let is_worth_a_pause =
            ending == Ending::Reviewed && mode != Mode::Card && !tasks.is_empty();
        if ending == Ending::Quit || is_worth_a_pause && !goes_on(app, &kata)? {
            break;
        }
    }
    let queue = app.due(false)?;
    let katas = Vec::from_iter(reached.iter().cloned().chain(tasks.into_iter().map(|it| it.kata)));
    session::draw_summary(&app.session(&katas)?, reached.len(), queue.today);
    if queue.session().is_empty() {
        say!();
    }
    draw_end(&queue);
    Ok(Status::Success)
}

fn write(app: &App, console: &Console, kata: &str, options: &start::Options) -> Result<Ending> {
    let Some(started) = start::open(app, console, Some(kata), options)? else {
        return Ok(Ending::Quit);
    };
    // Before the statement, since a save may come while that is still being paged.
    let watcher = Watcher::new(&started.file, &app.cancel);
    paged(|| attempt::draw_started(&started));
    let ending = match started.problem {
        Some(_) => work_on(app, console, &started.solution(), watcher, options.editor(console)),
        None => wait_for_grade(app, kata),
    };
    app.pause(kata)?;
    ending
}

/// For a problem that is solved elsewhere.
fn wait_for_grade(app: &App, kata: &str) -> Result<Ending> {
    say!();
    keys::offer(&[("1-4", "grade: again, hard, good, easy"), ("s", "skip"), ("q", "quit")]);
    let key = keys::wait_for("1234sq")?;
    let Some(grade) = card::grade_of(key) else {
        return Ok(if key == QUIT { Ending::Quit } else { Ending::Skipped });
    };
    outcome::draw(&app.grade(kata, grade)?.review);
    Ok(Ending::Reviewed)
}

fn work_on(
    app: &App,
    console: &Console,
    draft: &Solution,
    mut watcher: Watcher,
    editor: Option<Editor>,
) -> Result<Ending> {
    let (Solution { kata, file }, app) = (draft, &app.with_own_standby());
    let how = CheckOptions { on_save: true, ..CheckOptions::default() };
    let offered = [
        ("e", "edit"),
        check::LOOKS[0],
        check::LOOKS[1],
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
        app.warm_up(file, &how);
        let key = loop {
            match watcher.next()? {
                Event::Saved if app.is_blank(kata, watcher.text())? => {}
                Event::Saved => break None,
                Event::Key('e') => editor.iter().for_each(|editor| editor.open(file)),
                Event::Key(key) if "hrgsq".contains(key) || check::LOOK_KEYS.contains(key) => {
                    break Some(key);
                }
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
                if let Err(error) = check::check_one(app, console, draft, &how, false) {
                    saves::bear_with(error)?;
                }
            }
            Some(key) if check::LOOK_KEYS.contains(key) => {
                check::look(app, console, draft, &how, key)?
            }
            Some('h') => {
                say!();
                let taken = app.hint(Some(kata))?;
                match taken.hints.len() {
                    0 => say!("This kata has no hints."),
                    count => solution::draw_hints(&taken, count - 1),
                }
                if taken.left == 1 {
                    say!("\n{}", solution::LAST_HINT);
                }
            }
            Some('r') => {
                let request = RevealRequest { kata: Some(kata.clone()), ..Default::default() };
                let revealed = app.reveal(&request)?;
                say!();
                paged(|| solution::draw_revealed(&revealed));
                say!();
                paragraph(solution::REVEALED);
            }
            Some('g') => {
                let gave_up = app.give_up(Some(kata))?;
                say!();
                paged(|| solution::draw_gave_up(&gave_up));
            }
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
            ("x", "explain"),
            ("1-4", "regrade: again, hard, good, easy"),
            ("q", "quit"),
        ]);
        match keys::wait_for("\n ndxq1234")? {
            QUIT => return Ok(false),
            'd' => {
                say!();
                match app.reveal(&RevealRequest {
                    kata: Some(kata.into()),
                    language: None,
                    diff: true,
                }) {
                    Ok(revealed) => {
                        paged(|| solution::draw_diff(&revealed.diff.unwrap_or_default()))
                    }
                    Err(error) => note!("{}", harmless(&error.to_string())),
                }
            }
            'x' => {
                say!();
                match app.explain(kata) {
                    Ok(explained) => paged(|| solution::draw_explained(&explained)),
                    Err(error) => note!("{}", harmless(&error.to_string())),
                }
            }
            key => {
                let Some(grade) = card::grade_of(key) else { return Ok(true) };
                say!();
                outcome::draw_review(&app.grade(kata, grade)?.review);
            }
        }
    }
}
