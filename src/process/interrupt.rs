//! Ctrl-C and its kin: at once when nothing needs cleaning up, otherwise after the clean-up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;

use super::{Cancel, Flags, os};

static NOTHING_TO_CLEAN: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static DEFERRALS: Mutex<usize> = Mutex::new(0);

/// Makes Ctrl-C and its kin cancel this work.
pub fn install(cancel: &Cancel) -> Result<()> {
    Ok(os::heed_interruptions(Flags {
        nothing_to_clean: NOTHING_TO_CLEAN.clone(),
        received: RECEIVED.clone(),
        cancelled: cancel.0.clone(),
    })?)
}

/// The signal that asked kata to stop, if one has.
pub fn received() -> Option<u8> {
    Some(RECEIVED.load(SeqCst) as u8).filter(|&signal| signal != 0)
}

/// While one of these lives, a signal does not end the program: its holder must heed its [`Cancel`].
pub struct Deferral(());

impl Deferral {
    pub fn new() -> Self {
        adjust(1);
        Self(())
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        adjust(-1);
    }
}

fn adjust(change: isize) {
    let mut count = DEFERRALS.lock().unwrap_or_else(PoisonError::into_inner);
    *count = count.saturating_add_signed(change);
    NOTHING_TO_CLEAN.store(*count == 0, SeqCst);
}
