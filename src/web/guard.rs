//! The server runs code, so it serves its owner alone.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::route::refusal;
use super::secrets::Secrets;
use crate::app::Kind;

/// On every response that does not set its own.
const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ("cache-control", "no-store"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub struct Door {
    pub port: u16,
    pub secrets: Secrets,
}

pub async fn admit(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let mut response = match door.objection(request.headers(), request.uri().path()) {
        Some((status, why)) => refusal(status, Kind::Usage.error(why)),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(HeaderName::from_static(name));
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

impl Door {
    fn objection(&self, headers: &HeaderMap, path: &str) -> Option<(StatusCode, &'static str)> {
        let value = |name| headers.get(name).map(HeaderValue::as_bytes);
        // A site can point its own name at this machine, but cannot make a browser send ours.
        let hosts = ["127.0.0.1", "localhost"].map(|name| match self.port {
            80 => name.to_owned(),
            port => format!("{name}:{port}"),
        });
        let Some(host) = hosts.iter().find(|host| value(header::HOST) == Some(host.as_bytes()))
        else {
            return Some((StatusCode::FORBIDDEN, "kata answers only as 127.0.0.1 or localhost"));
        };
        if value(header::ORIGIN).is_some_and(|it| it != format!("http://{host}").as_bytes()) {
            return Some((StatusCode::FORBIDDEN, "kata answers only its own page"));
        }
        let offered = value(header::AUTHORIZATION).and_then(|it| it.strip_prefix(b"Bearer "));
        let is_owner = offered.is_some_and(|offered| self.secrets.admits(offered));
        (path.starts_with("/api/") && !is_owner).then_some((
            StatusCode::UNAUTHORIZED,
            "the token is missing or wrong; `kata web` prints it",
        ))
    }
}
