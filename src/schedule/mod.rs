//! From a review history to due dates. Pure: nothing here reads a clock or a file.

mod day;
mod entry;
mod grade;
mod history;
pub mod log;
mod memory;

pub use day::{Clock, days_between, plus_days};
pub use entry::{Entry, EntryId, ReviewKind, whole_second};
pub use grade::{Evidence, Grade, Reason};
pub use history::{History, MergeSummary};
pub use memory::{Memory, Recall, Scheduler};
