//! Replaying a kata's reviews through FSRS-6.

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, FSRSItem, FSRSReview, MemoryState};
use jiff::civil::Date;

use super::{Entry, Grade, ReviewKind, days_between, plus_days};

/// The stability, in days, from which a kata counts as mastered.
const MASTERED_STABILITY: f32 = 21.0;
/// A card or an import gains this share of the stability that a rewrite would, up to the cap.
const WEAK_GAIN: f32 = 0.5;
const WEAK_STABILITY_CAP: f32 = 20.0;
/// What planning takes the recall of a kata to be when nothing is known of it.
const UNKNOWN_RECALL: f32 = 0.5;

pub struct Scheduler {
    model: FSRS,
    retention: f32,
    max_interval_days: i32,
}

/// A review, as far as memory goes.
#[derive(Clone, Copy)]
pub struct Recall {
    pub day: Date,
    pub grade: Grade,
    pub kind: ReviewKind,
    pub undated: bool,
}

impl Entry {
    pub fn recall(&self) -> Recall {
        Recall { day: self.day, grade: self.grade, kind: self.kind, undated: self.undated }
    }
}

/// How well a kata is remembered after its last review.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    pub reviewed: Date,
    pub interval_days: i32,
    pub due: Date,
    pub reviews: u32,
    pub last_kind: ReviewKind,
    /// It has been met, but nobody knows when.
    pub is_unknown: bool,
    /// When it was last written here, and whether that was graded good or better.
    pub written: Option<Date>,
    pub was_clean: bool,
    /// Whether it has been written from blank after being met, and how often in a row it passed.
    pub is_rewritten: bool,
    pub passed_rewrites: u32,
    /// Its card was failed, and it has not been written since.
    pub owes_rewrite: bool,
}

impl Scheduler {
    pub fn new(retention: f32, max_interval_days: u16) -> Self {
        Self { model: FSRS::default(), retention, max_interval_days: max_interval_days.into() }
    }

    /// The memory left by reviews in order of their days, if there are any.
    pub fn replay(&self, reviews: impl IntoIterator<Item = Recall>) -> Option<Memory> {
        reviews.into_iter().fold(None, |before, review| Some(self.after(before, review)))
    }

    pub fn after(&self, before: Option<Memory>, review: Recall) -> Memory {
        let Recall { day, grade, kind, undated } = review;
        // A solve of unknown date says nothing where a dated one is known.
        if let Some(before) = before.filter(|_| undated) {
            return before;
        }
        let known = before.filter(|memory| !memory.is_unknown);
        let elapsed = known.map_or(0, |memory| days_between(memory.reviewed, day));
        let item = FSRSItem {
            reviews: vec![FSRSReview { rating: grade as u32, delta_t: elapsed.unsigned_abs() }],
        };
        let MemoryState { mut stability, difficulty } = (self.model)
            .memory_state(item, known.map(|memory| memory.state()))
            .expect("FSRS clamps its state to finite values");
        let (is_writing, did_pass) = (kind.is_writing(), grade != Grade::Again);
        if !is_writing && did_pass {
            let old = known.map_or(0.0, |memory| memory.stability);
            stability = (old + WEAK_GAIN * (stability - old)).min(WEAK_STABILITY_CAP).max(old);
        }
        let interval = self.model.next_interval(Some(stability), self.retention, 0).round() as i32;
        let interval_days = match kind {
            _ if undated => 0,
            ReviewKind::Card if !did_pass => 1,
            _ => interval.clamp(1, self.max_interval_days),
        };
        let had = |fact: fn(Memory) -> bool| before.is_some_and(fact);
        Memory {
            stability,
            difficulty,
            reviewed: day,
            interval_days,
            due: plus_days(day, interval_days),
            reviews: before.map_or(1, |memory| memory.reviews + 1),
            last_kind: kind,
            is_unknown: undated,
            written: if is_writing { Some(day) } else { before.and_then(|memory| memory.written) },
            was_clean: if is_writing { grade >= Grade::Good } else { had(|it| it.was_clean) },
            is_rewritten: had(|it| it.is_rewritten) || is_writing && before.is_some(),
            passed_rewrites: before
                .filter(|_| did_pass)
                .map_or(0, |it| it.passed_rewrites + u32::from(is_writing)),
            owes_rewrite: !is_writing && (!did_pass || had(|it| it.owes_rewrite)),
        }
    }
}

impl Memory {
    fn state(&self) -> MemoryState {
        MemoryState { stability: self.stability, difficulty: self.difficulty }
    }

    /// The chance of recalling the kata on a day.
    pub fn recall(&self, day: Date) -> f32 {
        if self.is_unknown {
            return UNKNOWN_RECALL;
        }
        let elapsed = days_between(self.reviewed, day).max(0);
        fsrs::current_retrievability(self.state(), elapsed as f32, FSRS6_DEFAULT_DECAY)
    }

    /// What has never been written here has cards, until one fails or they can add no more.
    pub fn needs_only_a_card(&self) -> bool {
        let is_capped = self.stability >= WEAK_STABILITY_CAP && self.last_kind == ReviewKind::Card;
        self.written.is_none() && !self.owes_rewrite && !is_capped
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

    fn recall(day: Date, grade: Grade, kind: ReviewKind) -> Recall {
        Recall { day, grade, kind, undated: false }
    }

    #[test]
    fn a_card_counts_for_less_than_a_rewrite_and_never_masters_a_kata() {
        let scheduler = Scheduler::new(0.9, 180);
        let mut memory =
            scheduler.after(None, recall(date(2027, 1, 1), Grade::Easy, ReviewKind::Write));
        for _ in 0..30 {
            let [card, write] = [ReviewKind::Card, ReviewKind::Write]
                .map(|kind| scheduler.after(Some(memory), recall(memory.due, Grade::Easy, kind)));
            assert!(memory.stability <= card.stability && card.stability < write.stability);
            assert!(!card.is_mastered() && write.is_mastered());
            memory = card;
        }
    }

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
                reviews.push(recall(
                    day,
                    step["grade"].as_str().unwrap().parse().unwrap(),
                    ReviewKind::Write,
                ));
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
        let reviews = [Date::MIN, Date::MAX].map(|day| recall(day, Grade::Easy, ReviewKind::Write));
        assert_eq!(Scheduler::new(0.9, 180).replay(reviews).unwrap().due, Date::MAX);
    }
}
