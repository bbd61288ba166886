//! `kata run`: what a solution prints and answers, with no grade.

use super::console::{Console, Status};
use super::given::Subject;
use crate::app::check::{CheckOptions, Solution};
use crate::app::{App, Result};
use crate::ui;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata run\n  kata run --input 'coins = [2,5], amount = 7' --save\n  kata run two-sum mine.py --input-file big.txt"
)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Keep these inputs for every later run and check of the kata
    #[arg(long, requires = "given")]
    save: bool,
    /// Drop these saved inputs, or all of the kata's, and run nothing
    #[arg(long, conflicts_with = "save")]
    forget: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let how = args.subject.options()?;
    if args.forget {
        let forgotten = app.forget_inputs(&args.subject.kata(app, &how)?, &how.inputs)?;
        return console.show(&forgotten, ui::run::show_forgotten);
    }
    run_one(app, console, &args.subject.solution(app, &how)?, &how, args.save)
}

pub fn run_one(
    app: &App,
    console: &Console,
    solution: &Solution,
    how: &CheckOptions,
    save: bool,
) -> Result<Status> {
    let ran = app.run(solution, how, save)?;
    console.show(&ran, ui::run::show)?;
    Ok(Status::passed(ran.has_passed()))
}
