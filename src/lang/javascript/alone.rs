//! The stand-alone program for Node, and `node inspect`.

use std::path::Path;

use anyhow::Result;

use super::RUNTIME;
use crate::lang::alone::{Call, Debugger, Project};
use crate::lang::{Job, Tool};
use crate::process::free_port;

const MAIN: &str = "require(\"./kata/alone.js\").main();\n";
const COMMANDS: &str = "n next   s step in   o out   p EXPR   list()   c continue   .exit";

/// `scripts` are as for [`super::launch`].
pub fn project(job: &Job, call: &Call, scripts: [&str; 2]) -> Project {
    let plan = call.plan(job.signature, "");
    Project::new(("main.js", MAIN), ("solution.js", scripts[0]), "node main.js")
        .with("", &[RUNTIME[0], ("call.json", &plan), ("kata/plain.js", scripts[1])])
        .with("kata/", RUNTIME)
}

pub fn debugger(node: &Tool, folder: &Path) -> Result<Debugger> {
    let mut command = node.command_in(folder);
    command.args(["inspect", &format!("--port={}", free_port()?), "main.js", "--stop"]);
    command.env("NODE_INSPECT_RESUME_ON_START", "1");
    Ok(Debugger { name: "node inspect", commands: COMMANDS, command })
}
