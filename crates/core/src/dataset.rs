//! Many different mazes with their answers, for testing and training.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::code::pack::fingerprint;
use crate::error::refusal;
use crate::random::{Rng, Stream, mix};
use crate::{Cell, Distances, Error, ErrorKind, Maze, Recipe, Route};

/// The search for one example ends after so many mazes, or once it has made so many cells.
const MOST_TRIES: u64 = 2000;
const MOST_CELLS: u64 = 20_000_000;
/// Composing a puzzle takes about as long as making a plain maze with this many cells.
const CELLS_FOR_A_PUZZLE: u64 = 200_000;
const MOST_REDRAWS: u64 = 200;

/// One maze of a [`Dataset`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The maze.
    pub maze: Maze,
    /// Its [`shortest_route`](Maze::shortest_route), if it has one.
    pub route: Option<Route>,
}

/// An endless sequence of different mazes from one recipe. The recipe's seed decides it, and two
/// seeds give unrelated sequences.
///
/// ```
/// use mazewing_core::{Dataset, Recipe};
///
/// for example in Dataset::new(Recipe::new(16, 16).seed(1)).moves(30..=60).take(10) {
///     let route = example?.route.expect("none was asked to be unsolvable");
///     assert!((30..=60).contains(&route.moves()));
/// }
/// # Ok::<(), mazewing_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dataset {
    recipe: Recipe,
    moves: Option<RangeInclusive<u32>>,
    unsolvable: u8,
    /// The fingerprint of each maze so far.
    seen: HashSet<u64>,
}

impl Dataset {
    /// Mazes as the recipe makes them, each with a seed of its own.
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, moves: None, unsolvable: 0, seen: HashSet::new() }
    }

    /// Keeps the moves of each route within a range. If the recipe chooses no ends, and has no items
    /// or rules, the ends go at random where the route has a length drawn from the range.
    #[must_use]
    pub fn moves(self, moves: RangeInclusive<u32>) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Makes about this percentage of the mazes unsolvable. Each is made like any other, and then
    /// has walls built across its routes.
    #[must_use]
    pub fn unsolvable(self, percent: u8) -> Self {
        Self { unsolvable: percent, ..self }
    }

    /// The example with this index, unless it repeats an earlier one. Threads can draw ahead, and
    /// then give each in turn to [`accept`](Self::accept).
    ///
    /// # Errors
    /// As for [`Recipe::generate`], or if no maze with such a route turns up.
    pub fn draw(&self, index: u64) -> Result<Example, Error> {
        self.draw_again(index, 0)
    }

    /// Takes the next example that was [drawn](Self::draw), and returns it or, if it is a repeat,
    /// another in its place.
    ///
    /// # Errors
    /// As for `draw`, or if the recipe seems to have no more different mazes.
    pub fn accept(&mut self, mut example: Example) -> Result<Example, Error> {
        let index = self.seen.len() as u64;
        for redraw in 1..=MOST_REDRAWS {
            if self.accept_if_new(fingerprint(&example.maze)) {
                return Ok(example);
            }
            example = self.draw_again(index, redraw)?;
        }
        Err(refusal!(Limit, "dataset-exhausted", count = index).with_remedy("larger-size"))
    }

    /// Takes the next example by its fingerprint alone, which threads can work out ahead. If this
    /// returns false it is a repeat, and must go to [`accept`](Self::accept).
    #[doc(hidden)]
    pub fn accept_if_new(&mut self, fingerprint: u64) -> bool {
        self.seen.insert(fingerprint)
    }

    fn draw_again(&self, index: u64, redraw: u64) -> Result<Example, Error> {
        self.recipe.check()?;
        let key = mix(mix(self.recipe.seed) ^ index);
        let is_unsolvable = Rng::new(key, Stream::Items).chance(self.unsolvable);
        let mut rng = Rng::new(key.wrapping_add(redraw), Stream::Search);
        let cells = self.recipe.carving_grid()?.cell_count();
        let work = if self.recipe.has_rules() { cells + CELLS_FOR_A_PUZZLE } else { cells };
        let mut failure = None;
        for _ in 0..(MOST_CELLS / work).clamp(3, MOST_TRIES) {
            match self.try_once(is_unsolvable, &mut rng) {
                Ok(Some(example)) => return Ok(example),
                Ok(None) => failure = Some(self.not_found()),
                // Another seed may have room for the items, or a road at a chosen end.
                Err(error)
                    if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Invalid) =>
                {
                    failure = failure.or(Some(error));
                }
                Err(error) => return Err(error),
            }
        }
        Err(failure.unwrap_or_else(|| self.not_found()))
    }

    fn not_found(&self) -> Error {
        let error = match &self.moves {
            Some(moves) => {
                refusal!(
                    Unsupported,
                    "dataset-moves-unreachable",
                    least = moves.start(),
                    most = moves.end()
                )
            }
            None => refusal!(Unsupported, "dataset-always-solvable"),
        };
        error.with_remedy("other-size")
    }

    fn try_once(&self, is_unsolvable: bool, rng: &mut Rng) -> Result<Option<Example>, Error> {
        let mut maze = self.recipe.clone().seed(rng.word()).generate()?;
        if let Some(moves) = self.moves.as_ref().filter(|_| self.may_choose_ends()) {
            place_ends(&mut maze, moves, rng)?;
        }
        let is_in_range = |route: &Route| {
            self.moves.as_ref().is_none_or(|moves| moves.contains(&(route.moves() as u32)))
        };
        let mut route = maze.shortest_route()?.filter(is_in_range);
        if route.is_none() {
            return Ok(None);
        }
        while is_unsolvable && let Some(open_route) = &route {
            if !block(&mut maze, open_route, rng) {
                return Ok(None);
            }
            route = maze.shortest_route()?;
        }
        Ok(Some(Example { maze, route }))
    }

    fn may_choose_ends(&self) -> bool {
        let recipe = &self.recipe;
        let has_own_ends = recipe.ends.is_some() || recipe.start.or(recipe.goal).is_some();
        let has_contest_ends = recipe.generator == crate::Generator::Micromouse;
        !has_own_ends
            && !has_contest_ends
            && !recipe.has_rules()
            && recipe.nectar + recipe.keys == 0
    }
}

impl Iterator for Dataset {
    type Item = Result<Example, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.draw(self.seen.len() as u64).and_then(|example| self.accept(example)))
    }
}

/// Moves the ends to a random start and a goal so many moves from it, if there is such a goal. The
/// recipe follows, so that the share code stays short.
fn place_ends(maze: &mut Maze, moves: &RangeInclusive<u32>, rng: &mut Rng) -> Result<(), Error> {
    let cells: Vec<Cell> = maze.grid.cells().filter(|&cell| maze.is_open(cell)).collect();
    let start = cells[rng.index(cells.len())];
    let distances = Distances::new(maze, &[start])?;
    let least = (*moves.start()).max(1);
    let Some(spread) = distances.greatest().min(*moves.end()).checked_sub(least) else {
        return Ok(());
    };
    let length = least + rng.below(spread + 1);
    let goals: Vec<Cell> =
        cells.into_iter().filter(|&it| distances.get(it) == Some(length)).collect();
    let goal = goals[rng.index(goals.len())];
    maze.start = start;
    maze.goals = vec![goal];
    if let Some(recipe) = &mut maze.recipe {
        recipe.start = Some(maze.grid.position(start));
        recipe.goal = Some(maze.grid.position(goal));
    }
    Ok(())
}

/// Builds a wall across a route, if there is a place for one. It avoids the first and last quarter,
/// where an end that was walled in would give the answer away.
fn block(maze: &mut Maze, route: &Route, rng: &mut Rng) -> bool {
    let mut steps: Vec<(Cell, Cell)> = route.steps().collect();
    if maze.is_blocks() {
        let is_bare = |cell| maze.item(cell).is_none() && maze.portal_pair(cell).is_none();
        steps.retain(|&(_, to)| !maze.is_end(to) && is_bare(to) && maze.spider() != Some(to));
    }
    let middle = &steps[steps.len() / 4..steps.len() - steps.len() / 4];
    let Some(&(from, to)) = middle.get(rng.index(middle.len())) else { return false };
    if maze.is_blocks() {
        maze.set_solid(to, true);
        return true;
    }
    maze.way_between(from, to).is_some_and(|way| maze.set_wall(from, way, true))
}
