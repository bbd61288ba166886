//! The names that a kata answers to, even when its kata.toml has a mistake.

use super::Summary;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub id: &'a str,
    pub number: Option<u32>,
    pub slug: Option<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(kata: &'a Summary) -> Self {
        Self { id: &kata.id, number: kata.number, slug: kata.slug.as_deref() }
    }

    /// How alike the nearest of them is to a name in lower case; from 0.5 it is worth suggesting.
    pub fn likeness(self, name: &str) -> f64 {
        let score = |known: &str| {
            let is_part = name.len() > 2 && known.contains(name);
            strsim::normalized_damerau_levenshtein(known, name) + if is_part { 0.5 } else { 0.0 }
        };
        let number = self.number.map(|number| number.to_string());
        [Some(self.id), self.slug, number.as_deref()]
            .into_iter()
            .flatten()
            .map(score)
            .fold(0.0, f64::max)
    }
}

/// The id of the kata that a name means. An id outranks a number, and that a slug.
pub fn resolve<'a>(name: &str, katas: impl Iterator<Item = Names<'a>>) -> Option<&'a str> {
    let name = name.trim().to_lowercase();
    let (as_slug, as_number) = (name.replace(['_', ' '], "-"), name.parse().ok());
    let ranked = |kata: Names<'a>| {
        let fits = [
            kata.id == name,
            kata.id == as_slug,
            as_number.is_some() && kata.number == as_number,
            kata.slug == Some(&as_slug),
        ];
        Some((fits.iter().position(|&fits| fits)?, kata.id))
    };
    katas.filter_map(ranked).min().map(|(_, id)| id)
}

/// The names of a kata that cannot be read.
pub struct Salvaged {
    id: String,
    number: Option<u32>,
    slug: Option<String>,
}

impl Salvaged {
    /// Reads line by line, so that a mistake elsewhere hides nothing. What the text does not say
    /// is taken from the bundled kata that this one hides.
    pub fn from(id: &str, kata_toml: &str, hidden: Option<Summary>) -> Self {
        let value = |wanted: &str| {
            let mut pairs = kata_toml.lines().filter_map(|line| line.split_once('='));
            let (_, value) = pairs.find(|(key, _)| key.trim() == wanted)?;
            let mut words = value.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
            words.find(|word| !word.is_empty())
        };
        let (number, slug) = hidden.map_or((None, None), |kata| (kata.number, kata.slug));
        Self {
            id: id.to_owned(),
            number: value("number").and_then(|text| text.replace('_', "").parse().ok()).or(number),
            slug: value("slug").map(str::to_owned).or(slug),
        }
    }

    pub fn names(&self) -> Names<'_> {
        Names { id: &self.id, number: self.number, slug: self.slug.as_deref() }
    }
}
