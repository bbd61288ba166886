//! Confinement, tried only against folders and local listeners that the test sets up.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::sync::LazyLock;

use serde_json::Value;

use crate::needs;
use crate::support::{Sandbox, assert_has, message, skip};

/// Whether `doctor` says that this kind of confinement is off, which skips the test.
fn is_off(kind: &str) -> bool {
    static DOCTOR: LazyLock<Value> =
        LazyLock::new(|| Sandbox::new().run(&["doctor", "--json"]).json());
    let is_off = !DOCTOR["confinement"][kind].as_bool().unwrap();
    if is_off {
        skip(&format!("this kernel cannot confine {kind}"));
    }
    is_off
}

#[track_caller]
fn assert_denied(action: &str) {
    let source = format!("import os\nfrom socket import *\ndef canWinNim(n): {action}");
    assert_has(
        message(&Sandbox::new().judged("nim", "a.py", source, "runtime_error")),
        "PermissionError",
    );
}

/// The action has the listener's address as `there`.
#[track_caller]
fn assert_cannot_reach_tcp(action: &str) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    assert_denied(&format!("there = ('127.0.0.1', {port}); {action}"));
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_traced_solution_is_confined_too_and_java_gets_only_its_debuggers_port() {
    needs!("java", "g++", "gdb");
    if is_off("writes") || is_off("udp") || is_off("signals") {
        return;
    }
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (port, precious) =
        (listener.local_addr().unwrap().port(), sandbox.write("precious.txt", "mine"));
    let traced = |file: &str, source: String| {
        sandbox.write(file, source);
        sandbox.run(&["trace", "nim", file, "--input", "1"]).exits(0)
    };
    let connect = format!("new java.net.Socket(\"127.0.0.1\", {port})");
    for action in
        [connect, "new java.net.DatagramSocket()".into(), format!("new FileWriter({precious:?})")]
    {
        let source = format!(
            "class Solution {{ boolean canWinNim(int n) throws Exception {{ {action}; return true; }} }}"
        );
        traced("a.java", source).says("Permission denied");
    }
    traced("a.cpp", format!("bool canWinNim(int n) {{ return !fopen({precious:?}, \"w\"); }}"))
        .says("✓ After");
    assert_eq!(std::fs::read_to_string(precious).unwrap(), "mine");
}

#[test]
fn a_solution_writes_only_in_its_scratch_folder() {
    needs!("python3");
    let sandbox = Sandbox::new();
    if is_off("writes") {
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
    if !is_off("tcp") {
        assert_cannot_reach_tcp("socket().connect(there)");
    }
}

#[test]
fn a_solution_cannot_reach_a_tcp_server_by_multipath_or_fast_open() {
    needs!("python3");
    if !is_off("network") {
        assert_cannot_reach_tcp("IPPROTO_MPTCP = 262; socket(proto=IPPROTO_MPTCP).connect(there)");
        assert_cannot_reach_tcp("socket().sendto(b'x', MSG_FASTOPEN, there)");
    }
}

#[test]
fn a_solution_cannot_send_a_udp_datagram() {
    needs!("python3");
    if is_off("udp") {
        return;
    }
    let listener = UdpSocket::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    assert_denied(&format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"));
    assert_eq!(listener.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_solution_reaches_only_its_own_unix_sockets() {
    needs!("python3");
    if is_off("unix_sockets") {
        return;
    }
    let sandbox = Sandbox::new();
    let path = sandbox.work().join("socket");
    let mut listeners = vec![(UnixListener::bind(&path).unwrap(), format!("{path:?}"))];
    #[cfg(target_os = "linux")]
    {
        use std::os::linux::net::SocketAddrExt;
        let name = std::os::unix::net::SocketAddr::from_abstract_name(path.to_str().unwrap());
        listeners
            .push((UnixListener::bind_addr(&name.unwrap()).unwrap(), format!("'\\0' + {path:?}")));
    }
    for (listener, address) in listeners {
        listener.set_nonblocking(true).unwrap();
        assert_denied(&format!("socket(AF_UNIX).connect({address})"));
        assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    }
    let own = "from socket import *
server = socket(AF_UNIX); server.bind('mine'); server.listen(); socket(AF_UNIX).connect('mine'); socketpair()
def canWinNim(n): return n % 4 != 0";
    sandbox.judged("nim", "a.py", own, "accepted");
}

#[test]
fn a_solution_cannot_signal_kata() {
    needs!("python3");
    if !is_off("signals") {
        assert_denied("os.kill(os.getppid(), 0)");
    }
}
