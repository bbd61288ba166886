//! Tests through the real binary, with real compilers and real files.

mod catalogue;
#[cfg(unix)]
mod docs;
mod game;
mod game_explain;
mod game_play;
mod import;
mod judge;
mod languages;
mod layers;
mod library;
mod names;
mod snapshots;
mod standby;
mod support;
mod trainer;
mod web;
#[cfg(windows)]
mod windows;
