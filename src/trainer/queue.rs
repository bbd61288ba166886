//! Today's reviews: the most forgotten that fit the day, with their blocks interleaved.

use super::{Overview, Standing, State};

pub struct Queue<'a> {
    pub today: Vec<Standing<'a>>,
    /// Due as well, but past the day's minutes. The most forgotten comes first.
    pub waiting: Vec<Standing<'a>>,
}

impl<'a> Queue<'a> {
    pub fn new(overview: &Overview<'a>, daily_minutes: u32) -> Self {
        let mut due: Vec<Standing> = overview.in_state(State::Due).copied().collect();
        due.sort_by(|a, b| a.recall.total_cmp(&b.recall).then(a.kata.id.cmp(&b.kata.id)));

        // What is done counts against the day, or the queue would refill after every review.
        let done = || overview.katas.iter().filter(|standing| standing.is_done_today);
        let mut planned: u32 = done().map(|standing| standing.kata.par_minutes).sum();
        let (today, waiting) = due.into_iter().partition(|standing| {
            let with_it = planned.saturating_add(standing.kata.par_minutes);
            // A kata that is longer than the whole day gets a day to itself.
            let fits = planned == 0 || with_it <= daily_minutes;
            if fits {
                planned = with_it;
            }
            fits
        });

        let last_done = done().max_by_key(|standing| {
            overview.history.review_on(&standing.kata.id, overview.today).map(|review| review.at)
        });
        Self { today: interleaved(today, last_done.copied()), waiting }
    }

    pub fn minutes(&self) -> u32 {
        self.today.iter().map(|standing| standing.kata.par_minutes).sum()
    }
}

/// Keeps the order, except that a kata lets others pass rather than follow one of its own block.
fn interleaved<'a>(mut rest: Vec<Standing<'a>>, before: Option<Standing>) -> Vec<Standing<'a>> {
    let mut order: Vec<Standing> = Vec::with_capacity(rest.len());
    while !rest.is_empty() {
        let last_block = order
            .last()
            .map(|last| last.kata)
            .or(before.map(|last| last.kata))
            .map(|kata| &kata.block);
        let next = rest.iter().position(|standing| Some(&standing.kata.block) != last_block);
        order.push(rest.remove(next.unwrap_or(0)));
    }
    order
}
