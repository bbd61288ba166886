//! `kata list`.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::{Console, Status};
use crate::app::catalogue::ListRequest;
use crate::app::{App, Result};
use crate::spec::Difficulty;
use crate::trainer::State;
use crate::ui::catalogue;
use crate::ui::pager::paged;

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
    /// Only this area, such as graphs, or LeetCode topic, such as hash-table
    #[arg(long, alias = "area")]
    topic: Option<String>,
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

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let Args { words, block, topic, set, difficulty, state } = args;
    console.show(&app.list(&ListRequest { words, block, topic, set, difficulty, state })?, |it| {
        paged(|| catalogue::list(it))
    })
}
