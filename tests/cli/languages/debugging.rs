//! `kata debug` in each language: its real debugger on a pseudo-terminal, and the program of `--emit`.

use std::process::Command;

use rexpect::session::spawn_command;

use super::stepping::Stepping;
use super::{Language, data, sandbox};
use crate::support::{Run, Sandbox, lacks};

pub fn first_example(sandbox: &Sandbox, kata: &str) -> String {
    sandbox.run(&["cases", kata, "--json"]).exits(0).json()["cases"][0]["input"].to_string()
}

impl Language {
    pub fn a_debugger_stops_in_the_users_file(&self) {
        let lacks_debugger = if self.name == "go" { lacks("dlv") } else { self.lacks_tracer() };
        if lacks_debugger {
            return;
        }
        let (sandbox, case) = (sandbox(), &data::<Stepping>("stepping").trace["map"]);
        let (file, source) = (self.file(), &case.source[&self.extension]);
        sandbox.write(&file, source);
        let first = 1 + source
            .lines()
            .position(|line| line.contains(" seen") || line.contains("\tseen"))
            .unwrap();
        // Where it says it has stopped, and how to print a variable, go on and leave.
        let (place, [print, go_on, leave]) = match &*self.name {
            "python" => (format!("{file}({first})"), ["p target * 1001", "c", ""]),
            "java" => (format!("line={first} "), ["print target * 1001", "cont", ""]),
            "javascript" => (format!("answer.js:{first}"), ["p target * 1001", "c", ".exit"]),
            "typescript" => ("solution.js:2".into(), ["p target * 1001", "c", ".exit"]),
            _ => (format!("{file}:{first}"), ["p target * 1001", "c", "q"]),
        };
        let mut command = sandbox.command(&["debug", &case.kata, &file, "--input", &case.input]);
        command.env("TERM", "dumb").env("NO_COLOR", "1").env("XDG_CONFIG_HOME", sandbox.work());
        let mut terminal = spawn_command(command, Some(180_000)).unwrap();
        terminal.exp_string(&place).unwrap();
        for (line, answer) in [(print, "9009"), (go_on, "[1,2]")] {
            terminal.send_line(line).unwrap();
            terminal.exp_string(answer).unwrap();
        }
        if !leave.is_empty() {
            terminal.send_line(leave).unwrap();
        }
        terminal.exp_eof().unwrap();
        assert_eq!(
            sandbox
                .tmp()
                .read_dir()
                .unwrap()
                .flatten()
                .filter(|it| it.file_name().to_string_lossy().starts_with("kata"))
                .count(),
            0
        );
    }

    pub fn an_emitted_program_runs_alone(&self) {
        let sandbox = sandbox();
        // Each of these builds from nothing, so two shapes stand for the rest.
        let is_chosen =
            |(kata, _): &(String, String)| kata == "every-type" || kata.starts_with("serialize");
        for (kata, source) in self.right_solutions().filter(is_chosen) {
            let (file, input) = (self.file(), first_example(&sandbox, &kata));
            sandbox.write(&file, source);
            let expected = &sandbox.run(&["run", &kata, &file, "--input", &input, "--json"]).json()
                ["cases"][0]["actual"];
            let emit = ["debug", &kata, &file, "--input", &input, "--emit", &kata, "--json"];
            let emitted = sandbox.run(&emit).exits(0).json();
            sandbox.run(&emit).refuses("is in use");
            let moved = sandbox.work().join(format!("moved {kata}"));
            std::fs::rename(sandbox.work().join(&kata), &moved).unwrap();
            let mut shell = Command::new("sh");
            shell
                .args(["-ec", emitted["command"].as_str().unwrap()])
                .current_dir(moved)
                .env_remove("CARGO_TARGET_DIR");
            assert_eq!(&Run::of(&mut shell).exits(0).json(), expected);
        }
    }
}
