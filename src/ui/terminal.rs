//! Printing: closed pipes, harmless text, wrapping.

use std::cell::RefCell;
use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use crossterm::terminal;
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

thread_local! {
    static CAPTURE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// What `draw` would print.
pub fn captured(draw: impl FnOnce()) -> String {
    let outer = CAPTURE.replace(Some(String::new()));
    draw();
    CAPTURE.replace(outer).unwrap_or_default()
}

/// A Windows console shows escape codes as text until it is told otherwise.
pub fn set_up() {
    #[cfg(windows)]
    if io::stdout().is_terminal() && !crossterm::ansi_support::supports_ansi() {
        colored::control::set_override(false);
    }
}

pub fn write_line(line: Arguments) {
    let capture = |text: &mut String| *text += &format!("{line}\n");
    if CAPTURE.with_borrow_mut(|text| text.as_mut().map(capture)).is_some() {
        return;
    }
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
    let columns = io::stdout().is_terminal().then(crossterm::terminal::size);
    match columns {
        Some(Ok((columns, _))) if columns > 0 => usize::from(columns).clamp(40, 100),
        _ => 80,
    }
}

/// The rows of the window, if someone is looking at one.
pub fn height() -> Option<usize> {
    // Windows has only `size`, which elsewhere guesses at a window that has none.
    let rows =
        || terminal::window_size().map(|it| it.rows).or_else(|_| terminal::size().map(|it| it.1));
    is_interactive().then(rows)?.ok().map(usize::from).filter(|&rows| rows > 4)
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

/// Breaks the lines of code or of a tool's output that are too wide, and indents what runs over.
pub fn folded_code(text: &str) -> String {
    let fold = |line: &str| {
        if textwrap::core::display_width(line) <= width() {
            return line.to_owned();
        }
        let indent = " ".repeat((line.len() - line.trim_start().len() + 4).min(width() / 2));
        let options = textwrap::Options::new(width()).subsequent_indent(&indent);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    Vec::from_iter(text.lines().map(fold)).join("\n")
}
