//! LeetCode's problems, from the tables in data/. They are read only when first asked for.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::spelling::bare;
use crate::error::{Error, Kind};
use crate::spec::Difficulty;

pub struct Problem {
    pub number: u32,
    pub slug: &'static str,
    pub difficulty: Difficulty,
    topics: &'static str,
}

const PROBLEMS: &str = include_str!("../../data/problems.tsv");
const OTHER_SLUGS: [&str; 2] =
    [include_str!("../../data/neetcode-slugs.tsv"), include_str!("../../data/old-slugs.tsv")];

/// By number.
pub static ALL: LazyLock<Vec<Problem>> =
    LazyLock::new(|| PROBLEMS.lines().skip(1).filter_map(Problem::of_row).collect());

static BY_NAME: LazyLock<HashMap<String, &Problem>> = LazyLock::new(|| {
    let others = OTHER_SLUGS.iter().flat_map(|table| table.lines().skip(1)).filter_map(|row| {
        let (slug, number) = row.split_once('\t')?;
        Some((bare(slug), numbered(number.parse().ok()?)?))
    });
    others.chain(ALL.iter().map(|problem| (bare(problem.slug), problem))).collect()
});

pub fn numbered(number: u32) -> Option<&'static Problem> {
    ALL.binary_search_by_key(&number, |problem| problem.number).ok().map(|index| &ALL[index])
}

/// By its title or any slug that it has had. Only letters and digits count.
pub fn named(name: &str) -> Option<&'static Problem> {
    BY_NAME.get(&bare(name)).copied()
}

pub fn url(slug: &str) -> String {
    format!("https://leetcode.com/problems/{slug}/")
}

/// The error for a problem where a kata is needed.
pub fn no_kata(slug: &str) -> Error {
    Kind::UnknownName.error(format!(
        "{slug} is no kata here; solve it at {} (`kata start {slug}` schedules it)",
        url(slug)
    ))
}

const SMALL_WORDS: [&str; 15] = [
    "a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with",
];
const CAPITALS: [&str; 18] = [
    "ii", "iii", "iv", "vi", "vii", "viii", "ix", "2d", "3d", "bst", "dna", "gcd", "ip", "ipo",
    "lcm", "lfu", "lru", "xor",
];

impl Problem {
    fn of_row(row: &'static str) -> Option<Self> {
        let mut cells = row.split('\t');
        let (number, slug, level) = (cells.next()?.parse().ok()?, cells.next()?, cells.next()?);
        let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        let difficulty = levels.into_iter().find(|difficulty| difficulty.name() == level)?;
        Some(Self { number, slug, difficulty, topics: cells.next().unwrap_or_default() })
    }

    pub fn topics(&self) -> Vec<&'static str> {
        self.topics.split_terminator(',').collect()
    }

    /// Made from the slug, so it lacks the punctuation of LeetCode's.
    pub fn title(&self) -> String {
        let spelled = |(index, word): (usize, &str)| match word {
            _ if index > 0 && SMALL_WORDS.contains(&word) => word.to_owned(),
            _ if CAPITALS.contains(&word) => word.to_uppercase(),
            _ if word.ends_with("sum") && word.len() == 4 => word.replace("sum", "Sum"),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        Vec::from_iter(self.slug.split_terminator('-').enumerate().map(spelled)).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read_and_found_by_its_number_slug_and_title() {
        assert_eq!(ALL.len(), PROBLEMS.lines().count() - 1);
        for problem in ALL.iter() {
            for found in [numbered(problem.number), named(problem.slug), named(&problem.title())] {
                assert_eq!(found.unwrap().number, problem.number, "{}", problem.slug);
            }
        }
        for row in OTHER_SLUGS.iter().flat_map(|table| table.lines().skip(1)) {
            let (slug, number) = row.split_once('\t').unwrap();
            assert_eq!(named(slug).unwrap().number.to_string(), number);
        }
    }

    #[test]
    fn a_title_is_made_from_the_slug() {
        let titles = [454, 450, 30].map(|number| numbered(number).unwrap().title());
        let longest = "Substring with Concatenation of All Words";
        assert_eq!(titles, ["4Sum II", "Delete Node in a BST", longest]);
    }
}
