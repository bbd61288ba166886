//! Waiting for a key under a drawing that is then erased.

use std::io;
use std::time::Duration;

use anyhow::Result;
use colored::Colorize;
use crossterm::cursor::MoveToPreviousLine;
use crossterm::event::{KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};

use crate::ui::keys::Keyboard;
use crate::ui::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Next,
    All,
    Quit,
}

/// Shows the lines, which must fit the terminal's width, until a key is pressed.
pub fn pause_under(lines: &[String]) -> Result<Wish> {
    // Lines that scrolled off the top could not be erased.
    let rows = terminal::window_size().map(|size| size.rows).ok().filter(|&rows| rows > 2);
    let room = rows.map_or(lines.len(), |rows| usize::from(rows) - 2);
    let lines = &lines[lines.len().saturating_sub(room)..];
    lines.iter().for_each(|line| say!("{line}"));
    let wish = read_wish(&Keyboard::grab()?)?;
    let height = lines.len() as u16 + 1;
    crossterm::execute!(
        io::stdout(),
        MoveToPreviousLine(height),
        Clear(ClearType::FromCursorDown)
    )?;
    Ok(wish)
}

fn read_wish(keyboard: &Keyboard) -> Result<Wish> {
    // Printed once keys arrive singly, so that none pressed in answer to it is echoed.
    say!("{}\r", "Space: next step   a: all   q: quit".dimmed());
    loop {
        if let Some(key) = keyboard.poll_event(Duration::from_millis(100))? {
            return Ok(match key.code {
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Wish::Quit,
                KeyCode::Char('q') | KeyCode::Esc => Wish::Quit,
                KeyCode::Char('a') | KeyCode::End => Wish::All,
                _ => Wish::Next,
            });
        }
    }
}
