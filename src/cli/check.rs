//! `kata check`: which file, which kata, and the verdict.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::given::Inputs;
use super::run::run_one;
use super::saves::{self, Event, Watcher};
use super::{card, mock};
use crate::app::check::{CheckOptions, Checked, Solution, Target};
use crate::app::mock::MockStep;
use crate::app::{App, Kind, Result};
use crate::error::refuse;
use crate::ui::keys::{self, QUIT};
use crate::ui::terminal::{harmless, is_interactive};
use crate::ui::trainer::{blocks, outcome, session};
use crate::ui::{self, note, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata check\n  kata check stone4 stone4.py\n  kata check stone4 --input '[7]'\n  kata check ~/leetcode"
)]
pub struct Args {
    /// A kata and perhaps its file; or files and folders, whose katas are worked out
    /// [default: the open attempt]
    #[arg(value_name = "KATA [FILE] | FILE|DIR")]
    targets: Vec<PathBuf>,
    /// The language, if the extension does not say
    #[arg(long)]
    lang: Option<String>,
    /// Picks the random cases [default: 1]
    #[arg(long)]
    seed: Option<u64>,
    /// Picks only the cases after the fixed ones [default: the attempt's own, or --seed]
    #[arg(long, value_name = "SEED")]
    further_seed: Option<u64>,
    #[command(flatten)]
    inputs: Inputs,
    /// Go on with further cases for 10 seconds
    #[arg(long, conflicts_with = "given")]
    thorough: bool,
    /// Also measure how the time grows with the input
    #[arg(long)]
    complexity: bool,
    /// In C++, add the address and undefined-behaviour sanitizers
    #[arg(long)]
    sanitize: bool,
    /// Leave the schedule and the open attempt untouched
    #[arg(long)]
    no_record: bool,
    /// Check again on every save
    #[arg(long)]
    watch: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let how = CheckOptions {
        language: args.lang.clone(),
        seed: args.seed,
        further_seed: args.further_seed,
        inputs: args.inputs.texts()?,
        thorough: args.thorough,
        sanitize: args.sanitize,
        record: !args.no_record,
        on_save: args.watch,
    };
    match app.target(&args.targets, &how)? {
        Target::One(_) if args.watch && console.json => {
            refuse!(Usage, "--json prints one document, and --watch makes many; leave one out")
        }
        Target::One(solution) => {
            let app = &app.with_own_standby();
            let check = || check_one(app, console, &solution, &how, args.complexity);
            if args.watch { watch(app, console, &solution, &how, check) } else { check() }
        }
        Target::Interview if args.watch || args.no_record || !how.inputs.is_empty() => {
            refuse!(Usage, "an interview is under way; `kata mock --run` runs its examples")
        }
        Target::Interview => mock::take_step(app, console, &MockStep::Submit),
        Target::Many(_) if !how.inputs.is_empty() || args.complexity || args.watch => {
            refuse!(Usage, "--input, --complexity and --watch take one file")
        }
        Target::Many(paths) => {
            let tally = app.check_many(&paths, &how)?;
            console.show(&tally, ui::tally::show)?;
            let all_pass = tally.results.iter().all(|judged| judged.report.failure.is_none());
            tally.error.map_or(Ok(Status::passed(all_pass)), Err)
        }
    }
}

pub fn check_one(
    app: &App,
    console: &Console,
    solution: &Solution,
    how: &CheckOptions,
    measure: bool,
) -> Result<Status> {
    let is_text = !console.json;
    // The verdict waits for no measurement.
    let mut checked = app.check(solution, how, |kata, report| {
        if is_text {
            ui::verdict::show(&kata.spec, report);
            ui::run::show_passed(&kata.spec, report);
        }
    })?;
    if is_text {
        ui::verdict::show_target(&checked.report);
        checked.review.iter().for_each(outcome::draw);
        checked.block.iter().for_each(blocks::draw_kinship);
    }
    if console.is_attended() && checked.review.as_ref().is_some_and(|it| it.lacks_evidence()) {
        ask_for_grade(app, &solution.kata)?;
    }
    if measure {
        checked.complexity = app.growth(solution, how)?;
    }
    console.show(&checked, |Checked { complexity, .. }| {
        complexity.iter().for_each(ui::growth::show)
    })?;
    checked.error.map_or(Ok(Status::passed(checked.report.failure.is_none())), Err)
}

fn ask_for_grade(app: &App, kata: &str) -> Result<()> {
    say!("\nDid you write it from memory just now? If so, how did it go?");
    keys::offer(&[
        ("1", "again"),
        ("2", "hard"),
        ("3", "good"),
        ("4", "easy"),
        ("enter", "leave it"),
    ]);
    if let Some(grade) = card::grade_of(keys::wait_for("1234\nq")?) {
        outcome::draw_review(&app.grade(kata, grade)?.review);
    }
    Ok(())
}

/// The keys that look at a draft without checking it.
pub const LOOKS: [(&str, &str); 2] = [("enter", "run"), ("t", "trace")];
pub const LOOK_KEYS: &str = "\nt";

/// What cannot be done, as for want of a debugger, is told and costs nothing.
pub fn look(
    app: &App,
    console: &Console,
    solution: &Solution,
    how: &CheckOptions,
    key: char,
) -> Result<()> {
    say!();
    let looked = match key {
        't' => app.trace(solution, how).and_then(|traced| Ok(ui::trace::play(&traced)?)),
        _ => run_one(app, console, solution, how, false).map(drop),
    };
    match looked {
        Err(error) if error.kind != Kind::Cancelled => note!("error: {}", harmless(&error.message)),
        looked => looked?,
    }
    Ok(())
}

/// Checks now and after every save. The status is that of the last check.
fn watch(
    app: &App,
    console: &Console,
    solution: &Solution,
    how: &CheckOptions,
    check: impl Fn() -> Result<Status>,
) -> Result<Status> {
    let mut watcher = Watcher::new(&solution.file, &app.cancel);
    let mut status = Status::Success;
    for round in 0.. {
        if !app.is_blank(&solution.kata, watcher.text())? {
            status = match check() {
                Err(error) if round > 0 => saves::bear_with(error).map(|()| Status::Failed)?,
                status => status?,
            };
            say!();
        }
        say_waiting();
        loop {
            app.warm_up(&solution.file, how);
            match watcher.next()? {
                Event::Saved => break,
                Event::Key(QUIT) => return Ok(status),
                Event::Key(key) if LOOK_KEYS.contains(key) => {
                    look(app, console, solution, how, key)?;
                    say!();
                    say_waiting();
                }
                Event::Key(_) => {}
            }
        }
        let moment = (app.clock)()?;
        session::draw_rule(&moment.zone.to_datetime(moment.now).strftime("%H:%M:%S").to_string());
    }
    Ok(status)
}

fn say_waiting() {
    if is_interactive() {
        say!("Waiting for a save.  {}", keys::legend(&[LOOKS[0], LOOKS[1], ("q", "quit")]));
    } else {
        say!("Waiting for a save. Ctrl-C stops.");
    }
}
