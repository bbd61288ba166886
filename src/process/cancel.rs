//! Stopping one piece of work, and no other, from another thread or a signal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::error::{Error, Kind};

/// Its clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Cancel(pub(super) Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, SeqCst);
    }

    /// Fails once cancelled, so that `?` unwinds through every destructor.
    pub fn check(&self) -> Result<(), Error> {
        if self.0.load(SeqCst) { Err(Kind::Cancelled.error("interrupted")) } else { Ok(()) }
    }
}
