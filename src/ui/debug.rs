//! What is said before a debugger opens, and about a stand-alone program.

use super::say;
use super::terminal::{harmless, wrapped};
use super::values::{field, room, shortened};
use crate::app::debug::{Emitted, Ready};
use crate::value::{Input, Value};

fn show_input(input: &Input) {
    field("input", &shortened(&Value::List(input.clone()), room()));
}

pub fn show_opening(ready: &Ready) {
    say!("Opening {}, at the first line of the call.", ready.debugger.name);
    show_input(&ready.input);
    field("expected", &shortened(&ready.expected, room()));
    field("commands", ready.debugger.commands);
    say!();
}

pub fn show_emitted(emitted: &Emitted) {
    let folder = harmless(&emitted.folder.display().to_string());
    say!("{}", wrapped("", &format!("Wrote a stand-alone program in {folder}")));
    show_input(&emitted.input);
    field("main", &emitted.main);
    field("solution", &format!("{}, a copy of your file", emitted.solution));
    field("to run it", &emitted.command);
}
