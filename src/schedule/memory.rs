//! Replaying a kata's reviews through FSRS-6.

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState};
use jiff::civil::Date;

use super::{Grade, days_between, plus_days};

/// The stability, in days, from which a kata counts as mastered.
const MASTERED_STABILITY: f32 = 21.0;

pub struct Scheduler {
    model: FSRS,
    retention: f32,
    max_interval_days: i32,
}

/// How well a kata is remembered after its last review.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    pub reviewed: Date,
    pub interval_days: i32,
    pub due: Date,
}

impl Scheduler {
    pub fn new(retention: f32, max_interval_days: u16) -> Self {
        Self { model: FSRS::default(), retention, max_interval_days: max_interval_days.into() }
    }

    /// The memory left by reviews in order of their days, if there are any.
    pub fn replay(&self, reviews: impl IntoIterator<Item = (Date, Grade)>) -> Option<Memory> {
        let mut last_day = None;
        let step = |(day, grade): (Date, Grade)| {
            let elapsed = last_day.replace(day).map_or(0, |last| days_between(last, day));
            FSRSReview { rating: grade as u32, delta_t: elapsed.unsigned_abs() }
        };
        let item = FSRSItem { reviews: reviews.into_iter().map(step).collect() };
        let reviewed = last_day?;
        let MemoryState { stability, difficulty } =
            self.model.memory_state(item, None).expect("FSRS clamps its state to finite values");
        let interval = self.model.next_interval(Some(stability), self.retention, 0);
        let interval_days = (interval.round() as i32).clamp(1, self.max_interval_days);
        let due = plus_days(reviewed, interval_days);
        Some(Memory { stability, difficulty, reviewed, interval_days, due })
    }
}

impl Memory {
    /// The chance of recalling the kata on a day.
    pub fn recall(&self, day: Date) -> f32 {
        let state = MemoryState { stability: self.stability, difficulty: self.difficulty };
        let elapsed = days_between(self.reviewed, day).max(0);
        fsrs::current_retrievability(state, elapsed as f32, FSRS6_DEFAULT_DECAY)
    }

    pub fn is_mastered(&self) -> bool {
        self.stability >= MASTERED_STABILITY
    }

    /// From 0 to 1. Recall alone would be 1 on the day of a failed review.
    pub fn mastery(&self, day: Date) -> f32 {
        self.recall(day) * (self.stability / MASTERED_STABILITY).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn replay_matches_the_reference_vectors() {
        let vectors: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/data/fsrs-vectors.json")).unwrap();
        let mut steps = 0;
        for history in vectors["histories"].as_array().unwrap() {
            let mut day = date(2027, 1, 1);
            let mut reviews = Vec::new();
            for step in history.as_array().unwrap() {
                let number = |key: &str| step[key].as_f64().unwrap();
                day = plus_days(day, number("days_since_last") as i32);
                reviews.push((day, step["grade"].as_str().unwrap().parse().unwrap()));
                for cap in [180, 36_500] {
                    let memory = Scheduler::new(0.9, cap).replay(reviews.clone()).unwrap();
                    for (key, value) in
                        [("stability", memory.stability), ("difficulty", memory.difficulty)]
                    {
                        assert!((f64::from(value) / number(key) - 1.0).abs() < 1e-4, "{step}");
                    }
                    let interval = (number("interval_days") as i32).min(cap.into());
                    assert_eq!(memory.interval_days, interval, "{step}");
                    assert_eq!(days_between(day, memory.due), interval);
                }
                steps += 1;
            }
        }
        assert!(steps > 100);
    }

    #[test]
    fn the_ends_of_the_calendar_do_not_overflow() {
        let reviews = [(Date::MIN, Grade::Easy), (Date::MAX, Grade::Easy)];
        assert_eq!(Scheduler::new(0.9, 180).replay(reviews).unwrap().due, Date::MAX);
    }
}
