//! A finished recording, and the ways of moving through it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value as Json, json};

use super::datum::{Datum, Shape};
use super::pointers::Pointers;

pub type Variables = Vec<(String, Datum)>;

#[derive(Default, Serialize, JsonSchema)]
pub struct Recording {
    pub steps: Vec<Step>,
    /// In the order that they began.
    pub calls: Vec<Call>,
    /// Whether the run went on after the last step.
    pub truncated: bool,
    pub pointers: Pointers,
    /// What was printed after the last step.
    #[serde(skip)]
    pub last_prints: String,
}

/// The moment before a line runs.
#[derive(JsonSchema)]
#[schemars(with = "WrittenStep")]
pub struct Step {
    pub line: usize,
    pub function: String,
    /// The entry is at 1.
    pub depth: usize,
    /// An index into the calls.
    pub call: usize,
    pub variables: Variables,
    /// The step before it in the same call.
    pub previous: Option<usize>,
    /// Since the step before it in the recording.
    pub printed: String,
    /// A tree that an outer call was given, and that a variable of this step lies within.
    pub whole_tree: Option<Datum>,
}

#[derive(JsonSchema)]
#[schemars(with = "WrittenCall")]
pub struct Call {
    pub function: String,
    pub depth: usize,
    pub arguments: Variables,
    pub first_step: usize,
    /// The first step after it, if it ended.
    pub end: Option<usize>,
    pub returned: Option<Datum>,
}

impl Step {
    pub fn variable(&self, name: &str) -> Option<&Datum> {
        self.variables.iter().find(|it| it.0 == name).map(|it| &it.1)
    }
}

impl Recording {
    /// The variables that are new or have changed since the step before in the same call, each with
    /// what it was.
    pub fn changes<'a>(&'a self, step: &'a Step) -> Vec<(&'a str, Option<&'a Datum>, &'a Datum)> {
        let Some(before) = step.previous.map(|index| &self.steps[index]) else { return Vec::new() };
        let all = step.variables.iter().map(|(name, now)| (&**name, before.variable(name), now));
        all.filter(|(_, was, now)| *was != Some(now)).collect()
    }

    /// The calls that are under way at a step, the outermost first.
    pub fn stack(&self, step: usize) -> Vec<&Call> {
        let is_open =
            |call: &&Call| call.first_step <= step && call.end.is_none_or(|end| step < end);
        self.calls.iter().filter(is_open).collect()
    }

    /// The next step that is in no call that this one's line makes. Past the last step is the end.
    pub fn over(&self, from: usize) -> usize {
        let depth = self.steps.get(from).map_or(0, |step| step.depth);
        let mut later = from + 1..self.steps.len();
        later.find(|&index| self.steps[index].depth <= depth).unwrap_or(self.steps.len())
    }

    /// The first step after this one's call.
    pub fn out(&self, from: usize) -> usize {
        let end = self.steps.get(from).and_then(|step| self.calls[step.call].end);
        end.unwrap_or(self.steps.len())
    }

    pub fn back_over(&self, from: usize) -> usize {
        let depth = self.steps.get(from).map_or(1, |step| step.depth);
        self.steps[..from].iter().rposition(|step| step.depth <= depth).unwrap_or(0)
    }

    /// The first and the last line that a truncated run keeps coming back to.
    pub fn spinning_lines(&self) -> Option<(usize, usize)> {
        let lines = self.steps[self.steps.len() * 3 / 4..].iter().map(|step| step.line);
        lines.clone().min().zip(lines.max()).filter(|_| self.truncated)
    }
}

fn each(variables: &Variables, written: impl Fn(&Datum) -> Json) -> Map<String, Json> {
    variables.iter().map(|(name, datum)| (name.clone(), written(datum))).collect()
}

#[derive(Serialize, JsonSchema)]
struct WrittenStep<'a> {
    line: usize,
    function: &'a str,
    depth: usize,
    call: usize,
    variables: Map<String, Json>,
    #[schemars(with = "BTreeMap<String, Shape>")]
    kinds: Map<String, Json>,
    printed: &'a str,
}

#[derive(Serialize, JsonSchema)]
struct WrittenCall<'a> {
    function: &'a str,
    depth: usize,
    arguments: Map<String, Json>,
    first_step: usize,
    end: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returned: Option<Json>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { line, ref function, depth, call, ref printed, .. } = self;
        let variables = each(&self.variables, Datum::json);
        let kinds = each(&self.variables, |datum| json!(datum.shape()));
        WrittenStep { line, function, depth, call, variables, kinds, printed }.serialize(serializer)
    }
}

impl Serialize for Call {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { ref function, depth, first_step, end, .. } = self;
        let arguments = each(&self.arguments, Datum::json);
        let returned = self.returned.as_ref().map(Datum::json);
        WrittenCall { function, depth, arguments, first_step, end, returned }.serialize(serializer)
    }
}
