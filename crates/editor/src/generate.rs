//! Generating walls for a drawing: inside its mask, between its ends, and perhaps around its route.

use std::sync::Arc;

use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Cell, Ends, Error, Generator, Mask, Maze, Position, Recipe, Shape};
use mazewing_game::Draft;

use crate::around_route;
use crate::grid::{GridSpec, is_inside, is_on_border};
use crate::marks::{self, Mark};
use crate::picking::{nearest, walk};
use crate::rules;

/// How walls are to be generated.
#[derive(Clone, Copy, Default)]
pub struct WallStyle {
    pub generator: Generator,
    pub loops: u8,
    pub weave: u8,
}

/// Whether a generator can fill such a maze.
pub fn suits(generator: Generator, spec: GridSpec, is_masked: bool) -> bool {
    let is_plain = spec.shape == Shape::Square && spec.floors == 1 && !is_masked;
    generator.supports_any_grid() || (is_plain && (spec.blocks || !generator.makes_blocks()))
}

pub fn is_masked(draft: &Draft) -> bool {
    draft.stencil.is_some() || draft.maze.is_masked()
}

impl WallStyle {
    /// The style with what such a maze cannot have left out.
    pub fn fitted(self, spec: GridSpec, is_masked: bool) -> Self {
        let generator = if suits(self.generator, spec, is_masked) {
            self.generator
        } else {
            Generator::default()
        };
        let weaves = spec.shape == Shape::Square && !spec.blocks && generator.supports_any_grid();
        Self { generator, weave: if weaves { self.weave } else { 0 }, ..self }
    }

    pub fn recipe(self, spec: GridSpec, is_masked: bool, seed: u64) -> Recipe {
        let Self { generator, loops, weave } = self.fitted(spec, is_masked);
        let recipe = Recipe::new(spec.rows, spec.cols)
            .shape(spec.shape)
            .blocks(spec.blocks)
            .floors(spec.floors);
        recipe.generator(generator).loops(loops).weave(weave).seed(seed)
    }
}

/// New walls. The mask, the ends and the items stay.
pub fn refilled(draft: &Draft, style: WallStyle, seed: u64) -> Result<Draft, Error> {
    let old = &draft.maze;
    let mut recipe = recipe_for(draft, style, seed)?;
    let usual = GridSpec::of(old).walled()?;
    if old.is_blocks() && (old.start(), old.goals()) != (usual.start(), usual.goals()) {
        // The usual ends would leave gaps in the frame.
        recipe.ends = Some(Ends::Random);
    }
    let mut maze = recipe.generate()?;
    let grid = old.grid();
    for &end in old.goals().iter().chain([&old.start()]) {
        let dig = |in_frame| {
            walk(
                grid,
                end,
                usize::MAX,
                |cell| in_frame || !is_on_border(grid, cell),
                |cell| maze.is_open(cell),
            )
        };
        // From a corner, the only way in is along the frame.
        let lane = dig(false).or_else(|| dig(true));
        for cell in lane.into_iter().flatten().chain([end]) {
            maze.set_solid(cell, false);
        }
    }
    marks::set_ends(&mut maze, old.start(), old.goals());
    with_items_of(draft, maze)
}

/// New walls, through which the drawn route is the only one.
pub fn around_route(draft: &Draft, style: WallStyle, seed: u64) -> Result<Draft, Error> {
    let [start, .., goal] = draft.route[..] else { return refilled(draft, style, seed) };
    let pattern = recipe_for(draft, WallStyle { loops: 0, weave: 0, ..style }, seed)?
        .ends(Ends::Random)
        .generate()?;
    let grow =
        if pattern.is_blocks() { around_route::in_blocks } else { around_route::in_thin_walls };
    let mut maze = grow(&pattern, &draft.route, &mut Rng::new(seed, Stream::Search));
    marks::set_ends(&mut maze, start, &[goal]);
    with_items_of(draft, maze)
}

fn recipe_for(draft: &Draft, style: WallStyle, seed: u64) -> Result<Recipe, Error> {
    let spec = GridSpec::of(&draft.maze);
    let grid = draft.maze.grid();
    let mut recipe = style.recipe(spec, is_masked(draft), seed).night(draft.maze.is_night());
    recipe.check()?;
    if is_masked(draft) {
        // Blocks are generated as thin walls, whose cells become every other block.
        let dots = |side: u32| if spec.blocks { (side - 1) / 2 } else { side };
        let place = |dot: u32| if spec.blocks { 2 * dot + 1 } else { dot };
        let keeps = |row, col| {
            let on_floor = |floor| grid.cell(Position::new(place(row), place(col)).on_floor(floor));
            (0..spec.floors).filter_map(on_floor).any(|cell| is_inside(draft, cell))
        };
        recipe.mask = Some(Mask::from_fn(dots(grid.rows()), dots(grid.cols()), keeps)?);
    }
    Ok(recipe)
}

/// The drawing with `maze` as its walls. An item whose cell is now a block or an end moves to the
/// nearest free one.
fn with_items_of(draft: &Draft, mut maze: Maze) -> Result<Draft, Error> {
    let is_free = |maze: &Maze, cell: Cell| maze.is_open(cell) && Mark::at(maze, cell).is_none();
    let mut items = draft.maze.items().to_vec();
    items.sort_by_key(|&(cell, _)| !is_free(&maze, cell));
    for (cell, item) in items {
        if let Some(cell) = nearest(maze.grid(), cell, |cell| is_free(&maze, cell)) {
            maze.place_item(cell, item)?;
        }
    }
    rules::carry_over(&draft.maze, &mut maze, Some);
    Ok(Draft { maze: Arc::new(maze), ..draft.clone() })
}
