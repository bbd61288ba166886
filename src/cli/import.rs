//! `kata import`.

use std::path::PathBuf;

use super::console::{Console, Status};
use crate::app::import::{DateOrder, ImportRequest, Origin};
use crate::app::{App, Result};
use crate::ui;

#[derive(clap::Args)]
#[command(after_help = "It reads:
  - a clone of the repository of LeetHub, LeetSync, leetcode-sync or NeetCode
  - the folder of leetcode-export, vscode-leetcode, leetgo or leetcode.nvim, or one of your own
  - leetcode.com/api/problems/all/ or /api/submissions/, saved from your browser
  - a backup of LeetSRS, or the cache of leetcode-cli or leetcode.nvim
  - a list or a CSV of numbers, titles, slugs or URLs, with or without dates

Examples:
  kata import ~/code/leetcode --dry-run
  kata import solved.csv --dates dmy")]
pub struct Args {
    /// A folder or a file. It is only read
    path: PathBuf,
    /// Show what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Also judge the accepted solutions, and name those that have a bug
    #[arg(long)]
    check: bool,
    /// The order of day, month and year in a date such as 01/02/2024
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    dates: Option<DateOrder>,
    /// Count the files that have no recorded outcome and cannot be judged here
    #[arg(long)]
    assume_solved: bool,
}

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let Args { path, dry_run, check, dates: date_order, assume_solved } = args;
    let request =
        ImportRequest { origin: Origin::Path(path), dry_run, check, date_order, assume_solved };
    console.show(&app.import(&request)?, ui::import::draw)
}
