//! Explanations, models in the user's language, and lessons when they are needed.

use serde_json::json;

use super::{Learner, NIM, assert_fits};
use crate::needs;
use crate::support::{assert_has, repo_text};

#[test]
fn an_explanation_comes_with_its_block_its_relatives_and_its_link() {
    let learner = Learner::new();
    let explained = learner.json("explain 15");
    assert_eq!(explained["explanation"], repo_text("katas/3sum/explanation.md"));
    assert_eq!(explained["block"]["id"], "converging-pointers");
    let screen = learner.ok("explain 3sum").says("kata blocks converging-pointers");
    let screen = screen.says("Related two-sum-ii").says("https://leetcode.com/problems/3sum/");
    assert_fits(&screen.stdout);
    assert!(!learner.file("attempts.toml").exists());

    let screen = learner.ok("explain coin-change").stdout;
    let table = screen.lines().find_map(|line| line.strip_prefix("Table    kata ")).unwrap();
    learner.ok(&table.replace('\'', "")).says("Answer:");
}

#[test]
fn an_explanation_is_a_reveal_only_during_an_attempt() {
    needs!("python3");
    let learner = Learner::new();
    assert_eq!(learner.json("explain nim")["counts_as_again"], false);
    learner.start("nim");
    learner.submit(NIM).says("Graded good");
    learner.on(9).start("nim");
    learner.ok("explain nim").says("will be graded again");
    learner.submit(NIM).says("Graded again");
}

#[test]
fn a_reveal_and_giving_up_explain_and_a_piped_reveal_is_still_only_source() {
    let learner = Learner::new();
    let explanation = repo_text("katas/3sum/explanation.md");
    let opening = explanation.split(':').next().unwrap();
    let revealed = learner.ok("reveal 3sum --lang go");
    assert_eq!(revealed.stdout, repo_text("katas/3sum/reference.go"));
    assert_has(&revealed.stderr, opening);
    assert_eq!(learner.json("reveal 3sum")["explanation"], explanation);
    learner.ok("start 3sum --lang java");
    learner.ok("give-up").says(opening).says("public List<List<Integer>> threeSum");
}

#[test]
fn models_and_templates_come_in_the_users_language() {
    let learner = Learner::new();
    let python = repo_text("blocks/binary-search/template.py");
    for (language, extension) in [("cpp", "cpp"), ("java", "java"), ("ts", "js"), ("rust", "rs")] {
        learner.ok(&format!("config language {language}"));
        let revealed = learner.ok("reveal nim");
        assert_eq!(revealed.stdout, repo_text(&format!("katas/nim/reference.{extension}")));
        assert!(!revealed.stderr.contains("no model"), "{}", revealed.stderr);
        let template = repo_text(&format!("blocks/binary-search/template.{extension}"));
        learner.ok("blocks binary-search").says(&template);
        let lesson = |flags: &str| {
            learner.json(&format!("blocks binary-search {flags}"))["blocks"][0]["lesson"].clone()
        };
        assert_eq!(lesson(&format!("--lang {language}"))["template"], template);
        assert_eq!(lesson("")["template"], python);
    }
}

#[test]
fn a_diff_leaves_out_a_statement_in_any_wording() {
    let learner = Learner::new();
    learner.ok("start nim --lang ts");
    let model = repo_text("katas/nim/reference.js");
    learner.put("workspace/nim.ts", format!("// Nim Game\n//\n// As it once read.\n\n{model}"));
    let diff = learner.json("reveal --diff")["diff"].clone();
    let lines = diff.as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    assert_eq!(Vec::from_iter(lines.filter(|line| line.starts_with(['-', '+']))), [""; 0]);
}

#[test]
fn only_the_first_kata_of_a_block_offers_its_lesson_and_a_pass_names_the_block() {
    needs!("python3");
    let learner = Learner::new();
    learner.ok("start nim").says("kata blocks win-lose-dp");
    let passed = learner.submit(NIM).says("Block Winning and losing positions");
    passed.says("some move leads to a position that loses").says("divisor, stone4, take134");
    assert_eq!(learner.json("start stone4")["new_block"], json!(null));
    assert_eq!(learner.json("start 3sum")["new_block"], "converging-pointers");
    assert_eq!(learner.json("start 3sum")["new_block"], json!(null));
}

#[test]
fn an_own_kata_may_have_an_explanation_however_it_was_saved() {
    let learner = Learner::new();
    learner.ok("new mine");
    learner.run("explain mine").refuses("explanation.md");
    assert_eq!(learner.json("reveal mine")["explanation"], json!(null));
    learner
        .put("katas/mine/explanation.md", "\u{feff}Sort **first**.\r\n\r\n\u{1b}[2JThen look.\r\n");
    assert!(!learner.ok("explain mine").says("Sort first.").stdout.contains('\u{1b}'));
}
