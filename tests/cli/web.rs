//! The page's server, as a client meets it. web/tests/ drives the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::needs;
use crate::support::Sandbox;

struct Served {
    server: Child,
    host: String,
    token: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Reply {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{}\n{}", self.head, self.body))
    }
}

impl Served {
    fn on(sandbox: &Sandbox, port: &str) -> Self {
        let mut command = sandbox.command(&["web", "--port", port, "--no-open", "--json"]);
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        let host = first["url"].as_str().unwrap().split('/').nth(2).unwrap().to_owned();
        Self { server, host, token: first["token"].as_str().unwrap().to_owned() }
    }

    fn port(&self) -> &str {
        self.host.strip_prefix("127.0.0.1:").unwrap()
    }

    /// Written by hand, so that a header can be wrong or missing: an empty value leaves one out.
    fn send(&self, request: &str, changed: &[(&str, &str)], body: &str) -> TcpStream {
        let (bearer, length) = (format!("Bearer {}", self.token), body.len().to_string());
        let usual = [
            ("Host", &*self.host),
            ("Authorization", &bearer),
            ("Content-Length", &length),
            ("Connection", "close"),
        ];
        let kept = usual.iter().filter(|(name, _)| changed.iter().all(|it| it.0 != *name));
        let headers = kept.chain(changed).filter(|(_, value)| !value.is_empty());
        let headers =
            String::from_iter(headers.map(|(name, value)| format!("{name}: {value}\r\n")));
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, changed: &[(&str, &str)], body: &str) -> Reply {
        let mut text = String::new();
        self.send(request, changed, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn get(&self, route: &str) -> Reply {
        self.ask(&format!("GET /api/{route}"), &[], "")
    }

    fn post(&self, route: &str, body: Value) -> Reply {
        self.ask(&format!("POST /api/{route}"), &[], &body.to_string())
    }

    /// Starts nim, and saves this as its draft.
    fn draft(&self, text: &str) {
        self.post("start", json!({ "kata": "nim", "lang": "python" }));
        let revision = &self.get("draft?kata=nim").json()["revision"];
        let saved =
            self.post("draft", json!({ "kata": "nim", "revision": revision, "text": text }));
        assert_eq!(saved.json()["text"], text);
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.server.kill();
        self.server.wait().unwrap();
    }
}

#[test]
fn a_route_answers_with_the_commands_document() {
    needs!("npm");
    let sandbox = Sandbox::new();
    sandbox.run(&["grade", "nim", "good"]).exits(0);
    let served = Served::on(&sandbox, "0");
    for (route, command) in [
        ("list", "list"),
        ("list?set=grind75&words=two+sum", "list --set grind75 two sum"),
        ("show?kata=15&lang=go", "show 15 --lang go"),
        ("show?kata=two-sun", "show two-sun"),
        ("today", ""),
        ("due?all=true", "due --all"),
        ("plan", "plan"),
        ("stats", "stats"),
        ("history?kata=nim", "stats nim"),
        ("blocks", "blocks"),
        ("config", "config"),
        ("game?rules=1,3,4&guess=2+mod+4", "game 1,3,4 --guess 2mod4"),
    ] {
        let words = Vec::from_iter(command.split_whitespace().chain(["--json"]));
        assert_eq!(served.get(route).json(), sandbox.run(&words).json(), "{route}");
    }
}

#[test]
fn only_the_owner_is_served() {
    needs!("npm");
    let sandbox = Sandbox::new();
    let served = Served::on(&sandbox, "0");
    let (local, own) = (format!("localhost:{}", served.port()), format!("http://{}", served.host));
    let (rebound, longer) =
        (format!("other.test:{}", served.port()), format!("Bearer {}0", served.token));
    for (request, header, status) in [
        ("GET /api/list", ("Host", &*local), 200),
        ("GET /api/list", ("Origin", &own), 200),
        ("GET /api/list", ("Authorization", ""), 401),
        ("GET /api/list", ("Authorization", "Bearer "), 401),
        ("GET /api/list", ("Authorization", &longer), 401),
        ("GET /api/none", ("Authorization", ""), 401),
        ("GET /api/list", ("Host", &rebound), 403),
        ("GET /", ("Host", &rebound), 403),
        ("GET /", ("Host", ""), 403),
        ("POST /api/undo", ("Origin", "http://other.test"), 403),
        ("POST /api/undo", ("Origin", "http://127.0.0.1:1"), 403),
        ("POST /api/undo", ("Origin", "null"), 403),
    ] {
        assert_eq!(served.ask(request, &[header], "").status, status, "{request} {header:?}");
    }
    let page = served.ask("GET /kata/nim", &[("Authorization", "")], "");
    assert!(page.head.contains("default-src 'none'; script-src 'self';"), "{}", page.head);
    assert!(page.body.contains("/assets/main-") && !page.body.contains(&served.token));
}

#[test]
fn no_request_names_a_path_or_a_command_or_is_of_any_size() {
    needs!("npm");
    let sandbox = Sandbox::new();
    let file = sandbox.write("solved.txt", "two-sum\n");
    let served = Served::on(&sandbox, "0");
    assert_eq!(served.ask("GET /assets/../../work/solved.txt", &[], "").status, 404);
    assert_eq!(served.get("draft?kata=../../work/solved.txt").status, 404);
    for (route, body) in [
        ("check", json!({ "kata": "nim", "file": file })),
        ("config", json!({ "key": "workspace", "value": sandbox.work() })),
        ("config", json!({ "key": "toolchains.python", "value": "true" })),
        ("import", json!({ "name": file, "text": "" })),
        ("mock", json!({ "step": "begin", "minutes": u32::MAX })),
        ("play", json!({ "rules": "0.77", "heaps": "5000", "first": "kata", "moves": [] })),
    ] {
        assert_eq!(served.post(route, body.clone()).status, 400, "{body}");
    }
    assert_eq!(served.ask("POST /api/note", &[], &" ".repeat((8 << 20) + 1)).status, 413);
    served.draft("small");
    let revision = &served.get("draft?kata=nim").json()["revision"];
    let large = json!({ "kata": "nim", "revision": revision, "text": "#".repeat((1 << 20) + 1) });
    assert!(served.post("draft", large).body.contains("at most 1 MB"));
    assert_eq!(served.get("draft?kata=nim").json()["text"], "small");
}

#[test]
fn a_token_ends_with_its_server_and_a_key_with_its_home() {
    needs!("npm");
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    let first = Served::on(&sandbox, "0");
    let (port, key) = (first.port().to_owned(), first.get("session").json()["key"].clone());
    let [token, key] = [&first.token, key.as_str().unwrap()].map(|it| format!("Bearer {it}"));
    sandbox.run(&["web", "--no-open", "--port", &port]).refuses("it is in use");
    drop(first);
    for (home, statuses) in [(&sandbox, [401, 200]), (&other, [401, 401])] {
        let served = Served::on(home, &port);
        let status =
            |bearer: &String| served.ask("GET /api/list", &[("Authorization", bearer)], "").status;
        assert_eq!([&token, &key].map(status), statuses);
    }
}

#[test]
fn a_draft_is_judged_and_graded() {
    needs!("npm", "python3");
    let sandbox = Sandbox::new();
    let served = Served::on(&sandbox, "0");
    served.draft("def canWinNim(n):\n    return n % 4 > 0\n");
    let checked = served.post("check", json!({ "kata": "nim" })).json();
    assert_eq!(
        (&checked["verdict"], &checked["review"]["grade"]),
        (&json!("accepted"), &json!("good"))
    );
}

#[cfg(unix)]
#[test]
fn a_check_ends_with_its_request_or_with_the_server() {
    use crate::support::eventually;

    needs!("npm", "python3");
    let sandbox = Sandbox::new();
    let mut served = Served::on(&sandbox, "0");
    served.draft("import os, time\nopen(f'pid-{os.getpid()}', 'w')\ntime.sleep(600)\n");
    let solution = || -> Option<i32> {
        let mut files = walkdir::WalkDir::new(sandbox.tmp()).into_iter().flatten();
        files.find_map(|it| it.file_name().to_str()?.strip_prefix("pid-")?.parse().ok())
    };
    // SAFETY: it only sends a signal. Signal 0 just asks whether the process is there.
    let signal = |pid, signal| unsafe { libc::kill(pid, signal) == 0 };
    for is_server_stopped in [false, true] {
        let request = served.send("POST /api/check", &[], r#"{"kata":"nim"}"#);
        assert!(eventually(|| solution().is_some()));
        let pid = solution().unwrap();
        match is_server_stopped {
            true => assert!(signal(served.server.id() as i32, libc::SIGINT)),
            false => drop(request),
        }
        assert!(eventually(|| !signal(pid, 0) && solution().is_none()));
    }
    assert_eq!(served.server.wait().unwrap().code(), Some(130));
    assert_eq!(std::fs::read_dir(sandbox.tmp()).unwrap().count(), 0);
    let attempts = std::fs::read_to_string(sandbox.home().join("attempts.toml")).unwrap();
    assert!(!attempts.contains("failed_checks"), "{attempts}");
}

#[test]
fn an_earlier_solution_is_hidden_and_reading_it_in_an_attempt_is_a_reveal() {
    needs!("npm");
    let sandbox = Sandbox::new();
    sandbox.write("../home/workspace/nim.py", "earlier = 1\n");
    let served = Served::on(&sandbox, "0");
    assert_eq!(served.get("draft?kata=nim").json(), json!(null));
    served.draft("now = 2\n");
    let desk = served.get("desk?kata=nim").json();
    assert_eq!((&desk["past"][0]["spoils"], &desk["revealed"]), (&json!(true), &json!(false)));
    assert_eq!(
        served.post("past-attempt", json!({ "kata": "nim", "index": 0 })).json(),
        "earlier = 1\n"
    );
    assert_eq!(served.get("desk?kata=nim").json()["revealed"], true);
}
