//! Playing the plan forward, for a user who goes on as they have so far.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Budget, Goal, Item, Mode, Planner};
use crate::schedule::{Grade, Recall, ReviewKind, days_between, plus_days};

/// A goal fits when every kata will have been met, and their mean recall is at least this.
const FITTING_RECALL: f32 = 0.8;
/// How far a day may run over before the days after it pay.
const OVERRUN: f32 = 1.1;

/// Of the set's katas, on the morning of the date.
pub struct Forecast {
    pub met: usize,
    pub blocks: usize,
    /// The mean over the katas met, but for those that are suspended.
    pub recall: f32,
    pub fits: bool,
    /// How many will have been met by the end of each day, from the first.
    pub curve: Vec<usize>,
}

/// Spreads an event evenly at its rate, so that a forecast needs no dice.
struct Quota(f32);

impl Quota {
    fn strikes(&mut self, rate: f32) -> bool {
        self.0 += rate;
        let strikes = self.0 >= 0.5;
        self.0 -= f32::from(strikes);
        strikes
    }
}

impl Planner<'_> {
    pub fn forecast(&self, items: &[Item], today: Date, by: Date) -> Forecast {
        let planner = Planner { budget: Budget { by: Some(by), ..self.budget }, ..*self };
        let (habits, day_minutes) = (self.habits, self.budget.minutes as f32);
        let mut items = items.to_vec();
        let [mut lost, mut hinted, mut rewrites, mut cards] = [0.0; 4].map(Quota);
        let (mut curve, mut debt, mut is_meeting) = (Vec::new(), 0.0, false);
        for day in (0..days_between(today, by)).map(|ahead| plus_days(today, ahead)) {
            let tasks = if debt > 0.0 { Vec::new() } else { planner.tasks(&items, day) };
            if self.budget.days.has(day) {
                let spent: f32 = tasks.iter().map(|task| task.minutes).sum();
                debt = (debt + spent - day_minutes * OVERRUN).max(0.0);
            }
            // A new kata that overran its day is not met until that is paid for.
            is_meeting =
                debt > 0.0 && (is_meeting || tasks.iter().any(|task| task.mode == Mode::New));
            for task in tasks {
                let grade = match task.mode {
                    Mode::New if lost.strikes(habits.first_again) => Grade::Again,
                    Mode::New if hinted.strikes(habits.first_hard / (1.0 - habits.first_again)) => {
                        Grade::Hard
                    }
                    Mode::Write if rewrites.strikes(habits.rewrite_again) => Grade::Again,
                    Mode::Card if cards.strikes(habits.card_again) => Grade::Again,
                    _ => Grade::Good,
                };
                let kind =
                    if task.mode == Mode::Card { ReviewKind::Card } else { ReviewKind::Write };
                let memory = &mut items[task.item].memory;
                *memory = Some(
                    self.scheduler.after(*memory, Recall { day, grade, kind, undated: false }),
                );
            }
            items.iter_mut().for_each(|item| item.done = None);
            curve.push(met(&items).count());
        }
        let active = met(&items).filter(|item| !item.is_suspended);
        let recalls: Vec<f32> = active.filter_map(|item| Some(item.memory?.recall(by))).collect();
        let recall = recalls.iter().sum::<f32>() / recalls.len().max(1) as f32;
        Forecast {
            met: met(&items).count(),
            blocks: BTreeSet::from_iter(met(&items).filter_map(|item| item.block)).len(),
            recall: recall.max(0.0),
            fits: !is_meeting
                && !items.iter().any(Item::is_to_meet)
                && (recalls.is_empty() || recall >= FITTING_RECALL),
            curve,
        }
    }

    /// The fewest minutes a day with which the goal fits, given whether it does now.
    pub fn minutes_needed(&self, items: &[Item], today: Date, by: Date, fits: bool) -> Option<u32> {
        let now = self.budget.minutes;
        let (too_few, enough) = if fits { (0, now) } else { (now, Goal::MOST_MINUTES) };
        least_that_fits(too_few, enough, |minutes| {
            let planner = Planner { budget: Budget { minutes, ..self.budget }, ..*self };
            planner.forecast(items, today, by).fits
        })
    }

    /// The first date by which the goal fits, if that is after `too_soon`.
    pub fn date_needed(&self, items: &[Item], today: Date, too_soon: Date) -> Option<Date> {
        let (too_few, most) = (days_between(today, too_soon).max(0), Goal::MOST_DAYS_AHEAD);
        let date = |days: u32| plus_days(today, days as i32);
        least_that_fits(too_few as u32, most as u32, |days| {
            self.forecast(items, today, date(days)).fits
        })
        .map(date)
    }
}

fn met(items: &[Item]) -> impl Iterator<Item = &Item> {
    items.iter().filter(|item| item.is_in_set && item.memory.is_some())
}

/// Gallops up from `too_few`, since the answer is usually near and larger numbers cost more to try.
/// The answer always fits, even where a little more might by chance not.
fn least_that_fits(mut too_few: u32, most: u32, fits: impl Fn(u32) -> bool) -> Option<u32> {
    let mut enough = too_few;
    loop {
        if enough >= most {
            return None;
        }
        (too_few, enough) = (enough, (enough * 2).max(32).min(most));
        if fits(enough) {
            break;
        }
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        *(if fits(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(enough)
}
