//! The files that only kata writes, and that stay on this machine.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::document::{self, Document, Flaw, VERSION};
use super::{Lock, Store};

pub trait LocalFile: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    /// What deleting it costs, as the way out when it is damaged.
    const ADVICE: &str;
}

impl Store {
    pub fn load<T: LocalFile>(&self) -> Result<T> {
        Ok(self.load_with_version()?.0)
    }

    pub fn save<T: LocalFile>(&self, _: &Lock, content: &T) -> Result<()> {
        let (_, version, old) = self.load_with_version::<T>()?;
        old.replace(version, &format!("version = {VERSION}\n{}", toml::to_string(content)?))
    }

    fn load_with_version<T: LocalFile>(&self) -> Result<(T, u32, Document)> {
        let document = Document::read_if_present(&self.home.join(T::NAME))?;
        let (content, version) = match document.exists {
            true => parse(&document.text).map_err(|flaw| document.error(&flaw, T::ADVICE))?,
            false => (T::default(), VERSION),
        };
        Ok((content, version, document))
    }
}

fn parse<T: LocalFile>(text: &str) -> Result<(T, u32), Flaw> {
    let table = DeTable::parse(text)?;
    let version = document::version(table.get_ref())?;
    Ok((T::deserialize(toml::de::Deserializer::from(table))?, version))
}
