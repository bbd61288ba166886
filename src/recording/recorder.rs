//! Turning a runtime's events into a recording, within limits.

use std::collections::HashSet;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::datum::Datum;
use super::heap::Heap;
use super::pointers::pointers;
use super::steps::{Call, Recording, Step, Variables};

const MOST_STEPS: usize = 2_000;
const DEEPEST_CALL: usize = 100;
/// Over all steps, which bounds kata's own memory.
const MOST_VALUES: usize = 2_000_000;
const MOST_PRINTED_BYTES: usize = 1 << 20;

/// A step has a line. Without one, the call at that depth has ended.
#[derive(Deserialize)]
struct Event {
    depth: usize,
    line: Option<usize>,
    #[serde(default)]
    function: String,
    #[serde(default)]
    own: Map<String, Json>,
    /// Globals, what a closure captures, and the instance.
    #[serde(default)]
    outer: Map<String, Json>,
    objects: Map<String, Json>,
    /// It has `returned` unless the call gave nothing, which is not the same as null.
    #[serde(flatten)]
    rest: Map<String, Json>,
}

/// A call that is under way.
struct Open {
    call: usize,
    last_step: usize,
    /// Its arguments, as the runtime wrote them.
    given: Vec<Json>,
}

pub struct Recorder {
    recording: Recording,
    heap: Heap,
    stack: Vec<Open>,
    /// Those in the source that can be a variable's.
    names: HashSet<String>,
    printed_bytes: usize,
    /// A round trip writes a decoy between its two calls, which would only confuse.
    skips_repeats: bool,
    is_skipping: bool,
}

impl Recorder {
    pub fn new(source: &str, is_round_trip: bool) -> Self {
        let word =
            Regex::new(r"(\.?)([^\s!-/:-@\[-^`{-~]+|\$[\w$]*)(\(?)").expect("a valid pattern");
        let names = word.captures_iter(source).filter(|it| it[1].is_empty() || it[3].is_empty());
        Self {
            recording: Recording { pointers: pointers(source), ..Recording::default() },
            heap: Heap::default(),
            stack: Vec::new(),
            names: names.map(|it| it[2].to_owned()).collect(),
            printed_bytes: 0,
            skips_repeats: is_round_trip,
            is_skipping: false,
        }
    }

    pub fn note_prints(&mut self, text: &str) {
        self.printed_bytes += text.len();
        if !self.is_skipping {
            self.recording.last_prints += text;
        }
    }

    /// Returns whether there is room for more.
    pub fn take(&mut self, event: &str) -> Result<bool> {
        let mut event = parsed(event)?;
        self.heap.update(std::mem::take(&mut event.objects));
        let Some(line) = event.line else {
            self.is_skipping &= event.depth > 1;
            self.leave(event.depth, event.rest.get("returned"));
            return Ok(true);
        };
        let is_repeat = |call: &Call| call.depth == 1 && call.function == event.function;
        self.is_skipping |= self.skips_repeats
            && self.stack.is_empty()
            && self.recording.calls.iter().any(is_repeat);
        if self.recording.steps.len() == MOST_STEPS || event.depth > DEEPEST_CALL {
            return Ok(false);
        }
        if !self.is_skipping {
            self.step(line, event);
        }
        Ok(self.heap.spent < MOST_VALUES && self.printed_bytes < MOST_PRINTED_BYTES)
    }

    pub fn finish(self, truncated: bool) -> Recording {
        Recording { truncated, ..self.recording }
    }

    /// Ends the calls from `depth` inwards. Those within it were ended by an exception.
    fn leave(&mut self, depth: usize, returned: Option<&Json>) {
        while let Some(open) =
            self.stack.pop_if(|open| self.recording.calls[open.call].depth >= depth)
        {
            let call = &mut self.recording.calls[open.call];
            call.end = Some(self.recording.steps.len());
            call.returned = returned.filter(|_| call.depth == depth).map(|it| self.heap.read(it));
        }
    }

    fn step(&mut self, line: usize, Event { depth, function, own, outer, .. }: Event) {
        self.leave(depth + 1, None);
        let index = self.recording.steps.len();
        let mut variables = self.variables(&own);
        let open = self.stack.pop_if(|open| self.recording.calls[open.call].depth == depth);
        let previous = open.as_ref().map(|open| open.last_step);
        let open = open.unwrap_or_else(|| {
            let (function, arguments) = (function.clone(), variables.clone());
            let calls = &mut self.recording.calls;
            calls.push(Call {
                function,
                depth,
                arguments,
                first_step: index,
                end: None,
                returned: None,
            });
            Open { call: calls.len() - 1, last_step: index, given: own.into_values().collect() }
        });
        variables.extend(self.variables(&outer));
        let (call, whole_tree) = (open.call, self.tree_around(&variables));
        self.stack.push(Open { last_step: index, ..open });
        let printed = std::mem::take(&mut self.recording.last_prints);
        let step = Step { line, function, depth, call, variables, previous, printed, whole_tree };
        self.recording.steps.push(step);
    }

    /// An instance gives way to its fields. Names that the source lacks are a compiler's own.
    fn variables(&mut self, written: &Map<String, Json>) -> Variables {
        let mut variables = Vec::new();
        for (name, value) in written {
            if let Some(fields) =
                self.heap.fields(value).filter(|_| name == "self" || name == "this")
            {
                for (field, value) in fields.clone() {
                    variables.push((format!("{name}.{field}"), self.heap.read(&value)));
                }
                continue;
            }
            // esbuild numbers a name that hides another.
            let known = [name, name.trim_end_matches(|c: char| c.is_ascii_digit())];
            if let Some(name) = known.into_iter().find(|name| self.names.contains(*name)) {
                variables.retain(|it| it.0 != name);
                variables.push((name.to_owned(), self.heap.read(value)));
            }
        }
        variables
    }

    fn tree_around(&mut self, variables: &Variables) -> Option<Datum> {
        let is_tree = |datum: &&Datum| matches!(datum, Datum::Tree { .. });
        let roots = variables.iter().map(|it| &it.1).filter(is_tree).filter_map(Datum::first_node);
        let roots = Vec::from_iter(roots.map(|node| node.id));
        let given =
            self.stack.first().filter(|_| !roots.is_empty()).map_or(&[][..], |it| &it.given);
        given.iter().map(|written| self.heap.recall(written)).find(|tree| {
            matches!(tree, Datum::Tree { slots, .. } if slots.iter().flatten().any(|it| roots.contains(&it.id)))
        })
    }
}

fn parsed(event: &str) -> Result<Event> {
    // A string that was cut may end in half of a surrogate pair, which JSON does not allow.
    let mended = |_| {
        let half = Regex::new(r"\\u[dD][89a-fA-F]..").expect("a valid pattern");
        serde_json::from_str(&half.replace_all(event, r"\ufffd"))
    };
    serde_json::from_str(event).or_else(mended).context("cannot read a step of the trace")
}
