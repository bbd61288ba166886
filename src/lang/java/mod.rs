//! Java: javac runs from a class-data archive, and the runtime finds the entry by reflection.

mod alone;
mod starter;

use std::env::{consts::EXE_EXTENSION, join_paths};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::alone::{Call, Debugger, Project};
use super::cache::{key_with, write_files};
use super::launch::{Build, Launch, Refusal};
use super::nodes::NodeType;
use super::place::{Column, Place};
use super::rewrite::{Code, Rewrite};
use super::scan::Dialect;
use super::{Job, Language, Profile, Requirement, Tool, Toolchains, runtime_files};
use crate::process::free_port;
use crate::spec::Signature;

pub struct Java;

const RUNTIME: &[(&str, &str)] = runtime_files!["java":
    "javafx/util/Pair.java",
    "kata/graph/Node.java",
    "kata/nodes/ListNode.java",
    "kata/nodes/Printed.java",
    "kata/nodes/TreeNode.java",
    "kata/random/Node.java",
    "kata/runtime/Alone.java",
    "kata/runtime/Caller.java",
    "kata/runtime/Channel.java",
    "kata/runtime/Chooser.java",
    "kata/runtime/Convert.java",
    "kata/runtime/Errors.java",
    "kata/runtime/Fault.java",
    "kata/runtime/Finder.java",
    "kata/runtime/Json.java",
    "kata/runtime/Main.java",
    "kata/runtime/Nodes.java",
    "kata/runtime/Plan.java",
    "kata/runtime/Snapshot.java",
    "kata/runtime/Tracer.java",
];

const SOLUTION: &str = "kata_solution.java";
const ARCHIVE: &str = "javac.jsa";
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -Duser.language=en \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
/// Concatenating strings inline saves each run a slow bootstrap. `-g` lets a NullPointerException
/// name the variable.
const JAVAC: &str = "-XX:TieredStopAtLevel=1 -Xms64m -Xss16m com.sun.tools.javac.Main -d classes -g \
    -encoding UTF-8 -proc:none -implicit:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline";
/// A full heap with the JVM's own memory is about the memory limit, so garbage never counts.
const RUN_FLAGS: &str = "-Xms96m -Xmx432m -Xmn48m -XX:-OmitStackTraceInFastThrow";

/// What LeetCode's Java 21 has and Java 17 lacks, as javac would speak of it.
const SIGNS_OF_JAVA_21: [&str; 12] = [
    "method getFirst(",
    "method getLast(",
    "method addFirst(",
    "method addLast(",
    "method removeFirst(",
    "method removeLast(",
    "method reversed(",
    "method repeat(",
    "method clamp(",
    "method ceilDiv(",
    "method newHash",
    "preview feature",
];

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn title(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn dialect(&self) -> Dialect {
        Dialect::Java
    }

    fn time_factor(&self) -> f64 {
        3.0
    }

    fn requirement(&self) -> Requirement {
        Requirement {
            name: "a JDK",
            oldest: &[("Java", "17")],
            site: "https://adoptium.net",
            windows: "winget install EclipseAdoptium.Temurin.21.JDK",
            macos: "brew install --cask temurin",
            apt: "default-jdk",
            dnf: "java-latest-openjdk-devel",
            pacman: "jdk-openjdk",
        }
    }

    fn tool(&self, toolchains: &Toolchains) -> Result<Tool> {
        toolchains.find(self, &["java"], |found, folder| {
            let mut command = found.command_in(folder);
            command
                .args(JVM_FLAGS.split_whitespace())
                .args(["-XshowSettings:properties", "--list-modules"]);
            let printed = found.succeed(command)?;
            let property = |name: &str| {
                let mut pairs = printed.stderr.lines().filter_map(|it| it.trim().split_once(" = "));
                pairs
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1)
                    .context("it did not name itself")
            };
            let real = Path::new(property("java.home")?)
                .join("bin")
                .join("java")
                .with_extension(EXE_EXTENSION);
            let program = if found.arguments.is_empty() { real } else { found.program };
            let java =
                Tool { program, version: format!("Java {}", property("java.version")?), ..found };
            ensure!(printed.stdout.contains("jdk.compiler"), "{} has no compiler.", java.version);
            Ok(java)
        })
    }

    fn declaration(&self, signature: &Signature) -> String {
        starter::declaration(signature)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn self_test(&self) -> &'static str {
        "class Solution { int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } }"
    }

    fn has_any_type(&self) -> bool {
        false
    }

    fn build(&self, job: &Job, scratch: &Path) -> Result<Build> {
        let java = self.tool(job.toolchains)?;
        let runtime = runtime(job.toolchains, &java)?;
        let code = code_of(job);
        let key = [&runtime.to_string_lossy(), code.text()];
        let built = job.toolchains.cache.get_or_build(&key, "classes", |folder| {
            write_files(folder, &[(SOLUTION, code.text())])?;
            fs::create_dir(folder.join("classes"))?;
            let mut archive = OsString::from("-XX:SharedArchiveFile=");
            archive.push(runtime.with_file_name(ARCHIVE));
            let mut command = javac(&java, Some(archive), folder);
            command.arg("-cp").arg(&runtime).arg(SOLUTION);
            java.compile(command, |words| refusal(&java, words, &code))
        })?;
        let classes = match built {
            Ok(classes) => classes,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let plan = serde_json::to_string(job.signature)?;
        write_files(scratch, &[("plan.json", &plan)])?;
        let flags = JVM_FLAGS.split_whitespace().chain(RUN_FLAGS.split_whitespace());
        let mut arguments: Vec<OsString> =
            flags.chain(java.arguments.iter().map(String::as_str)).map(Into::into).collect();
        let port = (job.profile == Profile::Traced).then(free_port).transpose()?;
        arguments.extend(port.into_iter().flat_map(tracing_flags).map(Into::into));
        let class_path = join_paths([&runtime, &classes])?;
        arguments.extend(["-cp".into(), class_path, "kata.runtime.Main".into(), classes.into()]);
        Ok(Ok(Launch { program: java.program, arguments, port, code, ..Launch::default() }))
    }

    fn stand_alone(&self, job: &Job, call: &Call) -> Result<Project> {
        alone::project(job.signature, &code_of(job), call)
    }

    fn debugger(&self, job: &Job, call: &Call, folder: &Path) -> Result<Debugger> {
        let java = self.tool(job.toolchains)?;
        alone::debugger(&java, &runtime(job.toolchains, &java)?, job.signature, call, folder)
    }
}

fn code_of(job: &Job) -> Code {
    let node = NodeType::used_by(job.signature).into_iter().find(|node| node.name() == "Node");
    let rewrites = [
        Rewrite::Repository(Dialect::Java),
        Rewrite::Superseded(Dialect::Java),
        Rewrite::JavaFileName,
        Rewrite::JavaPrintableNodes,
        Rewrite::JavaImports(node),
    ];
    rewrites.into_iter().fold(job.code(), Code::with)
}

/// The JVM listens on loopback until the runtime's tracer, in the same JVM, has connected.
fn tracing_flags(port: u16) -> [String; 3] {
    let agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y";
    let address = format!("{agent},address=127.0.0.1:{port}");
    [address, format!("-Dkata.port={port}"), "-Djava.net.preferIPv4Stack=true".into()]
}

fn javac(java: &Tool, archive_flag: Option<OsString>, folder: &Path) -> Command {
    let mut command = java.command_in(folder);
    command.env_remove("CLASSPATH").args(archive_flag);
    command.args(JVM_FLAGS.split_whitespace()).args(JAVAC.split_whitespace());
    command
}

/// The folder of the runtime's classes. Compiling them also records the archive that starts javac.
fn runtime(toolchains: &Toolchains, java: &Tool) -> Result<PathBuf> {
    let identity = java.identity();
    let key = key_with(&[&identity, JVM_FLAGS, JAVAC], RUNTIME);
    let _turn = toolchains.take_turn("java");
    toolchains.cache.get_or_make(&key, "classes", |folder| {
        toolchains.announce("Building the Java runtime. This takes a few seconds, once.");
        write_files(folder, RUNTIME)?;
        let attempt = |archive_flag| {
            let mut command = javac(java, archive_flag, folder);
            command.args(RUNTIME.iter().map(|file| file.0));
            java.succeed(command).map(drop)
        };
        // Some JDKs cannot make archives, and then only start slower.
        attempt(Some(format!("-XX:ArchiveClassesAtExit={ARCHIVE}").into()))
            .or_else(|_| attempt(None))
    })
}

/// javac writes an error as its place and words, the line, a caret under it, and more words.
fn refusal(java: &Tool, words: &str, code: &Code) -> Option<Refusal> {
    let words = &words[words.find(&format!("{SOLUTION}:"))?..];
    let mut lines: Vec<String> =
        words.lines().filter(|line| !line.starts_with("Note: ")).map(str::to_owned).collect();
    let mut diagnostics = Vec::new();
    for head in (0..lines.len()).rev() {
        let Some((place, rest)) = Place::find(&lines[head], SOLUTION, |_| None) else { continue };
        let is_caret = |line: &String| line.trim_start() == "^";
        let caret = lines.get(head + 2).filter(|line| is_caret(line));
        let column = caret.map(|caret| Column::Utf16(caret.len() - 1));
        let position = code.locate(Place { column, ..place });
        if let Some(error) = rest.strip_prefix(": error: ") {
            let details = lines.iter().skip(head + 3).take_while(|line| line.starts_with(' '));
            let parts: Vec<&str> = [error].into_iter().chain(details.map(|it| it.trim())).collect();
            diagnostics.insert(0, position.saying(&parts.join("\n")));
        }
        if column.is_some() {
            lines.splice(head + 1..head + 3, [code.pointing_at(position)]);
        }
    }
    if java.version_numbers() < vec![21] && SIGNS_OF_JAVA_21.iter().any(|it| words.contains(it)) {
        lines.push(
            "LeetCode has Java 21, and this JDK is older. If the code needs 21, install a newer JDK \
             and set `java` under [toolchains] in config.toml."
                .to_owned(),
        );
    }
    Some(Refusal::Errors(lines.join("\n"), diagnostics))
}
