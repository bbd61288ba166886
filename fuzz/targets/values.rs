#![no_main]

use kata_judge::internals::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(value) = text.parse::<Value>() {
        let printed = value.to_string();
        assert_eq!(printed.parse::<Value>().map(|again| again.to_string()), Ok(printed));
    }
});
