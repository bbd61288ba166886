//! A game's Grundy values, in rows one period wide so that the pattern lines up.

use colored::Colorize;

use super::paragraph;
use crate::game::period::{Period, Periods};
use crate::game::{Game, MAX_LISTED_HEAP};
use crate::text::{counted, grouped};
use crate::ui::say;
use crate::ui::terminal::width;

/// The heaps in a row when no period fits.
const PLAIN_ROW: u64 = 10;
/// Room for a row's first heap, its margin and its rule.
const LABEL: usize = 12;
/// A cell this wide has room for `[0]` and a space.
const ROOMY_CELL: usize = 4;
const ROWS_BY_DEFAULT: u64 = 14;
const ROWS_ON_REQUEST: u64 = 200;

pub struct Picture {
    /// The last heap drawn.
    pub upto: u64,
    /// The period that the rows follow.
    period: Option<Period>,
    /// Whether the game has a period, but one too long for a row.
    too_wide: bool,
    row: u64,
    most_rows: u64,
}

impl Picture {
    /// Without `upto`, the picture runs until the pattern has shown three times.
    pub fn plan(periods: Periods, upto: Option<u64>) -> Self {
        let fits = |period: &Period| LABEL + 2 * period.length as usize <= width();
        let period = [periods.grundy, periods.outcome].into_iter().flatten().find(fits);
        let period = period.filter(|period| period.length > 1);
        let longest = periods.grundy.or(periods.outcome);
        let too_wide = period.is_none() && longest.is_some_and(|period| !fits(&period));
        let row = period.map_or(PLAIN_ROW, |period| period.length);
        let rows = period.map_or(PLAIN_ROW, |period| period.start.div_ceil(row) + 3);
        let most_rows = if upto.is_some() { ROWS_ON_REQUEST } else { ROWS_BY_DEFAULT };
        let upto = upto.unwrap_or(MAX_LISTED_HEAP.min(rows * row - 1));
        Self { upto, period, too_wide, row, most_rows }
    }

    /// The game must cover the picture's heaps.
    pub fn draw(&self, game: &Game) {
        let largest = (0..=self.upto).map(|heap| game.value(heap)).max().unwrap_or(0);
        let digits = largest.to_string().len();
        let heading = format!("n % {}", self.row);
        let label = heading.len().max(grouped(self.upto).len()) + 1;
        let room = width().saturating_sub(label + 2);
        // In a tight row, a value too long for its cell becomes a plus.
        let cell = (room / self.row as usize).clamp(2, ROOMY_CELL.max(digits + 2));
        let used = cell * self.row as usize;
        say!("{heading:>label$} │{}", self.ruler(cell).trim_end());
        say!("{}┼{}", "─".repeat(label + 1), "─".repeat(used));
        let rows = self.upto / self.row + 1;
        let hidden = self.most_rows / 2..rows.saturating_sub(self.most_rows / 2 - 1);
        for index in 0..rows {
            let first = index * self.row;
            if rows <= self.most_rows || !hidden.contains(&index) {
                let heaps = first..=self.upto.min(first + self.row - 1);
                let cells: String = heaps.map(|heap| draw_cell(game.value(heap), cell)).collect();
                let note = self.start_note(first).filter(|note| used + note.len() <= room);
                let line = format!("{:>label$} │{cells}", grouped(first));
                say!("{}", (line + &note.unwrap_or_default()).trim_end());
            } else if index == hidden.start {
                say!("{:>label$} │ {}", "⋮", counted(hidden.clone().count(), "more row"));
            }
        }
        let zero = if cell >= ROOMY_CELL { "[0]" } else { "■ is 0, and" };
        let plus = if cell < ROOMY_CELL && digits >= cell { "; + is a larger value" } else { "" };
        let rows = if self.too_wide { " The period is too long for a row." } else { "" };
        say!();
        paragraph("", &format!("Grundy values. {zero} marks a losing heap{plus}.{rows}"));
    }

    /// The remainders above their columns; where they would touch, every fifth.
    fn ruler(&self, cell: usize) -> String {
        let crowded = (self.row - 1).to_string().len() >= cell;
        let mark = |remainder: u64| match remainder {
            _ if cell >= ROOMY_CELL => format!("{remainder:>0$} ", cell - 1),
            _ if crowded && !remainder.is_multiple_of(5) => " ".repeat(cell),
            _ => format!("{remainder:>cell$}"),
        };
        (0..self.row).map(mark).collect()
    }

    fn start_note(&self, first: u64) -> Option<String> {
        let start = self.period?.start;
        (start > 0 && (first..first + self.row).contains(&start))
            .then(|| format!("  ← repeats from {}", grouped(start)))
    }
}

fn draw_cell(value: u32, cell: usize) -> String {
    let losing =
        |mark: &str| format!("{}{}", " ".repeat(cell - mark.chars().count()), mark.yellow().bold());
    match (value, cell >= ROOMY_CELL) {
        (0, true) => losing("[0]"),
        (0, false) => losing("■"),
        (_, true) => format!("{value:>0$} ", cell - 1),
        (_, false) if value.to_string().len() >= cell => format!("{:>cell$}", "+"),
        (_, false) => format!("{value:>cell$}"),
    }
}
