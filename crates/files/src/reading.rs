//! Bytes to maze. The content decides the format.

use mazewing_core::internal::Phrase;
use mazewing_core::{Maze, Position, phrase};

use crate::contest::micromouse;
use crate::{Error, Format, Warning, ends, limits, native, picture, text};

/// What the caller knows better than the file. The default leaves everything to the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start.
    pub start: Option<Position>,
    /// The goals.
    pub goals: Vec<Position>,
    /// Read text as a block maze whose walls are these symbols.
    pub wall: Option<String>,
    /// Read a picture as one block a pixel, with the outside of the maze closed.
    pub pixels: bool,
    /// Swap wall and road in a block text or a picture.
    pub invert: bool,
}

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    /// Clauses that together tell how the file was read.
    pub(crate) notes: Vec<Phrase>,
    pub(crate) warnings: Vec<Warning>,
    /// Where the cells lie in the picture that the maze came from.
    pub(crate) placement: Option<picture::Placement>,
}

impl Reading {
    pub(crate) fn new(maze: Maze, note: Phrase) -> Self {
        Self { maze, notes: vec![note], warnings: Vec::new(), placement: None }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the rest.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// How the file was read, in one line.
    pub fn description(&self) -> String {
        self.notes.iter().map(Phrase::to_string).collect::<Vec<_>>().join("; ")
    }

    /// The guesses that were made. Each names the option that would settle it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    #[doc(hidden)]
    pub fn notes(&self) -> &[Phrase] {
        &self.notes
    }
}

/// Reads a maze from the content of a file.
///
/// # Errors
/// If the content is no maze, is damaged or past a limit, or if an option does not fit it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    limits::check_file_size(bytes.len())?;
    if native::is_native(bytes) {
        return whole(native::read(bytes)?, phrase!("read-native", "a native file"), options);
    }
    if picture::is_picture(bytes) {
        return picture::read(bytes, options);
    }
    if bytes.starts_with(b"%PDF-") {
        return Err(Format::Pdf.export_only());
    }
    match micromouse::read_binary(bytes)? {
        Some(draft) => draft.finish(options),
        None => text::read(bytes, options),
    }
}

/// The reading of a maze that was stored whole, ends and all.
pub(crate) fn whole(mut maze: Maze, note: Phrase, options: &ReadOptions) -> Result<Reading, Error> {
    ends::apply_options(&mut maze, options)?;
    Ok(Reading::new(maze, note))
}
