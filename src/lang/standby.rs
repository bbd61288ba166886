//! Runtimes and compilers that are started before there is a solution for them.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::launch::Launch;
use crate::process::{Cancel, Scratch, Supervised};

/// A process that waits for its first line. On Linux it ends with the thread that started it.
pub struct Waiting {
    launch: Launch,
    is_from_standby: bool,
    // Fields drop in order: Windows cannot remove the folder of a running process.
    pub(super) process: Supervised,
    pub(super) scratch: Scratch,
}

/// Its clones share their processes, which end with the last clone.
#[derive(Clone, Default)]
pub struct Standby(Arc<Mutex<Vec<Waiting>>>);

impl Waiting {
    fn start(launch: Launch, is_from_standby: bool, temp: &Path, cancel: &Cancel) -> Result<Self> {
        let scratch = Scratch::within(temp)?;
        let switches = if is_from_standby { &["KATA_STANDBY"][..] } else { &[] };
        let process = launch.spawn(scratch.path(), switches, cancel)?;
        Ok(Self { launch, is_from_standby, process, scratch })
    }
}

impl Standby {
    /// Starts those of `wanted` that are missing, and ends all others.
    pub(super) fn stock(&self, wanted: Vec<Launch>, temp: &Path, cancel: &Cancel) -> Result<()> {
        let mut running = self.running();
        running.retain(|it| wanted.iter().any(|launch| it.launch.starts_as(launch)));
        for launch in wanted {
            if !running.iter().any(|it| it.launch.starts_as(&launch)) {
                running.push(Waiting::start(launch, true, temp, cancel)?);
            }
        }
        Ok(())
    }

    pub(super) fn take_or_start(
        &self,
        launch: Launch,
        temp: &Path,
        cancel: &Cancel,
    ) -> Result<Waiting> {
        let found = self.running().extract_if(.., |it| it.launch.starts_as(&launch)).next();
        let Some(mut found) = found else { return Waiting::start(launch, false, temp, cancel) };
        found.process.heed(cancel);
        Ok(found)
    }

    /// For a compiler. No runtime ever meets a second solution.
    pub(super) fn give_back(&self, used: Waiting) {
        if used.is_from_standby {
            self.running().push(used);
        }
    }

    fn running(&self) -> MutexGuard<'_, Vec<Waiting>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain_mut(|it| it.process.is_running());
        all
    }
}
