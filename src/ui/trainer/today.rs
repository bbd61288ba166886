//! Today at a glance, and the queue.

use colored::Colorize;

use super::{heading, paragraph, shown, suggest, table, when};
use crate::app::today::{Due, Task, Today};
use crate::schedule::days_between;
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

pub fn draw(today: &Today) {
    let Today { queue, open, done_today, streak, .. } = today;
    let mut facts = vec![today.today.strftime("%A %-d %B").to_string().bold().to_string()];
    if *done_today > 0 {
        facts.push(format!("{done_today} done today"));
    }
    if *streak > 0 {
        facts.push(format!("{streak}-day streak"));
    }
    say!("{}\n", facts.join(" · "));
    if today.is_first_run {
        paragraph(
            "Write a solution from memory, and kata judges it, grades your recall and brings it \
             back just before you would forget it. `kata --help` lists the commands.",
        );
    } else {
        draw_queue(queue);
    }
    if !open.is_empty() {
        heading("Open");
        for attempt in open.iter().rev() {
            let lead = format!("  {}  ", harmless(&attempt.kata));
            say!("{}", wrapped(&lead, &shown(&attempt.file).dimmed().to_string()));
        }
    }
    let is_free = open.is_empty() && queue.due.is_empty() && queue.waiting == 0;
    if let Some(task) = today.next_new.as_ref().filter(|_| is_free) {
        heading("New");
        table(&[vec![task.kata.clone(), par(task), task.title.clone()]]);
    }
    suggest(&harmless(&today.next));
}

pub fn draw_queue(queue: &Due) {
    if !queue.due.is_empty() {
        let size = format!("{}, about {} min", counted(queue.due.len(), "kata"), queue.minutes);
        say!("{} {size}", "Due today:".bold());
        let row = |task: &Task| {
            let late = match task.due.map_or(0, |due| days_between(due, queue.today)) {
                0 => String::new(),
                days => format!("{days}d late").yellow().to_string(),
            };
            vec![task.kata.clone(), par(task), late, task.title.clone()]
        };
        table(&queue.due.iter().map(row).collect::<Vec<_>>());
    }
    draw_outlook(queue);
}

/// Says what lies beyond today's queue.
pub fn draw_outlook(queue: &Due) {
    let waiting = match queue.waiting {
        1 => "1 more waits for another day".to_owned(),
        count => format!("{count} more wait for another day"),
    };
    match (queue.due.is_empty(), queue.waiting == 0) {
        (false, true) => {}
        (false, false) => paragraph(&format!("{waiting}.")),
        (true, false) => paragraph(&format!("That is enough for today: {waiting}.")),
        (true, true) => match queue.upcoming {
            None => say!("Nothing is due."),
            Some((day, count)) => {
                let come = if count == 1 { "comes" } else { "come" };
                let (katas, when) = (counted(count, "kata"), when(day, queue.today));
                paragraph(&format!("Nothing is due. {katas} {come} next {when}."));
            }
        },
    }
}

fn par(task: &Task) -> String {
    format!("{:>2} min", task.par_minutes)
}
