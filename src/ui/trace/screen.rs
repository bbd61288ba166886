//! One step as a screenful: the source, the calls, the variables and the prints.

use colored::Colorize;

use super::ending::{input_words, show_ending};
use super::words::{brief, call_text, fitted, window};
use super::{calls, data};
use crate::app::trace::Traced;
use crate::ui::terminal::captured;

const MOST_PRINTED_ROWS: usize = 3;
const FEWEST_SOURCE_ROWS: usize = 5;

pub struct View {
    /// One past the last step is the ending.
    pub step: usize,
    pub shows_calls: bool,
    pub columns: usize,
    pub rows: usize,
}

/// At most `view.rows` lines, none wider than `view.columns`.
pub fn lines(traced: &Traced, view: &View) -> Vec<String> {
    let (steps, columns) = (&traced.recording.steps, view.columns);
    let place = match view.step < steps.len() {
        true => format!("step {} of {}", view.step + 1, steps.len()),
        false => "the end".to_owned(),
    };
    let input = input_words(traced, columns.saturating_sub(place.len() + 4));
    let mut lines =
        vec![format!("{}  {}", place.bold(), fitted(&input, columns - place.len() - 2))];
    let printed = printed(traced, view);
    let room = view.rows.saturating_sub(1 + printed.len());
    lines.extend(match steps.get(view.step) {
        _ if view.shows_calls => call_tree(traced, view, room),
        Some(_) => moment(traced, view, room),
        None => captured(|| show_ending(traced)).lines().take(room).map(str::to_owned).collect(),
    });
    lines.extend(printed);
    lines.truncate(view.rows);
    lines
}

fn rule(title: &str, columns: usize) -> String {
    let title = fitted(title, columns - 4);
    let rest = columns.saturating_sub(textwrap::core::display_width(&title) + 4);
    format!("{} {title} {}", "──".dimmed(), "─".repeat(rest).dimmed())
}

fn moment(traced: &Traced, view: &View, room: usize) -> Vec<String> {
    let (recording, step) = (&traced.recording, &traced.recording.steps[view.step]);
    let source = Vec::from_iter(traced.source.trim_end().lines());
    // The source keeps its height from step to step, so that the eye need not search.
    let source_rows = (room * 2 / 5).max(FEWEST_SOURCE_ROWS).min(source.len());
    let mut lines = Vec::new();
    for index in window(source.len(), source_rows, step.line.saturating_sub(1)) {
        let text = fitted(source[index], view.columns - 7);
        lines.push(match index + 1 == step.line {
            true => format!("▶{:>4}  {text}", index + 1).green().bold().to_string(),
            false => format!("{}  {text}", format!(" {:>4}", index + 1).dimmed()),
        });
    }
    lines.push(rule(&stack(traced, view), view.columns));
    let ended =
        recording.calls.iter().find(|call| call.end == Some(view.step) && call.returned.is_some());
    lines.extend(ended.and_then(|call| {
        let text = format!("  {} returned {}", call_text(call, 16), brief(call.returned.as_ref()?));
        Some(fitted(&text, view.columns).cyan().to_string())
    }));
    let drawn = data::variables(recording, step, view.columns);
    lines.extend(fitted_variables(drawn, room.saturating_sub(lines.len())));
    lines
}

/// As many of the innermost calls as fit.
fn stack(traced: &Traced, view: &View) -> String {
    let calls =
        Vec::from_iter(traced.recording.stack(view.step).iter().map(|call| call_text(call, 12)));
    let text = |hidden: usize| {
        let more = if hidden == 0 { String::new() } else { format!("{hidden} more › ") };
        more + &calls[hidden..].join(" › ")
    };
    let last = calls.len().saturating_sub(1);
    text((0..last).find(|&hidden| text(hidden).chars().count() + 4 <= view.columns).unwrap_or(last))
}

/// Where they do not all fit, the tallest pictures of what has not changed become lines first.
fn fitted_variables(mut drawn: Vec<data::Drawn>, room: usize) -> Vec<String> {
    let height = |it: &data::Drawn| it.picture.as_ref().map_or(1, Vec::len);
    while drawn.iter().map(height).sum::<usize>() > room {
        let pictures = drawn.iter_mut().filter(|it| height(it) > 1);
        let Some(tallest) = pictures.max_by_key(|it| (!it.has_changed, height(it))) else { break };
        tallest.picture = None;
    }
    let hidden = drawn.len().saturating_sub(room.max(1));
    if hidden > 0 {
        drawn.sort_by_key(|it| !it.has_changed);
    }
    let mut lines =
        Vec::from_iter(drawn.into_iter().flat_map(|it| it.picture.unwrap_or(vec![it.line])));
    if hidden > 0 {
        lines.splice(
            room.saturating_sub(1)..,
            [format!("  … {} more in a taller window", hidden + 1)],
        );
    }
    lines
}

fn call_tree(traced: &Traced, view: &View, room: usize) -> Vec<String> {
    let recording = &traced.recording;
    let current = recording.steps.get(view.step).map(|step| step.call);
    let lines = calls::lines(recording, view.step, view.columns - 2);
    let line = |index: usize| match recording.calls[index].first_step > view.step {
        _ if Some(index) == current => format!("▶ {}", lines[index]).green().bold().to_string(),
        true => format!("  {}", lines[index]).dimmed().to_string(),
        false => format!("  {}", lines[index]),
    };
    window(lines.len(), room, current.unwrap_or(0)).map(line).collect()
}

fn printed(traced: &Traced, view: &View) -> Vec<String> {
    let recording = &traced.recording;
    let parts = recording.steps.iter().map(|step| &*step.printed).chain([&*recording.last_prints]);
    let text = String::from_iter(parts.take(view.step + 1));
    let last = Vec::from_iter(text.lines().rev().take(MOST_PRINTED_ROWS));
    let title = (!last.is_empty()).then(|| rule("printed", view.columns));
    title
        .into_iter()
        .chain(last.iter().rev().map(|it| format!("  {}", fitted(it, view.columns - 2))))
        .collect()
}
