//! A solution's run as data: each step with its variables, and the calls that the steps belong to.

mod datum;
mod heap;
mod pointers;
mod recorder;
mod steps;

pub use datum::{Datum, End, Node};
pub use recorder::Recorder;
pub use steps::{Call, Recording, Step};
