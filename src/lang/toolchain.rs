//! Finding compilers and interpreters, behind whatever shims they hide.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Language;
use super::cache::Cache;
use super::launch::{Launch, Refusal, blame_toolchain};
use super::requirement::{Requirement, numbers_in};
use super::standby::{Standby, Waiting};
use crate::error::{Error, Kind};
use crate::process::{Cancel, Finished, Printed, Scratch, run_tool, words};

/// What the environment says about this machine.
#[derive(Clone)]
pub struct Host {
    pub cache: PathBuf,
    pub temp: PathBuf,
    pub search_path: Option<OsString>,
    /// All that may change which toolchain a shim picks. Probes are reused while it stays the same.
    pub selection: String,
}

/// Hears why a run is slow this once.
pub type Announce = Arc<dyn Fn(&str) + Send + Sync>;

/// The toolchains as one piece of work sees them: all that it runs stops with its `cancel`.
pub struct Toolchains {
    /// Command lines from config.toml, by language.
    commands: BTreeMap<String, String>,
    host: Host,
    announce: Announce,
    pub cache: Cache,
    pub standby: Standby,
    pub cancel: Cancel,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Tool {
    pub program: PathBuf,
    /// From the configured command line; they come before all others.
    pub arguments: Vec<String>,
    pub version: String,
    #[serde(skip)]
    pub(super) cancel: Cancel,
}

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// Differs whenever a build with this tool might.
    pub fn identity(&self) -> String {
        let modified = fs::metadata(&self.program).and_then(|metadata| metadata.modified());
        let Self { program, arguments, version, .. } = self;
        format!("{program:?} {arguments:?} {version} {:?}", modified.ok())
    }

    /// A command that works in `folder`, and keeps its temporary files there.
    pub fn command_in(&self, folder: &Path) -> Command {
        let mut command = self.command();
        command.current_dir(folder).env("TMPDIR", folder);
        command
    }

    /// Runs a command of this tool to its end.
    pub fn run(&self, command: Command) -> Result<Finished> {
        run_tool(command, &self.cancel).map_err(blame_toolchain)
    }

    /// Runs it where it must succeed, and returns its stdout.
    pub fn output(&self, arguments: &[&str], folder: &Path) -> Result<String> {
        let mut command = self.command_in(folder);
        command.args(arguments);
        Ok(self.succeed(command)?.stdout)
    }

    /// Runs a command of this tool that must succeed.
    pub fn succeed(&self, command: Command) -> Result<Printed> {
        let finished = self.run(command)?;
        let Printed { stdout, stderr } = &finished.printed;
        if finished.succeeded() {
            Ok(finished.printed)
        } else {
            Err(self.broken(&format!("{stderr}{stdout}")))
        }
    }

    /// Compiles a solution. `blame` finds the solution's fault in the compiler's stderr; a failure
    /// in which it finds none is the tool's, and no verdict.
    pub fn compile(
        &self,
        command: Command,
        blame: impl FnOnce(&str) -> Option<Refusal>,
    ) -> Result<Result<(), Refusal>> {
        let finished = self.run(command)?;
        if finished.succeeded() {
            return Ok(Ok(()));
        }
        self.judge_ending(&finished, blame).map(Err)
    }

    /// Whose fault it is that a compiler failed: the solution's, or as an error the tool's.
    pub(super) fn judge_ending(
        &self,
        finished: &Finished,
        blame: impl FnOnce(&str) -> Option<Refusal>,
    ) -> Result<Refusal> {
        let Printed { stdout, stderr } = &finished.printed;
        let fault = blame(stderr).or(finished.ending.err().and_then(Refusal::at));
        fault.ok_or_else(|| self.broken(&format!("{stderr}{stdout}")))
    }

    pub(super) fn broken(&self, words: &str) -> anyhow::Error {
        let program = self.program.display();
        let message = format!(
            "{program} does not work; `kata doctor` tests it. It said:\n{words}",
            words = words.trim()
        );
        Kind::Toolchain.error(message).into()
    }

    /// The first numbers in its version, such as `[1, 22, 3]`.
    pub fn version_numbers(&self) -> Vec<u32> {
        numbers_in(&self.version)
    }
}

impl Toolchains {
    pub fn new(
        commands: BTreeMap<String, String>,
        host: Host,
        cancel: Cancel,
        announce: Announce,
    ) -> Self {
        let (cache, standby) = (Cache::new(host.cache.join("builds")), Standby::default());
        Self { commands, cache, standby, host, cancel, announce }
    }

    pub fn with_standby(self, standby: Standby) -> Self {
        Self { standby, ..self }
    }

    /// Leaves on standby just what the next check in this language needs.
    pub fn warm_up(&self, language: &dyn Language) -> Result<()> {
        let wanted = [language.compiler(self)?, language.runtime(self)?];
        self.standby.stock(wanted.into_iter().flatten().collect(), &self.host.temp, &self.cancel)
    }

    /// Has a compiler wait for this thread's next sources, if the language's can.
    pub fn keep_compiler(&self, language: &dyn Language) -> Result<()> {
        let stock = |compiler| self.standby.stock(vec![compiler], &self.host.temp, &self.cancel);
        language.compiler(self)?.map_or(Ok(()), stock)
    }

    pub(super) fn waiting_for(&self, launch: Launch) -> Result<Waiting> {
        self.standby.take_or_start(launch, &self.host.temp, &self.cancel)
    }

    pub fn scratch(&self) -> Result<Scratch> {
        Scratch::within(&self.host.temp)
    }

    pub fn announce(&self, message: &str) {
        (self.announce)(message);
    }

    /// Holds back other runs that want the same slow build, so that they find it cached. The lock
    /// only saves work, so doing without it is no error.
    pub fn take_turn(&self, build: &str) -> Option<File> {
        let lock = File::create(self.host.cache.join(format!("{build}.lock"))).ok()?;
        lock.lock().ok().map(|()| lock)
    }

    /// Where a program is on the PATH.
    pub fn locate(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, self.host.search_path.as_ref(), ".").ok()
    }

    /// The first of `programs` on the PATH. Those in WindowsApps come last: it has a `python.exe`
    /// that only advertises the Store, until Python is installed from there.
    fn preferred(&self, programs: &[&str]) -> Option<PathBuf> {
        let search = |program| which::which_in_all(program, self.host.search_path.as_ref(), ".");
        let found = || programs.iter().flat_map(search).flatten();
        let is_alias = |path: &PathBuf| path.parent().is_some_and(|it| it.ends_with("WindowsApps"));
        found().find(|path| !is_alias(path)).or_else(|| found().next())
    }

    /// The configured command for the language, else the first of `programs` on the PATH.
    /// `probe` is given that and an empty folder, and fills in the real program and its version.
    pub fn find(
        &self,
        language: &dyn Language,
        programs: &[&str],
        probe: impl Fn(Tool, &Path) -> Result<Tool>,
    ) -> Result<Tool> {
        let found = self.on_path(language, programs)?;
        let requirement = language.requirement();
        let versions = requirement.versions();
        let key = ["probe", language.name(), &versions, &found.identity(), &self.host.selection];
        let probed = || -> Result<(PathBuf, Tool)> {
            let path = self.cache.get_or_make(&key, "tool.json", |folder| {
                let tool = probe(found.clone(), folder).and_then(|tool| {
                    requirement.admit(&tool.program, &tool.version).map(|()| tool)
                });
                let tool = tool.map_err(|error| {
                    let mut error = Error::from(blame_toolchain(error));
                    if error.kind == Kind::Toolchain {
                        error.message += &format!("\n{}", self.install_hint(language));
                    }
                    error
                })?;
                Ok(fs::write(folder.join("tool.json"), serde_json::to_vec(&tool)?)?)
            })?;
            let tool = serde_json::from_slice(&fs::read(&path)?);
            Ok((path, tool.unwrap_or(Tool { program: PathBuf::new(), ..found.clone() })))
        };
        let (path, tool) = probed()?;
        if tool.program.exists() {
            return Ok(Tool { cancel: found.cancel, ..tool });
        }
        fs::remove_file(path)?;
        let (_, tool) = probed()?;
        Ok(Tool { cancel: found.cancel, ..tool })
    }

    fn install_hint(&self, language: &dyn Language) -> String {
        self.hint(&language.requirement())
    }

    fn hint(&self, requirement: &Requirement) -> String {
        requirement.hint(std::env::consts::OS, |program| self.locate(program).is_some())
    }

    /// The first of a language's debuggers that is on the PATH.
    pub(super) fn debugger(&self, programs: &[&str], requirement: &Requirement) -> Result<PathBuf> {
        self.preferred(programs).ok_or_else(|| {
            let (wanted, hint) = (programs.join(" or "), self.hint(requirement));
            Kind::Toolchain
                .error(format!("this needs {wanted}, which is not on the PATH. {hint}"))
                .into()
        })
    }

    fn on_path(&self, language: &dyn Language, programs: &[&str]) -> Result<Tool, Error> {
        let name = language.name();
        let tool = |program, arguments| Tool {
            program,
            arguments,
            version: String::new(),
            cancel: self.cancel.clone(),
        };
        let Some(line) = self.commands.get(name) else {
            let program = self.preferred(programs);
            return program.map(|program| tool(program, Vec::new())).ok_or_else(|| {
                let (title, hint) = (language.title(), self.install_hint(language));
                let needed = programs[0];
                Kind::Toolchain
                    .error(format!("{title} needs {needed}, which is not on the PATH. {hint}"))
            });
        };
        let words = words::split(line).unwrap_or_default();
        let found = words
            .split_first()
            .and_then(|(first, rest)| Some(tool(self.locate(first)?, rest.to_vec())));
        found.ok_or_else(|| {
            Kind::Toolchain.error(format!(
                "cannot find the program in {line:?}; correct `{name}` under [toolchains] in config.toml"
            ))
        })
    }
}
