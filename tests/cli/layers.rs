//! Imports go the way that docs/architecture.md says.

use walkdir::WalkDir;

use crate::support::{repo, repo_text};

#[test]
fn a_module_imports_only_from_those_before_it() {
    let page = repo_text("docs/architecture.md");
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Modules"))
        .take_while(|line| !line.is_empty());
    let order: Vec<&str> = table
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .collect();
    let rank = |module: &str| {
        order
            .iter()
            .position(|known| *known == module)
            .unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    for file in
        WalkDir::new(repo("src")).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let top = file
            .path()
            .strip_prefix(repo("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&top) {
            continue;
        }
        let text = std::fs::read_to_string(file.path()).unwrap();
        for rest in text.split("crate::").skip(1) {
            let imported = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(rank(imported) <= rank(top), "{} imports {imported}", file.path().display());
        }
        let touches_the_world = ["println!", "say!", "note!", "env::var", "Timestamp::now"]
            .iter()
            .any(|call| text.contains(call));
        assert!(!touches_the_world || ["ui", "cli"].contains(&top), "{}", file.path().display());
        assert!(!text.contains("unsafe {") || top == "process", "{}", file.path().display());
    }
}
