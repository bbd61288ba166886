//! The stand-alone Java program, and jdb.

use std::env::{consts::EXE_EXTENSION, join_paths};
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::compiler::{RUNTIME, javac};
use crate::error::refuse;
use crate::lang::Tool;
use crate::lang::alone::{Call, Debugger, Project};
use crate::lang::cache::write_files;
use crate::lang::rewrite::Code;
use crate::spec::Signature;

const MAIN: &str = "KataMain.java";
const COMMANDS: &str = "next   step   step up   locals   print EXPR   list   cont   quit";
/// A constant holds 65,535 bytes, at up to three for each of these.
const UNITS_IN_A_LITERAL: usize = 20_000;

pub fn project(signature: &Signature, code: &Code, call: &Call) -> Result<Project> {
    let [signature, chosen] =
        [serde_json::to_string(signature)?, serde_json::to_string(&call.chosen)?];
    let [signature, chosen, input] = [&signature, &chosen, &call.input].map(|it| expression(it));
    let main = format!(
        "public class KataMain {{
    public static void main(String[] arguments) throws Throwable {{
        String input = {input};
        String signature = {signature};
        String chosen = {chosen};
        System.out.println(kata.runtime.Alone.answer(signature, chosen, input));
    }}
}}
"
    );
    let solution = file_name(call);
    let command = format!("javac -g -encoding UTF-8 {MAIN} {solution}\njava KataMain");
    Ok(Project::new((MAIN, &main), (&solution, code.text()), &command).with("", RUNTIME))
}

/// jdb finds a source by the name that it was compiled under.
fn file_name(call: &Call) -> String {
    let own = call.shown_as.as_deref().and_then(|file| file.file_name()?.to_str());
    own.filter(|name| name.ends_with(".java") && *name != MAIN)
        .unwrap_or("Solution.java")
        .to_owned()
}

/// `text` has no control characters, which these escapes could not carry.
fn expression(text: &str) -> String {
    let escaped = |&unit: &u16| match u8::try_from(unit) {
        Ok(byte @ (b'"' | b'\\')) => format!("\\{}", char::from(byte)),
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let units: Vec<u16> = text.encode_utf16().collect();
    let literal = |units: &[u16]| format!("\"{}\"", String::from_iter(units.iter().map(escaped)));
    match &Vec::from_iter(units.chunks(UNITS_IN_A_LITERAL).map(literal))[..] {
        [only] => only.clone(),
        several => format!("String.join(\"\", {})", several.join(", ")),
    }
}

pub fn debugger(
    java: &Tool,
    runtime: &Path,
    signature: &Signature,
    call: &Call,
    folder: &Path,
) -> Result<Debugger> {
    let jdb = java.program.with_file_name("jdb").with_extension(EXE_EXTENSION);
    if !jdb.exists() {
        refuse!(
            Toolchain,
            "this needs jdb, which is not beside {}; install a whole JDK",
            java.program.display()
        );
    }
    let mut compile = javac(java, None, folder);
    compile.arg("-cp").arg(runtime).arg(MAIN).arg(Path::new(".").join(file_name(call)));
    java.succeed(compile)?;
    let stops = call.stops(signature, |_| "<init>".into()).into_iter().map(|stop| {
        format!("stop in {}.{}\n", stop.owner.unwrap_or_default().replace("::", "$"), stop.name)
    });
    // jdb reads this file in its working folder.
    let script = format!("exclude java.*,jdk.*,sun.*,kata.*\n{}run\n", String::from_iter(stops));
    write_files(folder, &[("jdb.ini", &script)])?;
    let own_folder = call.shown_as.as_deref().and_then(Path::parent).unwrap_or(folder);
    let mut command = Command::new(jdb);
    command.current_dir(folder).arg("-sourcepath").arg(join_paths([own_folder, folder])?);
    command.arg("-classpath").arg(join_paths([Path::new("classes"), runtime])?).arg("KataMain");
    Ok(Debugger { name: "jdb", commands: COMMANDS, command })
}
