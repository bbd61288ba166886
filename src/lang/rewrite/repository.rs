//! A file that lives in a repository, without what ties it to the rest: imports of the user's own
//! modules, and the `main` and tests that use them. Our node types take the place of theirs.

use std::ops::Range;

use super::edit::Edit;
use super::gods;
use crate::lang::entry::NODE_NAMES;
use crate::lang::outline::go::package_name;
use crate::lang::scan::{self, Dialect, Token, statement};

const JAVA_ROOTS: [&str; 4] = ["java", "javax", "javafx", "jdk"];
const CPP_TEST_HEADERS: [&str; 4] = ["gtest", "gmock", "catch", "doctest"];
const GO_ROOTS: &str = "archive bufio bytes cmp compress container context crypto database debug embed \
    encoding errors expvar flag fmt go hash html image index io iter log maps math mime net os path \
    plugin reflect regexp runtime slices sort strconv strings structs sync syscall testing text time \
    unicode unique unsafe weak";

pub fn edits(code: &str, dialect: Dialect) -> Vec<Edit> {
    let tokens = scan::tokens(code, dialect);
    match dialect {
        // An unfinished file is left for its compiler to report.
        _ if !scan::is_balanced(&tokens) => Vec::new(),
        Dialect::Cpp => cpp(&tokens),
        Dialect::Go => go(&tokens),
        Dialect::Java => java(&tokens),
        Dialect::Rust => rust(&tokens),
        // Their runtimes stand in for a module that is not found.
        Dialect::JavaScript | Dialect::Python => Vec::new(),
    }
}

fn starts_with(tokens: &[Token], words: &[&str]) -> bool {
    tokens.len() >= words.len() && tokens.iter().zip(words).all(|(token, word)| token.text == *word)
}

fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].offset..tokens[tokens.len() - 1].end()
}

/// What is between the braces of the function that starts the tokens.
fn body(tokens: &[Token]) -> Option<Range<usize>> {
    let open = scan::outermost(tokens).find(|rest| matches!(rest[0].text, "{" | ";"))?;
    let (inside, _) = scan::enclosed(open)?;
    Some(open[0].end()..open[inside.len() + 1].offset)
}

fn whole_function(tokens: &[Token]) -> Option<Range<usize>> {
    body(tokens).map(|body| tokens[0].offset..body.end + 1)
}

fn cpp(tokens: &[Token]) -> Vec<Edit> {
    let is_own_header = |token: &&Token| {
        let directive = token.text.strip_prefix('#').map(str::trim_start);
        let name = directive.and_then(|it| it.strip_prefix("include")).unwrap_or_default().trim();
        name.starts_with('"') && !name.starts_with("\"ext/")
            || CPP_TEST_HEADERS.iter().any(|it| name.contains(it))
    };
    let mut parts =
        Vec::from_iter(tokens.iter().filter(is_own_header).map(|it| it.offset..it.end()));
    if parts.is_empty() {
        return Vec::new();
    }
    let is_known = |name: &str| {
        name == "std"
            || name.starts_with("__")
            || tokens.windows(3).any(|it| starts_with(it, &["namespace", name, "{"]))
    };
    for rest in scan::outermost(tokens) {
        parts.extend(match rest {
            [_, _, name, ..]
                if starts_with(rest, &["using", "namespace"]) && !is_known(name.text) =>
            {
                Some(span(statement(rest)))
            }
            _ if starts_with(rest, &["main", "("]) => body(rest),
            [name, open, ..] if name.text.starts_with("TEST") && open.text == "(" => {
                whole_function(rest)
            }
            _ => None,
        });
    }
    parts.into_iter().map(Edit::blank).collect()
}

fn java(tokens: &[Token]) -> Vec<Edit> {
    let part = |rest: &[Token]| match rest {
        [_, first, second, ..] if rest[0].text == "import" => {
            let root = if first.text == "static" { second } else { first };
            let import = statement(rest);
            let is_whole = import.iter().all(|token| token.text != "{");
            (is_whole && !JAVA_ROOTS.contains(&root.text)).then(|| span(import))
        }
        _ if starts_with(rest, &["void", "main", "("]) => body(rest),
        _ if starts_with(rest, &["@", "Test"]) => whole_function(rest),
        _ => None,
    };
    (0..tokens.len()).filter_map(|at| part(&tokens[at..])).map(Edit::blank).collect()
}

fn rust(tokens: &[Token]) -> Vec<Edit> {
    let is_file_module =
        |name: &str| tokens.windows(3).any(|it| starts_with(it, &["mod", name, ";"]));
    let mut edits = Vec::new();
    for rest in scan::outermost(tokens) {
        let item = &rest[usize::from(rest[0].text == "pub")..];
        let is_foreign = match item {
            [keyword, name, ..] if keyword.text == "mod" => is_file_module(name.text),
            [keyword, root, ..] if keyword.text == "use" => {
                let is_inline = tokens.windows(2).any(|it| starts_with(it, &["mod", root.text]));
                let names_a_node = statement(item).iter().any(|it| NODE_NAMES.contains(&it.text));
                matches!(root.text, "crate" | "super")
                    || is_file_module(root.text)
                    || names_a_node && !is_inline && root.text != "self"
            }
            _ => false,
        };
        if is_foreign {
            edits.push(Edit::blank(span(statement(rest))));
        } else if starts_with(rest, &["fn", "main", "("]) {
            edits.extend(body(rest).map(|body| Edit::replace(body, "loop {}")));
        }
    }
    edits
}

fn go(tokens: &[Token]) -> Vec<Edit> {
    let (mut unused, mut imports) = (Vec::new(), Vec::new());
    for rest in scan::outermost(tokens) {
        match rest {
            _ if starts_with(rest, &["func", "main", "("]) => unused.extend(body(rest)),
            [_, _, _, _, _, package, ..] if rest[0].text == "func" && package.text == "testing" => {
                unused.extend(whole_function(rest))
            }
            [keyword, after @ ..] if keyword.text == "import" => {
                let group = scan::enclosed(after).filter(|_| after[0].text == "(");
                let specs = group.map_or(after, |it| it.0).split_inclusive(Token::is_quoted);
                imports.extend(specs.take(if group.is_some() { usize::MAX } else { 1 }));
            }
            _ => {}
        }
    }
    let is_kept = |token: &&Token| !unused.iter().any(|part| part.contains(&token.offset));
    let kept = Vec::from_iter(tokens.iter().filter(is_kept).copied());
    let mut edits = Vec::new();
    for spec in imports {
        let ([path] | [_, path]) = spec else { continue };
        let path = path.text.trim_matches(['"', '`']);
        let name = if spec.len() == 2 { spec[0].text } else { package_name(path) };
        let is_own = !GO_ROOTS.split_whitespace().any(|root| path.split('/').next() == Some(root))
            && !path.starts_with(gods::MODULE);
        let uses =
            Vec::from_iter((0..kept.len()).filter(|&at| starts_with(&kept[at..], &[name, "."])));
        let names_a_node =
            |&at: &usize| kept.get(at + 2).is_some_and(|it| NODE_NAMES.contains(&it.text));
        let is_needed =
            if is_own { !uses.iter().all(names_a_node) } else { name == "." || !uses.is_empty() };
        if is_needed || !spec[spec.len() - 1].is_quoted() {
            continue;
        }
        // This stands where any import may, and is never unused.
        edits.push(Edit::replace(span(spec), "_ \"errors\""));
        for at in uses {
            let is_alias = at >= 2 && starts_with(&kept[at - 2..], &[kept[at + 2].text, "="]);
            let has_keyword = at >= 3 && kept[at - 3].text == "type";
            let part =
                if is_alias { at - 2 - usize::from(has_keyword)..at + 3 } else { at..at + 2 };
            edits.push(Edit::blank(span(&kept[part])));
        }
    }
    edits.into_iter().chain(unused.into_iter().map(Edit::blank)).collect()
}
