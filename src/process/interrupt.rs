//! Ctrl-C and its kin: at once when nothing needs cleaning up, otherwise after the clean-up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use libc::{
    SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU, SIGUSR1, SIGUSR2, c_int,
};

use super::signal::is_ignored;
use super::{Cancel, suspend};

const ENDING: [c_int; 7] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGALRM, SIGUSR1, SIGUSR2];
const STOPPING: [c_int; 3] = [SIGTSTP, SIGTTIN, SIGTTOU];

static NOTHING_TO_CLEAN: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static DEFERRALS: Mutex<usize> = Mutex::new(0);

/// Makes the signals cancel or suspend this work. One that is ignored, as under `nohup`, stays so.
pub fn install(cancel: &Cancel) -> Result<()> {
    let is_heeded = |signal: &c_int| !is_ignored(*signal);
    suspend::install(STOPPING.into_iter().filter(is_heeded))?;
    for signal in ENDING.into_iter().filter(is_heeded) {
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
