//! Lists and spreadsheets.

use super::*;

fn dry_run(text: &str, flags: &[&str]) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("mine.csv", text);
    kata(&sandbox, &[&["import", "mine.csv", "--dry-run", "--json"], flags].concat())
}

#[test]
fn the_same_solves_are_read_from_every_kind_of_list_and_table() {
    for text in [
        "1 2024-03-15\n1510\n",
        "# Solved\n- [x] 2024-03-15: Two Sum\n- [x] Stone Game IV (hard)\n",
        "Two Sum, March 15, 2024\nhttps://leetcode.com/problems/stone-game-iv/?envId=2024-01-01\n",
        "sep=,\ntwo-sum,45366\n1510,\n",
        "1,Easy,15/03/2024\n1510,Hard,\n",
        "\u{feff}Problem,Date\r\n\"1. Two Sum\",3/15/24\r\n,\r\nStone Game IV,n/a\r\n",
        "sep=;\nMy LeetCode log;;\n\n#;Title;Solved;Next review\n1;Two Sum;15.03.2024;01.04.2024\n2;Stone Game IV;;\n",
        "No.\tLeetCode #\tDate solved\n1\t1.0\t45366\n2\t1,510\t\n",
        "Nr;Aufgabe;Topic;Datum\n7;Two Sum;Binary Search;2024-03-15\n8;Stone Game IV;Binary Search;\n",
        "| Day | Link | Done? | When |\n|---|---|---|---|\n| 1 | leetcode.com/problems/two-sum | ✅ | 15 Mar 2024 |\n| 2 | stone-game-iv | yes | |\n",
        "id,notes,timestamp\n1,\"two\nlines, and 3Sum\",1710500000\n1510,,\n",
    ] {
        let report = dry_run(text, &[]).exits(0).json();
        assert_eq!(solves(&report["imported"]), ["two-sum 2024-03-15", "stone4 -"], "{text}");
        assert_skipped(&report, &[]);
    }
}

#[test]
fn a_row_that_is_no_solve_is_skipped_with_its_line_and_reason() {
    let table = "#,Title,Status,Date\n\n1,Towers of Acme,Solved,\n2,3Sum,Attempted,2024-01-01\n\
                 3,Coin Change,,\n4,Two Sum,Solved,2024-02-30\n5,Nim Game,Solved,2027-01-02\n";
    let report = dry_run(table, &[]).json();
    let reasons = [
        (":3", "\"Towers of Acme\" names no problem"),
        (":4", "marked \"Attempted\""),
        (":5", "not marked as solved"),
        (":6", "cannot read the date \"2024-02-30\""),
        (":7", "2027-01-02 is in the future"),
    ];
    assert_skipped(&report, &reasons);
    let list = "- [ ] 3Sum\ntwo-sum,Wrong Answer\nNim Game, Mar 15\nTwo Sum, 3Sum\n99999\n";
    let reasons = [
        (":1", "not ticked"),
        (":2", "marked"),
        (":3", "Mar 15"),
        (":4", "several"),
        (":5", "no problem"),
    ];
    assert_skipped(&dry_run(list, &[]).json(), &reasons);
}

#[test]
fn a_number_that_only_counts_is_not_taken_for_a_problems() {
    let found = |text| solves(&dry_run(text, &[]).json()["imported"]);
    assert_eq!(found("#,题目\n1,存在重复元素\n2,爬楼梯\n3,零钱兑换\n"), [""; 0]);
    assert_eq!(found("1. Türme von Hanoi\n2. Nim Game\n"), ["nim -"]);
    assert_eq!(found("Number,Difficulty\n1,Easy\n2,Medium\n3,Medium\n").len(), 3);
}

#[test]
fn an_ambiguous_date_is_settled_by_the_files_other_dates_or_the_flag_and_never_guessed() {
    let days = |text, flags| solves(&dry_run(text, flags).exits(0).json()["imported"]);
    let ambiguous = "nim,02/02/2024\ntwo-sum,01/02/2024\n";
    dry_run(ambiguous, &[])
        .refuses("mine.csv:2: the date 01/02/2024 is ambiguous")
        .refuses("`--dates dmy` for 1 February 2024, or `--dates mdy` for 2 January 2024");
    assert_eq!(days(ambiguous, &["--dates", "dmy"])[0], "two-sum 2024-02-01");
    assert_eq!(days(ambiguous, &["--dates", "mdy"])[0], "two-sum 2024-01-02");
    assert_eq!(days("two-sum,01/02/2024\nnim,03/15/2024\n", &[])[0], "two-sum 2024-01-02");
    dry_run("two-sum,01/02/2024\nnim,03/15/2024\n3sum,15/03/2024", &[]).refuses("ambiguous");
}

#[test]
fn a_file_that_cannot_be_read_whole_is_refused() {
    dry_run("Title,Notes\nTwo Sum,\"oops\n3Sum,\n", &[]).refuses("mine.csv:2: a quotation mark");
    dry_run("PK\x03\x04\0\0", &[]).refuses("save a spreadsheet as CSV");
    dry_run("\n# nothing\n", &[]).refuses("found no solved problem");
}
