//! Whether a language's toolchain works, by running a real solution through it.

use anyhow::Result;

use super::limits;
use crate::error::{Kind, refuse};
use crate::lang::{Job, Language, Profile, Program, Reply, Source, Toolchains};
use crate::spec::{Function, Param, Signature, Type};
use crate::value::Value;

const DEPTH: Value = Value::Int(100_000);

pub fn run(language: &'static dyn Language, toolchains: &Toolchains) -> Result<()> {
    let params = vec![Param::plain("n", Type::Int)];
    let entry = Function {
        name: "depth".into(),
        aliases: Vec::new(),
        number: None,
        params,
        returns: Type::Int,
    };
    let source =
        Source { name: "the self-test".into(), text: language.self_test().into(), language };
    let job = Job {
        source: &source,
        signature: &Signature::of_function(entry),
        toolchains,
        profile: Profile::Plain,
    };
    let program = Program::build(&job)?.map_err(|fault| Kind::Toolchain.error(fault.message))?;
    match program.start()?.call(&program, &[DEPTH], &limits::for_kata_code())? {
        Reply::Answer { value, .. } if value == DEPTH => Ok(()),
        Reply::Answer { value, .. } => refuse!(Toolchain, "the self-test answered {value:.80}"),
        Reply::Fault(fault) => refuse!(Toolchain, "{}", fault.message),
    }
}
