//! An offline LeetCode-style judge and spaced-repetition kata trainer.
//!
//! The product is the `kata` binary. Its commands, flags, exit statuses and JSON fields are the
//! stable interface; this library only holds the entry point.

#[doc(hidden)]
pub mod app;
mod cases;
mod catalog;
mod cli;
mod compare;
mod error;
mod game;
mod import;
mod judge;
mod lang;
mod planner;
mod process;
mod recording;
mod schedule;
mod shrink;
mod spec;
mod store;
mod text;
mod trainer;
mod ui;
mod value;
mod verify;
mod web;

// Parts of it serve only solutions in their own process, or only some katas' hooks.
#[allow(dead_code, unused_imports)]
#[path = "../runtime/rust/mod.rs"]
mod runtime;

pub use cli::run;

/// What the fuzz targets reach for. It is outside the promises, and may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::game::Rules;
    pub use crate::game::guess::Guess;
    pub use crate::lang::entry::choose;
    pub use crate::lang::outline;
    pub use crate::lang::rewrite::{Code, Rewrite};
    pub use crate::lang::rust::glue::call_block;
    pub use crate::lang::scan::Dialect;
    pub use crate::spec::Spec;
    pub use crate::value::Value;
}
