//! Why kata could not do its job, in a form that a program can act on.

use std::{fmt, io};

use schemars::JsonSchema;
use serde::Serialize;

/// docs/judging.md lists these. Scripts depend on their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The words of the request do not go together.
    Usage,
    /// No kata, block, set or language has that name.
    UnknownName,
    /// A value or file that was given cannot be used.
    InvalidInput,
    /// There is no attempt, review or kata to act on.
    NothingToDo,
    /// A compiler or runtime is missing, or does not work.
    Toolchain,
    /// A kata's own files or code are at fault.
    BrokenKata,
    /// A stored file cannot be understood, and is left as it is.
    DamagedFile,
    Io,
    Cancelled,
    Internal,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Error {
    pub kind: Kind,
    pub message: String,
}

impl Kind {
    pub fn error(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl Error {
    /// The kind nearest the cause wins, since it knows best; the message keeps all the context.
    fn of(error: &anyhow::Error, otherwise: Kind) -> Self {
        let known = error.downcast_ref::<Self>().map(|cause| cause.kind);
        let io = error.downcast_ref::<io::Error>().map(|_| Kind::Io);
        known.or(io).unwrap_or(otherwise).error(format!("{error:#}"))
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::of(&error, Kind::Internal)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Kind::Io.error(error.to_string())
    }
}

pub trait Classify<T> {
    /// Gives a kind to an error that has none yet.
    fn or_kind(self, kind: Kind) -> Result<T, Error>;
}

impl<T> Classify<T> for anyhow::Result<T> {
    fn or_kind(self, kind: Kind) -> Result<T, Error> {
        self.map_err(|error| Error::of(&error, kind))
    }
}

/// Returns an error of a kind, with a message as for `format!`.
macro_rules! refuse {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::error::Kind::$kind.error(format!($($message)+)).into())
    };
}

/// As [`refuse`], unless the condition holds.
macro_rules! require {
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::error::refuse!($kind, $($message)+);
        }
    };
}

pub(crate) use {refuse, require};
