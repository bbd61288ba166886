//! Blank Rust solutions.

use heck::ToSnakeCase;

use super::glue::node_module;
use crate::spec::{Function, Shape, Signature, Type};

pub fn declaration(signature: &Signature) -> String {
    let entry = &signature.entry;
    let function = |function: &Function, receiver: Option<&str>, in_place: Option<usize>| {
        let params = function.arguments().enumerate().map(|(index, param)| {
            let borrow = if in_place == Some(index) { "&mut " } else { "" };
            format!("{}: {borrow}{}", param.name.to_snake_case(), type_name(&param.ty))
        });
        let params: Vec<String> = receiver.map(str::to_owned).into_iter().chain(params).collect();
        let returns = match (&function.returns, function.name.as_str()) {
            (_, "new") => " -> Self".to_owned(),
            (Type::Void, _) => String::new(),
            (ty, _) => format!(" -> {}", type_name(ty)),
        };
        let name = function.name.to_snake_case();
        format!("    pub fn {name}({}){returns} {{\n        todo!()\n    }}\n", params.join(", "))
    };
    if signature.shape == Shape::Function {
        return format!("impl Solution {{\n{}}}\n", function(entry, None, signature.in_place));
    }
    let is_class = signature.shape == Shape::Class;
    let params = if is_class { entry.params.clone() } else { Vec::new() };
    let mut members =
        vec![function(&Function { name: "new".into(), params, ..Function::default() }, None, None)];
    let receiver = Some(if is_class { "&mut self" } else { "&self" });
    members.extend(signature.methods.iter().map(|method| function(method, receiver, None)));
    format!("pub struct {0} {{}}\n\nimpl {0} {{\n{1}}}\n", entry.name, members.join("\n"))
}

/// The definitions of the node types that the kata uses.
pub fn nodes(signature: &Signature) -> Vec<String> {
    let shared = |name: &str| format!("Option<Rc<RefCell<{name}>>>");
    let mut nodes = Vec::new();
    if signature.uses(&Type::Tree) {
        nodes
            .push(node("TreeNode", &[("left", shared("TreeNode")), ("right", shared("TreeNode"))]));
    }
    nodes.extend(match node_module(signature) {
        ("cyclic", name) => Some(node(name, &[("next", shared(name))])),
        ("random", name) => Some(node(name, &[("next", shared(name)), ("random", shared(name))])),
        ("graph", name) => Some(node(name, &[("neighbors", "Vec<Rc<RefCell<Node>>>".into())])),
        (_, name) => (signature.uses(&Type::LinkedList))
            .then(|| node(name, &[("next", type_name(&Type::LinkedList))])),
    });
    nodes
}

pub fn starter(signature: &Signature) -> String {
    let mut nodes = nodes(signature);
    if nodes.iter().any(|node| node.contains("Rc<")) {
        nodes.insert(0, "use std::cell::RefCell;\nuse std::rc::Rc;\n".into());
    }
    nodes.extend((signature.shape == Shape::Function).then(|| "pub struct Solution;\n".to_owned()));
    nodes.push(declaration(signature));
    nodes.join("\n")
}

fn node(name: &str, links: &[(&str, String)]) -> String {
    let derive = match links[0] {
        ("left", _) => "#[derive(Debug, PartialEq, Eq)]\n",
        (_, ref ty) if ty.contains("Box") => "#[derive(Clone, Debug, PartialEq, Eq)]\n",
        _ => "",
    };
    let empty = |ty: &str| if ty.starts_with("Vec") { "Vec::new()" } else { "None" };
    let fields: Vec<String> =
        links.iter().map(|(field, ty)| format!("    pub {field}: {ty},\n")).collect();
    let values: Vec<String> =
        links.iter().map(|(field, ty)| format!("{field}: {}", empty(ty))).collect();
    format!(
        "{derive}pub struct {name} {{\n    pub val: i32,\n{}}}\n\n\
         impl {name} {{\n    pub fn new(val: i32) -> Self {{\n        {name} {{ val, {} }}\n    }}\n}}\n",
        fields.concat(),
        values.join(", ")
    )
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Void => "()",
        Type::Bool => "bool",
        Type::Int | Type::CyclePosition => "i32",
        Type::Long => "i64",
        Type::Float => "f64",
        Type::Char => "char",
        Type::Str => "String",
        Type::List(item) => return format!("Vec<{}>", type_name(item)),
        Type::LinkedList => "Option<Box<ListNode>>",
        Type::Tree | Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>",
        Type::CyclicList => "Option<Rc<RefCell<ListNode>>>",
        Type::Graph | Type::RandomList => "Option<Rc<RefCell<Node>>>",
        Type::Any => "Value",
    }
    .to_owned()
}
