//! `kata blocks` and `kata drill`: the building blocks.

use anyhow::{Context as _, Result};
use serde_json::{Value, json};

use super::{Context, Status, start};
use crate::catalog::blocks::{lessons, resolve};
use crate::trainer::{BlockStanding, Curriculum};
use crate::ui::terminal::{harmless, is_interactive, print_json};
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

pub fn show(context: &Context, args: BlocksArgs) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let curriculum = Curriculum::new(&overview, lessons()?);
    let id = args.block.map(|name| resolve(&name, catalog.summaries())).transpose()?;
    let named = id.and_then(|id| curriculum.block(&id));
    if context.json {
        let documents: Vec<Value> = match named {
            Some(block) => vec![with_lesson(block)],
            None => curriculum.blocks.iter().map(document).collect(),
        };
        print_json(&json!({"blocks": documents}))?;
        return Ok(Status::Success);
    }
    if let Some(block) = named {
        blocks::draw_title(&curriculum, block);
        block.lesson.iter().for_each(blocks::draw_lesson);
        blocks::draw_katas(block);
    } else {
        blocks::draw_map(&curriculum);
    }
    let next_new = trainer.next_new(&overview)?.and_then(|kata| kata.block.as_ref());
    let to_drill = named.map_or(next_new, |block| block.katas.first().map(|_| &block.id));
    if let Some(id) = to_drill {
        suggest(&format!("kata drill {}", harmless(id)));
    }
    Ok(Status::Success)
}

pub fn drill(context: &Context, args: DrillArgs) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let curriculum = Curriculum::new(&overview, lessons()?);
    let id = resolve(&args.block, catalog.summaries())?;
    let (block, weakest) = (curriculum.block(&id))
        .and_then(|block| Some((block, block.weakest(trainer.config.set.as_deref())?)))
        .with_context(|| format!("{id} has no katas; `kata blocks {id}` shows its lesson"))?;
    if let Some(lesson) = block.lesson.as_ref().filter(|_| !context.json)
        && trainer.note_lesson(&block.id)?
    {
        blocks::draw_title(&curriculum, block);
        blocks::draw_lesson(lesson);
        say!("\nTo read this again: kata blocks {}\n", block.id);
        // The clock must not run while the lesson is read.
        if is_interactive() {
            keys::offer(&[("enter", &format!("start {}", weakest.kata.id)), ("q", "quit")]);
            if keys::wait_for("\n q")? == keys::QUIT {
                return Ok(Status::Success);
            }
            say!();
        }
    }
    start::begin(context, &catalog.find(&weakest.kata.id)?, &args.options)
}

fn document(block: &BlockStanding) -> Value {
    json!({
        "id": block.id,
        "drill": block.drill().map(|kata| &kata.id),
        "katas": Vec::from_iter(block.katas.iter().map(|standing| &standing.kata.id)),
        "title": block.title(),
        "area": block.area(),
        "needs": block.needs(),
        "mastery": block.mastery(),
    })
}

fn with_lesson(block: &BlockStanding) -> Value {
    let mut document = document(block);
    document["lesson"] = json!(block.lesson.as_ref().map(|lesson| json!({
        "idea": lesson.idea, "recognise": lesson.recognise,
        "template": lesson.template, "slips": lesson.slips,
    })));
    document
}
