//! Whether an accepted solution grows as slowly as its kata asks.
//!
//! A busy machine only ever adds time, so each figure is the least of several runs. A miss needs
//! the faster growth over two steps of size, and the reference must be free of it.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::trial::Trial;
use crate::cases::{Case, each_number};
use crate::error::{Error, Kind};
use crate::lang::Reply;
use crate::runtime::random::Rng;
use crate::spec::{Growth, Param, Spec, Type};
use crate::value::{Input, Value, Weight};

#[derive(Clone, Debug, Serialize)]
pub struct Target {
    /// `None` if it was not measured.
    pub met: Option<bool>,
    pub why: String,
}

impl Target {
    pub fn not_measured(why: &str) -> Self {
        Self { met: None, why: format!("not measured: {why}") }
    }
}

/// Each size is this many times the one before it.
const STEP: usize = 4;
const LINEAR_TOP: usize = 8_192;
const LEAST_TOP: usize = 900;
/// Large enough that a scan outweighs the cold caches that reading the input leaves behind.
const LOGARITHMIC_TOP: usize = 400_000;
/// The search of a list this long is spread out to the sizes above.
const SEED_SIZE: usize = 64;
/// A size that takes this long is the last that is needed.
const LONG_ENOUGH: Duration = Duration::from_millis(40);
const MOST_PARTS_OF_AN_ITEM: usize = 16;
/// Only the slowest go on to the largest size.
const KINDS_AT_THE_TOP: usize = 3;
const RUNS: usize = 3;
const ROUNDS_TO_CONFIRM: usize = 5;
const MOST_ROUNDS: usize = 20;

/// What it takes to tell one class from the next.
struct Test {
    /// Between their exponents.
    exponent: f64,
    /// The faster class is never quicker than this for each item of the largest size.
    least_nanoseconds: f64,
    found: &'static str,
}

const SCAN: Test = Test { exponent: 0.62, least_nanoseconds: 0.02, found: "n" };
const DOUBLE_LOOP: Test = Test { exponent: 1.62, least_nanoseconds: 60.0, found: "n²" };

#[derive(Debug, PartialEq)]
enum Reading {
    Flat,
    Unclear,
    Steep,
}

/// The inputs of one size from the slowest to the quickest, and the time of the first.
struct Rung {
    size: usize,
    cases: Vec<Case>,
    time: Duration,
}

pub fn measure(trial: &mut Trial, seed: u64) -> Result<Target> {
    let (bound, test, ladder) = match trial.spec.allowed_growth() {
        None => return Ok(Target::not_measured("the kata has no target")),
        Some((bound, Growth::Logarithmic)) => (bound, SCAN, climb_searches(trial, seed)),
        Some((bound, Growth::Linear)) => (bound, DOUBLE_LOOP, climb_lists(trial, seed)),
        Some((bound, Growth::Faster)) => {
            return Ok(Target::not_measured(&format!(
                "{bound} cannot be told from what is near it"
            )));
        }
    };
    let judged = ladder.and_then(|ladder| match ladder {
        Some(mut ladder) if ladder.len() >= 2 => conclude(trial, &mut ladder, &test, bound),
        _ => Ok(None),
    });
    // The kata's own code need not cope with sizes beyond its constraints, either.
    match judged.map_err(Error::from) {
        Err(error) if error.kind != Kind::BrokenKata => Err(error.into()),
        judged => {
            Ok(judged.ok().flatten().unwrap_or(Target::not_measured("no inputs are large enough")))
        }
    }
}

fn conclude(
    trial: &mut Trial,
    ladder: &mut [Rung],
    test: &Test,
    bound: &str,
) -> Result<Option<Target>> {
    let start = ladder.len().saturating_sub(3);
    let ladder = &mut ladder[start..];
    for round in 0..MOST_ROUNDS {
        let reading = test.read(ladder);
        if reading == Reading::Flat || reading == Reading::Steep && round >= ROUNDS_TO_CONFIRM {
            break;
        }
        // Each size in turn, so that a quiet moment of the machine counts for all of them.
        for rung in ladder.iter_mut().filter(|rung| round == 0 || rung.time <= LONG_ENOUGH) {
            let Some(again) = time_once(trial, &rung.cases[0].input)? else { return Ok(None) };
            rung.time = rung.time.min(again);
        }
    }
    let reading = test.read(ladder);
    let per = if trial.spec.is_class() { " a call" } else { "" };
    if reading == Reading::Flat {
        let why = format!(
            "it grows more slowly than {}; the target is {bound}{per}",
            test.found_in(trial.spec)
        );
        return Ok(Some(Target { met: Some(true), why }));
    }
    if reading == Reading::Unclear || is_steep_for_the_reference(trial, ladder, test)? {
        return Ok(Some(Target::not_measured("the times are unclear")));
    }
    let top = &ladder[2];
    let shape = top.cases[0].shape.map(|it| format!(" (slowest input: {it})"));
    let (found, shape) = (test.found_in(trial.spec), shape.unwrap_or_default());
    Ok(Some(Target {
        met: Some(false),
        why: format!("grows like {found}; the target is {bound}{per}{shape}"),
    }))
}

impl Test {
    fn read(&self, ladder: &[Rung]) -> Reading {
        let is_steep = |from: &Rung, to: &Rung| {
            exponent((from.size, from.time), (to.size, to.time)) >= self.exponent
        };
        let [.., middle, top] = ladder else { return Reading::Unclear };
        let is_quick = (top.time.as_nanos() as f64) < self.least_nanoseconds * top.size as f64;
        // One slow time in the middle must not hide the growth over the whole.
        if is_quick || !is_steep(middle, top) && !is_steep(&ladder[0], top) {
            Reading::Flat
        } else if is_steep(middle, top) && ladder.len() == 3 && is_steep(&ladder[0], middle) {
            Reading::Steep
        } else {
            Reading::Unclear
        }
    }

    fn found_in(&self, spec: &Spec) -> &'static str {
        if spec.is_class() { "n a call" } else { self.found }
    }
}

fn exponent(from: (usize, Duration), to: (usize, Duration)) -> f64 {
    let seconds = |time: Duration| time.as_secs_f64().max(1e-9);
    (seconds(to.1) / seconds(from.1)).ln() / (to.0 as f64 / from.0 as f64).ln()
}

/// It may be the inputs that get harder. Or, where a call is as quick as a search, freeing them.
fn is_steep_for_the_reference(trial: &Trial, ladder: &[Rung], test: &Test) -> Result<bool> {
    let top = &ladder[2];
    let mut times = Vec::new();
    for rung in [&ladder[0], top] {
        let runs = (0..RUNS).map(|_| trial.oracle.native_time(&rung.cases[0].input));
        times.extend(runs.collect::<Result<Vec<_>>>()?.into_iter().flatten().min());
    }
    let [least, most] = times[..] else { return Ok(false) };
    let exponent = exponent((ladder[0].size, least), (top.size, most));
    Ok(exponent >= test.exponent && (test.exponent > 1.0 || top.time < most * 3))
}

/// `None` if the solution fails, which beyond the constraints it may.
fn time_once(trial: &mut Trial, input: &Input) -> Result<Option<Duration>> {
    let Reply::Answer { time, .. } = trial.session.call(trial.program, input, &trial.limits)?
    else {
        return Ok(None);
    };
    trial.session.take_printed();
    Ok(Some(time))
}

/// Runs each case, and then the slowest so far again, until that one has had all its runs.
fn time_rung(trial: &mut Trial, size: usize, cases: Vec<Case>) -> Result<Option<Rung>> {
    let mut timed = Vec::from_iter(cases.into_iter().map(|case| (Duration::MAX, 0, case)));
    while let Some((time, runs, case)) = timed.first_mut() {
        if *runs == RUNS || *runs == RUNS - 1 && *time > LONG_ENOUGH {
            return Ok(Some(Rung {
                size,
                time: *time,
                cases: timed.into_iter().map(|it| it.2).collect(),
            }));
        }
        let Some(taken) = time_once(trial, &case.input)? else { break };
        (*time, *runs) = (taken.min(*time), *runs + 1);
        timed.sort_by_key(|it| Reverse(it.0));
    }
    Ok(None)
}

/// Inputs of every kind at rising sizes. A kata whose inputs are too short gets longer ones,
/// unless it has promises, which they might not keep.
fn climb_lists(trial: &mut Trial, seed: u64) -> Result<Option<Vec<Rung>>> {
    let is_grid = trial.spec.params().first().is_some_and(Param::is_grid);
    let (step, wanted) =
        if is_grid { (STEP.isqrt(), LINEAR_TOP.isqrt()) } else { (STEP, LINEAR_TOP) };
    let longer =
        (trial.spec.max_size() < wanted / 2).then(|| trial.spec.lengthened(wanted)).flatten();
    let mut maker = trial.oracle.maker();
    maker.spec = longer.as_ref().unwrap_or(trial.spec);
    let top = maker.spec.max_size().min(wanted);
    if top.pow(if is_grid { 2 } else { 1 }) < LEAST_TOP {
        return Ok(None);
    }
    let mut ladder: Vec<Rung> = Vec::new();
    for side in [3, 2, 1, 0].map(|steps| top / step.pow(steps)) {
        if ladder.len() == 3 && ladder[2].time > LONG_ENOUGH {
            break;
        }
        let mut cases = maker.of_every_kind(&mut Rng::new(seed), side)?;
        // Lists within lists would make the input grow faster than its size.
        let size = if is_grid { side * side } else { side };
        cases.retain(|case| Weight::of(&case.input).parts <= MOST_PARTS_OF_AN_ITEM * size);
        if let [_, _, last] = &ladder[..] {
            let slowest = &last.cases[..last.cases.len().min(KINDS_AT_THE_TOP)];
            cases.retain(|case| slowest.iter().any(|it| it.name == case.name));
        }
        let Some(rung) = time_rung(trial, size, cases)? else { return Ok(None) };
        ladder.push(rung);
    }
    Ok(Some(ladder))
}

/// Valid searches, spread out far beyond the constraints.
fn climb_searches(trial: &mut Trial, seed: u64) -> Result<Option<Vec<Rung>>> {
    let spec = trial.spec;
    let is_of_numbers = |param: &Param| *param.ty.innermost() == Type::Int;
    let has_list = spec.params().iter().any(|param| param.ty.has_length());
    if !has_list || !spec.params().iter().all(is_of_numbers) {
        return Ok(None);
    }
    let side = if spec.params()[0].is_grid() { SEED_SIZE.isqrt() } else { SEED_SIZE };
    let mut seeds = trial.oracle.maker().large(&mut Rng::new(seed), side, 8)?;
    seeds.retain(|input| Weight::of(input).parts > SEED_SIZE / 2 && can_be_spread(input));
    let mut ladder: Vec<Rung> = Vec::new();
    for size in [2, 1, 0].map(|steps| LOGARITHMIC_TOP / STEP.pow(steps)) {
        let spread = |(index, input): (usize, &Input)| {
            Case::new(index.to_string(), spread(input, size / Weight::of(input).parts))
        };
        // After the first size only the slowest goes on, since these are costly to send.
        let goes_on = |it: &(usize, &Input)| {
            ladder.last().is_none_or(|last| last.cases[0].name == it.0.to_string())
        };
        let cases = seeds.iter().enumerate().filter(goes_on).map(spread).collect();
        let Some(rung) = time_rung(trial, size, cases)? else { return Ok(None) };
        ladder.push(rung);
    }
    Ok(Some(ladder))
}

fn can_be_spread(input: &Input) -> bool {
    let (mut fits, most) = (true, i64::from(i32::MAX) / (2 * LOGARITHMIC_TOP / SEED_SIZE) as i64);
    each_number(&mut Value::List(input.clone()), &mut |number| fits &= number.abs() < most / 2);
    fits
}

/// Each number of a list becomes a run of consecutive ones, which keeps all order and equality.
fn spread(input: &[Value], factor: usize) -> Input {
    fn list(items: &[Value], factor: i64) -> Value {
        let item = |item: &Value| match item.as_int() {
            Some(number) => (number * factor..(number + 1) * factor).map(Value::Int).collect(),
            None => vec![list(item.items(), factor)],
        };
        let mut spread: Vec<Value> = items.iter().flat_map(item).collect();
        // The runs of equal numbers overlap.
        if items.is_sorted_by_key(Value::as_int) {
            spread.sort_by_key(Value::as_int);
        }
        Value::List(spread)
    }
    let argument = |value: &Value| match value.as_int() {
        Some(number) => Value::Int(number * factor as i64),
        None => list(value.items(), factor as i64),
    };
    input.iter().map(argument).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_time_makes_neither_a_pass_nor_a_miss() {
        for (microseconds, expected) in [
            ([400, 1_600, 6_400], Reading::Steep),
            ([400, 3_200, 6_400], Reading::Unclear),
            ([1_000, 1_600, 6_400], Reading::Unclear),
            ([20, 22, 900], Reading::Unclear),
            ([20, 900, 24], Reading::Flat),
            ([20, 22, 24], Reading::Flat),
        ] {
            let rung =
                |(size, time)| Rung { size, cases: Vec::new(), time: Duration::from_micros(time) };
            let ladder = [25_000, 100_000, 400_000].into_iter().zip(microseconds).map(rung);
            assert_eq!(SCAN.read(&Vec::from_iter(ladder)), expected, "{microseconds:?}");
        }
    }
}
