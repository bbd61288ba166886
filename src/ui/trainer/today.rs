//! Today at a glance, and its tasks.

use colored::Colorize;

use super::{heading, paragraph, plan, shown, suggest, table, when};
use crate::app::task::Task;
use crate::app::today::{DayKind, Due, Today};
use crate::planner::Mode;
use crate::schedule::days_between;
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

/// Off the home screen, so that it stays within a small window.
const MOST_NEW_SHOWN: usize = 3;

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
    today.plan.iter().for_each(plan::draw_progress);
    if today.is_first_run {
        paragraph(
            "Write a solution from memory, and kata judges it, grades your recall and brings it \
             back just before you would forget it. For an interview, `kata plan` plans up to its \
             date. `kata web` does it all in the browser, and `kata --help` lists the commands.",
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
    let is_unopened =
        |task: &&Task| task.mode == Mode::New && !open.iter().any(|it| it.kata == task.kata);
    let new = Vec::from_iter(queue.tasks.iter().filter(is_unopened).take(MOST_NEW_SHOWN));
    if queue.kind == DayKind::Due && !new.is_empty() {
        heading("New");
        table(&Vec::from_iter(
            new.iter().map(|it| vec![harmless(&it.kata), minutes(it), it.title.clone()]),
        ));
    }
    suggest(&harmless(&today.next));
}

pub fn draw_queue(queue: &Due) {
    let is_written = |task: &&Task| task.mode != Mode::Card;
    if queue.kind != DayKind::Due && !queue.tasks.is_empty() {
        say!("{}", plan::summary(&queue.tasks));
        let row = |it: &Task| {
            vec![it.mode.name().into(), harmless(&it.kata), minutes(it), it.title.clone()]
        };
        table(&Vec::from_iter(queue.tasks.iter().filter(is_written).map(row)));
    } else if !queue.due.is_empty() || !queue.cards.is_empty() {
        let katas = counted(queue.due.len() + queue.cards.len(), "kata");
        say!("{} {katas}, about {} min", "Due today:".bold(), queue.minutes);
        let row = |task: &Task| {
            let late = match task.due.map_or(0, |due| days_between(due, queue.today)) {
                0 => String::new(),
                days => format!("{days}d late").yellow().to_string(),
            };
            vec![harmless(&task.kata), minutes(task), late, task.title.clone()]
        };
        table(&queue.due.iter().map(row).collect::<Vec<_>>());
    }
    if !queue.cards.is_empty() {
        let ids = Vec::from_iter(queue.cards.iter().map(|task| harmless(&task.kata)));
        say!("{}", wrapped("  cards  ", &ids.join(", ")));
    }
    draw_outlook(queue);
}

/// Says what lies beyond today's tasks.
pub fn draw_outlook(queue: &Due) {
    let waiting = match queue.waiting {
        1 => "1 more waits for another day".to_owned(),
        count => format!("{count} more wait for another day"),
    };
    match (queue.kind, queue.session().is_empty(), queue.waiting == 0) {
        (DayKind::Off, ..) => {
            paragraph("Today is a day off. To practise anyway: kata card, or kata start.")
        }
        (DayKind::Planned, true, _) => {
            paragraph("That is all for today. For five spare minutes: kata quiz.")
        }
        (_, false, true) => {}
        (_, false, false) => paragraph(&format!("{waiting}.")),
        (_, true, false) => paragraph(&format!("That is enough for today: {waiting}.")),
        (_, true, true) => match queue.upcoming {
            _ if queue.has_more_cards => say!("That is enough cards for today."),
            None => say!("Nothing is due."),
            Some((day, count)) => {
                let come = if count == 1 { "comes" } else { "come" };
                let (katas, when) = (counted(count, "kata"), when(day, queue.today));
                paragraph(&format!("Nothing is due. {katas} {come} next {when}."));
            }
        },
    }
}

fn minutes(task: &Task) -> String {
    format!("{:>2.0} min", task.minutes)
}
