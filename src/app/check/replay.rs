//! The command that shows a failure again.

use std::path::Path;

use crate::judge::{Cases, Options, Report};
use crate::lang::{self, Source};
use crate::value::input_text;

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
    let is_given = matches!(options.cases, Cases::Only(_));
    match failure.input.as_deref().map(input_text) {
        None => {}
        Some(text)
            if is_given || text.len() <= LONGEST_TYPED_INPUT && !failure.needs_earlier_cases =>
        {
            words.extend(["--input".to_owned(), text]);
        }
        Some(_) => {
            words.extend(["--seed".to_owned(), report.seed.to_string(), "--no-record".to_owned()]);
            words.extend(matches!(options.cases, Cases::Thorough).then(|| "--thorough".to_owned()));
        }
    }
    failure.replay = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
}
