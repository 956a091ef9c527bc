//! The form of every stored file: a line such as `mazewing records 1`, then JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Document: Serialize + DeserializeOwned {
    const KIND: &str;
    /// The latest version. Each holds all that the earlier ones did.
    const VERSION: u32 = 1;

    /// The version to write. The earliest that holds it can also be read by an earlier release.
    fn version(&self) -> u32 {
        Self::VERSION
    }

    /// Whether values that JSON allows also make sense.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged,
    TooNew,
}

pub(crate) fn heading<D: Document>(version: u32) -> Vec<u8> {
    format!("mazewing {} {version}\n", D::KIND).into_bytes()
}

/// The version in the first line, and what follows that line.
pub(crate) fn version_of<D: Document>(bytes: &[u8]) -> Option<(u32, &[u8])> {
    let rest = bytes
        .strip_prefix(b"\xef\xbb\xbf")
        .unwrap_or(bytes)
        .strip_prefix(format!("mazewing {} ", D::KIND).as_bytes())?;
    let end = rest.iter().take(12).position(|&byte| byte == b'\n')?;
    Some((str::from_utf8(&rest[..end]).ok()?.trim().parse().ok()?, &rest[end + 1..]))
}

pub(crate) fn encode<D: Document>(document: &D) -> Vec<u8> {
    let mut bytes = heading::<D>(document.version());
    // Writing plain data into memory cannot fail.
    let _ = serde_json::to_writer_pretty(&mut bytes, document);
    bytes.push(b'\n');
    bytes
}

pub(crate) fn decode<D: Document>(bytes: &[u8]) -> Result<D, Fault> {
    match version_of::<D>(bytes) {
        Some((version, _)) if version > D::VERSION => Err(Fault::TooNew),
        Some((1.., body)) => {
            serde_json::from_slice(body).ok().filter(D::is_sound).ok_or(Fault::Damaged)
        }
        _ => Err(Fault::Damaged),
    }
}
