//! Landlock, tried only against a folder and a loopback listener that the test sets up.

use std::io::ErrorKind;
use std::net::TcpListener;

use crate::needs;
use crate::support::{Sandbox, assert_has, message, skip};

/// Whether `doctor` says that this kind of confinement is off, which skips the test.
fn is_off(sandbox: &Sandbox, kind: &str) -> bool {
    let is_off = sandbox.run(&["doctor", "--json"]).json()["confinement"][kind] == false;
    if is_off {
        skip(&format!("this kernel cannot confine {kind}"));
    }
    is_off
}

#[test]
fn a_solution_writes_only_in_its_scratch_folder() {
    needs!("python3");
    let sandbox = Sandbox::new();
    if is_off(&sandbox, "writes") {
        return;
    }
    let precious = sandbox.write("precious.txt", "mine");
    for action in ["open(p, 'w')", "open(p + '.new', 'w')", "os.remove(p)", "os.truncate(p, 0)"] {
        let source = format!("import os\np = {precious:?}\ndef canWinNim(n): {action}");
        assert_has(
            message(&sandbox.judged("nim", "a.py", source, "runtime_error")),
            "PermissionError",
        );
    }
    assert_eq!(std::fs::read_to_string(precious).unwrap(), "mine");
    let inside = "import tempfile\nopen('log', 'w'), tempfile.mkstemp(), open('/dev/null', 'w')\ndef canWinNim(n): return n % 4 != 0";
    sandbox.judged("nim", "a.py", inside, "accepted");
}

#[test]
fn a_solution_cannot_open_a_tcp_connection() {
    needs!("python3");
    let sandbox = Sandbox::new();
    if is_off(&sandbox, "tcp") {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let source =
        format!("import socket\ndef canWinNim(n): socket.socket().connect(('127.0.0.1', {port}))");
    assert_has(message(&sandbox.judged("nim", "a.py", source, "runtime_error")), "PermissionError");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
