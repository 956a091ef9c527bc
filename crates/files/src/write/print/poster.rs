//! One maze over several pages, to be trimmed and joined.

use mazewing_core::{Maze, Route};
use mazewing_draw::page::{Figure, Page};
use mazewing_draw::{Canvas, Path, Point, Rect, point};

use super::Tiles;
use super::length::POINTS_IN_A_MM;
use super::setup::{Setup, check_frame};
use crate::Error;
use crate::error::failure;

/// How far the maze goes on past a cut, so that a cut a little astray leaves no white line.
const BLEED: f64 = 2.0 * POINTS_IN_A_MM;
/// The room round each window for the bleed and the marks.
const BORDER: f64 = 6.0 * POINTS_IN_A_MM;

pub(super) struct Poster<'a, 's> {
    setup: &'s Setup,
    pub figure: Figure<'a>,
    /// The part of each page that is kept. All are alike, so that their marks meet.
    window: Rect,
    tiles: Tiles,
}

impl<'a, 's> Poster<'a, 's> {
    /// `frame` is what the first page has left under its heading. With no `sized` figure, the maze
    /// fills `tiles`.
    pub fn new(
        maze: &'a Maze,
        setup: &'s Setup,
        frame: Rect,
        sized: Option<Figure<'a>>,
        tiles: Option<Tiles>,
    ) -> Result<Self, Error> {
        let window = Rect { max: frame.max - point(0.0, setup.em), ..frame }.grown(-BORDER);
        check_frame(window)?;
        let whole = |tiles: Tiles| {
            point(
                window.size().x * f64::from(tiles.across),
                window.size().y * f64::from(tiles.down),
            )
        };
        let figure = sized.unwrap_or_else(|| {
            Figure::fitted(
                maze,
                &setup.look,
                Rect::at(Point::default(), tiles.map_or(window.size(), whole)),
            )
        });
        // Pages that would stay blank are left out.
        let count = |length: f64, each: f64| (length / each - 1e-6).ceil() as u32;
        let size = figure.bounds().size();
        let needed = Tiles::new(count(size.x, window.size().x), count(size.y, window.size().y))?;
        if tiles.is_some_and(|tiles| needed.across > tiles.across || needed.down > tiles.down) {
            return Err(failure!(
                Unsupported,
                "too-few-tiles",
                across = needed.across,
                down = needed.down
            ));
        }
        Ok(Self { setup, figure, window, tiles: needed })
    }

    /// In reading order. The first has what `heading` has.
    pub fn pages(self, heading: Page<'a>, route: Option<&Route>) -> Vec<Page<'a>> {
        let Self { setup, window, tiles: Tiles { across, down }, .. } = self;
        let step = window.size();
        let figure = self.figure.with_route(route);
        let spare =
            point(step.x * f64::from(across), step.y * f64::from(down)) - figure.bounds().size();
        let mut heading = Some(heading);
        let places = (0..down).flat_map(|row| (0..across).map(move |col| (row, col)));
        let tile = |(row, col): (u32, u32)| {
            let mut page = setup.blank();
            let mut figure = figure.clone().within(window.grown(BLEED));
            figure.move_to(
                window.min + spare * 0.5 - point(step.x * f64::from(col), step.y * f64::from(row)),
            );
            page.add_figure(figure);
            cover_outside(&mut page, window.grown(BLEED), setup);
            if let Some(heading) = heading.take() {
                page.append(heading);
            }
            add_marks(&mut page, window, setup);
            let place = [("row", row + 1), ("rows", down), ("col", col + 1), ("cols", across)];
            let place = place.map(|(name, count)| (name, count as usize));
            let label = setup.language.caption_with("page-tile", &place);
            let baseline = point(window.centre().x, setup.area().max.y);
            page.add_text(
                setup.fonts.line_within(&label, setup.quiet(0.8 * setup.em), step.x),
                baseline,
                0.5,
            );
            page.bookmark = Some(label);
            page
        };
        places.map(tile).collect()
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
