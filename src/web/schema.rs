//! The routes as a JSON Schema, from which the page's types are made.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::api::routes;

/// `requests` and `answers` each have a property for every route, such as `GET list`.
pub fn schema() -> Value {
    let settings = SchemaSettings::draft07;
    let mut readers = settings().for_deserialize().into_generator();
    let mut writers = settings().for_serialize().into_generator();
    let (mut requests, mut answers) = (Map::new(), Map::new());
    for route in routes() {
        let name = format!("{} {}", route.method, route.name);
        requests.insert(name.clone(), (route.request_schema)(&mut readers).into());
        answers.insert(name, (route.answer_schema)(&mut writers).into());
    }
    let whole = |routes: Map<_, _>, definitions| {
        let required = Vec::from_iter(routes.keys().cloned());
        json!({ "type": "object", "properties": routes, "required": required, "definitions": definitions })
    };
    json!({
        "requests": whole(requests, readers.take_definitions(true)),
        "answers": whole(answers, writers.take_definitions(true)),
    })
}
