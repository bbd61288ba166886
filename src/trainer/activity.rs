//! Reviews by the day: those done, the streaks that they make, and those to come.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Overview;
use crate::schedule::{Grade, days_between, plus_days};

const FORECAST_DAYS: usize = 14;

pub struct Activity {
    pub reviews_by_day: BTreeMap<Date, usize>,
    /// Days in a row, up to today or, while today is still to do, up to yesterday.
    pub streak: usize,
    pub longest_streak: usize,
    /// Of the reviews after a kata's first, the share that was not graded again.
    pub recalled: Option<f64>,
    /// How many katas fall due on each day from today. Today includes the overdue.
    pub forecast: [usize; FORECAST_DAYS],
}

impl Activity {
    pub fn new(overview: &Overview) -> Self {
        let Overview { history, today, katas, .. } = overview;
        let mut reviews_by_day = BTreeMap::new();
        let (mut repeats, mut recalled) = (0u32, 0u32);
        for (kata, _) in history.entries() {
            for (index, review) in
                history.reviews(kata).filter(|review| !review.undated).enumerate()
            {
                *reviews_by_day.entry(review.day).or_default() += 1;
                repeats += u32::from(index > 0);
                recalled += u32::from(index > 0 && review.grade != Grade::Again);
            }
        }

        let days: Vec<Date> = reviews_by_day.range(..=today).map(|(&day, _)| day).collect();
        let streaks = || days.chunk_by(|&day, &next| plus_days(day, 1) == next);
        let is_alive = |streak: &&[Date]| streak[streak.len() - 1] >= plus_days(*today, -1);

        let mut forecast = [0; FORECAST_DAYS];
        for memory in
            katas.iter().filter(|it| !it.is_suspended).filter_map(|standing| standing.memory)
        {
            if let Some(count) = forecast.get_mut(days_between(*today, memory.due).max(0) as usize)
            {
                *count += 1;
            }
        }
        Self {
            streak: streaks().next_back().filter(is_alive).map_or(0, <[Date]>::len),
            longest_streak: streaks().map(<[Date]>::len).max().unwrap_or(0),
            recalled: (repeats > 0).then(|| f64::from(recalled) / f64::from(repeats)),
            reviews_by_day,
            forecast,
        }
    }

    pub fn reviews(&self) -> usize {
        self.reviews_by_day.values().sum()
    }
}
