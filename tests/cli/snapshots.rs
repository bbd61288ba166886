//! What users see, pinned: each story is told once as text and once as JSON.
//!
//! After a deliberate change, `INSTA_UPDATE=always cargo test snapshots` rewrites the files.

use std::fmt::Write;

use crate::needs;
use crate::support::{Run, Sandbox};

const NIM: &str = "def canWinNim(n):\n    return n & 3 != 0\n";
const WRONG_NIM: &str = "def canWinNim(n):\n    print('heap', n)\n    return n != 4\n";

struct Story {
    sandbox: Sandbox,
    json: bool,
    now: String,
    transcript: String,
}

impl Story {
    /// Moves to a day of January 2027, and a time.
    fn at(&mut self, day: u8, time: &str) {
        self.now = format!("2027-01-{day:02}T{time}:00Z");
        writeln!(self.transcript, "# {}\n", self.now).unwrap();
    }

    fn write(&self, path: &str, text: &str) {
        self.sandbox.write(path, text);
    }

    fn run(&mut self, lines: &[&str]) {
        for line in lines {
            let mut words = shlex::split(line).unwrap();
            words.extend(self.json.then(|| "--json".to_owned()));
            let mut command = self.sandbox.command(&Vec::from_iter(words.iter().map(|w| &**w)));
            let Run { status, stdout, stderr } = Run::of(command.env("KATA_NOW", &self.now));
            write!(self.transcript, "$ kata {line}\n{stdout}").unwrap();
            for line in stderr.lines() {
                writeln!(self.transcript, "stderr: {line}").unwrap();
            }
            writeln!(self.transcript, "(exit {status})\n").unwrap();
        }
    }
}

fn tell(name: &str, plot: fn(&mut Story)) {
    for (json, form) in [(false, "text"), (true, "json")] {
        let sandbox = Sandbox::new();
        let root = sandbox.home().parent().unwrap().display().to_string();
        let mut story = Story { sandbox, json, now: String::new(), transcript: String::new() };
        story.at(1, "09:00");
        plot(&mut story);
        // How many further cases an accepted solution gets depends on its speed.
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, filters => [
            (r"(Accepted \S+): [\d,]+ cases", "$1: N cases"),
            (r#""accepted","passed":\d+,"total":\d+"#, r#""accepted","passed":N,"total":N"#),
            (r#"(further seed |"further_seed":)\d{6}"#, "${1}N"),
            (r"(passes) [\d,]+ (cases, the slowest in) [\d.]+.?s", "$1 N $2 T"),
        ]}, {
            insta::assert_snapshot!(format!("{name}-{form}"), story.transcript.replace(&root, ""));
        });
    }
}

#[test]
fn the_daily_loop() {
    needs!("python3");
    tell("daily-loop", |story| {
        story.run(&["", "due", "review", "stats", "start nim", "", "hint", "explain nim 5"]);
        story.write("../home/workspace/nim.py", WRONG_NIM);
        story.run(&["check", "check nim --input [8]", "start nim"]);
        story.write("../home/workspace/nim.py", NIM);
        story.at(1, "09:04");
        story.run(&["check", "reveal --diff", "reveal --lang rust", "grade nim good", "stats nim"]);
        story.run(&["start stone4 --lang python", "reveal", "give-up", "grade divisor easy"]);
        story.run(&["undo", "drill win-lose-dp", "give-up", ""]);
        story.at(9, "18:30");
        story.run(&["", "due", "due --all", "stats", "list --state due", "review"]);
    });
}

#[test]
fn a_plan() {
    tell("plan", |story| {
        story.write("../home/sets/mine.txt", "1\n322\n65\nnim\n20\n206\n704\n226\n");
        story.run(&["plan", "plan --set mine --by 2027-01-15 --minutes 30", "", "grade 1 hard"]);
        story.run(&["grade 20 again", "note 20 'Push the closer.'", "suspend nim"]);
        story.at(4, "09:00");
        story.run(&["", "due", "card", "grade 20 good --card", "plan --minutes 9 --dry-run"]);
        story.run(&["list --set mine", "start 65", "discard", "stats --set mine"]);
    });
}

#[test]
fn verdicts() {
    needs!("python3");
    tell("verdicts", |story| {
        for (file, source) in [
            ("lc/292-nim-game.py", NIM),
            ("lc/nim/solution.py", WRONG_NIM),
            ("lc/notes.py", "x = 1\n"),
            ("crash.py", "def canWinNim(n):\n    return 1 // (n - 3) < 9 and n % 4 != 0\n"),
            ("syntax.py", "def canWinNim(n)\n    return True\n"),
            ("empty.py", "x = 1\n"),
            (
                "stack.py",
                "class MinStack:\n    def push(self, x): self.x = x\n    def pop(self): pass\n    def top(self): return self.x\n    def getMin(self): return self.x\n",
            ),
        ] {
            story.write(file, source);
        }
        story.run(&["check nim crash.py", "check nim syntax.py", "check nim empty.py"]);
        story.run(&[
            "check min-stack stack.py --no-record",
            "check lc",
            "check lc/292-nim-game.py",
        ]);
        story.run(&["check nim lc/292-nim-game.py", "check nim lc/292-nim-game.py --input [5]"]);
    });
}

#[test]
fn the_catalogue() {
    needs!("python3");
    tell("catalogue", |story| {
        story.run(&["list nim game", "list nothing-like-it", "show 322 --lang rust"]);
        story.run(&["solve coin-change [1,2,5] 11", "blocks score-difference", "new gap"]);
        let spec = "title = 'Same'\nentry = 'same'\nreturns = 'int'\n\
                    params = [{ name = 'n', type = 'int', range = [1, 6] }]\n\
                    example = [{ input = '[1]', output = '1' }]\n\
                    edge = [{ name = 'most', input = '[6]', why = 'The limit.' }]\n";
        story.write("../home/katas/same/kata.toml", spec);
        story.write("../home/katas/same/statement.md", "Return `n`.\n");
        for file in ["reference.py", "brute.py"] {
            story.write(&format!("../home/katas/same/{file}"), "def same(n):\n    return n\n");
        }
        story.run(&["cases same", "verify same"]);
    });
}

#[test]
fn settings_and_merging() {
    tell("settings", |story| {
        story.write("other.toml", include_str!("../data/progress-v1.toml"));
        story.run(&["config", "config language rust", "config set blind75", "config retention"]);
        story.at(5, "09:00");
        story.run(&["config set --unset", "merge other.toml", "merge other.toml", "stats nim"]);
    });
}

#[test]
fn the_game_lab() {
    tell("game-lab", |story| {
        story.run(&["game 1,3,4 --upto 15", "game 1,3,4 --upto 9 --guess '2 mod 4'"]);
        story.run(&["game 0.77 --upto 9 --heaps 5,7,9", "game squares --upto 1000 --count"]);
        story.run(&["explain coin-change [2] 3", "play 1,3,4 10 --second"]);
    });
}

#[test]
fn refusals() {
    tell("refusals", |story| {
        story.run(&["check", "check stone44", "check nim gone.py", "hint", "undo", "give-up nim"]);
        story.run(&["solve nim 0", "list --set blind57", "blocks tire", "config retention 2"]);
        story.run(&["game 0", "show nim --lang cobol", "grade nim", "merge gone.toml"]);
        story.write("../home/progress.toml", "version = 1\n[reviews]\nnim = 3\n");
        story.run(&["due"]);
    });
}
