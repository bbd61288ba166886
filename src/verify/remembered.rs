//! Sound katas are remembered by a hash of all that their proofs depend on.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;

use super::{Audit, Request, proofs};
use crate::catalog::{JUDGE_HASH, Kata, Origin};
use crate::lang::{self, Source, Toolchains};

const FILE: &str = "audit.json";

/// The kata's audit, from the cache if it can be.
pub fn audit(kata: &Kata, toolchains: &Toolchains, request: &Request) -> Result<Audit> {
    let cache = toolchains.cache.beside("verified");
    let depends_on = dependencies(kata, toolchains, request.seed)?;
    let key: Vec<&str> = depends_on.iter().map(String::as_str).collect();
    if let Ok(path) = cache.get_or_build(&key, FILE, |_| Ok(Err(())))? {
        let stored = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        match stored {
            Some(audit) if !request.fresh => return Ok(Audit { cached: true, ..audit }),
            // It must not outlive a run that finds otherwise. Another run may have removed it.
            _ => drop(fs::remove_file(path)),
        }
    }
    let findings = proofs::try_all(kata, toolchains, request.seed)?;
    // A file that was saved meanwhile may have been read in either state.
    let is_lasting =
        findings.are_lasting() && dependencies(kata, toolchains, request.seed)? == depends_on;
    let audit = findings.into_audit(kata);
    if is_lasting {
        cache.get_or_make(&key, FILE, |folder| {
            Ok(fs::write(folder.join(FILE), serde_json::to_vec(&audit)?)?)
        })?;
    }
    Ok(audit)
}

/// Fails if a toolchain that the proofs need is missing.
fn dependencies(kata: &Kata, toolchains: &Toolchains, seed: u64) -> Result<Vec<String>> {
    let is_compiled_in = matches!(kata.origin, Origin::Bundled(_));
    let mut parts = vec![
        format!("{JUDGE_HASH} {seed} {is_compiled_in} {}", kata.id),
        kata.spec_text.clone(),
        format!("{:?}", (kata.statement().ok(), kata.explanation().ok())),
    ];
    let (hooks, brute) = (kata.sources("hooks")?, kata.sources("brute")?);
    let judged: Vec<Source> =
        kata.sources("reference")?.into_iter().chain(kata.wrong_sources()).collect();
    for source in judged.iter().chain(&hooks).chain(&brute) {
        parts.extend([source.name.clone(), source.text.clone()]);
    }
    let hooks_run = hooks.first().filter(|_| !kata.spec.hook_signatures().is_empty());
    let run = judged.iter().chain(hooks_run).chain(brute.first());
    let mut languages: BTreeSet<&str> = run.map(|source| source.language.name()).collect();
    // TypeScript's own tool only translates it.
    languages.extend(languages.contains("typescript").then_some("javascript"));
    for name in languages {
        parts.push(lang::by_name(name)?.tool(toolchains)?.identity());
    }
    Ok(parts)
}
