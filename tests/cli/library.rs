//! The app, called as a second front end would call it.

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use kata_judge::app::check::{CheckOptions, Solution};
use kata_judge::app::{App, Cancel, Host, Kind, Moment};

use crate::needs;
use crate::support::Sandbox;

pub fn app(sandbox: &Sandbox) -> App {
    let now = "2027-01-01T09:00:00Z".parse().unwrap();
    App {
        home: sandbox.home(),
        user_home: sandbox.work(),
        host: Host {
            cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache/kata"),
            temp: sandbox.tmp(),
            search_path: std::env::var_os("PATH"),
            selection: String::new(),
        },
        clock: Arc::new(move || {
            Ok(Moment { now, system_now: jiff::Timestamp::now(), zone: jiff::tz::TimeZone::UTC })
        }),
        cancel: Cancel::default(),
        standby: Default::default(),
        progress: Arc::new(|_| {}),
    }
}

/// A right solution that says when it runs, and then answers slowly until it is released.
fn held_solution(sandbox: &Sandbox, name: &str) -> Solution {
    let release = sandbox.work().join("release");
    let source = format!(
        "import os, time\nopen('running', 'w').close()\ndef canWinNim(n):\n    \
         time.sleep(0 if os.path.exists({release:?}) else 0.5)\n    return n % 4 != 0\n"
    );
    Solution { kata: "nim".into(), file: sandbox.write(name, source) }
}

#[test]
fn two_checks_run_at_once_and_one_is_cancelled() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let (doomed, spared) = (app(&sandbox), app(&sandbox));
    let running = || {
        let folders = std::fs::read_dir(sandbox.tmp()).unwrap().flatten();
        folders.filter(|folder| folder.path().join("running").exists()).count()
    };
    thread::scope(|scope| {
        let [first, second] = [(&doomed, "a.py"), (&spared, "b.py")].map(|(app, name)| {
            let solution = held_solution(&sandbox, name);
            scope.spawn(move || app.check(&solution, &CheckOptions::default(), |_, _| {}))
        });
        while running() < 2 {
            assert!(!first.is_finished() && !second.is_finished());
            thread::sleep(Duration::from_millis(10));
        }
        doomed.cancel.cancel();
        assert_eq!(first.join().unwrap().err().unwrap().kind, Kind::Cancelled);
        assert_eq!(running(), 1);
        sandbox.write("release", "");
        let checked = serde_json::to_value(second.join().unwrap().unwrap()).unwrap();
        assert_eq!(checked["verdict"], "accepted");
        assert_eq!(checked["review"]["due"], "2027-01-03");
    });
}
