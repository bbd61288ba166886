#![no_main]

use kata_judge::internals::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = text.parse::<Rules>() {
        assert!(!rules.description().is_empty());
        assert!(rules.moves(0).is_empty());
        assert!(rules.moves(9).into_iter().all(|made| made.leaves().iter().sum::<u64>() <= 9));
    }
});
