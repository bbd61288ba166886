//! The inputs that a solution is tried on. All of them are valid, and fixed by the seed.

mod extra;
mod generate;
mod small;
mod structures;

use std::collections::HashSet;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use crate::error::refuse;
use crate::runtime::random::Rng;
use crate::spec::{Hook, Spec};
use crate::value::{Input, Value, Weight};
pub use extra::Extra;
use generate::Pattern;
pub use small::domain_size;

/// A kata's own code, for what its constraints cannot say.
pub trait Hooks {
    /// Calls a generator once for each seed and size.
    fn generate(&self, function: &str, requests: &[(u32, usize)]) -> Result<Vec<Input>>;
    /// Whether each input keeps the promises. It is given only inputs that keep the constraints.
    fn validate(&self, inputs: &[Input]) -> Result<Vec<bool>>;
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: Input,
    /// Its index among the kata's edge cases, if it is one.
    pub edge: Option<usize>,
}

/// Medium cases stop here, so that a quadratic solution still gets through them.
const MEDIUM_SIZE: usize = 600;

pub struct Maker<'a> {
    pub spec: &'a Spec,
    pub hooks: &'a dyn Hooks,
}

impl Maker<'_> {
    /// The constraint or promise that an input breaks, if any.
    pub fn broken_rule(&self, input: &Input) -> Result<Option<String>> {
        if let Err(rule) = self.spec.check_input(input) {
            return Ok(Some(rule));
        }
        let kept = !self.spec.has_hook(Hook::Validate)
            || self.hooks.validate(std::slice::from_ref(input))? == [true];
        Ok((!kept).then(|| self.spec.promises.join("; ")))
    }

    pub fn only_valid(&self, mut inputs: Vec<Input>) -> Result<Vec<Input>> {
        inputs.retain(|input| self.spec.check_input(input).is_ok());
        if self.spec.has_hook(Hook::Validate) && !inputs.is_empty() {
            let mut kept = self.hooks.validate(&inputs)?.into_iter();
            inputs.retain(|_| kept.next() == Some(true));
        }
        Ok(inputs)
    }

    /// The fixed set, from small to large and without repeats.
    pub fn fixed(&self, seed: u64) -> Result<Vec<Case>> {
        let counts = &self.spec.cases;
        let rng = &mut Rng::new(seed);
        let mut cases = self.named(rng)?;
        let mut add = |tier: &str, inputs: Vec<Input>| {
            let case = |(input, n)| Case { name: format!("{tier} {n}"), input, edge: None };
            cases.extend(inputs.into_iter().zip(1..).map(case));
        };
        add("small", self.smallest(counts.small)?);
        let rising: Vec<usize> =
            (0..counts.random).map(|index| 1 + index * counts.size / counts.random).collect();
        add("random", self.random(rng, &rising)?);
        let top = self.spec.max_size().min(MEDIUM_SIZE.max(2 * counts.size));
        let ratio = (top as f64 / counts.size as f64).max(1.0);
        let medium = (1..=counts.medium).map(|step| {
            (counts.size as f64 * ratio.powf(step as f64 / (counts.medium + 1) as f64)) as usize
        });
        add("medium", self.random(rng, &medium.collect::<Vec<_>>())?);
        add("large", self.large(rng, self.spec.max_size(), counts.large)?);

        let mut seen = Seen::default();
        cases.retain(|case| seen.is_new(&case.input));
        cases.sort_by_cached_key(|case| self.rank(&case.input));
        Ok(cases)
    }

    /// The order of inputs from small to large.
    pub fn rank(&self, input: &[Value]) -> (usize, Weight) {
        let weight = Weight::of(input);
        let scales = self.spec.params().iter().any(|param| param.scales);
        (weight.parts + if scales { self.spec.size_of(input) } else { 0 }, weight)
    }

    /// The edge cases and worked examples.
    fn named(&self, rng: &mut Rng) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (index, edge) in self.spec.edges.iter().enumerate() {
            let request = [(rng.bits() as u32, self.spec.max_size())];
            let built = edge.built_by.as_ref().map(|name| self.hooks.generate(name, &request));
            let input = built.transpose()?.and_then(|mut inputs| inputs.pop()).or(edge.input());
            let input = input.context("an edge case has no input")?;
            cases.push(Case { name: edge.name.clone(), input, edge: Some(index) });
        }
        for (example, n) in self.spec.examples.iter().zip(1..) {
            cases.push(Case { name: format!("example {n}"), input: example.input(), edge: None });
        }
        for case in &cases {
            if let Some(rule) = self.broken_rule(&case.input)? {
                refuse!(BrokenKata, "the case \"{}\" breaks the constraint: {rule}", case.name);
            }
        }
        Ok(cases)
    }

    fn smallest(&self, count: usize) -> Result<Vec<Input>> {
        let mut all = small::Enumeration::new(self.spec);
        let mut inputs = Vec::new();
        for _ in 0..12 {
            let wanted = count - inputs.len();
            inputs.extend(
                self.only_valid(all.by_ref().take(count).collect())?.into_iter().take(wanted),
            );
            if inputs.len() == count {
                break;
            }
        }
        Ok(inputs)
    }

    /// About one valid input for each size; fewer if valid ones are hard to come by.
    pub fn random(&self, rng: &mut Rng, sizes: &[usize]) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        for _ in 0..4 {
            let missing = sizes.len() - inputs.len();
            let mut requests = Vec::new();
            let mut made = Vec::new();
            for index in 0..missing {
                let size = sizes[index * sizes.len() / missing];
                let by_hook = self.spec.cases.hook_only || rng.chance(0.75);
                if by_hook && self.spec.has_hook(Hook::Generate) {
                    requests.push((rng.bits() as u32, size));
                } else {
                    made.push(generate::input(self.spec, rng, size, Pattern::Varied));
                }
            }
            made.extend(self.by_hook(&requests)?);
            inputs.extend(self.only_valid(made)?);
        }
        Ok(inputs)
    }

    /// Up to `count` inputs of the full `size`, each in another pattern.
    pub fn large(&self, rng: &mut Rng, size: usize, count: usize) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        let has_hook = self.spec.has_hook(Hook::Generate);
        if !self.spec.cases.hook_only {
            let patterns =
                Pattern::LARGE.iter().cycle().take(if has_hook { count / 2 } else { count });
            let made = patterns.map(|&pattern| generate::input(self.spec, rng, size, pattern));
            inputs = self.only_valid(made.collect())?;
        }
        if has_hook {
            let requests: Vec<_> =
                (inputs.len()..count).map(|_| (rng.bits() as u32, size)).collect();
            inputs.extend(self.only_valid(self.by_hook(&requests)?)?);
        }
        Ok(inputs)
    }

    fn by_hook(&self, requests: &[(u32, usize)]) -> Result<Vec<Input>> {
        if requests.is_empty() { Ok(Vec::new()) } else { self.hooks.generate("generate", requests) }
    }
}

/// The inputs met so far, by their hashes.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, input: &[Value]) -> bool {
        fn write(values: &[Value], bytes: &mut Vec<u8>) {
            bytes.extend(values.len().to_le_bytes());
            for value in values {
                match value {
                    Value::Int(number) => bytes.extend(number.to_le_bytes()),
                    Value::List(items) => write(items, bytes),
                    Value::Str(text) => bytes.extend(text.bytes().chain([0xff])),
                    other => bytes.extend(other.to_string().bytes()),
                }
            }
        }
        let mut bytes = Vec::new();
        write(input, &mut bytes);
        self.0.insert(xxh3_64(&bytes))
    }
}
