//! Maze to bytes. Each folder uses only those below it.
//!
//! | Folder | Takes | Gives |
//! |---|---|---|
//! | `data` | A maze | Text, JSON and XML |
//! | `drawing` | A maze | SVG, PNG or PDF, by way of `print` or straight to pixels |
//! | `animation` | An algorithm at work | A GIF |
//! | `solid` | A maze | STL, and outlines to cut |
//! | `overlay` | A picture that was read, and its route | The picture with the answer on it |
//! | `print` | Mazes and options | Laid-out pages |
//! | `canvas` | Laid-out pages | The bytes of SVG and PDF |

pub(crate) mod animation;
mod canvas;
pub(crate) mod data;
pub(crate) mod drawing;
pub(crate) mod overlay;

pub mod print;
mod solid;

use std::io::{self, BufWriter, Write};

use mazewing_core::internal::{BlockRows, CellRows, Phrase};
use mazewing_core::{Maze, RowStream, micromouse, phrase};

use crate::error::failure;
use crate::{Error, Format, Warning, native};
use data::trail::Trail;
use data::{blocks, contest, ends_are_open, graphml, thin, tiled};
pub use print::write_options::WriteOptions;

/// Large enough that a file is written in few calls, and small enough to stay in the cache.
const BUFFER: usize = 1 << 16;

/// Writes a maze, and tells what the format had to leave out. `out` needs no buffer, and is not
/// flushed.
///
/// ```
/// use mazewing_core::Solver;
/// use mazewing_files::{Format, ReadOptions, WriteOptions, read, write};
///
/// let maze = read(b"#####\n#S# #\n#  E#\n#####", &ReadOptions::default())?.into_maze();
/// let mut options = WriteOptions::default();
/// options.route = Solver::Bfs.solve(&maze)?.route().cloned();
/// let mut svg = Vec::new();
/// let warnings = write(&maze, Format::Svg, &options, &mut svg)?;
/// assert!(warnings.is_empty() && svg.trim_ascii_end().ends_with(b"</svg>"));
/// # Ok::<(), mazewing_files::Error>(())
/// ```
///
/// # Errors
/// If the format cannot [hold](Format::holds) the maze, in which case nothing is written; or if
/// `out` fails.
pub fn write(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    mut out: impl Write,
) -> Result<Vec<Warning>, Error> {
    write_held(maze, format, options, &mut out)
}

/// Not generic, so that it is compiled once.
fn write_held(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    out: &mut dyn Write,
) -> Result<Vec<Warning>, Error> {
    if !format.holds(maze) {
        return Err(cannot_hold(maze, format));
    }
    let route = options.route.as_ref();
    let shows_route = matches!(format, Format::Blocks | Format::Lines | Format::Unicode);
    let trail = route.filter(|_| shows_route).map(|route| Trail::new(maze, route)).transpose()?;
    let mut keeps_ends = true;
    let mut dropped = Vec::new();
    match format {
        Format::Svg | Format::Png | Format::Pdf | Format::Gif => {
            return drawing::write(maze, format, options, out);
        }
        Format::Stl | Format::Dxf | Format::Laser => {
            let plan = solid::Plan::new(maze, options)?;
            buffered(out, |out| plan.write(format, out))?;
            dropped.extend(plan.warning);
        }
        Format::Native => native::write(maze, out)?,
        Format::GraphMl => buffered(out, |out| graphml::write(maze, out))?,
        Format::Tiled => buffered(out, |out| tiled::write(maze, out))?,
        Format::Maz | Format::Num => {
            keeps_ends = contest::has_usual_ends(maze);
            let write = if format == Format::Maz { contest::write_maz } else { contest::write_num };
            buffered(out, |out| write(maze, out))?;
        }
        Format::Lines | Format::Unicode | Format::Micromouse => {
            keeps_ends = ends_are_open(maze);
            buffered(out, |out| {
                thin::write(CellRows::from_maze(maze), format, trail.as_ref(), out)
            })?;
        }
        Format::Blocks | Format::Csv | Format::Json | Format::MovingAi => {
            let rows = BlockRows::from_maze(maze);
            let (ends, is_whole) = blocks::plan_ends(maze, &rows, format, trail.is_some());
            keeps_ends = is_whole;
            buffered(out, |out| blocks::write(rows, format, ends, trail.as_ref(), out))?;
        }
    }

    if !keeps_ends {
        dropped
            .push(phrase!("drops-ends", format = format.as_value()).with_remedy("native-format"));
    }
    dropped.extend(drops_features(maze, format));
    if matches!(format, Format::Micromouse | Format::Maz | Format::Num) {
        dropped.extend(micromouse::broken_rules(maze));
    }
    if route.is_some() && !shows_route {
        dropped.push(drops_route(format));
    }
    Ok(dropped.into_iter().map(Warning).collect())
}

/// The items and rules that a format of data has no place for.
fn drops_features(maze: &Maze, format: Format) -> Vec<Phrase> {
    let keeps_items = matches!(format, Format::Native | Format::GraphMl | Format::Tiled);
    let mut dropped = Vec::new();
    if !keeps_items && !maze.items().is_empty() {
        dropped
            .push(phrase!("drops-items", format = format.as_value()).with_remedy("native-format"));
    }
    if !keeps_items && maze.is_night() {
        dropped
            .push(phrase!("drops-night", format = format.as_value()).with_remedy("native-format"));
    }
    if !matches!(format, Format::Native | Format::GraphMl) {
        dropped.extend(drops_rules(maze, format));
    }
    dropped
}

/// A maze as a string. To learn what the format leaves out, use [`write()`].
///
/// # Errors
/// If the format is not [text](Format::is_text), or cannot hold the maze.
pub fn to_text(maze: &Maze, format: Format, options: &WriteOptions) -> Result<String, Error> {
    let not_text = || failure!(Unsupported, "format-not-text", format = format.as_value());
    if !format.is_text() {
        return Err(not_text());
    }
    let mut bytes = Vec::new();
    write(maze, format, options, &mut bytes)?;
    String::from_utf8(bytes).map_err(|_| not_text())
}

/// Writes a maze as it is made, in memory that depends on its width only. The bytes are those of
/// [`write()`].
///
/// # Errors
/// If the format cannot [stream](Format::can_stream) or cannot hold the maze, or if `out` fails.
pub fn write_streamed(
    rows: RowStream,
    format: Format,
    options: &WriteOptions,
    mut out: impl Write,
) -> Result<Vec<Warning>, Error> {
    let out: &mut dyn Write = &mut out;
    match format {
        Format::Png => return drawing::write_streamed(rows, options, out),
        Format::Lines | Format::Unicode if rows.is_blocks() => {
            return Err(cannot_hold(&Maze::solid(1, 1)?, format));
        }
        Format::Lines | Format::Unicode => {
            buffered(out, |out| thin::write(CellRows::from_stream(rows), format, None, out))?;
        }
        Format::Blocks | Format::Csv | Format::Json | Format::MovingAi => {
            buffered(out, |out| {
                blocks::write(BlockRows::from_stream(rows), format, blocks::EndsAs::Gaps, None, out)
            })?;
        }
        _ => {
            return Err(failure!(
                Unsupported,
                "cannot-stream",
                format = format.as_value(),
                formats = Format::list_where(Format::can_stream)
            )
            .with_remedy("other-format"));
        }
    }
    Ok(options.route.iter().map(|_| Warning(drops_route(format))).collect())
}

fn buffered(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(BUFFER, out);
    write(&mut buffer)?;
    buffer.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

/// The warnings of a format that has no place for ice, portals, the spider or terrain.
fn drops_rules(maze: &Maze, format: Format) -> impl Iterator<Item = Phrase> {
    let dropped = [
        maze.has_ice().then(|| phrase!("drops-ice", format = format.as_value())),
        maze.portals().first().map(|_| phrase!("drops-portals", format = format.as_value())),
        maze.spider().map(|_| phrase!("drops-spider", format = format.as_value())),
        maze.has_terrain().then(|| phrase!("drops-terrain", format = format.as_value())),
    ];
    dropped.into_iter().flatten().map(|phrase| phrase.with_remedy("native-format"))
}

fn drops_route(format: Format) -> Phrase {
    phrase!("drops-route", format = format.as_value())
}

fn cannot_hold(maze: &Maze, format: Format) -> Error {
    let formats = Format::list_where(|format| format.holds(maze));
    if matches!(format, Format::Stl | Format::Dxf | Format::Laser) {
        failure!(Unsupported, "cannot-hold-layers", format = format.as_value(), formats = formats)
            .with_remedy("format-for-shape")
    } else if maze.is_blocks() {
        failure!(Unsupported, "cannot-hold-blocks", format = format.as_value(), formats = formats)
            .with_remedy("other-format")
    } else if Format::Num.holds(maze) {
        failure!(Unsupported, "cannot-hold-size", format = format.as_value(), formats = formats)
            .with_remedy("other-format")
    } else if maze.is_plain_square() {
        failure!(Unsupported, "cannot-hold-mask", format = format.as_value(), formats = formats)
            .with_remedy("other-format")
    } else {
        failure!(Unsupported, "cannot-hold-shape", format = format.as_value(), formats = formats)
            .with_remedy("format-for-shape")
    }
}
