//! An exception or a crash, with the solution's own calls that led to it.

use std::path::Path;

use serde::Deserialize;

use super::place::{Place, Position, nth_byte};
use super::rewrite::Code;

const MOST_FRAMES: usize = 8;

pub struct Trace {
    pub words: String,
    /// The innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Frame {
    Source {
        #[serde(flatten)]
        place: Place,
        function: Option<String>,
        /// How often it is on the stack, if the runtime counts.
        times: Option<usize>,
    },
    /// An offset into a compiled program, for [`Trace::look_up_addresses`].
    Address(u64),
}

impl From<Place> for Frame {
    fn from(place: Place) -> Self {
        Self::Source { place, function: None, times: None }
    }
}

impl Trace {
    pub fn bare(words: impl Into<String>) -> Self {
        Self { words: words.into(), frames: Vec::new() }
    }

    /// Adds the places in `file` that the program's debugging tables give for its addresses.
    pub fn look_up_addresses(&mut self, program: &Path, file: &str) {
        let addresses = self.frames.iter().filter_map(|frame| match frame {
            Frame::Address(address) => Some(*address),
            Frame::Source { .. } => None,
        });
        let addresses: Vec<u64> = addresses.collect();
        if addresses.is_empty() {
            return;
        }
        let Ok(tables) = addr2line::Loader::new(program) else { return };
        // A Mach-O program's addresses start after its unmapped first 4 GB.
        let mach_o_base = tables.get_section_range(b"__text").map(|text| text.begin >> 32 << 32);
        let base = mach_o_base.unwrap_or(tables.relative_address_base());
        for address in addresses {
            // An address below the program's start has wrapped around.
            let frames = address
                .checked_add(base)
                .filter(|&it| it < u64::MAX)
                .map(|it| tables.find_frames(it));
            let Some(Ok(mut inlined)) = frames else { continue };
            while let Ok(Some(frame)) = inlined.next() {
                let own = frame.location.filter(|it| it.file.is_some_and(|it| it.ends_with(file)));
                let place = own.and_then(|it| {
                    let column = it.column.and_then(|column| nth_byte(column as usize));
                    Some(Place { line: it.line? as usize, column })
                });
                self.frames.extend(place.map(Frame::from));
            }
        }
    }

    pub fn innermost(&self, code: &Code) -> Option<Position> {
        self.frames.iter().find_map(|frame| match frame {
            Frame::Source { place, .. } => Some(code.locate(*place)),
            Frame::Address(_) => None,
        })
    }

    /// Each line of the solution once, the outermost first, and then the words.
    pub fn listing(&self, code: &Code, file: &str) -> String {
        let mut parts = vec![self.words.clone()];
        for frame in &self.frames {
            let Frame::Source { place, function, times } = frame else { continue };
            let line = code.locate(*place).line;
            let function = function.as_ref().map_or(String::new(), |name| format!(", in {name}"));
            let times = times.filter(|&times| times > 1).map(crate::text::grouped);
            let times = times.map_or(String::new(), |times| format!(" ({times} times)"));
            let part = format!("{file}:{line}{function}{times}\n    {}", code.line(line).trim());
            if parts.iter().any(|known| known == part.trim_end()) {
                continue;
            }
            if parts.len() > MOST_FRAMES {
                parts.push("…".to_owned());
                break;
            }
            parts.push(part.trim_end().to_owned());
        }
        parts.reverse();
        parts.join("\n")
    }
}
