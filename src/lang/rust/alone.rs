//! The stand-alone Rust program, and its debugger.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{EDITION, GLUE, RUNTIME, SERVE, SOLUTION};
use crate::lang::Tool;
use crate::lang::alone::{Call, Debugger, Project};
use crate::lang::entry::Chosen;
use crate::lang::launch::EXECUTABLE;
use crate::lang::native::{Native, Stop};
use crate::lang::place::Position;
use crate::lang::scan::{self, Dialect, Token};
use crate::spec::{Shape, Signature};

const HEAD: &str = "#![allow(warnings)]\nextern crate self as kata_runtime;\n#[path = \"kata/mod.rs\"] pub mod runtime;\n";
const MAIN: &str = include_str!("../../../runtime/rust/alone.rs");

/// From the sources that lie beside a judged `program`.
pub fn project(program: &Path, call: &Call) -> Result<Project> {
    let read = |name| fs::read_to_string(program.with_file_name(name));
    let main = read("main.rs")?.replace(SERVE, MAIN).replace(SOLUTION, "solution.rs");
    let edition = read(EDITION)?;
    let manifest = format!(
        "[package]\nname = \"solution\"\nversion = \"0.0.0\"\nedition = \"{edition}\"\n\n\
         [[bin]]\nname = \"main\"\npath = \"main.rs\"\n\n[workspace]\n"
    );
    let others = [("Cargo.toml", &*manifest), (GLUE, &read(GLUE)?), ("input.txt", &call.input)];
    let main = format!("{HEAD}{main}");
    let project = Project::new(("main.rs", &main), ("solution.rs", &read(SOLUTION)?), "cargo run");
    Ok(project.with("", &others).with("kata/", RUNTIME).with("kata/", &[(EDITION, &edition)]))
}

pub fn debugger(
    native: Native,
    rustc: &Tool,
    signature: &Signature,
    call: &Call,
    folder: &Path,
) -> Result<Debugger> {
    let mut command = rustc.command_in(folder);
    command.arg("--edition").arg(fs::read_to_string(folder.join("kata").join(EDITION))?);
    command.args(["-g", "--cap-lints=allow", "main.rs", "-o", EXECUTABLE]);
    // rustc splits the flag at its last `=`, and debuggers cannot escape a quote.
    let is_plain =
        |file: &&Path| file.to_str().is_some_and(|it| !it.contains(['=', '\'', '"', '\n']));
    let shown = call.shown_as.as_deref().filter(is_plain).unwrap_or(Path::new("solution.rs"));
    command.arg(format!("--remap-path-prefix=solution.rs={}", shown.display()));
    rustc.succeed(command)?;
    let (source, file) =
        (fs::read_to_string(folder.join("solution.rs"))?, shown.file_name().unwrap_or_default());
    let lines = call
        .stops(signature, |_| "new".into())
        .into_iter()
        .filter_map(|it| header_line(&source, &it));
    let stops = lines.map(|line| Stop::Line(file.to_string_lossy().into_owned(), line));
    Ok(native.interactive(folder, &Vec::from_iter(stops), signature.shape != Shape::Class))
}

fn header_line(source: &str, Chosen { name, owner }: &Chosen) -> Option<usize> {
    let tokens = scan::tokens(source, Dialect::Rust);
    let is = |pair: &[Token], words: [&str; 2]| [pair[0].text, pair[1].text] == words;
    let mut pairs = tokens
        .windows(2)
        .skip_while(|it| owner.as_ref().is_some_and(|owner| !is(it, ["impl", owner])));
    let header = pairs.find(|pair| is(pair, ["fn", name]))?;
    Some(Position::of(header[0].offset, source).line)
}
