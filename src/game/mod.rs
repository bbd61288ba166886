//! Impartial heap games in which whoever cannot move loses: values, periods, guesses and play.

pub mod duel;
pub mod explain;
mod grundy;
pub mod guess;
mod mex;
mod octal;
pub mod period;
pub mod rules;
mod sieve;
mod solver;
pub mod sum;
#[cfg(test)]
mod tests;
pub mod words;

pub use rules::{Move, Rules};
pub use solver::{Game, MAX_LISTED_HEAP};

/// A Grundy value. A position loses for the player to move exactly when its value is 0.
pub type Nimber = u32;

/// Hears, now and then, what fraction of a long computation is done.
pub type Progress<'a> = &'a dyn Fn(f64);

/// The [`Progress`] of a caller that shows none.
pub fn unwatched(_: f64) {}
