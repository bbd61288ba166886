//! A folder of solutions, with its git history if it has one.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use walkdir::WalkDir;

use super::git::{Commit, FileHistory, Log};
use super::layout::{self, Clues, Dating, Layout, Outcome};
use super::{Code, FILE_BYTES, Findings, Reader, Solve, When};
use crate::catalog::placement;
use crate::lang;
use crate::text::{self, MEGABYTE};

/// A commit that writes more problems than this brings old work, whose dates it does not tell.
const MOST_IN_A_COMMIT: usize = 10;
/// Of the whole work, the part that is git's.
const GIT_SHARE: f64 = 0.8;

struct Folder<'a> {
    reader: &'a Reader<'a>,
    /// Absolute.
    root: PathBuf,
    /// As the user wrote it.
    shown: &'a Path,
    index: placement::Index<'a>,
    log: Log,
    /// For each commit, how many problems it wrote.
    breadths: Vec<usize>,
}

impl Reader<'_> {
    /// `path` is a folder, or one solution.
    pub(super) fn read_solutions(&self, path: &Path, found: &mut Findings) -> Result<()> {
        let only = path.file_name().filter(|_| path.is_file());
        let shown = only.and(path.parent()).unwrap_or(path);
        let root = Path::new(".").join(shown).canonicalize()?;
        let mut files = match only {
            Some(file) => BTreeSet::from([file.into()]),
            None => self.walk(&root, shown, found)?,
        };
        let traced =
            |count| (self.advance)(GIT_SHARE * (count as f64 / files.len() as f64).min(1.0));
        let log = self.git_log(&root, only, &traced)?;
        if log.is_shallow {
            let remark =
                "this clone lacks the older commits; `git fetch --unshallow` gets their dates";
            found.remarks.push(remark.into());
        }
        let is_ours = |file: &&PathBuf| !file.iter().any(placement::holds_no_solutions);
        files.extend(log.files.keys().filter(is_ours).cloned());
        let (index, breadths) =
            (placement::Index::new(self.catalog), log.commits.iter().map(breadth));
        let folder = Folder { reader: self, root, shown, index, breadths: breadths.collect(), log };
        for (done, file) in files.iter().enumerate() {
            self.cancel.check()?;
            match folder.solves_of(file) {
                Ok(solves) => found.solves.extend(solves),
                Err(reason) => found.skip(folder.name_of(file), reason),
            }
            (self.advance)(GIT_SHARE + (1.0 - GIT_SHARE) * done as f64 / files.len() as f64);
        }
        let is_undated = |solve: &Solve| solve.when == When::Unknown && solve.code.is_some();
        if folder.log.commits.is_empty() && found.solves.iter().any(is_undated) {
            let remark =
                "there is no git history to date these files; a clone has it, a download not";
            found.remarks.push(remark.into());
        }
        Ok(())
    }

    /// Reads the tools' JSON that it meets, and returns the code files, relative to the root.
    fn walk(&self, root: &Path, shown: &Path, found: &mut Findings) -> Result<BTreeSet<PathBuf>> {
        let mut files = BTreeSet::new();
        let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| !placement::holds_no_solutions(it.file_name())) {
            self.cancel.check()?;
            let entry = match entry {
                Ok(entry) => entry,
                Err(why) => {
                    found.skip(why.path().unwrap_or(root).display().to_string(), why.to_string());
                    continue;
                }
            };
            let (file, name) =
                (entry.path().strip_prefix(root)?, entry.file_name().to_string_lossy());
            // LeetHub's stats.json only repeats its folders.
            let is_json = name.ends_with(".json") && name != "stats.json";
            if !entry.path().is_file() {
                continue;
            } else if layout::is_code(file) {
                files.insert(file.to_owned());
            } else if is_json || name.starts_with("problemlist") {
                let name = shown.join(file).display().to_string();
                match text::read(entry.path(), FILE_BYTES) {
                    Ok(text) => self.read_json_if_known(&name, &text, found),
                    Err(why) => found.skip(name, format!("{why:#}")),
                }
            }
        }
        Ok(files)
    }
}

/// How many problems a commit wrote. Files count as one if they share a folder named for them.
fn breadth(commit: &Commit) -> usize {
    let problem = |file: &PathBuf| match placement::has_own_folder(file) {
        true => file.with_file_name(""),
        false => file.with_extension(""),
    };
    commit.files.iter().map(problem).collect::<HashSet<_>>().len()
}

impl Folder<'_> {
    fn name_of(&self, file: &Path) -> String {
        self.shown.join(file).display().to_string()
    }

    /// The latest comes first, and has the code. The error is a reason to skip the file.
    fn solves_of(&self, file: &Path) -> Result<Vec<Solve>, String> {
        let (path, untracked) = (self.root.join(file), FileHistory::default());
        let history = self.log.files.get(file).unwrap_or(&untracked);
        let bytes = path.exists().then(|| text::read_bytes(&path, MEGABYTE));
        let bytes = bytes.transpose().map_err(|why| format!("{why:#}"))?;
        let text = text::decode(bytes.as_deref().unwrap_or_default()).0;
        let Layout { tool, name, outcome, dating } = self.layout_of(&path, &text, history)?;
        let is_accepted = match outcome {
            Outcome::NoSolve(reason) => return Err(reason),
            Outcome::Unrecorded if bytes.is_none() => {
                return Err("nothing says that it was accepted, and the file is gone".into());
            }
            outcome => outcome == Outcome::Accepted,
        };
        let kata = self.reader.id_of(&name)?;
        let saved = fs::metadata(&path).and_then(|it| it.modified()).ok();
        let saved = saved.and_then(|time| Timestamp::try_from(time).ok());
        let mut dates = self.dates_of(history, dating, is_accepted, saved);
        if !is_accepted {
            // Only the text that is there now can be judged.
            dates.truncate(1);
        }
        let committed = history.commits.first().map(|&index| self.log.commits[index].at);
        let written = dates[0].0.moment().or(committed).or(saved).unwrap_or(self.reader.clock.now);
        let mut code = bytes.map(|bytes| Code { bytes, written });
        let solve = |(when, commit): (When, Option<&Commit>)| {
            let commit = commit.map(|commit| format!(" ({})", commit.hash)).unwrap_or_default();
            let solve = Solve::accepted(self.name_of(file) + &commit, tool, kata, when);
            Solve { is_accepted, language: lang::by_path(file), code: code.take(), ..solve }
        };
        Ok(dates.into_iter().map(solve).collect())
    }

    /// A file that was moved keeps the meaning of the place where its tool put it.
    fn layout_of(&self, path: &Path, text: &str, history: &FileHistory) -> Result<Layout, String> {
        let mut subjects = history.commits.iter().map(|&index| &*self.log.commits[index].subject);
        let committer = subjects.find_map(layout::tool_of_subject);
        let earlier = history.earlier_paths.iter().rev().map(|file| self.root.join(file));
        let mut paths = earlier.chain([path.to_owned()]);
        if let Some(layout) = paths.find_map(|path| Clues { path: &path, text, committer }.layout())
        {
            return Ok(layout);
        }
        let own_name = match placement::has_own_folder(path) {
            true => path.parent().and_then(Path::file_name),
            false => path.file_stem(),
        };
        let own_name = own_name.unwrap_or_default().to_string_lossy();
        let named = self.reader.catalog.problem_id(&own_name);
        // A number alone may count the owner's files, so the code has the first word.
        let name = match (named, self.index.place(path, text)) {
            (Some(id), _) if own_name.contains(char::is_alphabetic) => id,
            (_, Ok(kata)) => &kata.id,
            (named, Err(why)) => named.ok_or(why)?,
        };
        let (outcome, dating) = (Outcome::Unrecorded, Dating::Commits(None));
        Ok(Layout { tool: "files", name: name.to_owned(), outcome, dating })
    }

    /// At least one, and the latest first.
    fn dates_of(
        &self,
        history: &FileHistory,
        dating: Dating,
        is_accepted: bool,
        saved: Option<Timestamp>,
    ) -> Vec<(When, Option<&Commit>)> {
        let commits = history.commits.iter().filter(|&&index| self.is_solve(index, is_accepted));
        let commits = commits.map(|&index| &self.log.commits[index]);
        let dated: Vec<_> = commits.map(|commit| (When::At(commit.at), Some(commit))).collect();
        let when = match dating {
            Dating::Commits(_) | Dating::Saved if !dated.is_empty() => return dated,
            Dating::Stated(time) | Dating::Commits(Some(time)) => {
                When::local(time, self.reader.clock)
            }
            // A checkout dates every file anew.
            Dating::Saved if history.commits.is_empty() => saved.map_or(When::Unknown, When::Saved),
            Dating::Saved | Dating::Commits(None) => When::Unknown,
        };
        vec![(when, None)]
    }

    /// Whether a commit was made when its files were solved. The tools that sync accepted
    /// submissions commit one at a time, so a wider commit among theirs is the user's tidying.
    fn is_solve(&self, index: usize, is_synced: bool) -> bool {
        let Commit { subject, is_root, .. } = &self.log.commits[index];
        let is_tidying = is_synced && layout::tool_of_subject(subject).is_none();
        let most = if is_tidying { 1 } else { MOST_IN_A_COMMIT };
        let is_cut_off = *is_root && self.log.is_shallow;
        self.breadths[index] <= most
            && !is_cut_off
            && !subject.starts_with("Bulk sync")
            && !layout::is_housekeeping(subject)
    }
}
