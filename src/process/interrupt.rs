//! Ctrl-C and its kin: at once when nothing needs cleaning up, otherwise after the clean-up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::Cancel;

static NOTHING_TO_CLEAN: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static DEFERRALS: Mutex<usize> = Mutex::new(0);

/// Makes the signals cancel this work.
pub fn install(cancel: &Cancel) -> Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register_conditional_default(signal, NOTHING_TO_CLEAN.clone())?;
        signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
        signal_hook::flag::register(signal, cancel.0.clone())?;
    }
    Ok(())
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
