//! The further cases that a quick solution gets, in a fixed order.

use anyhow::Result;

use super::small::Enumeration;
use super::{Case, Maker, Seen, domain_size};
use crate::runtime::random::Rng;

const BLOCK: usize = 250;
/// A domain this small is simply enumerated.
const SMALL_DOMAIN: u64 = 2_000;

pub struct Extra<'a> {
    maker: Maker<'a>,
    rng: Rng,
    enumeration: Enumeration,
    seen: Seen,
    made: usize,
}

impl<'a> Extra<'a> {
    pub fn after(maker: Maker<'a>, seed: u64, seen: Seen) -> Self {
        let enumeration = Enumeration::new(maker.spec);
        Self { maker, rng: Rng::new(!seed), enumeration, seen, made: 0 }
    }

    /// Cases that have not come before; none once they run out.
    pub fn next_block(&mut self) -> Result<Vec<Case>> {
        let spec = self.maker.spec;
        for _ in 0..20 {
            let domain = domain_size(spec);
            let in_order = if domain.is_some() { BLOCK / 2 } else { BLOCK / 5 };
            let mut inputs =
                self.maker.only_fair(self.enumeration.by_ref().take(in_order).collect())?;
            if domain.is_none_or(|size| size > SMALL_DOMAIN) {
                // Sizes creep up, so that a thorough run reaches further than a quick one.
                let top = spec.cases.size * (1 + self.made / 4_000).min(8);
                let sizes: Vec<usize> =
                    (in_order..BLOCK * 3 / 4).map(|_| self.rng.int(1, top)).collect();
                inputs.extend(self.maker.random(&mut self.rng, &sizes)?);
                inputs.extend(self.maker.longer(&mut self.rng, BLOCK / 5)?);
                inputs.extend(self.maker.near_misses(&mut self.rng, BLOCK / 2)?);
            }
            inputs.retain(|input| self.seen.is_new(input));
            if !inputs.is_empty() {
                let first = self.made + 1;
                self.made += inputs.len();
                let case = |(input, n)| Case::new(format!("extra {n}"), input);
                return Ok(inputs.into_iter().zip(first..).map(case).collect());
            }
        }
        Ok(Vec::new())
    }
}
