//! Which tool wrote a solution file, and what its path and header then say.

use std::path::Path;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex_lite::Regex;

use crate::catalog::{bare, placement};
use crate::lang;

pub struct Layout {
    pub tool: &'static str,
    /// Of the problem, in a form that the catalogue takes.
    pub name: String,
    pub outcome: Outcome,
    pub dating: Dating,
}

#[derive(PartialEq)]
pub enum Outcome {
    Accepted,
    Unrecorded,
    /// With the reason.
    NoSolve(String),
}

#[derive(Clone, Copy)]
pub enum Dating {
    /// Each commit is a solve. Without any, the local time in the file's name, if it has one.
    Commits(Option<DateTime>),
    /// The local time in its name or header.
    Stated(DateTime),
    /// Its last commit, or else the file's own date.
    Saved,
}

/// LeetCode's languages that kata does not judge.
const OTHER_EXTENSIONS: [&str; 12] =
    ["c", "cs", "kt", "swift", "rb", "php", "scala", "rkt", "erl", "ex", "dart", "sql"];
const NEETCODE_COURSE: &str = "datastructuresalgorithms";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

static EXPORTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d) - (.+?)(?: - runtime|$)"));
static STAMPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d\d-\d\d-\d{4}-\d\d-\d\d-\d\d$"));
static CREATED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\W+Created by .* at (\d{4}/\d\d/\d\d \d\d:\d\d)"));
static NVIM: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(\d+\.[a-z0-9-]+?)(?:\.python2|-(?:python3?|cpp|java|javascript|typescript|golang|rust|c|csharp|kotlin|swift|ruby|php|scala|racket|erlang|elixir|dart))?$",
    )
});

pub fn is_code(path: &Path) -> bool {
    let is_other = |found: &_| OTHER_EXTENSIONS.iter().any(|known| found == *known);
    lang::by_path(path).is_some() || path.extension().is_some_and(is_other)
}

/// The tool that gives its commits such a subject when a submission is accepted.
pub fn tool_of_subject(subject: &str) -> Option<&'static str> {
    match subject.trim() {
        it if it.starts_with("Time:") && it.ends_with("LeetSync") => Some("leetsync"),
        it if it.starts_with("Time:") && it.ends_with("LeetHub") => Some("leethub"),
        it if it.starts_with("Sync LeetCode submission") || it.contains("Runtime - ") => {
            Some("leetcode-sync")
        }
        _ => None,
    }
}

/// Whether a tool gives this subject to its housekeeping.
pub fn is_housekeeping(subject: &str) -> bool {
    let starts = [
        "Create README",
        "Attach NOTES",
        "Prepend discussion post",
        "Update README - Topic Tags",
        "Updated stats",
        "Added README.md file for",
        "Added Notes.md file for",
    ];
    starts.iter().any(|start| subject.starts_with(start))
}

/// What is known of a file.
pub struct Clues<'a> {
    /// Absolute, since the folder that is imported may itself be part of the layout.
    pub path: &'a Path,
    pub text: &'a str,
    /// The tool that the subject of one of its commits names.
    pub committer: Option<&'static str>,
}

impl Clues<'_> {
    /// The file's stem at height 0, and the folders above it.
    fn part(&self, height: usize) -> &str {
        let above = || self.path.ancestors().nth(height)?.file_name();
        let part = if height == 0 { self.path.file_stem() } else { above() };
        part.and_then(|part| part.to_str()).unwrap_or_default()
    }

    /// None for a file that no known tool wrote.
    pub fn layout(&self) -> Option<Layout> {
        (self.exported().or_else(|| self.neetcode()))
            .or_else(|| self.leetgo())
            .or_else(|| self.vscode())
            .or_else(|| self.synced())
            .or_else(|| self.nvim())
    }

    fn exported(&self) -> Option<Layout> {
        let parts = EXPORTED.captures(self.part(0))?;
        let outcome = match &parts[2] {
            "Accepted" => Outcome::Accepted,
            status => Outcome::NoSolve(format!("it was not accepted: {status}")),
        };
        let dating = Dating::Stated(DateTime::strptime("%Y-%m-%d %H.%M.%S", &parts[1]).ok()?);
        Some(Layout { tool: "leetcode-export", name: self.part(1).into(), outcome, dating })
    }

    fn neetcode(&self) -> Option<Layout> {
        self.part(0).strip_prefix("submission-")?.parse::<u32>().ok()?;
        let outcome = match bare(self.part(2)) == NEETCODE_COURSE {
            true => Outcome::Unrecorded,
            false => Outcome::NoSolve("it is from another of NeetCode's courses".into()),
        };
        let dating = Dating::Commits(None);
        Some(Layout { tool: "neetcode", name: self.part(1).into(), outcome, dating })
    }

    fn leetgo(&self) -> Option<Layout> {
        let header: Vec<&str> = self.text.lines().take(3).collect();
        let created = CREATED.captures(header.first()?)?;
        let created = DateTime::strptime("%Y/%m/%d %H:%M", &created[1]).ok()?;
        let url = header.iter().find(|line| line.contains("/problems/")).copied();
        let outcome = match (2..5).any(|height| self.part(height) == "contest") {
            true => Outcome::NoSolve("it is from a contest".into()),
            false => Outcome::Unrecorded,
        };
        let name = url.or_else(|| self.text.contains("leetgo").then(|| self.part(1)))?.into();
        Some(Layout { tool: "leetgo", name, outcome, dating: Dating::Stated(created) })
    }

    fn vscode(&self) -> Option<Layout> {
        let name = placement::number_in_header(self.text).filter(|_| self.committer.is_none())?;
        let (outcome, dating) = (Outcome::Unrecorded, Dating::Saved);
        Some(Layout { tool: "vscode-leetcode", name: name.to_string(), outcome, dating })
    }

    /// The extensions that commit each accepted submission to a folder of its problem.
    fn synced(&self) -> Option<Layout> {
        let (stem, folder) = (self.part(0), self.part(1));
        let slug = folder.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        // People lay out their own files in these ways too, but seldom with the statement beside them.
        let has_statement = || self.path.with_file_name("README.md").exists();
        let tool = match slug {
            _ if self.committer.is_some() => self.committer?,
            Some(_) if stem.starts_with(folder) => "leethub",
            Some((_, slug)) if stem == slug => "leetsync",
            _ if stem == folder && has_statement() => "leethub",
            _ if stem == "solution" && !folder.contains('.') && has_statement() => "leetcode-sync",
            _ => return None,
        };
        let stamp = STAMPED.find(stem);
        let stamp = stamp.and_then(|it| DateTime::strptime("%m-%d-%Y-%H-%M-%S", it.as_str()).ok());
        Some(Layout {
            tool,
            name: folder.into(),
            outcome: Outcome::Accepted,
            dating: Dating::Commits(stamp),
        })
    }

    fn nvim(&self) -> Option<Layout> {
        let name = NVIM.captures(self.part(0))?[1].to_owned();
        Some(Layout {
            tool: "leetcode.nvim",
            name,
            outcome: Outcome::Unrecorded,
            dating: Dating::Saved,
        })
    }
}
