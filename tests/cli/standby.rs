//! Compilers and runtimes that wait for the next save.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use kata_judge::app::App;
use kata_judge::app::check::{CheckOptions, Solution};
use serde_json::Value;

use crate::library::app;
use crate::needs;
use crate::support::Sandbox;

const JAVA: &str = "class Solution { boolean canWinNim(int n) { return n % 4 != 0; } }";

fn folders(sandbox: &Sandbox) -> BTreeSet<PathBuf> {
    std::fs::read_dir(sandbox.tmp()).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn check(app: &App, file: &Path) -> Value {
    let how = CheckOptions { record: false, ..CheckOptions::default() };
    let checked = app.check(&Solution { kata: "nim".into(), file: file.into() }, &how, |_, _| {});
    serde_json::to_value(checked.unwrap()).unwrap()
}

/// A source that no earlier run has left in the build cache.
fn save(sandbox: &Sandbox, name: &str, source: &str) -> PathBuf {
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    let unique = sandbox.home().to_string_lossy().replace('\\', "/");
    sandbox.write(name, format!("{source}\n{comment} {unique}\n"))
}

#[test]
fn a_runtime_on_standby_serves_one_check() {
    needs!("python3", "node", "esbuild");
    let script = "function canWinNim(n) { return n % 4 !== 0; }";
    for (name, source) in
        [("a.py", "def canWinNim(n): return n % 4 != 0"), ("a.js", script), ("a.ts", script)]
    {
        let sandbox = Sandbox::new();
        let (app, file) = (app(&sandbox), save(&sandbox, name, "not yet written"));
        for _ in 0..2 {
            app.warm_up(&file, &CheckOptions::default());
        }
        assert_eq!(folders(&sandbox).len(), 1, "{name}");
        assert_eq!(check(&app, &save(&sandbox, name, source))["verdict"], "accepted");
        assert_eq!(folders(&sandbox).len(), 0, "{name}");
    }
}

#[test]
fn one_java_compiler_takes_every_save_and_remembers_none() {
    needs!("javac");
    let sandbox = Sandbox::new();
    let app = app(&sandbox);
    let helper = "class Rule { static boolean wins(int n) { return n % 4 != 0; } }";
    let caller = "class Solution { boolean canWinNim(int n) { return Rule.wins(n); } }";
    let mut kept = BTreeSet::new();
    for (source, verdict) in [
        (format!("{caller}{helper}"), "accepted"),
        (caller.into(), "compile_error"),
        (JAVA.replace('4', "2"), "wrong_answer"),
        (JAVA.replace("Solution", "Game"), "accepted"),
    ] {
        let file = save(&sandbox, "a.java", &source);
        app.warm_up(&file, &CheckOptions::default());
        assert_eq!(folders(&sandbox).len(), 2);
        assert_eq!(check(&app, &file)["verdict"], verdict, "{source}");
        kept.extend(folders(&sandbox));
    }
    let [compiler] = &Vec::from_iter(kept)[..] else { panic!("not one compiler") };
    assert!(compiler.join("classes/Game.class").exists());
    drop(app);
    assert!(folders(&sandbox).is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn what_ended_on_standby_is_started_anew() {
    needs!("javac");
    let sandbox = Sandbox::new();
    let (app, file) = (app(&sandbox), save(&sandbox, "a.java", JAVA));
    // They end with the thread that started them.
    std::thread::scope(|scope| drop(scope.spawn(|| app.warm_up(&file, &CheckOptions::default()))));
    assert_eq!(folders(&sandbox).len(), 2);
    let is_ours = |process: std::fs::DirEntry| {
        process.path().join("cwd").read_link().is_ok_and(|it| it.starts_with(sandbox.tmp()))
    };
    while std::fs::read_dir("/proc").unwrap().flatten().any(is_ours) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    // A process gives up its folder a moment before it can be waited for.
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(check(&app, &file)["verdict"], "accepted");
}
