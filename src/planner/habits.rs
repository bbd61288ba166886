//! How long the user takes, and how often they fail: a starting guess, moved by their history.

use super::{Item, Mode};
use crate::schedule::{Entry, Grade, ReviewKind};

pub const CARD_MINUTES: f32 = 1.5;

/// How many of the latest reviews count.
const WINDOW: usize = 30;
/// The guess at a pace weighs as much as this many reviews, and one at a rate as much as that.
const PACE_PRIOR: f32 = 3.0;
const RATE_PRIOR: f32 = 20.0;
/// Nobody writes a solution, or says an approach, in less. A script does.
const LEAST_WRITING_SECONDS: u32 = 30;
const LEAST_CARD_SECONDS: u32 = 5;
/// Beyond this many times the guess, the user was away from the desk.
const MOST_PACE: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// Times par, when a kata is first written here.
    pub first_pace: f32,
    pub rewrite_pace: f32,
    pub card_minutes: f32,
    /// Of new katas, the shares that are graded again and hard.
    pub first_again: f32,
    pub first_hard: f32,
    pub rewrite_again: f32,
    pub card_again: f32,
}

const GUESS: Habits = Habits {
    first_pace: 2.5,
    rewrite_pace: 1.2,
    card_minutes: CARD_MINUTES,
    first_again: 0.2,
    first_hard: 1.0 / 3.0,
    rewrite_again: 0.15,
    card_again: 0.15,
};

impl Habits {
    /// From each kata's par minutes and its reviews, oldest first.
    pub fn learn<'a>(katas: impl Iterator<Item = (f32, impl Iterator<Item = &'a Entry>)>) -> Self {
        let (mut firsts, mut rewrites, mut cards) = (Vec::new(), Vec::new(), Vec::new());
        for (par, reviews) in katas {
            let mut is_written = false;
            for review in reviews {
                match review.kind {
                    ReviewKind::Import => {}
                    ReviewKind::Card => cards.push((review, 1.0)),
                    _ if std::mem::replace(&mut is_written, true) => rewrites.push((review, par)),
                    _ => firsts.push((review, par)),
                }
            }
        }
        for sample in [&mut firsts, &mut rewrites, &mut cards] {
            sample.sort_by_key(|(review, _)| std::cmp::Reverse(review.at));
        }
        Self {
            first_pace: pace(&firsts, GUESS.first_pace),
            rewrite_pace: pace(&rewrites, GUESS.rewrite_pace),
            card_minutes: pace(&cards, GUESS.card_minutes),
            first_again: rate(&firsts, Grade::Again, GUESS.first_again),
            first_hard: rate(&firsts, Grade::Hard, GUESS.first_hard),
            rewrite_again: rate(&rewrites, Grade::Again, GUESS.rewrite_again),
            card_again: rate(&cards, Grade::Again, GUESS.card_again),
        }
    }

    pub(super) fn minutes(&self, item: &Item, mode: Mode) -> f32 {
        self.estimate(item.par_minutes, item.memory.is_some_and(|it| it.written.is_some()), mode)
    }

    /// `is_written` is whether the kata has been written here before.
    pub fn estimate(&self, par_minutes: f32, is_written: bool, mode: Mode) -> f32 {
        match mode {
            Mode::Card => self.card_minutes,
            _ if is_written => par_minutes * self.rewrite_pace,
            _ => par_minutes * self.first_pace,
        }
    }

    /// The minutes that a review took: by the clock if it was timed, else as estimated.
    pub fn spent_on(&self, review: &Entry, par_minutes: f32, is_written: bool, mode: Mode) -> f32 {
        measured(review).unwrap_or(self.estimate(par_minutes, is_written, mode))
    }
}

fn measured(review: &Entry) -> Option<f32> {
    let is_card = review.kind == ReviewKind::Card;
    let least = if is_card { LEAST_CARD_SECONDS } else { LEAST_WRITING_SECONDS };
    review.evidence.seconds.filter(|&taken| taken >= least).map(|taken| taken as f32 / 60.0)
}

/// Each sample is a review and the minutes that count as a pace of 1, latest first.
fn pace(samples: &[(&Entry, f32)], guess: f32) -> f32 {
    let paces = samples.iter().filter_map(|&(review, unit)| Some(measured(review)? / unit));
    let paces: Vec<f32> = paces.take(WINDOW).map(|pace| pace.min(guess * MOST_PACE)).collect();
    // The guess fades as the window fills, so a steady pace is in the end learnt exactly.
    let prior = PACE_PRIOR * (1.0 - paces.len() as f32 / WINDOW as f32);
    (guess * prior + paces.iter().sum::<f32>()) / (prior + paces.len() as f32)
}

fn rate(samples: &[(&Entry, f32)], grade: Grade, guess: f32) -> f32 {
    let latest = &samples[..samples.len().min(2 * WINDOW)];
    let count = latest.iter().filter(|(review, _)| review.grade == grade).count();
    (guess * RATE_PRIOR + count as f32) / (RATE_PRIOR + latest.len() as f32)
}
