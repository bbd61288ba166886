//! `kata debug`: the language's own debugger, on the user's own file.

use std::path::PathBuf;

use anyhow::Context;

use super::console::{Console, Status};
use super::given::Subject;
use crate::app::{App, Result};
use crate::error::refuse;
use crate::ui;

#[derive(clap::Args)]
#[command(
    after_help = "Without an input, it takes the smallest that fails, or else the first example.\n\n\
        Examples:\n  kata debug\n  kata debug stone4 stone4.cpp --input 7\n  kata debug --emit ~/stone4"
)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Write a stand-alone program into this new folder, for any IDE's debugger
    #[arg(long, value_name = "DIR")]
    emit: Option<PathBuf>,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    if console.json && args.emit.is_none() {
        refuse!(Usage, "a debugger prints no JSON; add --emit, or use `kata trace --json`");
    }
    let how = args.subject.options()?;
    let solution = args.subject.solution(app, &how)?;
    let failed = |it| console.show(&it, |it| ui::run::show_not_run(&solution.kata, it));
    if let Some(folder) = &args.emit {
        return match app.emit(&solution, &how, folder)? {
            Ok(emitted) => console.show(&emitted, ui::debug::show_emitted),
            Err(not_run) => failed(not_run).map(|_| Status::Failed),
        };
    }
    let mut ready = match app.debugger(&solution, &how)? {
        Ok(ready) => ready,
        Err(not_run) => return failed(not_run).map(|_| Status::Failed),
    };
    ui::debug::show_opening(&ready);
    let debugger = &mut ready.debugger;
    debugger.command.status().with_context(|| format!("cannot run {}", debugger.name))?;
    Ok(Status::Success)
}
