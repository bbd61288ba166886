//! Finding the least period of a game's values, and proving it.

use super::{Nimber, Progress, Rules, grundy, unwatched};

/// The search ends at whichever of these it meets first, so its result depends on the rules alone.
const MOST_HEAPS: usize = 4_000_000;
const MOST_MOVES_TRIED: u64 = 2_000_000_000;

/// From heap `start` on, a sequence repeats every `length` heaps. Both are the least that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The heap after the first full period.
    pub fn end(self) -> u64 {
        self.start + self.length
    }

    /// The least heap that the period shows to be like this one.
    pub fn reduce(self, heap: u64) -> u64 {
        heap.checked_sub(self.start).map_or(heap, |past| self.start + past % self.length)
    }
}

/// What a search proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Periods {
    pub grundy: Option<Period>,
    /// Of winning and losing alone. It can be shorter than the Grundy period, and start sooner.
    pub outcome: Option<Period>,
    /// The last heap looked at.
    pub searched_upto: u64,
}

/// Searches for both periods, and returns them with the table of values that it built.
pub(super) fn search(rules: &Rules, progress: Progress) -> (Periods, Vec<Nimber>) {
    let mut values = Vec::new();
    let mut tried = 0;
    let grundy = loop {
        let length = MOST_HEAPS.min(values.len() * 5 / 4 + 64);
        tried += grundy::extend(rules, &mut values, length, &unwatched);
        let found = least(&values, |period| is_proved(rules, period, length as u64));
        let spent = (length as f64 / MOST_HEAPS as f64).max(tried as f64 / MOST_MOVES_TRIED as f64);
        if found.is_some() || spent >= 1.0 {
            break found;
        }
        progress(spent);
    };
    let known = values.len() as u64;
    let mut losing: Vec<bool> = values.iter().map(|&value| value == 0).collect();
    let outcome = match (grundy, rules) {
        (Some(whole), _) => {
            // Two full periods, so that each divisor of the period is tested against all of it.
            let more = known..whole.end() + whole.length;
            losing.extend(more.map(|heap| values[whole.reduce(heap) as usize] == 0));
            least(&losing, |part| {
                part.start <= whole.start && whole.length.is_multiple_of(part.length)
            })
        }
        // Without splits an outcome follows from earlier outcomes, so they have their own window.
        (None, Rules::Set(_)) => least(&losing, |period| is_proved(rules, period, known)),
        (None, _) => None,
    };
    (Periods { grundy, outcome, searched_upto: known - 1 }, values)
}

/// Whether a repeat that holds among the first `known` heaps must hold for ever.
fn is_proved(rules: &Rules, period: Period, known: u64) -> bool {
    match rules {
        // A value depends only on a window as wide as the largest move.
        Rules::Set(takes) => takes.last().is_some_and(|largest| known >= period.end() + largest),
        // Guy and Smith's test. Its induction needs parts of at least one stone.
        Rules::Octal(digits) => {
            known >= 2 * (period.start.max(1) + period.length) + digits.len() as u64
        }
        _ => false,
    }
}

/// The shortest repeat that runs to the end of the sequence and is accepted.
///
/// This is the Z-algorithm from the end, so it takes linear time for all lengths together.
fn least<T: PartialEq>(sequence: &[T], accepts: impl Fn(Period) -> bool) -> Option<Period> {
    let total = sequence.len();
    let from_end = |index: usize| &sequence[total - 1 - index];
    let mut matches = vec![0_u32; total];
    let (mut left, mut right) = (0, 0);
    (1..total).find_map(|length| {
        let mut run = 0;
        if length < right {
            run = (right - length).min(matches[length - left] as usize);
        }
        while length + run < total && from_end(run) == from_end(length + run) {
            run += 1;
        }
        matches[length] = run as u32;
        if length + run > right {
            (left, right) = (length, length + run);
        }
        let period = Period { start: (total - length - run) as u64, length: length as u64 };
        accepts(period).then_some(period)
    })
}
