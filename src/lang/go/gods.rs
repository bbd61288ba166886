//! The `gods` library, where Go has downloaded it.

use std::path::Path;

use anyhow::Result;

use super::command;
use crate::lang::Tool;
use crate::lang::rewrite::gods::MODULE;

/// The versions that LeetCode has, each after what it adds to the module's path.
const VERSIONS: [(&str, &str); 2] = [("", "v1.18.1"), ("/v2", "v2.0.0-alpha")];

/// The lines of go.mod that lead to its copies, if the code imports it.
pub fn requirements(go: &Tool, code: &str, folder: &Path) -> Result<String> {
    let mut lines = String::new();
    if code.contains(MODULE) {
        let downloads = go.succeed(command(go, &["env", "GOMODCACHE"], folder))?.stdout;
        for (suffix, version) in VERSIONS {
            let module = format!("{MODULE}{suffix}");
            let copy = Path::new(downloads.trim()).join(format!("{module}@{version}"));
            if copy.is_dir() {
                let copy = serde_json::to_string(&copy)?;
                lines += &format!("require {module} {version}\nreplace {module} => {copy}\n");
            }
        }
    }
    Ok(lines)
}

/// For the compiler's words about a package that it cannot find.
pub fn advice(words: &str) -> Option<String> {
    ["provides package", "providing package"].iter().any(|sign| words.contains(sign)).then(|| match words.contains(MODULE) {
        true => {
            let (suffix, version) = VERSIONS[usize::from(words.contains(&format!("{MODULE}/v2/")))];
            format!(
                "Install LeetCode's gods library with: go mod download {MODULE}{suffix}@{version}"
            )
        }
        false => {
            "Only the standard library and gods are available, so copy in what it needs.".into()
        }
    })
}
