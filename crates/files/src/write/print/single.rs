//! One maze: alone in a picture, or on its pages.

use mazewing_core::{Maze, Route, phrase};
use mazewing_draw::border::corridor_in_blocks;
use mazewing_draw::page::{EndMarks, Figure, Page, Subject};
use mazewing_draw::point;

use super::caption::{Caption, CaptionText};
use super::length::millimetres;
use super::poster::{Poster, Sheet};
use super::rules::Rules;
use super::setup::{Setup, check_frame, thinned, warnings_about};
use super::{MAX_TEXT, Style};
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
    options: &'a WriteOptions,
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
    let mark_size = cell
        * (f64::from(longest) / if look.marks == EndMarks::Pictures { 14.0 } else { 30.0 })
            .clamp(0.8, 12.0)
        * if options.story.is_some() { 0.8 } else { 1.0 };
    let mut figure = Figure::scaled(options.subject(maze), &look, cell, mark_size)
        .with_route(options.route.as_ref());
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
    options: &'a WriteOptions,
    setup: &Setup,
    may_tile: bool,
) -> Result<(Vec<Page<'a>>, Vec<Warning>), Error> {
    let words = Words::new(maze, options)?;
    let subject = options.subject(maze);
    let route = options.route.as_ref().filter(|_| !options.page.answer_page);
    let mut sheet = words.on_a_sheet(setup)?;
    let room = sheet.frame.size();

    let scale = options.style.cell_size.map(|size| size.in_points(setup.dpi));
    let sized =
        scale.map(|scale| Figure::scaled(subject, &setup.look, scale, setup.look.mark_size(room)));
    let needed = sized.as_ref().map(|figure| figure.bounds().size());
    let overflow = needed.filter(|size| size.x > room.x + 0.01 || size.y > room.y + 0.01);
    if let Some(size) = overflow.filter(|_| !may_tile) {
        let [width, height] = [size.x, size.y].map(millimetres);
        return Err(failure!(Unsupported, "maze-off-page", width = width, height = height)
            .with_remedy("tile"));
    }

    let tiles = options.page.tiles.filter(|tiles| tiles.across * tiles.down > 1);
    let poster = (overflow.is_some() || tiles.is_some()).then(|| Poster::new(setup)).transpose()?;
    if let (Some(poster), Some(tiles)) = (&poster, tiles) {
        sheet = words.on_a_sheet(&poster.setup_for(tiles))?;
    }
    let mut figure = sized.unwrap_or_else(|| Figure::fitted(subject, &setup.look, sheet.frame));
    if let Some(poster) = &poster {
        sheet =
            poster.least_sheet(figure.bounds().size(), tiles, |setup| words.on_a_sheet(setup))?;
    }
    figure.move_to(sheet.frame.centre() - figure.bounds().size() * 0.5);
    let mut warnings: Vec<Warning> = sheet.warning.into_iter().collect();
    warnings.extend(warnings_about(&figure, &options.style, setup.size));
    sheet.page.add_figure(figure.with_route(route));
    let mut pages = match poster {
        Some(poster) => poster.tiles_of(&sheet.page),
        None => vec![sheet.page],
    };

    if options.page.answer_page {
        match options
            .route
            .clone()
            .map_or_else(|| maze.shortest_route(), |route| Ok(Some(route)))?
        {
            Some(route) => pages.push(answer_page(subject, &route, setup)?),
            None => warnings.push(Warning(phrase!("no-answer"))),
        }
    }
    Ok((pages, warnings))
}

/// What is printed round a single maze.
struct Words {
    story: Option<String>,
    rules: Option<Rules>,
    /// The grade and the code, if there is to be a caption.
    caption: Option<(Option<u8>, Option<String>)>,
}

impl Words {
    fn new(maze: &Maze, options: &WriteOptions) -> Result<Self, Error> {
        let page = &options.page;
        let story = options.story.as_ref().and_then(|story| story.line_in(page.language));
        if story.as_ref().is_some_and(|line| line.chars().count() > MAX_TEXT) {
            return Err(failure!(Limit, "text-too-long", most = MAX_TEXT));
        }
        page.check_characters(story.as_deref())?;
        let has_title = page.title.as_ref().is_some_and(|title| !title.trim().is_empty());
        // A page with no words at all is a plain picture of the maze, but a puzzle needs its rules.
        let has_words = has_title || page.name_line || page.has_caption() || story.is_some();
        let rules = (has_words || maze.has_rules() || maze.has_terrain()).then(|| Rules::of(maze));
        let caption = match page.has_caption() {
            // The pixels of a picture would take long to grade, and the grade would mean nothing.
            true if corridor_in_blocks(maze).is_some() => Some((None, None)),
            true => Some((maze.effort()?.map(|effort| effort.grade()), maze.code().ok())),
            false => None,
        };
        Ok(Self { story, rules, caption })
    }

    fn on_a_sheet<'a>(&self, setup: &Setup) -> Result<Sheet<'a>, Error> {
        let mut page = setup.blank();
        let mut frame =
            setup.add_header(&mut page, setup.area(), setup.title.as_deref(), setup.name_line);
        if let Some(rules) = self.rules {
            frame = rules.add(&mut page, setup, frame);
        }
        check_frame(frame)?;
        let mut warning = None;
        if let Some((grade, code)) = &self.caption {
            let text = CaptionText {
                number: None,
                grade: *grade,
                code: code.as_deref(),
                shows_code: true,
            };
            let caption = Caption::new(setup, text, frame);
            caption.draw(&mut page);
            warning = caption.warning();
            frame = caption.room();
        }
        frame = setup.add_story(&mut page, frame, self.story.as_deref());
        Ok(Sheet { page, frame, warning })
    }
}

fn answer_page<'a>(subject: Subject<'a>, route: &Route, setup: &Setup) -> Result<Page<'a>, Error> {
    let mut page = setup.blank();
    let heading = setup.language.caption("page-answer");
    let frame = setup.add_header(&mut page, setup.area(), Some(&heading), false);
    check_frame(frame)?;
    page.add_figure(
        Figure::fitted(subject, &setup.answer_look(subject.maze), frame).with_route(Some(route)),
    );
    Ok(page)
}
