//! A solution's text, as the user saved it.

use std::path::Path;

use anyhow::Result;

use super::rewrite::{Code, Rewrite};
use super::{ALL, Language, by_path, literals};
use crate::error::{Classify, Kind, refuse};
use crate::text::{self, MEGABYTE};
use crate::value::Value;

#[derive(Clone)]
pub struct Source {
    /// What messages call it: its path as the user gave it.
    pub name: String,
    pub text: String,
    pub language: &'static dyn Language,
}

impl Source {
    /// The extension picks the language unless one is given.
    pub fn read(path: &Path, language: Option<&'static dyn Language>) -> Result<Self> {
        let text = text::read(path, MEGABYTE).or_kind(Kind::InvalidInput)?;
        let name = path.display().to_string();
        let Some(language) = language.or(by_path(path)) else {
            let known: Vec<String> = ALL.iter().map(|it| format!(".{}", it.extension())).collect();
            let known = known.join(" ");
            refuse!(
                InvalidInput,
                "{name} has an unknown extension; use one of {known}, or add --lang"
            )
        };
        Ok(Self { name, text, language })
    }

    /// What every language starts from.
    pub(super) fn code(&self) -> Code {
        Code::of(&self.text).with(Rewrite::PastedSpaces(self.language.dialect()))
    }

    pub fn literals(&self) -> Vec<Value> {
        literals::of(self.code().text(), self.language.dialect())
    }
}
