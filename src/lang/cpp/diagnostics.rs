//! The words of compilers and sanitizers, cut down to what concerns the solution.

use super::{MAIN, SOLUTION};
use crate::lang::{Build, Tool};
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
struct Diagnostic<'w> {
    head: &'w str,
    quoted: Vec<&'w str>,
}

impl Diagnostic<'_> {
    fn is_in(&self, file: &str) -> bool {
        let rest = self.head.strip_prefix(file).and_then(|rest| rest.strip_prefix(':'));
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn error(&self) -> Option<&str> {
        let parts = self.head.split_once(" error: ").or(self.head.split_once(" sorry, "));
        parts.map(|(_, error)| error)
    }

    fn whole(&self) -> String {
        [&[self.head], &self.quoted[..]].concat().join("\n")
    }
}

fn parse(words: &str) -> Vec<Diagnostic<'_>> {
    let mut all: Vec<Diagnostic> = Vec::new();
    for line in words.lines() {
        match all.last_mut() {
            Some(last) if line.starts_with(' ') => last.quoted.push(line),
            _ => all.push(Diagnostic { head: line.trim_start_matches("./"), quoted: Vec::new() }),
        }
    }
    all
}

/// `None` if the failure is not the solution's.
pub fn rejection(words: &str, compiler: &Tool) -> Option<Build> {
    let all = parse(words);
    let mut own = Vec::new();
    let mut misfit = None;
    for (index, diagnostic) in all.iter().enumerate() {
        let Some(error) = diagnostic.error() else { continue };
        // An error inside a template names what asked for it: g++ before the error, clang after.
        let before = all[..index].iter().rev().take_while(|it| it.error().is_none());
        let after = all[index + 1..].iter().take_while(|it| it.error().is_none());
        let mut causes = (before.filter(|it| it.head.contains("required from")))
            .chain(after.filter(|it| it.head.contains("requested here")));
        if diagnostic.is_in(SOLUTION) {
            own.push(diagnostic.whole());
        } else if let Some(cause) = causes.clone().find(|it| it.is_in(SOLUTION)) {
            let place = cause.head.split(' ').next().unwrap_or_default();
            own.push(
                Diagnostic {
                    head: &format!("{place} error: {error}"),
                    quoted: cause.quoted.clone(),
                }
                .whole(),
            );
        } else if diagnostic.is_in(MAIN) || causes.any(|it| it.is_in(MAIN)) {
            misfit.get_or_insert(error);
        }
    }
    if own.is_empty() {
        if let Some(error) = misfit {
            return Some(Build::WrongSignature(format!("it cannot be called ({error})")));
        }
        let is_undefined =
            |line: &&str| line.contains("undefined reference") || line.contains("referenced from");
        let line = words.lines().find(is_undefined).filter(|_| words.contains("kata_"))?;
        let symbol = &line[line.find("undefined").unwrap_or(0)..];
        own.push(format!("{SOLUTION}: declared but never defined: {}", symbol.trim()));
    }
    own.dedup();
    own.truncate(MOST_ERRORS);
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
    Some(Build::Rejected(
        own.join("\n").replace("kata_runtime::Recursive{", "").replace("_view_", ""),
    ))
}

/// The finding of AddressSanitizer or UBSan, at the solution's innermost line.
pub fn sanitizer_report(stderr: &str) -> Option<(Verdict, String)> {
    let start = stderr.find("ERROR: AddressSanitizer: ").or(stderr.find(": runtime error: "))?;
    let report = &stderr[stderr[..start].rfind('\n').map_or(0, |at| at + 1)..];
    let finding =
        stderr[start..].lines().next()?.trim_start_matches("ERROR").trim_start_matches(": ");
    let finding = finding.split(" on address").next()?;
    let place =
        report.find(&format!("{SOLUTION}:")).and_then(|at| report[at..].split_whitespace().next());
    let is_memory = finding.contains("allocation size") || finding.contains("out of memory");
    let verdict = if is_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError };
    let lines: Vec<&str> =
        place.map(|it| it.trim_end_matches(':')).into_iter().chain([finding]).collect();
    Some((verdict, lines.join("\n")))
}
