//! The generated code that calls a Rust solution, in its own process or in kata's.
//!
//! It names no parameter types: they are inferred from whatever the solution declares.

use super::outline::{Declared, Outline, Passing};
use crate::spec::{Function, Shape, Signature, Type};

/// Why there is no glue; empty when nothing was found to call.
pub type Misfit = String;

/// The module in `runtime::nodes` with the kata's `ListNode` or `Node`, and which of them it is.
pub fn node_module(signature: &Signature) -> (&'static str, &'static str) {
    let special = [
        (Type::CyclicList, ("cyclic", "ListNode")),
        (Type::Graph, ("graph", "Node")),
        (Type::RandomList, ("random", "Node")),
    ];
    special
        .into_iter()
        .find(|(ty, _)| signature.uses(ty))
        .map_or(("list", "ListNode"), |found| found.1)
}

/// A block that answers `args: &[Value]`, given the runtime as `rt`.
pub fn call_block(signature: &Signature, outline: &Outline) -> Result<String, Misfit> {
    let body = match signature.shape {
        Shape::Function => function_body(signature, entry(signature, outline)?),
        Shape::Class => class_body(signature, outline)?,
        Shape::RoundTrip => round_trip_body(signature, outline)?,
    };
    Ok(format!("{{\n{body}\n}}"))
}

fn entry<'o>(signature: &Signature, outline: &'o Outline) -> Result<&'o Declared, Misfit> {
    let wanted = &signature.entry;
    let preference = |found: &&Declared| match found.owner.as_deref() {
        Some("Solution") => 0,
        None => 1,
        Some(_) => 2,
    };
    let fits = |found: &&Declared| found.params.len() == wanted.arguments().count();
    let named = outline.functions.iter().filter(|found| wanted.is_called(&found.name));
    if let Some(found) = named.min_by_key(|found| (!fits(found), preference(found))) {
        return with_arity(found, wanted);
    }
    let open = |found: &&Declared| {
        found.name != "main" && preference(found) < 2 && !signature.by_name_only
    };
    let mut fitting: Vec<&Declared> = outline.functions.iter().filter(fits).filter(open).collect();
    if fitting.len() > 1 {
        fitting.retain(|found| found.is_public);
    }
    if let [only] = fitting[..] { Ok(only) } else { Err(Misfit::new()) }
}

fn with_arity<'o>(found: &'o Declared, wanted: &Function) -> Result<&'o Declared, Misfit> {
    let (has, needs) = (found.params.len(), wanted.arguments().count());
    let misfit = || format!("the parameters of {} number {has}, not {needs}", found.name);
    if has == needs { Ok(found) } else { Err(misfit()) }
}

/// The `let` for each argument, taken from `args`, and the list that passes them.
fn arguments(wanted: &Function, found: &Declared) -> (String, String) {
    let mut lets = String::new();
    let mut passed = Vec::new();
    let mut passings = found.params.iter();
    for (index, param) in wanted.params.iter().enumerate() {
        if param.ty == Type::CyclePosition {
            lets += &format!("rt::links::close_cycle(&a0, &args[{index}]);\n");
            continue;
        }
        let (binding, borrow) = match passings.next() {
            Some(Passing::Shared(ty)) => (format!("a{index}: {ty}"), "&"),
            Some(Passing::Mutable(ty)) => (format!("mut a{index}: {ty}"), "&mut "),
            _ => (format!("a{index}"), ""),
        };
        lets += &match param.ty {
            Type::TreeNode => {
                format!("let {binding} = rt::links::find_node(&a0, &args[{index}]);\n")
            }
            _ => format!("let {binding} = rt::convert::decode(&args[{index}]);\n"),
        };
        passed.push(format!("{borrow}a{index}"));
    }
    (lets, passed.join(", "))
}

fn path(found: &Declared) -> String {
    match &found.owner {
        Some(owner) if found.takes_self => format!("({owner} {{}}).{}", found.name),
        Some(owner) => format!("{owner}::{}", found.name),
        None => format!("super::{}", found.name),
    }
}

fn function_body(signature: &Signature, found: &Declared) -> String {
    let (wanted, callee) = (&signature.entry, path(found));
    let (mut lets, passed) = arguments(wanted, found);
    let call = format!("rt::serve::timed(|| {callee}({passed}))");
    if wanted.returns.is_deep_copy() {
        return format!("rt::links::deep_copy(&args[0], |a0| {call})");
    }
    let answer = match signature.in_place {
        // A tree is changed in place through a second handle to it.
        Some(index)
            if wanted.params[index].ty == Type::Tree
                && matches!(found.params[index], Passing::Owned) =>
        {
            lets += &format!("let kept = Option::clone(&a{index});\n");
            "rt::convert::encode(&(result, kept))".to_owned()
        }
        Some(index) => format!("rt::convert::encode(&(result, a{index}))"),
        None if wanted.returns == Type::TreeNode => "rt::links::node_value(&result)".to_owned(),
        None => "rt::convert::encode(&result)".to_owned(),
    };
    format!("{lets}let result = {call};\n{answer}")
}

/// The type that has the kata's name, else the one that has its first method.
fn class<'o>(signature: &Signature, outline: &'o Outline) -> Result<&'o str, Misfit> {
    let owners =
        outline.functions.iter().filter_map(|found| Some((found.owner.as_deref()?, found)));
    let named = owners.clone().find(|(owner, _)| signature.entry.is_called(owner));
    let fitting = || owners.clone().find(|(_, found)| signature.methods[0].is_called(&found.name));
    named.or_else(fitting).map(|(owner, _)| owner).ok_or_else(Misfit::new)
}

fn member<'o>(
    outline: &'o Outline,
    class: &str,
    wanted: &Function,
) -> Result<&'o Declared, Misfit> {
    let is_it =
        |found: &&Declared| found.owner.as_deref() == Some(class) && wanted.is_called(&found.name);
    let found = outline.functions.iter().find(is_it);
    with_arity(found.ok_or_else(|| format!("{class} has no function {}", wanted.name))?, wanted)
}

fn constructor(params: &Function) -> Function {
    Function { name: "new".into(), aliases: Vec::new(), ..params.clone() }
}

fn class_body(signature: &Signature, outline: &Outline) -> Result<String, Misfit> {
    let class = class(signature, outline)?;
    let new = constructor(&signature.entry);
    let (new_lets, new_passed) = arguments(&new, member(outline, class, &new)?);
    let mut arms = String::new();
    for method in &signature.methods {
        let found = member(outline, class, method)?;
        let (lets, passed) = arguments(method, found);
        let call = format!("instance.{}({passed})", found.name);
        let answer = match method.returns {
            Type::Void => format!("{call};\nrt::value::Value::Null"),
            _ => format!("rt::convert::encode(&{call})?"),
        };
        arms += &format!("{:?} => {{\n{lets}{answer}\n}}\n", method.name);
    }
    Ok(format!(
        "let (names, lists) = (args[0].items(), args[1].items());
let args = lists[0].items();
{new_lets}rt::serve::timed(|| {{
let mut instance = {class}::new({new_passed});
let mut results = vec![rt::value::Value::Null];
for (name, args) in names.iter().zip(lists).skip(1) {{
let args = args.items();
results.push(match name.text() {{
{arms}_ => unreachable!(),
}});
}}
Ok(rt::value::Value::List(results))
}})"
    ))
}

fn round_trip_body(signature: &Signature, outline: &Outline) -> Result<String, Misfit> {
    let class = class(signature, outline)?;
    let has_new = member(outline, class, &constructor(&Function::default())).is_ok();
    let mut closures = String::new();
    for (name, method) in ["write", "read"].iter().zip(&signature.methods) {
        let found = member(outline, class, method)?;
        let (lets, passed) = arguments(method, found);
        let callee = match found.takes_self && has_new {
            true => format!("{class}::new().{}", found.name),
            false => path(found),
        };
        closures += &format!(
            "let {name} = |args: &[rt::value::Value]| {{\n{lets}rt::convert::encode(&{callee}({passed}))\n}};\n"
        );
    }
    Ok(format!(
        "{closures}rt::serve::timed(|| {{
let text = write(args)?;
write(&args[args.len() - 1..])?;
read(&[text])
}})"
    ))
}
