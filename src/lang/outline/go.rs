//! What a Go source declares and uses.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::lang::entry::{Access, Declared, Takes};
use crate::lang::scan::{self, Dialect, Token};

#[derive(Default)]
pub struct Outline<'a> {
    pub functions: Vec<Declared>,
    /// Of the functions, types, variables and constants of the top level.
    names: Vec<&'a str>,
    /// Paths, by the name that they are imported as.
    pub imports: BTreeMap<&'a str, &'a str>,
    /// The `x` of each `x.Y`, which may be a package.
    qualifiers: Vec<&'a str>,
    pub package_clause: Option<Range<usize>>,
    /// Where the name of its own `main` is.
    pub main: Option<usize>,
    /// Where the first thing after the imports starts.
    pub first_declaration: Option<usize>,
}

pub fn package_name(path: &str) -> &str {
    path.trim_end_matches("/v2").rsplit('/').next().unwrap_or(path)
}

impl<'a> Outline<'a> {
    pub fn of(code: &'a str) -> Self {
        let tokens = scan::tokens(code, Dialect::Go);
        let mut outline = Self::default();
        for rest in scan::outermost(&tokens) {
            let [keyword, next, ..] = rest else { break };
            let group = scan::enclosed(&rest[1..]).filter(|_| next.text == "(").map(|it| it.0);
            if matches!(keyword.text, "func" | "type" | "var" | "const") {
                outline.first_declaration.get_or_insert(keyword.offset);
            }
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
        let (access, takes) = (Access::Public, Takes::Between(count, count));
        self.functions.push(Declared { name, owner, access, takes });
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

    /// Whether it seems to use a package that it does not import.
    pub fn lacks(&self, package: &str) -> bool {
        let is_used = self.qualifiers.contains(&package);
        is_used && !self.declares(package) && !self.imports.contains_key(package)
    }
}
