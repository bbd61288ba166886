//! Seeded properties of the cases and the shrinker, over every bundled kata.

use std::path::Path;
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_64;

use super::Oracle;
use crate::catalog::{Catalog, Kata};
use crate::lang::{Host, Toolchains};
use crate::process::in_parallel;
use crate::runtime::random::Rng;
use crate::shrink::shrink;
use crate::value::{Input, Weight, input_text};

fn for_each_kata(property: impl Fn(&Kata, &Oracle) + Sync) {
    let nowhere = Path::new("/nonexistent");
    let host = Host {
        cache: nowhere.into(),
        temp: nowhere.into(),
        search_path: None,
        selection: String::new(),
    };
    let toolchains =
        Toolchains::new(Default::default(), host, Default::default(), std::sync::Arc::new(|_| {}));
    let catalog = Catalog::open(nowhere);
    let run = |summary: &crate::catalog::Summary| {
        let kata = summary.load().unwrap();
        property(&kata, &Oracle::new(&kata, &toolchains));
    };
    in_parallel(catalog.summaries(), run).unwrap();
}

#[test]
fn shrinking_yields_a_valid_input_that_still_fails() {
    for_each_kata(|kata, oracle| {
        let maker = oracle.maker();
        let mut has_shrunk = false;
        for (input, salt) in
            maker.random(&mut Rng::new(3), &[10; 6]).unwrap().into_iter().zip(0u64..)
        {
            // An arbitrary half of all inputs fails, the first one among them.
            let coin = |input: &Input| (xxh3_64(input_text(input).as_bytes()) >> salt) & 1;
            let mut tries = 0;
            let mut fails = |candidate: &Input| {
                // The reference must cope with whatever the shrinker offers.
                oracle.answer(candidate)?;
                tries += 1;
                Ok(tries < 40 && coin(candidate) == coin(&input))
            };
            let smaller =
                shrink(&maker, input.clone(), Instant::now() + Duration::from_secs(60), &mut fails)
                    .unwrap();
            assert_eq!(maker.broken_rule(&smaller).unwrap(), None, "{}", kata.id);
            assert_eq!(coin(&smaller), coin(&input), "{}", kata.id);
            assert!(Weight::of(&smaller) <= Weight::of(&input), "{}", kata.id);
            has_shrunk |= smaller != input;
        }
        assert!(has_shrunk, "nothing of {} shrinks", kata.id);
    });
}

#[test]
fn the_reference_answers_whatever_the_generators_make() {
    for_each_kata(|kata, oracle| {
        let sizes: Vec<usize> = (1..=kata.spec.cases.size.min(40)).cycle().take(300).collect();
        let inputs = oracle.maker().random(&mut Rng::new(11), &sizes).unwrap();
        assert!(inputs.len() >= 150, "{} made only {} valid inputs", kata.id, inputs.len());
        for input in inputs {
            let answer = oracle.answer(&input).unwrap();
            assert!(
                oracle.accepts(&input, &oracle.answer(&input).unwrap(), &answer).unwrap(),
                "{}",
                kata.id
            );
        }
    });
}
