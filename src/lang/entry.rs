//! Choosing what generated code calls, among the functions that a C++ or Go source declares.

use std::ops::RangeInclusive;

use super::Build;
use crate::spec::{Function, Shape, Signature};

pub struct Declared {
    pub name: String,
    /// The class or type that it is a method of.
    pub owner: Option<String>,
    /// How many arguments it takes.
    pub arity: RangeInclusive<usize>,
    pub is_public: bool,
}

impl Declared {
    fn takes(&self, wanted: &Function) -> bool {
        self.arity.contains(&wanted.arguments().count())
    }

    fn owner_name(&self) -> Option<&str> {
        self.owner.as_deref()?.rsplit("::").next()
    }

    /// A method of `Solution` comes before a bare function, and that before all others.
    fn rank(&self) -> u8 {
        self.owner_name().map_or(1, |owner| if owner == "Solution" { 0 } else { 2 })
    }
}

/// The entry function alone, or one function for each of the signature's methods.
pub fn find<'d>(signature: &Signature, all: &'d [Declared]) -> Result<Vec<&'d Declared>, Build> {
    let entry = &signature.entry;
    if signature.shape == Shape::Function {
        let found = named(entry, all.iter()).unwrap_or_else(|| only_fitting(signature, all));
        return Ok(vec![found?]);
    }
    let may_be_bare = signature.shape == Shape::RoundTrip;
    let of_class =
        all.iter().find(|found| found.owner_name().is_some_and(|it| entry.is_called(it)));
    let with_first_method = all.iter().find(|found| {
        signature.methods[0].is_called(&found.name) && (may_be_bare || found.owner.is_some())
    });
    let owner = &of_class.or(with_first_method).ok_or(Build::NoEntry)?.owner;
    let method = |wanted: &Function| {
        named(wanted, all.iter().filter(|found| found.owner == *owner)).unwrap_or_else(|| {
            let owner = owner.as_deref().unwrap_or("the file");
            Err(Build::WrongSignature(format!("{owner} has no method {}", wanted.name)))
        })
    };
    signature.methods.iter().map(method).collect()
}

fn named<'d>(
    wanted: &Function,
    among: impl Iterator<Item = &'d Declared>,
) -> Option<Result<&'d Declared, Build>> {
    let preference = |found: &&Declared| {
        (!found.takes(wanted), found.rank(), !found.is_public, found.name != wanted.name)
    };
    let found = among.filter(|found| wanted.is_called(&found.name)).min_by_key(preference)?;
    let misfit = format!("{} has the wrong number of parameters", found.name);
    Some(if found.takes(wanted) { Ok(found) } else { Err(Build::WrongSignature(misfit)) })
}

fn only_fitting<'d>(signature: &Signature, all: &'d [Declared]) -> Result<&'d Declared, Build> {
    let entry = &signature.entry;
    for rank in if signature.by_name_only { 0..0 } else { 0..2 } {
        let is_open = |found: &&Declared| {
            found.rank() == rank && found.is_public && found.name != "main" && found.takes(entry)
        };
        let fitting: Vec<&Declared> = all.iter().filter(is_open).collect();
        let names: Vec<&str> = fitting.iter().map(|found| found.name.as_str()).collect();
        match fitting[..] {
            [] => {}
            [only] => return Ok(only),
            _ => {
                let (name, names) = (&entry.name, names.join(", "));
                let why = format!("nothing is called {name}, and any of {names} could be meant");
                return Err(Build::WrongSignature(why));
            }
        }
    }
    Err(Build::NoEntry)
}
