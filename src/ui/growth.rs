//! A solution's time against its input's size, on log-log axes.

use std::time::Duration;

use colored::Colorize;

use super::say;
use crate::judge::complexity::{Growth, Point};
use crate::text::grouped;

const ROWS: usize = 12;
const COLUMNS: usize = 56;

pub fn show(growth: &Growth) {
    let Some(exponent) = growth.exponent else {
        return say!(
            "\nGrowth cannot be measured: the solution gets through too few sizes of input."
        );
    };
    let all = || growth.points.iter().chain(&growth.reference_points);
    let extent = |of: fn(&Point) -> f64| {
        all().map(of).fold((f64::MAX, 0.0f64), |(a, b), x| (a.min(x), b.max(x)))
    };
    let (sizes, times) = (extent(|point| point.size as f64), extent(|point| point.seconds));
    let step = |x: f64, (low, high): (f64, f64), steps: usize| {
        ((x / low).ln() / (high / low).ln().max(1e-9) * (steps - 1) as f64).round() as usize
    };
    let mut canvas = [[' '; COLUMNS]; ROWS];
    for (points, mark) in [(&growth.reference_points, 'o'), (&growth.points, '●')] {
        for point in points {
            canvas[ROWS - 1 - step(point.seconds, times, ROWS)]
                [step(point.size as f64, sizes, COLUMNS)] = mark;
        }
    }
    say!();
    for (row, marks) in canvas.iter().enumerate() {
        let seconds = [(0, times.1), (ROWS - 1, times.0)].into_iter().find(|(at, _)| *at == row);
        let axis = seconds.map(|(_, seconds)| format!("{:.1?}", Duration::from_secs_f64(seconds)));
        say!("{:>10} │{}", axis.unwrap_or_default(), String::from_iter(marks).trim_end());
    }
    let (least, most) = (grouped(sizes.0 as usize), grouped(sizes.1 as usize));
    say!("{:>10} └{}", "", "─".repeat(COLUMNS));
    say!("{:>10}  {least}{most:>1$}", "n", COLUMNS - least.len());
    say!("{:>10}  {}\n", "", "● yours   o the reference   (log scales)".dimmed());
    let reference =
        growth.reference_exponent.map(|exponent| format!("; the reference, n^{exponent:.1}"));
    say!("Your solution grows like n^{exponent:.1}{}.", reference.unwrap_or_default());
}
