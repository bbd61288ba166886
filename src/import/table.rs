//! A spreadsheet saved as text: its separator, its header, and what the header's cells mean.

use anyhow::Result;
use csv::{ReaderBuilder, StringRecord, Trim};
use heck::ToSnakeCase;

use crate::error::require;

pub struct Table {
    pub roles: Vec<Role>,
    /// Those below the header, each with its line.
    pub rows: Vec<(usize, StringRecord)>,
}

/// What a column's heading says of it. Those that name the problem come first, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Link,
    Title,
    ProblemNumber,
    /// Perhaps only the row's.
    Number,
    Date,
    Status,
    /// It may look like a problem or a solve's date, and is neither.
    Aside,
    Unknown,
}

const SEPARATORS: [u8; 4] = *b"\t,;|";
/// Titles and notes may stand above the header.
const ROWS_SEARCHED: usize = 20;

const PROBLEM: [&str; 10] =
    ["leetcode", "leet", "code", "lc", "problem", "problems", "question", "kata", "frontend", "q"];
const LINK: [&str; 3] = ["url", "link", "slug"];
const TITLE: [&str; 2] = ["title", "name"];
const NUMBER: [&str; 5] = ["number", "no", "num", "nr", "id"];
const DATE: [&str; 4] = ["date", "datetime", "timestamp", "when"];
const STATUS: [&str; 11] = [
    "status",
    "state",
    "solved",
    "done",
    "completed",
    "accepted",
    "passed",
    "result",
    "outcome",
    "verdict",
    "grade",
];
const ASIDE: [&str; 21] = [
    "difficulty",
    "level",
    "language",
    "next",
    "due",
    "planned",
    "target",
    "deadline",
    "added",
    "created",
    "topic",
    "topics",
    "tag",
    "tags",
    "category",
    "pattern",
    "related",
    "similar",
    "note",
    "notes",
    "comments",
];

impl Role {
    fn of(heading: &str) -> Self {
        let snake = heading.replace(['#', '№'], " number ").to_snake_case();
        let words: Vec<&str> = snake.split_terminator('_').collect();
        let has = |kind: &[&str]| words.iter().any(|word| kind.contains(word));
        let naming = [&PROBLEM[..], &LINK, &TITLE, &NUMBER];
        let is_naming = words.iter().all(|word| naming.iter().any(|kind| kind.contains(word)));
        match () {
            _ if words.is_empty() || words.len() > 4 || words == ["code"] => Role::Unknown,
            _ if is_naming && has(&LINK) => Role::Link,
            _ if is_naming && (has(&TITLE) || !has(&NUMBER)) => Role::Title,
            _ if is_naming && has(&PROBLEM) => Role::ProblemNumber,
            _ if is_naming => Role::Number,
            _ if has(&ASIDE) => Role::Aside,
            _ if has(&DATE) || words == ["day"] => Role::Date,
            _ if words.last().is_some_and(|word| STATUS.contains(word)) && words.len() < 3 => {
                Role::Status
            }
            _ if words == ["status", "display"] => Role::Status,
            _ => Role::Unknown,
        }
    }
}

impl Table {
    /// None if no row near the top is a header that names a column of problems.
    pub fn find(name: &str, text: &str) -> Result<Option<Self>> {
        let mut best = None;
        for separator in SEPARATORS {
            for (index, (_, row)) in records(text, separator).take(ROWS_SEARCHED).enumerate() {
                let roles: Vec<Role> = row.iter().map(Role::of).collect();
                let known = roles.iter().filter(|&&role| role != Role::Unknown).count();
                if is_header(&row, &roles) && best.as_ref().is_none_or(|(most, _)| known > *most) {
                    best = Some((known, (separator, index, roles)));
                }
            }
        }
        let Some((_, (separator, header, roles))) = best else { return Ok(None) };
        let rows: Vec<_> = records(text, separator).skip(header + 1).collect();
        if let Some((line, last)) = rows.last() {
            let rest = &text[last.position().map_or(0, |start| start.byte() as usize)..];
            require!(
                rest.matches('"').count().is_multiple_of(2) || !last.as_slice().contains('\n'),
                InvalidInput,
                "{name}:{line}: a quotation mark is never closed, which hides the rows below it"
            );
        }
        Ok(Some(Self { roles, rows }))
    }
}

/// In a list without a header, "No" is an answer and "#1" a problem.
fn is_header(row: &StringRecord, roles: &[Role]) -> bool {
    let has = |wanted: &[Role]| roles.iter().any(|role| wanted.contains(role));
    let is_comment = row.len() == 1 && row[0].starts_with("# ");
    let is_number_meant =
        has(&[Role::Date, Role::Status]) || row.len() == 1 || roles[0] == Role::Number;
    !is_comment
        && !row.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.len() > 7)
        && (has(&[Role::Link, Role::Title, Role::ProblemNumber])
            || has(&[Role::Number]) && is_number_meant
            || has(&[Role::Date]) && row.len() > 1)
}

/// Those that are not blank, each with the line that it starts on.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    rows.filter(|row| row.as_slice().contains(char::is_alphanumeric) || &row[0] == "#").filter_map(
        |row| {
            let start = row.position()?;
            let blank_lines = text.bytes().skip(start.byte() as usize).take_while(|&b| b == b'\n');
            Some((start.line() as usize + blank_lines.count(), row))
        },
    )
}
