//! Single key presses.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use colored::Colorize;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use textwrap::core::display_width;

use super::say;
use super::terminal::{is_interactive, width};
use crate::process::interrupt::{self, Deferral};

/// Ctrl-C and Ctrl-D arrive as this key too.
pub const QUIT: char = 'q';

/// The terminal in raw mode. Drop it before printing.
pub struct Keyboard {
    _until_restored: Deferral,
}

impl Keyboard {
    pub fn grab() -> Result<Self> {
        let deferral = Deferral::new();
        enable_raw_mode().context("cannot read keys here; run this in a terminal")?;
        Ok(Self { _until_restored: deferral })
    }

    /// The next key as it was pressed, if one comes in time.
    pub fn poll_event(&self, patience: Duration) -> Result<Option<KeyEvent>> {
        // crossterm never returns from reading a terminal that has been closed, so it gets a
        // thread that can be left behind.
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            sender.send(
                event::poll(patience).and_then(|is_ready| is_ready.then(event::read).transpose()),
            )
        });
        loop {
            ensure!(interrupt::received().is_none(), "interrupted");
            ensure!(is_interactive(), "the terminal was closed");
            match receiver.recv_timeout(patience * 2) {
                Err(RecvTimeoutError::Timeout) => {}
                event => return Ok(event??.and_then(|event| event.as_key_press_event())),
            }
        }
    }

    /// The next key, in lower case, if one comes in time.
    pub fn poll(&self, patience: Duration) -> Result<Option<char>> {
        let Some(key) = self.poll_event(patience)? else {
            return Ok(None);
        };
        Ok(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c' | 'd'), true) => Some(QUIT),
            // An Enter that was typed ahead, outside raw mode, has become Ctrl-J.
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some('\n'),
            (KeyCode::Char(letter), false) => Some(letter.to_ascii_lowercase()),
            _ => None,
        })
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = disable_raw_mode();
    }
}

/// Waits for one of the keys, and passes over any other.
pub fn wait_for(keys: &str) -> Result<char> {
    wait_until(|key| keys.contains(key))
}

pub fn wait_for_any() -> Result<char> {
    wait_until(|_| true)
}

fn wait_until(is_wanted: impl Fn(char) -> bool) -> Result<char> {
    let keyboard = Keyboard::grab()?;
    loop {
        if let Some(key) = keyboard.poll(Duration::from_millis(100))?.filter(|&key| is_wanted(key))
        {
            return Ok(key);
        }
    }
}

/// The keys on offer, each with what it does.
pub fn legend(keys: &[(&str, &str)]) -> String {
    let described = |(key, what): &(&str, &str)| format!("[{}] {what}", key.cyan().bold());
    keys.iter().map(described).collect::<Vec<_>>().join("  ")
}

/// On as many lines as they need.
pub fn offer(mut keys: &[(&str, &str)]) {
    while !keys.is_empty() {
        let fits = |&count: &usize| display_width(&legend(&keys[..count])) <= width();
        let (line, rest) = keys.split_at((1..=keys.len()).rfind(fits).unwrap_or(1));
        say!("{}", legend(line));
        keys = rest;
    }
}
