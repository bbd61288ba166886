//! Showing what is taller than the window a screenful at a time.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::Result;
use colored::Colorize;
use crossterm::terminal::{Clear, ClearType};

use super::terminal::{captured, height};
use super::{keys, say};

/// Runs `draw`, and pages what it printed if that would scroll away.
pub fn paged(draw: impl FnOnce()) {
    let Some(rows) = height() else { return draw() };
    let text = captured(draw);
    let lines: Vec<&str> = text.lines().collect();
    // The row after the text is the prompt's.
    let page = rows - 1;
    if lines.len() > page && through_users_pager(&text).is_some() {
        return;
    }
    let (mut shown, mut step) = (0, page);
    while shown < lines.len() {
        lines[shown..].iter().take(step).for_each(|line| say!("{line}"));
        shown = shown.saturating_add(step);
        if shown < lines.len() {
            step = ask(lines.len() - shown, page).unwrap_or(usize::MAX);
        }
    }
}

/// How many more lines to show. Nothing is ever dropped, since what follows may build on it.
fn ask(left: usize, page: usize) -> Result<usize> {
    let prompt = format!("{left} more: [space] page  [enter] line  [other keys] all");
    crossterm::execute!(io::stdout(), crossterm::style::Print(prompt.reversed()))?;
    let key = keys::wait_for_any();
    crossterm::execute!(
        io::stdout(),
        crossterm::style::Print('\r'),
        Clear(ClearType::CurrentLine)
    )?;
    Ok(match key? {
        ' ' => page,
        '\n' => 1,
        _ => usize::MAX,
    })
}

/// `None` if `$PAGER` names nothing that runs.
fn through_users_pager(text: &str) -> Option<()> {
    let words = crate::process::words::split(&std::env::var("PAGER").ok()?)?;
    let mut command = Command::new(words.first()?);
    // As git does: keep the colours, and leave the text on the screen.
    command.args(&words[1..]).env("LESS", std::env::var("LESS").unwrap_or("FRX".into()));
    let mut pager = command.stdin(Stdio::piped()).spawn().ok()?;
    // A reader who quits early closes the pipe.
    let _ = pager.stdin.take()?.write_all(text.as_bytes());
    pager.wait().ok().map(drop)
}
