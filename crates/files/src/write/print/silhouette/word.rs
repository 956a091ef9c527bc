//! A word as a maze: letters side by side, with one slim corridor from each to the next.
//!
//! Since no other passage leads from letter to letter, every route passes through all of them.

use mazewing_core::{Cell, Grid, Shape};
use mazewing_draw::border::Outline;
use mazewing_draw::geometry::{Geometry, cell_area, row_height};
use mazewing_draw::{Canvas, Colour, Drawing, Point, Region, point, rgb};

use super::alphabet::{self, Letter, STROKE};
use super::cells::{self, Cells, Overlay};
use crate::Error;
use crate::error::failure;
use crate::write::print::{MAX_WORD, PageOptions};

const TINTS: [Colour; 6] =
    [rgb(0xffc4bd), rgb(0xffe28f), rgb(0xb5e6a8), rgb(0xaedcf8), rgb(0xd9c6f7), rgb(0xffcf9e)];
/// Letters are thin, so their cells may lie nearer the edge than a picture's.
const INSET: f64 = 0.22;
/// The cells across a stroke: with fewer, a letter has no forks, and may break.
const THINNEST: f64 = 2.46;
const USUAL_THICKNESS: f64 = 3.46;
/// A word is made coarser to stay within so many columns, which keeps it fit for a child's pencil.
const USUAL_COLUMNS: f64 = 36.0;
/// The room between letters, and the more that a space gives, in strokes.
const LETTER_GAP: f64 = 0.6;
const SPACE: f64 = 1.8;

#[derive(PartialEq)]
pub(super) struct Word {
    pub text: String,
    /// In their places, from left to right.
    letters: Vec<Letter>,
    /// All their bodies.
    pub side_by_side: Region,
}

impl Word {
    pub fn new(text: &str, page: &PageOptions) -> Result<Self, Error> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        check_length(&text)?;
        let letters = match alphabet::in_school_print(&text).filter(|_| page.fonts.is_empty()) {
            Some(letters) => letters,
            None => {
                page.check_characters([text.as_str()])?;
                alphabet::in_font(&text, &page.font_order())
            }
        };
        let letters = side_by_side(letters);
        let bodies = letters.iter().flat_map(|letter| letter.body.contours());
        let side_by_side = Region::of_polygons(bodies);
        if side_by_side.area() <= 0.0 {
            return Err(failure!(Invalid, "word-empty", word = text.escape_debug()));
        }
        Ok(Self { text, letters, side_by_side })
    }

    /// Its cells when a stroke is so many cells wide.
    fn cells_at(&self, thickness: f64, shape: Shape) -> f64 {
        // Triangles and octagons have narrow doors, so a thin stroke of them breaks.
        let allowance = if matches!(shape, Shape::Square | Shape::Hex) { 1.0 } else { 1.45 };
        self.side_by_side.area() * (allowance * thickness / STROKE).powi(2) / cell_area(shape)
    }

    pub fn fewest_cells(&self, shape: Shape) -> f64 {
        self.cells_at(THINNEST, shape)
    }

    pub fn usual_cells(&self, shape: Shape) -> f64 {
        let thickness = STROKE * USUAL_COLUMNS / self.side_by_side.bounds().size().x;
        self.cells_at(thickness.clamp(THINNEST, USUAL_THICKNESS), shape)
    }

    /// With no tints, only a gap of two cells or more keeps the letters apart.
    pub fn legible_rows(&self, shape: Shape) -> u32 {
        const THICKNESS: f64 = 4.46;
        let height = self.side_by_side.bounds().size().y * THICKNESS / STROKE;
        (height / row_height(shape)).round() as u32
    }

    pub fn overlay(&self, shape: Shape, count: f64) -> Result<Overlay, Error> {
        if shape == Shape::Circle {
            return Err(failure!(Unsupported, "word-needs-rows"));
        }
        let scale = cells::scale_for(&self.side_by_side, shape, count)?;
        let (grid, offset) =
            cells::grid_round(&self.side_by_side.placed(Point::default(), scale), shape)?;
        let mut outline = Region::default();
        let mut drawing = Drawing::default();
        let mut letters: Vec<Cells> = Vec::new();
        for (letter, tint) in self.letters.iter().zip(TINTS.into_iter().cycle()) {
            let body = letter.body.placed(offset, scale);
            let whole = body.union(&letter.marks.placed(offset, scale));
            drawing.fill(&whole.path(), tint);
            outline = outline.union(&whole);
            let islands = cells::islands(&grid, cells::inside(&grid, &body, INSET));
            letters.push(islands.into_iter().flatten().collect());
        }
        letters.retain(|cells| !cells.is_empty());
        let (cells, ends) = joined(&grid, &letters).ok_or_else(cells::too_few_cells)?;

        let edge = Outline::new(&outline);
        let door = |cell: Cell, toward: f64| {
            let beside = grid.centre(cell) + point(0.5 * toward, 0.0);
            edge.nearest(beside, 1.5, |_| true).map(|nearest| edge.place(nearest))
        };
        let doors = door(ends[0], -1.0).into_iter().chain(door(ends[1], 1.0)).collect();
        let line_width = (0.06 * STROKE * scale).min(0.4);
        let cover = outline.clone();
        let artwork = mazewing_draw::Artwork { grid, outline, cover, drawing, line_width, doors };
        Overlay::new(&cells, ends, artwork)
    }
}

pub(super) fn check_length(text: &str) -> Result<(), Error> {
    if text.chars().count() <= MAX_WORD {
        return Ok(());
    }
    let start: String = text.chars().take(MAX_WORD / 3).collect();
    Err(failure!(Limit, "word-too-long", start = start.escape_debug(), most = MAX_WORD))
}

/// The letters in their places, without the spaces.
fn side_by_side(letters: Vec<Letter>) -> Vec<Letter> {
    let mut placed = Vec::new();
    let mut left = 0.0;
    for letter in letters {
        let whole = letter.body.union(&letter.marks);
        if whole.area() <= 0.0 {
            left += SPACE * STROKE;
            continue;
        }
        let bounds = whole.bounds();
        let offset = point(left - bounds.min.x, 0.0);
        placed.push(Letter {
            body: letter.body.placed(offset, 1.0),
            marks: letter.marks.placed(offset, 1.0),
        });
        left += bounds.size().x + LETTER_GAP * STROKE;
    }
    placed
}

/// All the cells with the corridors between letters, and the start and the goal.
fn joined(grid: &Grid, letters: &[Cells]) -> Option<(Cells, [Cell; 2])> {
    let col = |cell: Cell| grid.position(cell).col;
    let start = letters.first()?.iter().copied().min_by_key(|&cell| col(cell))?;
    let mut all: Cells = letters.iter().flatten().copied().collect();
    let mut entry = start;
    for pair in letters.windows(2) {
        // With no row in common, the recipe joins them as it does any islands.
        let Some((from, to)) = corridor(grid, &pair[0], &pair[1], entry) else {
            entry = *pair[1].first()?;
            continue;
        };
        let row = grid.position(from).row;
        all.extend((col(from)..col(to)).filter_map(|col| grid.cell((row, col))));
        entry = to;
    }
    let last = letters.last()?;
    let rightmost = last.iter().map(|&cell| col(cell)).max()?;
    let far_from_entry = cells::reachable(grid, last, entry).into_iter().rev();
    let goal = far_from_entry.chain(last.iter().copied()).find(|&cell| col(cell) == rightmost)?;
    (goal != start).then_some((all, [start, goal]))
}

/// The ends of a short level corridor from one letter to the next. It leaves far from where the
/// route came in, so that the route has to cross the letter.
fn corridor(grid: &Grid, left: &Cells, right: &Cells, entry: Cell) -> Option<(Cell, Cell)> {
    let col = |cell: Cell| i64::from(grid.position(cell).col);
    let in_row = |cells: &Cells, row: u32| {
        cells.iter().copied().filter(|&cell| grid.position(cell).row == row).collect::<Vec<_>>()
    };
    let level: Vec<Option<(Cell, Cell)>> = (0..grid.rows())
        .map(|row| Some((*in_row(left, row).last()?, *in_row(right, row).first()?)))
        .collect();
    // In the top or bottom row of a letter, a corridor would look like part of its stroke.
    let inner: Vec<_> =
        level.windows(3).filter_map(|rows| rows[0].and(rows[2]).and(rows[1])).collect();
    // One that ran along a letter's slope would be a part of that letter.
    let stands_free = |&(from, to): &(Cell, Cell)| {
        let row = grid.position(from).row;
        let between = (col(from) + 1..col(to)).filter_map(|col| grid.cell((row, col as u32)));
        let mut beside = between.flat_map(|cell| cells::neighbours(grid, cell));
        beside.all(|next| {
            next == from || next == to || !(left.contains(&next) || right.contains(&next))
        })
    };
    let free = inner.iter().copied().filter(stands_free).collect();
    let any = level.into_iter().flatten().collect();
    let choices: Vec<_> =
        [free, inner, any].into_iter().find(|choices: &Vec<_>| !choices.is_empty())?;
    let length = |&(from, to): &(Cell, Cell)| col(to) - col(from);
    let shortest = choices.iter().map(length).min()?;
    let nearest_first = cells::reachable(grid, left, entry);
    let remoteness = |(from, _): &(Cell, Cell)| nearest_first.iter().position(|cell| cell == from);
    choices.into_iter().filter(|choice| length(choice) <= shortest + 1).max_by_key(remoteness)
}
