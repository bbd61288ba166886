//! `kata list`.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use colored::Colorize;
use serde_json::json;
use textwrap::core::display_width;

use super::{Context, Status};
use crate::catalog::{Catalog, Summary, blocks};
use crate::spec::Difficulty;
use crate::trainer::{State, is_in_set};
use crate::ui::terminal::{harmless, print_json, width};
use crate::ui::trainer::cut_to;
use crate::ui::{note, say};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata list stone game
  kata list --set blind75 --state new --difficulty easy")]
pub struct Args {
    /// Words that the title, id or number must all have
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Only this block of `kata blocks`
    #[arg(long)]
    block: Option<String>,
    /// Only this set, such as blind75
    #[arg(long)]
    set: Option<String>,
    /// Only this difficulty
    #[arg(long, ignore_case = true, value_parser = one_of(&DIFFICULTIES, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// Only katas in this state of your schedule
    #[arg(long, ignore_case = true, value_parser = one_of(&State::ALL, State::name))]
    state: Option<State>,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

pub fn run(context: &Context, args: &Args) -> Result<Status> {
    let catalog = context.catalog()?;
    for (id, mistake) in &catalog.broken {
        note!("warning: {}", harmless(&format!("your kata {id} is left out: {mistake}")));
    }
    let katas = matching(context, &catalog, args)?;
    if context.json {
        let row = |kata: &Summary| {
            json!({"id": kata.id, "number": kata.number, "slug": kata.slug, "title": kata.title,
                   "difficulty": kata.difficulty, "blocks": Vec::from_iter(&kata.block), "sets": kata.sets})
        };
        print_json(&json!({"katas": katas.into_iter().map(row).collect::<Vec<_>>()}))?;
        return Ok(Status::Success);
    }
    if katas.is_empty() {
        note!("No kata matches; `kata list` alone shows them all.");
        return Ok(Status::Success);
    }
    let width = width();
    let row = |kata: &Summary| {
        let number = kata.number.map(|number| number.to_string()).unwrap_or_default();
        let lead = format!(
            "{:>4}  {:<6}  {:<34}  ",
            number.dimmed(),
            kata.difficulty.name(),
            harmless(&kata.id)
        );
        // A long id is the title over again.
        let room = if kata.id.len() > 34 { 0 } else { width.saturating_sub(display_width(&lead)) };
        let title = if room > 0 { cut_to(&kata.title, room) } else { String::new() };
        (lead + &title).trim_end().to_owned()
    };
    say!("{}", katas.into_iter().map(row).collect::<Vec<_>>().join("\n"));
    Ok(Status::Success)
}

/// The history is read only for `--state`, so that a plain list stays instant.
fn matching<'a>(context: &Context, catalog: &'a Catalog, args: &Args) -> Result<Vec<&'a Summary>> {
    let all = catalog.summaries();
    let mut katas: Vec<&Summary> = match args.state {
        Some(state) => {
            context.trainer()?.overview(all)?.in_state(state).map(|it| it.kata).collect()
        }
        None => all.iter().collect(),
    };
    if let Some(name) = &args.block {
        let block = blocks::resolve(name, all)?;
        katas.retain(|kata| kata.block.as_ref() == Some(&block));
    }
    if let Some(set) = &args.set {
        catalog.set(set)?;
        katas.retain(|kata| is_in_set(kata, Some(set)));
    }
    katas.retain(|kata| args.difficulty.is_none_or(|difficulty| kata.difficulty == difficulty));
    for word in args.words.join(" ").to_lowercase().split_whitespace() {
        katas.retain(|kata| {
            kata.title.to_lowercase().contains(word)
                || kata.id.contains(word)
                || kata.number.is_some_and(|number| word.parse() == Ok(number))
        });
    }
    Ok(katas)
}
