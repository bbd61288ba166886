//! Runtimes under a system's limits. One that never reaches the solution gives no verdict.

use std::fs;
use std::process::Command;

use super::Language;
use crate::support::{Run, Sandbox};

impl Language {
    /// An interpreter is wrapped so that only its probe works; a compiled program is damaged.
    pub(super) fn a_runtime_that_cannot_start_is_no_verdict(&self) {
        let sandbox = Sandbox::new();
        let source = self.marked_source(&sandbox, "wrong answer");
        let check = || sandbox.check("nim", &self.file(), &source, &["--input", "[4]"]);
        check().exits(1);
        let failing = "echo no room >&2; exit 3";
        let (key, program, sign) = match self.name.as_str() {
            "python" => ("python", "python3", "-S"),
            "java" => ("java", "java", "kata.runtime.Main"),
            "javascript" | "typescript" => ("javascript", "node", "--no-warnings"),
            _ => {
                let built = self.cache_entry(&sandbox, "wrong answer").join("solution");
                fs::write(built, format!("#!/bin/sh\n{failing}")).unwrap();
                check().refuses("did not start").refuses("no room");
                return;
            }
        };
        let wrapper = sandbox.write("wrapper", format!(
            "#!/bin/sh\ncase \" $* \" in *' {sign} '*) {failing};; esac\nshift\nexec {program} \"$@\""
        ));
        fs::set_permissions(&wrapper, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let config = format!("[toolchains]\n{key} = \"'{}' wrapped\"", wrapper.display());
        sandbox.write(sandbox.home().join("config.toml"), config);
        check().refuses("did not start").refuses("no room");
    }

    pub(super) fn recursion_is_deep_where_the_stack_limit_cannot_be_raised(&self) {
        let sandbox = Sandbox::new();
        let check = |case: &str, input: &str| {
            sandbox.write(self.file(), &self.case[case]);
            let arguments = ["check", "nim", &self.file(), "--no-record", "--input", input];
            under_limit("-s 2048", &sandbox.command(&arguments))
        };
        check("deep recursion", "[100000]").exits(0);
        check("endless recursion", "[4]").exits(1).says("Runtime error").says("recursion");
    }
}

fn under_limit(limit: &str, kata: &Command) -> Run {
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh"]);
    limited
        .arg(kata.get_program())
        .args(kata.get_args())
        .current_dir(kata.get_current_dir().unwrap());
    Run::of(limited.envs(kata.get_envs().filter_map(|(name, value)| Some((name, value?)))))
}

/// With too little address space, Node waits for ever for threads that it could not make.
#[cfg(target_os = "linux")]
#[test]
fn node_under_a_limit_on_address_space_is_no_verdict() {
    crate::needs!("node");
    let sandbox = Sandbox::new();
    sandbox.judged("nim", "a.js", "const canWinNim = (n) => n % 4 !== 0;", "accepted");
    let kata = sandbox.command(&["check", "nim", "a.js", "--no-record"]);
    under_limit("-v 1000000", &kata).refuses("runtime did not start");
}
