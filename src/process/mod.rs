//! Spawning, limiting and killing processes. The only module with `unsafe` or OS-specific code.

pub mod interrupt;
