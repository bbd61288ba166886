//! What a source declares, in the languages that are called through generated code.

pub mod cpp;
pub mod go;
pub mod rust;
