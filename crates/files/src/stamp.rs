//! The maze that a PNG of ours carries in a chunk of its own, so that it reads back whatever it
//! looks like.
//!
//! The chunk comes last. It holds a version byte, the CRC-32 of the file before it, where the cells
//! lie, and the maze as a native file. A picture that was changed in any way fails that sum, and is
//! read from its pixels.

use std::io;

use mazewing_core::Maze;

use crate::limits::{MAX_PICTURE_SIDE, MAX_STAMPED_CELLS};
use crate::{Error, ErrorKind, native};

/// By the case of its letters, it is optional, private, and to be dropped by an editor that changes
/// the pixels.
pub(crate) const CHUNK: [u8; 4] = *b"mzWG";
const VERSION: u8 = 1;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const LAST_CHUNK: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// Where a maze lies in a picture, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The top left corner of its grid.
    pub origin: [f64; 2],
    pub cell: f64,
    pub corridor: f64,
}

pub(crate) struct Stamp {
    pub maze: Maze,
    pub frame: Frame,
}

impl Stamp {
    /// `None` for a maze that is too large.
    pub fn new(maze: &Maze, frame: Frame) -> Option<Self> {
        let mut maze = (maze.grid().cell_count() <= MAX_STAMPED_CELLS).then(|| maze.clone())?;
        // Any change drops the recipe. A streamed maze has none, and must give the same bytes.
        maze.set_night(maze.is_night());
        Some(Self { maze, frame })
    }

    /// The content of the chunk. `sum` is that of the file so far.
    pub fn to_bytes(&self, sum: u32) -> io::Result<Vec<u8>> {
        let Frame { origin: [x, y], cell, corridor } = self.frame;
        let mut bytes = vec![VERSION];
        bytes.extend(sum.to_le_bytes());
        bytes.extend(
            [x, y, cell, corridor].into_iter().flat_map(|length| (length as f32).to_le_bytes()),
        );
        native::write(&self.maze, &mut bytes)?;
        Ok(bytes)
    }

    /// The stamp of an untouched PNG, and its width and height.
    pub fn find(file: &[u8]) -> Option<Result<(Self, [usize; 2]), Error>> {
        let number = |at: usize| Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?) as usize);
        let end = file.strip_suffix(LAST_CHUNK).filter(|_| file.starts_with(SIGNATURE))?.len();
        let after = |at: usize| at.checked_add(number(at)?)?.checked_add(12);
        let mut chunks = std::iter::successors(Some(SIGNATURE.len()), |&at| after(at));
        let at = chunks.find(|&at| after(at) == Some(end))?;
        let chunk = &file[at + 4..end - 4];
        let (sum, rest) =
            chunk.strip_prefix(&CHUNK)?.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let (lengths, maze) = rest.split_first_chunk::<16>()?;
        let [x, y, cell, corridor] =
            std::array::from_fn(|at| f64::from(f32::from_le_bytes(lengths.as_chunks().0[at])));
        let is_sound = crc32fast::hash(&file[..at]) == u32::from_le_bytes(*sum)
            && Some(crc32fast::hash(chunk) as usize) == number(end - 4)
            && [x, y, cell, corridor].iter().all(|length| length.abs() <= MAX_PICTURE_SIDE.into())
            && cell > 0.0;
        let maze = is_sound.then(|| read_maze(maze))??;
        let frame = Frame { origin: [x, y], cell, corridor };
        let size = [number(16)?, number(20)?];
        Some(maze.map(|maze| (Self { maze, frame }, size)))
    }
}

/// A damaged maze leaves the pixels to be read. One from a later version is refused, since its pixels
/// would give the walls without the rules.
fn read_maze(bytes: &[u8]) -> Option<Result<Maze, Error>> {
    Some(native::read(bytes))
        .filter(|read| !matches!(read, Err(error) if error.kind() != ErrorKind::TooNew))
}

/// The name and version of the application extension that ends a GIF of ours. It holds the CRC-32
/// of the file before it, and the maze as a native file.
pub(crate) const GIF_APPLICATION: &[u8] = b"MAZEWING001";
/// What begins an application extension, up to its name.
const GIF_INTRODUCER: &[u8] = b"\x21\xff\x0b";
/// The end of a block, and of the file.
const GIF_END: &[u8] = b"\0\x3b";

/// The content of that extension, unless the maze is too large. `checksum` is that of the file so
/// far.
pub(crate) fn for_gif(maze: &Maze, checksum: u32) -> io::Result<Option<Vec<u8>>> {
    if maze.grid().cell_count() > MAX_STAMPED_CELLS {
        return Ok(None);
    }
    let mut content = checksum.to_le_bytes().to_vec();
    native::write(maze, &mut content)?;
    Ok(Some(content))
}

/// The maze of an untouched GIF. Its first frame would not do, as that shows the maze before it is
/// carved.
pub(crate) fn find_in_gif(file: &[u8]) -> Option<Result<Maze, Error>> {
    let file = file.strip_suffix(GIF_END).filter(|_| file.starts_with(b"GIF"))?;
    let heading = [GIF_INTRODUCER, GIF_APPLICATION].concat();
    let at = memchr::memmem::rfind(file, &heading)?;
    // The content comes in blocks, each after a byte with its length.
    let mut content = Vec::new();
    let mut blocks = &file[at + heading.len()..];
    while let Some((&len, rest)) = blocks.split_first() {
        let (block, rest) = rest.split_at_checked(len.into())?;
        content.extend(block);
        blocks = rest;
    }
    let (checksum, maze) = content.split_first_chunk()?;
    let is_untouched = crc32fast::hash(&file[..at]) == u32::from_le_bytes(*checksum);
    is_untouched.then(|| read_maze(maze))?
}
