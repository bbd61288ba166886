//! Every change that is made to a user's source before a compiler or runtime sees it.
//!
//! A rewrite only proposes [`Edit`]s, and [`Code`] makes and remembers them. Each line keeps its
//! number, and [`Code::locate`] leads any place back to the user's own line and column.

mod edit;
mod go;
pub mod gods;
mod java;
mod javascript;
mod markers;
mod pasted;
mod printable_nodes;
mod recursive_lambdas;
mod repository;
mod shadowed_types;
mod superseded;
mod test_items;
#[cfg(test)]
mod tests;
mod variable_arrays;
mod wide_long;

use unicode_width::UnicodeWidthChar;

use super::nodes::NodeType;
use super::place::{Place, Position};
use super::scan::Dialect;
use edit::{Edit, Layer};

#[derive(Clone, Copy)]
pub enum Rewrite {
    PastedSpaces(Dialect),
    Repository(Dialect),
    Superseded(Dialect),
    RustTestItems,
    /// For the solution's own node type of this name.
    RustUnderivedDebug(&'static str),
    CppRecursiveLambdas,
    CppShadowedTypes,
    CppVariableArrays,
    CppWideLong,
    JavaFileName,
    JavaPrintableNodes,
    /// With the kata's kind of `Node`, if it has one.
    JavaImports(Option<NodeType>),
    GoCompletion,
    JavaScriptModules,
}

/// A source as it is built.
#[derive(Clone, Default)]
pub struct Code {
    original: String,
    text: String,
    outside: String,
    layers: Vec<Layer>,
}

impl Code {
    /// The part of a source that editor plug-ins would submit: all of it, unless it has markers.
    pub fn of(source: &str) -> Self {
        let (edits, outside) = markers::split(source);
        Self { outside, ..Self::whole(source) }.edited(edits)
    }

    /// For a text in which markers mean nothing.
    pub fn whole(text: &str) -> Self {
        Self { original: text.to_owned(), text: text.to_owned(), ..Self::default() }
    }

    pub fn with(self, rewrite: Rewrite) -> Self {
        let (text, outside) = (self.text(), self.outside());
        let edits = match rewrite {
            Rewrite::Superseded(dialect) => superseded::edits(text, dialect),
            Rewrite::PastedSpaces(dialect) => pasted::spaces(text, dialect),
            Rewrite::Repository(dialect) => repository::edits(text, dialect),
            Rewrite::CppShadowedTypes => shadowed_types::edits(text),
            Rewrite::RustTestItems => test_items::edits(text),
            Rewrite::RustUnderivedDebug(node) => printable_nodes::rust(text, node),
            Rewrite::JavaPrintableNodes => printable_nodes::java(text),
            Rewrite::CppRecursiveLambdas => recursive_lambdas::edits(text),
            Rewrite::CppVariableArrays => variable_arrays::edits(text),
            Rewrite::CppWideLong => wide_long::edits(text),
            Rewrite::JavaFileName => java::for_any_file_name(text),
            Rewrite::JavaImports(node) => java::imports(node, outside),
            Rewrite::GoCompletion => go::edits(text, outside),
            Rewrite::JavaScriptModules => javascript::edits(text),
        };
        self.edited(edits)
    }

    fn edited(mut self, edits: Vec<Edit>) -> Self {
        let (text, layer) = edit::apply(&self.text, edits);
        self.layers.push(layer);
        Self { text, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn markdown_fence(&self, dialect: Dialect) -> Option<Position> {
        pasted::markdown_fence(&self.text, dialect).map(|offset| self.position(offset))
    }

    /// What lies outside the markers.
    pub fn outside(&self) -> &str {
        &self.outside
    }

    /// Where the user wrote what a tool found at `place`. Added text counts as where it was added,
    /// and a place past the end as the end.
    pub fn locate(&self, place: Place) -> Position {
        let text = self.text.trim_end();
        let mut starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
        let offset = starts.nth(place.line.saturating_sub(1)).map_or(text.len(), |start| {
            let line = self.text[start..].lines().next().unwrap_or_default();
            start + place.column.map_or(0, |column| column.offset_in(line))
        });
        let position = self.position(offset);
        Position { column: place.column.and(position.column), ..position }
    }

    /// Where the user wrote what is at this offset of the text.
    pub fn position(&self, offset: usize) -> Position {
        let offset = self.layers.iter().rev().fold(offset, |offset, layer| layer.undo(offset));
        Position::of(offset, &self.original)
    }

    /// A line as the user wrote it.
    pub fn line(&self, number: usize) -> &str {
        self.original.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }

    pub fn has_changed_line(&self, number: usize) -> bool {
        self.text.lines().nth(number.saturating_sub(1)) != Some(self.line(number))
    }

    /// The user's line, and under it a caret.
    pub fn pointing_at(&self, position: Position) -> String {
        let line = self.line(position.line);
        let Some(column) = position.column else { return line.to_owned() };
        let room = |c: char| if c == '\t' { "\t" } else { &"  "[..c.width().unwrap_or(1).min(2)] };
        format!("{line}\n{}^", line.chars().take(column - 1).map(room).collect::<String>())
    }
}
