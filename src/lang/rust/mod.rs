//! Rust: the solution is compiled as a module, with generated glue, against a cached runtime.

mod glue;
mod outline;
mod starter;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::cache::{key_with, write_files};
use super::scan::Dialect;
use super::{Build, Job, Language, Launch, Tool, Toolchains};
use crate::process::Printed;
use crate::spec::{Signature, Type, Verdict};
use outline::Outline;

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
    -Cembed-bitcode=no -Cprefer-dynamic -Crpath --cap-lints=allow --color=never -osolution main.rs";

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

    fn install_hint(&self) -> &'static str {
        "Install Rust from https://rustup.rs."
    }

    fn tool(&self, toolchains: &Toolchains) -> Result<Tool> {
        toolchains.find(self, &["rustc"], |found, folder| {
            let version = found.output(&["--version"], folder)?.trim().to_owned();
            // rustup's proxy would cost as much as a small build.
            let real =
                Path::new(found.output(&["--print=sysroot"], folder)?.trim()).join("bin/rustc");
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
        let marked = job.source.marked().with_last_definitions(Dialect::Rust);
        let outline = Outline::of(&marked.code);
        let imports = Outline::of(&marked.outside).std_imports.join(";\n").replace(";;", ";");
        let root = crate_root(job.signature, &outline, &imports);
        // Anything added to an unfinished source would show up in its errors.
        let (code, glue) = match glue::call_block(job.signature, &outline) {
            _ if !outline.is_balanced => (marked.code, String::new()),
            Ok(block) => {
                let link = format!("\nuse super::*; #[path = {GLUE:?}] pub mod kata_glue;\n");
                (marked.code + &link, glue_module(job.signature, &outline, &block))
            }
            Err(misfit) if misfit.is_empty() => return Ok(Build::NoEntry),
            Err(misfit) => return Ok(Build::WrongSignature(misfit)),
        };
        let files = [("main.rs", root.as_str()), (SOLUTION, &code), (GLUE, &glue)];
        let runtime = runtime(job.toolchains, &rustc)?;
        let runtime_id = runtime.to_string_lossy();
        let key = key_with(&[&runtime_id, FLAGS], &files);
        let built = job.toolchains.cache.get_or_build(&key, "solution", |folder| {
            write_files(folder, &files)?;
            compile(&rustc, &runtime, folder)
        })?;
        Ok(match built {
            Ok(program) => Build::Ready(Launch { program, ..Launch::default() }),
            Err(refusal) => refusal,
        })
    }

    fn crash_dump_starts(&self) -> &'static [&'static str] {
        &["\nthread 'main'", "memory allocation of"]
    }

    fn explain_crash(&self, printed: &Printed) -> Option<(Verdict, String)> {
        printed.stderr.lines().rev().find_map(|line| {
            if line.starts_with("memory allocation of") {
                return Some((Verdict::MemoryLimit, line.to_owned()));
            }
            let words = "stack overflow: the recursion never ends, or goes millions deep";
            line.contains("overflowed its stack").then(|| (Verdict::RuntimeError, words.to_owned()))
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

fn compile(rustc: &Tool, runtime: &Path, folder: &Path) -> Result<Result<(), Build>> {
    let attempt = |edition: &str| {
        let mut command = rustc.command_in(folder);
        command.arg(edition).args(FLAGS.split_whitespace());
        command.arg("--extern").arg(format!("kata_runtime={}", runtime.display()));
        rustc.run(command)
    };
    // Most files in the wild are from 2021 or before; the few with let chains say so.
    let mut finished = attempt("--edition=2021")?;
    if !finished.succeeded() && finished.printed.stderr.contains("Rust 2024") {
        finished = attempt("--edition=2024")?;
    }
    if finished.succeeded() {
        return Ok(Ok(()));
    }
    let words = &finished.printed.stderr;
    let errors = split_errors(words);
    let in_file = |file: &str| -> Vec<&str> {
        let is_there = |error: &&str| {
            error.lines().find(|line| line.contains("--> ")).is_some_and(|line| line.contains(file))
        };
        errors.iter().copied().filter(is_there).collect()
    };
    Ok(Err(match (&in_file(SOLUTION)[..], &in_file(GLUE)[..]) {
        ([], []) if finished.ending.is_err() => {
            Build::Rejected("compiling took too long or too much memory".into())
        }
        ([], []) => {
            bail!("rustc could not build the solution; `kata doctor` tests it. It said:\n{words}")
        }
        ([], [first, ..]) => {
            let complaint = first.lines().next().and_then(|line| line.split_once(": "));
            Build::WrongSignature(format!(
                "the types do not fit ({})",
                complaint.map_or("", |c| c.1)
            ))
        }
        (own, _) => Build::Rejected(own.join("\n\n")),
    }))
}

fn split_errors(words: &str) -> Vec<&str> {
    let mut starts: Vec<usize> = words.match_indices("\nerror").map(|(at, _)| at + 1).collect();
    starts.insert(0, 0);
    starts.push(words.len());
    starts.windows(2).map(|pair| words[pair[0]..pair[1]].trim_end()).collect()
}
