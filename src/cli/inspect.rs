//! `kata show`, `kata solve` and `kata cases`.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::judge;
use crate::ui::pager::paged;
use crate::ui::{catalogue, say, statement};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata show 1510 --lang rust")]
pub struct ShowArgs {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// The language of the signature
    #[arg(long)]
    lang: Option<String>,
}

pub fn show(app: &App, console: &Console, args: &ShowArgs) -> Result<Status> {
    console.show(&app.show(&args.kata, args.lang.as_deref())?, |it| {
        paged(|| statement::show_in_full(it))
    })
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata solve stone4 7\n  kata solve coin-change '[1,2,5]' 11")]
pub struct SolveArgs {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// One value for each parameter
    #[arg(allow_negative_numbers = true)]
    arguments: Vec<String>,
}

/// The answer is written as LeetCode writes it, with or without `--json`.
pub fn solve(app: &App, args: &SolveArgs) -> Result<Status> {
    say!("{}", app.solve(&args.kata, &args.arguments)?);
    Ok(Status::Success)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata cases stone4 --seed 7")]
pub struct CasesArgs {
    /// An id, LeetCode number, slug or URL
    kata: String,
    /// Picks the random cases
    #[arg(long, default_value_t = judge::DEFAULT_SEED)]
    seed: u64,
}

pub fn cases(app: &App, console: &Console, args: &CasesArgs) -> Result<Status> {
    console.show(&app.cases(&args.kata, args.seed)?, |it| paged(|| catalogue::cases(it)))
}
