// The part of the `rand` crate that solutions use, under the names of versions 0.8 and 0.9.
// It is seeded, so that a verdict can be repeated.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use kata_runtime::runtime::random::Rng as Stream;

thread_local!(static STREAM: RefCell<Stream> = RefCell::new(Stream::new(1)));

fn bits() -> u64 {
    STREAM.with(|stream| stream.borrow_mut().bits())
}

#[derive(Clone, Debug, Default)]
pub struct ThreadRng;

pub fn thread_rng() -> ThreadRng {
    ThreadRng
}

pub use self::thread_rng as rng;

pub fn random<T: Standard>() -> T {
    T::from_bits(bits())
}

pub fn random_range<T, R: SampleRange<T>>(range: R) -> T {
    range.sample()
}

pub trait Standard {
    fn from_bits(bits: u64) -> Self;
}

pub trait Uniform: Copy {
    fn between(low: Self, high: Self, is_inclusive: bool) -> Self;
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Standard for $int {
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
        }

        impl Uniform for $int {
            fn between(low: Self, high: Self, is_inclusive: bool) -> Self {
                let count = high as i128 - low as i128 + i128::from(is_inclusive);
                assert!(count > 0, "cannot sample empty range");
                (low as i128 + i128::from(bits()) % count) as Self
            }
        }
    )*};
}
integers!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);

impl Standard for bool {
    fn from_bits(bits: u64) -> Self {
        bits & 1 == 1
    }
}

impl Standard for f64 {
    fn from_bits(bits: u64) -> Self {
        (bits >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl Uniform for f64 {
    fn between(low: Self, high: Self, _is_inclusive: bool) -> Self {
        low + (high - low) * random::<f64>()
    }
}

pub trait SampleRange<T> {
    fn sample(self) -> T;
}

impl<T: Uniform> SampleRange<T> for Range<T> {
    fn sample(self) -> T {
        T::between(self.start, self.end, false)
    }
}

impl<T: Uniform> SampleRange<T> for RangeInclusive<T> {
    fn sample(self) -> T {
        T::between(*self.start(), *self.end(), true)
    }
}

pub trait Rng {
    fn r#gen<T: Standard>(&mut self) -> T {
        random()
    }

    fn random<T: Standard>(&mut self) -> T {
        random()
    }

    fn gen_range<T, R: SampleRange<T>>(&mut self, range: R) -> T {
        range.sample()
    }

    fn random_range<T, R: SampleRange<T>>(&mut self, range: R) -> T {
        range.sample()
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        random::<f64>() < chance
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        random::<f64>() < chance
    }
}

impl Rng for ThreadRng {}

pub mod rngs {
    pub use super::ThreadRng;
}

pub mod seq {
    pub trait SliceRandom<T> {
        fn shuffle<R>(&mut self, rng: &mut R);
        fn choose<R>(&self, rng: &mut R) -> Option<&T>;
    }

    impl<T> SliceRandom<T> for [T] {
        fn shuffle<R>(&mut self, _rng: &mut R) {
            super::STREAM.with(|stream| stream.borrow_mut().shuffle(self))
        }

        fn choose<R>(&self, _rng: &mut R) -> Option<&T> {
            self.get(super::random_range(0..self.len().max(1)))
        }
    }

    pub use self::SliceRandom as IndexedRandom;
}

pub mod prelude {
    pub use super::seq::*;
    pub use super::{Rng, ThreadRng, random, thread_rng};
}
