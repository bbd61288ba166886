//! Which toolchain a language needs, and how to install it on the user's system.

use std::path::Path;

use anyhow::{Result, bail};

pub struct Requirement {
    /// What to install, as in "Install a JDK".
    pub name: &'static str,
    /// For each toolchain that will do: how its version begins, and the oldest that works.
    pub oldest: &'static [(&'static str, &'static str)],
    pub site: &'static str,
    /// Whole commands.
    pub windows: &'static str,
    pub macos: &'static str,
    /// Packages, or "" where current systems have none, or one that is too old.
    pub apt: &'static str,
    pub dnf: &'static str,
    pub pacman: &'static str,
}

/// The first numbers in a version, such as `[1, 22, 3]`.
pub fn numbers_in(version: &str) -> Vec<u32> {
    let mut words = version.split(|c: char| !c.is_ascii_digit() && c != '.');
    let word = words.find(|word| !word.is_empty()).unwrap_or_default();
    word.split('.').map_while(|number| number.parse().ok()).collect()
}

impl Requirement {
    /// Such as "g++ 11 or clang 14".
    pub fn versions(&self) -> String {
        let each = self.oldest.iter().map(|(name, oldest)| format!("{name} {oldest}"));
        each.collect::<Vec<_>>().join(" or ")
    }

    /// Refuses a tool that is too old.
    pub fn admit(&self, program: &Path, version: &str) -> Result<()> {
        let own = self.oldest.iter().find(|(name, _)| version.starts_with(name));
        let (name, oldest) = own.unwrap_or(&self.oldest[0]);
        if numbers_in(version) < numbers_in(oldest) {
            let program = program.display();
            bail!("{program} is {version}, which is too old: kata needs {name} {oldest} or later.");
        }
        Ok(())
    }

    /// A sentence for a `system` as in `std::env::consts::OS`, which `has` some programs.
    pub fn hint(&self, system: &str, has: impl Fn(&str) -> bool) -> String {
        let managers = [
            ("apt", "install", self.apt),
            ("dnf", "install", self.dnf),
            ("pacman", "-S", self.pacman),
        ];
        let command = match system {
            "windows" => Some(self.windows.to_owned()),
            "macos" => Some(self.macos.to_owned()),
            _ => {
                (managers.iter().find(|(manager, _, package)| !package.is_empty() && has(manager)))
                    .map(|(manager, verb, package)| format!("sudo {manager} {verb} {package}"))
            }
        };
        let command = command.map_or(String::new(), |command| format!(" with `{command}`, or"));
        format!("Install {}{command} from {}.", self.name, self.site)
    }
}

#[cfg(test)]
mod tests {
    use crate::lang::ALL;

    #[test]
    fn the_hint_is_for_the_users_system() {
        let hint = |name: &str, system: &str, manager: &str| {
            let language = ALL.iter().find(|language| language.name() == name).unwrap();
            language.requirement().hint(system, |program| program == manager)
        };
        assert!(hint("java", "windows", "apt").contains("`winget install EclipseAdoptium"));
        assert!(hint("cpp", "macos", "").contains("`xcode-select --install`"));
        assert!(hint("cpp", "linux", "dnf").contains("`sudo dnf install gcc-c++`"));
        assert_eq!(hint("go", "linux", "apt"), "Install Go from https://go.dev/dl.");
        assert_eq!(hint("python", "linux", ""), "Install Python from https://www.python.org.");
    }

    #[test]
    fn the_manual_states_each_oldest_version() {
        for language in ALL {
            let start = format!("| {} |", language.title());
            let mut rows = include_str!("../../docs/languages.md").lines();
            let row = rows.find(|row| row.starts_with(&start)).unwrap();
            assert!(row.contains(&language.requirement().versions()), "{row}");
        }
    }
}
