//! A wrap-around cover: the back, the spine and the front on one sheet.

use std::f64::consts::FRAC_PI_2;

use mazewing_core::{Ends, Maze, Recipe, Shape};
use mazewing_draw::page::{EndMarks, Figure, FigureStyle, Page, TextStyle, WallWeight};
use mazewing_draw::{
    Canvas, Colour, Drawing, Path, Point, Rect, Region, Sprite, Theme, Transformed, point, rgb,
};

use super::extra_pages::add_paragraph;
use super::layout::Layout;
use super::options::BookOptions;
use crate::Error;
use crate::error::failure;
use crate::write::canvas::pdf::{DocumentInfo, PressRules};
use crate::write::print::length::POINTS_IN_AN_INCH;
use crate::write::print::puzzle::Puzzle;
use crate::write::print::setup::Setup;
use crate::write::print::{self, MAX_PARAGRAPH};

const BLEED: f64 = 0.125 * POINTS_IN_AN_INCH;
/// What each page adds to the spine, in inches.
const WHITE_PAGE: f64 = 0.002252;
const CREAM_PAGE: f64 = 0.0025;
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 79;
/// Binding may shift the spine this far either way.
const SPINE_PLAY: f64 = 0.0625 * POINTS_IN_AN_INCH;
/// The foot of the back is kept clear for a barcode, 1.2 inches high and a quarter from the edge.
const BARCODE_ROOM: f64 = 1.6 * POINTS_IN_AN_INCH;

const YELLOW: Colour = rgb(0xffd84d);
const GOLD: Colour = rgb(0xe9c46a);
const RED: Colour = rgb(0xe8473f);

/// What a book's cover adds to the book. Its words are the book's title, subtitle and author.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CoverOptions {
    /// A paragraph for the back. By default, a line about the mazes.
    pub blurb: Option<String>,
    /// Its main colour. By default, sky blue for children and navy for adults.
    pub colour: Option<print::Colour>,
    /// Whether the pages are of cream paper, which makes a thicker spine than white.
    pub cream_paper: bool,
}

impl CoverOptions {
    pub(super) fn check(&self, setup: &Setup) -> Result<(), Error> {
        let blurb = self.blurb.as_deref().unwrap_or_default();
        if setup.title.is_none() {
            Err(failure!(Unsupported, "cover-needs-title"))
        } else if self.colour == Some(print::Colour::TRANSPARENT) {
            Err(failure!(Invalid, "transparent-ink"))
        } else if blurb.chars().count() > MAX_PARAGRAPH {
            Err(failure!(Limit, "paragraph-too-long", most = MAX_PARAGRAPH))
        } else if let Some(letter) = blurb.chars().find(|&letter| !setup.fonts.has(letter)) {
            Err(print::page_options::character_missing(letter))
        } else {
            Ok(())
        }
    }
}

pub(super) fn document_info(layout: &Layout) -> DocumentInfo {
    let press = PressRules { is_flat: true, bleed: BLEED, ..PressRules::default() };
    DocumentInfo { press, ..layout.info.clone() }
}

struct Cover<'a> {
    page: Page<'static>,
    contents: &'a BookOptions,
    layout: &'a Layout,
    puzzles: &'a [Puzzle],
    is_playful: bool,
    ground: Colour,
    /// For shadows, outlines and panels.
    shade: Colour,
    /// A hundredth of the front's width, or less on a squat page.
    unit: f64,
}

pub(super) fn page(
    layout: &Layout,
    puzzles: &[Puzzle],
    options: &CoverOptions,
) -> Result<Page<'static>, Error> {
    let contents = &layout.contents;
    let trim = layout.setup.size;
    let pages = layout.page_count().next_multiple_of(2);
    let each = if options.cream_paper { CREAM_PAGE } else { WHITE_PAGE };
    let thickness = pages as f64 * each * POINTS_IN_AN_INCH;
    let back = Rect::at(point(BLEED, BLEED), trim);
    let spine = Rect::at(point(back.max.x, BLEED), point(thickness, trim.y));
    let front = Rect::at(point(spine.max.x, BLEED), trim);

    let is_playful = !contents.is_for_adults();
    let usual = if is_playful { rgb(0x2aa3e3) } else { rgb(0x16264a) };
    let ground = options.colour.map_or(usual, |colour| colour.0);
    // Dark enough for white letters, however light the ground.
    let darkening = 1.0 - (48.0 / f64::from(ground.luma().max(1))).min(0.62);
    let mut cover = Cover {
        page: Page::new(front.max + point(BLEED, BLEED), ground),
        contents,
        layout,
        puzzles,
        is_playful,
        ground,
        shade: ground.toward(rgb(0x05060f), darkening),
        unit: (trim.x / 100.0).min(trim.y / 125.0),
    };
    cover.add_pattern()?;
    cover.add_front(front)?;
    cover.add_back(back, options.blurb.as_deref());
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT {
        cover.add_spine(spine);
    }
    Ok(cover.page)
}

impl Cover<'_> {
    fn setup(&self) -> &Setup {
        &self.layout.setup
    }

    fn accent(&self) -> Colour {
        if self.is_playful { YELLOW } else { GOLD }
    }

    fn add_maze(
        &mut self,
        maze: &Maze,
        theme: Theme,
        marks: EndMarks,
        frame: Rect,
        is_solved: bool,
    ) -> Result<(), Error> {
        let look =
            FigureStyle { theme, marks, weight: WallWeight::Theme, sharpness: 1.0, fading: 0.0 };
        let route = maze.shortest_route()?.filter(|_| is_solved);
        let mut page = Page::new(self.page.size, self.ground);
        page.add_figure(Figure::fitted(maze, &look, frame).with_route(route.as_ref()));
        recorded(&page).draw(&mut self.page);
        Ok(())
    }

    /// A maze over the whole sheet, a shade lighter than the ground. It has no edge at the spine,
    /// where a binding that is a little off would show.
    fn add_pattern(&mut self) -> Result<(), Error> {
        let cell = if self.is_playful { 6.5 } else { 4.0 } * self.unit;
        let [cols, rows] =
            [self.page.size.x, self.page.size.y].map(|side| (side / cell) as u32 + 3);
        let maze = Recipe::new(rows, cols).seed(self.contents.recipe.seed).generate()?;
        let wall = self.ground.toward(Colour::WHITE, if self.is_playful { 0.13 } else { 0.045 });
        let theme =
            Theme { wall, wall_width: 0.3, page: self.ground, ground: self.ground, ..Theme::INK };
        let frame =
            Rect::around(self.page.bounds().centre(), point(cols.into(), rows.into()) * cell);
        self.add_maze(&maze, theme, EndMarks::None, frame, false)
    }

    fn add_front(&mut self, front: Rect) -> Result<(), Error> {
        let unit = self.unit;
        let inner = front.grown(-7.5 * unit);
        if !self.is_playful {
            self.page.stroke(Path::new().rect(front.grown(-5.2 * unit)), 0.25 * unit, GOLD);
        }
        let title = self.setup().title.clone().unwrap_or_default();
        let mut top = self.add_title(
            &title,
            Rect::at(inner.min + point(0.0, unit), point(inner.size().x, 31.0 * unit)),
        );
        if let Some(subtitle) = &self.contents.subtitle {
            self.add_label(
                subtitle,
                point(inner.centre().x, top + 5.0 * unit),
                3.9 * unit,
                inner.size().x,
            );
            top += 9.5 * unit;
        }
        let mut bottom = inner.max.y;
        if let Some(author) = &self.contents.author {
            self.add_label(
                author,
                point(inner.centre().x, bottom - 3.0 * unit),
                3.6 * unit,
                inner.size().x,
            );
            bottom -= 8.0 * unit;
        }
        let stage = Rect {
            min: point(inner.min.x, top + 2.5 * unit),
            max: point(inner.max.x, bottom - unit),
        };
        let square = stage.fitting(point(1.0, 1.0));
        if self.contents.silhouettes.is_empty() {
            self.add_rings(square.grown(-unit))?;
        } else {
            self.add_fan(stage);
        }
        self.add_characters(Rect::around(
            square.centre(),
            point(stage.size().x.min(1.25 * square.size().x), square.size().y),
        ));
        Ok(())
    }

    /// Gives where it ends.
    fn add_title(&mut self, title: &str, room: Rect) -> f64 {
        const LEADING: f64 = 1.08;
        let largest = if self.is_playful { 17.0 } else { 13.0 } * self.unit;
        let style = TextStyle { size: largest, bold: true, colour: Colour::WHITE };
        let lines = self.setup().fonts.paragraph(title, style, room.size() * 0.96, LEADING);
        let last = lines.len().saturating_sub(1);
        let mut top = room.min.y;
        for (index, line) in lines.into_iter().enumerate() {
            let size = line.size;
            top += LEADING * size;
            let letters =
                line.outline().placed(point(room.centre().x, top - 0.24 * size), 1.0, 0.0);
            let colour = if index == last { self.accent() } else { Colour::WHITE };
            if self.is_playful || self.ground.luma() > 110 {
                // A round pen makes the letters plump, and gives them an edge and a shadow.
                let edge = Region::filled(&letters, 0.02 * size)
                    .grown(0.095 * size)
                    .without_holes()
                    .path();
                self.page.fill(&edge.placed(point(0.0, 0.05 * size), 1.0, 0.0), self.shade);
                self.page.fill(&edge, self.shade);
                self.page.stroke(&letters, 0.03 * size, colour);
            }
            self.page.fill(&letters, colour);
        }
        top
    }

    /// One line on a dark band.
    fn add_label(&mut self, text: &str, centre: Point, size: f64, most_width: f64) {
        let style = TextStyle { size, bold: self.is_playful, colour: Colour::WHITE };
        let line = self.setup().fonts.line_within(text, style, most_width - 2.0 * size);
        let band = Rect::around(centre, point(line.width() + 2.0 * size, 1.8 * size));
        self.page.fill(Path::new().rounded_rect(band, 0.89 * size), self.shade);
        let baseline = centre + point(0.0, 0.36 * line.size);
        self.page.add_text(line, baseline, 0.5);
    }

    /// A round maze, solved to its middle.
    fn add_rings(&mut self, square: Rect) -> Result<(), Error> {
        let centre = square.centre();
        let radius = square.size().x / 2.0;
        let rings = if self.is_playful { 7 } else { 17 };
        let recipe = Recipe::new(rings, rings).shape(Shape::Circle).ends(Ends::Centre);
        let maze = recipe.seed(self.contents.recipe.seed).generate()?;
        let (floor, wall, wall_width) = if self.is_playful {
            (Colour::WHITE, self.shade, 0.2)
        } else {
            (self.shade, GOLD, 0.19)
        };
        if self.is_playful {
            self.page
                .fill(Path::new().circle(centre + point(0.0, 1.2 * self.unit), radius), self.shade);
        }
        self.page.fill(Path::new().circle(centre, radius), floor);
        let route = if self.is_playful { RED } else { Colour::WHITE };
        let theme = Theme { wall, wall_width, route, page: floor, ground: floor, ..Theme::INK };
        self.add_maze(&maze, theme, EndMarks::None, square.grown(-0.06 * radius), true)?;
        let size = 2.0 * radius / f64::from(rings);
        Sprite::Star(true).draw(&mut Transformed::new(&mut self.page, centre, 0.8 * size));
        Ok(())
    }

    /// Three of the book's own mazes, fanned out like cards.
    fn add_fan(&mut self, stage: Rect) {
        let height = (0.9 * stage.size().y).min(0.62 * stage.size().x);
        // The easiest have too few cells to look like much, so these are from a third of the way in.
        let first = self.puzzles.len() / 3;
        for (offset, side) in [(1, -1.0), (2, 1.0), (0, 0.0)] {
            let puzzle = &self.puzzles[(first + offset) % self.puzzles.len()];
            let look = self.setup().look;
            let mut card = Page::new(point(0.76, 1.0) * height, look.theme.page);
            let frame = card.bounds().grown(-0.04 * height);
            card.add_figure(Figure::fitted(
                puzzle.subject(),
                &FigureStyle { marks: EndMarks::None, ..look },
                frame,
            ));
            let is_in_front = offset == 0;
            let place = point(
                0.375 * side * stage.size().x,
                if is_in_front { 0.03 } else { -0.08 } * height,
            );
            self.add_card(
                &card,
                |colour| colour,
                stage.centre() + place,
                if is_in_front { 1.0 } else { 0.62 },
                0.14 * side,
            );
        }
    }

    /// A page with round corners and a shadow.
    fn add_card(
        &mut self,
        card: &Page<'_>,
        printed: impl Fn(Colour) -> Colour,
        centre: Point,
        scale: f64,
        turn: f64,
    ) {
        let half = card.size * 0.5;
        let mut outline = Path::new();
        outline.rounded_rect(Rect::around(Point::default(), card.size), 0.03 * card.size.x);
        let shadow = centre + point(0.3, 0.8) * self.unit;
        self.page.fill(&outline.placed(shadow, scale, turn), self.shade);
        let mut canvas = Transformed { canvas: &mut self.page, at: centre, scale, turn };
        canvas.stroke(&outline, 0.4 * self.unit / scale, self.shade);
        canvas.fill(&outline, printed(card.background.flattened_on(Colour::WHITE)));
        recorded(card).placed(half * -1.0, 1.0).draw_recoloured(&mut canvas, printed);
    }

    /// The first story's pair in the lower corners of `stage`, and the count of mazes.
    fn add_characters(&mut self, stage: Rect) {
        let radius = 11.5 * self.unit;
        let corners = stage.grown(-0.85 * radius);
        let pictures = self.contents.stories.first().map_or([None; 2], |story| story.pictures());
        for (picture, x) in pictures.into_iter().zip([corners.min.x, corners.max.x]) {
            let Some(picture) = picture else { continue };
            let centre = point(x, corners.max.y);
            self.page.fill(Path::new().circle(centre, 1.05 * radius), self.shade);
            self.page.fill(Path::new().circle(centre, radius), Colour::WHITE);
            self.page.add_picture(picture, Rect::around(centre, point(1.5, 1.5) * radius));
        }
        let place = match (pictures[1], self.contents.silhouettes.is_empty()) {
            (None, _) => corners.max,
            (Some(_), true) => point(corners.max.x, corners.min.y),
            // Between two cards, where it hides least.
            (Some(_), false) => {
                point(corners.centre().x + 2.0 * radius, corners.min.y - 0.3 * radius)
            }
        };
        self.add_badge(place, 0.8 * radius);
    }

    fn add_badge(&mut self, centre: Point, radius: f64) {
        let mut badge = Path::new();
        let (fill, ink) = if self.is_playful {
            badge.star(centre, radius, 0.86 * radius, 18);
            (RED, Colour::WHITE)
        } else {
            badge.circle(centre, 0.9 * radius);
            (GOLD, self.shade)
        };
        self.page.stroke(
            &badge,
            0.14 * radius,
            if self.is_playful { Colour::WHITE } else { self.shade },
        );
        self.page.fill(&badge, fill);
        let count = self.puzzles.len();
        let word = self.setup().language.caption_with("page-badge", &[("count", count)]);
        for (text, size, drop) in [(count.to_string(), 0.72, 0.1), (word, 0.32, 0.47)] {
            let style = TextStyle { size: size * radius, bold: true, colour: ink };
            let line = self.setup().fonts.line_within(&text, style, 1.3 * radius);
            self.page.add_text(line, centre + point(0.0, drop * radius), 0.5);
        }
    }

    fn add_back(&mut self, back: Rect, blurb: Option<&str>) {
        let unit = self.unit;
        let layout = self.layout;
        let setup = &layout.setup;
        let mut inner = back.grown(-8.0 * unit);
        inner.max.y = inner.max.y.min(back.max.y - BARCODE_ROOM);

        // The words are set first, to learn how large a panel they need.
        let mut words = Page::new(self.page.size, self.ground);
        let text_room = inner.grown(-4.5 * unit);
        let mut top = text_room.min.y;
        let mut add = |text: &str, size: f64, colour: Option<Colour>, share: f64| {
            let style = TextStyle {
                size: size * unit,
                bold: colour.is_some(),
                colour: colour.unwrap_or(Colour::WHITE),
            };
            let room = Rect::at(
                point(text_room.min.x, top),
                point(text_room.size().x, share * inner.size().y),
            );
            top = add_paragraph(&mut words, setup, text, style, room) + 2.2 * unit;
        };
        let usual = setup.language.caption(if self.is_playful {
            "page-blurb-playful"
        } else {
            "page-blurb"
        });
        add(setup.title.as_deref().unwrap_or_default(), 5.4, Some(self.accent()), 0.13);
        add(blurb.unwrap_or(&usual), 3.0, None, 0.3);
        add(&layout.summary(self.puzzles).join("  ·  "), 2.8, Some(self.accent()), 0.07);
        let panel = Rect { min: inner.min, max: point(inner.max.x, top + 2.3 * unit) };
        self.page.fill(Path::new().rounded_rect(panel, 3.0 * unit), self.shade);
        self.page.add_moved(&words, Point::default(), back);

        let stage = Rect { min: point(inner.min.x, panel.max.y + 4.0 * unit), ..inner };
        let pages = layout.puzzle_pages();
        let mut samples = vec![pages[0], pages[pages.len() / 2], pages[pages.len() - 1]];
        samples.dedup();
        let scale =
            (0.37 * stage.size().x / setup.size.x).min(0.85 * stage.size().y / setup.size.y);
        let middle = (samples.len() - 1) as f64 / 2.0;
        for (place, index) in samples.into_iter().enumerate() {
            let side = place as f64 - middle;
            let centre =
                stage.centre() + point(0.315 * stage.size().x * side, 2.0 * unit * side * side);
            // A buyer must not be shown colours that the pages lack.
            let printed = |colour| layout.info.press.printed(colour, Colour::WHITE);
            self.add_card(&layout.page(index, self.puzzles), printed, centre, scale, 0.09 * side);
        }
    }

    /// The title and the author, reading from the top down, if the spine has room to read them.
    fn add_spine(&mut self, spine: Rect) {
        const LEAST_SIZE: f64 = 7.0;
        let size = (spine.size().x - 2.0 * SPINE_PLAY).min(3.6 * self.unit);
        if size < LEAST_SIZE {
            return;
        }
        let parts = [self.setup().title.as_deref(), self.contents.author.as_deref()];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join("   ·   ");
        let colour = if self.ground.luma() > 170 { self.shade } else { Colour::WHITE };
        let style = TextStyle { size, bold: true, colour };
        let line = self.setup().fonts.line_within(&text, style, 0.85 * spine.size().y);
        let baseline = spine.centre() - point(0.26 * line.size, 0.0);
        self.page.fill(&line.outline().placed(baseline, 1.0, FRAC_PI_2), colour);
    }
}

fn recorded(page: &Page<'_>) -> Drawing {
    let mut drawing = Drawing::default();
    page.draw(page.bounds(), &mut drawing);
    drawing
}
