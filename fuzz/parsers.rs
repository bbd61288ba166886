//! kata's parsers, borrowed by path: they are not public, and the katas need not be built.

#![allow(dead_code, unused_imports)]

#[path = "../src/game/mod.rs"]
pub mod game;
#[path = "../runtime/rust/mod.rs"]
pub mod runtime;
#[path = "../src/spec/mod.rs"]
pub mod spec;
#[path = "../src/text.rs"]
pub mod text;
#[path = "../src/value.rs"]
pub mod value;

#[path = "../src/lang"]
pub mod lang {
    pub mod entry;
    pub mod nodes;
    pub mod scan;
    pub mod superseded;
    pub mod cpp {
        pub mod outline;
        pub mod recursive_lambda;
    }
    pub mod go {
        pub mod outline;
    }
    pub mod java {
        pub mod adapt;
    }
    pub mod rust {
        pub mod glue;
        pub mod outline;
    }

    /// The part of the real one that `entry` returns.
    pub enum Build {
        NoEntry,
        WrongSignature(String),
    }
}
