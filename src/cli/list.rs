//! `kata list`.

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::{Context, Status};
use crate::catalog::Summary;
use crate::ui::terminal::{harmless, print_json};
use crate::ui::{note, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata list")]
pub struct Args {}

pub fn run(context: &Context, _args: &Args) -> Result<Status> {
    let catalog = context.catalog()?;
    for (id, mistake) in &catalog.broken {
        note!("warning: {}", harmless(&format!("your kata {id} is left out: {mistake}")));
    }
    let katas = catalog.summaries();
    if context.json {
        let row = |kata: &Summary| {
            json!({"id": kata.id, "number": kata.number, "slug": kata.slug, "title": kata.title,
                   "difficulty": kata.difficulty, "blocks": Vec::from_iter(&kata.block), "sets": kata.sets})
        };
        print_json(&json!({"katas": katas.iter().map(row).collect::<Vec<_>>()}))?;
        return Ok(Status::Success);
    }
    let row = |kata: &Summary| {
        let number = kata.number.map(|number| number.to_string()).unwrap_or_default();
        format!(
            "{:>4}  {:<6}  {:<24}  {}",
            number.dimmed(),
            kata.difficulty.name(),
            harmless(&kata.id),
            harmless(&kata.title)
        )
    };
    say!("{}", katas.iter().map(row).collect::<Vec<_>>().join("\n"));
    Ok(Status::Success)
}
