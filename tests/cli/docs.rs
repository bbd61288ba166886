//! Runs the `console` examples of README and docs/. A line that is just `…` stands for any lines.

use std::fs;
use std::path::Path;

use crate::needs;
use crate::support::{Run, Sandbox, repo};

/// How many further cases an accepted solution gets depends on its speed.
fn steady(line: &str) -> String {
    let varies = |c: char| line.starts_with("✓ Accepted") && (c.is_ascii_digit() || c == ',');
    line.trim_end().replace(varies, "")
}

fn matches(pattern: &[&str], lines: &[&str]) -> bool {
    match (pattern, lines) {
        (["…", rest @ ..], _) => (0..=lines.len()).any(|skip| matches(rest, &lines[skip..])),
        ([wanted, pattern @ ..], [line, lines @ ..]) => {
            steady(wanted) == steady(line) && matches(pattern, lines)
        }
        _ => pattern.is_empty() && lines.is_empty(),
    }
}

/// `cat FILE` shows a file, and so writes it. Returns how many commands were run.
fn run_page(page: &Path) -> usize {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(repo("katas"), sandbox.work().join("katas")).unwrap();
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let steps: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for step in &steps {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let words = shlex::split(command).unwrap();
        match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["cat", file] => drop(sandbox.write(file, shown)),
            ["kata", arguments @ ..] => {
                let run =
                    Run::of(sandbox.command(arguments).env("KATA_NOW", "2027-01-01T12:00:00Z"));
                let output = if run.status == 2 { run.stderr } else { run.stdout };
                let is_shown = matches(
                    &Vec::from_iter(shown.trim_end().lines()),
                    &Vec::from_iter(output.trim_end().lines()),
                );
                assert!(is_shown, "{}: `{command}` printed:\n{output}", page.display());
            }
            _ => panic!("{}: cannot run `{command}`", page.display()),
        }
    }
    steps.len()
}

fn pages() -> Vec<std::path::PathBuf> {
    fs::read_dir(repo("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .chain([repo("README.md")])
        .collect()
}

#[test]
fn the_examples_print_what_the_docs_show() {
    needs!("python3", "rustc");
    assert!(pages().iter().map(|page| run_page(page)).sum::<usize>() >= 10);
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let bytes = fs::read(target).unwrap_or_else(|_| panic!("{}: {link}", page.display()));
            let text = String::from_utf8_lossy(&bytes);
            let is_heading = |line: &str| {
                line.starts_with('#')
                    && line.trim_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor
            };
            assert!(
                anchor.is_empty() || text.lines().any(is_heading),
                "{}: {link}",
                page.display()
            );
        }
    }
}
