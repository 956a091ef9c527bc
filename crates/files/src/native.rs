//! The native format: a magic, a version byte, the maze as the core packs it, and a CRC-32 of all
//! that.

use std::io::{self, BufWriter, Write};

use mazewing_core::Maze;
use mazewing_core::internal::{pack, unpack};

use crate::Error;
use crate::error::failure;

/// The first byte is not text, so no text is mistaken for a native file.
const MAGIC: &[u8] = b"\x89MZW";
const VERSION: u8 = 1;

pub(crate) fn is_native(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Maze, Error> {
    if let Some(version) = bytes.get(MAGIC.len()).filter(|&&version| version > VERSION) {
        return Err(failure!(TooNew, "native-too-new", version = version));
    }
    let whole = bytes
        .split_last_chunk()
        .filter(|(content, sum)| crc32fast::hash(content) == u32::from_le_bytes(**sum));
    match whole.and_then(|(content, _)| content.get(MAGIC.len()..)) {
        Some([VERSION, body @ ..]) => Ok(unpack(body)?),
        _ => Err(failure!(Malformed, "native-damaged")),
    }
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let mut summed = BufWriter::new(Summed { out, sum: crc32fast::Hasher::new() });
    summed.write_all(MAGIC)?;
    summed.write_all(&[VERSION])?;
    pack(maze, &mut summed)?;
    let Summed { out, sum } = summed.into_inner().map_err(io::IntoInnerError::into_error)?;
    out.write_all(&sum.finalize().to_le_bytes())
}

/// Sums what passes through it.
struct Summed<'a> {
    out: &'a mut dyn Write,
    sum: crc32fast::Hasher,
}

impl Write for Summed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.sum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
