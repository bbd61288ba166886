//! The command line: it parses, calls the app, and has `ui` draw the result.

mod author;
mod blocks;
mod card;
mod check;
mod config;
mod console;
mod debug;
mod doctor;
mod editor;
mod explain;
mod export;
mod game;
mod given;
mod hints;
mod history;
mod import;
mod inspect;
mod list;
mod mock;
mod personal;
mod plan;
mod play;
mod questions;
mod quiz;
mod review;
mod run;
mod saves;
mod shell;
mod start;
mod stats;
mod today;
mod trace;
mod web;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use serde::Serialize;

use crate::app::{Error, Kind, Result, guarded};
use crate::process::interrupt;
use crate::ui::note;
use crate::ui::terminal::harmless;
use crate::ui::trainer::outcome;
use console::{Console, Status};

/// An offline LeetCode-style judge and kata trainer.
#[derive(Parser)]
#[command(name = "kata", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  kata\n  kata web\n  kata start stone4\n  kata check stone4 stone4.py"
)]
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
    /// Judge a solution, or a whole folder of them
    Check(check::Args),
    /// Run the examples or your own inputs, and see the prints and answers
    Run(run::Args),
    /// Step through a solution line by line, with its data drawn
    Trace(trace::Args),
    /// Open a debugger on a solution
    Debug(debug::Args),
    /// List the katas
    List(list::Args),
    /// Show a kata's statement
    Show(inspect::ShowArgs),
    /// Print the right answer for an input
    Solve(inspect::SolveArgs),
    /// List a kata's cases with their answers
    Cases(inspect::CasesArgs),
    /// Test each language's toolchain
    #[command(after_help = "Example:\n  kata doctor")]
    Doctor,
    /// Begin a kata of your own
    New(author::NewArgs),
    /// Prove katas sound
    Verify(author::VerifyArgs),

    // The trainer
    /// Do it all in the browser
    Web(web::Args),
    /// Set a goal, and see whether it fits
    Plan(plan::Args),
    /// Open a blank file and write a kata from memory
    Start(start::Args),
    /// Work through today's tasks
    Review(review::Args),
    /// A short review: say the approach, see the answer, grade yourself
    Card(card::Args),
    /// Sit a timed mock interview
    Mock(mock::Args),
    /// Pick the technique for a few statements
    Quiz(quiz::Args),
    /// Show today's tasks
    Due(today::DueArgs),
    /// Show the next hint
    Hint(hints::HintArgs),
    /// Read why a kata's solution works, or see its table filled for one input
    Explain(explain::Args),
    /// Show the model solution, with its explanation
    Reveal(hints::RevealArgs),
    /// Close an attempt as forgotten, and see the solution
    #[command(alias = "giveup")]
    GiveUp(hints::GiveUpArgs),
    /// Close an attempt with no grade
    Discard(personal::DiscardArgs),
    /// Record today's review by hand, or replace its grade
    Grade(history::GradeArgs),
    /// Take back the last review or import made on this machine
    #[command(after_help = "Example:\n  kata undo")]
    Undo,
    /// Restore what `kata undo` took back
    #[command(after_help = "Example:\n  kata redo")]
    Redo,
    /// Show or set your note on a kata
    Note(personal::NoteArgs),
    /// Take katas off the schedule
    #[command(after_help = "Example:\n  kata suspend n-queens 42")]
    Suspend(personal::SuspendArgs),
    /// Put suspended katas back on the schedule
    #[command(after_help = "Example:\n  kata resume n-queens")]
    Resume(personal::SuspendArgs),
    /// Show your progress, or one kata's history
    Stats(stats::Args),
    /// Show the building blocks with your mastery, or one's lesson
    Blocks(blocks::BlocksArgs),
    /// Learn a block and practise its weakest kata
    Drill(blocks::DrillArgs),
    /// Add the history of another machine
    Merge(history::MergeArgs),
    /// Add the problems that you have solved elsewhere
    Import(import::Args),
    /// Write the history as CSV
    Export(export::Args),
    /// Show or change the settings
    Config(config::Args),

    // The game lab
    /// Show a game's winning pattern, test a guess at it, or solve several heaps
    Game(game::Args),
    /// Play a game against a perfect opponent
    Play(play::Args),

    // The shell
    /// Print the completion script for bash, zsh, fish or PowerShell
    Completions(shell::CompletionsArgs),
    /// Print the man page
    #[command(after_help = "Example:\n  kata man > ~/.local/share/man/man1/kata.1")]
    Man,
}

fn dispatch(command: Option<Command>, console: &Console) -> Result<Status> {
    let app = &console::app_from_environment()?;
    interrupt::install(&app.cancel)?;
    let Some(command) = command else {
        return today::run(app, console);
    };
    match command {
        // The judge
        Command::Check(args) => check::run(app, console, &args),
        Command::Run(args) => run::run(app, console, &args),
        Command::Trace(args) => trace::run(app, console, &args),
        Command::Debug(args) => debug::run(app, console, &args),
        Command::List(args) => list::run(app, console, args),
        Command::Show(args) => inspect::show(app, console, &args),
        Command::Solve(args) => inspect::solve(app, &args),
        Command::Cases(args) => inspect::cases(app, console, &args),
        Command::Doctor => doctor::run(app, console),
        Command::New(args) => author::new(app, console, &args),
        Command::Verify(args) => author::verify(app, console, &args),

        // The trainer
        Command::Web(args) => web::run(app, console, &args),
        Command::Start(args) => start::run(app, console, &args),
        Command::Review(args) => review::run(app, console, args),
        Command::Plan(args) => plan::run(app, console, args),
        Command::Card(args) => card::run(app, console, &args),
        Command::Mock(args) => mock::run(app, console, args),
        Command::Quiz(args) => quiz::run(app, console, &args),
        Command::Note(args) => personal::note(app, console, &args),
        Command::Suspend(args) => personal::suspend(app, console, &args, true),
        Command::Resume(args) => personal::suspend(app, console, &args, false),
        Command::Discard(args) => personal::discard(app, console, &args),
        Command::Due(args) => today::due(app, console, &args),
        Command::Hint(args) => hints::hint(app, console, &args),
        Command::Explain(args) => explain::run(app, console, &args),
        Command::Reveal(args) => hints::reveal(app, console, args),
        Command::GiveUp(args) => hints::give_up(app, console, &args),
        Command::Grade(args) => history::grade(app, console, &args),
        Command::Undo => console.show(&app.undo()?, outcome::draw_revised),
        Command::Redo => console.show(&app.redo()?, outcome::draw_revised),
        Command::Stats(args) => stats::run(app, console, &args),
        Command::Blocks(args) => blocks::show(app, console, &args),
        Command::Drill(args) => blocks::drill(app, console, &args),
        Command::Merge(args) => history::merge(app, console, &args),
        Command::Import(args) => import::run(app, console, args),
        Command::Export(args) => export::run(app, console, &args),
        Command::Config(args) => config::run(app, console, &args),

        // The game lab
        Command::Game(args) => game::run(app, console, args),
        Command::Play(args) => play::run(app, console, &args),

        // The shell
        Command::Completions(args) => Ok(shell::completions(&args)?),
        Command::Man => Ok(shell::man(Cli::command())?),
    }
}

/// The document of a command that has no other.
#[derive(Serialize)]
struct Refusal {
    error: Error,
}

fn refuse(console: &Console, error: Error) -> ExitCode {
    let _ = console.show(&Refusal { error }, |_| {});
    ExitCode::from(2)
}

/// Runs the command line of this process and returns its exit status.
pub fn run() -> ExitCode {
    shell::complete_if_asked(Cli::command);
    crate::ui::terminal::set_up();
    let Cli { json, command } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(misuse) => {
            let _ = misuse.print();
            let json =
                std::env::args_os().take_while(|word| word != "--").any(|word| word == "--json");
            let message = misuse.to_string();
            let error = Kind::Usage.error(message.trim_start_matches("error: ").trim_end());
            return refuse(&Console::new(json), error);
        }
    };
    let console = Console::new(json);
    let status = guarded(|| dispatch(command, &console));
    if let Some(signal) = interrupt::received() {
        return ExitCode::from(128 + signal);
    }
    match status {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Err(error) => {
            note!("error: {}", harmless(&error.message));
            refuse(&console, error)
        }
    }
}
