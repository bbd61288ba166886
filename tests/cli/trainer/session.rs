//! What happens on a terminal, through a pseudo-terminal.

use std::fs;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use super::{Learner, NIM, WRONG_NIM, through};
use crate::support::{Run, lacks};

const PATIENCE_MS: u64 = 60_000;

struct Terminal(PtySession);

impl Terminal {
    fn run(mut command: Command) -> Self {
        command.env("NO_COLOR", "1");
        Self(spawn_command(command, Some(PATIENCE_MS)).unwrap())
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        // rexpect takes each byte for a character.
        self.0.exp_string(&String::from_iter(text.bytes().map(char::from))).unwrap();
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    fn ends(&mut self) {
        self.0.exp_eof().unwrap();
        let status = self.0.process().wait().unwrap();
        assert!(matches!(status, rexpect::process::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}

fn save_by_rename(learner: &Learner, source: &str) {
    learner.put("workspace/nim.py.tmp", source);
    fs::rename(learner.file("workspace/nim.py"), learner.file("workspace/nim.py~")).unwrap();
    fs::rename(learner.file("workspace/nim.py.tmp"), learner.file("workspace/nim.py")).unwrap();
}

/// On 20 January the queue is nim, coin-change, divisor.
fn with_three_due() -> Learner {
    let learner = Learner::new();
    learner.configure("daily_minutes = 500");
    for line in ["nim again", "coin-change hard", "divisor good"] {
        learner.ok(&format!("grade {line}"));
    }
    learner.on(20);
    learner
}

#[test]
fn a_draft_is_run_and_traced_from_a_review_and_from_a_watch() {
    let learner = with_three_due();
    learner.ok("start nim");
    learner.put("workspace/nim.py", "def canWinNim(n):\n    print('heap', n)\n    return n > 0\n");
    for line in ["review", "check --watch --no-record"] {
        let mut terminal = Terminal::run(learner.command(line));
        terminal.sees("[q] quit").types("\r").sees("Example 1").sees("heap").sees("[q] quit");
        terminal.types("t").sees("step 1 of 2").sees("[q] quit").types("l").sees("heap 4");
        terminal.types("q").sees("After 2 steps").sees("[q] quit").types("q").0.exp_eof().unwrap();
    }
}

#[test]
fn a_trace_is_stepped_both_ways_and_draws_its_data() {
    let learner = Learner::new();
    let mirror = "class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            root.left, root.right = (
                self.invertTree(root.right),
                self.invertTree(root.left),
            )
        return root";
    learner.sandbox.write("mirror.py", mirror);
    let mut terminal =
        Terminal::run(learner.command("trace invert-binary-tree mirror.py --input [2,1,3]"));
    terminal.sees("step 1 of 23").sees("┌─2─┐").types("ll").sees("step 3 of").sees("[3 root]");
    terminal.types("o").sees("step 12 of").sees("invertTree(node 3) returned node 3");
    terminal
        .types("n")
        .sees("step 22 of")
        .types("p")
        .sees("step 12 of")
        .types("h")
        .sees("step 11 of");
    terminal.types("t").sees("├─ invertTree(node 3)").types("tG").sees("the end").sees("[2,3,1]");
    terminal.types("q").ends();
    for (line, keys, drawn) in [
        ("binary-search --input [[1,3,5],5]", "lll", ["1 3 5", "↑middle"]),
        ("linked-list-cycle --input [[3,4,5],1]", "lll", ["3 → 4 → 5 → back to 4", "↑slow"]),
        ("rotate-image --input [[1,2,3],[4,5,6],[7,8,9]]", "", ["0 1 2 3", "2 7 8 9"]),
    ] {
        let mut terminal = Terminal::run(learner.command(&format!("trace --model {line}")));
        terminal.sees("step 1 of").types(keys).sees(drawn[0]).sees(drawn[1]).types("q").ends();
    }
}

#[test]
fn a_review_session_checks_saves_and_obeys_its_keys() {
    let learner = with_three_due();
    let mut terminal = Terminal::run(learner.command("review"));
    terminal.sees("1 of 3").sees("Nim Game").sees("[q] quit");
    save_by_rename(&learner, WRONG_NIM);
    terminal.sees("Wrong answer").sees("[q] quit").types("h").sees("Hint 1 of").sees("[q] quit");
    learner.put("workspace/nim.py", NIM);
    terminal.sees("Graded hard: 1 hint").sees("[enter] next").types("3").sees("Graded good");
    terminal.sees("[enter] next").types("\r").sees("2 of 3").sees("[q] quit").types("s");
    terminal.sees("3 of 3").sees("[q] quit").types("r").sees("def divisorGame").sees("[q] quit");
    terminal.types("g").sees("Graded again").sees("2 of 3 reviewed").sees("skipped").ends();
    assert_eq!(learner.grades("nim"), ["again", "good"]);
    assert_eq!(learner.grades("divisor"), ["good", "again"]);
    assert_eq!(learner.due(), ["coin-change"]);
}

#[test]
fn quitting_keeps_the_draft_and_stops_its_clock() {
    let learner = with_three_due();
    let mut terminal = Terminal::run(learner.command("review"));
    terminal.sees("[q] quit").types("q").sees("0 of 3 reviewed").ends();
    assert_eq!(learner.at("2027-01-20T18:00:00Z").json("review")["resumed"], true);
    learner.submit(NIM).says("Graded good");
}

#[test]
fn closing_the_terminal_ends_the_session() {
    if lacks("python3") {
        return;
    }
    // rexpect cannot close its side of the terminal while the program runs.
    const HANG_UP: &str = "
import os, pty, signal, sys, termios, time
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
signal.alarm(60)
while termios.tcgetattr(terminal)[3] & termios.ICANON:
    time.sleep(0.05)
os.close(terminal)
signal.signal(signal.SIGALRM, lambda *_: (os.kill(pid, 9), sys.exit('still running')))
signal.alarm(30)
os.waitpid(pid, 0)
";
    let learner = with_three_due();
    let lead = ["-c", HANG_UP, env!("CARGO_BIN_EXE_kata")];
    Run::of(&mut through(&learner.command("review"), "python3", &lead)).exits(0);
    assert!(learner.read("attempts.toml").contains("\npaused = "));
}

#[test]
fn watching_survives_saves_by_rename() {
    let learner = Learner::new();
    learner.start("nim");
    let mut terminal = Terminal::run(learner.command("check --watch"));
    terminal.sees("[q] quit");
    save_by_rename(&learner, WRONG_NIM);
    terminal.sees("Wrong answer").sees("[q] quit");
    save_by_rename(&learner, &"#".repeat(2 << 20));
    terminal.sees("over the limit of 1 MB").sees("[q] quit");
    save_by_rename(&learner, NIM);
    terminal.sees("Graded good: second try").sees("[q] quit").types("q").ends();
}

#[test]
fn the_language_is_asked_for_once_and_the_editor_opens() {
    let learner = Learner::new();
    fs::remove_file(learner.file("config.toml")).unwrap();
    learner.sandbox.write("my editor.sh", "echo \"editing $2 with $1\"; cat \"$2\"");
    let start = |kata: &str| {
        let mut command = learner.command(&format!("start {kata}"));
        command.env("VISUAL", "sh 'my editor.sh' --wait").env("EDITOR", "false");
        Terminal::run(command)
    };
    let mut terminal = start("nim");
    terminal.sees("Which language").types("cobol\n").sees("cobol").types("Python\n");
    terminal.sees("[q] quit").types("s");
    terminal.sees("nim.py with --wait").sees("# Nim Game").sees("def canWinNim").ends();
    start("stone4").sees("stone4.py with --wait").ends();
    learner.run("check").exits(1).says("Wrong answer");
    assert!(!learner.ok("reveal --diff").stdout.contains("Stone Game IV"));
}

#[test]
fn automatic_saves_that_fail_an_example_are_free_and_one_input_counts_once() {
    let learner = Learner::new();
    learner.start("nim");
    let mut terminal = Terminal::run(learner.command("check --watch"));
    terminal.sees("[q] quit");
    let half_typed = ["def canWinNim(n):\n    return n\n", "def canWinNim(n):\n    return n < 4\n"];
    for source in half_typed.into_iter().chain([WRONG_NIM, &format!("{WRONG_NIM}# hm\n")]) {
        save_by_rename(&learner, source);
        terminal.sees("Wrong answer").sees("[q] quit");
    }
    save_by_rename(&learner, NIM);
    terminal.sees("Graded good: second try").sees("[q] quit").types("q").ends();
}

#[test]
fn with_no_evidence_of_recall_the_user_is_asked() {
    let learner = Learner::new();
    fs::write(learner.start("nim"), NIM).unwrap();
    Terminal::run(learner.on(5).command("check"))
        .sees("from memory just now?")
        .sees("leave it")
        .types("3")
        .ends();
    assert_eq!(learner.grades("nim"), ["good"]);
}

#[test]
fn a_first_run_asks_for_the_goal_once_and_any_question_can_be_skipped() {
    let learner = Learner::new();
    fs::remove_file(learner.file("config.toml")).unwrap();
    let mut terminal = Terminal::run(learner.command(""));
    terminal
        .sees("Which list?")
        .types("blind75\n")
        .sees("By when?")
        .types("3/4\n")
        .sees("which date");
    terminal.types("12 Feb\n").sees("minutes a day?").types("1h\n").sees("which days?").types("\n");
    terminal.sees("Which language").types("4\n").sees("It fits.").ends();
    let goal = "[goal]\nset = \"blind75\"\nby = 2027-02-12\nminutes = 60\nsince = 2027-01-01\n";
    assert_eq!(learner.read("config.toml"), format!("language = \"java\"\n{goal}"));

    let learner = Learner::new();
    Terminal::run(learner.command(""))
        .sees("Which list?")
        .types("\n\n\n\n")
        .sees("kata start")
        .ends();
    Terminal::run(learner.command("")).sees("kata start").ends();
}

#[test]
fn a_planned_session_has_links_and_cards() {
    let learner = Learner::new();
    learner.put("sets/mine.txt", "nim\n65\n");
    learner.ok("plan --set mine --minutes 60");
    learner.ok("grade nim again");
    let mut terminal = Terminal::run(learner.on(2).command("review"));
    terminal.sees("1 of 2").sees("new").sees("problems/valid-number").sees("[q] quit").types("2");
    terminal
        .sees("[enter] next")
        .types("\r")
        .sees("2 of 2")
        .sees("card")
        .sees("show the answer")
        .types("\r");
    terminal.sees("def canWinNim").sees("[q] quit").types("3").sees("Graded good: as a card");
    terminal.sees("2 of 2 reviewed").sees("all for today").ends();
    assert_eq!(learner.grades("65"), ["hard"]);
}

#[test]
fn an_interview_and_a_quiz_run_in_one_sitting() {
    let learner = Learner::new();
    learner.put("sets/two.txt", "nim\ncoin-change\n");
    let mut terminal = Terminal::run(learner.command("mock --set two"));
    terminal
        .sees("Your approach")
        .types("mod four\n")
        .sees("complexity")
        .types("O(1)\n")
        .sees("45:00 left");
    learner.put("workspace/question-1.py", NIM);
    terminal.sees("Accepted (examples)").sees("[q] leave").types("s").sees("Question 2 of 2");
    terminal
        .sees("Your approach")
        .types("\n\n")
        .sees("[q] leave")
        .types("x")
        .sees("1 solved")
        .sees("mod four")
        .ends();

    let answer = learner.json("quiz --count 1")["questions"][0]["answer"].as_u64().unwrap() + 1;
    let mut terminal = Terminal::run(learner.command("quiz --count 1"));
    terminal.sees("[q] quit").types(&answer.to_string()).sees("Right").sees("1 of 1 right").ends();
}

#[test]
fn what_is_taller_than_the_window_is_paged() {
    let learner = Learner::new();
    let in_small_window = |pager: &str| {
        let lead = ["-c", "stty rows 10 cols 80; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_kata")];
        let mut command = through(&learner.command("show nim"), "sh", &lead);
        command.env("PAGER", pager);
        Terminal::run(command)
    };
    let mut terminal = in_small_window("");
    assert_eq!(terminal.0.exp_string(" more: [space]").unwrap().matches('\n').count(), 9);
    terminal.types(" ").sees(" more: [space]").types("q").sees("Signature").ends();
    in_small_window("tr a-z A-Z").sees("SIGNATURE").ends();
}

#[test]
fn a_new_blocks_lesson_is_offered_before_the_clock_starts() {
    let learner = Learner::new();
    let offered = || {
        let mut terminal = Terminal::run(learner.command("start nim"));
        terminal.sees("a new block: Winning and losing positions").sees("[q] quit");
        terminal
    };
    offered().types("q").ends();
    assert!(!learner.file("workspace").exists());
    offered().types("s").sees("Write it in").ends();
    learner.ok("discard");
    let mut terminal = offered();
    terminal.types("\r").sees("Classic slips").sees("[enter] start the kata");
    assert!(!learner.file("workspace/nim.py").exists());
    terminal.types("\r").sees("Write it in").ends();
    learner.ok("give-up");
    assert_eq!(learner.json("stats nim")["reviews"][0]["evidence"]["hints"], 0);
    Terminal::run(learner.command("reveal nim"))
        .sees("Model solution")
        .sees("def canWinNim")
        .ends();
}
