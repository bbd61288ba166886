//! The characters that a generated input can have.

/// All but `Varied` and `Tiny` have the full size in every dimension.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// Anything, with the small ranges and sentinels that show logic errors.
    Varied,
    /// Two to six neighbouring values.
    Tiny,
    Uniform,
    FewValues,
    Ascending,
    Descending,
    OrganPipe,
    /// Only the bounds and their neighbours.
    Extremes,
    Highest,
    Lowest,
    Equal,
    /// Zeros, then a one. Of several parameters, the last has it.
    SpoiltEnd,
    /// Ones, then two zeros. Of several parameters, the first has them.
    SpoiltPair,
    /// For a class: one call that writes the lowest numbers, then calls that ask about the highest.
    FarApart,
}

/// The worst cases of most algorithms, each with its name.
pub const HOSTILE: [(Pattern, &str); 10] = [
    (Pattern::Ascending, "ascending"),
    (Pattern::Highest, "all highest"),
    (Pattern::Descending, "descending"),
    (Pattern::Extremes, "only the extremes"),
    (Pattern::Lowest, "all lowest"),
    (Pattern::Equal, "all equal"),
    (Pattern::OrganPipe, "rising, then falling"),
    (Pattern::SpoiltEnd, "all equal but the last"),
    (Pattern::SpoiltPair, "all equal but the last two"),
    (Pattern::FarApart, "values far apart"),
];

impl Pattern {
    pub fn is_flat(self) -> bool {
        self.level((0, 0)).is_some()
    }

    /// The one value of a flat pattern.
    pub fn level(self, (low, high): (i64, i64)) -> Option<i64> {
        match self {
            Self::Highest => Some(high),
            Self::Lowest | Self::FarApart => Some(low),
            Self::Equal if low < 0 => Some(zero_and_one((low, high)).0),
            Self::Equal | Self::SpoiltPair => Some(zero_and_one((low, high)).1),
            Self::SpoiltEnd => Some(zero_and_one((low, high)).0),
            _ => None,
        }
    }

    pub fn spoil(self, numbers: &mut [i64], range: (i64, i64)) {
        let (count, value) = match self {
            Self::SpoiltEnd => (1, zero_and_one(range).1),
            Self::SpoiltPair => (2, zero_and_one(range).0),
            _ => return,
        };
        numbers.iter_mut().rev().take(count).for_each(|number| *number = value);
    }

    /// Puts items in the pattern's order, if it has one.
    pub fn arrange<T>(self, items: &mut Vec<T>, sort: impl FnOnce(&mut [T])) {
        if !matches!(self, Self::Ascending | Self::Descending | Self::OrganPipe) {
            return;
        }
        sort(items);
        if self == Self::Descending {
            items.reverse();
        } else if self == Self::OrganPipe {
            let mut is_odd = true;
            let falling = Vec::from_iter(items.extract_if(.., |_| {
                is_odd = !is_odd;
                is_odd
            }));
            items.extend(falling.into_iter().rev());
        }
    }
}

/// Or the two values of the range that are nearest to them.
fn zero_and_one((low, high): (i64, i64)) -> (i64, i64) {
    let zero = 0.clamp(low, high);
    (zero, zero.saturating_add(1).min(high))
}
