use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use super::*;
use crate::lang::place::Column;

/// By their names in the table. Markers are taken out before any of them.
const REWRITES: [(&str, Option<Rewrite>); 20] = [
    ("markers", None),
    ("pasted-spaces", Some(Rewrite::PastedSpaces(Dialect::Python))),
    ("repository-cpp", Some(Rewrite::Repository(Dialect::Cpp))),
    ("repository-go", Some(Rewrite::Repository(Dialect::Go))),
    ("repository-java", Some(Rewrite::Repository(Dialect::Java))),
    ("repository-rust", Some(Rewrite::Repository(Dialect::Rust))),
    ("cpp-shadowed-types", Some(Rewrite::CppShadowedTypes)),
    ("superseded-cpp", Some(Rewrite::Superseded(Dialect::Cpp))),
    ("superseded-java", Some(Rewrite::Superseded(Dialect::Java))),
    ("superseded-rust", Some(Rewrite::Superseded(Dialect::Rust))),
    ("rust-test-items", Some(Rewrite::RustTestItems)),
    ("rust-underived-debug", Some(Rewrite::RustUnderivedDebug("TreeNode"))),
    ("java-printable-nodes", Some(Rewrite::JavaPrintableNodes)),
    ("cpp-recursive-lambdas", Some(Rewrite::CppRecursiveLambdas)),
    ("cpp-variable-arrays", Some(Rewrite::CppVariableArrays)),
    ("cpp-wide-long", Some(Rewrite::CppWideLong)),
    ("java-file-name", Some(Rewrite::JavaFileName)),
    ("java-imports", Some(Rewrite::JavaImports(Some(NodeType::Graph)))),
    ("go-completion", Some(Rewrite::GoCompletion)),
    ("javascript-modules", Some(Rewrite::JavaScriptModules)),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    before: String,
    after: Option<String>,
}

fn table() -> BTreeMap<String, BTreeMap<String, Case>> {
    toml::from_str(include_str!("../../../tests/data/languages/rewrites.toml")).unwrap()
}

fn rewritten(source: &str, rewrite: Option<Rewrite>) -> Code {
    rewrite.into_iter().fold(Code::of(source), Code::with)
}

/// Each `¤` is found where the user wrote one, whichever unit the tool counts in.
fn assert_places_hold(source: &str, code: &Code) {
    assert_eq!(code.text().matches('\n').count(), source.matches('\n').count());
    for (index, line) in code.text().lines().enumerate() {
        for (at, _) in line.match_indices('¤') {
            let before = &line[..at];
            let counts = [before.chars().count(), before.encode_utf16().count()];
            for column in [Column::Bytes(at), Column::Chars(counts[0]), Column::Utf16(counts[1])] {
                let found = code.locate(Place { line: index + 1, column: Some(column) });
                assert_eq!(found.line, index + 1, "{source}");
                let written = code.line(found.line).chars().nth(found.column.unwrap() - 1);
                assert_eq!(written, Some('¤'), "{found} in {source}");
            }
        }
    }
}

#[test]
fn each_rewrite_does_as_its_table_says() {
    let mut table = table();
    let squeezed = |text: &str| -> Vec<String> {
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    };
    for (name, rewrite) in REWRITES {
        for (title, Case { before, after }) in table.remove(name).expect(name) {
            let code = rewritten(&before, rewrite);
            let after = after.as_ref().unwrap_or(&before);
            let (head, tail) = after.split_once('…').unwrap_or((after, ""));
            let (text, expected) = (squeezed(code.text()).join("\n"), [head, tail].map(squeezed));
            let [head, tail] = expected.map(|lines| lines.join("\n"));
            let is_right = match after.contains('…') {
                true => text.starts_with(&head) && text.ends_with(&tail),
                false => text == head,
            };
            assert!(is_right, "{name}, {title}:\n{}", code.text());
            assert!(code.text().contains('¤'), "{name}, {title} marks no place");
            assert_places_hold(&before, &code);
        }
    }
    assert!(table.is_empty(), "no such rewrites: {:?}", table.keys());
}

#[test]
fn a_place_in_added_text_or_past_the_end_is_still_in_the_file() {
    let code = Code::of("\nclass É {\n\n").with(Rewrite::JavaImports(None));
    let at = |line, bytes| code.locate(Place { line, column: Some(Column::Bytes(bytes)) });
    assert_eq!([at(1, 30), at(2, 99), at(9, 0)].map(|it| it.to_string()), ["1:1", "2:10", "2:10"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Half-written files: the table's sources, each with a part cut out.
    #[test]
    fn any_text_keeps_its_lines(pick: prop::sample::Index, cut: [prop::sample::Index; 2]) {
        let cases: Vec<Case> = table().into_values().flat_map(BTreeMap::into_values).collect();
        let mut source: Vec<char> = pick.get(&cases).before.chars().collect();
        let [a, b] = cut.map(|it| it.index(source.len()));
        source.drain(a.min(b)..a.max(b));
        let source = String::from_iter(source);
        for (_, rewrite) in REWRITES {
            let code = rewritten(&source, rewrite);
            prop_assert_eq!(code.text().matches('\n').count(), source.matches('\n').count());
            for (offset, _) in code.text().match_indices('\n') {
                let line = Position::of(offset, code.text()).line;
                prop_assert_eq!(code.position(offset).line, line);
            }
        }
    }
}
