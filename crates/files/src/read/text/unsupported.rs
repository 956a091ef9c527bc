//! Text that is known not to be a maze that can be read, and what to say about it.

use crate::error::failure;
use crate::{Error, Format};

/// How much of a text is searched for a sign.
const HEAD: usize = 2048;

pub(crate) fn refuse(text: &str) -> Result<(), Error> {
    let text = text.trim_start();
    let head = &text[..text.floor_char_boundary(HEAD)];
    let export = match head.as_bytes() {
        [b'<', ..] if head.contains("<svg") => Format::Svg,
        [b'<', ..] if head.contains("<graphml") => Format::GraphMl,
        [b'{', ..] if text.contains("\"tilelayer\"") => Format::Tiled,
        _ if head.starts_with("version 1") && head.contains(".map") => {
            return Err(failure!(Unsupported, "scenarios-as-maze").with_remedy("open-map"));
        }
        _ => return Ok(()),
    };
    Err(export.export_only())
}
