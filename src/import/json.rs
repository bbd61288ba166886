//! LeetCode's own pages of JSON, and the caches and backups of tools. Each is told by its shape.

use std::path::Path;

use anyhow::Result;
use serde_json::{Deserializer, Value};

use super::dates::unix_time;
use super::{Code, Findings, Reader, Solve, When};
use crate::error::{refuse, require};
use crate::lang;

/// LeetCode's code for an accepted submission.
const ACCEPTED: i64 = 10;
/// The state of an FSRS card whose last review was a lapse.
const RELEARNING: i64 = 3;

/// A list may start with a bracket too, as in `[x] Two Sum`.
pub fn is_json(path: &Path, text: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        || text.trim_start().starts_with('{')
        || text.trim_start().starts_with('[') && serde_json::from_str::<Value>(text).is_ok()
}

/// Tools write numbers as strings and the other way round.
fn word(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn integer(value: &Value) -> Option<i64> {
    word(value)?.parse().ok().map(|number: f64| number as i64)
}

/// The error is a reason to skip.
fn moment(value: &Value) -> Result<When, String> {
    let Some(text) = word(value) else { return Ok(When::Unknown) };
    let moment = integer(value).and_then(unix_time).or_else(|| text.parse().ok());
    moment.map(When::At).ok_or_else(|| format!("cannot read the time \"{text:.40}\""))
}

struct Document<'a> {
    reader: &'a Reader<'a>,
    name: &'a str,
    found: &'a mut Findings,
    /// Whether any part of it had a known shape.
    is_known: bool,
    is_logged_out: bool,
    /// Whether the last page of submissions says that there are more.
    has_next: bool,
}

impl Reader<'_> {
    /// Several documents may follow each other, as pages do that were saved into one file.
    pub(super) fn read_json(&self, name: &str, text: &str, found: &mut Findings) -> Result<()> {
        let mut document = Document::new(self, name, found);
        for value in Deserializer::from_str(text).into_iter() {
            match value {
                Ok(Value::Array(items)) if items.iter().all(|item| word(item).is_some()) => {
                    document.is_known = true;
                    items.iter().for_each(|item| document.add("list", &[item], Ok(When::Unknown)));
                }
                Ok(value) => document.read(&value),
                Err(why) => refuse!(InvalidInput, "{name} is not valid JSON: {why}; save it again"),
            }
        }
        require!(
            !document.is_logged_out,
            InvalidInput,
            "{name} was saved while logged out, so it has no history; log in and save it again"
        );
        require!(
            document.is_known,
            InvalidInput,
            "{name} is not JSON that kata knows; `kata import --help` says what can be imported"
        );
        if document.has_next {
            found.remarks.push(format!("{name} says that there are more pages; import those too"));
        }
        Ok(())
    }

    /// A folder has other JSON too, which is none of kata's business.
    pub(super) fn read_json_if_known(&self, name: &str, text: &str, found: &mut Findings) {
        let mut document = Document::new(self, name, found);
        let values = Deserializer::from_str(text).into_iter().map_while(Result::ok);
        values.for_each(|value| document.read(&value));
    }
}

impl<'a> Document<'a> {
    fn new(reader: &'a Reader, name: &'a str, found: &'a mut Findings) -> Self {
        Self { reader, name, found, is_known: false, is_logged_out: false, has_next: false }
    }

    fn read(&mut self, value: &Value) {
        let has = |key| value.get(key).is_some();
        let within =
            [value, &value["submissions_dump"], &value["stat_status_pairs"], &value["data"]];
        if let Some(items) = within.iter().find_map(|it| it.as_array()) {
            self.is_known |= has("submissions_dump") || has("stat_status_pairs");
            self.is_logged_out |= value["user_name"] == "";
            self.has_next = value["has_next"] == true;
            return items.iter().for_each(|item| self.read(item));
        }
        if let Some(cards) = value["data"]["cards"].as_object() {
            cards.iter().for_each(|(slug, card)| self.card(slug, card));
        } else if let Some(shas) = value["leetcode"]["shas"].as_object() {
            // The other keys are LeetHub's own files.
            for folder in shas.keys().filter(|key| !key.contains('.')) {
                self.add("leethub", &[&folder.as_str().into()], Ok(When::Unknown));
            }
        } else if has("stat") {
            let names =
                ["question__title_slug", "frontend_question_id"].map(|it| &value["stat"][it]);
            self.problem("leetcode", &names, &value["status"]);
        } else if has("fid") {
            self.problem("leetcode-cli", &[&value["slug"], &value["fid"]], &value["state"]);
        } else if has("frontend_id") {
            let names = [&value["title_slug"], &value["frontend_id"]];
            self.problem("leetcode.nvim", &names, &value["status"]);
        } else if has("status_display") || has("timestamp") && has("status") {
            self.submission(value);
        } else {
            return;
        }
        self.is_known = true;
    }

    /// A row of a list of all problems. Those that were never tried are not worth a mention.
    fn problem(&mut self, tool: &'static str, names: &[&Value], status: &Value) {
        match word(status).map(|status| status.to_lowercase()).as_deref() {
            Some("ac") => self.add(tool, names, Ok(When::Unknown)),
            Some("notac") => self.add(tool, names, Err("it was tried, but not accepted".into())),
            _ => {}
        }
    }

    fn submission(&mut self, submission: &Value) {
        let when = match word(&submission["status_display"]) {
            Some(status) if !status.eq_ignore_ascii_case("accepted") => {
                Err(format!("it was not accepted: {status:.40}"))
            }
            None if integer(&submission["status"]) != Some(ACCEPTED) => {
                Err("it was not accepted".to_owned())
            }
            _ => moment(&submission["timestamp"]),
        };
        let before = self.found.solves.len();
        self.add("leetcode", &[&submission["title_slug"], &submission["title"]], when);
        if let Some(solve) = self.found.solves.get_mut(before) {
            let language = word(&submission["lang"]).map(|name| name.replace("golang", "go"));
            solve.language = language.and_then(|name| lang::by_name(&name).ok());
            let written = solve.when.moment().unwrap_or(self.reader.clock.now);
            let code = submission["code"].as_str().filter(|code| !code.trim().is_empty());
            solve.code = code.map(|code| Code { bytes: code.into(), written });
        }
    }

    /// LeetSRS keeps only the last review, which shows no recall if it was a lapse.
    fn card(&mut self, slug: &str, card: &Value) {
        let memory = &card["fsrs"];
        let when = match (integer(&memory["reps"]), integer(&memory["state"])) {
            (None | Some(0), _) => Err("it was added, but never rated".to_owned()),
            (_, Some(RELEARNING)) => Ok(When::Unknown),
            _ => moment(&memory["last_review"]),
        };
        self.add("leetsrs", &[&card["slug"], &slug.into()], when);
    }

    /// Of `names`, the first that is there counts.
    fn add(&mut self, tool: &'static str, names: &[&Value], when: Result<When, String>) {
        let name = names.iter().copied().find_map(word).unwrap_or_default();
        let (source, kata) = (format!("{}: {name:.80}", self.name), self.reader.id_of(&name));
        match when.and_then(|when| Ok((kata?, when))) {
            Ok((kata, when)) => self.found.solves.push(Solve::accepted(source, tool, kata, when)),
            Err(reason) => self.found.skip(source, reason),
        }
    }
}
