//! One maze over several pages, to be trimmed and joined.

use mazewing_draw::page::Page;
use mazewing_draw::{Canvas, Path, Point, Rect, point};

use super::Tiles;
use super::length::POINTS_IN_A_MM;
use super::setup::{Setup, check_frame};
use crate::error::failure;
use crate::{Error, Warning};

/// How far the maze goes on past a cut, so that a cut a little astray leaves no white line.
const BLEED: f64 = 2.0 * POINTS_IN_A_MM;
/// The room round each window for the bleed and the marks.
const BORDER: f64 = 6.0 * POINTS_IN_A_MM;

/// A page with its words on it, which may be as large as a whole poster.
pub(super) struct Sheet<'a> {
    pub page: Page<'a>,
    /// What is left for the maze.
    pub frame: Rect,
    pub warning: Option<Warning>,
}

/// A poster is laid out as one large sheet, title and all, and then cut up.
pub(super) struct Poster<'a> {
    setup: &'a Setup,
    /// The part of each page that is kept. All are alike, so that their marks meet.
    window: Rect,
}

impl<'a> Poster<'a> {
    pub fn new(setup: &'a Setup) -> Result<Self, Error> {
        let area = setup.area();
        let window = Rect { max: area.max - point(0.0, setup.em), ..area }.grown(-BORDER);
        check_frame(window)?;
        Ok(Self { setup, window })
    }

    /// For one sheet as large as these pages together.
    pub fn setup_for(&self, tiles: Tiles) -> Setup {
        let each = self.window.size();
        let em = self.setup.em * f64::from(tiles.across).sqrt().min(3.0);
        let size = point(each.x * f64::from(tiles.across), each.y * f64::from(tiles.down));
        Setup { size, margin: 0.5 * em, em, ..self.setup.clone() }
    }

    /// The sheet of fewest pages that has room for a maze of this size, so that none stays blank.
    pub fn least_sheet<'p>(
        &self,
        size: Point,
        most: Option<Tiles>,
        lay_out: impl Fn(&Setup) -> Result<Sheet<'p>, Error>,
    ) -> Result<Sheet<'p>, Error> {
        let count = |length: f64, each: f64| (length / each - 1e-6).ceil().max(1.0) as u32;
        let mut across = count(size.x, self.window.size().x);
        let mut down = count(size.y, self.window.size().y);
        loop {
            let sheet = lay_out(&self.setup_for(Tiles::new(across, down)?))?;
            let spare = sheet.frame.size() - size;
            if spare.x < -0.01 {
                across += 1;
            } else if spare.y < -0.01 {
                down += 1;
            } else if most.is_some_and(|most| across > most.across || down > most.down) {
                return Err(failure!(Unsupported, "too-few-tiles", across = across, down = down));
            } else {
                return Ok(sheet);
            }
        }
    }

    /// The pages of `whole`, in reading order.
    pub fn tiles_of<'p>(&self, whole: &Page<'p>) -> Vec<Page<'p>> {
        let Self { setup, window } = *self;
        let step = window.size();
        let across = (whole.size.x / step.x).round() as usize;
        let down = (whole.size.y / step.y).round() as usize;
        let tile = |index: usize| {
            let (row, col) = (index / across, index % across);
            let mut page = setup.blank();
            let offset = window.min - point(step.x * col as f64, step.y * row as f64);
            page.add_moved(whole, offset, window.grown(BLEED));
            cover_outside(&mut page, window.grown(BLEED), setup);
            add_marks(&mut page, window, setup);
            let place = [("row", row + 1), ("rows", down), ("col", col + 1), ("cols", across)];
            let label = setup.language.caption_with("page-tile", &place);
            let line = setup.fonts.line_within(&label, setup.quiet(0.8 * setup.em), step.x);
            page.add_text(line, point(window.centre().x, setup.area().max.y), 0.5);
            page.bookmark = Some(label);
            page
        };
        (0..across * down).map(tile).collect()
    }
}

fn cover_outside(page: &mut Page<'_>, Rect { min, max }: Rect, setup: &Setup) {
    let mut frame = Path::new();
    frame.rect(page.bounds().grown(1.0)).polygon([
        min,
        point(min.x, max.y),
        max,
        point(max.x, min.y),
    ]);
    page.fill(&frame, setup.look.theme.page);
}

/// Crop marks that point along each cut, and a target where cuts cross and half-way along each.
fn add_marks(page: &mut Page<'_>, window: Rect, setup: &Setup) {
    let mut marks = Path::new();
    let half = window.size() * 0.5;
    for (x, y) in [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| (x, y))) {
        let at = window.centre() + point(x * half.x, y * half.y);
        for outward in
            [point(x, 0.0), point(0.0, y)].into_iter().filter(|outward| outward.length() > 0.0)
        {
            marks.line([at + outward * (BLEED + 1.0), at + outward * BORDER]);
            marks.circle(at + outward * f64::midpoint(BLEED + 1.0, BORDER), 0.3 * (BORDER - BLEED));
        }
    }
    page.stroke(&marks, 0.4, setup.ink(0.0));
}
