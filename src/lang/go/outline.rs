//! What a Go source declares and uses, and the header that LeetCode would give it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::lang::entry::Declared;
use crate::lang::scan::{self, Dialect, Token};

/// The packages that are imported when they are used, each with a harmless use of it.
const AUTOMATIC: [(&str, &str); 29] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("encoding/binary", "Size"),
    ("encoding/json", "Valid"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("index/suffixarray", "New"),
    ("io", "EOF"),
    ("log", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "TypeOf"),
    ("regexp", "Compile"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsUpper"),
    ("unicode/utf8", "Valid"),
];

#[derive(Default)]
pub struct Outline<'a> {
    pub functions: Vec<Declared>,
    /// Of the functions, types, variables and constants of the top level.
    names: Vec<&'a str>,
    /// Paths, by the name that they are imported as.
    imports: BTreeMap<&'a str, &'a str>,
    /// The `x` of each `x.Y`, which may be a package.
    qualifiers: Vec<&'a str>,
    package_clause: Option<Range<usize>>,
    /// Where the name of its own `main` is.
    main: Option<usize>,
    is_balanced: bool,
}

fn package_name(path: &str) -> &str {
    path.trim_end_matches("/v2").rsplit('/').next().unwrap_or(path)
}

impl<'a> Outline<'a> {
    pub fn of(code: &'a str) -> Self {
        let tokens = scan::tokens(code, Dialect::Go);
        let mut outline = Self { is_balanced: scan::is_balanced(&tokens), ..Self::default() };
        for rest in scan::outermost(&tokens) {
            let [keyword, next, ..] = rest else { break };
            let group = scan::enclosed(&rest[1..]).filter(|_| next.text == "(").map(|it| it.0);
            match keyword.text {
                "package" => outline.package_clause = Some(keyword.offset..next.end()),
                "func" => outline.note_function(&rest[1..]).unwrap_or_default(),
                "import" => outline.note_imports(group.unwrap_or(&rest[1..rest.len().min(3)])),
                "type" | "var" | "const" => {
                    let starts_line = |token: &&Token| {
                        code[..token.offset].trim_end_matches([' ', '\t']).ends_with('\n')
                    };
                    let grouped = scan::outermost(group.unwrap_or_default()).map(|it| &it[0]);
                    outline
                        .names
                        .extend(grouped.filter(starts_line).chain([next]).map(|it| it.text));
                }
                _ => {}
            }
        }
        for window in tokens.windows(4) {
            let [before, owner, dot, member] = [0, 1, 2, 3].map(|index| window[index].text);
            let is_field = before == "." && !code[..window[0].offset].ends_with('.');
            if !is_field && dot == "." && member.starts_with(char::is_uppercase) {
                outline.qualifiers.push(owner);
            }
        }
        outline
    }

    /// `tokens` follow a `func`, which may also start a type or a literal.
    fn note_function(&mut self, tokens: &[Token<'a>]) -> Option<()> {
        let receiver = scan::enclosed(tokens).filter(|_| tokens[0].text == "(");
        let (name, rest) = receiver.map_or(tokens, |it| it.1).split_first()?;
        rest.first().filter(|open| open.text == "(" && name.is_word() && name.text != "func")?;
        let count = scan::split_at_commas(scan::enclosed(rest)?.0).len();
        let owner = receiver.and_then(|it| it.0.last()).map(|ty| ty.text.to_owned());
        if owner.is_none() {
            self.names.push(name.text);
            self.main = self.main.or((name.text == "main").then_some(name.offset));
        }
        let name = name.text.to_owned();
        self.functions.push(Declared { name, owner, arity: count..=count, is_public: true });
        Some(())
    }

    fn note_imports(&mut self, specs: &[Token<'a>]) {
        for spec in specs.split_inclusive(|token| token.text.starts_with('"')) {
            let Some(path) = spec.last().and_then(|it| it.text.strip_prefix('"')) else { continue };
            let path = path.trim_end_matches('"');
            let alias = spec.iter().find(|token| token.is_word()).map(|token| token.text);
            self.imports.insert(alias.unwrap_or(package_name(path)), path);
        }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    fn lacks(&self, package: &str) -> bool {
        let is_used = self.qualifiers.contains(&package);
        is_used && !self.declares(package) && !self.imports.contains_key(package)
    }

    /// The source as a file of the package `main`, with the imports that it lacks and without its
    /// own `main`. `outside` is what lies outside the markers. Every position stays as it was.
    pub fn completed(&self, code: &str, outside: &Outline, file: &str) -> String {
        let mut body = code.to_owned();
        if let Some(clause) = self.package_clause.clone() {
            let has_semicolon = code[clause.end..].starts_with(';');
            scan::blank(&mut body, clause.start..clause.end + usize::from(has_semicolon));
        }
        if let Some(at) = self.main {
            body.replace_range(at..at + "main".len(), "_   ");
        }
        let automatic = AUTOMATIC.iter().map(|(path, _)| (package_name(path), *path));
        let standard = outside.imports.iter().filter(|(_, path)| !path.contains('.'));
        let known: BTreeMap<_, _> = automatic.chain(standard.map(|(a, b)| (*a, *b))).collect();
        let (mut header, mut uses) = (String::from("package main\n"), String::new());
        for (name, path) in known.into_iter().filter(|(name, _)| self.lacks(name)) {
            header += &format!("import {name} {path:?}\n");
            // The name may be a local variable's, and an unused import is an error.
            if let Some((_, member)) = AUTOMATIC.iter().find(|it| it.0 == path && self.is_balanced)
            {
                uses += &format!("\nvar _ = {name}.{member}");
            }
        }
        format!("{header}//line {file}:1:1\n{body}{uses}\n")
    }
}
