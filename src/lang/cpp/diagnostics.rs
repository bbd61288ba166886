//! The words of compilers and sanitizers, cut down to what concerns the solution.

use super::{MAIN, SOLUTION};
use crate::lang::Tool;
use crate::lang::launch::Refusal;
use crate::lang::place::{Diagnostic, Place, nth_byte};
use crate::lang::rewrite::Code;
use crate::lang::trace::{Frame, Trace};
use crate::spec::Verdict;

const MOST_ERRORS: usize = 5;

/// Parts of C++23's library, as an error would quote them, and the first g++ that has them.
const RECENT: [(&str, u32); 17] = [
    ("'format'", 13),
    ("'zip'", 13),
    ("'enumerate'", 13),
    ("'adjacent'", 13),
    ("'pairwise'", 13),
    ("'chunk", 13),
    ("'slide'", 13),
    ("'stride'", 13),
    ("'cartesian_product'", 13),
    ("'fold_", 13),
    ("'contains' is not a member of 'std::ranges'", 13),
    ("'iota' is not a member of 'std::ranges'", 13),
    ("'to' is not a member", 14),
    ("'println'", 14),
    ("before 'this'", 14),
    ("_range'", 15),
    ("'flat_", 15),
];

/// One message of the compiler's, with the indented lines that quote the source.
struct Message<'w> {
    head: &'w str,
    quoted: Vec<&'w str>,
}

impl Message<'_> {
    fn is_in(&self, file: &str) -> bool {
        let rest = self.head.strip_prefix(file).and_then(|rest| rest.strip_prefix(':'));
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn error(&self) -> Option<&str> {
        let parts = self.head.split_once(" error: ").or(self.head.split_once(" sorry, "));
        parts.map(|(_, error)| error)
    }

    /// An error at this message's place, in the user's own column and text.
    fn with_error(&self, error: &str, code: &Code) -> Option<(String, Diagnostic)> {
        let position = code.locate(Place::find(self.head, SOLUTION, nth_byte)?.0);
        let error = error.replace("_view_", "");
        let quoted = match code.has_changed_line(position.line) {
            true => code.pointing_at(position),
            false => self.quoted.join("\n"),
        };
        let words = format!("{SOLUTION}:{position}: error: {error}\n{quoted}");
        Some((words.trim_end().to_owned(), position.saying(&error)))
    }
}

fn parse(words: &str) -> Vec<Message<'_>> {
    let mut all: Vec<Message> = Vec::new();
    for line in words.lines() {
        match all.last_mut() {
            Some(last) if line.starts_with(' ') => last.quoted.push(line),
            _ => all.push(Message { head: line.trim_start_matches("./"), quoted: Vec::new() }),
        }
    }
    all
}

/// `None` if the failure is not the solution's.
pub fn refusal(words: &str, code: &Code, compiler: &Tool) -> Option<Refusal> {
    let all = parse(words);
    let mut own = Vec::new();
    let mut misfit = None;
    for (index, message) in all.iter().enumerate() {
        let Some(error) = message.error() else { continue };
        // An error inside a template names what asked for it: g++ before the error, clang after.
        let before = all[..index].iter().rev().take_while(|it| it.error().is_none());
        let after = all[index + 1..].iter().take_while(|it| it.error().is_none());
        let mut causes = (before.filter(|it| it.head.contains("required from")))
            .chain(after.filter(|it| it.head.contains("requested here")));
        let mut places = std::iter::once(message).chain(causes.clone());
        if let Some(place) = places.find(|it| it.is_in(SOLUTION)) {
            own.extend(place.with_error(error, code));
        } else if message.is_in(MAIN) || causes.any(|it| it.is_in(MAIN)) {
            misfit.get_or_insert(error);
        }
    }
    own.dedup_by(|a, b| a.0 == b.0);
    let (mut own, diagnostics): (Vec<_>, _) = own.into_iter().take(MOST_ERRORS).unzip();
    if own.is_empty() {
        if let Some(error) = misfit {
            return Some(Refusal::uncallable(error));
        }
        own.push(format!("{SOLUTION}: {}", link_error(words)?));
    }
    let is_quoted =
        |name: &str| own.iter().any(|it| it.lines().take(1).any(|it| it.contains(name)));
    let needed = RECENT.iter().filter(|it| is_quoted(it.0)).map(|it| it.1).max();
    let is_lacking = |needed: &u32| {
        compiler.version.starts_with("clang") || compiler.version_numbers() < vec![*needed]
    };
    if let Some(needed) = needed.filter(is_lacking) {
        own.push(format!(
            "This may need g++ {needed} or later, and the compiler is {}. Install one, and set `cpp` \
             under [toolchains] in config.toml.",
            compiler.version
        ));
    }
    if ["variably-modified", "internal compiler error"].iter().any(|sign| words.contains(sign)) {
        own.push(
            "LeetCode has clang, which may take this. Install it, and set `cpp = \"clang++\"` under \
             [toolchains] in config.toml."
                .to_owned(),
        );
    }
    Some(Refusal::Errors(own.join("\n"), diagnostics))
}

fn link_error(words: &str) -> Option<String> {
    if ["relocation overflow", "relocation truncated"].iter().any(|sign| words.contains(sign)) {
        return Some("its global arrays are far too large: together they take over 2 GB".into());
    }
    let is_undefined =
        |line: &&str| line.contains("undefined reference") || line.contains("referenced from");
    let line = words.lines().find(is_undefined).filter(|_| words.contains("kata_"))?;
    Some(format!(
        "declared but never defined: {}",
        line[line.find("undefined").unwrap_or(0)..].trim()
    ))
}

/// The finding of AddressSanitizer or UBSan, with the stack that led to it.
pub fn sanitizer_report(stderr: &str) -> Option<(Verdict, Trace)> {
    let start = stderr.find("ERROR: AddressSanitizer: ").or(stderr.find(": runtime error: "))?;
    let report = &stderr[stderr[..start].rfind('\n').map_or(0, |at| at + 1)..];
    let finding =
        stderr[start..].lines().next()?.trim_start_matches("ERROR").trim_start_matches(": ");
    let finding = finding.split(" on address").next()?;
    // UBSan knows its own place. The runtime has each frame written as `#NUMBER OFFSET …`.
    let place = Place::find(report.lines().next()?, SOLUTION, nth_byte).map(|it| Frame::from(it.0));
    let stack = report.lines().take_while(|line| !line.is_empty());
    let offsets = stack.filter(|line| line.contains(SOLUTION)).filter_map(|line| {
        let offset = line.trim_start().strip_prefix('#')?.split(' ').nth(1)?;
        u64::from_str_radix(offset.strip_prefix("0x")?, 16).ok()
    });
    let frames = place.into_iter().chain(offsets.map(Frame::Address)).collect();
    let is_memory = finding.contains("allocation size") || finding.contains("out of memory");
    let verdict = if is_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError };
    Some((verdict, Trace { words: finding.to_owned(), frames }))
}
