//! A recorded run: stepped through on a terminal, or printed as a table or a tree of calls.

mod calls;
mod data;
mod ending;
mod player;
mod screen;
mod table;
mod words;

pub use calls::show_calls;
pub use player::play;
pub use table::show_table;
