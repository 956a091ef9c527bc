//! From a maze to a file, or to bytes.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use mazewing_core::{self as core, Cell, Route};
use mazewing_files::print::{Font, Picture, Story};
use mazewing_files::{Format, WriteOptions};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{Error, Result, parse, with_keywords};
use crate::fonts;
use crate::maze::Maze;
use crate::positions::{Triple, position};
use crate::worker::{self, Cancellation, UNKNOWN_CELLS};

#[pyfunction]
pub fn format_of_ending(ending: &str) -> Option<&'static str> {
    Format::from_extension(ending).map(Format::name)
}

/// The name and content of the picture that belongs beside a Tiled map.
#[pyfunction]
pub fn tileset() -> (&'static str, Vec<u8>) {
    (mazewing_files::TILESET_FILE, mazewing_files::tileset_picture())
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct WriteChoices<'py> {
    format: String,
    route: Option<RouteChoice>,
    on_picture: bool,
    style: Bound<'py, PyDict>,
}

#[derive(FromPyObject)]
enum RouteChoice {
    Best(bool),
    Through(Vec<Triple>),
}

/// Writes to a file that exists, or else returns the bytes. It also returns warnings.
#[pyfunction]
pub fn write(
    py: Python<'_>,
    maze: &Maze,
    path: Option<PathBuf>,
    choices: WriteChoices<'_>,
) -> Result<(Vec<u8>, Vec<String>)> {
    let WriteChoices { format, route, on_picture, style } = choices;
    let format: Format = parse("format", &format)?;
    let mut options = options_of(&style)?;
    options.artwork.clone_from(&maze.artwork);
    let picture = maze.picture.clone().filter(|_| on_picture);
    if on_picture && (picture.is_none() || format != Format::Png || route.is_none()) {
        return Err(Error::value("on_picture= needs a maze read from a picture, a route, and PNG"));
    }

    let unused = style.keys().iter().next().filter(|_| !format.is_styled());
    let unused = unused.map(|keyword| format!("{keyword}= does nothing in the {format} format"));
    let is_quick = format == Format::Native && route.is_none();
    let cells = if is_quick { maze.maze.grid().cell_count() } else { UNKNOWN_CELLS };
    let maze = maze.maze.clone();
    worker::run(py, cells, move |cancellation| {
        let mut warnings = Vec::from_iter(unused);
        // Blocks go to a format of thin walls if they are exactly the expansion of some.
        let has_own_route = matches!(route, Some(RouteChoice::Through(_)));
        let thin = if format.holds(&maze) || has_own_route { None } else { maze.to_thin_walls()? };
        let maze = thin.as_ref().unwrap_or(&maze);
        options.route = match route {
            Some(RouteChoice::Through(stops)) => Some(route_through(maze, &stops)?),
            Some(RouteChoice::Best(true)) => {
                let best = crate::solve::search(maze, None, cancellation)?.into_route();
                warnings.extend(best.is_none().then(|| "there is no route to draw".to_owned()));
                best
            }
            _ => None,
        };
        options.page.fallback_fonts = fonts::having(&options.missing_characters());

        let mut bytes = Vec::new();
        let out: &mut dyn Write = match path {
            Some(path) => &mut File::options().write(true).open(path)?,
            None => &mut bytes,
        };
        let out = Cancellable { out, cancellation };
        if let (Some((content, reading)), Some(route)) = (picture.as_deref(), &options.route) {
            mazewing_files::draw_on_picture(content, reading, route, &options.style, out)?;
        } else {
            let dropped = mazewing_files::write(maze, format, &options, out)?;
            warnings.extend(dropped.iter().map(with_keywords));
        }
        Ok((bytes, warnings))
    })
}

fn route_through(maze: &core::Maze, stops: &[Triple]) -> Result<Route> {
    let cells: Vec<Cell> =
        stops.iter().map(|&at| Ok(maze.locate(position(at))?)).collect::<Result<_>>()?;
    Route::through(maze, &cells).ok_or_else(|| {
        Error::value("route: no moves lead through these positions; check() names the first fault")
    })
}

/// The keywords are the command's flags. Files have been read into bytes.
fn options_of(keywords: &Bound<'_, PyDict>) -> Result<WriteOptions> {
    let mut options = WriteOptions::default();
    let WriteOptions { style, page, solid, .. } = &mut options;
    let mut story = Story::default();
    let mut own = Story::default();
    for (keyword, value) in keywords {
        let keyword: String = keyword.extract()?;
        let key = keyword.as_str();
        let text = || value.str().map(|text| text.to_string());
        let picture = || -> Result<Picture> { Ok(Picture::new(&value.extract::<Vec<u8>>()?)?) };
        match key {
            "theme" => style.theme = parse(key, &text()?)?,
            "marks" => style.marks = Some(parse(key, &text()?)?),
            "wall_width" => style.wall_width = Some(parse(key, &text()?)?),
            "wall_colour" | "wall_color" => style.wall_colour = Some(parse(key, &text()?)?),
            "route_colour" | "route_color" => style.route_colour = Some(parse(key, &text()?)?),
            "background" => style.background = Some(parse(key, &text()?)?),
            "cell_size" => style.cell_size = Some(parse(key, &text()?)?),
            "margin" => style.margin = Some(parse(key, &text()?)?),
            "dpi" => style.dpi = Some(parse(key, &text()?)?),
            "paper" => page.paper = Some(parse(key, &text()?)?),
            "landscape" => page.landscape = value.is_truthy()?,
            "title" => page.title = Some(text()?),
            "name_line" => page.name_line = value.is_truthy()?,
            "caption" => page.caption = value.is_truthy()?,
            "base_url" => page.base_url = Some(text()?),
            "tiles" => page.tiles = Some(parse(key, &text()?)?),
            "answer_page" => page.answer_page = value.is_truthy()?,
            "language" => page.language = parse(key, &text()?)?,
            "fonts" => {
                for content in value.extract::<Vec<Vec<u8>>>()? {
                    page.fonts.push(Font::new(content, 0)?);
                }
            }
            "story" => story = Story::named(&text()?)?,
            "story_line" => own.line = Some(text()?),
            "start_picture" => own.start = Some(picture()?),
            "goal_picture" => own.goal = Some(picture()?),
            "marble" => solid.marble = Some(parse(key, &text()?)?),
            "wall_height" => solid.wall_height = Some(parse(key, &text()?)?),
            "base" => solid.base = Some(parse(key, &text()?)?),
            "closed" => solid.closed = value.is_truthy()?,
            _ => return Err(PyTypeError::new_err(format!("unexpected keyword '{key}'")).into()),
        }
    }

    // A story's own line would name what is no longer there.
    let no_line = (own.start.is_some() || own.goal.is_some()).then(String::new);
    story.line = own.line.or(no_line);
    story.start = own.start.or(story.start);
    story.goal = own.goal.or(story.goal);
    options.story = Some(story).filter(|story| *story != Story::default());
    Ok(options)
}

/// A writer that fails once nobody waits for the file, which ends the work that feeds it.
struct Cancellable<'a> {
    out: &'a mut dyn Write,
    cancellation: &'a Cancellation,
}

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.cancellation.is_requested() {
            return Err(io::Error::other("cancelled"));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
