//! Places in a source: as compilers and runtimes count them, and as users do.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

/// How much of its line comes before a place, in the unit that a tool counts.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    Bytes(usize),
    Chars(usize),
    Utf16(usize),
    /// On a terminal, with four for a tab, as Rust's panics count.
    Cells(usize),
}

/// A tool's place in the text that it was given. Lines count from 1.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Place {
    pub line: usize,
    pub column: Option<Column>,
}

/// A place in the user's own file. Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Position {
    pub line: usize,
    pub column: Option<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Diagnostic {
    #[serde(flatten)]
    pub position: Position,
    pub message: String,
}

impl Column {
    /// Its byte offset in the line, or the line's end if it lies beyond.
    pub fn offset_in(self, line: &str) -> usize {
        let (mut left, size): (usize, fn(char) -> usize) = match self {
            Self::Bytes(count) => (count, char::len_utf8),
            Self::Chars(count) => (count, |_| 1),
            Self::Utf16(count) => (count, char::len_utf16),
            Self::Cells(count) => (count, |c| if c == '\t' { 4 } else { c.width().unwrap_or(1) }),
        };
        let found = line.find(|c| left.checked_sub(size(c)).map(|rest| left = rest).is_none());
        found.unwrap_or(line.len())
    }
}

impl Place {
    /// Reads the first `FILE:LINE` or `FILE:LINE:COLUMN` in a tool's words, and gives what follows it.
    /// `column` is given the number as it is written.
    pub fn find<'w>(
        words: &'w str,
        file: &str,
        column: fn(usize) -> Option<Column>,
    ) -> Option<(Self, &'w str)> {
        let number = |text: &'w str| {
            let digits = text.strip_prefix(':')?;
            let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            Some((digits[..digits.len() - rest.len()].parse().ok()?, rest))
        };
        let (line, rest) =
            words.match_indices(file).find_map(|(at, _)| number(&words[at + file.len()..]))?;
        let (column, rest) = number(rest).map_or((None, rest), |(at, rest)| (column(at), rest));
        Some((Self { line, column }, rest))
    }
}

/// The column of the many tools that count bytes from 1, and write 0 for none.
pub fn nth_byte(number: usize) -> Option<Column> {
    number.checked_sub(1).map(Column::Bytes)
}

impl Position {
    pub fn of(offset: usize, text: &str) -> Self {
        let before = &text[..offset];
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        Self { line: 1 + before.matches('\n').count(), column: Some(column) }
    }

    pub fn saying(self, message: &str) -> Diagnostic {
        Diagnostic { position: self, message: message.trim().to_owned() }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(formatter, ":{column}"))
    }
}
