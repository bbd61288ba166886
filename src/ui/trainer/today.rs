//! Today at a glance, and the queue.

use colored::Colorize;

use super::{heading, paragraph, shown, suggest, table, when};
use crate::catalog::Summary;
use crate::schedule::days_between;
use crate::store::Attempt;
use crate::text::counted;
use crate::trainer::{Activity, Overview, Queue, Standing};
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

pub struct Today<'a> {
    pub overview: &'a Overview<'a>,
    pub queue: &'a Queue<'a>,
    pub activity: &'a Activity,
    pub open: &'a [Attempt],
    pub next_new: Option<&'a Summary>,
    pub command: &'a str,
}

pub fn draw(Today { overview, queue, activity, open, next_new, command }: &Today) {
    let mut facts = vec![overview.today.strftime("%A %-d %B").to_string().bold().to_string()];
    if let Some(done) = activity.reviews_by_day.get(&overview.today) {
        facts.push(format!("{done} done today"));
    }
    if activity.streak > 0 {
        facts.push(format!("{}-day streak", activity.streak));
    }
    say!("{}\n", facts.join(" · "));
    if activity.reviews() == 0 && open.is_empty() {
        paragraph(
            "Write a solution from memory, and kata judges it, grades your recall and brings it \
             back just before you would forget it. `kata --help` lists the commands.",
        );
    } else {
        draw_queue(overview, queue);
    }
    if !open.is_empty() {
        heading("Open");
        for attempt in open.iter().rev() {
            let lead = format!("  {}  ", harmless(&attempt.kata));
            say!("{}", wrapped(&lead, &shown(&attempt.file).dimmed().to_string()));
        }
    }
    let is_free = open.is_empty() && queue.today.is_empty() && queue.waiting.is_empty();
    if let Some(kata) = next_new.filter(|_| is_free) {
        heading("New");
        table(&[vec![kata.id.to_string(), par(kata), kata.title.to_string()]]);
    }
    suggest(command);
}

pub fn draw_queue(overview: &Overview, queue: &Queue) {
    if !queue.today.is_empty() {
        let size = format!("{}, about {} min", counted(queue.today.len(), "kata"), queue.minutes());
        say!("{} {size}", "Due today:".bold());
        let row = |Standing { kata, memory, .. }: &Standing| {
            let late = match memory.map_or(0, |memory| days_between(memory.due, overview.today)) {
                0 => String::new(),
                days => format!("{days}d late").yellow().to_string(),
            };
            vec![kata.id.to_string(), par(kata), late, kata.title.to_string()]
        };
        table(&queue.today.iter().map(row).collect::<Vec<_>>());
    }
    draw_outlook(overview, queue);
}

/// Says what lies beyond today's queue.
pub fn draw_outlook(overview: &Overview, queue: &Queue) {
    let waiting = match queue.waiting.len() {
        1 => "1 more waits for another day".to_owned(),
        count => format!("{count} more wait for another day"),
    };
    match (queue.today.is_empty(), queue.waiting.is_empty()) {
        (false, true) => {}
        (false, false) => paragraph(&format!("{waiting}.")),
        (true, false) => paragraph(&format!("That is enough for today: {waiting}.")),
        (true, true) => {
            let dues = || overview.katas.iter().filter_map(|standing| Some(standing.memory?.due));
            match dues().min() {
                None => say!("Nothing is due."),
                Some(day) => paragraph(&format!(
                    "Nothing is due. {} next {}.",
                    match dues().filter(|&due| due == day).count() {
                        1 => "1 kata comes".to_owned(),
                        count => format!("{count} katas come"),
                    },
                    when(day, overview.today)
                )),
            }
        }
    }
}

fn par(kata: &Summary) -> String {
    format!("{:>2} min", kata.par_minutes)
}
