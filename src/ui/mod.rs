//! Everything that is drawn on the terminal.

pub mod game;
pub mod terminal;

pub(crate) use terminal::{note, say};
