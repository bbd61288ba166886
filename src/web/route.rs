//! From an HTTP request to a typed call of the app, and back.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use axum::Router;
use axum::body::{self, Body};
use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::{App, Cancel, Error, Kind, Progress, Result, guarded};
use crate::text::MEGABYTE;

/// Room for a draft of 1 MB, however much of it JSON must escape.
const USUAL_LIMIT: u64 = 8 * MEGABYTE;
const WARNINGS_HEADER: &str = "kata-warnings";
const MOST_WARNINGS: usize = 5;

pub struct Shared {
    pub app: App,
    pub key: String,
    pub warm_up: mpsc::Sender<PathBuf>,
}

/// One request's view of the server. Its app is cancelled if the client goes away.
pub struct Visit {
    pub app: App,
    pub shared: Arc<Shared>,
}

impl Visit {
    /// Readies the next check of a draft, in the background.
    pub fn warm_up(&self, draft: &Path) {
        let _ = self.shared.warm_up.send(draft.to_owned());
    }
}

type Handler = dyn Fn(&Visit, Request<&[u8]>) -> Result<Vec<u8>> + Send + Sync;

pub struct Route {
    pub method: Method,
    /// After `/api/`.
    pub name: &'static str,
    pub request_schema: fn(&mut SchemaGenerator) -> Schema,
    pub answer_schema: fn(&mut SchemaGenerator) -> Schema,
    limit: u64,
    handler: Box<Handler>,
}

impl Route {
    /// A GET takes its request as the query, and a POST as a JSON body.
    pub fn new<Q, A>(method: Method, name: &'static str, work: fn(&Visit, Q) -> Result<A>) -> Self
    where
        Q: DeserializeOwned + JsonSchema + 'static,
        A: Serialize + JsonSchema + 'static,
    {
        let handler = move |visit: &Visit, request: Request<&[u8]>| {
            let asked = match *request.method() {
                Method::POST => {
                    serde_json::from_slice(request.body()).map_err(|why| why.to_string())
                }
                _ => {
                    Query::try_from_uri(request.uri()).map(|it| it.0).map_err(|why| why.body_text())
                }
            };
            let asked = asked.map_err(|why| Kind::Usage.error(format!("{why:.300}")))?;
            Ok(serde_json::to_vec(&work(visit, asked)?).map_err(anyhow::Error::from)?)
        };
        Self {
            method,
            name,
            request_schema: SchemaGenerator::subschema_for::<Q>,
            answer_schema: SchemaGenerator::subschema_for::<A>,
            limit: USUAL_LIMIT,
            handler: Box::new(handler),
        }
    }

    pub fn up_to(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    pub fn added_to(self, router: Router<Arc<Shared>>) -> Router<Arc<Shared>> {
        let filter =
            if self.method == Method::POST { MethodFilter::POST } else { MethodFilter::GET };
        let (path, route) = (format!("/api/{}", self.name), Arc::new(self));
        router.route(&path, on(filter, |State(shared), request| route.answer(shared, request)))
    }

    async fn answer(self: Arc<Self>, shared: Arc<Shared>, request: Request) -> Response {
        let (parts, body) = request.into_parts();
        let Ok(body) = body::to_bytes(body, self.limit as usize).await else {
            let why = format!("the request is over the limit of {} MB", self.limit / MEGABYTE);
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, Kind::InvalidInput.error(why));
        };
        let (warn, warnings) = mpsc::channel();
        let progress = Arc::new(move |progress: Progress| {
            if let Progress::Warning(text) = progress {
                let _ = warn.send(format!("{text:.500}"));
            }
        });
        let app = App { cancel: Cancel::default(), progress, ..shared.app.clone() };
        let mut if_dropped = CancelOnDrop(Some(app.cancel.clone()));
        let work = move || {
            let visit = Visit { app, shared };
            guarded(|| (self.handler)(&visit, Request::from_parts(parts, &body)))
        };
        let answer = tokio::task::spawn_blocking(work).await;
        if_dropped.0 = None;
        let mut response =
            match answer.unwrap_or_else(|why| Err(Kind::Internal.error(why.to_string()))) {
                Ok(document) => json(StatusCode::OK, document),
                Err(error) => refusal(status_of(error.kind), error),
            };
        for warning in warnings.try_iter().take(MOST_WARNINGS) {
            let encoded = utf8_percent_encode(&warning, NON_ALPHANUMERIC).to_string();
            if let Ok(value) = HeaderValue::try_from(encoded) {
                response.headers_mut().append(WARNINGS_HEADER, value);
            }
        }
        response
    }
}

/// The server drops a request whose connection has closed.
struct CancelOnDrop(Option<Cancel>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.iter().for_each(Cancel::cancel);
    }
}

fn status_of(kind: Kind) -> StatusCode {
    match kind {
        Kind::Usage | Kind::InvalidInput => StatusCode::BAD_REQUEST,
        Kind::UnknownName => StatusCode::NOT_FOUND,
        Kind::NothingToDo | Kind::Cancelled => StatusCode::CONFLICT,
        Kind::Toolchain | Kind::BrokenKata | Kind::DamagedFile | Kind::Io | Kind::Internal => {
            StatusCode::INTERNAL_SERVER_ERROR
        }
    }
}

fn json(status: StatusCode, document: impl Into<Body>) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], document.into()).into_response()
}

/// The document that the command line prints with exit status 2.
pub fn refusal(status: StatusCode, error: Error) -> Response {
    json(status, serde_json::json!({ "error": error }).to_string())
}
