//! The fewest coins that make each amount.

use anyhow::Result;

use super::{Cell, Entry, Explanation, Place, Step, Try, window};
use crate::error::require;
use crate::game::MAX_LISTED_HEAP;
use crate::game::words::listed;
use crate::text::{counted, grouped};

/// How an amount is best made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    count: u32,
    last_coin: u64,
}

pub fn fewest(mut coins: Vec<u64>, last: u64) -> Result<Explanation> {
    require!(
        last <= MAX_LISTED_HEAP,
        InvalidInput,
        "the table would be too long; give a smaller amount"
    );
    coins.sort_unstable();
    coins.dedup();
    let fitting = |amount: u64| coins.iter().copied().filter(move |c| (1..=amount).contains(c));
    let mut best = vec![Some(Change { count: 0, last_coin: 0 })];
    for amount in 1..=last {
        let ending_with = |coin: u64| {
            let rest = best[(amount - coin) as usize]?;
            Some(Change { count: rest.count + 1, last_coin: coin })
        };
        best.push(fitting(amount).filter_map(ending_with).min());
    }
    let cell = |amount: u64| Cell {
        at: Place::Size(amount),
        value: best[amount as usize].map_or(Entry::Impossible, |c| Entry::Number(c.count.into())),
    };
    let reason = |amount: u64| {
        let name = grouped(amount);
        match best[amount as usize] {
            Some(Change { count: 0, .. }) => "0 needs no coins".to_owned(),
            Some(Change { count, .. }) => {
                let rests = fitting(amount).filter_map(|coin| best[(amount - coin) as usize]);
                let counts: Vec<String> = rests.map(|rest| rest.count.to_string()).collect();
                let total = counted(count as usize, "coin");
                format!("{name} needs 1 + min({}) = {total}", counts.join(", "))
            }
            None if fitting(amount).next().is_none() => {
                format!("{name} cannot be made: every coin is larger")
            }
            None => format!("{name} cannot be made: every coin leaves an impossible amount"),
        }
    };
    let step = |amount: u64| Step {
        fills: cell(amount),
        tries: fitting(amount)
            .map(|coin| Try { take: coin, lands: cell(amount - coin), split: None })
            .collect(),
        reason: reason(amount),
    };
    let (first_shown, first_step) = window(last);
    let change = best[last as usize];
    Ok(Explanation {
        legend: format!(
            "Coins: {}. An entry is the fewest coins that make its amount: one more than the \
             least entry that taking a coin lands on. A dash is an amount that cannot be made.",
            listed(&coins, "and")
        ),
        headings: ("amount", "coins"),
        table: (first_shown..=last).map(cell).collect(),
        skipped_steps: first_step,
        steps: (first_step..=last).map(step).collect(),
        answer: change.map_or(-1, |change| i64::from(change.count)).into(),
        why: match change {
            Some(Change { count: count @ 1.., .. }) => {
                let coins = counted(count as usize, "coin");
                format!("{} needs {coins}: {}", grouped(last), spelled_out(&best, last))
            }
            _ => reason(last),
        },
        remark: None,
    })
}

/// Writes the best change for an amount as "2 × 5 + 1".
fn spelled_out(best: &[Option<Change>], mut amount: u64) -> String {
    let mut coins = Vec::new();
    while let Some(Change { count: 1.., last_coin }) = best[amount as usize] {
        coins.push(last_coin);
        amount -= last_coin;
    }
    coins.sort_unstable();
    let term = |same: &[u64]| match same {
        [coin] => grouped(coin),
        _ => format!("{} × {}", grouped(same.len()), grouped(same[0])),
    };
    coins.chunk_by(u64::eq).rev().map(term).collect::<Vec<_>>().join(" + ")
}
