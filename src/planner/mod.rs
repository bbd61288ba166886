//! From a history, a goal and a day to that day's tasks, and to what will be known on the date.
//! Pure: it keeps nothing between days, so a missed week only gives a new plan.

mod day;
mod forecast;
mod goal;
mod habits;
mod syllabus;

use schemars::JsonSchema;
use serde::Serialize;

use crate::schedule::{Memory, Scheduler};
pub use day::interleaved;
pub use goal::{Goal, Weekdays};
pub use habits::{CARD_MINUTES, Habits};
pub use syllabus::{Candidate, Syllabus, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    New,
    /// Again, from a blank file.
    Write,
    Card,
}

/// A kata, as far as planning goes. It is known by its index.
#[derive(Clone, Copy)]
pub struct Item {
    pub par_minutes: f32,
    /// An index into the syllabus's topics.
    pub block: Option<usize>,
    pub is_in_set: bool,
    pub is_suspended: bool,
    pub memory: Option<Memory>,
    /// What was done with it today, and how many minutes that took.
    pub done: Option<(Mode, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub item: usize,
    pub mode: Mode,
    pub minutes: f32,
}

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub scheduler: &'a Scheduler,
    pub syllabus: &'a Syllabus,
    pub habits: &'a Habits,
    pub budget: Budget,
}

/// A goal with its gaps filled in.
#[derive(Clone, Copy)]
pub struct Budget {
    pub since: jiff::civil::Date,
    pub by: Option<jiff::civil::Date>,
    pub minutes: u32,
    pub days: Weekdays,
}

/// The least share of a day that goes to new katas, while there are any.
pub const NEW_SHARE: f32 = 0.4;

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Write => "write",
            Self::Card => "card",
        }
    }
}

impl Item {
    fn is_to_meet(&self) -> bool {
        self.is_in_set && !self.is_suspended && self.memory.is_none()
    }
}
