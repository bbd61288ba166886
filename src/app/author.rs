//! Beginning a kata, and proving katas sound.

use serde::Serialize;

use super::{App, Kind, Result};
use crate::catalog::scaffold;
use crate::error::Classify;
use crate::lang;
pub use crate::verify::Request as VerifyRequest;
use crate::verify::{self, Audit};

#[derive(Serialize)]
pub struct Created {
    pub kata: String,
    pub folder: String,
}

#[derive(Serialize)]
pub struct Audits {
    pub katas: Vec<Audit>,
}

impl App {
    pub fn new_kata(&self, id: &str, language: &str) -> Result<Created> {
        let (kata, extension) = (id.to_lowercase(), lang::by_name(language)?.extension());
        let folder = scaffold::create(&self.catalog(), &self.own_katas(), &kata, extension);
        Ok(Created { kata, folder: folder.or_kind(Kind::InvalidInput)?.to_string_lossy().into() })
    }

    pub fn verify(&self, request: &VerifyRequest) -> Result<Audits> {
        let (catalog, toolchains) = (self.catalog(), self.toolchains()?);
        let katas = self.metered("Verifying", |advance| {
            let progress = |done, total: usize| advance(done as f64 / total.max(1) as f64);
            verify::run(&catalog, &toolchains, request, &progress)
        })?;
        Ok(Audits { katas })
    }
}
