//! `kata stats`: progress over all katas, or the history of one.

use anyhow::{Context as _, Result};
use serde_json::{Map, Value, json};

use super::{Context, Status};
use crate::schedule::{Entry, plus_days};
use crate::trainer::{Activity, Overview, Standing, State};
use crate::ui::terminal::print_json;
use crate::ui::trainer::stats;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata stats\n  kata stats stone4")]
pub struct Args {
    /// An id, LeetCode number or slug
    kata: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let Some(name) = args.kata else {
        let activity = Activity::new(&overview);
        if context.json {
            print_json(&overall_document(&overview, &activity))?;
        } else {
            stats::draw(&overview, &activity);
        }
        return Ok(Status::Success);
    };
    let id = catalog.find(&name)?.id;
    let standing = overview.of(&id).context("that kata is not listed; see `kata list`")?;
    let solutions = trainer.store.archive(&id).solutions();
    if context.json {
        let mut document = kata_document(&overview, standing);
        document["attempts"] = serde_json::to_value(solutions)?;
        print_json(&document)?;
    } else {
        stats::draw_kata(&overview, standing, &solutions);
    }
    Ok(Status::Success)
}

fn overall_document(overview: &Overview, activity: &Activity) -> Value {
    let count = |state: State| (state.name().to_owned(), overview.in_state(state).count().into());
    let forecast = (0..).zip(activity.forecast);
    let forecast =
        forecast.map(|(ahead, due)| json!({"day": plus_days(overview.today, ahead), "due": due}));
    let weak = |weak: &Standing| json!({"kata": weak.kata.id, "mastery": weak.mastery});
    json!({
        "katas": Map::from_iter(State::ALL.map(count)),
        "reviews": activity.reviews(),
        "recalled": activity.recalled,
        "streak": activity.streak,
        "longest_streak": activity.longest_streak,
        "calendar": activity.reviews_by_day,
        "forecast": Vec::from_iter(forecast),
        "weakest": Vec::from_iter(overview.weakest().iter().map(weak)),
    })
}

fn kata_document(overview: &Overview, standing: &Standing) -> Value {
    let Standing { kata, memory, state, .. } = standing;
    let review = |review: &Entry| {
        json!({
            "at": review.at_whole_second(), "day": review.day, "grade": review.grade,
            "by_hand": review.by_hand, "language": review.language, "evidence": review.evidence,
        })
    };
    json!({
        "kata": kata.id,
        "reviews": Vec::from_iter(overview.history.reviews(&kata.id).map(review)),
        "stability": memory.map(|memory| memory.stability),
        "difficulty": memory.map(|memory| memory.difficulty),
        "interval_days": memory.map(|memory| memory.interval_days),
        "due": memory.map(|memory| memory.due),
        "recall": memory.map(|_| standing.recall),
        "mastery": memory.map(|_| standing.mastery),
        "state": state,
    })
}
