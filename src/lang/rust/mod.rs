//! Rust: the solution is compiled as a module, with generated glue, against a cached runtime.

mod diagnostics;
pub mod glue;
mod starter;

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::cache::{key_with, write_files};
use super::launch::{Build, EXECUTABLE, Launch, Refusal};
use super::outline::rust::Outline;
use super::rewrite::{Code, Rewrite};
use super::scan::Dialect;
use super::trace::Trace;
use super::{Job, Language, Requirement, Tool, Toolchains};
use crate::process::Printed;
use crate::spec::{Signature, Type, Verdict};

pub struct Rust;

const RUNTIME: &[(&str, &str)] = &[
    ("lib.rs", "pub mod runtime;"),
    ("runtime/mod.rs", include_str!("../../../runtime/rust/mod.rs")),
    ("runtime/convert.rs", include_str!("../../../runtime/rust/convert.rs")),
    ("runtime/links.rs", include_str!("../../../runtime/rust/links.rs")),
    ("runtime/nodes.rs", include_str!("../../../runtime/rust/nodes.rs")),
    ("runtime/parse.rs", include_str!("../../../runtime/rust/parse.rs")),
    ("runtime/random.rs", include_str!("../../../runtime/rust/random.rs")),
    ("runtime/serve.rs", include_str!("../../../runtime/rust/serve.rs")),
    ("runtime/value.rs", include_str!("../../../runtime/rust/value.rs")),
];

const SOLUTION: &str = "kata_solution.rs";
const GLUE: &str = "kata_glue.rs";
const RUNTIME_FLAGS: &str = "--edition=2021 --crate-type=rlib --crate-name=kata_runtime \
    -Copt-level=3 -Cembed-bitcode=no --cap-lints=allow lib.rs";
/// Line tables let a panic inside the standard library be traced to the solution's line.
const FLAGS: &str = "-Copt-level=1 -Coverflow-checks=on -Cdebuginfo=line-tables-only \
    -Cembed-bitcode=no --cap-lints=allow --color=never main.rs";
/// Linking to the shared standard library is quicker, but a Windows program could not find it.
const LINKING: &[&str] = if cfg!(windows) { &[] } else { &["-Cprefer-dynamic", "-Crpath"] };

impl Language for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn title(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn time_factor(&self) -> f64 {
        1.0
    }

    fn requirement(&self) -> Requirement {
        Requirement {
            name: "Rust",
            oldest: &[("rustc", "1.75")],
            site: "https://rustup.rs",
            windows: "winget install Rustlang.Rustup",
            macos: "brew install rust",
            apt: "",
            dnf: "rust",
            pacman: "rust",
        }
    }

    fn tool(&self, toolchains: &Toolchains) -> Result<Tool> {
        toolchains.find(self, &["rustc"], |found, folder| {
            let version = found.output(&["--version"], folder)?.trim().to_owned();
            // rustup's proxy would cost as much as a small build.
            let real = Path::new(found.output(&["--print=sysroot"], folder)?.trim())
                .join("bin")
                .join("rustc")
                .with_extension(EXE_EXTENSION);
            let use_real = found.arguments.is_empty() && real.exists();
            Ok(Tool { program: if use_real { real } else { found.program }, version, ..found })
        })
    }

    fn declaration(&self, signature: &Signature) -> String {
        starter::declaration(signature)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn self_test(&self) -> &'static str {
        "fn depth(n: i32) -> i32 { if n == 0 { 0 } else { 1 + std::hint::black_box(depth(n - 1)) } }"
    }

    fn has_any_type(&self) -> bool {
        true
    }

    fn build(&self, job: &Job, _scratch: &Path) -> Result<Build> {
        let rustc = self.tool(job.toolchains)?;
        let code = job.code().with(Rewrite::RustTestItems).with(Rewrite::Superseded(Dialect::Rust));
        let outline = Outline::of(code.text());
        let outside = Code::whole(code.outside()).with(Rewrite::RustTestItems);
        let imports = Outline::of(outside.text()).std_imports.join(";\n").replace(";;", ";");
        let root = crate_root(job.signature, &outline, &imports);
        // Anything added to an unfinished source would show up in its errors.
        let (link, glue) = match glue::call_block(job.signature, &outline) {
            _ if !outline.is_balanced => Default::default(),
            Ok(block) => {
                let link = format!("\nuse super::*; #[path = {GLUE:?}] pub mod kata_glue;\n");
                (link, glue_module(job.signature, &outline, &block))
            }
            Err(misfit) => return Ok(Err(Refusal::Entry(misfit))),
        };
        let linked = format!("{}{link}", code.text());
        let files = [("main.rs", root.as_str()), (SOLUTION, &linked), (GLUE, &glue)];
        let runtime = runtime(job.toolchains, &rustc)?;
        let runtime_id = runtime.to_string_lossy();
        let key = key_with(&[&runtime_id, FLAGS], &files);
        let built = job.toolchains.cache.get_or_build(&key, EXECUTABLE, |folder| {
            write_files(folder, &files)?;
            compile(&rustc, &runtime, &code, folder)
        })?;
        Ok(built.map(|program| Launch { program, code, ..Launch::default() }))
    }

    fn tell_trace(&self, trace: &Trace, code: &Code) -> String {
        let place = trace.innermost(code).map(|at| format!("panicked at {SOLUTION}:{at}:\n"));
        place.unwrap_or_default() + &trace.words
    }

    fn crash_dump_starts(&self) -> &'static [&'static str] {
        &["\nthread 'main'", "memory allocation of"]
    }

    fn explain_crash(&self, printed: &Printed) -> Option<(Verdict, Trace)> {
        printed.stderr.lines().rev().find_map(|line| {
            if line.starts_with("memory allocation of") {
                return Some((Verdict::MemoryLimit, Trace::bare(line)));
            }
            let words = "stack overflow: the recursion never ends, or goes millions deep";
            line.contains("overflowed its stack")
                .then(|| (Verdict::RuntimeError, Trace::bare(words)))
        })
    }

    fn stricter_note(&self, message: &str) -> Option<&'static str> {
        message.contains("with overflow").then_some(
            "This is stricter than LeetCode on purpose: there an overflow wraps around silently. \
             Use a wider type, or wrapping_add and its kin if you mean to wrap.",
        )
    }
}

fn runtime(toolchains: &Toolchains, rustc: &Tool) -> Result<PathBuf> {
    let identity = rustc.identity();
    let key = key_with(&[&identity, RUNTIME_FLAGS], RUNTIME);
    toolchains.cache.get_or_make(&key, "libkata_runtime.rlib", |folder| {
        toolchains.announce("Building the Rust runtime. This takes a few seconds, once.");
        write_files(folder, RUNTIME)?;
        rustc.output(&RUNTIME_FLAGS.split_whitespace().collect::<Vec<_>>(), folder).map(drop)
    })
}

/// The solution sees these names through a glob import, so its own definitions win.
fn crate_root(signature: &Signature, outline: &Outline, imports: &str) -> String {
    let (nodes, _) = glue::node_module(signature);
    let end = if imports.is_empty() || imports.ends_with(';') { "" } else { ";" };
    // Only a type of this crate can be given methods, or an ordering for a heap.
    let local =
        if extends_a_node(outline) { starter::nodes(signature).concat() } else { String::new() };
    format!(
        "use kata_runtime::runtime::{{nodes::{nodes}::*, prelude::*}};\n{imports}{end}\n{local}\
         pub struct Solution;\n#[path = {SOLUTION:?}] mod solution;\n\
         fn main() {{ kata_runtime::runtime::serve::serve(solution::kata_glue::call) }}\n"
    )
}

fn extends_a_node(outline: &Outline) -> bool {
    let is_ambient_node = |name: &String| {
        ["ListNode", "TreeNode", "Node"].contains(&name.as_str()) && !outline.structs.contains(name)
    };
    outline.extended.iter().any(is_ambient_node)
}

fn glue_module(signature: &Signature, outline: &Outline, block: &str) -> String {
    let (kind, node) = glue::node_module(signature);
    let needs_node = kind != "list" || signature.uses(&Type::LinkedList);
    let nodes = [(kind, node, needs_node), ("tree", "TreeNode", signature.uses(&Type::Tree))];
    let mut text = String::from("use super::*;\nuse kata_runtime::runtime as rt;\n");
    for (kind, node, needed) in nodes {
        if needed && (extends_a_node(outline) || outline.structs.iter().any(|own| own == node)) {
            text += &format!("kata_runtime::node_conversions!({kind} {node});\n");
        }
    }
    text + &format!("pub fn call(args: &[rt::value::Value]) -> rt::convert::Answer {block}\n")
}

fn compile(
    rustc: &Tool,
    runtime: &Path,
    code: &Code,
    folder: &Path,
) -> Result<Result<(), Refusal>> {
    let attempt = |edition: &str| {
        let mut command = rustc.command_in(folder);
        command.arg(edition).args(FLAGS.split_whitespace()).args(LINKING).args(["-o", EXECUTABLE]);
        command.arg("--extern").arg(format!("kata_runtime={}", runtime.display()));
        rustc.compile(command, |words| diagnostics::refusal(words, code))
    };
    // Most files in the wild are from 2021 or before; the few with let chains say so.
    match attempt("--edition=2021")? {
        Err(Refusal::Errors(words, _)) if words.contains("Rust 2024") => attempt("--edition=2024"),
        built => Ok(built),
    }
}
