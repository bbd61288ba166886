//! Study sets: ordered lists of problems, one file a set under sets/.

use std::collections::{BTreeMap, HashMap};

use super::{Origin, Summary};

/// For each set, by its name in lower case: the indices of its katas, in the set's order.
pub type Sets = BTreeMap<String, Vec<usize>>;

/// A set's file has a slug on each line, and comments that start with `#`.
pub fn slugs(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Reads the files, each a name and a text, and adds to each kata's `sets` those that name it.
/// A kata that joins a set by its own `sets` key comes after the file's.
pub fn gather(files: &[(&str, &str)], katas: &mut [Summary]) -> Sets {
    let mut by_slug: HashMap<&str, usize> = HashMap::new();
    for (index, kata) in katas.iter().enumerate() {
        let Some(slug) = &kata.slug else { continue };
        // A user's variant of a bundled kata does not take its place.
        if matches!(kata.origin, Origin::Bundled(_)) || !by_slug.contains_key(slug.as_str()) {
            by_slug.insert(slug, index);
        }
    }
    let members = |text| slugs(text).filter_map(|slug| by_slug.get(slug).copied()).collect();
    let mut sets: Sets =
        files.iter().map(|&(name, text)| (name.to_lowercase(), members(text))).collect();
    for (index, kata) in katas.iter().enumerate() {
        for name in &kata.sets {
            let members = sets.entry(name.to_lowercase()).or_default();
            if !members.contains(&index) {
                members.push(index);
            }
        }
    }
    for (name, members) in &sets {
        for &index in members {
            let names = &mut katas[index].sets;
            if !names.iter().any(|known| known.to_lowercase() == *name) {
                names.push(name.clone());
            }
        }
    }
    sets
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::fs;

    use super::*;
    use crate::catalog::Catalog;
    use crate::catalog::bundled::SET_FILES;

    #[test]
    fn a_bundled_set_names_real_problems_once_each() {
        let problems = include_str!("../../tests/data/leetcode-problems.tsv").lines();
        let real: HashSet<&str> = problems.map(|row| row.split('\t').nth(1).unwrap()).collect();
        for (name, text) in SET_FILES {
            let mut seen = HashSet::new();
            for slug in slugs(text) {
                assert!(real.contains(slug) && seen.insert(slug), "{slug} in {name}");
            }
            assert!(name.ends_with(&seen.len().to_string()), "{name} has {}", seen.len());
        }
    }

    #[test]
    fn a_set_keeps_its_files_order_and_own_katas_join_at_the_end() {
        let own = tempfile::tempdir().unwrap();
        let katas = [
            ("a-variant", "slug = 'valid-anagram'"),
            ("joiner", "sets = ['Mine', 'Blind75']"),
            ("two-sum", "slug = 'two-sum'"),
        ];
        for (id, keys) in katas {
            fs::create_dir(own.path().join(id)).unwrap();
            let text = format!("{keys}\n{}", include_str!("../../scaffold/kata.toml"));
            fs::write(own.path().join(id).join("kata.toml"), text).unwrap();
        }
        let catalog = Catalog::open(own.path());
        let ids = |set| Vec::from_iter(catalog.set(set).unwrap().iter().map(|kata| &*kata.id));
        assert_eq!(ids("BLIND75")[..3], ["contains-duplicate", "valid-anagram", "two-sum"]);
        assert_eq!(ids("blind75")[75..], ["joiner"]);
        assert_eq!((ids("mine"), ids("neetcode150").len()), (vec!["joiner"], 150));
        assert_eq!(catalog.find("joiner").unwrap().spec.sets, ["Mine", "Blind75"]);
        assert!(catalog.find("a-variant").unwrap().spec.sets.is_empty());
        let unknown = catalog.set("blind").err().unwrap().to_string();
        assert!(unknown.contains("use one of blind75,") && unknown.contains("mine"), "{unknown}");
    }
}
