//! `kata` alone and `kata due`: what there is to do today.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::trainer::{suggest, today};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata due\n  kata due --all --json")]
pub struct DueArgs {
    /// Include what does not fit into daily_minutes
    #[arg(long)]
    all: bool,
}

pub fn run(app: &App, console: &Console) -> Result<Status> {
    console.show(&app.today()?, today::draw)
}

pub fn due(app: &App, console: &Console, args: &DueArgs) -> Result<Status> {
    console.show(&app.due(args.all)?, |queue| {
        today::draw_queue(queue);
        if !queue.due.is_empty() {
            suggest("kata review");
        }
    })
}
