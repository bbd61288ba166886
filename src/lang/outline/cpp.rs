//! What a C++ source declares.

use crate::lang::entry::{Access, Declared, Takes};
use crate::lang::scan::{self, Dialect, Token, is_word_char};

#[derive(Default)]
pub struct Outline<'a> {
    pub functions: Vec<Declared>,
    /// With the namespaces and classes around each.
    classes: Vec<String>,
    pub macros: Vec<&'a str>,
    pub is_balanced: bool,
}

/// Where a declaration stands.
#[derive(Clone, Copy, Default)]
struct Scope<'s> {
    /// Empty, or ending in `::`.
    path: &'s str,
    is_class: bool,
    is_private: bool,
}

/// Scopes nest no deeper in any real solution.
const DEEPEST: usize = 8;

impl<'a> Outline<'a> {
    pub fn of(code: &'a str) -> Self {
        let mut outline = Self::default();
        let tokens = outline.preprocessed(scan::tokens(code, Dialect::Cpp));
        outline.is_balanced = scan::is_balanced(&tokens);
        outline.walk(&tokens, Scope::default());
        outline
    }

    pub fn defines(&self, class: &str) -> bool {
        self.classes.iter().any(|known| known == class)
    }

    /// Drops directives, and code under conditions such as `#ifdef LOCAL` that are plainly false.
    fn preprocessed(&mut self, mut tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
        // For each open condition: whether it holds, if that is known.
        let mut conditions: Vec<Option<bool>> = Vec::new();
        tokens.retain(|token| {
            let is_live = !conditions.contains(&Some(false));
            let Some(directive) = token.text.strip_prefix('#') else { return is_live };
            let words: Vec<&str> =
                directive.split(|c| !is_word_char(c)).filter(|word| !word.is_empty()).collect();
            let known = |name: &str| (!name.starts_with("__")).then(|| self.macros.contains(&name));
            match words[..] {
                ["define", name, ..] if is_live => self.macros.push(name),
                ["ifdef", name, ..] => conditions.push(known(name)),
                ["ifndef", name, ..] => conditions.push(known(name).map(|is| !is)),
                ["if", "0", ..] => conditions.push(Some(false)),
                ["if", "defined", name] => {
                    conditions.push(known(name).map(|is| is != directive.contains('!')))
                }
                ["if", ..] => conditions.push(None),
                ["else" | "elif", ..] => {
                    conditions.last_mut().into_iter().for_each(|last| *last = last.map(|is| !is));
                }
                ["endif", ..] => drop(conditions.pop()),
                _ => {}
            }
            false
        });
        tokens
    }

    fn walk(&mut self, tokens: &[Token], mut scope: Scope) {
        for rest in scan::outermost(tokens) {
            let [first, name, after, ..] = rest else { break };
            match first.text {
                "public" | "private" | "protected" if name.text == ":" => {
                    scope.is_private = first.text != "public";
                }
                "class" | "struct" | "namespace" if matches!(after.text, "{" | ":" | "final") => {
                    let Some(body) = body(&rest[1..]) else { continue };
                    let path = format!("{}{}::", scope.path, name.text);
                    let is_class = first.text != "namespace";
                    self.classes.extend(is_class.then(|| path.trim_end_matches(':').to_owned()));
                    if name.is_word() && path.matches("::").count() < DEEPEST {
                        self.walk(
                            body,
                            Scope { path: &path, is_class, is_private: first.text == "class" },
                        );
                    }
                }
                // The end of a result type, a name, and its parameters.
                _ if after.text == "(" && name.is_word() && first.text != "explicit" => {
                    let ends_type = first.is_word() || matches!(first.text, ">" | "*" | "&");
                    if ends_type && (scope.is_class || body(&rest[2..]).is_some()) {
                        self.note_function(name.text, &rest[2..], scope);
                    }
                }
                _ => {}
            }
        }
    }

    fn note_function(&mut self, name: &str, rest: &[Token], scope: Scope) {
        let params = scan::split_at_commas(scan::enclosed(rest).map_or(&[], |it| it.0));
        let params = params.iter().filter(|param| !matches!(param, [only] if only.text == "void"));
        let required = params.clone().filter(|param| param.iter().all(|token| token.text != "="));
        self.functions.push(Declared {
            name: name.to_owned(),
            owner: scope.is_class.then(|| scope.path.trim_end_matches(':').to_owned()),
            access: if scope.is_private { Access::Private } else { Access::Public },
            takes: Takes::Between(required.count(), params.count()),
        });
    }
}

/// What is in the braces that come before the declaration's end.
fn body<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let rest = scan::outermost(tokens).find(|rest| matches!(rest[0].text, "{" | ";"))?;
    Some(scan::enclosed(rest)?.0)
}
