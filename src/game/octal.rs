//! Grundy values of octal games, by the sparse-space method.
//!
//! A heap of n splits in n/2 ways, so a plain table takes quadratic time. In many games, though,
//! the parity of some bits sorts the heaps into many common and few rare ones. Two common heaps
//! xor to a rare value, so the splits with a rare part give every common value within reach, and
//! the other splits matter only while the least missing value is rare. The choice of bits affects
//! the speed alone, never the values.

use super::mex::{Reached, report};
use super::rules::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use super::{Nimber, Progress};

/// How many splits to try before looking at the least missing value again.
const BATCH: usize = 128;

/// Grows the table until it holds `length` heaps, and returns how many moves that tried.
pub fn extend(digits: &[u8], values: &mut Vec<Nimber>, length: usize, progress: Progress) -> u64 {
    let splitting: Vec<usize> =
        (0..digits.len()).filter(|&take| digits[take] & LEAVES_TWO != 0).collect();
    let mut reached = Reached::fitting(values);
    let mut tried = 0;
    while values.len() < length {
        let mut space = Space::best_for(values, &splitting);
        for heap in values.len()..length.min(values.len() * 5 / 4 + 64) {
            reached.mark((0..=heap).zip(digits).filter_map(|(take, digit)| match heap - take {
                0 => (digit & LEAVES_NONE != 0).then_some(0),
                rest => (digit & LEAVES_ONE != 0).then(|| values[rest]),
            }));
            tried += (digits.len() + mark_splits(values, &splitting, &space, &mut reached)) as u64;
            values.push(reached.take_mex());
            space.admit(heap, values[heap]);
            report(progress, heap, length);
        }
    }
    tried
}

/// Marks enough splits of the next heap to settle its value, and returns how many.
fn mark_splits(
    values: &[Nimber],
    splitting: &[usize],
    space: &Space,
    reached: &mut Reached,
) -> usize {
    let heap = values.len();
    let totals = || splitting.iter().filter_map(|&take| heap.checked_sub(take));
    let mut tried = 0;
    for total in totals() {
        let rare = &space.rare[..space.rare.partition_point(|&(part, _)| part < total)];
        reached.mark(rare.iter().map(|&(part, value)| value ^ values[total - part]));
        tried += rare.len();
    }
    let mut missing = 0;
    for start in (1..=totals().next().unwrap_or(0) / 2).step_by(BATCH) {
        missing = reached.least_missing(missing);
        if space.is_common(heap, missing) {
            break;
        }
        for total in totals().filter(|total| start <= total / 2) {
            let end = (start + BATCH).min(total / 2 + 1);
            let larger = values[total + 1 - end..=total - start].iter().rev();
            reached.mark(values[start..end].iter().zip(larger).map(|(a, b)| a ^ b));
            tried += end - start;
        }
    }
    tried
}

/// A sorting of the heaps into common and rare.
struct Space {
    /// The bits of [`Space::key`] that have odd parity in a common heap; 0 if no choice pays.
    mask: usize,
    /// The parity that all splitting takes share. With one, a heap's own parity can join the key.
    take_parity: Option<usize>,
    /// The rare heaps from 1 up, with their values.
    rare: Vec<(usize, Nimber)>,
}

impl Space {
    fn best_for(values: &[Nimber], splitting: &[usize]) -> Self {
        let take_parity = splitting.first().map(|take| take % 2);
        let take_parity = take_parity.filter(|&first| splitting.iter().all(|t| t % 2 == first));
        let mut space = Self { mask: 0, take_parity, rare: Vec::new() };
        let largest = values.iter().copied().max().unwrap_or(0) as usize;
        let mut excess_of_rare = vec![0_i64; (largest + 1).next_power_of_two() * 2];
        for (heap, &value) in values.iter().enumerate() {
            excess_of_rare[space.key(heap, value)] += 1;
        }
        walsh_hadamard(&mut excess_of_rare);
        let best = (0..excess_of_rare.len()).min_by_key(|&mask| excess_of_rare[mask]);
        // With over a quarter of the heaps rare, trying every split is as quick.
        space.mask = best.filter(|&m| excess_of_rare[m] < -(values.len() as i64) / 2).unwrap_or(0);
        values.iter().enumerate().for_each(|(heap, &value)| space.admit(heap, value));
        space
    }

    fn key(&self, heap: usize, value: Nimber) -> usize {
        (value as usize) << 1 | self.take_parity.map_or(0, |parity| (heap + parity) % 2)
    }

    fn is_common(&self, heap: usize, value: Nimber) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }

    fn admit(&mut self, heap: usize, value: Nimber) {
        if self.mask != 0 && heap > 0 && !self.is_common(heap, value) {
            self.rare.push((heap, value));
        }
    }
}

/// Turns a count for each key into, for each mask, the count of even parity less that of odd.
fn walsh_hadamard(counts: &mut [i64]) {
    for level in 0..counts.len().ilog2() {
        for block in counts.chunks_mut(2 << level) {
            let (low, high) = block.split_at_mut(1 << level);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
