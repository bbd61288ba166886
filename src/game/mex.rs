//! What filling any table of Grundy values needs: the least missing value, and a sign of progress.

use super::{Nimber, Progress};

pub fn report(progress: Progress, heap: usize, length: usize) {
    if heap.is_multiple_of(1024) {
        progress(heap as f64 / length as f64);
    }
}

/// The values that one heap's moves reach. It has room for the xor of any two values so far, and
/// for one value more.
pub struct Reached(Vec<bool>);

impl Reached {
    pub fn fitting(values: &[Nimber]) -> Self {
        Self(vec![false; Self::room(values.iter().copied().max().unwrap_or(0))])
    }

    fn room(largest: Nimber) -> usize {
        (largest as usize + 1).next_power_of_two() + 1
    }

    pub fn mark(&mut self, values: impl Iterator<Item = Nimber>) {
        let flags = self.0.as_mut_slice();
        values.for_each(|value| flags[value as usize] = true);
    }

    /// The least value from `start` on that no move has reached.
    pub fn least_missing(&self, start: Nimber) -> Nimber {
        start + self.0[start as usize..].iter().take_while(|&&flag| flag).count() as Nimber
    }

    /// Returns the least missing value, and starts afresh for the next heap.
    pub fn take_mex(&mut self) -> Nimber {
        let mex = self.least_missing(0);
        self.0.fill(false);
        self.0.resize(self.0.len().max(Self::room(mex)), false);
        mex
    }
}
