//! LeetCode's pages of JSON, and the caches and backups of tools.

use serde_json::json;

use super::*;

fn imported(document: impl ToString) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    sandbox.write("saved", document.to_string());
    let report = import(&sandbox, &["saved"]);
    (sandbox, report)
}

#[test]
fn a_list_of_all_problems_gives_those_that_were_accepted_without_dates() {
    let problems = [
        (292, "nim-game", json!("ac")),
        (1, "two-sum", json!("notac")),
        (2, "add-two-numbers", json!(null)),
    ];
    let api = problems.clone().map(|(number, slug, status)| {
        json!({"stat": {"question_id": 7, "frontend_question_id": number, "question__title_slug": slug}, "status": status})
    });
    let cli = problems
        .clone()
        .map(|(fid, slug, state)| json!({"id": 7, "fid": fid, "slug": slug, "state": state}));
    let nvim = problems
        .map(|(id, slug, status)| json!({"frontend_id": id, "title_slug": slug, "status": status}));
    let documents = [
        json!({"user_name": "me", "stat_status_pairs": api}),
        json!(cli),
        json!({"updated_at": 1_700_000_000, "data": nvim}),
    ];
    for document in documents {
        let (sandbox, report) = imported(&document);
        assert_eq!(solves(&report["imported"]), ["nim -"], "{document}");
        assert_skipped(&report, &[("two-sum", "not accepted")]);
        sandbox.write("cache/problems.json", document.to_string());
        sandbox.write("cache/package.json", "{\"name\": 1");
        assert_skipped(
            &import(&sandbox, &["cache"]),
            &[("two-sum", "not accepted"), ("nim", "already in")],
        );
    }
    let stats = json!({"leetcode": {"shas": {"README.md": {}, "1008-binary-tree-cameras": {}}}});
    assert_eq!(solves(&imported(stats).1["imported"]), ["binary-tree-cameras -"]);
}

#[test]
fn pages_of_submissions_give_their_accepted_ones_with_the_code() {
    let first = json!({"has_next": true, "submissions_dump": [
        {"id": 1, "title_slug": "nim-game", "timestamp": 1_704_196_800, "status_display": "Accepted", "lang": "python3", "code": NIM},
        {"id": 2, "title_slug": "two-sum", "timestamp": 1_704_196_800, "status_display": "Wrong Answer", "status": 11},
    ]});
    let second = json!({"has_next": false, "submissions_dump": [
        {"id": 3, "title": "Valid Number", "timestamp": "1704283200", "status": 10},
        {"id": 4, "title": "Coin Change", "timestamp": "soon", "status": 10},
    ]});
    for text in [format!("{first}\n{second}"), json!([first, second]).to_string()] {
        let (sandbox, report) = imported(text);
        assert_eq!(solves(&report["imported"]), ["nim 2024-01-02", "valid-number 2024-01-03"]);
        assert_skipped(&report, &[("two-sum", "Wrong Answer"), ("Coin", "cannot read the time")]);
        assert_eq!(past_attempts(&sandbox, "nim"), ["2024-01-02T120000Z.py"]);
    }
    assert_has(&kata(&imported(first).0, &["import", "saved"]).stderr, "there are more pages");
}

#[test]
fn a_backup_of_leetsrs_gives_each_cards_last_review() {
    let card = |reps, state| json!({"createdAt": 1, "fsrs": {"reps": reps, "state": state, "last_review": 1_704_196_800_000_i64}});
    let cards = json!({"nim-game": card(3, 2), "two-sum": card(0, 0), "coin-change": card(5, 3)});
    let (_, report) = imported(json!({"schemaVersion": 2, "data": {"cards": cards}}));
    assert_eq!(solves(&report["imported"]), ["nim 2024-01-02", "coin-change -"]);
    assert_skipped(&report, &[("two-sum", "never rated")]);
}

#[test]
fn json_that_holds_no_history_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (text, cause) in [
        (r#"{"user_name": "", "stat_status_pairs": []}"#, "saved while logged out"),
        (
            r#"{"detail": "Authentication credentials were not provided."}"#,
            "not JSON that kata knows",
        ),
        ("{\"submissions_dump\": [\n{", "not valid JSON: EOF while parsing an object at line 2"),
    ] {
        sandbox.write("page.json", text);
        kata(&sandbox, &["import", "page.json"]).refuses(cause);
    }
}
