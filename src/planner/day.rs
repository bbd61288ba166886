//! One day's tasks. Claims on its minutes are met in order, the most pressing first.

use jiff::civil::Date;

use super::{Item, Mode, NEW_SHARE, Planner, Task};
use crate::schedule::{Memory, ReviewKind, days_between, plus_days};

/// The most of a day that new katas claim before reviews have had theirs.
const MOST_NEW_SHARE: f32 = 0.75;
/// The most that cards claim before rewrites have, and the most that they get.
const URGENT_CARD_SHARE: f32 = 0.15;
const MOST_CARD_SHARE: f32 = 0.4;
/// Below this chance of recall, a card comes before a rewrite of another kata.
const URGENT_RECALL: f32 = 0.8;
/// Above it, not even the last days are spent on a kata.
const SAFE_RECALL: f32 = 0.95;
/// The last study days go to the weakest katas: one in seven, and at most this many.
const MOST_FINAL_DAYS: u32 = 3;
/// A rewrite that has been owed for this many days comes before new katas.
const PATIENCE_DAYS: i32 = 4;
/// The days before a kata's first rewrite. The gap triples with each that succeeds.
const FIRST_REWRITE_DAYS: i32 = 3;
/// A sibling's clean solve holds a rewrite off for this long, and never longer than the cap.
const SIBLING_DAYS: i32 = 4;
const SIBLING_CAP_DAYS: i32 = 7;

/// A day while it is being filled.
struct Day<'a> {
    planner: Planner<'a>,
    items: &'a [Item],
    date: Date,
    minutes: f32,
    tasks: Vec<Task>,
    /// The minutes done and planned, by mode.
    taken: [f32; 3],
}

/// A kata that could be reviewed today.
#[derive(Clone, Copy)]
struct Review {
    item: usize,
    memory: Memory,
    recall: f32,
}

/// What the reviews of a block's katas add up to.
#[derive(Clone, Copy, Default)]
struct Siblings {
    is_rewritten: bool,
    clean_solve: Option<Date>,
}

impl Planner<'_> {
    /// What is still to do on a day, in order. The long and uncertain come first, so that the cards
    /// at the end can give way if those run over.
    pub fn tasks(&self, items: &[Item], date: Date) -> Vec<Task> {
        if !self.budget.days.has(date) {
            return Vec::new();
        }
        let minutes = self.budget.minutes as f32;
        let mut day =
            Day { planner: *self, items, date, minutes, tasks: Vec::new(), taken: [0.0; 3] };
        for (mode, minutes) in items.iter().filter_map(|item| item.done) {
            day.taken[mode as usize] += minutes;
        }
        day.fill();
        day.tasks.sort_by_key(|task| task.mode);
        let block = |task: &Task| items[task.item].block;
        let runs = day.tasks.chunk_by(|a, b| a.mode == b.mode);
        runs.flat_map(|run| {
            if run[0].mode == Mode::New {
                run.to_vec()
            } else {
                interleaved(run.to_vec(), None, block)
            }
        })
        .collect()
    }

    /// How many study days are left for new katas, and how many in all.
    fn days_left(&self, date: Date) -> Option<(u32, u32)> {
        let (days, by) = (self.budget.days, self.budget.by?);
        let final_days = (days.between(self.budget.since.min(date), by) / 7).min(MOST_FINAL_DAYS);
        let left = days.between(date, by);
        Some((left.saturating_sub(final_days), left))
    }
}

impl Day<'_> {
    fn fill(&mut self) {
        let (reviews, siblings) = (self.reviews(), self.siblings());
        let those =
            |is_it: &dyn Fn(&Review) -> bool| Vec::from_iter(reviews.iter().copied().filter(is_it));
        let (items, date) = (self.items, self.date);
        let is_final = self.planner.days_left(date).is_some_and(|(for_new, _)| for_new == 0);

        let owed = those(&|it| it.memory.owes_rewrite && items[it.item].is_in_set);
        let longest_owed = owed.iter().min_by_key(|it| it.memory.reviewed);
        if let Some(review) =
            longest_owed.filter(|it| days_between(it.memory.reviewed, date) >= PATIENCE_DAYS)
            && self.taken[Mode::Write as usize] == 0.0
        {
            self.take(review.item, Mode::Write);
        }
        self.take_new(self.minutes_for_new());

        let is_card_due = |it: &Review| !it.memory.owes_rewrite && it.memory.due <= date;
        let is_urgent = |it: &Review| it.recall < URGENT_RECALL || it.memory.reviews == 1;
        let urgent = those(&|it| is_card_due(it) && is_urgent(it) && items[it.item].is_in_set);
        self.take_cards(&urgent, if is_final { 0.5 } else { URGENT_CARD_SHARE });
        self.take_rewrites(&owed);
        self.take_rewrites(&self.first_rewrites(&reviews, &siblings));
        self.take_cards(&those(&is_card_due), if is_final { 1.0 } else { MOST_CARD_SHARE });
        if !is_final {
            self.take_new(f32::INFINITY);
        }
        self.take_rewrites(&those(&|it| {
            it.memory.owes_rewrite || self.wants_rewrite(it, &siblings)
        }));
        if is_final {
            let weak = those(&|it| items[it.item].is_in_set && it.recall < SAFE_RECALL);
            self.take_cards(&weak, 1.0);
        }
    }

    /// The set's come first, and then the most forgotten.
    fn reviews(&self) -> Vec<Review> {
        let review = |(item, it): (usize, &Item)| {
            let memory = it.memory.filter(|_| it.done.is_none() && !it.is_suspended)?;
            let is_rested = memory.reviewed < self.date || memory.due <= self.date;
            is_rested.then(|| Review { item, memory, recall: memory.recall(self.date) })
        };
        let mut reviews: Vec<Review> = self.items.iter().enumerate().filter_map(review).collect();
        let is_extra = |review: &Review| !self.items[review.item].is_in_set;
        reviews.sort_by(|a, b| is_extra(a).cmp(&is_extra(b)).then(a.recall.total_cmp(&b.recall)));
        reviews
    }

    fn siblings(&self) -> Vec<Siblings> {
        let mut blocks = vec![Siblings::default(); self.planner.syllabus.blocks()];
        for (block, memory) in self.items.iter().filter_map(|item| item.block.zip(item.memory)) {
            let block = &mut blocks[block];
            block.is_rewritten |= memory.is_rewritten;
            block.clean_solve = block.clean_solve.max(memory.written.filter(|_| memory.was_clean));
        }
        blocks
    }

    /// An even share of what is left to meet. In the last days that is all or nothing.
    fn minutes_for_new(&self) -> f32 {
        let to_meet = self.items.iter().filter(|item| item.is_to_meet());
        let needed = self.taken[Mode::New as usize]
            + to_meet.map(|item| self.planner.habits.minutes(item, Mode::New)).sum::<f32>();
        let (least, most) = (NEW_SHARE * self.minutes, MOST_NEW_SHARE * self.minutes);
        match self.planner.days_left(self.date) {
            None => least,
            Some((0, left)) if needed <= left as f32 * self.minutes * 1.1 => needed,
            Some((0, _)) => 0.0,
            Some((for_new, _)) => (needed / for_new as f32).clamp(least, most),
        }
    }

    /// For each block of the set that has had no rewrite, its shortest kata that is ready for one.
    fn first_rewrites(&self, reviews: &[Review], siblings: &[Siblings]) -> Vec<Review> {
        let mut ready = reviews.to_vec();
        ready.retain(|it| {
            self.items[it.item].is_in_set
                && self.rewrite_day(it).is_some_and(|day| day <= self.date)
        });
        ready.sort_by(|a, b| {
            self.items[a.item].par_minutes.total_cmp(&self.items[b.item].par_minutes)
        });
        let mut is_covered = Vec::from_iter(siblings.iter().map(|block| block.is_rewritten));
        let rewrites = self.tasks.iter().filter(|task| task.mode == Mode::Write);
        rewrites
            .filter_map(|task| self.items[task.item].block)
            .for_each(|block| is_covered[block] = true);
        ready.retain(|it| {
            self.items[it.item]
                .block
                .is_some_and(|block| !std::mem::replace(&mut is_covered[block], true))
        });
        ready
    }

    /// When a kata's own history calls for a rewrite. What was imported has a card first.
    fn rewrite_day(&self, Review { memory, .. }: &Review) -> Option<Date> {
        let gap = FIRST_REWRITE_DAYS * 3i32.pow(memory.passed_rewrites.min(4));
        let since = memory.written.unwrap_or(memory.reviewed);
        // The day after a card, the model solution is still in mind.
        let rested = plus_days(memory.reviewed, 2);
        (memory.last_kind != ReviewKind::Import).then(|| plus_days(since, gap).max(rested))
    }

    fn wants_rewrite(&self, review: &Review, siblings: &[Siblings]) -> bool {
        let item = &self.items[review.item];
        let Some(own_day) = self.rewrite_day(review).filter(|_| item.is_in_set) else {
            return false;
        };
        let sibling = item.block.and_then(|block| siblings[block].clean_solve);
        let held_until = sibling
            .filter(|&day| Some(day) > review.memory.written)
            .map(|day| plus_days(day, SIBLING_DAYS).min(plus_days(own_day, SIBLING_CAP_DAYS)));
        own_day <= self.date && held_until.is_none_or(|day| day <= self.date)
    }

    /// Stops where the next kata would take new ones further from `share` than they are.
    fn take_new(&mut self, share: f32) {
        loop {
            let planned = Vec::from_iter(
                self.tasks.iter().filter(|task| task.mode == Mode::New).map(|task| task.item),
            );
            let so_far = self.taken[Mode::New as usize];
            let took_one =
                self.planner.syllabus.next(self.items, &planned).into_iter().any(|item| {
                    let minutes = self.planner.habits.minutes(&self.items[item], Mode::New);
                    (so_far == 0.0 && share > 0.0 || so_far + minutes / 2.0 <= share)
                        && self.take(item, Mode::New)
                });
            if !took_one {
                return;
            }
        }
    }

    fn take_cards(&mut self, reviews: &[Review], share: f32) {
        for review in reviews {
            if self.taken[Mode::Card as usize] < share * self.minutes && !review.memory.owes_rewrite
            {
                self.take(review.item, Mode::Card);
            }
        }
    }

    fn take_rewrites(&mut self, reviews: &[Review]) {
        for review in reviews {
            self.take(review.item, Mode::Write);
        }
    }

    /// Adds a task if there is room. A rewrite takes the place of the kata's card.
    fn take(&mut self, item: usize, mode: Mode) -> bool {
        let earlier = self.tasks.iter().position(|task| task.item == item);
        let freed = match earlier.map(|index| self.tasks[index]) {
            Some(task) if task.mode <= mode => return false,
            card => card.map_or(0.0, |card| card.minutes),
        };
        let minutes = self.planner.habits.minutes(&self.items[item], mode);
        let used = self.taken.iter().sum::<f32>() - freed;
        // A kata that is longer than the whole day gets a day to itself.
        if used > 0.0 && used + minutes > self.minutes {
            return false;
        }
        self.tasks.retain(|task| task.item != item);
        self.tasks.push(Task { item, mode, minutes });
        self.taken[Mode::Card as usize] -= freed;
        self.taken[mode as usize] += minutes;
        true
    }
}

/// Keeps the order, except that one lets others pass rather than follow one of its own block.
pub fn interleaved<T, B: PartialEq>(
    mut rest: Vec<T>,
    before: Option<B>,
    block: impl Fn(&T) -> B,
) -> Vec<T> {
    let (mut order, mut last) = (Vec::with_capacity(rest.len()), before);
    while !rest.is_empty() {
        let next = rest.iter().position(|it| last.as_ref() != Some(&block(it))).unwrap_or(0);
        last = Some(block(&rest[next]));
        order.push(rest.remove(next));
    }
    order
}
