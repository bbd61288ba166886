//! Bundles the page in web/ with npm, away from the source folder, and embeds it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

const LOCK: &str = "package-lock.json";
const SOURCES: [&str; 5] = ["package.json", LOCK, "tsconfig.json", "bundle.mjs", "src"];

/// The source of `PAGE`. A page that cannot be had leaves the reason there, and fails no build.
pub fn code(root: &Path, out: &Path) -> Result<String> {
    let (web, ready) = (root.join("web"), root.join("web/dist"));
    SOURCES.iter().for_each(|name| println!("cargo::rerun-if-changed=web/{name}"));
    // A cargo package carries it ready built, and so does a checkout for a builder with no Node.
    let is_package = root.join("Cargo.toml.orig").exists();
    let folder = match which::which("npm") {
        npm if ready.is_dir() && (is_package || npm.is_err()) => Ok(ready),
        npm => npm
            .ok()
            .context("npm was not found")
            .and_then(|npm| bundle(&npm, &web, &out.join("web"))),
    };
    let page = match folder {
        Ok(folder) => {
            let row =
                |path: PathBuf| format!("({:?}, include_bytes!({path:?})),", super::name_of(&path));
            format!("Ok(&[{}])", String::from_iter(super::listed(&folder)?.into_iter().map(row)))
        }
        Err(why) => {
            println!("cargo::rerun-if-env-changed=PATH");
            format!("`kata web` is left out: {why:#}")
                .lines()
                .for_each(|it| println!("cargo::warning={it}"));
            format!("Err({:?})", why.to_string())
        }
    };
    Ok(format!(
        "type Files = &'static [(&'static str, &'static [u8])];\nstatic PAGE: std::result::Result<Files, &str> = {page};\n"
    ))
}

fn bundle(npm: &Path, web: &Path, copy: &Path) -> Result<PathBuf> {
    let _ = fs::remove_dir_all(copy.join("src"));
    for entry in SOURCES.iter().flat_map(|name| WalkDir::new(web.join(name))) {
        let path = entry?.into_path();
        if path.is_file() {
            let target = copy.join(path.strip_prefix(web)?);
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            fs::write(target, fs::read(&path)?)?;
        }
    }
    let run = |arguments: &str| {
        let output = Command::new(npm).args(arguments.split(' ')).current_dir(copy).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    };
    let (lock, installed) = (fs::read(web.join(LOCK))?, copy.join("node_modules/.installed"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run("ci --omit=dev --ignore-scripts --no-audit --no-fund").context("`npm ci` failed")?;
        fs::write(installed, lock)?;
    }
    run("run bundle").context("`npm run bundle` failed")?;
    Ok(copy.join("dist"))
}
