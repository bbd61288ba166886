//! `kata play`.

use std::fs::File;

use serde_json::json;

use crate::support::{Run, Sandbox};

fn play(args: &[&str], typed: &str) -> Run {
    let sandbox = Sandbox::new();
    let moves = File::open(sandbox.write("moves", typed)).unwrap();
    let output = sandbox.command(&[&["play"], args].concat()).stdin(moves).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

#[test]
fn the_review_points_at_the_move_that_lost_the_win() {
    play(&["1,3,4", "10"], "3\n1\n1\n")
        .exits(0)
        .says("kata wins")
        .says("You lost the win at your move 2. You took 1 from 6, leaving 5.")
        .says("To win take 4 from 6, leaving 2.");
}

#[test]
fn perfect_play_wins_and_a_lost_start_is_not_blamed_on_a_move() {
    let run = play(&["1,3,4", "10"], "\u{feff}3\r\n4\r\n1").says("You win").says("kept the win");
    assert!(!run.stdout.contains("Your move:"), "a prompt off a terminal");
    play(&["1,3,4", "7"], "4\n1\n").says("kata wins").says("lost from the start");
    play(&["1,3,4", "7", "--second"], "4\n1\n").says("You win");
    play(&["1,3,4", "0"], "").exits(0).says("kata wins");
}

#[test]
fn an_illegal_move_is_explained_and_costs_no_turn() {
    let run = play(&["1,3,4", "5", "7", "--json"], "3\nz 1\na 2\na -1\nwhat now\ntake 3 from A\n");
    for cause in ["say which heap", "no heap z", "take 1, 3 or 4", "negative", "cannot read"] {
        crate::support::assert_has(&run.stderr, cause);
    }
    let game = run.exits(0).json();
    let first = json!({"by": "player", "move": {"index": 0, "heap": 5, "take": 3, "leaves": [2]}});
    assert_eq!(game["moves"][0], first);
    assert_eq!((&game["winner"], &game["slip"]), (&json!(null), &json!(null)));
}

#[test]
fn a_heap_can_be_split() {
    play(&["0.77", "3"], "1 1\nb1\n").says("You take 1 from 3, leaving 1 + 1.").says("You win");
}

#[test]
fn bad_heaps_are_refused() {
    play(&["1,3,4", "-5"], "").refuses("cannot be negative");
    play(&["1,", "3,", "4", "10"], "").refuses("without spaces");
    play(&["squares", "1000001"], "").refuses("limit of 1,000,000");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_prompted() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["play", "1,2,3", "5"]);
    command.env("NO_COLOR", "1");
    let mut session = rexpect::session::spawn_command(command, Some(20_000)).unwrap();
    for (typed, reply) in
        [("?", "From 5, take 1, 2 or 3."), ("1", "kata takes 1"), ("3", "You win")]
    {
        session.exp_string("Your move:").unwrap();
        session.send_line(typed).unwrap();
        session.exp_string(reply).unwrap();
    }
}
