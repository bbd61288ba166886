//! Which variables are indexes into which lists, as far as the source shows it.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

/// For a list's name: the indexes of its items, and those of their items.
pub type Pointers = BTreeMap<String, [BTreeSet<String>; 2]>;

/// Where one of these is an index, the other is the far end of its window.
const PARTNERS: [[&str; 2]; 4] =
    [["left", "right"], ["low", "high"], ["start", "end"], ["slow", "fast"]];

pub fn pointers(source: &str) -> Pointers {
    let pattern = |text: &str| Regex::new(text).expect("a valid pattern");
    // `dp[i - 1][j]`, `s.charAt(i)` or `s[lo:hi]`: an index is the name that a subscript starts with.
    let subscript = r"(?:\[|\.(?:charAt|charCodeAt|at|get)\() *(?:\+\+|--)?(\w+)(?: *(?::|\.\.=?) *(\w+))?([^\]\[()]*)[\])]";
    let indexed = pattern(&format!("(\\w+){subscript}(?:{subscript})?"));
    let enumerated =
        pattern(r"for \(?(\w+),.* in (?:enumerate\((\w+)\)|(\w+)\.\w+\(\)\.enumerate)");
    let halved = pattern(r"(\w+) *=[^=;]*?(\w+) *\+ *\(* *(\w+).*(?:/ *2|>> *1)");
    let mut found = Pointers::new();
    let mut add = |list: &str, axis: usize, index: Option<regex_lite::Match>| {
        let index = index.map(|it| it.as_str()).filter(|it| !it.starts_with(char::is_numeric));
        if let Some(index) = index {
            found.entry(list.to_owned()).or_default()[axis].insert(index.to_owned());
        }
    };
    for found in indexed.captures_iter(source) {
        for (axis, group) in [(0, 2), (0, 3), (1, 5), (1, 6)] {
            add(&found[1], axis, found.get(group));
        }
    }
    for found in enumerated.captures_iter(source) {
        add(found.get(2).or(found.get(3)).map_or("", |it| it.as_str()), 0, found.get(1));
    }
    // The ends of a binary search are indexes because their middle is.
    for middle in halved.captures_iter(source) {
        for indexes in found.values_mut().flatten().filter(|it| it.contains(&middle[1])) {
            indexes.extend([middle[2].to_owned(), middle[3].to_owned()]);
        }
    }
    for pair in PARTNERS {
        for indexes in
            found.values_mut().flatten().filter(|it| pair.iter().any(|name| it.contains(*name)))
        {
            indexes.extend(pair.into_iter().filter(|name| source.contains(name)).map(String::from));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexes_are_found_as_each_language_writes_them() {
        let table = [
            ("dp[i - 1][j] + dp[i][j - 1]", "dp", "i", "j"),
            ("best[total - coin]", "best", "total", ""),
            ("s.charAt(left) != s.charAt(right--)", "s", "left right", ""),
            ("window = s[start:end + 1]", "s", "end start", ""),
            ("grid[r as usize][c as usize]", "grid", "r", "c"),
            ("for at, x in enumerate(nums):", "nums", "at", ""),
            ("for (at, x) in nums.iter().enumerate() {", "nums", "at", ""),
            ("int mid = lo + (hi - lo) / 2;\nif (nums[mid] < x)", "nums", "hi lo mid", ""),
            ("seen[s[right]] = 1; best = right - left", "s", "left right", ""),
            ("m = (l + r) // 2\nnums[m], nums[0]", "nums", "l m r", ""),
        ];
        for (source, list, rows, columns) in table {
            let found = pointers(source)[list].clone().map(|it| Vec::from_iter(it).join(" "));
            assert_eq!(found, [rows, columns], "{source}");
        }
    }
}
