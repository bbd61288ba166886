//! An offline LeetCode-style judge and spaced-repetition kata trainer.
//!
//! The product is the `kata` binary. Its commands, flags, exit statuses and JSON fields are the
//! stable interface; this library only holds the entry point.

mod cli;
mod game;
mod process;
mod text;
mod ui;

pub use cli::run;
