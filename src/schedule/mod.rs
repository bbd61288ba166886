//! From a review history to due dates. Pure: nothing here reads a clock or a file.

mod day;
mod grade;
mod history;
mod memory;

pub use day::{Clock, days_between, plus_days};
pub use grade::{Evidence, Grade, Reason};
pub use history::{Entry, History, MergeSummary};
pub use memory::{Memory, Scheduler};
