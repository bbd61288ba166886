//! The page, timed in Chromium by web/tools/bench.mjs.

use std::time::Duration;

use crate::measure::{Bench, report_ratio, run};

pub fn run_all(bench: &Bench) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/web/tools/bench.mjs");
    let printed = run(bench.command("node", &[script]).env("KATA", env!("CARGO_BIN_EXE_kata")));
    let times: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let time = |name: &str| Duration::from_secs_f64(times[name].as_f64().unwrap() / 1000.0);
    for screen in ["today", "workbench"] {
        let what = format!("{screen} usable after opening, over 0.5 s");
        report_ratio(&what, time(screen), Duration::from_millis(500), 1.0);
    }
    for language in ["python", "cpp"] {
        let (page, line) = (time(&format!("{language} page")), time(&format!("{language} line")));
        let most = (line + Duration::from_millis(50)).div_duration_f64(line);
        report_ratio(&format!("Submit in {language} against kata check"), page, line, most);
    }
}
