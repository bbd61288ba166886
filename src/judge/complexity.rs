//! How a solution's time grows with the size of its input. It never bears on a verdict.

use std::time::Duration;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Oracle, limits};
use crate::catalog::Kata;
use crate::lang::{Job, Profile, Program, Reply, Source, Toolchains};
use crate::process::Limits;
use crate::runtime::random::Rng;
use crate::spec::{Scope, Spec};
use crate::value::{Input, Value};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Growth {
    pub exponent: Option<f64>,
    pub reference_exponent: Option<f64>,
    pub points: Vec<Point>,
    pub reference_points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Point {
    pub size: usize,
    pub seconds: f64,
}

const MOST_SIZES: usize = 10;
const INPUTS_OF_A_SIZE: usize = 4;
/// Start-up costs bend the curve at small sizes, so only the largest ones are fitted.
const FITTED_SIZES: usize = 4;
/// A size that takes this long is the last one.
const LONG_ENOUGH: f64 = 0.3;

/// `None` when the solution does not build.
pub fn measure(
    kata: &Kata,
    source: &Source,
    toolchains: &Toolchains,
    seed: u64,
) -> Result<Option<Growth>> {
    let spec = &kata.spec;
    let oracle = Oracle::new(kata, toolchains);
    let ladder = ladder(spec, &oracle, seed)?;
    let curve_of = |source: &Source| -> Result<Option<Vec<Point>>> {
        let job = Job { source, signature: &spec.signature, toolchains, profile: Profile::Plain };
        let Ok(program) = Program::build(&job)? else { return Ok(None) };
        let limits = limits::for_solution(spec, source.language, Profile::Plain);
        curve(&ladder, |input| time_in_fresh_process(&program, input, &limits)).map(Some)
    };
    let Some(points) = curve_of(source)? else { return Ok(None) };
    let model = kata.model_solution(source.language)?;
    let is_twin = model.language.name() == source.language.name();
    let reference_points = match is_twin || !oracle.is_native() {
        true => curve_of(&model)?.unwrap_or_default(),
        false => curve(&ladder, |input| oracle.native_time(input))?,
    };
    let (exponent, reference_exponent) = (exponent(&points), exponent(&reference_points));
    Ok(Some(Growth { exponent, reference_exponent, points, reference_points }))
}

/// Inputs at sizes that rise by a constant factor, up to the largest allowed.
fn ladder(spec: &Spec, oracle: &Oracle, seed: u64) -> Result<Vec<(usize, Vec<Input>)>> {
    let number = match spec.params() {
        [only] if only.ty.is_integer() && !spec.is_class() => {
            Some(Scope::default().bounds(&only.range).1)
        }
        _ => None,
    };
    let top = number.map_or(spec.max_size(), |high| high.max(0) as usize) as f64;
    let factor = (top / 8.0).powf(1.0 / (MOST_SIZES - 1) as f64).clamp(1.2, 4.0);
    let sizes = (0..MOST_SIZES).rev().map(|step| (top / factor.powi(step as i32)).round() as usize);
    let rng = &mut Rng::new(seed);
    let mut ladder: Vec<(usize, Vec<Input>)> = Vec::new();
    for size in sizes.filter(|&size| size > 1) {
        let inputs = match number {
            Some(_) => oracle.maker().only_fair(vec![vec![Value::Int(size as i64)]])?,
            None => {
                let cases = oracle.maker().of_every_kind(rng, size)?;
                cases.into_iter().take(INPUTS_OF_A_SIZE).map(|case| case.input).collect()
            }
        };
        let size = inputs.iter().map(|input| spec.size_of(input)).max().unwrap_or(0);
        if size > ladder.last().map_or(0, |rung| rung.0) {
            ladder.push((size, inputs));
        }
    }
    Ok(ladder)
}

fn time_in_fresh_process(
    program: &Program,
    input: &[Value],
    limits: &Limits,
) -> Result<Option<Duration>> {
    Ok(match program.start()?.call(program, input, limits)? {
        Reply::Answer { time, .. } => Some(time),
        Reply::Fault(_) => None,
    })
}

/// At each size the slowest input, by its better of two runs. It ends where the solution fails.
fn curve(
    ladder: &[(usize, Vec<Input>)],
    time: impl Fn(&[Value]) -> Result<Option<Duration>>,
) -> Result<Vec<Point>> {
    let mut points = Vec::new();
    for (size, inputs) in ladder {
        let mut slowest = (Duration::ZERO, &inputs[0]);
        for input in inputs {
            let Some(taken) = time(input)? else { return Ok(points) };
            slowest = if taken > slowest.0 { (taken, input) } else { slowest };
        }
        let seconds = slowest.0.min(time(slowest.1)?.unwrap_or(slowest.0)).as_secs_f64().max(1e-9);
        points.push(Point { size: *size, seconds });
        if seconds > LONG_ENOUGH {
            break;
        }
    }
    Ok(points)
}

/// The slope of the least-squares line on log-log axes.
fn exponent(points: &[Point]) -> Option<f64> {
    let fitted = points.iter().rev().take(FITTED_SIZES);
    let logs: Vec<(f64, f64)> =
        fitted.map(|point| ((point.size as f64).ln(), point.seconds.ln())).collect();
    let mean = |of: fn(&(f64, f64)) -> f64| logs.iter().map(of).sum::<f64>() / logs.len() as f64;
    let (x, y) = (mean(|log| log.0), mean(|log| log.1));
    let slope = (mean(|log| log.0 * log.1) - x * y) / (mean(|log| log.0 * log.0) - x * x);
    (logs.len() >= 3).then_some(slope.max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exponent_ignores_start_up_at_small_sizes() {
        let point = |size: usize| Point { size, seconds: (size * size).max(10_000) as f64 * 1e-9 };
        let points = [1, 10, 100, 200, 400, 800].map(point);
        assert!((exponent(&points).unwrap() - 2.0).abs() < 1e-6);
        assert_eq!(exponent(&points[..2]), None);
    }
}
