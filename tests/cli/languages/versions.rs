//! A toolchain that is too old is refused by name, and gives no verdict.

use crate::needs;
use crate::support::Sandbox;

#[test]
fn a_toolchain_below_its_minimum_is_refused() {
    needs!("node");
    // Each stands in for a real one by answering kata's probe.
    let old = [
        ("python", "py", "echo /bin/sh; echo Python 3.8.18", "Python 3.9"),
        ("rust", "rs", "echo rustc 1.63.0", "rustc 1.75"),
        ("cpp", "cpp", "echo '#define __GNUC__ 9'", "g++ 11"),
        ("cpp", "cpp", "echo '#define __clang__ 1'; echo '#define __clang_major__ 13'", "clang 14"),
        ("javascript", "js", "echo /bin/sh; echo Node 16.20.2", "Node 18"),
        ("typescript", "ts", "echo 0.9.7", "esbuild 0.17"),
        ("go", "go", "echo /none; echo go1.19.8", "Go 1.22"),
        (
            "java",
            "java",
            "echo jdk.compiler; printf '    java.home = /\\n    java.version = 11.0.2\\n' >&2",
            "Java 17",
        ),
    ];
    for (language, extension, answer, needed) in old {
        let sandbox = Sandbox::new();
        let script = sandbox.write("old.sh", answer);
        let config = format!("[toolchains]\n{language} = \"sh '{}'\"", script.display());
        sandbox.write(sandbox.home().join("config.toml"), config);
        let run = sandbox.check("nim", &format!("a.{extension}"), "canWinNim", &[]);
        run.refuses(&format!("too old: kata needs {needed}")).refuses("Install");
    }
}
