//! A seeded simulation: learners who obey the plan for six weeks, through the app and real files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use kata_judge::app::attempt::StartRequest;
use kata_judge::app::catalogue::ListRequest;
use kata_judge::app::plan::{Plan, PlanRequest};
use kata_judge::app::{App, Cancel, Host, Moment};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::measure::{Bench, report};

const FIRST_EVENING: &str = "2027-01-04T18:00:00Z";
const DAYS: i32 = 42;
const MINUTES: f64 = 60.0;
const SEEDS: u64 = 20;

#[derive(Clone, Copy)]
struct Learner {
    name: &'static str,
    /// Times the usual 2.5 × par for a new kata, 1.2 × par for a rewrite and 90 s for a card.
    pace: f64,
    /// Of new katas, the shares that need a hint and the answer.
    hint: f64,
    answer: f64,
    /// Of cards and of rewrites.
    fails: f64,
    /// Days on which nothing is done, from 0.
    away: (i32, i32),
}

const USUAL: Learner =
    Learner { name: "usual", pace: 1.0, hint: 1.0 / 3.0, answer: 0.2, fails: 0.15, away: (0, 0) };
const LEARNERS: [Learner; 4] = [
    USUAL,
    Learner { name: "quick", pace: 0.6, hint: 0.2, answer: 0.05, fails: 0.08, ..USUAL },
    Learner { name: "slow", pace: 1.4, hint: 0.4, answer: 0.3, fails: 0.25, ..USUAL },
    Learner { name: "misses a week", away: (14, 21), ..USUAL },
];

/// What came of one learner's six weeks.
struct Run {
    first_plan: Plan,
    eighth_plan: Plan,
    last_plan: Plan,
    rewritten_share: f64,
    /// Of the katas met in the first five weeks.
    never_back: usize,
    longest_day: f64,
    days_without_new: usize,
}

struct Desk {
    app: App,
    now: Arc<Mutex<Timestamp>>,
    seed: u64,
    draws: u64,
}

impl Desk {
    fn new(home: &Path, seed: u64) -> Self {
        let now = Arc::new(Mutex::new(Timestamp::UNIX_EPOCH));
        let shared = now.clone();
        let app = App {
            home: home.into(),
            user_home: home.into(),
            host: Host {
                cache: home.into(),
                temp: home.into(),
                search_path: None,
                selection: String::new(),
            },
            clock: Arc::new(move || {
                let now = *shared.lock().unwrap();
                Ok(Moment { now, system_now: now, zone: TimeZone::UTC })
            }),
            cancel: Cancel::default(),
            standby: Default::default(),
            progress: Arc::new(|_| {}),
        };
        Self { app, now, seed, draws: 0 }
    }

    fn wake(&self, day: i32) {
        let first: Timestamp = FIRST_EVENING.parse().unwrap();
        *self.now.lock().unwrap() = first + SignedDuration::from_hours(24 * i64::from(day));
    }

    /// From 0 to 1.
    fn draw(&mut self) -> f64 {
        self.draws += 1;
        xxh3_64_with_seed(&self.draws.to_le_bytes(), self.seed) as f64 / u64::MAX as f64
    }

    /// Does a task, and returns its minutes.
    fn work(&mut self, learner: Learner, kata: &str, mode: &str, par: f64) -> f64 {
        let luck = self.draw();
        let (usual_minutes, grade) = match mode {
            "new" if luck < learner.answer => (2.5 * par, "again"),
            "new" if luck < learner.answer + learner.hint => (2.5 * par, "hard"),
            "new" => (2.5 * par, "good"),
            _ => (
                if mode == "card" { 1.5 } else { 1.2 * par },
                if luck < learner.fails { "again" } else { "good" },
            ),
        };
        let (minutes, grade) = (usual_minutes * learner.pace, grade.parse().unwrap());
        if mode != "card" {
            self.app
                .start(&StartRequest { kata: Some(kata.into()), ..Default::default() })
                .unwrap();
        }
        let seconds = (minutes * 60.0) as u32;
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds.into());
        match mode {
            "card" => self.app.grade_card(kata, grade, Some(seconds)).unwrap(),
            _ => self.app.grade(kata, grade).unwrap(),
        };
        minutes
    }
}

fn simulate(set: &str, learner: Learner, seed: u64) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::new(home.path(), seed);
    desk.wake(0);
    let goal = PlanRequest {
        set: Some(set.into()),
        by: Some(format!("{DAYS} days")),
        minutes: Some(MINUTES.to_string()),
        ..PlanRequest::default()
    };
    let first_plan = desk.app.plan(&goal).unwrap();
    let listed =
        desk.app.list(&ListRequest { set: Some(set.into()), ..Default::default() }).unwrap().katas;
    let blocks =
        BTreeMap::from_iter(listed.iter().map(|it| (&it.heading.id, &it.heading.blocks[0])));
    let (mut rewritten, mut awaited) = (BTreeSet::new(), BTreeSet::new());
    let (mut longest_day, mut days_without_new, mut eighth_plan) = (0.0f64, 0, None);
    for day in (0..DAYS).filter(|day| !(learner.away.0..learner.away.1).contains(day)) {
        desk.wake(day);
        if day == 7 {
            eighth_plan = Some(desk.app.plan(&PlanRequest::default()).unwrap());
        }
        let (mut minutes, mut has_new) = (0.0, false);
        while let Some(task) = desk.app.due(false).unwrap().tasks.into_iter().next() {
            let mode = task.mode.name();
            minutes += desk.work(learner, &task.kata, mode, task.par_minutes.into());
            has_new |= mode == "new";
            rewritten.extend((mode == "write").then(|| blocks[&task.kata]));
            if !awaited.remove(&task.kata) && mode == "new" && day < 35 {
                awaited.insert(task.kata);
            }
        }
        longest_day = longest_day.max(minutes);
        days_without_new += usize::from(!has_new);
    }
    desk.wake(DAYS);
    let last_plan = desk.app.plan(&PlanRequest::default()).unwrap();
    Run {
        rewritten_share: rewritten.len() as f64 / last_plan.outlook.blocks as f64,
        first_plan,
        eighth_plan: eighth_plan.unwrap(),
        last_plan,
        never_back: awaited.len(),
        longest_day,
        days_without_new,
    }
}

/// The set, whether it should fit, and the least katas met and share of blocks rewritten.
const TARGETS: [(&str, bool, f64, f64); 2] =
    [("blind75", true, 75.0, 0.95), ("neetcode150", false, 90.0, 0.65)];

pub fn run_all(_: &Bench) {
    for learner in LEARNERS {
        for (set, should_fit, least_met, least_rewritten) in TARGETS {
            let runs: Vec<Run> =
                (0..SEEDS).into_par_iter().map(|seed| simulate(set, learner, seed)).collect();
            let mean =
                |of: &dyn Fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
            let most = |of: &dyn Fn(&Run) -> f64| runs.iter().map(of).fold(0.0, f64::max);
            let met = |plan: &Plan| plan.outlook.forecast.as_ref().unwrap().met as f64;
            let recall = |plan: &Plan| plan.outlook.forecast.as_ref().unwrap().recall;
            let miss = |of: &dyn Fn(&Plan) -> f64| {
                mean(&|run| (of(&run.eighth_plan) / of(&run.last_plan) - 1.0).abs())
            };
            let first = &runs[0].first_plan;
            let (katas, blocks) = (
                mean(&|run| met(&run.last_plan)),
                mean(&|run| run.last_plan.outlook.blocks_met as f64),
            );
            let (rewritten, remembered) =
                (mean(&|run| run.rewritten_share), mean(&|run| recall(&run.last_plan)));
            let (never_back, longest) =
                (most(&|run| run.never_back as f64), most(&|run| run.longest_day));
            let (met_miss, recall_miss) = (miss(&met), miss(&recall));
            let figures = format!(
                "fits {:?}, needs {:?} min; met {katas:.1} in {blocks:.1} of {} blocks; {:.0}% of blocks rewritten; \
                 recall {remembered:.3}; at most {never_back} never back; day 8 off by {:.1}% and {:.1}%; \
                 longest day {longest:.1} min; {:.1} days without a new kata",
                first.outlook.fits.unwrap(),
                first.minutes_needed.unwrap(),
                first.outlook.blocks,
                rewritten * 100.0,
                met_miss * 100.0,
                recall_miss * 100.0,
                mean(&|run| run.days_without_new as f64),
            );
            let what = format!("{set}, {} learner", learner.name);
            if learner.name != USUAL.name {
                println!("         {what}: {figures}");
                continue;
            }
            let holds = first.outlook.fits == Some(should_fit)
                && katas >= least_met
                && blocks == first.outlook.blocks as f64
                && rewritten >= least_rewritten
                && remembered >= 0.85
                && never_back == 0.0
                && met_miss.max(recall_miss) <= 0.1
                && longest <= MINUTES * 1.1;
            report(&what, &figures, holds);
        }
    }
}
