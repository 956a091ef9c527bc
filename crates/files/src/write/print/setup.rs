//! Options, checked and turned into what layout needs.

use mazewing_core::internal::{ensure_memory, grouped};
use mazewing_core::{Maze, phrase};
use mazewing_draw::page::{EndMarks, Figure, FigureStyle, Fonts, Page, TextStyle, WallWeight};
use mazewing_draw::{Canvas, Colour, Path, Point, Rect, point, rgb};

use super::language::Language;
use super::length::{POINTS_IN_A_MM, POINTS_IN_AN_INCH, millimetres};
use super::page_options::character_missing;
use super::{MAX_TEXT, MAX_VECTOR_CELLS, Marks, Paper, Style, Theme, WallWidth};
use crate::error::failure;
use crate::write::canvas::pdf::{DocumentInfo, PressRules};
use crate::{Error, Warning, WriteOptions};

/// A pencil's line and the wobble of a hand need a corridor this wide.
pub(super) const PENCIL: f64 = 2.0 * POINTS_IN_A_MM;
/// The least room for a maze and its caption.
const SMALLEST_FRAME: f64 = 20.0 * POINTS_IN_A_MM;
/// About what the walls of a cell take while they are merged.
const BYTES_FOR_A_CELL: u64 = 300;
/// A red that is a dark grey in black and white, so that it is neither wall nor paper.
const PRINTED_ROUTE: Colour = rgb(0xc9241f);

fn is_dark(Colour([red, green, blue, _]): Colour) -> bool {
    2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) < 1100
}

impl Style {
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.dpi.is_some_and(|dpi| !(10..=4800).contains(&dpi)) {
            return Err(failure!(Limit, "bad-dpi"));
        }
        if [self.wall_colour, self.route_colour].contains(&Some(super::Colour::TRANSPARENT)) {
            return Err(failure!(Invalid, "transparent-ink"));
        }
        let is_positive =
            |length: super::Length| length.is_sound() && length.in_points(96.0) >= 0.01;
        let wall_is_sound = match self.wall_width {
            Some(WallWidth::Percent(percent)) => (1.0..=50.0).contains(&percent),
            Some(WallWidth::Fixed(length)) => is_positive(length),
            None => true,
        };
        if !wall_is_sound {
            return Err(failure!(Invalid, "wall-width-range"));
        }
        if !self.cell_size.is_none_or(is_positive)
            || !self.margin.is_none_or(super::Length::is_sound)
        {
            return Err(failure!(Invalid, "length-range"));
        }
        Ok(())
    }

    pub(crate) fn resolution(&self, on_paper: bool) -> f64 {
        self.dpi.map_or(if on_paper { 300.0 } else { 96.0 }, f64::from)
    }

    /// How mazes look, in points on paper and else in pixels, and what lies behind them.
    pub(crate) fn look(&self, on_paper: bool) -> (FigureStyle, Colour) {
        let mut theme = match self.theme {
            Theme::Ink => mazewing_draw::Theme::INK,
            Theme::Garden => mazewing_draw::Theme::GARDEN,
            Theme::Dark => mazewing_draw::Theme::DARK,
            Theme::Classic => mazewing_draw::Theme::CLASSIC,
            Theme::HighContrast => mazewing_draw::Theme::HIGH_CONTRAST,
        };
        // A tint over the whole sheet would only waste ink.
        let own = if on_paper && !is_dark(theme.page) { Colour::WHITE } else { theme.page };
        let background = self.background.map_or(own, |colour| colour.0);
        let has_ground = theme.ground != theme.page;
        theme.page = if background.0[3] == 0 { own } else { background };
        if !has_ground {
            theme.ground = theme.page;
            if is_dark(theme.page) == is_dark(theme.wall) {
                theme.wall = if is_dark(theme.page) { Colour::WHITE } else { Colour::BLACK };
                theme.ink = theme.wall;
            }
        }
        if on_paper && self.theme == Theme::Ink {
            theme.route = PRINTED_ROUTE;
        }
        theme.route = self.route_colour.map_or(theme.route, |colour| colour.0);
        if let Some(super::Colour(wall)) = self.wall_colour {
            theme.wall = wall;
            match &mut theme.foliage {
                Some(foliage) => {
                    foliage.shade = wall.toward(Colour::BLACK, 0.3);
                    foliage.leaf = wall.toward(Colour::WHITE, 0.16);
                }
                None => theme.ink = wall,
            }
        }
        let dpi = self.resolution(on_paper);
        let weight = match self.wall_width {
            Some(WallWidth::Fixed(width)) if on_paper => WallWeight::Fixed(width.in_points(dpi)),
            Some(WallWidth::Fixed(width)) => WallWeight::Fixed(width.in_pixels(dpi)),
            Some(WallWidth::Percent(percent)) => {
                theme.wall_width = percent / 100.0;
                WallWeight::Theme
            }
            None if on_paper && self.theme == Theme::Ink => WallWeight::Even,
            None => WallWeight::Theme,
        };
        let marks = match self.marks.unwrap_or(if on_paper { Marks::Arrows } else { Marks::Discs })
        {
            Marks::Discs => EndMarks::Discs,
            Marks::Arrows => EndMarks::Arrows,
            Marks::Butterfly => EndMarks::Pictures,
            Marks::None => EndMarks::None,
        };
        (
            FigureStyle {
                theme,
                marks,
                weight,
                sharpness: if on_paper { 1.5 } else { 1.0 },
                fading: 0.0,
            },
            background,
        )
    }
}

/// What all the pages of one file share. Lengths are in points.
#[derive(Clone)]
pub(crate) struct Setup {
    pub size: Point,
    pub margin: f64,
    pub dpi: f64,
    pub look: FigureStyle,
    pub background: Colour,
    pub fonts: Fonts,
    pub language: Language,
    pub title: Option<String>,
    pub base_url: Option<String>,
    pub name_line: bool,
    /// The size of ordinary text, which follows the paper.
    pub em: f64,
    /// No text is set smaller, unless it would not fit.
    pub least_text: f64,
}

impl Setup {
    /// `texts` are any words of the user's that will be set besides the title.
    pub fn new(options: &WriteOptions, texts: &[&str]) -> Result<Self, Error> {
        let style = &options.style;
        let page = &options.page;
        style.check()?;
        let given = [&page.title, &page.base_url]
            .into_iter()
            .flatten()
            .map(String::as_str)
            .chain(texts.iter().copied());
        if given.clone().any(|text| text.chars().count() > MAX_TEXT) {
            let most = MAX_TEXT;
            return Err(failure!(Limit, "text-too-long", most = most));
        }
        if let Some(&letter) = page.missing_among(texts.iter().copied()).first() {
            return Err(character_missing(letter));
        }
        page.base_url.as_deref().map_or(Ok(()), check_address)?;

        let dpi = style.resolution(true);
        let paper = page.paper.unwrap_or(Paper::A4);
        let (width, height) = (paper.width.in_points(dpi), paper.height.in_points(dpi));
        if ![width, height].iter().all(|side| (0.999..=200.0).contains(&(side / POINTS_IN_AN_INCH)))
        {
            return Err(failure!(Limit, "paper-range"));
        }
        let size = if page.landscape {
            point(width.max(height), width.min(height))
        } else {
            point(width, height)
        };
        let short = width.min(height);
        let (look, background) = style.look(true);
        Ok(Self {
            size,
            margin: style
                .margin
                .map_or((short * 0.085).min(15.0 * POINTS_IN_A_MM), |margin| margin.in_points(dpi)),
            dpi,
            look,
            background,
            fonts: page.font_order(),
            language: page.language,
            title: page.title.clone().filter(|title| !title.trim().is_empty()),
            base_url: page.base_url.clone(),
            name_line: page.name_line,
            em: (short / 54.0).max(4.0 + short / 85.0).min(short / 20.0),
            least_text: 0.0,
        })
    }

    pub fn document_info(&self) -> DocumentInfo {
        DocumentInfo {
            title: self.title.clone(),
            author: None,
            language: self.language.name(),
            press: PressRules::default(),
        }
    }

    pub fn blank<'a>(&self) -> Page<'a> {
        Page::new(self.size, self.background)
    }

    /// The page within its margins.
    pub fn area(&self) -> Rect {
        Rect::at(Point::default(), self.size).grown(-self.margin)
    }

    /// The colour of text, `faded` of the way to the paper's.
    pub fn ink(&self, faded: f64) -> Colour {
        let paper = self.look.theme.page;
        if is_dark(paper) { Colour::WHITE } else { Colour::BLACK }.toward(paper, faded)
    }

    pub fn bold(&self, size: f64) -> TextStyle {
        TextStyle { size: size.max(self.least_text), bold: true, colour: self.ink(0.0) }
    }

    pub fn quiet(&self, size: f64) -> TextStyle {
        TextStyle { size: size.max(self.least_text), bold: false, colour: self.ink(0.28) }
    }

    /// How answers look. Walls are pale, or a fine maze and its route would print as one blot.
    pub fn answer_look(&self, maze: &Maze) -> FigureStyle {
        let mut look = FigureStyle { fading: 0.5, ..self.look };
        if look.theme.foliage.is_none() {
            look.theme.wall = look.theme.wall.toward(look.theme.page, 0.68);
            if maze.is_woven() {
                // Ink is the colour of the rails of bridges.
                look.theme.ink = look.theme.ink.toward(look.theme.page, 0.55);
            }
        }
        look
    }

    /// Puts a line of story at the top of `area`, and gives what is left of it.
    pub fn add_story(&self, page: &mut Page<'_>, mut area: Rect, line: Option<&str>) -> Rect {
        let Some(text) = line else { return area };
        let size = (1.5 * self.em).min(area.size().x / 20.0).min(area.size().y / 18.0);
        for line in
            self.fonts.paragraph(text, self.bold(size), point(area.size().x, 2.6 * size), 1.25)
        {
            area.min.y += 1.25 * line.size;
            let baseline = point(area.centre().x, area.min.y - 0.3 * line.size);
            page.add_text(line, baseline, 0.5);
        }
        area.min.y += 0.7 * size;
        area
    }

    /// Puts the name line and `heading` at the top of `area`, and gives what is left of it.
    pub fn add_header(
        &self,
        page: &mut Page<'_>,
        mut area: Rect,
        heading: Option<&str>,
        name_line: bool,
    ) -> Rect {
        let em = self.em;
        let width = area.size().x;
        if name_line {
            let baseline = area.min.y + 1.6 * em;
            for (id, from, to) in [("page-name", 0.0, 0.6), ("page-date", 0.65, 1.0)] {
                let word = &self.language.caption(id);
                let label = self.fonts.line(word, self.quiet(em));
                let left = area.min.x + from * width;
                let ends = [left + label.width() + em / 2.0, area.min.x + to * width];
                page.stroke(
                    Path::new().line(ends.map(|x| point(x, baseline + 1.0))),
                    0.5,
                    self.ink(0.28),
                );
                page.add_text(label, point(left, baseline), 0.0);
            }
            area.min.y = baseline + 1.6 * em;
        }
        if let Some(heading) = heading {
            for line in
                self.fonts.paragraph(heading, self.bold(2.0 * em), point(width, 5.2 * em), 1.25)
            {
                area.min.y += 1.25 * line.size;
                let baseline = area.min.y - 0.3 * line.size;
                page.add_text(line, point(area.centre().x, baseline), 0.5);
            }
            area.min.y += 1.1 * em;
        }
        area
    }
}

fn check_address(address: &str) -> Result<(), Error> {
    let has_scheme = address.split_once("://").is_some_and(|(scheme, rest)| {
        !rest.is_empty() && ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(scheme))
    });
    if has_scheme && address.chars().all(|letter| letter.is_ascii_graphic()) {
        return Ok(());
    }
    Err(failure!(Invalid, "bad-address", text = address.escape_debug()))
}

pub(super) fn check_frame(frame: Rect) -> Result<(), Error> {
    if frame.size().x.min(frame.size().y) >= SMALLEST_FRAME {
        return Ok(());
    }
    Err(failure!(Unsupported, "no-room").with_remedy("more-room"))
}

pub(crate) fn thinned(share: f64) -> Warning {
    Warning(phrase!("walls-thinned", percent = (share * 100.0).round()))
}

/// What is amiss with a single maze on paper of this size.
pub(super) fn warnings_about(
    figure: &Figure<'_>,
    style: &Style,
    paper: Point,
) -> impl Iterator<Item = Warning> + use<> {
    let size = figure.bounds().size();
    let least = millimetres(PENCIL);
    let width = (millimetres(10.0 * figure.corridor()) * 10.0).floor() / 100.0;
    let would_gain_by_turning =
        style.cell_size.is_none() && paper.x < paper.y && size.x > 1.2 * size.y;
    let narrow = (figure.corridor() < PENCIL).then(|| match would_gain_by_turning {
        true => Warning(
            phrase!("too-narrow-upright", width = width, least = least).with_remedy("landscape"),
        ),
        false => Warning(
            phrase!("too-narrow", width = width, least = least).with_remedy("wider-corridors"),
        ),
    });
    narrow.into_iter().chain(style.wall_width.and(figure.thinned_to()).map(thinned))
}

pub(crate) fn check_vector(maze: &Maze) -> Result<(), Error> {
    let cells = maze.grid().cell_count();
    if cells > MAX_VECTOR_CELLS {
        let most = grouped(MAX_VECTOR_CELLS);
        return Err(failure!(Limit, "too-large-for-vectors", most = most).with_remedy("use-png"));
    }
    Ok(ensure_memory(cells * BYTES_FOR_A_CELL)?)
}
