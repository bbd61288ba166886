//! Printing: closed pipes, harmless text, wrapping.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use serde::Serialize;

/// `println!` that ends the program quietly when the reader has gone.
macro_rules! say {
    () => { $crate::ui::terminal::write_line(format_args!("")) };
    ($($arg:tt)*) => { $crate::ui::terminal::write_line(format_args!($($arg)*)) };
}

/// `eprintln!` that never panics, for progress and warnings.
macro_rules! note {
    ($($arg:tt)*) => { $crate::ui::terminal::write_note(format_args!($($arg)*)) };
}

pub(crate) use {note, say};

/// What a shell reports for a program ended by SIGPIPE.
const CLOSED_PIPE_STATUS: i32 = 141;

pub fn write_line(line: Arguments) {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            std::process::exit(CLOSED_PIPE_STATUS)
        }
        Err(error) => {
            note!("error: cannot write the output: {error}");
            std::process::exit(2)
        }
    }
}

pub fn write_note(line: Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print_json(document: &impl Serialize) -> Result<()> {
    say!("{}", serde_json::to_string(document)?);
    Ok(())
}

/// Whether a person is there to answer prompts and press keys.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The columns to draw in: the terminal's, up to a readable 100, or 80 off a terminal.
pub fn width() -> usize {
    let columns = io::stdout().is_terminal().then(crossterm::terminal::window_size);
    match columns {
        Some(Ok(size)) if size.columns > 0 => usize::from(size.columns).clamp(40, 100),
        _ => 80,
    }
}

/// Spells out control characters, so that text from users cannot drive the terminal.
pub fn harmless(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders_text || c.is_control() && c != '\n' && c != '\t' {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}

/// Wraps prose to the terminal. `lead` starts the first line and the rest align under its end.
pub fn wrapped(lead: &str, text: &str) -> String {
    let hang = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(width())
        .initial_indent(lead)
        .subsequent_indent(&hang)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}
