//! Changing files that other programs may have open.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

/// A virus scanner, an indexer or an editor lets go well within this.
const PATIENCE: Duration = Duration::from_secs(3);
/// Windows' "access denied", "sharing violation" and "lock violation".
const HELD_OPEN: [i32; 3] = [5, 32, 33];

/// Tries again for a while if the change fails because a file is open, as it can on Windows.
pub fn patiently<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_OPEN.contains(&code))
    };
    let started = Instant::now();
    loop {
        match change() {
            Err(error) if is_held(&error) && started.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
}

pub fn set_folder_time(folder: &Path, modified: SystemTime) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(windows)]
    {
        use std::os::windows::fs::OpenOptionsExt;
        use windows_sys::Win32::Storage::FileSystem as win;
        options.access_mode(win::FILE_WRITE_ATTRIBUTES);
        options.custom_flags(win::FILE_FLAG_BACKUP_SEMANTICS);
    }
    options.read(true).open(folder)?.set_modified(modified)
}
