//! Tests through the real binary, with real compilers and real files.

mod game;
mod game_explain;
mod game_play;
mod support;
mod trainer;
