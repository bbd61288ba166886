//! The command that shows a failure again.

use std::path::Path;

use crate::judge::{Cases, Options, Report};
use crate::lang::{self, Source};
use crate::process::words;
use crate::value::{Value, input_text};

/// An input longer than this is replayed by its seed.
const LONGEST_TYPED_INPUT: usize = 400;

/// The draft of an open attempt is found without being named.
pub fn fill_in(report: &mut Report, named: Option<&Source>, options: &Options) {
    let Some(failure) = &mut report.failure else { return };
    let mut words = vec!["kata".to_owned(), "check".to_owned(), report.kata.clone()];
    if let Some(Source { name, .. }) = named {
        words.push(if name.starts_with('-') { format!("./{name}") } else { name.clone() });
        if lang::by_path(Path::new(name)).is_none_or(|implied| implied.name() != report.language) {
            words.extend(["--lang".to_owned(), report.language.to_owned()]);
        }
    }
    words.extend(options.sanitize.then(|| "--sanitize".to_owned()));
    let is_given = options.cases.given().is_some();
    let written = if cfg!(windows) { without_double_quotes } else { input_text };
    match failure.input.as_deref().map(written) {
        None => {}
        Some(text)
            if is_given || text.len() <= LONGEST_TYPED_INPUT && !failure.needs_earlier_cases =>
        {
            words.extend(["--input".to_owned(), text]);
        }
        Some(_) => {
            words.extend(["--seed".to_owned(), report.seed.to_string(), "--no-record".to_owned()]);
            if let Some(seed) = report.further_seed {
                words.extend(["--further-seed".to_owned(), seed.to_string()]);
            }
            words.extend(matches!(options.cases, Cases::Thorough).then(|| "--thorough".to_owned()));
        }
    }
    failure.replay = words::join(words.iter().map(String::as_str)).unwrap_or_default();
}

/// Windows PowerShell drops the double quotes in an argument and PowerShell 7 keeps them, so no
/// spelling of one suits both. This also escapes all that they or cmd.exe would expand.
fn without_double_quotes(items: &[Value]) -> String {
    let character = |c: char| match c.is_control() || "\"'\\$`%!‘’‚‛“”„".contains(c) {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.to_string(),
    };
    let item = |item: &Value| match item {
        Value::Str(text) => format!("'{}'", text.chars().map(character).collect::<String>()),
        Value::List(items) => without_double_quotes(items),
        other => other.to_string(),
    };
    format!("[{}]", items.iter().map(item).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn an_input_for_windows_reads_back_and_has_nothing_to_expand(text in "[ -~\n“’é😀]*") {
            let input = vec![Value::List(vec![Value::Str(text), Value::Null]), Value::Float(0.5)];
            let written = without_double_quotes(&input);
            prop_assert!(!written.contains(['"', '$', '`', '%', '“', '\n']));
            prop_assert_eq!(written.parse::<Value>().unwrap(), Value::List(input));
        }
    }
}
