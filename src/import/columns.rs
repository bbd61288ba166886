//! Which of a table's columns hold the problem, the dates and the outcome, and reading its rows.

use std::sync::LazyLock;

use anyhow::Result;
use csv::StringRecord;
use regex_lite::Regex;

use super::Reader;
use super::dates::Written;
use super::list::Row;
use super::table::{Role, Table};
use crate::catalog::bare;

#[derive(Default)]
struct Columns {
    /// The surest first.
    names: Vec<usize>,
    number: Option<usize>,
    dates: Vec<usize>,
    status: Option<usize>,
}

/// How many of a column's cells show what it holds.
const CELLS_SAMPLED: usize = 50;
const SOLVED: [&str; 19] = [
    "accepted",
    "ac",
    "solved",
    "done",
    "complete",
    "completed",
    "finished",
    "pass",
    "passed",
    "mastered",
    "ok",
    "yes",
    "y",
    "true",
    "x",
    "1",
    "easy",
    "good",
    "hard",
];
const TICKS: [char; 4] = ['✓', '✔', '✅', '☑'];

/// 1,510 and 1510.0, as a spreadsheet may format 1510.
static FORMATTED_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\d+)(?:[,.' \x{a0}\x{202f}’](\d{3}))?(?:[.,]00?)?$").expect("it is valid")
});

fn cell(row: &StringRecord, column: usize) -> Option<&str> {
    let is_blank = |cell: &&str| {
        ["", "-", "–", "—", "?", "n/a", "#n/a", "na", "null", "none"]
            .iter()
            .any(|blank| blank.eq_ignore_ascii_case(cell))
    };
    row.get(column).map(|cell| cell.trim_matches('"')).filter(|cell| !is_blank(cell))
}

fn says_solved(status: &str) -> bool {
    let first = status.split_whitespace().map(bare).find(|word| !word.is_empty());
    status.starts_with(TICKS) || first.is_some_and(|word| SOLVED.contains(&word.as_str()))
}

impl Reader<'_> {
    pub(super) fn rows_of(&self, table: &Table) -> Result<Vec<Row<'_>>> {
        let columns = self.columns_of(table);
        let read = |(line, row): &(usize, StringRecord)| {
            self.cancel.check()?;
            let dates = columns.dates.iter().filter_map(|&column| cell(row, column));
            let dates: Vec<Written> = dates.map(|it| Written::in_cell(it, self.clock)).collect();
            let kata = match columns.status.map(|column| cell(row, column)) {
                Some(Some(status)) if !says_solved(status) => {
                    Err(format!("it is marked \"{status:.40}\""))
                }
                Some(None) if dates.is_empty() => Err("it is not marked as solved".to_owned()),
                _ => self.problem_in(row, &columns),
            };
            Ok(Row { line: *line, kata, dates })
        };
        table.rows.iter().map(read).collect()
    }

    /// What a column holds outranks its heading: "Solved" may be a date, and "Aufgabe" a title.
    fn columns_of(&self, table: &Table) -> Columns {
        let is_date = |cell: &str| {
            Written::find(cell, self.clock).is_some_and(|(_, place)| 2 * place.len() > cell.len())
        };
        let is_title = |cell: &str| {
            cell.contains(char::is_alphabetic) && self.catalog.id_in_line(cell).is_ok()
        };
        let mut by_role: Vec<(Role, usize)> = table.roles.iter().copied().zip(0..).collect();
        by_role.sort();
        // Where these may be titles, even ones that kata cannot read, 1, 2, 3 only counts the rows.
        let has_words = by_role.iter().any(|&(role, column)| {
            let mut cells = table.rows.iter().filter_map(|(_, row)| cell(row, column));
            matches!(role, Role::Link | Role::Title | Role::Unknown)
                && cells.any(|cell| cell.contains(char::is_alphabetic))
        });
        let mut columns = Columns::default();
        for (role, column) in by_role {
            let cells = table.rows.iter().filter_map(|(_, row)| cell(row, column));
            let sample: Vec<&str> = cells.take(CELLS_SAMPLED).collect();
            let mostly = |fits: &dyn Fn(&str) -> bool| {
                2 * sample.iter().filter(|cell| fits(cell)).count() > sample.len()
            };
            // "Day" may count the days of a plan.
            let is_count = mostly(&|cell| cell.len() < 5 || cell.to_lowercase().starts_with("day"));
            let counts_rows = sample.len() > 2
                && sample.iter().zip(1..).all(|(cell, row): (_, u32)| cell.parse() == Ok(row));
            match role {
                _ if sample.is_empty() => {}
                Role::Number if counts_rows && has_words => {}
                Role::Link | Role::Title => columns.names.push(column),
                Role::ProblemNumber | Role::Number => _ = columns.number.get_or_insert(column),
                Role::Date if !is_count => columns.dates.push(column),
                Role::Status | Role::Unknown if mostly(&is_date) => columns.dates.push(column),
                Role::Status => _ = columns.status.get_or_insert(column),
                Role::Unknown if mostly(&is_title) => columns.names.push(column),
                Role::Date | Role::Aside | Role::Unknown => {}
            }
        }
        columns
    }

    /// A number counts alone only where there is no name, since it may only count the rows.
    fn problem_in(&self, row: &StringRecord, columns: &Columns) -> Result<&str, String> {
        let plain = |column| Some(FORMATTED_NUMBER.replace(cell(row, column)?, "$1$2"));
        let names: Vec<_> = columns.names.iter().copied().filter_map(plain).collect();
        let number = columns.number.and_then(plain);
        let numbered = |name| self.catalog.problem_id(&format!("{}. {name}", number.as_ref()?));
        let mut ids =
            names.iter().map(|name| self.catalog.id_in_line(name).ok().or(numbered(name)));
        match (ids.find_map(|id| id), names.last().or(number.as_ref())) {
            (Some(id), _) => Ok(id),
            (None, Some(name)) => self.catalog.id_in_line(name),
            (None, None) => Err("it names no problem".to_owned()),
        }
    }
}
