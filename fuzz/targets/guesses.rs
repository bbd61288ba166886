#![no_main]

use kata_judge::internals::Guess;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(guess) = text.parse::<Guess>() {
        std::hint::black_box([0, 1, u64::MAX].map(|heap| guess.says_loses(heap)));
    }
});
