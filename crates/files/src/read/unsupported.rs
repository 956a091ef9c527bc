//! Files that hold no maze that can be read, and what to say about them.

use crate::error::failure;
use crate::{Error, Format};

/// How much of a text is searched for a sign.
const HEAD: usize = 2048;

/// Names the documents and archives that people keep mazes in, with the way round each.
pub(crate) fn refuse_document(bytes: &[u8]) -> Result<(), Error> {
    let holds = |name: &[u8]| memchr::memmem::find(bytes, name).is_some();
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    let is_old_office = bytes.starts_with(b"\xd0\xcf\x11\xe0");
    let is_workbook = is_zip && (holds(b"xl/workbook") || holds(b"opendocument.spreadsheet"))
        || is_old_office && holds(b"W\0o\0r\0k\0b\0o\0o\0k\0");
    if bytes.starts_with(b"%PDF-") {
        Err(failure!(Unsupported, "is-pdf").with_remedy("picture-of-page"))
    } else if is_workbook {
        Err(failure!(Unsupported, "is-workbook").with_remedy("save-as-csv"))
    } else if is_old_office || is_zip && (holds(b"[Content_Types].xml") || holds(b"opendocument")) {
        Err(failure!(Unsupported, "is-document").with_remedy("picture-of-page"))
    } else if is_zip && holds(b".npy") {
        Err(failure!(Unsupported, "is-npz").with_remedy("save-as-npy"))
    } else {
        Ok(())
    }
}

pub(crate) fn refuse_text(text: &str) -> Result<(), Error> {
    let text = text.trim_start();
    let head = &text[..text.floor_char_boundary(HEAD)];
    if head.starts_with('<') && head.contains("<graphml") {
        Err(Format::GraphMl.export_only())
    } else if head.starts_with('<') && head.contains("<svg") {
        Err(failure!(Unsupported, "svg-not-alone").with_remedy("save-svg"))
    } else if head.starts_with("version 1") && head.contains(".map") {
        Err(failure!(Unsupported, "scenarios-as-maze").with_remedy("open-map"))
    } else {
        Ok(())
    }
}

pub(crate) fn empty_file() -> Error {
    failure!(Malformed, "empty-file")
}

pub(crate) fn no_maze() -> Error {
    failure!(Malformed, "no-maze").with_remedy("name-walls")
}
