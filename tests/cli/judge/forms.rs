//! Rust and Python files, as people really write and save them.

use crate::needs;
use crate::support::{Sandbox, assert_has, message, repo_text};

#[test]
fn python_forms_pass() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let forms = [
        "class Solution:\n    def can_win_nim(self, n: int) -> bool:\n        return n % 4 != 0",
        "class Solution(object):\n\t@staticmethod\n\tdef canWinNim(n): return n % 4 != 0",
        "class Solution:\n    @cache\n    def canWinNim(self, n, spare=0): return n % 4 != 0",
        "def rest(a, b): return a % b\ndef solve(n): return rest(n, 4) != 0\ndef main(): pass",
        "class Solution:\n    def canWinNim(self, n): return False\nclass Solution:\n    def canWinNim(self, n): return n % 4 != 0\nclass Solution2:\n    def canWinNim(self, n): return False",
        "def canWinNim(n): return n % 4 != 0\nif __name__ == '__main__':\n    canWinNim(int(input()))",
        "canWinNim = lambda n: n % 4 != 0",
        "import sys\nsys.setrecursionlimit(30)\ndef canWinNim(n, d=0): return n % 4 != 0 if d == 40 else canWinNim(n, d + 1)",
        "def canWinNim(n: Optional[List[int]]):
    heap = list(deque([pow(n, 1, 4)])); heapify(heap); heapq.heappush(heap, inf)
    assert Counter(ascii_lowercase)['a'] == bisect_left([0], 1) == bisect.bisect([0], 1) == gcd(2, 3) == reduce(xor, [1])
    assert re.match('a', 'a') and list(accumulate([1])) and math.pow(2, 2) == 4 and random.random() < 1 and deepcopy(sys.maxsize)
    return heap[0] != 0",
        "from leetgo_py import *\nimport textwrap\nscaffold()\n# @lc code=begin\ndef canWinNim(n): return textwrap and n % 4 != 0\n# @lc code=end\nread_line()",
    ];
    for source in forms {
        sandbox.judged("nim", "a.py", source, "accepted");
    }
    sandbox.judged(
        "two-sum",
        "a.py",
        repo_text("katas/two-sum/reference.py").replace(
            "return [index_of[target - number], index]",
            "return index, index_of[target - number]",
        ),
        "accepted",
    );
}

#[test]
fn installed_python_packages_are_found() {
    needs!("python3");
    let sandbox = Sandbox::new();
    let site = sandbox.work().join("user");
    let ask =
        ["-c", "import site; print(site.ENABLE_USER_SITE and site.getusersitepackages() or '')"];
    let folder = std::process::Command::new("python3")
        .args(ask)
        .env("PYTHONUSERBASE", &site)
        .output()
        .unwrap();
    let folder = String::from_utf8(folder.stdout).unwrap();
    // A virtual environment has no user site; there the path stands in for one.
    let (variable, folder) = match folder.trim() {
        "" => ("PYTHONPATH", site.to_str().unwrap()),
        folder => ("PYTHONUSERBASE", folder),
    };
    sandbox.write(format!("{folder}/sortedcontainers.py"), "SortedList = lambda n: n % 4 != 0");
    sandbox.write("a.py", "def canWinNim(n): return SortedList(n)");
    crate::support::Run::of(sandbox.command(&["check", "nim", "a.py"]).env(variable, &site))
        .exits(0);
}

#[test]
fn rust_forms_pass() {
    needs!("rustc");
    let sandbox = Sandbox::new();
    let forms = [
        "//! Nim.\n#![allow(unused)]\n#![deny(warnings)]\nuse std::rc::Rc;\nstruct Solution;\nimpl Solution { pub fn can_win_nim(n: i32) -> bool { n % 4 != 0 } }\nfn main() { panic!() }
         #[cfg(test)] mod tests { use super::*; #[test] fn can_win_nim() {} }",
        "use crate::Solution;\n/* fn can_win_nim() { /* } */ */\nimpl Solution { fn canWinNim(&self, n: i64) -> bool { let _ = ('{', r#\"\"}\"#); n % 4 != 0 } }",
        "fn rest<'a>(a: &'a u32, b: u32) -> u32 { a % b }\nfn solve(n: u32) -> bool { rest(&n, 4) != 0 }",
        "struct Solution2;\nimpl Solution2 { fn can_win_nim(_: i32) -> bool { false } }\nimpl Solution { fn can_win_nim(n: usize) -> bool { let gen = 4; n % gen != 0 } }",
        "fn can_win_nim(n: i32) -> bool { if let Some(rest) = n.checked_rem(4) && rest > 0 { true } else { false } }",
        "use anyhow::Result;\nuse std::iter::{\n  once,\n};\nstruct Solution;\n// @lc code=start\nimpl Solution { pub fn can_win_nim(n: i32) -> bool { once(n).any(|n| n % 4 != 0) } }\n// @lc code=end\nfn main() -> Result<()> { read_line() }",
    ];
    for source in forms {
        sandbox.judged("nim", "a.rs", source, "accepted");
    }
    let borrowed = repo_text("katas/coin-change/reference.rs")
        .replace("Vec<i32>", "&[i32]")
        .replace("for coin in", "for &coin in");
    sandbox.judged("coin-change", "a.rs", borrowed, "accepted");
}

#[test]
fn solutions_may_define_their_own_nodes() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    for kata in [
        "reverse-linked-list",
        "binary-tree-level-order-traversal",
        "linked-list-cycle",
        "clone-graph",
        "copy-list-with-random-pointer",
    ] {
        for (language, extension, own_start) in
            [("python", "py", "class Solution"), ("rust", "rs", "pub struct Solution")]
        {
            let starter =
                sandbox.run(&["show", kata, "--lang", language, "--json"]).json()["starter"]
                    .as_str()
                    .unwrap()
                    .to_owned();
            let nodes = &starter[..starter.find(own_start).unwrap()];
            let solution = repo_text(&format!("katas/{kata}/reference.{extension}"));
            let solution: Vec<&str> = solution
                .lines()
                .filter(|line| !line.starts_with("use ") || !nodes.contains(line))
                .collect();
            sandbox.judged(
                kata,
                &format!("a.{extension}"),
                format!("{nodes}{}", solution.join("\n")),
                "accepted",
            );
        }
    }
}

#[test]
fn rust_solutions_may_extend_the_ambient_nodes() {
    needs!("rustc");
    let source = "
impl Ord for ListNode { fn cmp(&self, other: &Self) -> Ordering { self.val.cmp(&other.val) } }
impl PartialOrd for ListNode { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) } }
";
    let reference = repo_text("katas/reverse-linked-list/reference.rs");
    Sandbox::new().judged("206", "a.rs", reference + source, "accepted");
}

#[test]
fn of_several_attempts_under_one_name_the_last_counts() {
    needs!("rustc", "g++", "javac");
    let sandbox = Sandbox::new();
    let forms = [
        ("a.rs", "impl Solution {\n", "pub fn can_win_nim(n: i32) -> bool { ANSWER }\n", "}\n"),
        (
            "a.cpp",
            "class Solution {\npublic:\n",
            "bool canWinNim(int n) { return ANSWER; }\n",
            "};\n",
        ),
        (
            "a.java",
            "class Solution {\n",
            "public boolean canWinNim(int n) { return ANSWER; }\n",
            "}\n",
        ),
    ];
    for (file, open, function, close) in forms {
        let [wrong, right] =
            ["true", "n % 4 != 0"].map(|answer| function.replace("ANSWER", answer));
        sandbox.judged(
            "nim",
            file,
            [open, &wrong, close, open, &right, close].concat(),
            "accepted",
        );
        sandbox.judged("nim", file, [open, &right, &wrong, close].concat(), "wrong_answer");
    }
}

#[test]
fn cpp_gets_the_headers_that_are_not_precompiled() {
    needs!("g++");
    let source = r#"bool canWinNim(int n) {
    static bool works = regex_match("a", regex("a+")) && filesystem::path("a.b").has_extension();
    return works && async(launch::deferred, [n] { return n % 4; }).get();
}"#;
    Sandbox::new().judged("nim", "a.cpp", source, "accepted");
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    for (file, comment) in [("a.py", "#"), ("a.rs", "//")] {
        let clean = format!(
            "{comment} 石子 é\n{}",
            repo_text(&format!("katas/nim/reference{}", &file[1..]))
        );
        let utf16: Vec<u8> =
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin1 = [comment.as_bytes(), b" caf\xe9\n", clean.as_bytes()].concat();
        for saved in [
            format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n")).into_bytes(),
            utf16,
            latin1,
        ] {
            sandbox.judged("nim", file, saved, "accepted");
        }
    }
}

#[test]
fn any_path_will_do() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    for file in ["json.py", "os.py", "mes répétitions/$(x) \"1\".PY"] {
        sandbox.judged(
            "nim",
            file,
            "import json, os\ndef canWinNim(n): return json.loads(str(n % 4)) != 0",
            "accepted",
        );
    }
    sandbox.judged(
        "nim",
        "mes répétitions/0292. nim.rs",
        repo_text("katas/nim/reference.rs"),
        "accepted",
    );
    sandbox
        .check("nim", "notes.txt", repo_text("katas/nim/reference.py"), &["--lang", "Python3"])
        .exits(0);
}

#[test]
fn a_missing_or_unfit_entry_shows_the_signature() {
    needs!("python3", "rustc");
    let sandbox = Sandbox::new();
    for source in [
        "",
        "def a(n): pass\ndef b(n): pass",
        "def canWinNim(n, m): pass",
        "class Solution:\n    def canWinNim(n): pass",
    ] {
        let report = sandbox.judged("nim", "a.py", source, "compile_error");
        assert_has(message(&report), "def canWinNim(self, n: int) -> bool");
    }
    for source in [
        "",
        "fn a(n: i32) {}\nfn b(n: i32) {}",
        "fn can_win_nim() -> bool { true }",
        "fn can_win_nim(n: i32) -> Option<bool> { None }",
    ] {
        let report = sandbox.judged("nim", "a.rs", source, "compile_error");
        assert_has(message(&report), "pub fn can_win_nim(n: i32) -> bool");
    }
}
