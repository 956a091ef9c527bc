//! The mazes that the first release chose for a book: any that have the grade. It may not change.

use mazewing_core::internal::mix;
use mazewing_core::{Grid, Maze, Recipe, Shape};
use mazewing_draw::geometry::{Geometry, cols_for_each_row};
use mazewing_draw::page::floors_in_a_row;
use mazewing_draw::{Point, Scene, Theme, point};

use super::layout::Layout;
use super::limits::check_cells;
use super::options::BookOptions;
use crate::Error;
use crate::error::failure;
use crate::write::print::puzzle::Puzzle;
use crate::write::print::setup::PENCIL;

/// Seeds to try for a maze that the book does not have yet.
const MOST_TRIES: u64 = 200;
const TRIES_FOR_WIDTH: u32 = 6;
/// Proportions are given as so many rows and some number of columns.
const ROWS: u32 = 24;

pub(super) fn next(
    contents: &BookOptions,
    layout: &Layout,
    earlier: &[Puzzle],
) -> Result<Puzzle, Error> {
    let index = earlier.len();
    let recipe = recipe_for(contents, layout, contents.shape_of(index));
    if contents.keeps_size() {
        let cells =
            Grid::with_floors(recipe.shape, recipe.rows, recipe.cols, recipe.floors)?.cell_count();
        check_cells(cells, cells * u64::from(contents.count))?;
    }
    let mut best = None::<(f64, Maze)>;
    let mut found = 0;
    for attempt in 0..MOST_TRIES {
        // Seeds of 32 bits keep the codes short.
        let seed =
            mix(mix(contents.recipe.seed).wrapping_add((index as u64) << 16 | attempt)) >> 32;
        let recipe = recipe.clone().seed(seed);
        let maze = match contents.grade_of(index) {
            Some(grade) => recipe.generate_graded(grade, contents.sizing)?,
            None => recipe.generate()?,
        };
        if earlier.iter().any(|puzzle| puzzle.maze == maze) {
            continue;
        }
        // Mazes of one grade differ in size, so one that is a little too fine for a pencil is worth
        // another try.
        let width = corridor(&maze, layout);
        best = best.filter(|&(widest, _)| widest >= width).or(Some((width, maze)));
        found += 1;
        if contents.keeps_size()
            || !(0.8 * PENCIL..PENCIL).contains(&width)
            || found == TRIES_FOR_WIDTH
        {
            break;
        }
    }
    let Some((_, maze)) = best else {
        return Err(
            failure!(Unsupported, "book-runs-out", found = index).with_remedy("fewer-mazes")
        );
    };
    let cells = maze.grid().cell_count();
    check_cells(
        cells,
        cells + earlier.iter().map(|puzzle| puzzle.maze.grid().cell_count()).sum::<u64>(),
    )?;
    let (grade, points) = match contents.grade_of(index) {
        Some(grade) => (Some(grade), 0),
        None => (maze.measure()?.difficulty, maze.effort()?.map_or(0, |effort| effort.points)),
    };
    let unsolved = || failure!(Unsupported, "book-no-route");
    let (route, grade) = maze.shortest_route()?.zip(grade).ok_or_else(unsolved)?;
    Ok(Puzzle { code: maze.code().ok(), maze, artwork: None, route, grade, points })
}

/// About how wide a maze's corridors will print, in ink.
fn corridor(maze: &Maze, layout: &Layout) -> f64 {
    let scene = Scene::new(maze, &Theme::INK);
    let grid = maze.grid();
    let room = room_for(maze.grid().shape(), maze.grid().floors(), layout);
    let size =
        if grid.floors() == 1 { scene.bounds() } else { grid.floor_bounds(0).grown(1.0) }.size();
    (room.x / size.x).min(room.y / size.y) * scene.passage_width()
}

/// What one floor has of a frame less the marks: squares open to the sides, and the other shapes
/// above and below.
fn room_for(shape: Shape, floors: u32, layout: &Layout) -> Point {
    let signs = 2.3 * layout.setup.look.mark_size(layout.first_edition_room);
    let room = layout.first_edition_room
        - if shape == Shape::Square { point(signs, 0.0) } else { point(0.0, signs) };
    let across = floors_in_a_row(floors, point(ROWS.into(), ROWS.into()), room);
    point(room.x / f64::from(across), room.y / f64::from(floors.div_ceil(across)))
}

/// The book's recipe in one shape, with the proportions that fill a frame, or that its mask has.
pub(super) fn recipe_for(contents: &BookOptions, layout: &Layout, shape: Shape) -> Recipe {
    let mut recipe = contents.recipe.clone().shape(shape);
    if contents.keeps_size() {
        // The size was given for the first shape. In the others, a mask is to come out about as
        // fine.
        if let Some(mask) = recipe.mask.as_ref().filter(|_| shape != contents.shape_of(0)) {
            recipe.rows = match (contents.shape_of(0), shape) {
                (Shape::Circle, _) => recipe.rows.saturating_mul(3) / 2,
                (_, Shape::Circle) => recipe.rows.div_ceil(3).saturating_mul(2),
                _ => recipe.rows,
            };
            recipe.cols =
                (f64::from(recipe.rows) * cols_for_each_row(mask, shape)).ceil().max(2.0) as u32;
        }
        return recipe;
    }
    let room = room_for(shape, recipe.floors, layout);
    let wanted = recipe
        .mask
        .as_ref()
        .map_or(room.x / room.y, |mask| f64::from(mask.cols()) / f64::from(mask.rows()));
    let misfit = |cols: u32| {
        let size =
            Grid::new(shape, ROWS, cols).map_or(point(1.0, 1.0), |grid| grid.bounds().size());
        (size.x / size.y - wanted).abs()
    };
    recipe.rows = ROWS;
    recipe.cols = (5..=20 * ROWS)
        .min_by(|&one, &other| misfit(one).total_cmp(&misfit(other)))
        .unwrap_or(ROWS);
    recipe
}
