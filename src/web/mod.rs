//! The local server of the page: a second front end on the app, which prints nothing.

mod api;
mod guard;
mod page;
mod requests;
mod route;
mod schema;
mod secrets;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use axum::{Router, middleware};

use crate::app::check::CheckOptions;
use crate::app::{App, Kind, Result};
use guard::Door;
use route::Shared;
pub use schema::schema;
use secrets::Secrets;

/// KATA on a phone's keypad. A fixed port lets an open page find the server again.
const USUAL_PORT: u16 = 5282;
const MOST_AT_ONCE: usize = 32;
const STOP_CHECK: Duration = Duration::from_millis(50);

pub struct Server {
    app: App,
    listener: TcpListener,
    door: Arc<Door>,
}

impl Server {
    /// Without a port: the usual one if it is free, else any.
    pub fn bind(app: &App, port: Option<u16>) -> Result<Self> {
        page::require()?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
            Some(port) => bind(port).map_err(|error| {
                let why = match error.kind() {
                    ErrorKind::AddrInUse => "it is in use".to_owned(),
                    _ => error.to_string(),
                };
                Kind::Io.error(format!(
                    "cannot listen on port {port}: {why}; --port 0 picks a free one"
                ))
            })?,
        };
        let port = listener.local_addr()?.port();
        let door = Arc::new(Door { port, secrets: Secrets::new(app, port)? });
        Ok(Self { app: app.with_own_standby(), listener, door })
    }

    pub fn token(&self) -> &str {
        &self.door.secrets.token
    }

    /// A browser sends a fragment to no server, and the page takes it out of the address at once.
    pub fn url(&self) -> String {
        format!("http://{}:{}/#token={}", Ipv4Addr::LOCALHOST, self.door.port, self.token())
    }

    /// Serves until the app is cancelled, which also ends every check that is under way.
    pub fn run(self) -> Result<()> {
        let Self { app, listener, door } = self;
        let (warm_up, drafts) = mpsc::channel::<PathBuf>();
        thread::scope(|scope| {
            // What is on standby ends with the thread that started it.
            scope.spawn(|| {
                drafts.into_iter().for_each(|it| app.warm_up(&it, &CheckOptions::default()))
            });
            let shared = Shared { app: app.clone(), key: door.secrets.key.clone(), warm_up };
            let router =
                (api::routes().into_iter().fold(Router::new(), |router, it| it.added_to(router)))
                    .fallback(page::serve)
                    .layer(middleware::from_fn_with_state(door.clone(), guard::admit))
                    .with_state(Arc::new(shared));
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            runtime.enable_all().max_blocking_threads(MOST_AT_ONCE).build()?.block_on(async {
                listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(listener)?;
                tokio::spawn(axum::serve(listener, router).into_future());
                while app.cancel.check().is_ok() {
                    tokio::time::sleep(STOP_CHECK).await;
                }
                Ok(())
            })
        })
    }
}
