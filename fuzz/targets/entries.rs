#![no_main]

use std::sync::LazyLock;

use kata_fuzz::lang::scan::Dialect;
use kata_fuzz::lang::{cpp, go, java, rust, superseded};
use kata_fuzz::spec::Spec;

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

libfuzzer_sys::fuzz_target!(|source: &str| {
    let outline = rust::outline::Outline::of(source);
    for spec in &*SPECS {
        let _ = rust::glue::call_block(&spec.signature, &outline);
    }
    cpp::outline::Outline::of(source);
    let outline = go::outline::Outline::of(source);
    outline.completed(source, &outline, "a.go");
    java::adapt::imports(&SPECS[0].signature, source);
    // Messages name the user's lines, so a rewrite must keep them.
    let lines = |text: &str| text.matches('\n').count();
    for dialect in [Dialect::Cpp, Dialect::Java, Dialect::Rust] {
        assert_eq!(lines(&superseded::last_definitions(source, dialect)), lines(source));
    }
    assert_eq!(lines(&cpp::recursive_lambda::rewritten(source)), lines(source));
    assert_eq!(lines(&java::adapt::for_any_file_name(source)), lines(source));
});
