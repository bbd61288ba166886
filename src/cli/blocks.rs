//! `kata blocks` and `kata drill`: the building blocks.

use super::console::{Console, Status};
use super::start;
use crate::app::{App, Result};
use crate::ui::pager::paged;
use crate::ui::terminal::harmless;
use crate::ui::trainer::{blocks, suggest};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata blocks\n  kata blocks win-lose-dp")]
pub struct BlocksArgs {
    /// Show this block's lesson and katas
    block: Option<String>,
    /// The language of its template [default: `language` in config.toml]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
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
    let found = match &args.block {
        Some(name) => app.lesson(name, args.lang.as_deref())?,
        None => app.blocks()?,
    };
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
    let drill = app.drill(&args.block, args.options.lang.as_deref())?;
    if !console.json && !start::teach(app, &drill.block, &format!("start {}", drill.weakest))? {
        return Ok(Status::Success);
    }
    start::begin(app, console, Some(&drill.weakest), &args.options)
}
