//! Reading the files that users save.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub const MEGABYTE: u64 = 1 << 20;

/// Reads a text file of at most `limit` bytes. A BOM is honoured and line ends become `\n`.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    Ok(decode(&read_bytes(path, limit)?).0)
}

/// The text, and whether bytes that are not UTF-8 had to be replaced.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), is_lossy)
}

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    read_from(File::open(path), path.display(), limit)
}

pub fn read_from(opened: io::Result<impl Read>, name: impl Display, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    opened
        .and_then(|reader| reader.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{name} is over the limit of {} MB; check that it is the file you meant",
        limit / MEGABYTE
    );
    Ok(bytes)
}

/// Writes 100000 as "100,000".
pub fn grouped(number: impl ToString) -> String {
    let plain = number.to_string();
    let mut out = String::new();
    for (index, digit) in plain.char_indices() {
        if (plain.len() - index).is_multiple_of(3) && out.ends_with(|c: char| c.is_ascii_digit()) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// Writes "1 case" or "2,000 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "7: message", for a mistake at a byte offset. It also names what came along when the line was
/// copied from a web page or a word processor.
pub fn at_line(text: &str, offset: usize, message: &str) -> String {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let lookalike = match text.lines().nth(line - 1).unwrap_or_default() {
        line if line.contains('\u{a0}') => " (the line has a no-break space)",
        line if line.contains(['“', '”', '‘', '’']) => " (the line has curly quotes)",
        line if line.starts_with("```") => " (the line is a Markdown fence)",
        _ => "",
    };
    format!("{line}: {message}{lookalike}")
}
