//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::files::patiently;
use crate::process::interrupt::Deferral;

/// As many as the kernel follows.
const MAX_LINKS: usize = 40;

/// Creates or replaces a file, with its folders. A symlink stays, and its target is replaced.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, content.as_ref()).with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    let held = if cfg!(windows) { ", and that no other program has it open" } else { "" };
    format!("cannot write {} (check its permissions and the free space{held})", path.display())
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let _until_renamed = Deferral::new();
    fs::create_dir_all(folder_of(path))?;
    let target = link_target(path);
    let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // Opened the ordinary way, so that a new file gets the user's usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(".kata-")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file_mut().write_all(content)?;
    new.as_file().sync_all()?;
    let mut new = new.into_temp_path();
    patiently(|| fs::rename(&new, &target))?;
    new.disable_cleanup(true);
    // Some file systems cannot sync a folder, and the file is in place either way.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be written.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The first of `STEM.EXT`, `STEM_2.EXT`, … that is not taken in a folder.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{stem}_{number}.{extension}"));
    }
    path
}
