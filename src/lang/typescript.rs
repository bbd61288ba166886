//! TypeScript: esbuild strips the types, and the rest is JavaScript's.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::cache::{key_with, write_files};
use super::javascript::{self, JavaScript, node_name};
use super::nodes::NodeType;
use super::{Build, Job, Language, Tool, Toolchains};
use crate::process::Printed;
use crate::spec::{Signature, Type, Verdict};

pub struct TypeScript;

const SOLUTION: &str = "kata_solution.ts";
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

    fn install_hint(&self) -> &'static str {
        "Install Node and esbuild: `apt install nodejs esbuild`, `brew install node esbuild`, \
         or `npm install --global esbuild`."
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
        let code = job.source.marked().code;
        let files = [(SOLUTION, code.as_str()), ("tsconfig.json", CONFIG)];
        let identity = esbuild.identity();
        let key = key_with(&[&identity, FLAGS, &target], &files);
        let built = job.toolchains.cache.get_or_build(&key, javascript::SOLUTION, |folder| {
            write_files(folder, &files)?;
            let mut command = esbuild.command_in(folder);
            command.args(FLAGS.split_whitespace()).arg(&target);
            esbuild.compile(command, |words| {
                words.contains(&format!("{SOLUTION}:")).then(|| Build::Rejected(words.to_owned()))
            })
        })?;
        let script = match built {
            Ok(script) => script,
            Err(refusal) => return Ok(refusal),
        };
        for name in [SOLUTION, javascript::SOLUTION, "kata_solution.js.map"] {
            fs::copy(script.with_file_name(name), scratch.join(name))
                .with_context(|| format!("cannot copy {name} from the build cache"))?;
        }
        javascript::launch(job, node, scratch)
    }

    fn explain_crash(&self, printed: &Printed) -> Option<(Verdict, String)> {
        JavaScript.explain_crash(printed)
    }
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

pub fn type_name(ty: &Type) -> String {
    if let Some(node) = NodeType::of(ty) {
        return format!("{} | null", node_name(node));
    }
    match ty {
        Type::List(item) if NodeType::of(item).is_some() => format!("({})[]", type_name(item)),
        Type::List(item) => format!("{}[]", type_name(item)),
        Type::Void => "void".into(),
        Type::Bool => "boolean".into(),
        Type::Char | Type::Str => "string".into(),
        Type::Any => "any[]".into(),
        _ => "number".into(),
    }
}
