//! Progress over all katas, and the history of one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::{App, Kind, Result};
use crate::schedule::{Entry, Evidence, Grade, plus_days};
use crate::trainer::{Activity, Standing, State};

#[derive(Serialize)]
pub struct Stats {
    pub katas: StateCounts,
    pub reviews: usize,
    /// Of the reviews after a kata's first, the share that was not graded again.
    pub recalled: Option<f64>,
    pub streak: usize,
    pub longest_streak: usize,
    pub calendar: BTreeMap<Date, usize>,
    pub forecast: Vec<DueOnDay>,
    pub weakest: Vec<WeakKata>,
    #[serde(skip)]
    pub today: Date,
}

#[derive(Serialize)]
pub struct StateCounts {
    pub new: usize,
    pub due: usize,
    pub learning: usize,
    pub mastered: usize,
}

#[derive(Serialize)]
pub struct DueOnDay {
    pub day: Date,
    pub due: usize,
}

#[derive(Serialize)]
pub struct WeakKata {
    pub kata: String,
    pub mastery: f64,
    #[serde(skip)]
    pub title: String,
}

/// What comes from the memory model is null for a new kata.
#[derive(Serialize)]
pub struct KataStats {
    pub kata: String,
    pub reviews: Vec<PastReview>,
    pub stability: Option<f64>,
    pub difficulty: Option<f64>,
    pub interval_days: Option<i32>,
    pub due: Option<Date>,
    pub recall: Option<f64>,
    pub mastery: Option<f64>,
    pub state: State,
    pub attempts: Vec<PathBuf>,
    #[serde(skip)]
    pub title: String,
    #[serde(skip)]
    pub today: Date,
}

#[derive(Serialize)]
pub struct PastReview {
    pub at: Timestamp,
    pub day: Date,
    pub grade: Grade,
    pub by_hand: bool,
    pub language: Option<String>,
    pub evidence: Evidence,
    #[serde(skip)]
    pub note: Option<String>,
}

impl StateCounts {
    fn of<'a>(katas: impl Iterator<Item = &'a Standing<'a>> + Clone) -> Self {
        let [new, due, learning, mastered] =
            State::ALL.map(|state| katas.clone().filter(|it| it.state == state).count());
        Self { new, due, learning, mastered }
    }
}

impl App {
    pub fn stats(&self) -> Result<Stats> {
        let trainer = self.trainer()?;
        let overview = trainer.overview()?;
        let (activity, today) = (Activity::new(&overview), overview.today);
        let due_on = |(ahead, due)| DueOnDay { day: plus_days(today, ahead), due };
        let weak = |Standing { kata, mastery, .. }| WeakKata {
            kata: kata.id.clone(),
            mastery: mastery.into(),
            title: kata.title.clone(),
        };
        Ok(Stats {
            katas: StateCounts::of(overview.katas.iter()),
            reviews: activity.reviews(),
            recalled: activity.recalled,
            streak: activity.streak,
            longest_streak: activity.longest_streak,
            calendar: activity.reviews_by_day,
            forecast: (0..).zip(activity.forecast).map(due_on).collect(),
            weakest: overview.weakest().into_iter().map(weak).collect(),
            today,
        })
    }

    pub fn kata_stats(&self, kata: &str) -> Result<KataStats> {
        let trainer = self.trainer()?;
        let (overview, id) = (trainer.overview()?, trainer.catalog.find(kata)?.id);
        let unlisted = || Kind::UnknownName.error("that kata is not listed; see `kata list`");
        let &Standing { kata, memory, state, recall, mastery, .. } =
            overview.of(&id).ok_or_else(unlisted)?;
        let past = |review: &Entry| PastReview {
            at: review.at_whole_second(),
            day: review.day,
            grade: review.grade,
            by_hand: review.by_hand,
            language: review.language.clone(),
            evidence: review.evidence,
            note: review.note.clone(),
        };
        Ok(KataStats {
            reviews: overview.history.reviews(&id).map(past).collect(),
            stability: memory.map(|memory| memory.stability.into()),
            difficulty: memory.map(|memory| memory.difficulty.into()),
            interval_days: memory.map(|memory| memory.interval_days),
            due: memory.map(|memory| memory.due),
            recall: memory.map(|_| recall.into()),
            mastery: memory.map(|_| mastery.into()),
            state,
            attempts: trainer.store.archive(&id).solutions(),
            title: kata.title.clone(),
            today: overview.today,
            kata: id,
        })
    }
}
