//! `kata blocks` and `kata drill`: the building blocks.

use super::console::{Console, Status};
use super::start;
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::terminal::{harmless, is_interactive};
use crate::ui::trainer::{blocks, suggest};
use crate::ui::{keys, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata blocks\n  kata blocks win-lose-dp")]
pub struct BlocksArgs {
    /// Show this block's lesson and katas
    block: Option<String>,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata drill win-lose-dp")]
pub struct DrillArgs {
    /// One of `kata blocks`
    block: String,
    #[command(flatten)]
    options: start::Options,
}

pub fn show(app: &App, console: &Console, args: &BlocksArgs) -> Result<Status> {
    let found = args.block.as_ref().map_or_else(|| app.blocks(), |name| app.lesson(name))?;
    console.show(&found, |found| {
        paged(|| {
            match &found.blocks[..] {
                [block] => {
                    blocks::draw_lesson(block);
                    blocks::draw_katas(block);
                }
                all => blocks::draw_map(all),
            }
            if let Some(id) = &found.to_drill {
                suggest(&format!("kata drill {}", harmless(id)));
            }
        })
    })
}

pub fn drill(app: &App, console: &Console, args: &DrillArgs) -> Result<Status> {
    let drill = app.drill(&args.block)?;
    if !console.json && app.takes_lesson(&drill.block)? {
        paged(|| blocks::draw_lesson(&drill.block));
        say!("\nTo read this again: kata blocks {}\n", drill.block.id);
        // The clock must not run while the lesson is read.
        if is_interactive() {
            keys::offer(&[("enter", &format!("start {}", drill.weakest)), ("q", "quit")]);
            if keys::wait_for("\n q")? == keys::QUIT {
                return Ok(Status::Success);
            }
            say!();
        }
    }
    start::begin(app, console, Some(&drill.weakest), &args.options)
}
