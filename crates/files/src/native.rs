//! The native format: a magic, a version byte, the maze as the core packs it, and a CRC-32 of all
//! that.

use std::io::{self, BufWriter, Write};

use mazewing_core::Maze;
use mazewing_core::internal::{LATEST_PACK_VERSION, pack, pack_version, unpack};

use crate::Error;
use crate::error::failure;

/// The first byte is not text, so no text is mistaken for a native file.
const MAGIC: &[u8] = b"\x89MZW";

pub(crate) fn is_native(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Maze, Error> {
    if let Some(version) = bytes.get(MAGIC.len()).filter(|&&version| version > LATEST_PACK_VERSION)
    {
        return Err(failure!(TooNew, "native-too-new", version = version));
    }
    let whole = bytes
        .split_last_chunk()
        .filter(|(content, sum)| crc32fast::hash(content) == u32::from_le_bytes(**sum));
    match whole.and_then(|(content, _)| content.get(MAGIC.len()..)) {
        Some([1..=LATEST_PACK_VERSION, body @ ..]) => Ok(unpack(body)?),
        _ => Err(failure!(Malformed, "native-damaged")),
    }
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = BufWriter::new(Checksummed::new(out));
    buffer.write_all(MAGIC)?;
    buffer.write_all(&[pack_version(maze)])?;
    pack(maze, &mut buffer)?;
    let written = buffer.into_inner().map_err(io::IntoInnerError::into_error)?;
    let checksum = written.checksum();
    written.into_inner().write_all(&checksum.to_le_bytes())
}

/// A writer that keeps the CRC-32 of what passes through it.
pub(crate) struct Checksummed<W> {
    out: W,
    hasher: crc32fast::Hasher,
}

impl<W> Checksummed<W> {
    pub fn new(out: W) -> Self {
        Self { out, hasher: crc32fast::Hasher::new() }
    }

    pub fn checksum(&self) -> u32 {
        self.hasher.clone().finalize()
    }

    pub fn into_inner(self) -> W {
        self.out
    }
}

impl<W: Write> Write for Checksummed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.hasher.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
