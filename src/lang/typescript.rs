//! TypeScript: esbuild strips the types, and the rest is JavaScript's.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::cache::{key_with, write_files};
use super::javascript::{self, JavaScript, node_name, type_name};
use super::launch::{Build, Refusal};
use super::nodes::NodeType;
use super::place::{Column, Place};
use super::rewrite::{Code, Rewrite};
use super::trace::Trace;
use super::{Job, Language, Requirement, Tool, Toolchains};
use crate::process::Printed;
use crate::spec::{Signature, Verdict};

pub struct TypeScript;

const SOLUTION: &str = "kata_solution.ts";
const MAP: &str = "kata_solution.js.map";
const FLAGS: &str = "kata_solution.ts --outfile=kata_solution.js --sourcemap=external \
    --sources-content=false --tsconfig=tsconfig.json --log-level=error --color=false";
/// With this, a field's initializer may use a parameter property, as most solutions expect.
const CONFIG: &str = r#"{"compilerOptions": {"useDefineForClassFields": false}}"#;

impl Language for TypeScript {
    fn name(&self) -> &'static str {
        "typescript"
    }

    fn title(&self) -> &'static str {
        "TypeScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["ts", "mts"]
    }

    fn time_factor(&self) -> f64 {
        JavaScript.time_factor()
    }

    fn requirement(&self) -> Requirement {
        Requirement {
            name: "esbuild",
            oldest: &[("esbuild", "0.17")],
            site: "https://esbuild.github.io",
            windows: "npm install --global esbuild",
            macos: "brew install esbuild",
            apt: "esbuild",
            dnf: "",
            pacman: "esbuild",
        }
    }

    fn tool(&self, toolchains: &Toolchains) -> Result<Tool> {
        toolchains.find(self, &["esbuild"], |found, folder| {
            let version = format!("esbuild {}", found.output(&["--version"], folder)?.trim());
            Ok(Tool { version, ..found })
        })
    }

    fn declaration(&self, signature: &Signature) -> String {
        javascript::declaration(signature, |function, indent, keyword| {
            let params =
                function.arguments().map(|it| format!("{}: {}", it.name, type_name(&it.ty)));
            let (name, params) = (&function.name, params.collect::<Vec<_>>().join(", "));
            let returns = match name.as_str() {
                "constructor" => String::new(),
                _ => format!(": {}", type_name(&function.returns)),
            };
            format!("{indent}{keyword}{name}({params}){returns} {{\n\n{indent}}}\n")
        })
    }

    fn starter(&self, signature: &Signature) -> String {
        let mut parts: Vec<String> = NodeType::used_by(signature).into_iter().map(node).collect();
        parts.push(self.declaration(signature));
        parts.join("\n")
    }

    fn self_test(&self) -> &'static str {
        "function depth(n: number): number { return n === 0 ? 0 : 1 + depth(n - 1); }"
    }

    fn has_any_type(&self) -> bool {
        true
    }

    fn build(&self, job: &Job, scratch: &Path) -> Result<Build> {
        let esbuild = self.tool(job.toolchains)?;
        let node = JavaScript.tool(job.toolchains)?;
        let target = format!("--target=node{}", node.version_numbers().first().unwrap_or(&18));
        let code = job.code();
        let files = [(SOLUTION, code.text()), ("tsconfig.json", CONFIG)];
        let identity = esbuild.identity();
        let key = key_with(&[&identity, FLAGS, &target], &files);
        let built = job.toolchains.cache.get_or_build(&key, javascript::SOLUTION, |folder| {
            write_files(folder, &files)?;
            let mut command = esbuild.command_in(folder);
            command.args(FLAGS.split_whitespace()).arg(&target);
            esbuild.compile(command, |words| refusal(words, &code))
        })?;
        let script = match built {
            Ok(script) => script,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let read = |name: &str| {
            fs::read_to_string(script.with_file_name(name))
                .with_context(|| format!("cannot read {name} in the build cache"))
        };
        let stripped = Code::whole(&read(javascript::SOLUTION)?);
        let plain = stripped.clone().with(Rewrite::JavaScriptModules);
        write_files(scratch, &[(MAP, &read(MAP)?)])?;
        javascript::launch(job, node, [stripped.text(), plain.text()], code, scratch)
    }

    fn explain_crash(&self, printed: &Printed) -> Option<(Verdict, Trace)> {
        JavaScript.explain_crash(printed)
    }
}

/// esbuild writes an error's words, and on a later line its place. Further places are notes.
fn refusal(words: &str, code: &Code) -> Option<Refusal> {
    let diagnostics = words.split("[ERROR] ").skip(1).filter_map(|error| {
        let (place, _) = Place::find(error, SOLUTION, |bytes| Some(Column::Bytes(bytes)))?;
        Some(code.locate(place).saying(error.lines().next()?))
    });
    let is_own = words.contains(&format!("{SOLUTION}:"));
    is_own.then(|| Refusal::Errors(words.to_owned(), diagnostics.collect()))
}

fn node(node: NodeType) -> String {
    let name = node_name(node);
    let field = |link: &&str| match node {
        NodeType::Graph => format!("        public {link}: {name}[] = [],\n"),
        _ => format!("        public {link}: {name} | null = null,\n"),
    };
    let links: String = node.links().iter().map(field).collect();
    format!("class {name} {{\n    constructor(\n        public val = 0,\n{links}    ) {{}}\n}}\n")
}
