//! Values on one line, shortened to fit.

use colored::Colorize;
use unicode_width::UnicodeWidthStr;

use super::say;
use super::terminal::{harmless, width};
use crate::text::counted;
use crate::value::Value;

const LABEL_COLUMNS: usize = 10;

/// What starts a labelled line.
pub fn label(name: &str) -> String {
    format!("  {} ", format!("{name:<LABEL_COLUMNS$}").dimmed())
}

/// The columns that are left beside a label.
pub fn room() -> usize {
    width() - LABEL_COLUMNS - 3
}

/// A labelled value, whose further lines align under its first.
pub fn field(name: &str, text: &str) {
    if name.len() > LABEL_COLUMNS {
        say!("{}", label(name).trim_end());
        return field("", text);
    }
    for (index, line) in harmless(text).split('\n').enumerate() {
        say!("{}", format!("{}{line}", label(if index == 0 { name } else { "" })).trim_end());
    }
}

pub fn call_text(name: &str, arguments: &[Value]) -> String {
    let arguments: Vec<String> =
        arguments.iter().map(|value| shortened(value, room() / 2)).collect();
    format!("{name}({})", arguments.join(", "))
}

/// One line of at most about `room` columns.
pub fn shortened(value: &Value, room: usize) -> String {
    excerpt(value, None, room).0
}

/// As [`shortened`], showing the item at `path`; also that item's first column and its width.
pub fn excerpt(value: &Value, path: Option<&[usize]>, room: usize) -> (String, usize, usize) {
    let text = value.to_string();
    let (start, length) = path.map_or((0, 0), |path| span_of(value, path));
    let chars: Vec<char> = text.chars().collect();
    let columns = |range: &[char]| harmless(&String::from_iter(range)).width();
    if chars.len() <= room {
        return (text, columns(&chars[..start]), length.max(1));
    }
    let size = match value {
        Value::Str(text) => counted(text.chars().count(), "character"),
        _ => counted(value.items().len(), "item"),
    };
    let shown = room.saturating_sub(size.len() + 5).max(10);
    let mut from = if start + length.min(shown / 2) < shown {
        0
    } else {
        (start - shown / 3).min(chars.len() - shown)
    };
    let mut to = (from + shown).min(chars.len());
    // Cut at commas, so that no number is shown in part.
    if from > 0 {
        from += chars[from..start].iter().position(|&c| c == ',').unwrap_or(0);
    }
    if to < chars.len() && matches!(value, Value::List(_)) {
        to = chars[..to]
            .iter()
            .rposition(|&c| c == ',')
            .filter(|&at| at > start)
            .map_or(to, |at| at + 1);
    }
    let dots = |cut: bool| if cut { "…" } else { "" };
    let line = format!(
        "{}{}{} ({size})",
        dots(from > 0),
        String::from_iter(&chars[from..to]),
        dots(to < chars.len())
    );
    (
        line,
        columns(&chars[from..start]) + usize::from(from > 0),
        length.min(to - start.min(to)).max(1),
    )
}

/// Where the item at `path` starts in the value's text, and its length, in characters.
fn span_of(value: &Value, path: &[usize]) -> (usize, usize) {
    let length = |value: &Value| value.to_string().chars().count();
    match (value, path) {
        (Value::List(items), [index, rest @ ..]) => match items.get(*index) {
            Some(item) => {
                let (start, length_there) = span_of(item, rest);
                (
                    1 + items[..*index].iter().map(|item| length(item) + 1).sum::<usize>() + start,
                    length_there,
                )
            }
            None => (length(value) - 1, 1),
        },
        (Value::Str(text), [index]) => {
            (length(&Value::Str(text.chars().take(*index).collect())) - 1, 1)
        }
        _ => (0, length(value)),
    }
}
