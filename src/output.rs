//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewing_core::internal::listed;
use mazewing_core::{Maze, Query, Route, Way};
use mazewing_files::{Animation, AnimationOptions, Format, Warning, WriteOptions};

use crate::args::OutputArgs;
use crate::atomic_file::{self, AtomicFile};
use crate::destination::{Destination, folder_of};
use crate::{animation, progress, report};

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub struct Output {
    /// `None` is standard output.
    pub path: Option<PathBuf>,
    /// `None` leaves it to the maze.
    pub format: Option<Format>,
}

impl Output {
    /// Refuses at once what would otherwise fail only after the work.
    pub fn new(args: &OutputArgs) -> Result<Self> {
        let path = args.output.clone().filter(|path| path != Path::new("-"));
        let format = match (args.format, path.as_deref().and_then(Path::extension)) {
            (None, Some(ending)) => Some(format_for(&ending.to_string_lossy())?),
            (format, _) => format,
        };
        match (&path, format) {
            (Some(path), _) => check_destination(path)?,
            (None, Some(format)) if !format.is_text() && io::stdout().is_terminal() => {
                bail!("{format} is not text; send it to a file with -o FILE");
            }
            _ => {}
        }
        Ok(Self { path, format })
    }

    /// For what is not a maze, and so has no [`Format`].
    pub fn to(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        path.map(check_destination).transpose()?;
        Ok(Self { path: path.map(Path::to_owned), format: None })
    }

    /// If so, a progress bar would get in among the result.
    pub fn is_a_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// The format for a maze, or `None` where a terminal could not show it.
    pub fn format_for(&self, maze: &Maze) -> Option<Format> {
        self.format.or(if Format::Blocks.holds(maze) {
            Some(Format::Blocks)
        } else {
            (!self.is_a_terminal()).then_some(Format::Native)
        })
    }

    /// Writes a maze to `out` in the format that suits it.
    pub fn encode(
        &self,
        maze: &Maze,
        options: &WriteOptions,
        out: &mut dyn Write,
    ) -> Result<Vec<Warning>> {
        let Some(format) = self.format_for(maze) else {
            let code = maze.code().context(
                "a terminal cannot show this maze as text; send it to a file with -o FILE",
            )?;
            writeln!(out, "{code}\nA terminal cannot show this maze as text.")?;
            writeln!(
                out,
                "  Play it:  mazewing play {code}\n  Draw it:  mazewing convert {code} -o maze.svg"
            )?;
            return Ok(Vec::new());
        };
        Ok(mazewing_files::write(maze, format, options, out)?)
    }

    pub fn write_maze(&self, maze: &Maze, options: &WriteOptions) -> Result<()> {
        let is_drawn =
            matches!(self.format, Some(Format::Svg | Format::Png | Format::Pdf | Format::Gif));
        let is_long = !self.is_a_terminal() && (is_drawn || progress::is_large(maze));
        let warnings = progress::while_spinning("Writing", is_long, || {
            self.write(|out| self.encode(maze, options, out))
        })?;
        warnings.iter().for_each(report::warn);
        Ok(())
    }

    /// Writes a maze that was read. Blocks go to a format of thin walls if they are exactly the
    /// expansion of some.
    pub fn write_converted(&self, maze: &Maze, mut options: WriteOptions) -> Result<()> {
        if maze.is_blocks()
            && self.format.is_some_and(|format| !format.holds(maze))
            && let Some(thin) = maze.to_thin_walls()?
        {
            options.route =
                options.route.map(|route| in_cells(&route, &thin)).transpose()?.flatten();
            return self.write_maze(&thin, &options);
        }
        self.write_maze(maze, &options)
    }

    /// Refuses a name that promises a kind of file that will not be written.
    pub fn refuse_endings(&self, endings: &[&str], instead: &str) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let ending = path.extension().unwrap_or_default();
        if endings.iter().any(|refused| ending.eq_ignore_ascii_case(refused)) {
            bail!("{}: {instead}", path.display());
        }
        Ok(())
    }

    /// Whether it is this file, by any path.
    pub fn would_replace(&self, file: &Path) -> bool {
        let own = self
            .path
            .as_ref()
            .filter(|path| path.is_file())
            .and_then(|path| fs::canonicalize(path).ok());
        own.is_some() && own == fs::canonicalize(file).ok()
    }

    /// A GIF of a solver at work.
    pub fn write_search(
        &self,
        maze: &Maze,
        query: Query,
        options: &AnimationOptions,
    ) -> Result<()> {
        self.write(|out| Ok(animation::finish(Animation::of_search(maze, query, options, out)?)?))
    }

    pub fn write<T>(&self, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        match &self.path {
            Some(path) => {
                let result =
                    replace_file(path, content).with_context(|| path.display().to_string())?;
                if self.format == Some(Format::Tiled) {
                    add_tileset(path)?;
                }
                Ok(result)
            }
            None => print(content),
        }
    }
}

/// Puts the picture of a Tiled map's tiles beside it. One that is there may have been repainted,
/// and stays.
fn add_tileset(map: &Path) -> Result<()> {
    let Destination::File(map) = Destination::of(map)? else { return Ok(()) };
    let path = map.with_file_name(mazewing_files::TILESET_FILE);
    if path.exists() {
        return Ok(());
    }
    replace_file(&path, |out| Ok(out.write_all(&mazewing_files::tileset_picture())?))
        .with_context(|| path.display().to_string())
}

/// A route through the blocks that `thin` expands to, as one through its cells: the only way
/// through a maze that has no other passages.
fn in_cells(route: &Route, thin: &Maze) -> Result<Option<Route>> {
    let mut corridor = Maze::walled(*thin.grid())?;
    corridor.set_start(thin.start());
    corridor.set_goal(thin.goals()[0]);
    thin.goals().iter().for_each(|&goal| corridor.add_goal(goal));
    for block in route.positions().filter(|block| block.row % 2 != block.col % 2 && block.col > 0) {
        if let Some(cell) = thin.grid().cell(((block.row - 1) / 2, (block.col - 1) / 2)) {
            corridor.set_wall(cell, if block.col % 2 == 0 { Way::EAST } else { Way::SOUTH }, false);
        }
    }
    Ok(corridor.shortest_route()?)
}

fn format_for(ending: &str) -> Result<Format> {
    const OTHER_PICTURES: [&str; 9] =
        ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "heic", "avif", "eps"];
    Format::from_extension(ending).with_context(|| {
        if OTHER_PICTURES.iter().any(|other| other.eq_ignore_ascii_case(ending)) {
            return format!("no format has the ending .{ending}: pictures are written as .png, .svg, .pdf or .gif");
        }
        let endings = listed(Format::ALL.iter().filter_map(|format| format.extension()));
        format!("no format has the ending .{ending}: use --format, or one of {endings}")
    })
}

fn check_destination(path: &Path) -> Result<()> {
    let name = path.display();
    if path.is_dir() {
        bail!("{name}: this is a folder, not a file");
    }
    if let Destination::File(target) = Destination::of(path).with_context(|| name.to_string())?
        && !folder_of(&target).is_dir()
    {
        bail!("{name}: there is no folder {}", folder_of(&target).display());
    }
    Ok(())
}

/// Writes to standard output through a buffer.
pub fn print<T>(content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    buffered(io::stdout().lock(), content)
}

fn buffered<T>(out: impl Write, content: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    let result = content(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Writes a file whole, or leaves the old one as it was. What is not a file is added to instead.
pub fn replace_file<T>(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    match Destination::of(path)? {
        Destination::Stdout => print(content),
        Destination::Stderr => buffered(io::stderr(), content),
        Destination::Stream => buffered(File::options().append(true).open(path)?, content),
        Destination::File(target) => {
            atomic_file::remove_if_interrupted();
            let replacement = AtomicFile::create(&target)?;
            let result = buffered(replacement.file(), content)?;
            replacement.finish()?;
            Ok(result)
        }
    }
}
