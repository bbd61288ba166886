//! Testing a guess of the form "the losing heaps are 0 or 2 mod 7".

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::period::Period;
use super::words::{excerpt, listed, number};
use super::{Game, Progress};
use crate::error::{Kind, refuse, require};
use crate::text::grouped;

const MAX_MODULUS: u64 = 1_000_000;
/// How far a guess is followed in a game with no period, unless the user says.
const DEFAULT_HORIZON: u64 = 100_000;

/// The claim that a heap loses exactly when its remainder is one of these.
#[derive(Debug, PartialEq, Eq)]
pub struct Guess {
    /// Rising and distinct.
    pub remainders: Vec<u64>,
    pub modulus: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct Counterexample {
    pub heap: u64,
    pub loses: bool,
    pub reason: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Finding {
    /// The least one; and the next too if that is heap 0, which is easy to dismiss.
    pub counterexamples: Vec<Counterexample>,
    /// The last heap that was tested; `None` when a period settles every heap.
    pub checked_upto: Option<u64>,
}

/// The guess that a period proves, in words. The game must cover the period.
pub fn rule(game: &Game, period: Period) -> String {
    let losing = |heaps: std::ops::Range<u64>| heaps.filter(|&heap| game.loses(heap));
    let early: Vec<u64> = losing(0..period.start).collect();
    let mut remainders: Vec<u64> =
        losing(period.start..period.end()).map(|heap| heap % period.length).collect();
    remainders.sort_unstable();
    let outcome = match (remainders.is_empty(), period.length) {
        (true, _) => "always wins".to_owned(),
        (false, 1) => "always loses".to_owned(),
        (false, modulus) => format!("loses when {}", Guess { remainders, modulus }),
    };
    if period.start == 0 {
        return format!("The player to move {outcome}.");
    }
    let (start, early) = (grouped(period.start), listed(&early, "and"));
    format!("From {start} on, the player to move {outcome}. Losing heaps below {start}: {early}.")
}

impl Guess {
    pub fn says_loses(&self, heap: u64) -> bool {
        self.remainders.binary_search(&(heap % self.modulus)).is_ok()
    }

    /// Tests every heap if the game has a period, and otherwise those up to `horizon`.
    pub fn test(
        &self,
        game: &mut Game,
        horizon: Option<u64>,
        progress: Progress,
    ) -> Result<Finding> {
        let periods = game.periods(progress);
        // Fine and Wilf: sequences of periods p and q that agree on p + q places agree for ever.
        let settled_by = periods.outcome.map(|period| period.end() + self.modulus);
        let last = settled_by.or(horizon).unwrap_or(DEFAULT_HORIZON);
        let mut counterexamples = Vec::new();
        for heap in 0..=last {
            // Most guesses fail early, so the table grows only as it is needed.
            if heap == 0 || heap.is_power_of_two() {
                game.cover_outcomes(last.min(2 * heap), progress)?;
            }
            let loses = game.loses(heap);
            if loses != self.says_loses(heap) {
                counterexamples.push(Counterexample { heap, loses, reason: game.reason(heap) });
                if heap > 0 {
                    break;
                }
            }
        }
        let reached = counterexamples.iter().map(|found| found.heap).find(|&heap| heap > 0);
        let checked_upto = settled_by.is_none().then(|| reached.unwrap_or(last));
        Ok(Finding { counterexamples, checked_upto })
    }
}

/// Reads `0,2 mod 7`, and also `n % 7 is 0 or 2` and `n % 4 == 2`.
impl FromStr for Guess {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let misread = || {
            let text = excerpt(text);
            format!("cannot read the guess `{text}`; name the losing heaps, as in '0,2 mod 7'")
        };
        let numbers = |part: &str| -> Result<Vec<u64>> {
            part.split(|c: char| c.is_whitespace() || ",=≡(){}[]".contains(c))
                .filter(|word| !["", "n", "is", "in", "or", "and"].contains(word))
                .map(|word| {
                    number(word, "remainder")
                        .map_err(|_| Kind::InvalidInput.error(misread()).into())
                })
                .collect()
        };
        let spelled = text.to_lowercase().replace("modulo", "%").replace("mod", "%");
        let Some((before, after)) = spelled.split_once('%') else {
            refuse!(InvalidInput, "{}", misread())
        };
        let (mut remainders, modulus) = match (&numbers(before)?[..], &numbers(after)?[..]) {
            (remainders, [modulus]) | ([], [modulus, remainders @ ..])
                if !remainders.is_empty() =>
            {
                (remainders.to_vec(), *modulus)
            }
            _ => refuse!(InvalidInput, "{}", misread()),
        };
        require!(
            (1..=MAX_MODULUS).contains(&modulus),
            InvalidInput,
            "the modulus of a guess cannot be {}; give one from 1 to {}",
            grouped(modulus),
            grouped(MAX_MODULUS)
        );
        if let Some(large) = remainders.iter().find(|&&remainder| remainder >= modulus) {
            refuse!(
                InvalidInput,
                "{large} is not a remainder mod {modulus}; use 0 to {}",
                modulus - 1
            );
        }
        remainders.sort_unstable();
        remainders.dedup();
        Ok(Self { remainders, modulus })
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "n % {} is {}", self.modulus, listed(&self.remainders, "or"))
    }
}
