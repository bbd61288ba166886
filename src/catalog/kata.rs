//! One kata: its spec and the files beside it, in the binary or in a folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::bundled::Bundled;
use crate::lang::{self, Language, Source};
use crate::spec::Spec;
use crate::text::{self, MEGABYTE};

pub struct Kata {
    pub id: String,
    pub spec: Spec,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Bundled(&'static Bundled),
    Folder(PathBuf),
}

impl Origin {
    fn read(&self, name: &str) -> Result<Option<String>> {
        match self {
            Origin::Bundled(bundled) => {
                Ok(bundled.files.iter().find(|file| file.0 == name).map(|file| file.1.to_owned()))
            }
            Origin::Folder(folder) => {
                let path = folder.join(name);
                path.exists().then(|| text::read(&path, MEGABYTE)).transpose()
            }
        }
    }

    /// What messages call one of its files.
    fn path_of(&self, name: &str) -> String {
        match self {
            Origin::Bundled(bundled) => format!("katas/{}/{name}", bundled.id),
            Origin::Folder(folder) => folder.join(name).display().to_string(),
        }
    }

    pub(super) fn require(&self, name: &str) -> Result<String> {
        self.read(name)?.with_context(|| format!("{} is missing; add it", self.path_of(name)))
    }
}

impl Kata {
    pub fn load(id: &str, origin: Origin) -> Result<Self> {
        let spec = Spec::parse(&origin.require("kata.toml")?, &origin.path_of("kata.toml"))?;
        Ok(Self { id: id.to_owned(), spec, origin })
    }

    /// In Markdown.
    pub fn statement(&self) -> Result<String> {
        self.origin.require("statement.md")
    }

    /// A source in its folder, such as `wrong/greedy.py`.
    pub fn source(&self, name: &str) -> Result<Source> {
        let path = self.origin.path_of(name);
        let language = lang::by_path(Path::new(name))
            .with_context(|| format!("{path} is in no known language; check its extension"))?;
        Ok(Source { text: self.origin.require(name)?, name: path, language })
    }

    /// Its sources called `stem`, one for each language that has one, the quickest language first.
    pub fn sources(&self, stem: &str) -> Result<Vec<Source>> {
        let mut sources = Vec::new();
        for language in lang::ALL {
            let name = format!("{stem}.{}", language.extension());
            if let Some(text) = self.origin.read(&name)? {
                sources.push(Source {
                    name: self.origin.path_of(&name),
                    text,
                    language: *language,
                });
            }
        }
        sources.sort_by(|a, b| a.language.time_factor().total_cmp(&b.language.time_factor()));
        Ok(sources)
    }

    /// As [`Kata::sources`], for a file that must be there.
    pub fn required_sources(&self, stem: &str) -> Result<Vec<Source>> {
        Some(self.sources(stem)?).filter(|sources| !sources.is_empty()).with_context(|| {
            let path = self.origin.path_of(&format!("{stem}.py"));
            format!("{path} is missing; add it, in that or any other supported language")
        })
    }

    /// The reference in that language, else in the one that reads most easily.
    pub fn model_solution(&self, language: &dyn Language) -> Result<Source> {
        let mut models = self.required_sources("reference")?;
        let own = models.iter().position(|model| model.language.name() == language.name());
        Ok(models.swap_remove(own.unwrap_or(models.len() - 1)))
    }

    /// Whether the text is one of the kata's own files, not something that the user wrote.
    pub fn is_bundled_source(&self, text: &str) -> bool {
        let sources = ["reference", "brute"].map(|stem| self.sources(stem).unwrap_or_default());
        let wrong =
            self.spec.wrong.keys().filter_map(|name| self.source(&format!("wrong/{name}")).ok());
        sources.into_iter().flatten().chain(wrong).any(|source| source.text.trim() == text.trim())
    }
}
