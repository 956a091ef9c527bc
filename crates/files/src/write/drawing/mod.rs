//! SVG, PNG, PDF and GIF.

pub(crate) mod parallel_map;

pub(crate) mod plain;
mod png;

use std::io;

use mazewing_core::internal::{BlockRows, CellRows, Plane};
use mazewing_core::{Grid, Maze, Query, Route, RowStream, Shape, Solver};

use super::canvas::{pdf, svg};
use super::print::setup::{Setup, check_vector};
use super::print::{Theme, single};
use crate::error::failure;
use crate::limits::MAX_STAMPED_CELLS;
use crate::{AnimationOptions, Error, Format, Warning, WriteOptions, animate_search};
use plain::Source;

const MM_IN_AN_INCH: f64 = 25.4;
const POINTS_IN_AN_INCH: f64 = 72.0;

pub(crate) fn write(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    out: &mut dyn io::Write,
) -> Result<Vec<Warning>, Error> {
    options.route.iter().try_for_each(|route| check_route(maze, route))?;
    match format {
        Format::Gif => {
            let dark = matches!(options.style.theme, Theme::Dark | Theme::HighContrast);
            let animation = AnimationOptions { dark, ..AnimationOptions::default() };
            animate_search(maze, Query::new(Solver::Bfs), &animation, out).map(|()| Vec::new())
        }
        Format::Pdf => {
            check_vector(maze)?;
            let setup = Setup::new(options, &[])?;
            let (pages, warnings) = single::sheets(maze, options, &setup, true)?;
            pdf::write(pages, &setup.document_info(), out)?;
            Ok(warnings)
        }
        Format::Png if plain::can_draw(maze, options) => plain::write(maze, options, out),
        _ => write_image(maze, format, options, out),
    }
}

/// SVG or PNG, from shapes.
fn write_image(
    maze: &Maze,
    format: Format,
    options: &WriteOptions,
    out: &mut dyn io::Write,
) -> Result<Vec<Warning>, Error> {
    let style = &options.style;
    let on_paper = options.page.is_wanted();
    if options.page.tiles.is_some() || options.page.answer_page {
        return Err(failure!(Unsupported, "one-page-only", format = format.as_value())
            .with_remedy("use-pdf"));
    }
    if format == Format::Svg {
        check_vector(maze)?;
    }
    let (page, warnings) = match on_paper {
        true => {
            let (mut pages, warnings) =
                single::sheets(maze, options, &Setup::new(options, &[])?, false)?;
            (pages.swap_remove(0), warnings)
        }
        false => single::picture(maze, options)?,
    };
    let dpi = style.resolution(on_paper);
    let units_in_an_inch = if on_paper { POINTS_IN_AN_INCH } else { dpi };
    if format == Format::Svg {
        let is_true_size = on_paper
            || style.dpi.is_some()
            || style.cell_size.is_some_and(|size| !size.is_pixels());
        let unit = is_true_size.then_some(MM_IN_AN_INCH / units_in_an_inch);
        svg::write(&page, unit, options.page.title.as_deref(), out)?;
    } else {
        png::write(maze, &page, dpi / units_in_an_inch, dpi, out)?;
    }
    Ok(warnings)
}

pub(crate) fn write_streamed(
    rows: RowStream,
    options: &WriteOptions,
    out: &mut dyn io::Write,
) -> Result<Vec<Warning>, Error> {
    let source = Source::from_stream(rows);
    if options.can_stream() && source.cell_count() > MAX_STAMPED_CELLS {
        plain::write_streamed(source, &options.style, out)
    } else {
        write(&held(source)?, Format::Png, options, out)
    }
}

/// The whole of a stream, for pictures that carry their maze or cannot be drawn a row at a time.
fn held(source: Source<'_>) -> Result<Maze, Error> {
    match source {
        Source::Blocks(blocks) => held_blocks(blocks),
        Source::Thin(cells, _) => held_cells(cells),
    }
}

fn held_blocks(mut blocks: BlockRows<'_>) -> Result<Maze, Error> {
    let mut maze = Maze::solid(blocks.rows(), blocks.cols())?;
    for row in 0..blocks.rows() {
        maze.open_row(Plane::Open, row, blocks.next_row().unwrap_or_default());
    }
    maze.set_start(maze.locate(blocks.start())?);
    maze.set_goal(maze.locate(blocks.goals()[0])?);
    Ok(maze)
}

fn held_cells(mut cells: CellRows<'_>) -> Result<Maze, Error> {
    let mut maze = Maze::walled(Grid::new(Shape::Square, cells.rows(), cells.cols())?)?;
    for row in 0..cells.rows() {
        let Some(next) = cells.next_row() else { break };
        maze.open_row(Plane::East, row, next.east);
        maze.open_row(Plane::South, row, next.south);
    }
    Ok(maze)
}

/// A cell of one grid means nothing in another.
fn check_route(maze: &Maze, route: &Route) -> Result<(), Error> {
    let is_here = |(cell, position)| maze.locate(position).is_ok_and(|here| here == cell);
    if route.cells().zip(route.positions()).all(is_here) {
        return Ok(());
    }
    Err(failure!(Invalid, "foreign-route"))
}
