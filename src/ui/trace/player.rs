//! Moving through a trace with the keys, on a screen of its own.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{KeyCode, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use super::ending::{show_ending, show_heading};
use super::screen::{self, View};
use crate::app::trace::Traced;
use crate::ui::keys::{Keyboard, offer};
use crate::ui::terminal::{captured, height, width};

const KEYS: [(&str, &str); 6] = [
    ("← →", "step"),
    ("↑ ↓", "over"),
    ("o", "out"),
    ("home end", "jump"),
    ("t", "calls"),
    ("q", "quit"),
];

struct OwnScreen;

impl OwnScreen {
    fn enter() -> Result<Self> {
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(Self)
    }
}

impl Drop for OwnScreen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), Show, EnableLineWrap, LeaveAlternateScreen);
    }
}

/// It leaves the input and the result on the terminal.
pub fn play(traced: &Traced) -> Result<()> {
    if !traced.recording.steps.is_empty() {
        follow_keys(traced)?;
    }
    if show_heading(traced) {
        show_ending(traced);
    }
    Ok(())
}

fn follow_keys(traced: &Traced) -> Result<()> {
    let (keyboard, _screen) = (Keyboard::grab()?, OwnScreen::enter()?);
    let (recording, end) = (&traced.recording, traced.recording.steps.len());
    let (mut step, mut shows_calls, mut drawn) = (0, false, None);
    loop {
        // It is drawn again when the window's size changes, too.
        let state = (step, shows_calls, width(), height().unwrap_or(24));
        if drawn.replace(state) != Some(state) {
            draw(traced, View { step, shows_calls, columns: state.2, rows: state.3 })?;
        }
        let Some(key) = keyboard.poll_event(Duration::from_millis(100))? else { continue };
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ' | 'l' | 's') => {
                step = end.min(step + 1)
            }
            KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h' | 'b') => {
                step = step.saturating_sub(1)
            }
            KeyCode::Down | KeyCode::Char('j' | 'n') => step = recording.over(step),
            KeyCode::Up | KeyCode::Char('k' | 'p') => step = recording.back_over(step),
            KeyCode::Char('o') => step = recording.out(step),
            KeyCode::PageDown => step = end.min(step + end.div_ceil(10)),
            KeyCode::PageUp => step = step.saturating_sub(end.div_ceil(10)),
            KeyCode::Home | KeyCode::Char('g') => step = 0,
            KeyCode::End | KeyCode::Char('G') => step = end,
            KeyCode::Char('t') => shows_calls = !shows_calls,
            _ => {}
        }
    }
}

fn draw(traced: &Traced, view: View) -> Result<()> {
    let legend = captured(|| offer(&KEYS));
    let rows = view.rows.saturating_sub(legend.lines().count());
    let mut lines = screen::lines(traced, &View { rows, ..view });
    lines.resize(rows, String::new());
    let mut frame = Vec::new();
    for (line, row) in lines.iter().map(String::as_str).chain(legend.lines()).zip(0..) {
        queue!(frame, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
    }
    io::stdout().write_all(&frame)?;
    Ok(io::stdout().flush()?)
}
