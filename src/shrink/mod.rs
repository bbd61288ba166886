//! Finding a smaller input that is still valid and still fails.

mod steps;

use std::time::Instant;

use anyhow::Result;

use crate::cases::{Maker, Seen};
use crate::runtime::random::Rng;
use crate::spec::Scope;
use crate::value::{Input, Value, Weight};

/// Returns the smallest input found by the deadline for which `fails` holds, `input` at worst.
pub fn shrink(
    maker: &Maker,
    input: Input,
    deadline: Instant,
    fails: &mut dyn FnMut(&Input) -> Result<bool>,
) -> Result<Input> {
    let halfway = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 2;
    let mut search = Search { maker, fails, seen: Seen::default(), best: input };
    match (maker.spec.params(), &search.best[..]) {
        // Failure is not monotonic in one integer, so only a scan finds the least.
        ([param], &[Value::Int(failing)]) => {
            let (low, high) = Scope::default().bounds(&param.range);
            let nearest = 0.clamp(low, high).unsigned_abs();
            let numbers = (nearest..failing.unsigned_abs()).flat_map(|n| [n as i64, -(n as i64)]);
            search.try_each(numbers.map(|number| vec![Value::Int(number)]), halfway)?;
        }
        _ => search.regenerate(halfway)?,
    }
    loop {
        let from = search.best.clone();
        if !search.try_each(steps::simpler_inputs(maker.spec, &from), deadline)? {
            return Ok(search.best);
        }
    }
}

struct Search<'a> {
    maker: &'a Maker<'a>,
    fails: &'a mut dyn FnMut(&Input) -> Result<bool>,
    seen: Seen,
    best: Input,
}

impl Search<'_> {
    /// Whether a candidate took the place of the best.
    fn try_each(
        &mut self,
        candidates: impl Iterator<Item = Input>,
        until: Instant,
    ) -> Result<bool> {
        let weight = Weight::of(&self.best);
        for candidate in candidates.take_while(|_| Instant::now() < until) {
            if Weight::of(&candidate) < weight
                && self.seen.is_new(&candidate)
                && !self.maker.only_fair(vec![candidate.clone()])?.is_empty()
                && (self.fails)(&candidate)?
            {
                self.best = candidate;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fresh inputs of rising size get below a large failure faster than cutting it down.
    fn regenerate(&mut self, until: Instant) -> Result<()> {
        let rng = &mut Rng::new(0);
        let failing_size = self.maker.spec.size_of(&self.best);
        let mut size = 2;
        while size < failing_size && Instant::now() < until {
            let mut inputs = self.maker.random(rng, &vec![size; if size < 40 { 20 } else { 2 }])?;
            inputs.extend(self.maker.of_every_kind(rng, size)?.into_iter().map(|case| case.input));
            if self.try_each(inputs.into_iter(), until)? {
                break;
            }
            size += size / 2;
        }
        Ok(())
    }
}
