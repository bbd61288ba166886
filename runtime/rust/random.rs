//! Seeded randomness for generators. The stream (SplitMix64) is the same on every machine.

use std::collections::{HashSet, VecDeque};

use super::convert::Decode;
use super::value::Value;

pub struct Rng(u64);

impl Decode for Rng {
    fn decode(seed: &Value) -> Self {
        Self::new(seed.int() as u64)
    }
}

pub trait Integer: Copy {
    fn widen(self) -> i128;
    fn narrow(wide: i128) -> Self;
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Integer for $int {
            fn widen(self) -> i128 {
                self as i128
            }
            fn narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}
integers!(u8, i32, u32, i64, u64, usize);

#[derive(Clone, Copy)]
pub enum TreeShape {
    Random,
    Balanced,
    LeftChain,
    RightChain,
    Zigzag,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform in `low..=high`.
    pub fn int<T: Integer>(&mut self, low: T, high: T) -> T {
        let (low, high) = (low.widen(), high.widen());
        assert!(low <= high, "no integer lies in {low}..={high}");
        let offset = (u128::from(self.bits()) * (high - low + 1) as u128) >> 64;
        T::narrow(low + offset as i128)
    }

    /// Uniform in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.int(1, count) - 1
    }

    /// Uniform in `0.0..1.0`.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.int(0, last));
        }
    }

    /// A part of `low..=high` that holds `least` values or more, in the way that shows mistakes:
    /// mostly narrow and near zero, sometimes at either end, sometimes whole.
    pub fn window<T: Integer>(&mut self, low: T, high: T, least: usize) -> (T, T) {
        let (low, high) = (low.widen(), high.widen());
        let width = (least as i128 + self.pick(&[0, 1, 2, 3, 5, 9, 19, 99])).min(high - low);
        let start = match self.below(10) {
            0 | 1 => return (T::narrow(low), T::narrow(high)),
            2 => low,
            3 => high,
            4 | 5 => 0,
            _ => -self.int(0, width as u64).widen(),
        };
        let start = start.clamp(low, high - width);
        (T::narrow(start), T::narrow(start + width))
    }

    /// `count` values from one [`Rng::window`]; now and then mixed with the bounds, -1, 0 and 1.
    pub fn ints<T: Integer>(&mut self, count: usize, low: T, high: T) -> Vec<T> {
        let (from, to) = self.window(low, high, 1);
        let sentinels = [low.widen(), high.widen(), -1, 0, 1]
            .map(|value| T::narrow(value.clamp(low.widen(), high.widen())));
        let share = self.pick(&[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.25, 0.8]);
        let mut one =
            || if self.chance(share) { self.pick(&sentinels) } else { self.int(from, to) };
        (0..count).map(|_| one()).collect()
    }

    /// `count` different values from one [`Rng::window`], in random order; fewer if there are fewer.
    pub fn distinct<T: Integer>(&mut self, count: usize, low: T, high: T) -> Vec<T> {
        let (from, to) = self.window(low, high, count);
        self.sample(count, from, to)
    }

    /// As [`Rng::distinct`], but uniform over the whole range.
    pub fn sample<T: Integer>(&mut self, count: usize, low: T, high: T) -> Vec<T> {
        let (low, high) = (low.widen(), high.widen());
        let mut taken = HashSet::with_capacity(count);
        // Floyd's algorithm: one draw for each value, however full the range gets.
        let mut values: Vec<T> = ((high - count as i128 + 1).max(low)..=high)
            .map(|top| {
                let drawn = self.int(T::narrow(low), T::narrow(top)).widen();
                let value = if taken.contains(&(drawn as i64)) { top } else { drawn };
                taken.insert(value as i64);
                T::narrow(value)
            })
            .collect();
        self.shuffle(&mut values);
        values
    }

    /// `length` characters, each uniform over those of `alphabet`.
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&letters)).collect()
    }

    /// A tree of any shape, in level order, whose in-order walk is `values`.
    pub fn tree<T: Clone>(&mut self, values: &[T]) -> Vec<Option<T>> {
        use TreeShape::*;
        let shapes = [Random, Random, Random, Random, Balanced, LeftChain, RightChain, Zigzag];
        let shape = self.pick(&shapes);
        self.shaped_tree(values, shape)
    }

    pub fn shaped_tree<T: Clone>(&mut self, values: &[T], shape: TreeShape) -> Vec<Option<T>> {
        let mut order = Vec::new();
        let mut waiting = VecDeque::from([values]);
        while let Some(span) = waiting.pop_front() {
            if span.is_empty() {
                order.push(None);
                continue;
            }
            let root = match shape {
                TreeShape::Random => self.below(span.len()),
                TreeShape::Balanced => (span.len() - self.below(2)) / 2,
                TreeShape::LeftChain => span.len() - 1,
                TreeShape::RightChain => 0,
                TreeShape::Zigzag => span.len() % 2 * (span.len() - 1),
            };
            order.push(Some(span[root].clone()));
            waiting.extend([&span[..root], &span[root + 1..]]);
        }
        while matches!(order.last(), Some(None)) {
            order.pop();
        }
        order
    }
}
