//! The plan: whether the goal fits, and progress against the forecast as a picture.

use colored::Colorize;

use super::{gauge, paragraph, percent, relative, suggest};
use crate::app::plan::{CurvePoint, Outlook, Plan};
use crate::app::task::Task;
use crate::planner::{Mode, Weekdays};
use crate::schedule::plus_days;
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::{harmless, width, wrapped};

const ROWS: usize = 6;
const MARGIN: usize = 7;

pub fn draw(plan: &Plan) {
    let outlook = &plan.outlook;
    if !outlook.active {
        paragraph(
            "You have no goal, so due dates make your day. With one, kata plans up to its date.",
        );
        return suggest("kata plan --set blind75 --by '6 weeks' --minutes 60");
    }
    say!("{}", wrapped("", &headline(outlook)).bold());
    draw_curve(plan);
    say!();
    draw_verdict(plan);
    if plan.is_dry_run {
        say!("\nNothing was saved. To make this your goal, leave out --dry-run.");
    } else if !plan.today.is_empty() {
        say!("\n{}", summary(&plan.today));
        suggest("kata review");
    }
}

fn headline(outlook: &Outlook) -> String {
    let mut line = harmless(outlook.set.as_deref().unwrap_or("Every kata"));
    if let Some(by) = outlook.by {
        line += &format!(" by {} ({})", by.strftime("%a %-d %b %Y"), relative(by, outlook.day));
    }
    line += &format!(", {} min a day", outlook.minutes);
    if outlook.days != Weekdays::default() {
        line += &format!(", {}", outlook.days);
    }
    line
}

/// One line for the home screen.
pub fn draw_progress(outlook: &Outlook) {
    let Outlook { met, total, .. } = *outlook;
    let prospect = match (outlook.fits, &outlook.forecast) {
        (Some(true), _) => " · on track".green(),
        (Some(false), Some(forecast)) if forecast.met < total => {
            format!(" · {} by then; see `kata plan`", forecast.met).yellow()
        }
        (Some(false), _) => " · recall will be low; see `kata plan`".yellow(),
        (None, _) => "".normal(),
    };
    paragraph(&headline(outlook));
    say!("{}  {met} of {total} met{prospect}\n", gauge(met as f32 / total.max(1) as f32));
}

fn draw_verdict(plan: &Plan) {
    let Outlook { total, met, blocks, blocks_met, suspended, minutes, .. } = plan.outlook;
    let row = |label: &str, text: &str| say!("{}", wrapped(&format!("{label:<13}"), text));
    let mut now = format!(
        "{met} of {} met, in {blocks_met} of {}",
        counted(total, "kata"),
        counted(blocks, "block")
    );
    let yesterday = plan.curve.iter().find(|point| point.day == plus_days(plan.outlook.day, -1));
    if let Some(&CurvePoint { met, planned, .. }) = yesterday {
        now += &match met.abs_diff(planned) {
            0 => "; as planned".to_owned(),
            gap => format!(
                "; {gap} {} the first plan",
                if met > planned { "ahead of" } else { "behind" }
            ),
        };
    }
    if suspended > 0 {
        now += &format!("; {suspended} suspended");
    }
    row("Now", &now);
    if let Some(forecast) = &plan.outlook.forecast {
        let (katas, blocks) = (counted(forecast.met, "kata"), counted(forecast.blocks, "block"));
        row(
            "On the date",
            &format!("{katas} met, in {blocks}; {} mean recall", percent(forecast.recall as f32)),
        );
    }
    let pace = &plan.pace;
    row(
        "Your pace",
        &format!(
            "{:.1}× par when new, {:.1}× on a rewrite, {:.1} min a card",
            pace.new, pace.write, pace.card
        ),
    );
    say!();
    let more_minutes = plan.minutes_needed.map(|needed| format!("{needed} min a day"));
    let later = plan.date_needed.map(|date| format!("a date of {date}"));
    paragraph(&match (plan.outlook.fits, plan.minutes_needed) {
        (Some(true), Some(needed)) if needed < minutes => {
            format!("{} {needed} min a day would just do.", "It fits.".green().bold())
        }
        (Some(true), _) => format!("{} There is no time to spare.", "It fits.".green().bold()),
        (Some(false), _) => {
            let ways = Vec::from_iter(more_minutes.into_iter().chain(later)).join(", or with ");
            let remedy = if ways.is_empty() {
                "Choose a shorter set.".into()
            } else {
                format!("It would with {ways}.")
            };
            format!("{} {remedy}", "It does not fit.".yellow().bold())
        }
        (None, _) => match plan.date_needed {
            Some(date) => {
                format!("You have set no date. At this pace you would be ready by {date}.")
            }
            None => "You have set no date. At this pace it takes over two years.".into(),
        },
    });
}

/// Katas met over time: solid for the past, shaded for the forecast, and dots for the first plan.
fn draw_curve(Plan { curve, outlook, .. }: &Plan) {
    let (Some(first), Some(by)) = (curve.first(), outlook.by) else { return };
    let columns = width().min(80) - MARGIN - 1;
    let point = |column: usize| &curve[((column + 1) * curve.len() - 1) / columns];
    let eighths = |count: usize| (count * ROWS * 8).div_ceil(outlook.total.max(1));
    say!();
    for row in (0..ROWS).rev() {
        let cell = |column| {
            let CurvePoint { day, met, planned } = *point(column);
            let (filled, aimed) =
                (eighths(met).saturating_sub(row * 8), eighths(planned).saturating_sub(row * 8));
            match (day < outlook.day, filled) {
                (true, 1..) => ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][filled.min(8) - 1].green(),
                (false, 4..) => "░".cyan(),
                _ if (4..12).contains(&aimed) => "·".dimmed(),
                _ => " ".normal(),
            }
            .to_string()
        };
        let label = if row == ROWS - 1 { outlook.total.to_string() } else { String::new() };
        say!("{}", format!("{label:>5} │{}", String::from_iter((0..columns).map(cell))).trim_end());
    }
    say!("{:>5} └{}", 0, "─".repeat(columns));
    let [from, to] = [first.day, by].map(|day| day.strftime("%-d %b").to_string());
    let legend = "█ met   ░ forecast   · first plan";
    let gap = columns.saturating_sub(from.len() + to.len());
    let middle = format!("{:^gap$}", if gap > legend.chars().count() + 2 { legend } else { "" });
    say!("{:MARGIN$}{from}{}{to}", "", middle.dimmed());
}

/// "Today: 2 new, 1 rewrite, 6 cards, about 58 min".
pub fn summary(tasks: &[Task]) -> String {
    let count = |mode| tasks.iter().filter(|task| task.mode == mode).count();
    let kinds = [(Mode::New, "new kata"), (Mode::Write, "rewrite"), (Mode::Card, "card")];
    let parts = kinds
        .iter()
        .filter(|(mode, _)| count(*mode) > 0)
        .map(|&(mode, noun)| counted(count(mode), noun));
    let minutes: f64 = tasks.iter().map(|task| task.minutes).sum();
    format!("{} {}, about {minutes:.0} min", "Today:".bold(), Vec::from_iter(parts).join(", "))
}
