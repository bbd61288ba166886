//! The stand-alone C++ program, and its debugger.

use std::path::Path;

use anyhow::Result;

use super::SOLUTION;
use super::kit::{SOURCES, is_clang};
use crate::lang::alone::{Call, Debugger, Project};
use crate::lang::launch::EXECUTABLE;
use crate::lang::native::{Native, Stop};
use crate::lang::{Job, Tool};
use crate::spec::Shape;

const FLAGS: &str = "-std=c++2b -g -w -fwrapv -fsigned-char -D_GLIBCXX_ASSERTIONS -idirafter kata/fallback main.cpp";
const CMAKE: &str = "cmake_minimum_required(VERSION 3.20)
project(solution CXX)
set(CMAKE_CXX_STANDARD 23)
add_executable(solution main.cpp)
target_compile_options(solution PRIVATE -g -fwrapv -fsigned-char -idirafter ${CMAKE_SOURCE_DIR}/kata/fallback)
";

/// `judged` is the main file of a judged build.
pub fn project(judged: &str, solution: &str, call: &Call) -> Project {
    let body =
        judged.replacen("prelude.hpp", "kata/alone.cpp", 1).replace(SOLUTION, "solution.cpp");
    let input = literal(call.input.as_bytes());
    let main = format!(
        "{body}#undef main\n\nint main() {{\n    kata_runtime::print_answer({input});\n}}\n"
    );
    let line = |file: &Path| format!("#line 1 {}\n", literal(file.to_string_lossy().as_bytes()));
    let solution = call.shown_as.as_deref().map(line).unwrap_or_default() + solution;
    let command = format!("g++ {FLAGS} -o {EXECUTABLE}\n./{EXECUTABLE}");
    Project::new(("main.cpp", &main), ("solution.cpp", &solution), &command)
        .with("", &[("CMakeLists.txt", CMAKE)])
        .with("kata/", SOURCES)
}

fn literal(bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", String::from_iter(bytes.iter().map(escaped)))
}

pub fn debugger(job: &Job, compiler: &Tool, call: &Call, folder: &Path) -> Result<Debugger> {
    let native = Native::find(job.toolchains, is_clang(compiler), None)?;
    let mut command = compiler.command_in(folder);
    command.args(FLAGS.split_whitespace()).args(["-o", EXECUTABLE]);
    command.args(is_clang(compiler).then_some("-fstandalone-debug"));
    command.args(cfg!(windows).then_some("-static"));
    compiler.succeed(command)?;
    let constructor = |class: &str| class.rsplit("::").next().unwrap_or(class).to_owned();
    let stops = call.stops(job.signature, constructor).into_iter().map(|stop| {
        Stop::Function(stop.owner.map_or(String::new(), |owner| owner + "::") + &stop.name)
    });
    Ok(native.interactive(folder, &Vec::from_iter(stops), job.signature.shape != Shape::Class))
}
