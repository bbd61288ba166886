//! `{:?}` for the nodes that can have a cycle. Without one, it writes what `derive` would.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::{Debug, Formatter, Result};

thread_local! {
    /// The addresses of the nodes that are being written.
    static OPEN: RefCell<HashSet<usize>> = RefCell::default();
}

#[doc(hidden)]
#[macro_export]
macro_rules! node_debug {
    (tree $node:ident) => { $crate::node_debug!(@fields $node left right); };
    (cyclic $node:ident) => { $crate::node_debug!(@fields $node next); };
    (@fields $node:ident $($field:ident)*) => {
        impl ::std::fmt::Debug for $node {
            fn fmt(&self, out: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                let links: &[(&str, &dyn ::std::fmt::Debug)] = &[$((stringify!($field), &self.$field)),*];
                $crate::runtime::printing::write_node(out, stringify!($node), &self.val, links)
            }
        }
    };
}

pub fn write_node(
    out: &mut Formatter,
    name: &str,
    val: &i32,
    links: &[(&str, &dyn Debug)],
) -> Result {
    let address = val as *const i32 as usize;
    if !OPEN.with_borrow_mut(|open| open.insert(address)) {
        return write!(out, "cycle to {val}");
    }
    let mut fields = out.debug_struct(name);
    fields.field("val", val);
    for (name, link) in links {
        fields.field(name, link);
    }
    OPEN.with_borrow_mut(|open| open.remove(&address));
    fields.finish()
}
