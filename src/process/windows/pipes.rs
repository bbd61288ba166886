//! The pipes to a child. They are named, since only those can be opened by a path in any language.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::{self, Command, Stdio};
use std::ptr::{null, null_mut};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Foundation::{ERROR_NO_DATA, ERROR_PIPE_LISTENING};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX, ReadFile, WriteFile,
};
use windows_sys::Win32::System::Pipes::{
    CreateNamedPipeW, PIPE_NOWAIT, PIPE_REJECT_REMOTE_CLIENTS, PeekNamedPipe,
};

use super::{checked, owned};
use crate::process::{CHUNK_BYTES, INPUTS_VARIABLE, RESULTS_VARIABLE};

/// A write that does not wait may take nothing unless all of it fits, so there is room for many.
const INPUT_ROOM_BYTES: u32 = 1 << 20;

/// The parent's ends, none of which blocks.
pub struct Pipes {
    /// Results, stdout and stderr; each is `None` once it has closed.
    pub readers: [Option<Pipe>; 3],
    pub inputs: Option<Pipe>,
}

impl Pipes {
    /// The command holds the child's stdout and stderr until it is dropped.
    pub(super) fn attach(command: &mut Command, has_channels: bool) -> io::Result<Self> {
        let (stdout, stderr) = (Pipe::new()?, Pipe::new()?);
        command.stdin(Stdio::null()).stdout(stdout.other_end()?).stderr(stderr.other_end()?);
        let mut pipes = Self { readers: [None, Some(stdout), Some(stderr)], inputs: None };
        if has_channels {
            let (results, inputs) = (Pipe::new()?, Pipe::new()?);
            command.env(RESULTS_VARIABLE, &results.path).env(INPUTS_VARIABLE, &inputs.path);
            (pipes.readers[0], pipes.inputs) = (Some(results), Some(inputs));
        }
        Ok(pipes)
    }

    /// Waits for a moment, unless there is something to read.
    pub fn wait(&self, _for_writing: bool) {
        if !self.readers.iter().flatten().any(Pipe::has_data) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

pub struct Pipe {
    handle: OwnedHandle,
    path: String,
}

impl Pipe {
    /// Its other end can be opened once, and does block.
    fn new() -> io::Result<Self> {
        let unique = RandomState::new().hash_one(());
        let path = format!(r"\\.\pipe\kata-{}-{unique:016x}", process::id());
        let wide: Vec<u16> = path.encode_utf16().chain([0]).collect();
        // SAFETY: the name ends in a zero.
        let handle = unsafe {
            owned(CreateNamedPipeW(
                wide.as_ptr(),
                PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
                PIPE_NOWAIT | PIPE_REJECT_REMOTE_CLIENTS,
                1,
                INPUT_ROOM_BYTES,
                CHUNK_BYTES as u32,
                0,
                null(),
            ))
        }?;
        Ok(Self { handle, path })
    }

    fn other_end(&self) -> io::Result<File> {
        File::options().read(true).write(true).open(&self.path)
    }

    fn has_data(&self) -> bool {
        let (handle, mut count) = (self.handle.as_raw_handle(), 0);
        // SAFETY: only the local is written.
        unsafe { PeekNamedPipe(handle, null_mut(), 0, null_mut(), &mut count, null_mut()) };
        count > 0
    }
}

/// Turns the errors that mean "not yet" into `WouldBlock`.
fn passing(error: io::Error, codes: &[u32]) -> io::Error {
    let is_passing = error.raw_os_error().is_some_and(|code| codes.contains(&(code as u32)));
    if is_passing { ErrorKind::WouldBlock.into() } else { error }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (handle, size, mut count) = (self.handle.as_raw_handle(), buffer.len() as u32, 0);
        // SAFETY: the size is the buffer's.
        checked(unsafe { ReadFile(handle, buffer.as_mut_ptr(), size, &mut count, null_mut()) })
            .map_err(|error| passing(error, &[ERROR_NO_DATA, ERROR_PIPE_LISTENING]))?;
        // Here the end is an error, and no bytes are an empty write.
        if count == 0 { Err(ErrorKind::WouldBlock.into()) } else { Ok(count as usize) }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let size = bytes.len().min(CHUNK_BYTES) as u32;
        let (handle, mut count) = (self.handle.as_raw_handle(), 0);
        // SAFETY: the size is within the slice.
        checked(unsafe { WriteFile(handle, bytes.as_ptr(), size, &mut count, null_mut()) })
            .map_err(|error| passing(error, &[ERROR_PIPE_LISTENING]))?;
        Ok(count as usize)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
