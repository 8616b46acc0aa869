//! Text files as people save them.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Error, ErrorKind, Result};

/// The most bytes that a file or a statement may have.
pub const MAX_INPUT: usize = 64 << 20;

/// The error for an input above [`MAX_INPUT`].
pub fn too_long() -> Error {
    Error::new(ErrorKind::Limit, format!("the input passes the size limit of {}M", MAX_INPUT >> 20))
}

/// The encoding that the first bytes declare. UTF-16 with no byte-order mark shows itself by a zero.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(match bytes {
        [0, 1..=255, ..] => Some(UTF_16BE),
        [1..=255, 0, ..] => Some(UTF_16LE),
        _ => None,
    })
}

/// Whether text that starts with these bytes is UTF-16.
pub fn is_utf16(bytes: &[u8]) -> bool {
    declared(bytes).is_some_and(|encoding| encoding != UTF_8)
}

/// Bytes in whatever encoding they are, with any kind of line end made `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let guessed = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    // The detector would say UTF-8 too, but a hundred times more slowly.
    let encoding =
        declared(bytes).or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8)).unwrap_or_else(guessed);
    encoding.decode(bytes).0.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of a file.
pub fn read_file(path: &Path) -> Result<String> {
    // This keeps the tables of the encodings out of the static site's engine.
    if cfg!(target_family = "wasm") {
        return Err(Error::invalid(format!("cannot read {}: a browser has no files", path.display())));
    }
    read_text(std::fs::File::open(path), path.display())
}

/// The text of whatever has been opened under this name.
pub fn read_text(opened: std::io::Result<impl Read>, name: impl Display) -> Result<String> {
    as_text(&read_bytes(opened, &name)?, name)
}

pub(super) fn read_bytes(opened: std::io::Result<impl Read>, name: impl Display) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    opened
        .and_then(|file| file.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::invalid(format!("cannot read {name}: {error}")))?;
    if bytes.len() > MAX_INPUT { Err(too_long()) } else { Ok(bytes) }
}

pub(super) fn as_text(bytes: &[u8], name: impl Display) -> Result<String> {
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(Error::invalid(format!("{name} is not a text file; save it as CSV or plain text")));
    }
    Ok(text)
}
