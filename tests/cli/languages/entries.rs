//! The rule for choosing the entry, from tests/data/languages/entries.toml.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Case, Language, data};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    case: BTreeMap<String, Row>,
    language: BTreeMap<String, Templates>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    kata: Option<String>,
    declares: String,
    refused: Option<String>,
    /// The verdict where any function takes any arguments.
    unchecked: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Templates {
    class: String,
    method: String,
    private: Option<String>,
    bare: Option<String>,
    param: String,
    /// The types of nim's parameter and result.
    #[serde(default)]
    nim: [String; 2],
    text: BTreeMap<String, String>,
    #[serde(default)]
    takes_any_arguments: bool,
}

impl Templates {
    fn function(&self, owner: &str, declared: &str, is_text: bool) -> Option<String> {
        let template = match (owner, declared.starts_with('-')) {
            ("", _) => self.bare.as_ref()?,
            (_, true) => self.private.as_ref()?,
            (_, false) => &self.method,
        };
        let (ty, result, values) = match is_text {
            true => (&self.text["type"], &self.text["type"], [&*self.text["wrong"], "a"]),
            false => (&self.nim[0], &self.nim[1], ["1 > 0", "a % 4 != 0"]),
        };
        let names = if declared.contains("/2") { &["a", "b"][..] } else { &["a"] };
        let params = names.iter().map(|name| self.param.replace("NAME", name).replace("TYPE", ty));
        let written = template
            .replace("NAME", declared.trim_matches(['-', '*']).trim_end_matches("/2"))
            .replace("PARAMS", &params.collect::<Vec<_>>().join(", "))
            .replace("VALUE", values[usize::from(declared.ends_with('*'))]);
        Some(written.replace("RESULT", result))
    }

    fn case(&self, row: &Row) -> Option<Case> {
        let kata = row.kata.as_deref().unwrap_or("nim");
        let declared: Vec<_> =
            row.declares.split(' ').map(|it| it.split_once('.').unwrap_or(("", it))).collect();
        let mut source = String::new();
        for group in declared.chunk_by(|a, b| a.0 == b.0) {
            let owner = group[0].0;
            let functions = group.iter().map(|it| self.function(owner, it.1, kata == "parrot"));
            let functions = functions.collect::<Option<Vec<_>>>()?.join("\n");
            let frame = if owner.is_empty() { "METHODS" } else { &self.class };
            source += &(frame.replace("METHODS", &functions).replace("OWNER", owner) + "\n");
        }
        let (verdict, says) = match row.unchecked.clone().filter(|_| self.takes_any_arguments) {
            Some(verdict) => (Some(verdict), None),
            None => (row.refused.as_ref().map(|_| "compile_error".into()), row.refused.clone()),
        };
        let (input, says) = ((kata == "nim").then(|| "[4]".into()), Vec::from_iter(says));
        Some(Case { kata: Some(kata.into()), input, verdict, says, source, ..Case::default() })
    }
}

impl Language {
    pub(super) fn the_entry_is_chosen_by_the_one_rule(&self) {
        let Table { case, language } = data("entries");
        let written =
            |(name, row): (&String, _)| Some((name.clone(), language[&self.name].case(row)?));
        let cases: Vec<_> = case.iter().filter_map(written).collect();
        assert!(cases.len() > case.len() / 2);
        self.passes(cases);
    }
}
