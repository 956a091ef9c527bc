//! Bytes to text: the encoding, terminal colours, and characters that take no room.
//!
//! The encodings are told apart here because no one library call reads them all. Going by the byte
//! order mark alone loses GBK, and a detector made for prose takes DOS blocks for letters and
//! knows no UTF-16 without a mark.

mod escapes;

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::failure;
use crate::{Error, limits};
use escapes::{ESCAPE, without_escapes};

/// How much of a file is looked at to tell its kind.
const SAMPLE: usize = 1 << 16;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of its encoding, unless that is UTF-8.
    pub encoding: Option<&'static str>,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    limits::check_file_size(bytes.len())?;
    let (mut text, encoding) =
        match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
            Some((encoding, mark)) => {
                (encoding.decode_without_bom_handling(&bytes[mark..]).0, encoding)
            }
            None => without_mark(bytes),
        };
    let is_binary =
        |symbol: char| symbol.is_ascii_control() && !"\t\n\r\x0c\x1a\x1b".contains(symbol);
    if text.trim_end_matches('\0').chars().take(SAMPLE).any(is_binary) {
        return Err(failure!(Malformed, "not-text"));
    }
    if memchr::memchr(ESCAPE as u8, text.as_bytes()).is_some() {
        text = Cow::Owned(without_escapes(&text));
    }
    if text.ends_with('\0')
        || text.contains('\x1a')
        || (!text.is_ascii() && text.contains(is_invisible))
    {
        text = Cow::Owned(text.replace(is_invisible, ""));
    }
    limits::check_file_size(text.len())?;
    let name = if encoding == IBM866 { "DOS" } else { encoding.name() };
    Ok(Decoded { text, encoding: (encoding != UTF_8).then_some(name) })
}

/// In UTF-16 a line break has a zero byte beside it, on the side that tells the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes[..bytes.len().min(SAMPLE)].as_chunks().0.iter().find_map(|unit| match unit {
        [b'\n' | b'\r' | b'[', 0] if !bytes.trim_ascii_end().ends_with(b"\0\0") => Some(UTF_16LE),
        [0, b'\n' | b'\r' | b'['] => Some(UTF_16BE),
        _ => None,
    })
}

fn without_mark(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    for encoding in [UTF_8, GBK] {
        if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            return (text, encoding);
        }
    }
    // Every DOS code page has its blocks and box drawing at the same codes.
    let is_dos_drawing =
        bytes.iter().filter(|byte| !byte.is_ascii()).all(|byte| matches!(byte, 0xb0..=0xdf | 0xfe));
    let encoding = if is_dos_drawing { IBM866 } else { WINDOWS_1252 };
    (encoding.decode_without_bom_handling(bytes).0, encoding)
}

pub(crate) fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\0' | '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
