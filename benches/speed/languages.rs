//! Edit to verdict on nim, over a plain compile and one run of the same function.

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
}

const RUNS: usize = 9;

const ROUTES: [Route; 5] = [
    Route {
        what: "C++, nim, over g++ -O2 with bits/stdc++.h and one run",
        extension: "cpp",
        solution: "class Solution { public: bool canWinNim(int n) { return n % 4 != 0; } };",
        program: "#include <bits/stdc++.h>\nusing namespace std;\n@int main() { cout << Solution().canWinNim(7); }",
        plain: &["g++ -std=c++20 -O2 Plain.cpp -o plain", "./plain"],
        most: 0.25,
    },
    Route {
        what: "Java, nim, over javac then java",
        extension: "java",
        solution: "class Solution { public boolean canWinNim(int n) { return n % 4 != 0; } }",
        program: "@class Plain { public static void main(String[] a) { System.out.println(new Solution().canWinNim(7)); } }",
        plain: &["javac Plain.java", "java -cp . Plain"],
        most: 0.5,
    },
    Route {
        what: "JavaScript, nim, over node",
        extension: "js",
        solution: "var canWinNim = function (n) { return n % 4 !== 0; };",
        program: "@console.log(canWinNim(7));",
        plain: &["node Plain.js"],
        most: 1.3,
    },
    Route {
        what: "TypeScript, nim, over esbuild then node",
        extension: "ts",
        solution: "function canWinNim(n: number): boolean { return n % 4 !== 0; }",
        program: "@console.log(canWinNim(7));",
        plain: &["esbuild Plain.ts --outfile=stripped.js", "node stripped.js"],
        most: 1.3,
    },
    Route {
        what: "Go, nim, over go run",
        extension: "go",
        solution: "func canWinNim(n int) bool { return n%4 != 0 }",
        program: "package main\nimport \"fmt\"\n@func main() { fmt.Println(canWinNim(7)) }",
        plain: &["go run Plain.go"],
        most: 1.3,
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
    }
}
