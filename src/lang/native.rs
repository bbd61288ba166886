//! gdb and lldb, for the languages that compile to machine code.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::alone::Debugger;
use super::cache::write_files;
use super::launch::{EXECUTABLE, Launch};
use super::{Requirement, Toolchains, runtime_files};

const SCRIPTS: &[(&str, &str)] =
    runtime_files!["debuggers": "relay.py", "with_gdb.py", "with_lldb.py"];
const SHARED: &[(&str, &str)] =
    runtime_files!["python": "kata_runtime/__init__.py", "kata_runtime/snapshot.py"];

const REQUIREMENT: Requirement = Requirement {
    name: "one",
    oldest: &[],
    site: "https://sourceware.org/gdb",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    macos: "xcode-select --install",
    apt: "gdb",
    dnf: "gdb",
    pacman: "gdb",
};
const COMMANDS: &str = "n next   s step in   finish   p EXPR   list   c continue   q";

pub struct Native {
    program: PathBuf,
    is_lldb: bool,
    /// The folder of the scripts that show Rust's types.
    formatters: Option<PathBuf>,
}

/// Where a debugger is to stop.
pub enum Stop {
    Function(String),
    /// A function's header, in the file of this name, which has no quotes or backslashes.
    Line(String, usize),
}

impl Native {
    /// lldb knows clang's library best, and is the only one for Apple's processors.
    pub fn find(
        toolchains: &Toolchains,
        is_clang: bool,
        formatters: Option<PathBuf>,
    ) -> Result<Self> {
        let prefers_lldb = is_clang || cfg!(target_os = "macos");
        let names = if prefers_lldb { ["lldb", "gdb"] } else { ["gdb", "lldb"] };
        let program = toolchains.debugger(&names, &REQUIREMENT)?;
        let is_lldb = program.file_stem().is_some_and(|stem| stem == "lldb");
        Ok(Self { program, is_lldb, formatters })
    }

    /// Has the debugger run the program, and report the lines of `source`, which lies beside it.
    pub fn tracing(self, mut launch: Launch, source: &str, scratch: &Path) -> Result<Launch> {
        write_files(scratch, &[SCRIPTS, SHARED].concat())?;
        let arguments: &[&str] = match self.is_lldb {
            true => &["--no-lldbinit", "--batch", "-o", "command script import with_lldb.py"],
            // A gdb without Python would skip a script in silence, but refuses this.
            false => &[
                "-nh",
                "-batch",
                "-ex",
                "python import sys; sys.path.insert(0, '.'); import with_gdb",
            ],
        };
        launch.environment.extend([
            ("KATA_PROGRAM", launch.program.clone().into()),
            ("KATA_SOURCE", launch.program.with_file_name(source).into()),
            ("KATA_FORMATTERS", self.formatters.unwrap_or_default().into()),
            ("DEBUGINFOD_URLS", OsString::new()),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ]);
        launch.debugger = Some((self.program, arguments.iter().map(Into::into).collect()));
        Ok(launch)
    }

    /// For the program in `folder`. With `is_once`, only the first stop that is reached counts.
    pub fn interactive(self, folder: &Path, stops: &[Stop], is_once: bool) -> Debugger {
        let mut command = Command::new(&self.program);
        command.current_dir(folder).env("DEBUGINFOD_URLS", "");
        let (name, flag, mut lines) = match self.is_lldb {
            true => ("lldb", "-o", self.for_lldb(&mut command, stops)),
            false => ("gdb", "-ex", self.for_gdb(&mut command, stops)),
        };
        lines.push("run".into());
        let forget = if self.is_lldb { "breakpoint delete --force" } else { "delete" };
        lines.extend(is_once.then(|| forget.into()));
        command.args(lines.iter().flat_map(|line| [flag, line])).arg(folder.join(EXECUTABLE));
        Debugger { name, commands: COMMANDS, command }
    }

    fn for_gdb(&self, command: &mut Command, stops: &[Stop]) -> Vec<String> {
        command.arg("--quiet");
        let mut lines = Vec::from(
            [
                "set confirm off",
                "set print thread-events off",
                "skip -rfunction ^(std|core|alloc|__gnu_cxx)::",
            ]
            .map(String::from),
        );
        if let Some(folder) = &self.formatters {
            command.env("PYTHONPATH", folder).args(["-iex", "set auto-load python-scripts off"]);
            // gdb 13 crashes on printing an enum that came back in a register.
            lines.extend(
                ["python import gdb_load_rust_pretty_printers", "set print finish off"]
                    .map(String::from),
            );
        }
        lines.extend(stops.iter().map(|stop| match stop {
            Stop::Function(name) => format!("break {name}"),
            Stop::Line(file, line) => format!("break -source '{file}' -line {line}"),
        }));
        lines
    }

    fn for_lldb(&self, command: &mut Command, stops: &[Stop]) -> Vec<String> {
        command.arg("--source-quietly");
        let mut lines = vec!["settings set auto-confirm true".to_owned()];
        if let Some(folder) = &self.formatters {
            let script = folder.join("lldb_lookup.py");
            command.arg("-O").arg(format!("command script import {:?}", script.to_string_lossy()));
            command.arg("-S").arg(folder.join("lldb_commands"));
        }
        lines.extend(stops.iter().map(|stop| match stop {
            Stop::Function(name) => format!("breakpoint set --name {name}"),
            Stop::Line(file, line) => format!("breakpoint set --file '{file}' --line {line}"),
        }));
        lines
    }
}
