//! The commits that wrote each file, from one run of `git log`.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use jiff::Timestamp;

use super::{Reader, layout};
use crate::error::{refuse, require};

#[derive(Default)]
pub struct Log {
    pub commits: Vec<Commit>,
    /// By each code file's last path, relative to the folder.
    pub files: BTreeMap<PathBuf, FileHistory>,
    /// Whether it is a clone without the older commits.
    pub is_shallow: bool,
}

pub struct Commit {
    pub hash: String,
    /// The author's, which a rebase keeps.
    pub at: Timestamp,
    pub subject: String,
    pub is_root: bool,
    /// The code files that it wrote.
    pub files: Vec<PathBuf>,
}

#[derive(Default)]
pub struct FileHistory {
    /// Indices of the commits that wrote it, the latest first. Moving it is not writing it.
    pub commits: Vec<usize>,
    pub earlier_paths: Vec<PathBuf>,
}

/// Spelt out, so that no setting of the user's changes what is printed.
const LOG: [&str; 13] = [
    "--literal-pathspecs",
    "log",
    "-z",
    "--format=%x01%h%x01%at%x01%p%x01%s",
    "--name-status",
    "--find-renames=100%",
    "--date-order",
    "--root",
    "--relative",
    "--no-show-signature",
    "--encoding=UTF-8",
    "--ignore-missing",
    "HEAD",
];

/// The folder with the history of the repository that this folder is in.
fn git_folder(folder: &Path) -> Option<PathBuf> {
    let is_bare = folder.join("HEAD").is_file() && folder.join("objects").is_dir();
    let mut above = folder.ancestors().map(|folder| folder.join(".git"));
    if is_bare { Some(folder.to_owned()) } else { above.find(|git| git.exists()) }
}

impl Reader<'_> {
    /// Empty outside a repository. `added` hears how many code files have been traced to their start.
    pub(super) fn git_log(
        &self,
        folder: &Path,
        only: Option<&OsStr>,
        added: &dyn Fn(usize),
    ) -> Result<Log> {
        let Some(git_folder) = git_folder(folder) else { return Ok(Log::default()) };
        let name = folder.display();
        let Ok(git) = which::which_in_global("git", self.host.search_path.as_ref())
            .and_then(|mut found| found.next().ok_or(which::Error::CannotFindBinaryPath))
        else {
            refuse!(
                Toolchain,
                "the dates of {name} are in its git history; install git to read it"
            );
        };
        let mut complaints = tempfile::tempfile_in(&self.host.temp)?;
        let mut command = Command::new(git);
        command.args(LOG).arg("--").args(only).current_dir(folder);
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env("GIT_NO_LAZY_FETCH", "1");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(complaints.try_clone()?);
        let mut child = command.spawn()?;
        // Once its output is dropped, git ends by itself.
        let log = self.parse(child.stdout.take().expect("it is piped"), added);
        let status = child.wait()?;
        self.cancel.check()?;
        let (log, mut words) = (log?, String::new());
        complaints.rewind()?;
        complaints.read_to_string(&mut words)?;
        require!(status.success(), InvalidInput, "git cannot read {name}: {}", words.trim());
        Ok(Log { is_shallow: git_folder.join("shallow").exists(), ..log })
    }

    /// Fields end with NUL: a commit's heading, then for each file a status and one or two paths.
    fn parse(&self, output: impl Read, added: &dyn Fn(usize)) -> Result<Log> {
        let mut fields = BufReader::new(output).split(0).map_while(Result::ok);
        let mut next = || fields.next().map(|field| String::from_utf8_lossy(&field).into_owned());
        let (mut log, mut additions) = (Log::default(), 0);
        let mut moved_to: HashMap<PathBuf, PathBuf> = HashMap::new();
        while let Some(field) = next() {
            self.cancel.check()?;
            let status = field.trim_start();
            if let Some(heading) = status.strip_prefix('\x01') {
                log.commits.push(Commit::of_heading(heading));
                continue;
            }
            let old = status.starts_with('R').then(&mut next).flatten();
            let path = PathBuf::from(next().unwrap_or_default());
            if !layout::is_code(&path) || !status.starts_with(['A', 'M', 'R']) {
                continue;
            }
            let last_path = moved_to.get(&path).unwrap_or(&path).clone();
            let history = log.files.entry(last_path.clone()).or_default();
            if let Some(old) = old {
                history.earlier_paths.push(old.clone().into());
                moved_to.insert(old.into(), last_path);
            } else if let Some(commit) = log.commits.last_mut() {
                commit.files.push(path);
                history.commits.push(log.commits.len() - 1);
            }
            if status == "A" {
                additions += 1;
                added(additions);
            }
        }
        Ok(log)
    }
}

impl Commit {
    fn of_heading(heading: &str) -> Self {
        let mut parts = heading.splitn(4, '\x01');
        let [hash, at, parents, subject] = [(); 4].map(|()| parts.next().unwrap_or_default());
        Self {
            hash: hash.to_owned(),
            at: at.parse().ok().and_then(|at| Timestamp::from_second(at).ok()).unwrap_or_default(),
            subject: subject.to_owned(),
            is_root: parents.is_empty(),
            files: Vec::new(),
        }
    }
}
