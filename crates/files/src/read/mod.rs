//! Bytes to maze. The content decides the format.

pub(crate) mod contest;
pub(crate) mod ends;
pub(crate) mod mask;
pub(crate) mod picture;
pub(crate) mod sides;
pub(crate) mod text;

use mazewing_core::internal::Phrase;
use mazewing_core::{Maze, Position, phrase};

use crate::{Error, Format, Warning, limits, native};
use contest::micromouse;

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

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    /// Clauses that together tell how the file was read.
    pub(crate) notes: Vec<Phrase>,
    pub(crate) warnings: Vec<Warning>,
    /// Where the cells lie in the picture that the maze came from.
    pub(crate) placement: Option<picture::Placement>,
    /// The symbols of a block text that mark no end, and whether each was taken as wall.
    pub(crate) symbols: Vec<(String, bool)>,
}

impl Reading {
    pub(crate) fn new(maze: Maze, note: Phrase) -> Self {
        Self { maze, notes: vec![note], warnings: Vec::new(), placement: None, symbols: Vec::new() }
    }

    /// For all but pictures. `has_symbols` is whether symbols decided the walls.
    fn warn_of_unused(&mut self, options: &ReadOptions, has_symbols: bool) {
        let unused = [
            ("pixels", options.pixels),
            ("wall", options.wall.is_some() && !has_symbols),
            ("invert", options.invert && !has_symbols),
        ];
        for (option, _) in unused.into_iter().filter(|&(_, is_unused)| is_unused) {
            let warning = Warning(phrase!("option-unused", option = option));
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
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

    /// The symbols of a block text that leave a choice, and whether each was taken as wall.
    #[doc(hidden)]
    pub fn symbols(&self) -> &[(String, bool)] {
        &self.symbols
    }
}

/// Reads a maze from the content of a file.
///
/// Where the file leaves a doubt, the likeliest reading comes with a [warning](Reading::warnings).
///
/// ```
/// use mazewing_files::{ReadOptions, read};
///
/// let reading = read(b"[[0, 0, 1], [1, 0, 1], [1, 0, 0]]", &ReadOptions::default())?;
/// assert_eq!(reading.maze().grid().rows(), 3);
/// println!("{}", reading.description());
/// for warning in reading.warnings() {
///     println!("warning: {warning}");
/// }
///
/// let error = read(b"9 5\n#####\n# # #\n#####\n", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: the header promises a maze of 9 rows, but only 3 follow");
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the content is no maze, is damaged or past a limit, or if an option does not fit it.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Error> {
    limits::check_file_size(bytes.len())?;
    if native::is_native(bytes) {
        return whole(native::read(bytes)?, phrase!("read-native"), options);
    }
    if picture::is_picture(bytes) {
        return picture::read(bytes, options);
    }
    if bytes.starts_with(b"%PDF-") {
        return Err(Format::Pdf.export_only());
    }
    let mut reading = match micromouse::read_binary(bytes)? {
        Some(draft) => draft.finish(options)?,
        None => text::read(bytes, options)?,
    };
    let is_blocks = reading.maze.is_blocks();
    reading.warn_of_unused(options, is_blocks);
    Ok(reading)
}

/// The reading of a maze that was stored whole, ends and all.
pub(crate) fn whole(mut maze: Maze, note: Phrase, options: &ReadOptions) -> Result<Reading, Error> {
    ends::apply_options(&mut maze, options)?;
    let mut reading = Reading::new(maze, note);
    reading.warn_of_unused(options, false);
    Ok(reading)
}
