//! The page's files, which the build script put in the binary.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::route::refusal;
use super::secrets;
use crate::app::{Kind, Result};

// `PAGE`: each file's name and bytes, or why there are none.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// The editor adds style sheets, which the nonce allows, and typing in it makes a browser add styles.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; \
    style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";
const TYPES: [(&str, &str); 4] = [
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".txt", "text/plain; charset=utf-8"),
];

pub fn require() -> Result<()> {
    PAGE.map(drop).map_err(|why| {
        Kind::Toolchain.error(format!(
            "this kata was built without its page, since {why}. With Node 20 or later \
             (https://nodejs.org) and a network, run this in its source folder:\n  \
             cargo clean --release -p kata-judge\n  cargo install --locked --force --path ."
        ))
    })
}

fn file(name: &str) -> Option<&'static [u8]> {
    PAGE.ok()?.iter().find(|file| file.0 == name).map(|file| file.1)
}

/// Any other address is one of the page's own screens.
pub async fn serve(method: Method, uri: Uri) -> Response {
    let path = uri.path();
    let found = match path.strip_prefix("/assets/") {
        _ if path.starts_with("/api/") || ![Method::GET, Method::HEAD].contains(&method) => None,
        Some(name) => asset(name),
        None => index(),
    };
    let missing = || Kind::UnknownName.error(format!("there is no {method} {path:.100}"));
    found.unwrap_or_else(|| refusal(StatusCode::NOT_FOUND, missing()))
}

fn asset(name: &str) -> Option<Response> {
    let (_, kind) = TYPES.iter().find(|(extension, _)| name.ends_with(extension))?;
    // The bundler puts a hash of the content after a hyphen.
    let cache = if name.contains('-') { "max-age=31536000, immutable" } else { "no-store" };
    Some(
        ([(header::CONTENT_TYPE, *kind), (header::CACHE_CONTROL, cache)], file(name)?)
            .into_response(),
    )
}

fn index() -> Option<Response> {
    let nonce = secrets::random().ok()?;
    let [html, policy] =
        [str::from_utf8(file("index.html")?).ok()?, POLICY].map(|it| it.replace("{nonce}", &nonce));
    Some(([(header::CONTENT_SECURITY_POLICY, policy)], axum::response::Html(html)).into_response())
}
