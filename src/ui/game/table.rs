//! An explanation's table as lines of text, finished or part-filled.

use colored::Colorize;

use crate::game::explain::{Cell, Entry, Explanation, Place, Step};
use crate::text::grouped;
use crate::ui::terminal::width;

/// The table as it stands after the first `done` steps; finished and unmarked if `None`.
pub fn lines(explanation: &Explanation, done: Option<usize>) -> Vec<String> {
    let steps = &explanation.steps;
    let (past, ahead) = done.map_or((&[][..], &[][..]), |done| steps.split_at(done));
    let table = Table { explanation, current: past.last(), ahead };
    match explanation.table.first().map(|cell| cell.at) {
        Some(Place::Interval(..)) => table.grid(),
        _ => table.strip(),
    }
}

struct Table<'a> {
    explanation: &'a Explanation,
    current: Option<&'a Step>,
    ahead: &'a [Step],
}

impl Table<'_> {
    /// Sizes over their entries, in as many bands as the width needs.
    fn strip(&self) -> Vec<String> {
        let Explanation { table, headings: (above, below), .. } = self.explanation;
        let label = above.len().max(below.len());
        let column = self.column_width(table.iter().map(|cell| cell.at.to_string()));
        let fitting = ((width() - label - 3) / column).max(1);
        let per_band = table.len().div_ceil(table.len().div_ceil(fitting));
        let band = |cells: &[Cell]| {
            let sizes: String = cells.iter().map(|c| padded(&c.at.to_string(), column)).collect();
            let entries: String = cells.iter().map(|cell| self.entry(cell, column)).collect();
            [String::new(), row(above, label, &sizes), row(below, label, &entries)]
        };
        table.chunks(per_band).flat_map(band).collect()
    }

    /// A row for each first pile and a column for each last one; the rightmost columns that fit.
    fn grid(&self) -> Vec<String> {
        let Explanation { table, headings: (_, corner), .. } = self.explanation;
        let ends = || {
            table.iter().filter_map(|cell| match cell.at {
                Place::Interval(first, last) => Some((first, last)),
                Place::Size(_) => None,
            })
        };
        let bottom = ends().map(|(first, _)| first).max().unwrap_or(0);
        let right = ends().map(|(_, last)| last).max().unwrap_or(0);
        let column = self.column_width([grouped(right)].into_iter());
        let fitting = (width() - corner.len() - 3) / column;
        let columns = right - bottom.min(fitting.saturating_sub(1))..=right;
        let heading: String = columns.clone().map(|last| padded(&grouped(last), column)).collect();
        let mut lines = vec![String::new(), row(corner, corner.len(), &heading)];
        for first in 0..=bottom {
            let entry = |last| match table.iter().find(|c| c.at == Place::Interval(first, last)) {
                Some(cell) => self.entry(cell, column),
                None => " ".repeat(column),
            };
            let entries: String = columns.clone().map(entry).collect();
            lines.push(row(&first.to_string(), corner.len(), &entries));
        }
        lines
    }

    fn column_width(&self, headings: impl Iterator<Item = String>) -> usize {
        let entries = self.explanation.table.iter().map(|cell| cell.value.to_string());
        entries.chain(headings).map(|text| text.len()).max().unwrap_or(0) + 2
    }

    /// `[W]` is the entry just filled, `(L)` one that it looked at, and a dot one still to come.
    fn entry(&self, cell: &Cell, column: usize) -> String {
        let looked_at = |step: &Step| step.tries.iter().any(|tried| tried.lands.at == cell.at);
        let text = match self.current {
            Some(step) if step.fills.at == cell.at => format!("[{}]", cell.value).green().bold(),
            Some(step) if looked_at(step) => format!("({})", cell.value).cyan(),
            _ if self.ahead.iter().any(|step| step.fills.at == cell.at) => "· ".dimmed(),
            _ if cell.value == Entry::Wins(false) => format!("{} ", cell.value).yellow().bold(),
            _ => format!("{} ", cell.value).normal(),
        };
        format!("{}{text}", " ".repeat(column - text.chars().count()))
    }
}

fn padded(text: &str, column: usize) -> String {
    format!("{text:>0$} ", column - 1)
}

fn row(label: &str, label_width: usize, cells: &str) -> String {
    format!("{label:>label_width$} │{}", cells.trim_end())
}
