//! One maze: alone in a picture, or on its pages.

use mazewing_core::{Maze, Route, phrase};
use mazewing_draw::page::{EndMarks, Figure, Page};
use mazewing_draw::{Rect, point};

use super::caption::{Caption, CaptionText};
use super::length::millimetres;
use super::rules::Rules;
use super::setup::{Setup, check_frame, thinned, warnings_about};
use super::{Style, poster};
use crate::error::failure;
use crate::{Error, Warning, WriteOptions};

const LARGEST_CELL: f64 = 2000.0;

/// The pixels to a cell: enough to see for a small maze, and few enough to open for a huge one.
pub(crate) fn cell_pixels(
    style: &Style,
    longest_side: u32,
    is_blocks: bool,
    is_square: bool,
) -> Result<f64, Error> {
    let roomy = f64::from(960 / longest_side.max(1));
    let pixels = match (style.cell_size, is_blocks, is_square) {
        (Some(size), ..) => size.in_pixels(style.resolution(false)),
        (_, true, _) if longest_side > 8001 => 1.0,
        (_, true, _) if longest_side > 4001 => 2.0,
        (_, true, _) => roomy.clamp(if longest_side > 250 { 4.0 } else { 8.0 }, 32.0),
        (_, _, true) if longest_side > 4000 => 2.0,
        (_, _, true) if longest_side > 2000 => 4.0,
        _ => roomy.clamp(if longest_side > 250 { 8.0 } else { 16.0 }, 48.0),
    };
    let least = if is_blocks { 1.0 } else { 2.0 };
    if (least..=LARGEST_CELL).contains(&pixels.round()) {
        return Ok(pixels);
    }
    Err(failure!(
        Limit,
        "cell-pixels-range",
        least = least,
        most = LARGEST_CELL,
        pixels = pixels.round()
    ))
}

pub(crate) fn margin_pixels(style: &Style, cell: f64) -> f64 {
    let usual = if cell <= 2.0 { 0.0 } else { (cell / 2.0).max(4.0) };
    style.margin.map_or(usual, |margin| margin.in_pixels(style.resolution(false))).round()
}

/// A page in pixels that is just large enough for the maze.
pub(crate) fn picture<'a>(
    maze: &'a Maze,
    options: &WriteOptions,
) -> Result<(Page<'a>, Vec<Warning>), Error> {
    let style = &options.style;
    let grid = maze.grid();
    style.check()?;
    let longest = if grid.shape() == mazewing_core::Shape::Circle {
        2 * grid.rows()
    } else {
        grid.rows().max(grid.cols())
    };
    let cell = cell_pixels(style, longest, maze.is_blocks(), false)?;
    let (look, background) = style.look(false);
    let margin = margin_pixels(style, cell);
    let sign = cell
        * (f64::from(longest) / if look.marks == EndMarks::Pictures { 14.0 } else { 30.0 })
            .clamp(0.8, 12.0);
    let mut figure = Figure::scaled(maze, &look, cell, sign).with_route(options.route.as_ref());
    figure.move_to(point(margin, margin));
    let size = figure.bounds().grown(margin).size();
    let mut page = Page::new(point((size.x - 1e-6).ceil(), (size.y - 1e-6).ceil()), background);
    let warnings = style.wall_width.and(figure.thinned_to()).map(thinned).into_iter().collect();
    page.add_figure(figure);
    Ok((page, warnings))
}

/// The pages of one maze. With `may_tile`, cells of a given size take as many as they need.
pub(crate) fn sheets<'a>(
    maze: &'a Maze,
    options: &WriteOptions,
    setup: &Setup,
    may_tile: bool,
) -> Result<(Vec<Page<'a>>, Vec<Warning>), Error> {
    let page_options = &options.page;
    let mut warnings = Vec::new();
    let route = options.route.as_ref().filter(|_| !page_options.answer_page);
    let mut page = setup.blank();
    let mut frame =
        setup.add_header(&mut page, setup.area(), setup.title.as_deref(), setup.name_line);
    // A page with no words at all is a plain picture of the maze, but a puzzle needs its rules.
    let has_words = setup.title.is_some() || setup.name_line || page_options.has_caption();
    if has_words || maze.has_rules() || maze.has_terrain() {
        frame = Rules::of(maze).add(&mut page, setup, frame);
    }
    check_frame(frame)?;
    if page_options.has_caption() {
        let code = maze.code().ok();
        let facts =
            CaptionText { number: None, grade: maze.measure()?.difficulty, code: code.as_deref() };
        let caption = Caption::new(setup, facts, frame);
        caption.draw(&mut page);
        warnings.extend(caption.warning());
        frame = caption.room();
    }

    let scale = options.style.cell_size.map(|size| size.in_points(setup.dpi));
    let sized = scale
        .map(|scale| Figure::scaled(maze, &setup.look, scale, setup.look.mark_size(frame.size())));
    let needed = sized.as_ref().map(|figure| figure.bounds().size());
    let overflow =
        needed.filter(|size| size.x > frame.size().x + 0.01 || size.y > frame.size().y + 0.01);
    if let Some(size) = overflow.filter(|_| !may_tile) {
        return Err(failure!(
            Unsupported,
            "maze-off-page",
            width = millimetres(size.x),
            height = millimetres(size.y)
        )
        .with_remedy("tile"));
    }
    let tiling = page_options.tiles.filter(|tiles| tiles.across * tiles.down > 1);
    let mut pages = if overflow.is_some() || tiling.is_some() {
        let poster = poster::Poster::new(maze, setup, frame, sized, tiling)?;
        warnings.extend(warnings_about(&poster.figure, &options.style, setup.size));
        poster.pages(page, route)
    } else {
        let mut figure = sized.unwrap_or_else(|| Figure::fitted(maze, &setup.look, frame));
        figure.move_to(frame.centre() - figure.bounds().size() * 0.5);
        warnings.extend(warnings_about(&figure, &options.style, setup.size));
        page.add_figure(figure.with_route(route));
        vec![page]
    };

    if page_options.answer_page {
        match options
            .route
            .clone()
            .map_or_else(|| maze.shortest_route(), |route| Ok(Some(route)))?
        {
            Some(route) => pages.push(answer_page(maze, &route, setup)?),
            None => warnings.push(Warning(phrase!("no-answer"))),
        }
    }
    Ok((pages, warnings))
}

fn answer_page<'a>(maze: &'a Maze, route: &Route, setup: &Setup) -> Result<Page<'a>, Error> {
    let mut page = setup.blank();
    let heading = setup.language.caption("page-answer");
    let frame: Rect = setup.add_header(&mut page, setup.area(), Some(&heading), false);
    check_frame(frame)?;
    page.add_figure(Figure::fitted(maze, &setup.look, frame).with_route(Some(route)));
    Ok(page)
}
