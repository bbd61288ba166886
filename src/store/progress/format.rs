//! The text of progress.toml: tables of katas, with one entry a line. See docs/scheduling.md.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};
use toml_edit::Key;

use super::reviews;
use crate::schedule::History;
use crate::schedule::log::{Dated, Log, Row};
use crate::store::document::{self, Field, Flaw, VERSION};

const HEADER: &str = "\
# Your review history. To unite it with another machine's: kata merge FILE
# kata rewrites this file without comments; an entry keeps its note = \"...\".
";

const GIT_CONFLICT: &str =
    "this is a git conflict; keep your side, and add the other with `kata merge FILE`";

const TABLES: [&str; 7] =
    ["version", "reviews", "notes", "suspensions", "failed_inputs", "saved_inputs", "mocks"];

/// The history, and the version that it was written in.
pub fn parse(text: &str) -> Result<(History, u32), Flaw> {
    parse_list_by_list(text).or_else(|_| parse_whole(text))
}

/// The parser's tree is thirty times the size of its text, and allocating it takes most of the
/// time. As kata lays the file out, each list of reviews can be parsed alone. Its flaws have no
/// true offset.
fn parse_list_by_list(text: &str) -> Result<(History, u32), Flaw> {
    let (reviews, rest) = text.split_at(text.find("\n]\n\n[").map_or(text.len(), |at| at + 3));
    let mut pieces = reviews.split_inclusive("\n]\n");
    let first = pieces.next().unwrap_or_default();
    if first.matches("\n[").count() != 1 || !first.contains("\n[reviews]\n") {
        return Err(Flaw::new(0, "not as kata lays it out"));
    }
    let (mut history, version) = parse_whole(first)?;
    for piece in pieces {
        add_reviews(&mut history, DeTable::parse(piece)?.get_ref())?;
    }
    add_tables(&mut history, DeTable::parse(rest)?.get_ref())?;
    Ok((history, version))
}

fn parse_whole(text: &str) -> Result<(History, u32), Flaw> {
    let tables = DeTable::parse(text).map_err(|error| match text.find("\n<<<<<<< ") {
        Some(offset) => Flaw::new(offset + 1, GIT_CONFLICT),
        None => error.into(),
    })?;
    let version = document::version(tables.get_ref())?;
    let mut history = History::default();
    add_tables(&mut history, tables.get_ref())?;
    Ok((history, version))
}

fn add_tables(history: &mut History, tables: &DeTable) -> Result<(), Flaw> {
    for field in Field::all(tables) {
        match field.key {
            "version" => {}
            "reviews" => add_reviews(history, field.table()?)?,
            "notes" => add_rows(&mut history.notes, &field)?,
            "suspensions" => add_rows(&mut history.suspensions, &field)?,
            "failed_inputs" => add_rows(&mut history.failed_inputs, &field)?,
            "saved_inputs" => add_rows(&mut history.saved_inputs, &field)?,
            "mocks" => add_rows(&mut history.mocks, &field)?,
            key => return Err(field.flaw(document::unknown_key(key, &TABLES))),
        }
    }
    Ok(())
}

fn add_reviews(history: &mut History, lists: &DeTable) -> Result<(), Flaw> {
    for kata in Field::all(lists) {
        let example = "{ day = 2027-01-03, grade = \"good\" }";
        history.extend(&kata.key.to_lowercase(), parse_list(&kata, example, reviews::parse)?);
    }
    Ok(())
}

fn add_rows<T: Row + DeserializeOwned>(log: &mut Log<T>, table: &Field) -> Result<(), Flaw> {
    for kata in Field::all(table.table()?) {
        let example = "{ at = 2027-01-03T09:30:00Z, … }";
        log.extend(&kata.key.to_lowercase(), parse_list(&kata, example, parse_row)?);
    }
    Ok(())
}

fn parse_list<T>(
    kata: &Field,
    example: &str,
    parse_one: fn(&DeTable, usize) -> Result<T, Flaw>,
) -> Result<Vec<T>, Flaw> {
    let misshapen =
        |field: &Field| field.must_be(&format!("a list of entries, such as [{example}]"));
    let items = kata.value.as_array().ok_or_else(|| misshapen(kata))?;
    let entries = items.iter().map(|item| {
        let item = Field { key: kata.key, value: item.get_ref(), offset: item.span().start };
        parse_one(item.value.as_table().ok_or_else(|| misshapen(&item))?, item.offset)
    });
    entries.collect()
}

fn parse_row<T: DeserializeOwned>(table: &DeTable, offset: usize) -> Result<Dated<T>, Flaw> {
    let at = Field::all(table).find(|field| field.key == "at");
    let at = at.ok_or_else(|| Flaw::new(offset, "this entry has no `at`"))?.moment()?;
    let mut rest = table.clone();
    rest.remove("at");
    Ok(Dated { at, row: T::deserialize(Deserializer::from(Spanned::new(offset..offset, rest)))? })
}

/// Equal histories give equal text, and a new review adds one line.
pub fn render(history: &History) -> Result<String> {
    let mut text = format!("{HEADER}version = {VERSION}\n\n[reviews]\n");
    for (kata, entries) in history.entries() {
        writeln!(text, "{} = [", Key::new(kata))?;
        entries.iter().for_each(|entry| reviews::render(&mut text, entry));
        text += "]\n";
    }
    render_log(&mut text, "notes", &history.notes)?;
    render_log(&mut text, "suspensions", &history.suspensions)?;
    render_log(&mut text, "failed_inputs", &history.failed_inputs)?;
    render_log(&mut text, "saved_inputs", &history.saved_inputs)?;
    render_log(&mut text, "mocks", &history.mocks)?;
    Ok(text)
}

fn render_log<T: Row + Serialize>(text: &mut String, name: &str, log: &Log<T>) -> Result<()> {
    if log.all().next().is_some() {
        writeln!(text, "\n[{name}]")?;
    }
    for (kata, rows) in log.all() {
        writeln!(text, "{} = [", Key::new(kata))?;
        for Dated { at, row } in rows {
            let mut fields = String::new();
            row.serialize(toml::ser::ValueSerializer::new(&mut fields))?;
            writeln!(text, "  {{ at = {at},{},", fields.trim_start_matches('{'))?;
        }
        *text += "]\n";
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use jiff::civil::Date;

    use super::*;
    use crate::schedule::log::Note;
    use crate::schedule::{Entry, Grade};

    const VERSION_1: &str = include_str!("../../../tests/data/progress-v1.toml");
    const VERSION_2: &str = include_str!("../../../tests/data/progress-v2.toml");

    fn rewritten(text: &str) -> String {
        render(&parse(text).ok().unwrap().0).unwrap()
    }

    #[test]
    fn every_key_survives_a_rewrite() {
        assert!(reviews::KEYS.iter().all(|key| VERSION_2.contains(&format!(" {key} = "))));
        assert!(TABLES[1..].iter().all(|table| VERSION_2.contains(&format!("[{table}]"))));
        assert_eq!(rewritten(VERSION_2), VERSION_2);
        assert_eq!(rewritten(VERSION_1), VERSION_1.replace("version = 1", "version = 2"));
    }

    #[test]
    fn the_layout_that_kata_writes_takes_the_quick_way_and_others_still_read() {
        for text in [VERSION_1, VERSION_2] {
            assert_eq!(parse_list_by_list(text).ok().unwrap(), parse_whole(text).ok().unwrap());
        }
        let dotted: String = (VERSION_1.replace("[reviews]", "").lines())
            .map(|line| format!("{}{line}\n", if line.ends_with('[') { "reviews." } else { "" }))
            .collect();
        assert_eq!(rewritten(&dotted), rewritten(VERSION_1));
        assert_eq!(rewritten(&VERSION_2.replace("\n\n", "\n")), VERSION_2);
    }

    #[test]
    fn any_text_in_a_name_or_note_survives_a_rewrite() {
        let awkward = "a \"b\" 'c'\n]\n\n[\\ \u{1b} # é }\r\n";
        let entry = Entry::new(Date::constant(2027, 1, 3), Timestamp::UNIX_EPOCH, Grade::Good);
        let mut history = History::default();
        history.notes.add(awkward, entry.at, Note { text: awkward.into() });
        assert_eq!(parse(&render(&history).unwrap()).ok().unwrap().0, history);
        history.extend(awkward, vec![Entry { note: Some(awkward.into()), ..entry }]);
        assert_eq!(parse(&render(&history).unwrap()).ok().unwrap().0, history);
    }

    #[test]
    fn a_file_cut_inside_a_list_is_damaged() {
        for text in [VERSION_1, VERSION_2] {
            for end in text.rfind("= [").unwrap()..text.len() - 1 {
                assert!(parse(&text[..end]).is_err(), "cut at {end}");
            }
        }
    }
}
