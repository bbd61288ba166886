//! Progress over all katas, and the history of one.

use std::collections::BTreeMap;

use colored::{ColoredString, Colorize};
use jiff::civil::Date;

use super::{duration, gauge, graded, heading, percent, shown, suggest, table, when};
use crate::app::stats::{
    DueOnDay, Group, KataStats, PastMock, PastReview, StateCounts, Stats, WeakKata,
};
use crate::schedule::{ReviewKind, plus_days};
use crate::text::{counted, grouped};
use crate::trainer::State;
use crate::ui::say;
use crate::ui::terminal::{harmless, width};

const WEAKEST_SHOWN: usize = 5;
const MOCKS_SHOWN: usize = 8;
const SOLUTIONS_SHOWN: usize = 10;
/// The shades of the calendar, each with the least number of reviews that earns it.
const SHADES: [(usize, &str); 5] = [(0, "·"), (1, "░"), (2, "▒"), (4, "▓"), (6, "█")];

pub fn draw(stats: &Stats) {
    let StateCounts { new, due, learning, mastered, suspended } = stats.katas;
    let mut states = format!("{mastered} mastered · {learning} learning · {due} due · {new} new");
    if suspended > 0 {
        states += &format!(" · {suspended} suspended");
    }
    say!("{}    {states}", "Katas".bold());
    let recalled = stats.recalled.map(|share| format!(" · {} recalled", percent(share as f32)));
    let (reviews, days) = (grouped(stats.reviews), counted(stats.calendar.len(), "day"));
    say!("{}  {reviews} on {days}{}", "Reviews".bold(), recalled.unwrap_or_default());
    let (streak, longest) = (counted(stats.streak, "day"), stats.longest_streak);
    say!("{}   {streak} · longest {longest}\n", "Streak".bold());
    draw_calendar(&stats.calendar, stats.today);
    if stats.reviews == 0 {
        return suggest("kata start");
    }
    draw_forecast(&stats.forecast);
    draw_groups("Sets", &stats.sets);
    draw_groups("Areas", &stats.areas);
    draw_mocks(&stats.mocks);
    if !stats.weakest.is_empty() {
        heading("Weakest, by mastery");
        let row = |weak: &WeakKata| {
            vec![harmless(&weak.kata), gauge(weak.mastery as f32), weak.title.clone()]
        };
        table(&stats.weakest.iter().take(WEAKEST_SHOWN).map(row).collect::<Vec<_>>());
    }
}

fn draw_groups(title: &str, groups: &[Group]) {
    let row = |it: &Group| {
        let met = format!("{:>3} of {:<3} met", it.met, it.total);
        vec![harmless(&it.name), gauge(it.mastery as f32), met, format!("{} mastered", it.mastered)]
    };
    let begun = Vec::from_iter(groups.iter().filter(|group| group.met > 0).map(row));
    if !begun.is_empty() {
        heading(&format!("{title} that you have begun, by mastery"));
        table(&begun);
    }
}

fn draw_mocks(mocks: &[PastMock]) {
    let row = |mock: &PastMock| {
        let marks = format!(
            "{}{}",
            "●".repeat(mock.solved).green(),
            "○".repeat(mock.katas.len() - mock.solved)
        );
        let submissions = counted(mock.submissions as usize, "submission");
        let solved = format!("{} solved", mock.solved);
        vec![
            mock.day.to_string(),
            marks,
            solved,
            duration(mock.seconds),
            submissions,
            mock.katas.join(", "),
        ]
    };
    if !mocks.is_empty() {
        heading("Mock interviews");
        table(
            &mocks[mocks.len().saturating_sub(MOCKS_SHOWN)..].iter().map(row).collect::<Vec<_>>(),
        );
    }
}

fn shade(reviews: usize) -> ColoredString {
    let (_, glyph) = SHADES.iter().rfind(|(least, _)| reviews >= *least).unwrap_or(&SHADES[0]);
    if reviews == 0 { glyph.dimmed() } else { glyph.green() }
}

/// A column a week, a row a weekday.
fn draw_calendar(reviews: &BTreeMap<Date, usize>, today: Date) {
    const MARGIN: &str = "      ";
    let weeks = ((width() - MARGIN.len() - 2) / 2) as i32;
    let this_monday = plus_days(today, -i32::from(today.weekday().to_monday_zero_offset()));
    let mondays = || (1 - weeks..=0).map(|week| plus_days(this_monday, 7 * week));

    let mut months = String::new();
    for (column, monday) in mondays().enumerate().filter(|(_, monday)| monday.day() <= 7) {
        months = format!("{months:<0$}{1}", column * 2, monday.strftime("%b"));
    }
    say!("{MARGIN}{}", months.dimmed());
    for (weekday, name) in (0..).zip(["Mon", "", "Wed", "", "Fri", "", "Sun"]) {
        let days = mondays().map(|monday| plus_days(monday, weekday)).filter(|&day| day <= today);
        let cell = |day| shade(reviews.get(&day).copied().unwrap_or(0)).to_string();
        say!("  {:<4}{}", name.dimmed(), days.map(cell).collect::<Vec<_>>().join(" "));
    }
    let legend = SHADES.map(|(least, _)| format!("{} {}", shade(least), least));
    say!("{MARGIN}{}+ {}", legend.join("  "), "reviews a day".dimmed());
}

fn draw_forecast(forecast: &[DueOnDay]) {
    const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    heading("Forecast, from today");
    let days = &forecast[..forecast.len().min((width() - 2) / 5)];
    let most = days.iter().map(|day| day.due).max().unwrap_or(0).max(1);
    let line = |cell: &dyn Fn(Date, usize) -> ColoredString| {
        let cells = days.iter().map(|it| cell(it.day, it.due));
        say!("{}", cells.map(|cell| format!("  {cell:>3}")).collect::<String>());
    };
    line(&|_, due| match due {
        0 => "·".dimmed(),
        _ => BARS[(due * BARS.len()).div_ceil(most) - 1].repeat(3).cyan(),
    });
    line(&|_, due| due.to_string().normal());
    line(&|day, _| day.strftime("%a").to_string().dimmed());
}

pub fn draw_kata(stats: &KataStats) {
    let KataStats { kata, title, state, attempts: solutions, .. } = stats;
    say!("{} ({}) · {}", harmless(title).bold(), harmless(kata), state.name());
    stats.url.iter().for_each(|url| say!("{url}"));
    if let Some(due) = stats.due {
        say!();
        let [mastery, recall, stability, difficulty] =
            [stats.mastery, stats.recall, stats.stability, stats.difficulty]
                .map(|it| it.unwrap_or(0.0) as f32);
        let fact = |name: &str, value: String, gloss: &str| vec![name.into(), value, gloss.into()];
        table(&[
            fact("Mastery", gauge(mastery), ""),
            fact(
                "Recall",
                stats.recall.map_or("unknown".into(), |_| percent(recall)),
                "the chance of writing it today",
            ),
            fact("Stability", format!("{stability:.1} days"), "until recall is 90%"),
            fact("Difficulty", format!("{difficulty:.1} of 10"), ""),
        ]);
        say!("\nDue {}.", when(due, stats.today));
        heading("Reviews");
        table(&stats.reviews.iter().map(review_row).collect::<Vec<_>>());
    } else {
        say!("\nNo reviews yet.");
    }
    if let Some(folder) = solutions.last().and_then(|path| path.parent()) {
        heading("Past attempts");
        say!("  {}/", shown(folder));
        let earlier = solutions.len().saturating_sub(SOLUTIONS_SHOWN);
        if earlier > 0 {
            say!("    {}", format!("({earlier} earlier)").dimmed());
        }
        for path in &solutions[earlier..] {
            say!("    {}", shown(path.strip_prefix(folder).unwrap_or(path)));
        }
    }
    if matches!(state, State::New | State::Due) {
        suggest(&format!("kata start {}", harmless(kata)));
    }
}

fn review_row(review: &PastReview) -> Vec<String> {
    let evidence = review.evidence;
    let count = |count: u32, noun| (count > 0).then(|| counted(count as usize, noun));
    let facts = [
        (review.kind != ReviewKind::Write).then(|| review.kind.name().into()),
        review.source.as_ref().map(|source| format!("from {source}")),
        review.undated.then(|| "date unknown".into()),
        review.language.clone(),
        evidence.seconds.map(duration),
        count(evidence.hints, "hint"),
        count(evidence.failed_checks, "failed check"),
        evidence.revealed.then(|| "revealed".into()),
        evidence.unobserved.then(|| "recall not shown".into()),
        evidence.gave_up.then(|| "gave up".into()),
        (review.by_hand && review.kind != ReviewKind::Card).then(|| "graded by hand".into()),
        review.note.clone(),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    vec![review.day.to_string(), graded(review.grade).to_string(), facts.join(", ")]
}
