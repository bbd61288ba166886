//! The stand-alone Go program, and delve.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{RUNTIME, command, functions, glue, gods, module, written};
use crate::lang::alone::{Call, Debugger, Project};
use crate::lang::cache::write_files;
use crate::lang::launch::EXECUTABLE;
use crate::lang::outline::go::Outline;
use crate::lang::rewrite::Rewrite;
use crate::lang::{Job, Requirement, Tool};

const DELVE: Requirement = Requirement {
    name: "delve",
    oldest: &[],
    site: "https://github.com/go-delve/delve",
    windows: "go install github.com/go-delve/delve/cmd/dlv@latest",
    macos: "brew install delve",
    apt: "delve",
    dnf: "delve",
    pacman: "delve",
};
const COMMANDS: &str = "n next   s step in   so out   locals   p EXPR   c continue   q";

fn called(job: &Job) -> Result<Vec<String>> {
    let functions = functions(job.signature, &Outline::of(written(job).text()).functions);
    functions.ok().context("it no longer compiles")
}

pub fn project(job: &Job, go: &Tool, call: &Call) -> Result<Project> {
    // JSON's escapes are Go's too.
    let [signature, input] =
        [&serde_json::to_string(job.signature)?, &call.input].map(serde_json::to_string);
    let body =
        format!("kataruntime.PrintAnswer({}, {}, {})", input?, signature?, called(job)?.join(", "));
    let code = written(job);
    let main = glue(job.signature, &Outline::of(code.text()), &body);
    let own = call.shown_as.as_deref().and_then(Path::to_str).filter(|it| !it.contains('\n'));
    let line = own.map_or(String::new(), |file| format!("//line {file}:1\n"));
    let solution = line + code.with(Rewrite::GoCompletion).text();
    let gods = gods::requirements(go, &solution, job.toolchains.scratch()?.path())?;
    Ok(Project::new(("main.go", &main), ("solution.go", &solution), "go run .")
        .with("", &[("go.mod", &(module(go, "./kata") + &gods))])
        .with("kata/", &RUNTIME[..RUNTIME.len() - 1]))
}

pub fn debugger(job: &Job, go: &Tool, folder: &Path) -> Result<Debugger> {
    let delve = job.toolchains.debugger(&["dlv"], &DELVE)?;
    go.succeed(command(
        go,
        &["build", "-buildvcs=false", "-gcflags=-N -l", "-o", EXECUTABLE],
        folder,
    ))?;
    let stop = |function: &String| {
        let name = function.replace("new(", "").replace(['(', '*', ')'], "");
        format!("break main.{name}\n")
    };
    let stops = String::from_iter(called(job)?.iter().filter(|it| *it != "nil").map(stop));
    // delve stops on a function's header.
    write_files(folder, &[("delve.txt", &format!("{stops}continue\nnext\n"))])?;
    let mut command = Command::new(delve);
    command.current_dir(folder).args(["exec", "--init=delve.txt", "--check-go-version=false"]);
    command.arg("--allow-non-terminal-interactive").arg(folder.join(EXECUTABLE));
    Ok(Debugger { name: "delve", commands: COMMANDS, command })
}
