//! The places of errors, from tests/data/languages/diagnostics.toml.

use std::collections::BTreeMap;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Language, data, sandbox};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    source: String,
    says: String,
    #[serde(default)]
    flags: Vec<String>,
}

const MARKS: [char; 2] = ['‸', '‿'];

fn marked_places(source: &str) -> Vec<Value> {
    let mut places = Vec::new();
    for (line, text) in (1..).zip(source.lines()) {
        for (at, mark) in text.match_indices(MARKS) {
            let column = 1 + text[..at].replace(MARKS, "").chars().count();
            places.push(json!([line, (mark == "‸").then_some(column)]));
        }
    }
    places
}

impl Language {
    pub(super) fn errors_have_their_line_and_column(&self) {
        let table: BTreeMap<String, BTreeMap<String, BTreeMap<String, Row>>> = data("diagnostics");
        let (sandbox, mut complaints) = (sandbox(), Vec::new());
        let (comment, is_clang) = (self.comment(), self.is_clang());
        // Before 3.11 it has no columns for a running program, and its tokenizer names others.
        let is_old_python = self.name == "python" && {
            let mut probe = Command::new(if cfg!(windows) { "python" } else { "python3" });
            probe.args(["-c", "import sys; sys.exit(sys.version_info >= (3, 11))"]);
            probe.status().unwrap().success()
        };
        for verdict in ["compile_error", "runtime_error"] {
            for (name, Row { source, says, flags }) in &table[&self.name][verdict] {
                let between_markers = format!(
                    "scaffolding é (\n\n{comment} @lc code=start\n{source}\n{comment} @lc code=end\n)\n"
                );
                for source in [source, &between_markers] {
                    let flags =
                        flags.iter().map(String::as_str).chain(["--json", "--input", "[4]"]);
                    let saved = source.replace(MARKS, "").replace('\n', "\r\n");
                    let report =
                        sandbox.check("nim", &self.file(), saved, &Vec::from_iter(flags)).json();
                    let found =
                        report["failure"]["diagnostics"].as_array().cloned().unwrap_or_default();
                    let places: Vec<_> =
                        found.iter().map(|it| json!([it["line"], it["column"]])).collect();
                    let wanted = marked_places(source);
                    let has_columns = match verdict {
                        "compile_error" => !(is_old_python && name.contains("tokenizer")),
                        // The table has g++'s, and clang names the start of an expression instead.
                        _ => !is_old_python && !is_clang,
                    };
                    let is_same = |(found, wanted): (&Value, &Value)| {
                        found[0] == wanted[0] && (found[1] == wanted[1] || !has_columns)
                    };
                    let is_right = report["verdict"] == verdict
                        && !wanted.is_empty()
                        && places.len() == wanted.len()
                        && places.iter().zip(&wanted).all(is_same)
                        && found.iter().all(|it| it["message"].as_str().unwrap().contains(says));
                    complaints.extend(
                        (!is_right).then(|| format!("{name}: wanted {}\n{report}", json!(wanted))),
                    );
                }
            }
        }
        assert!(complaints.is_empty(), "{}", complaints.join("\n"));
    }
}
