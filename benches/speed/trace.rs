//! Edit to a trace of 200 steps, over edit to a run of the same input.

use std::time::Duration;

use crate::measure::{Bench, median, report, run};

const RUNS: usize = 5;
/// A loop's header and its body are a step each, so this many items make just over 200.
const ITEMS: usize = 99;

/// Each with the seconds that it may take.
const SOLUTIONS: [(&str, f64, &str); 6] = [
    (
        "py",
        0.5,
        "def singleNumber(nums):\n  seen = {}\n  odd = 0\n  for i in range(len(nums)):\n    odd ^= nums[i]; seen[i % 9] = i\n  return odd\n#",
    ),
    (
        "js",
        3.0,
        "function singleNumber(nums) {\nconst seen = new Map();\nlet odd = 0;\nfor (let i = 0; i < nums.length; i++)\nodd ^= nums[i], seen.set(i % 9, i);\nreturn odd; }\n//",
    ),
    (
        "ts",
        3.0,
        "function singleNumber(nums: number[]) {\nconst seen = new Map();\nlet odd = 0;\nfor (let i = 0; i < nums.length; i++)\nodd ^= nums[i], seen.set(i % 9, i);\nreturn odd; }\n//",
    ),
    (
        "java",
        3.0,
        "class Solution { int singleNumber(int[] nums) {\nvar seen = new HashMap<>();\nint odd = 0;\nfor (int i = 0; i < nums.length; i++) {\nodd ^= nums[i]; seen.put(i % 9, i);\n}\nreturn odd; } }\n//",
    ),
    (
        "cpp",
        3.0,
        "int singleNumber(vector<int>& nums) {\nmap<int, int> seen;\nint odd = 0;\nfor (int i = 0; i < nums.size(); i++)\nodd ^= nums[i], seen[i % 9] = i;\nreturn odd; }\n//",
    ),
    (
        "rs",
        3.0,
        "fn single_number(nums: Vec<i32>) -> i32 {\nlet mut seen = HashMap::new();\nlet mut odd = 0;\nfor i in 0..nums.len() {\nodd ^= nums[i]; seen.insert(i % 9, i);\n}\nodd }\n//",
    ),
];

pub fn run_all(bench: &Bench) {
    let input = format!("{:?}", Vec::from_iter((0..ITEMS).map(|index| index / 2)));
    for (extension, seconds, solution) in SOLUTIONS {
        let (file, mut edits) = (format!("odd.{extension}"), 0);
        let mut after_an_edit = |command: &str| {
            edits += 1;
            bench.write(&file, &format!("{solution} {edits} {:?}\n", bench.path("")));
            run(&mut bench.kata(&[command, "single-number", &file, "--input", &input, "--json"]))
        };
        let steps = after_an_edit("trace").matches("\"kinds\"").count();
        let [traced, plain] =
            ["trace", "run"].map(|command| median(RUNS, || after_an_edit(command)));
        let ratio = traced.as_secs_f64() / plain.as_secs_f64();
        let figures =
            format!("{steps} steps in {traced:.2?}, {ratio:.1}× a run (at most {seconds} s)");
        report(
            &format!("a trace of {file}"),
            &figures,
            steps >= 200 && traced <= Duration::from_secs_f64(seconds),
        );
    }
}
