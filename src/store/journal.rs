//! undo.toml: what this machine added to the history, in the order in which it did so.
//!
//! The history cannot tell: it holds other machines' entries too, and clocks step back.

use serde::{Deserialize, Serialize};

use super::local::LocalFile;
use crate::schedule::EntryId;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// The latest comes last, in both.
    pub done: Vec<Deed>,
    pub undone: Vec<Deed>,
}

/// What is taken back as one: a review with its regrades, or a whole import.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub entries: Vec<EntryId>,
}

impl LocalFile for Journal {
    const NAME: &str = "undo.toml";
    const ADVICE: &str = "Or delete the file: reviews stay, and can no longer be taken back.";
}
