//! `kata trace`: a solution's run, line by line.

use super::console::{Console, Status};
use super::given::Subject;
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::trace;

#[derive(clap::Args)]
#[command(
    after_help = "Without an input, it takes the smallest that fails, or else the first example.\n\n\
        Examples:\n  kata trace\n  kata trace stone4 stone4.py --input 7\n  kata trace stone4 --model"
)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Trace the model solution, which counts as a reveal
    #[arg(long)]
    model: bool,
    /// Print the table of changes instead of stepping
    #[arg(long)]
    table: bool,
    /// Print the tree of calls instead of stepping
    #[arg(long, conflicts_with = "table")]
    calls: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let how = args.subject.options()?;
    let traced = match args.model {
        true => app.trace_model(&args.subject.kata(app, &how)?, &how)?,
        false => app.trace(&args.subject.solution(app, &how)?, &how)?,
    };
    if args.calls {
        console.show(&traced, |it| paged(|| trace::show_calls(it)))?;
    } else if args.table || !console.is_attended() {
        console.show(&traced, |it| paged(|| trace::show_table(it)))?;
    } else {
        trace::play(&traced)?;
    }
    Ok(Status::passed(traced.not_run.is_none()))
}
