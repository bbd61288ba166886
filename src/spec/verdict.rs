//! The seven verdicts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn title(self) -> &'static str {
        match self {
            Verdict::Accepted => "Accepted",
            Verdict::WrongAnswer => "Wrong answer",
            Verdict::TimeLimit => "Time limit exceeded",
            Verdict::MemoryLimit => "Memory limit exceeded",
            Verdict::OutputLimit => "Output limit exceeded",
            Verdict::RuntimeError => "Runtime error",
            Verdict::CompileError => "Compile error",
        }
    }
}
