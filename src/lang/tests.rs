//! The kinds of the errors that come out of here.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::*;
use crate::error::Error;
use crate::process::Cancel;

fn kind_of<T>(result: Result<T>) -> Option<Kind> {
    result.err().map(|error| Error::from(error).kind)
}

#[test]
fn a_tool_that_is_missing_broken_or_cancelled_says_which() {
    let cases = [
        (None, false, Kind::Toolchain),
        (Some("no-such-program"), false, Kind::Toolchain),
        (Some("/bin/sh -c 'exit 1'"), false, Kind::Toolchain),
        (Some("/bin/sh -c true"), true, Kind::Cancelled),
    ];
    for language in ALL {
        for (line, is_cancelled, kind) in cases {
            let folder = tempfile::tempdir().unwrap();
            let (cache, temp) = (folder.path().to_owned(), folder.path().to_owned());
            let host = Host {
                search_path: Some(temp.clone().into()),
                cache,
                temp,
                selection: String::new(),
            };
            let commands = BTreeMap::from_iter(line.map(|it| (language.name().into(), it.into())));
            let toolchains = Toolchains::new(commands, host, Cancel::default(), Arc::new(|_| {}));
            if is_cancelled {
                toolchains.cancel.cancel();
            }
            assert_eq!(kind_of(language.tool(&toolchains)), Some(kind), "{line:?}");
        }
    }
}

#[test]
fn an_unknown_language_and_an_unknown_extension_differ() {
    assert_eq!(kind_of(by_name("cobol")), Some(Kind::UnknownName));
    let file = tempfile::Builder::new().suffix(".cob").tempfile().unwrap();
    assert_eq!(kind_of(Source::read(file.path(), None)), Some(Kind::InvalidInput));
}
