//! Keeping a bounded part of what a process prints.

#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

/// Keeps the start of a stream, which shows how a run began, and its end, which shows a crash.
pub struct Capture {
    room: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    cut: bool,
}

const TAIL_BYTES: usize = 8 << 10;

impl Capture {
    pub fn new(room: usize) -> Self {
        Self { room, head: Vec::new(), tail: Vec::new(), cut: false }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(self.room - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
            self.cut = true;
        }
    }

    pub fn take(&mut self) -> String {
        let Self { head, tail, cut, .. } = std::mem::replace(self, Self::new(self.room));
        let gap = if cut { "\n[…]\n" } else { "" };
        let text = String::from_utf8_lossy(&[&head, gap.as_bytes(), &tail].concat()).into_owned();
        if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
    }
}
