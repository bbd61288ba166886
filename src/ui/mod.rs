//! Everything that is drawn on the terminal.

pub mod catalogue;
pub mod checkup;
pub mod debug;
pub mod drawing;
pub mod game;
pub mod growth;
pub mod import;
pub mod keys;
pub mod markdown;
pub mod meter;
pub mod pager;
pub mod run;
pub mod statement;
pub mod tally;
pub mod terminal;
pub mod trace;
pub mod trainer;
pub mod values;
pub mod verdict;

pub(crate) use terminal::{note, say};
