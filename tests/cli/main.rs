//! Tests through the real binary, with real compilers and real files.

mod support;
