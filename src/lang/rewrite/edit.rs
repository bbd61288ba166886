//! Making changes to a text, so that an offset in the result can be traced back.

use std::cmp::Reverse;
use std::ops::Range;

/// A part of a text, and what takes its place.
pub struct Edit {
    part: Range<usize>,
    /// `None` for spaces.
    text: Option<String>,
}

impl Edit {
    /// Writes spaces over a part, so that all else stays in its column.
    pub fn blank(part: Range<usize>) -> Self {
        Self { part, text: None }
    }

    /// The part's line ends are kept, after `text`, which must have none of its own.
    pub fn replace(part: Range<usize>, text: impl Into<String>) -> Self {
        Self { part, text: Some(text.into().replace('\n', " ")) }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }
}

/// Each part that one rewrite changed: where it is now, and where it was.
#[derive(Clone)]
pub struct Layer(Vec<(Range<usize>, Range<usize>)>);

impl Layer {
    pub fn undo(&self, offset: usize) -> usize {
        match self.0[..self.0.partition_point(|(now, _)| now.start <= offset)].last() {
            Some((now, was)) if offset < now.end => was.start,
            Some((now, was)) => was.end + (offset - now.end),
            None => offset,
        }
    }
}

/// An edit within another is dropped. Insertions at one place keep their order.
pub fn apply(source: &str, mut edits: Vec<Edit>) -> (String, Layer) {
    edits.sort_by_key(|Edit { part, .. }| (part.start, !part.is_empty(), Reverse(part.end)));
    let (mut result, mut changes, mut done) = (String::new(), Vec::new(), 0);
    for Edit { part, mut text } in edits {
        if part.start < done {
            continue;
        }
        result += &source[done..part.start];
        let (is_blank, mut at) = (text.is_none(), part.start);
        for (index, line) in source[part.clone()].split('\n').enumerate() {
            result += if index > 0 { "\n" } else { "" };
            let start = result.len();
            if is_blank {
                result.extend(line.chars().map(|c| if c == '\t' { c } else { ' ' }));
            }
            result.extend(text.take());
            changes.push((start..result.len(), at..at + line.len()));
            at += line.len() + 1;
        }
        done = part.end;
    }
    (result + &source[done..], Layer(changes))
}
