//! Edit to verdict on nim, over a plain compile and one run of the same function.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kata_judge::app::check::{CheckOptions, Solution};
use kata_judge::app::{App, Host, Moment};

use crate::measure::{Bench, median, report_ratio, run};

struct Route {
    what: &'static str,
    extension: &'static str,
    solution: &'static str,
    /// A whole program around the solution, which takes the place of `@`.
    program: &'static str,
    /// The command lines that compile and run the file `Plain.EXTENSION`.
    plain: &'static [&'static str],
    most: f64,
    /// With its compiler and runtime on standby, as between two saves.
    most_when_warm: Option<f64>,
}

const RUNS: usize = 9;
const BETWEEN_SAVES: Duration = Duration::from_secs(3);

const ROUTES: [Route; 5] = [
    Route {
        what: "C++, nim, over g++ -O2 with bits/stdc++.h and one run",
        extension: "cpp",
        solution: "class Solution { public: bool canWinNim(int n) { return n % 4 != 0; } };",
        program: "#include <bits/stdc++.h>\nusing namespace std;\n@int main() { cout << Solution().canWinNim(7); }",
        plain: &["g++ -std=c++20 -O2 Plain.cpp -o plain", "./plain"],
        most: 0.25,
        most_when_warm: None,
    },
    Route {
        what: "Java, nim, over javac then java",
        extension: "java",
        solution: "class Solution { public boolean canWinNim(int n) { return n % 4 != 0; } }",
        program: "@class Plain { public static void main(String[] a) { System.out.println(new Solution().canWinNim(7)); } }",
        plain: &["javac Plain.java", "java -cp . Plain"],
        most: 0.5,
        most_when_warm: Some(0.25),
    },
    Route {
        what: "JavaScript, nim, over node",
        extension: "js",
        solution: "var canWinNim = function (n) { return n % 4 !== 0; };",
        program: "@console.log(canWinNim(7));",
        plain: &["node Plain.js"],
        most: 1.3,
        most_when_warm: Some(1.3),
    },
    Route {
        what: "TypeScript, nim, over esbuild then node",
        extension: "ts",
        solution: "function canWinNim(n: number): boolean { return n % 4 !== 0; }",
        program: "@console.log(canWinNim(7));",
        plain: &["esbuild Plain.ts --outfile=stripped.js", "node stripped.js"],
        most: 1.3,
        most_when_warm: Some(1.3),
    },
    Route {
        what: "Go, nim, over go run",
        extension: "go",
        solution: "func canWinNim(n int) bool { return n%4 != 0 }",
        program: "package main\nimport \"fmt\"\n@func main() { fmt.Println(canWinNim(7)) }",
        plain: &["go run Plain.go"],
        most: 1.3,
        most_when_warm: None,
    },
];

pub fn run_all(bench: &Bench) {
    let mut edits = 0;
    // Each run, on either route, gets a file that has never been compiled.
    let mut edited = |solution: &str| {
        edits += 1;
        format!("{}{solution}\n// {:?}\n", "\n".repeat(edits), bench.path(""))
    };
    for route in ROUTES {
        let plain = median(RUNS, || {
            let program = route.program.replace('@', &edited(route.solution));
            bench.write(&format!("Plain.{}", route.extension), &program);
            for line in route.plain {
                let words: Vec<&str> = line.split(' ').collect();
                let program =
                    words[0].strip_prefix("./").map_or(words[0].into(), |it| bench.path(it));
                run(&mut bench.command(program, &words[1..]));
            }
        });
        let file = format!("nim.{}", route.extension);
        let judged = median(RUNS, || {
            bench.write(&file, &edited(route.solution));
            run(&mut bench.kata(&["check", "nim", &file, "--no-record"]))
        });
        report_ratio(route.what, judged, plain, route.most);
        if let Some(most) = route.most_when_warm {
            let judged = median_when_warm(bench, &file, || edited(route.solution));
            report_ratio("the same on standby", judged, plain, most);
        }
    }
}

fn median_when_warm(bench: &Bench, file: &str, mut edited: impl FnMut() -> String) -> Duration {
    let now = jiff::Timestamp::now();
    let app = App {
        home: bench.path(""),
        user_home: bench.path(""),
        host: Host {
            cache: bench.path("cache"),
            temp: std::env::temp_dir(),
            search_path: std::env::var_os("PATH"),
            selection: String::new(),
        },
        clock: Arc::new(move || Ok(Moment { now, system_now: now, zone: jiff::tz::TimeZone::UTC })),
        cancel: Default::default(),
        standby: Default::default(),
        progress: Arc::new(|_| {}),
    };
    let solution = Solution { kata: "nim".into(), file: bench.path(file) };
    let how = CheckOptions { record: false, ..CheckOptions::default() };
    let one_save = |_| {
        app.warm_up(&solution.file, &how);
        std::thread::sleep(BETWEEN_SAVES);
        bench.write(file, &edited());
        let start = Instant::now();
        assert!(app.check(&solution, &how, |_, _| {}).unwrap().report.failure.is_none());
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..RUNS).map(one_save));
    times.sort();
    times[RUNS / 2]
}
