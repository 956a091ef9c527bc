//! Finding a maze that is a good puzzle.
//!
//! A [`Template`] can make mazes at any size. `search` tries sizes and seeds until one meets a
//! [`Target`], and `flaws` tells which of those would disappoint a solver.

mod flaws;
mod search;

use mazewing_core::{Maze, Recipe, Route, Shape};
use mazewing_draw::geometry::squareness;
use mazewing_draw::page::Subject;

use super::{Artwork, Silhouette};
use crate::Error;
use crate::error::failure;
pub(super) use search::{Search, Target};

/// Fewer cells cannot hold a route of ten moves and a wrong turn at each end.
const FEWEST_CELLS: f64 = 24.0;

/// A maze with all that printing needs to know of it.
#[derive(Clone)]
pub(super) struct Puzzle {
    pub maze: Maze,
    pub artwork: Option<Artwork>,
    pub route: Route,
    pub grade: u8,
    /// Finer than the grade.
    pub points: u64,
    pub code: Option<String>,
}

impl Puzzle {
    pub fn subject(&self) -> Subject<'_> {
        let artwork = self.artwork.as_ref().map(|artwork| &*artwork.0);
        Subject { artwork, ..Subject::from(&self.maze) }
    }

    /// The cells that a pencil enters.
    pub fn length(&self) -> usize {
        self.route.steps().count()
    }
}

/// A recipe whose size is still open.
#[derive(Clone)]
pub(super) struct Template {
    pub recipe: Recipe,
    pub outline: TemplateOutline,
}

#[derive(Clone)]
pub(super) enum TemplateOutline {
    /// The recipe's own size and mask.
    Fixed,
    /// A rectangle of this width to its height, or a circle.
    Frame(f64),
    Silhouette(Silhouette),
}

impl Template {
    pub fn fewest_cells(&self) -> f64 {
        match &self.outline {
            TemplateOutline::Silhouette(silhouette) => silhouette.fewest_cells(self.recipe.shape),
            _ => FEWEST_CELLS * f64::from(self.recipe.floors),
        }
    }

    /// The recipe for about so many cells, and the artwork of its mazes.
    pub fn sized(&self, cells: f64) -> Result<(Recipe, Option<Artwork>), Error> {
        let mut recipe = self.recipe.clone();
        let on_a_floor = cells / f64::from(recipe.floors);
        let aspect = match &self.outline {
            TemplateOutline::Fixed => return Ok((recipe, None)),
            TemplateOutline::Silhouette(silhouette) => {
                return Ok(silhouette.overlay(recipe.shape, on_a_floor)?.apply(&recipe));
            }
            TemplateOutline::Frame(aspect) => aspect * squareness(recipe.shape),
        };
        let count = |length: f64| length.round().max(4.0) as u32;
        // A circle of r rings has about 3r² cells.
        let rows =
            count((on_a_floor / if recipe.shape == Shape::Circle { 3.0 } else { aspect }).sqrt());
        let cols = count(f64::from(rows) * aspect);
        let is_blocks = recipe.blocks || recipe.generator.makes_blocks();
        [recipe.rows, recipe.cols] =
            [rows, cols].map(|side| if is_blocks { 2 * side + 1 } else { side });
        Ok((recipe, None))
    }
}

impl Silhouette {
    /// A maze that fills it, and the artwork to [draw it with](crate::WriteOptions::artwork). Blocks
    /// and floors have none.
    ///
    /// All of `recipe` counts but its size and mask, and its seed decides the result. The maze has
    /// about `rows` rows, or else as many as suit its `grade`. A low grade opens loops rather than
    /// coarsen the picture. With neither, a word is easy and a picture is middling. A word
    /// whose letters cannot have the grade gets the nearest that turns up.
    ///
    /// # Errors
    /// As for [`Recipe::generate`]; also if the rows are too few, or no maze has the grade.
    pub fn generate(
        &self,
        recipe: &Recipe,
        rows: Option<u32>,
        grade: Option<u8>,
    ) -> Result<(Maze, Option<Artwork>), Error> {
        if grade.is_some_and(|grade| !(1..=10).contains(&grade)) {
            return Err(failure!(Invalid, "book-difficulty"));
        }
        let template =
            Template { recipe: recipe.clone(), outline: TemplateOutline::Silhouette(self.clone()) };
        let target = Target::for_silhouette(self, recipe, rows, grade);
        let search = Search { seed: recipe.seed, is_new: &|_| true, room: &|_| f64::INFINITY };
        let puzzle = search.run(&template, &target)?.ok_or_else(|| target.not_found())?;
        Ok((puzzle.maze, puzzle.artwork))
    }
}
