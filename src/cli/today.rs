//! `kata` alone and `kata due`: what there is to do today.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Context, Status};
use crate::trainer::{Activity, Queue, Standing};
use crate::ui::terminal::print_json;
use crate::ui::trainer::suggest;
use crate::ui::trainer::today::{self, Today};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata due\n  kata due --all --json")]
pub struct DueArgs {
    /// Include what does not fit into daily_minutes
    #[arg(long)]
    all: bool,
}

pub fn run(context: &Context) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let queue = Queue::new(&overview, trainer.config.daily_minutes);
    let activity = Activity::new(&overview);
    let mut open = trainer.store.attempts()?.open;
    open.retain(|attempt| overview.of(&attempt.kata).is_some());
    let next_new = trainer.next_new(&overview)?;
    let command = match open.last() {
        Some(attempt) if attempt.paused.is_none() && attempt.file.exists() => "kata check".into(),
        _ if !queue.today.is_empty() => "kata review".into(),
        Some(attempt) => format!("kata start {}", attempt.kata),
        None if queue.waiting.is_empty() && next_new.is_some() => "kata start".into(),
        None => "kata stats".to_owned(),
    };
    if context.json {
        let open: Vec<Value> =
            open.iter().map(|a| json!({"kata": a.kata, "file": a.file})).collect();
        print_json(&json!({
            "today": overview.today,
            "due": entries(&queue.today),
            "waiting": queue.waiting.len(),
            "open": open,
            "new": next_new.map(|kata| &kata.id),
            "streak": activity.streak,
            "next": command,
        }))?;
    } else {
        let (overview, queue, activity) = (&overview, &queue, &activity);
        today::draw(&Today { overview, queue, activity, open: &open, next_new, command: &command });
    }
    Ok(Status::Success)
}

pub fn due(context: &Context, args: DueArgs) -> Result<Status> {
    let (trainer, catalog) = (context.trainer()?, context.catalog()?);
    let overview = trainer.overview(catalog.summaries())?;
    let queue =
        Queue::new(&overview, if args.all { u32::MAX } else { trainer.config.daily_minutes });
    if context.json {
        let (minutes, waiting) = (queue.minutes(), queue.waiting.len());
        print_json(&json!({"due": entries(&queue.today), "minutes": minutes, "waiting": waiting}))?;
    } else {
        today::draw_queue(&overview, &queue);
        if !queue.today.is_empty() {
            suggest("kata review");
        }
    }
    Ok(Status::Success)
}

fn entries(queue: &[Standing]) -> Vec<Value> {
    let entry = |Standing { kata, memory, recall, .. }: &Standing| {
        let due = memory.map(|memory| memory.due);
        json!({"kata": kata.id, "due": due, "recall": recall, "par_minutes": kata.par_minutes})
    };
    queue.iter().map(entry).collect()
}
