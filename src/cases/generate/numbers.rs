//! Numbers and letters that follow a pattern.

use super::Generator;
use crate::cases::pattern::Pattern;
use crate::runtime::random::Rng;
use crate::spec::{Param, Scope};

impl Generator<'_> {
    pub(super) fn lone_integer(&mut self, param: &Param, scope: &Scope) -> i64 {
        let (low, high) = scope.bounds(&param.range);
        let high = high.max(low);
        if param.scales {
            return (self.length((0, high), self.size) as i64).clamp(low, high);
        }
        let rng = &mut *self.rng;
        let number = match self.pattern {
            Pattern::Varied => match rng.below(10) {
                0..4 if !self.earlier.is_empty() => rng.pick(&self.earlier),
                4 if !self.earlier.is_empty() => {
                    rng.pick(&self.earlier).saturating_add(rng.pick(&self.earlier))
                }
                // Every count of digits is as likely as any other.
                5 | 6 => {
                    let reach =
                        (low.unsigned_abs().max(high.unsigned_abs()) as f64).powf(rng.unit());
                    let reach = reach as i64;
                    rng.int((-reach).clamp(low, high), reach.clamp(low, high))
                }
                7 if rng.chance(0.3) => rng.pick(&[low, high]),
                _ => self.integers(1, (low, high), false)[0],
            },
            Pattern::Tiny => {
                self.integers(1, (low, high), false)[0].saturating_add(self.rng.int(0, 3))
            }
            Pattern::Highest | Pattern::SpoiltPair => high,
            Pattern::FewValues | Pattern::Lowest | Pattern::FarApart => low,
            Pattern::Ascending | Pattern::Equal | Pattern::SpoiltEnd => low.midpoint(high),
            Pattern::Extremes => high.saturating_sub(1),
            Pattern::Uniform | Pattern::Descending | Pattern::OrganPipe => rng.int(low, high),
        };
        let number = if (low..=high).contains(&number) { number } else { self.rng.int(low, high) };
        if self.earlier.len() < 32 {
            self.earlier.push(number);
        }
        number
    }

    pub(super) fn integers(
        &mut self,
        count: usize,
        (low, high): (i64, i64),
        distinct: bool,
    ) -> Vec<i64> {
        let high = high.max(low);
        let rng = &mut *self.rng;
        let near = |end: i64, by: usize| {
            (end.saturating_sub(by as i64).max(low), end.saturating_add(by as i64).min(high))
        };
        let mut numbers = match self.pattern {
            Pattern::Varied | Pattern::Tiny if distinct => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, count);
                rng.sample(count, from, to)
            }
            Pattern::Varied if rng.chance(0.25) => rng.ints(count, low, high),
            Pattern::Varied => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Highest if distinct => rng.sample(count, near(high, count).0, high),
            _ if distinct && (self.pattern == Pattern::FewValues || self.pattern.is_flat()) => {
                rng.sample(count, low, near(low, count).1)
            }
            _ if distinct => rng.sample(count, low, high),
            Pattern::Tiny => {
                let mut shared = Rng::new(self.window_seed);
                let from = shared.pick(&[-1, 0, 1, 1]).clamp(low, high);
                let to = near(from, shared.pick(&[1, 1, 2, 2, 3, 5])).1;
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::FewValues => {
                let (from, to) = near(0.clamp(low, high), 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Extremes => {
                let ends = [low, near(low, 1).1, near(high, 1).0, high];
                (0..count).map(|_| rng.pick(&ends)).collect()
            }
            pattern => match pattern.level((low, high)) {
                Some(level) => vec![level; count],
                None => (0..count).map(|_| rng.int(low, high)).collect(),
            },
        };
        if self.is_spoilt && !distinct {
            self.pattern.spoil(&mut numbers, (low, high));
        }
        let arrangement = match self.pattern {
            Pattern::Varied if rng.chance(0.12) => {
                rng.pick(&[Pattern::Ascending, Pattern::Descending])
            }
            pattern => pattern,
        };
        arrangement.arrange(&mut numbers, <[i64]>::sort_unstable);
        self.earlier.extend(numbers.iter().take(32usize.saturating_sub(self.earlier.len())));
        numbers
    }

    pub(super) fn letters(&mut self, count: usize, param: &Param, distinct: bool) -> Vec<char> {
        let mut alphabet = param.letters().to_vec();
        if self.pattern == Pattern::Varied && !distinct {
            // A few letters, the same throughout the input, and not always the first few.
            let mut shared = Rng::new(self.window_seed);
            if shared.chance(0.5) {
                shared.shuffle(&mut alphabet);
            }
            alphabet.truncate(shared.pick(&[2, 2, 2, 3, 3, 4, 6, 1000]));
            return (0..count).map(|_| self.rng.pick(&alphabet)).collect();
        }
        let known = self.earlier.len();
        let indices = self.integers(count, (0, alphabet.len() as i64 - 1), distinct);
        self.earlier.truncate(known);
        indices.into_iter().map(|index| alphabet[index as usize]).collect()
    }
}
