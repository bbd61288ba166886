//! What shows that a request comes from the server's owner.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use subtle::ConstantTimeEq;
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::xxh3_64;

use crate::app::{App, Kind, Result};
use crate::process::interrupt::Deferral;

const DIGITS: usize = 64;
/// How long after a server's end a page that was left open can still come back in.
const KEY_LIFE: Duration = Duration::from_secs(12 * 3600);

pub struct Secrets {
    /// Printed, and good for this run alone.
    pub token: String,
    /// What the page trades the token for. The next server on this port and home takes it too.
    pub key: String,
    key_file: PathBuf,
    _until_dated: Deferral,
}

pub fn random() -> Result<String> {
    let mut bytes = [0; DIGITS / 2];
    getrandom::fill(&mut bytes)
        .map_err(|why| Kind::Io.error(format!("no random numbers: {why}")))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

impl Secrets {
    pub fn new(app: &App, port: u16) -> Result<Self> {
        let home = xxh3_64(app.home.as_os_str().as_encoded_bytes());
        let folder = app.host.cache.join("web");
        for file in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let age = file.metadata().and_then(|it| it.modified()).map(|time| time.elapsed());
            if !matches!(age, Ok(Ok(age)) if age < KEY_LIFE) {
                let _ = fs::remove_file(file.path());
            }
        }
        let key_file = folder.join(format!("{home:016x}-{port}"));
        let kept = fs::read_to_string(&key_file).ok().filter(|key| key.len() == DIGITS);
        let key = kept.map_or_else(random, Ok)?;
        let secrets = Self { token: random()?, key, key_file, _until_dated: Deferral::new() };
        secrets.keep_key();
        Ok(secrets)
    }

    pub fn admits(&self, offered: &[u8]) -> bool {
        (offered.ct_eq(self.token.as_bytes()) | offered.ct_eq(self.key.as_bytes())).into()
    }

    /// A temporary file is its owner's alone. Without one, a page only needs the next link.
    fn keep_key(&self) -> Option<()> {
        let folder = self.key_file.parent()?;
        let mut file =
            fs::create_dir_all(folder).and_then(|()| NamedTempFile::new_in(folder)).ok()?;
        file.write_all(self.key.as_bytes()).ok()?;
        file.persist(&self.key_file).ok().map(drop)
    }
}

impl Drop for Secrets {
    fn drop(&mut self) {
        self.keep_key();
    }
}
