//! `kata` alone and `kata due`: what there is to do today.

use super::console::{Console, Status};
use super::plan;
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::trainer::{suggest, today};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata due\n  kata due --all --json")]
pub struct DueArgs {
    /// Every kata that is due, whether or not it fits into the day
    #[arg(long)]
    all: bool,
}

pub fn run(app: &App, console: &Console) -> Result<Status> {
    if console.is_attended() && app.takes_welcome()? {
        return plan::ask_for_goal(app, console);
    }
    console.show(&app.today()?, |found| paged(|| today::draw(found)))
}

pub fn due(app: &App, console: &Console, args: &DueArgs) -> Result<Status> {
    console.show(&app.due(args.all)?, |queue| {
        paged(|| {
            today::draw_queue(queue);
            if !queue.session().is_empty() {
                suggest("kata review");
            }
        })
    })
}
