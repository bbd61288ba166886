#![no_main]

use std::sync::LazyLock;

use kata_judge::internals::{Code, Dialect, Rewrite, Spec, call_block, choose, outline};

/// One kata of each shape that the glue treats differently.
static SPECS: LazyLock<[Spec; 4]> = LazyLock::new(|| {
    let files = [
        include_str!("../../katas/rotate-image/kata.toml"),
        include_str!("../../katas/linked-list-cycle/kata.toml"),
        include_str!("../../katas/min-stack/kata.toml"),
        include_str!("../../katas/serialize-and-deserialize-binary-tree/kata.toml"),
    ];
    files.map(|text| Spec::parse(text, "kata.toml").unwrap())
});

const REWRITES: [Rewrite; 10] = [
    Rewrite::Superseded(Dialect::Cpp),
    Rewrite::Superseded(Dialect::Java),
    Rewrite::Superseded(Dialect::Rust),
    Rewrite::RustTestItems,
    Rewrite::CppRecursiveLambdas,
    Rewrite::CppVariableArrays,
    Rewrite::JavaFileName,
    Rewrite::JavaImports(None),
    Rewrite::GoCompletion,
    Rewrite::JavaScriptModules,
];

libfuzzer_sys::fuzz_target!(|source: &str| {
    for spec in &*SPECS {
        let _ = call_block(&spec.signature, &outline::rust::Outline::of(source));
        let _ = choose(&spec.signature, &outline::cpp::Outline::of(source).functions);
        let _ = choose(&spec.signature, &outline::go::Outline::of(source).functions);
    }
    // Messages name the user's lines, so a rewrite must keep them.
    for rewrite in REWRITES {
        let code = Code::of(source).with(rewrite);
        assert_eq!(code.text().matches('\n').count(), source.matches('\n').count());
        for (before, (end, _)) in code.text().match_indices('\n').enumerate() {
            assert_eq!(code.position(end).line, before + 1);
        }
    }
});
