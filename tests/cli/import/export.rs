//! `kata export`.

use super::*;

const PROGRESS: &str = r#"version = 2
[reviews]
nim = [
  { day = 2024-01-02, grade = "hard", at = 2024-01-02T09:00:00Z, seconds = 90, note = "=1+1" },
  { day = 2024-01-03, grade = "good", undone = true },
]
valid-number = [{ day = 2024-01-05, grade = "good", kind = "import", source = "@x", undated = true }]
"-gone" = [{ day = 2024-01-04, grade = "again", note = "3/4" }]
[notes]
nim = [{ at = 2024-01-02T09:00:00Z, text = "mod 4; \"größe\",\nalways" }]
"#;

const CSV: &str = r#"day,kata,number,title,difficulty,grade,kind,at,language,seconds,hints,failed_checks,revealed,gave_up,source,review_note,note
"","valid-number",65,"Valid Number","hard","good","import","","","",0,0,"false","false","'@x","",""
"2024-01-02","nim",292,"Nim Game","easy","hard","write","2024-01-02T09:00:00Z","",90,0,0,"false","false","","'=1+1","mod 4; ""größe"",
always"
"2024-01-04","'-gone","","","","again","write","2024-01-04T12:00:00Z","","",0,0,"false","false","","'3/4",""
"#;

#[test]
fn the_history_is_written_as_csv_in_which_text_stays_text() {
    let sandbox = Sandbox::new();
    assert_eq!(
        kata(&sandbox, &["export"]).stdout.lines().collect::<Vec<_>>(),
        [CSV.lines().next().unwrap()]
    );
    let progress = sandbox.write(sandbox.home().join("progress.toml"), PROGRESS);
    assert_eq!(kata(&sandbox, &["export"]).stdout, CSV);
    kata(&sandbox, &["export", "out.csv"]).says("Wrote 3 reviews to out.csv.");
    assert_eq!(
        fs::read_to_string(sandbox.work().join("out.csv")).unwrap(),
        format!("\u{feff}{CSV}")
    );

    kata(&sandbox, &["export", progress.to_str().unwrap()]).refuses("is left as it is");
    assert_eq!(fs::read_to_string(progress).unwrap(), PROGRESS);
}
