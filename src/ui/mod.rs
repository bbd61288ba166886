//! Everything that is drawn on the terminal.

pub mod drawing;
pub mod game;
pub mod growth;
pub mod keys;
pub mod markdown;
pub mod statement;
pub mod terminal;
pub mod trainer;
pub mod values;
pub mod verdict;

pub(crate) use terminal::{note, say};
