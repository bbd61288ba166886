//! Lists and spreadsheets that people keep by hand.

use anyhow::Result;

use super::dates::{DateOrder, Written};
use super::table::Table;
use super::{Findings, Reader, Solve, When};
use crate::catalog::{bare, meaningful_lines};
use crate::error::refuse;

/// A line of a list, or a row of a table.
pub struct Row<'a> {
    pub line: usize,
    /// The error says why it is no solve.
    pub kata: Result<&'a str, String>,
    pub dates: Vec<Written>,
}

/// What a line without a header may say of a problem that is not solved, as [`bare`] leaves it.
const UNSOLVED: [&str; 14] = [
    "todo",
    "unsolved",
    "notsolved",
    "notstarted",
    "inprogress",
    "attempted",
    "failed",
    "no",
    "false",
    "wronganswer",
    "timelimitexceeded",
    "memorylimitexceeded",
    "runtimeerror",
    "compileerror",
];

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

impl Reader<'_> {
    pub(super) fn read_list(&self, name: &str, text: &str, found: &mut Findings) -> Result<()> {
        let (tool, rows) = match Table::find(name, text)? {
            Some(table) => ("spreadsheet", self.rows_of(&table)?),
            None => {
                let row = |(number, line)| self.cancel.check().map(|()| self.row_of(number, line));
                let lines = meaningful_lines(text).filter(|(_, line)| !line.starts_with("sep="));
                ("list", lines.map(row).collect::<Result<_, _>>()?)
            }
        };
        let orders = self.date_order.map_or_else(|| possible_orders(&rows), |order| vec![order]);
        for Row { line, kata, dates } in rows {
            let source = format!("{name}:{line}");
            let kata = match kata {
                Ok(kata) => kata,
                Err(reason) => {
                    found.skip(source, reason);
                    continue;
                }
            };
            let solve = |when| Solve::accepted(source.clone(), tool, kata, when);
            if dates.is_empty() {
                found.solves.push(solve(When::Unknown));
            }
            for date in dates {
                match &date.read(&orders)[..] {
                    [] => found.skip(
                        &source,
                        format!(
                            "cannot read the date \"{:.40}\"; write it as 2024-03-15",
                            date.text
                        ),
                    ),
                    [(_, when)] => found.solves.push(solve(*when)),
                    several => refuse!(
                        InvalidInput,
                        "{source}: the date {} is ambiguous, so nothing was imported; add {}",
                        date.text,
                        self.choices(several)
                    ),
                }
            }
        }
        Ok(())
    }

    fn choices(&self, readings: &[(Option<DateOrder>, When)]) -> String {
        let choice = |(order, when): &(Option<DateOrder>, When)| {
            let day = when.day(self.clock)?.strftime("%-d %B %Y");
            Some(format!("`--dates {}` for {day}", order.as_ref()?.name()))
        };
        Vec::from_iter(readings.iter().filter_map(choice)).join(", or ")
    }

    fn row_of(&self, number: usize, line: &str) -> Row<'_> {
        let (mut rest, mut dates) = (line.to_owned(), Vec::new());
        // The numbers in a URL are no date.
        let outside_urls = |text: &str| {
            let hidden = |word: &str| match word.contains("/problems/") {
                true => " ".repeat(word.len()),
                false => word.to_owned(),
            };
            text.split_inclusive(SEPARATORS).map(hidden).collect::<String>()
        };
        while let Some((date, place)) = Written::find(&outside_urls(&rest), self.clock) {
            rest.replace_range(place, "\t");
            dates.push(date);
        }
        let mut cells = rest.split(['\t', ',', ';', '|', '(', ')']);
        let kata = match cells.find(|cell| UNSOLVED.contains(&bare(cell).as_str())) {
            Some(status) => Err(format!("it is marked \"{}\"", status.trim())),
            None if rest.contains("[ ]") => Err("its box is not ticked".to_owned()),
            None => self.catalog.id_in_line(rest.trim_matches(SEPARATORS).trim()),
        };
        Row { line: number, kata, dates }
    }
}

/// The orders that all of a file's dates allow. If they agree on none, each stands alone.
fn possible_orders(rows: &[Row]) -> Vec<DateOrder> {
    let dates = || rows.iter().flat_map(|row| &row.dates);
    let mut orders = DateOrder::ALL.to_vec();
    orders.retain(|&order| dates().all(|date| date.allows(order)));
    if orders.is_empty() { DateOrder::ALL.to_vec() } else { orders }
}
