//! The commands. With `ui`, the only code that prints or reads the clock and the environment.

mod arguments;
mod author;
mod blocks;
mod check;
mod config;
mod context;
mod doctor;
mod editor;
mod explain;
mod folder;
mod game;
mod grade;
mod help;
mod inspect;
mod list;
mod play;
mod practice;
mod review;
mod shell;
mod start;
mod stats;
mod today;
mod watch;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};

use crate::process::{STACK_BYTES, interrupt};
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
    /// Judge a solution, or a whole folder of them
    Check(check::Args),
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
    /// Open a blank file and write a kata from memory
    Start(start::Args),
    /// Work through today's queue
    Review(review::Args),
    /// Show today's queue
    Due(today::DueArgs),
    /// Show the next hint
    Hint(help::HintArgs),
    /// Show the model solution
    Reveal(help::RevealArgs),
    /// Close an attempt as forgotten, and see the solution
    #[command(alias = "giveup")]
    GiveUp(help::GiveUpArgs),
    /// Record today's review by hand, or replace its grade
    Grade(grade::GradeArgs),
    /// Take back the last review
    #[command(after_help = "Example:\n  kata undo")]
    Undo,
    /// Show your progress, or one kata's history
    Stats(stats::Args),
    /// Show the building blocks with your mastery, or one's lesson
    Blocks(blocks::BlocksArgs),
    /// Learn a block and practise its weakest kata
    Drill(blocks::DrillArgs),
    /// Add the history of another machine
    Merge(grade::MergeArgs),
    /// Show or change the settings
    Config(config::Args),

    // The game lab
    /// Fill a kata's table step by step for one input
    Explain(explain::Args),
    /// Show a game's winning pattern, test a guess at it, or solve several heaps
    Game(game::Args),
    /// Play a game against a perfect opponent
    Play(play::Args),

    // The shell
    /// Print the completion script for bash, zsh or fish
    Completions(shell::CompletionsArgs),
    /// Print the man page
    #[command(after_help = "Example:\n  kata man > ~/.local/share/man/man1/kata.1")]
    Man,
}

/// How a command that did its job ends. One that could not do its job returns an error instead.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Success,
    /// A solution, guess or kata was judged, and failed.
    Failed,
}

fn dispatch(cli: Cli) -> Result<Status> {
    let context = Context::from_environment(cli.json)?;
    interrupt::install(&context.cancel)?;
    let Some(command) = cli.command else {
        return today::run(&context);
    };
    match command {
        // The judge
        Command::Check(args) => check::run(&context, &args),
        Command::List(args) => list::run(&context, &args),
        Command::Show(args) => inspect::show(&context, &args),
        Command::Solve(args) => inspect::solve(&context, &args),
        Command::Cases(args) => inspect::cases(&context, &args),
        Command::Doctor => doctor::run(&context),
        Command::New(args) => author::new(&context, &args),
        Command::Verify(args) => author::verify(&context, &args),

        // The trainer
        Command::Start(args) => start::run(&context, args),
        Command::Review(args) => review::run(&context, args),
        Command::Due(args) => today::due(&context, args),
        Command::Hint(args) => help::hint(&context, args),
        Command::Reveal(args) => help::reveal(&context, args),
        Command::GiveUp(args) => help::give_up(&context, args),
        Command::Grade(args) => grade::grade(&context, args),
        Command::Undo => grade::undo(&context),
        Command::Stats(args) => stats::run(&context, args),
        Command::Blocks(args) => blocks::show(&context, args),
        Command::Drill(args) => blocks::drill(&context, args),
        Command::Merge(args) => grade::merge(&context, args),
        Command::Config(args) => config::run(&context, args),

        // The game lab
        Command::Explain(args) => explain::run(&context, args),
        Command::Game(args) => game::run(&context, args),
        Command::Play(args) => play::run(&context, args),

        // The shell
        Command::Completions(args) => shell::completions(&args),
        Command::Man => shell::man(),
    }
}

/// Runs the command line of this process and returns its exit status.
pub fn run() -> ExitCode {
    shell::complete_if_asked();
    let cli = Cli::parse();
    // References recurse on this thread. A panic on it must not look like a verdict either.
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| dispatch(cli));
    let outcome = worker.map_err(Into::into).and_then(|worker| {
        worker.join().unwrap_or_else(|_| Err(anyhow!("that is a bug in kata; please report it")))
    });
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
