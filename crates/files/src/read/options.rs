//! Choices in reading a maze.

use mazewing_core::Position;

/// What the caller knows better than the file. The default leaves everything to the file.
///
/// ```
/// use mazewing_files::{ReadOptions, read};
///
/// let mut options = ReadOptions::default();
/// options.wall = Some("o".into());
/// options.start = Some((1, 1).into());
/// options.goals = vec![(1, 3).into()];
/// let maze = read(b"ooooo\no.o.o\no...o\nooooo", &options)?.into_maze();
/// assert_eq!(maze.open_count(), 5);
/// # Ok::<(), mazewing_files::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start, instead of the file's own.
    pub start: Option<Position>,
    /// The goals, instead of the file's own unless there are none here.
    pub goals: Vec<Position>,
    /// Read text as a block maze whose walls are these symbols. Commas part symbols that are longer
    /// than a character.
    pub wall: Option<String>,
    /// Read a picture as one block a pixel, with the outside of the maze closed.
    pub pixels: bool,
    /// Swap wall and road in a block text or a picture.
    pub invert: bool,
}
