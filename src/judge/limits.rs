//! How much a solution may use.

use std::time::Duration;

use crate::lang::{Language, Profile};
use crate::process::Limits;
use crate::spec::Spec;

const ONE_CASE: Limits = Limits {
    cpu: Duration::from_secs(1),
    idle: Duration::from_secs(2),
    memory_bytes: 512 << 20,
    output_bytes: 32 << 20,
};

/// The fixed cases together may take this many times the limit of one.
pub const ALL_CASES_FACTOR: u32 = 12;

pub fn for_solution(spec: &Spec, language: &dyn Language, profile: Profile) -> Limits {
    let cpu = Duration::from_secs_f64(spec.time_limit * language.time_factor());
    match profile {
        Profile::Plain => Limits { cpu, ..ONE_CASE },
        // Sanitizers are for finding errors, and cost too much time and memory to judge either.
        Profile::Sanitized => Limits { cpu: cpu * 20, memory_bytes: 4 << 30, ..ONE_CASE },
        // These hold for each step. A debugger sleeps while the solution works, and has memory of its own.
        Profile::Traced => {
            let (cpu, memory_bytes) = (cpu.max(ONE_CASE.idle), ONE_CASE.memory_bytes * 3 / 2);
            Limits { cpu, idle: cpu, memory_bytes, ..ONE_CASE }
        }
    }
}

/// For references, hooks and self-tests: only a guard against a mistake.
pub fn for_kata_code() -> Limits {
    Limits { cpu: Duration::from_secs(20), memory_bytes: 2 << 30, ..ONE_CASE }
}
