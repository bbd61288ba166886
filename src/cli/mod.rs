//! The commands. With `ui`, the only code that prints or reads the clock and the environment.

mod context;
mod game;
mod play;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::process::interrupt;
use crate::ui::note;
use crate::ui::terminal::harmless;
use context::Context;

/// An offline LeetCode-style judge and kata trainer.
#[derive(Parser)]
#[command(name = "kata", version, max_term_width = 100)]
#[command(after_help = "Examples:\n  kata start stone4\n  kata check stone4 stone4.py")]
struct Cli {
    /// Print one JSON document on stdout and nothing else
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    // The judge

    // The trainer

    // The game lab
    /// Show a game's winning pattern, test a guess at it, or solve several heaps
    Game(game::Args),
    /// Play a game against a perfect opponent
    Play(play::Args),
}

/// How a command that did its job ends. One that could not do its job returns an error instead.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Success,
    /// A solution, guess or kata was judged, and failed.
    Failed,
}

fn dispatch(cli: Cli) -> Result<Status> {
    interrupt::install()?;
    let context = Context::from_environment(cli.json)?;
    let Some(command) = cli.command else {
        return Ok(Status::Success);
    };
    match command {
        // The judge

        // The trainer

        // The game lab
        Command::Game(args) => game::run(&context, args),
        Command::Play(args) => play::run(&context, args),
    }
}

/// Runs the command line of this process and returns its exit status.
pub fn run() -> ExitCode {
    let outcome = dispatch(Cli::parse());
    if let Some(signal) = interrupt::received() {
        return ExitCode::from(128 + signal);
    }
    match outcome {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(error) => {
            note!("error: {}", harmless(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}
