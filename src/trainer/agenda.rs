//! Today's tasks: the planner's under a goal, and otherwise what is due, with a share of new katas.

use super::{Standing, State, Study};
use crate::planner::{CARD_MINUTES, Mode, NEW_SHARE, Task, interleaved};

/// Without a goal, the most cards in a day, so that an import is spread out.
const MOST_CARDS: usize = 15;

pub struct Agenda {
    /// What is still to do, in order.
    pub tasks: Vec<Task>,
    /// The day's reviews. Without a goal, some of them give way to new katas in `tasks`.
    pub reviews: Vec<Task>,
    /// Rewrites that are due as well, but past the day's minutes. A plan has none.
    pub waiting: Vec<Task>,
}

impl Study<'_> {
    pub fn agenda(&self) -> Agenda {
        if self.is_planned {
            let tasks = self.planner().tasks(&self.items, self.overview.today);
            let reviews = tasks.iter().copied().filter(|task| task.mode != Mode::New).collect();
            return Agenda { tasks, reviews, waiting: Vec::new() };
        }
        let minutes = self.budget.minutes as f32;
        let (reviews, waiting) = self.queue(minutes);
        let is_free = reviews.is_empty() && waiting.is_empty();
        let new = self.new_tasks(if is_free {
            minutes - self.done(|mode| mode != Mode::New)
        } else {
            minutes * NEW_SHARE
        });
        let (mut tasks, _) = self.queue(minutes - new.iter().map(|task| task.minutes).sum::<f32>());
        tasks.extend(new);
        Agenda { tasks, reviews, waiting }
    }

    /// Every kata that is due, with their blocks interleaved.
    pub fn all_due_in_order(&self) -> Vec<Task> {
        interleaved(self.all_due(), None, |task| self.items[task.item].block)
    }

    /// The most forgotten first.
    fn all_due(&self) -> Vec<Task> {
        let katas = &self.overview.katas;
        let mut due = Vec::from_iter(
            (0..katas.len())
                .filter(|&item| katas[item].state == State::Due && !katas[item].is_done_today),
        );
        due.sort_by(|&a, &b| katas[a].recall.total_cmp(&katas[b].recall));
        let mode = |Standing { memory, .. }: &Standing| {
            if memory.is_some_and(|memory| memory.needs_only_a_card()) {
                Mode::Card
            } else {
                Mode::Write
            }
        };
        due.into_iter().map(|item| self.at_par(item, mode(&katas[item]))).collect()
    }

    /// The due katas that fit so many minutes, with their blocks interleaved, and the other rewrites.
    fn queue(&self, minutes: f32) -> (Vec<Task>, Vec<Task>) {
        // What is done counts against the day, or the queue would refill after every review.
        let mut planned = self.done(|_| true);
        let mut cards = self.done_today().filter(|task| task.mode == Mode::Card).count();
        let (today, mut waiting): (Vec<Task>, Vec<Task>) =
            self.all_due().into_iter().partition(|task| {
                let is_card = task.mode == Mode::Card;
                // A kata that is longer than the whole day gets a day to itself.
                let fits = (planned == 0.0 || planned + task.minutes <= minutes)
                    && (!is_card || cards < MOST_CARDS);
                if fits {
                    planned += task.minutes;
                    cards += usize::from(is_card);
                }
                fits
            });
        waiting.retain(|task| task.mode == Mode::Write);
        let overview = self.overview;
        let last_done = self.done_today().max_by_key(|task| {
            overview
                .history
                .review_on(&overview.katas[task.item].kata.id, overview.today)
                .map(|it| it.at)
        });
        let block = |task: &Task| self.items[task.item].block;
        (interleaved(today, last_done.as_ref().map(block), block), waiting)
    }

    /// As many as fit a share of the day, and at least one a day.
    fn new_tasks(&self, share: f32) -> Vec<Task> {
        let (mut planned, mut taken) = (Vec::new(), self.done(|mode| mode == Mode::New));
        while let Some(&item) = self.syllabus.next(&self.items, &planned).first()
            && (taken == 0.0 || taken + self.items[item].par_minutes <= share)
        {
            taken += self.items[item].par_minutes;
            planned.push(item);
        }
        planned.into_iter().map(|item| self.at_par(item, Mode::New)).collect()
    }

    /// `daily_minutes` is in par time.
    fn at_par(&self, item: usize, mode: Mode) -> Task {
        let minutes = if mode == Mode::Card { CARD_MINUTES } else { self.items[item].par_minutes };
        Task { item, mode, minutes }
    }

    fn done_today(&self) -> impl Iterator<Item = Task> {
        let items = self.items.iter().enumerate();
        items.filter_map(|(index, item)| Some(self.at_par(index, item.done?.0)))
    }

    fn done(&self, counts: impl Fn(Mode) -> bool) -> f32 {
        self.done_today().filter(|task| counts(task.mode)).map(|task| task.minutes).sum()
    }
}
