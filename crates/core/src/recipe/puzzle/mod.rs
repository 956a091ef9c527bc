//! Making a puzzle of ice, portals and the spider, by hill climbing.
//!
//! Scattering them at random mostly gives a maze that is impossible or no different. So from a first
//! layout, one small change is tried after another, and each is kept unless it lowers the score.
//! Work is counted in states, never in time, so that every machine stops at the same puzzle.

mod change;
mod score;

use score::{Judge, Score};

use super::patches::freezing_order;
use crate::error::refusal;
use crate::random::{Rng, Stream};
use crate::rules::State;
use crate::rules::state_search::StateSearch;
use crate::{Cell, Error, Maze, Recipe, Way};

/// The climb stops after so many changes for each cell, or after so much work.
const TRIES_FOR_A_CELL: u64 = 6;
const MOST_WORK: u64 = 1_200_000;
/// Until every rule matters, it goes on for up to this many times as long.
const PATIENCE: u64 = 8;
const FEWEST_TRIES: u64 = 500;
/// The climb also stops at a score that the seed draws, so that puzzles of one size range from
/// gentle to hard. These are its bounds, in points for each cell along a side.
const LEAST_AMBITION: u32 = 2;
const MOST_AMBITION: u32 = 8;

/// Takes down some more of the thin walls. Corridors leave no room to slide, to dodge or to go
/// round a pond.
pub(super) fn clear_walls(maze: &mut Maze, recipe: &Recipe) {
    let mut rng = Rng::new(recipe.seed, Stream::Clearing);
    for cell in maze.grid.cells() {
        for way in [Way::EAST, Way::SOUTH] {
            let is_crossing = |cell| maze.tunnel_under(cell).is_some();
            let is_at_a_crossing =
                is_crossing(cell) || maze.grid.neighbour(cell, way).is_some_and(is_crossing);
            if rng.chance(recipe.loops / 3) && !is_at_a_crossing {
                maze.set_wall(cell, way, false);
            }
        }
    }
}

pub(super) fn compose(mut maze: Maze, recipe: &Recipe) -> Result<Maze, Error> {
    let mut rng = Rng::new(recipe.seed, Stream::Puzzle);
    lay_out(&mut maze, recipe, &mut rng)?;
    let usual_tries = (TRIES_FOR_A_CELL * maze.open_count()).max(FEWEST_TRIES);
    let side = maze.open_count().isqrt() as u32;
    let ambition = LEAST_AMBITION * side + rng.below((MOST_AMBITION - LEAST_AMBITION) * side);
    let mut judge = Judge::default();
    let mut score = judge.score(&maze, Score::default())?.unwrap_or_default();
    for tries in 0.. {
        let allowance = if score.every_rule_matters() { 1 } else { PATIENCE };
        let is_spent = tries >= usual_tries * allowance || judge.work() >= MOST_WORK * allowance;
        if is_spent || score.reaches(ambition, recipe.portals) {
            break;
        }
        let mut changed = maze.clone();
        if change::make(&mut changed, score.is_winnable(), &mut rng).is_some()
            && let Some(new_score) = judge.score(&changed, score)?
        {
            maze = changed;
            score = new_score;
        }
    }
    if score.is_acceptable() { Ok(maze) } else { Err(no_puzzle()) }
}

fn no_puzzle() -> Error {
    refusal!(Unsupported, "no-puzzle-found").with_remedy("other-puzzle")
}

/// The first layout. But for the spider, it can be won.
fn lay_out(maze: &mut Maze, recipe: &Recipe, rng: &mut Rng) -> Result<(), Error> {
    let plain_route: Vec<Cell> = maze.shortest_route()?.ok_or_else(no_puzzle)?.cells().collect();
    let mut on_route = plain_route.clone();
    on_route.sort_unstable();
    let mut sites: Vec<Cell> =
        maze.grid.cells().filter(|&it| change::suits_a_portal(maze, it)).collect();
    rng.shuffle(&mut sites);
    sites.sort_by_key(|cell| on_route.binary_search(cell).is_ok());
    let sites = sites.get(..2 * usize::from(recipe.portals)).ok_or_else(no_puzzle)?;
    for pair in sites.chunks(2) {
        maze.add_portals(pair[0], pair[1])?;
    }
    if recipe.ice > 0 {
        freeze(maze, recipe, &plain_route)?;
    }
    if recipe.spider {
        let start = maze.start;
        let others: Vec<Cell> =
            maze.grid.cells().filter(|&it| maze.is_open(it) && it != start).collect();
        maze.set_spider(Some(others[rng.index(others.len())]))?;
    }
    Ok(())
}

fn freeze(maze: &mut Maze, recipe: &Recipe, plain_route: &[Cell]) -> Result<(), Error> {
    let wanted = (maze.open_count() * u64::from(recipe.ice)).div_ceil(100) as usize;
    let mut cells = freezing_order(maze, recipe.seed);
    cells.retain(|&cell| !maze.is_end(cell) && maze.portal_pair(cell).is_none());
    // Ice would hide terrain.
    cells.sort_by_key(|&cell| maze.cost(cell) > 1);
    for &cell in cells.iter().take(wanted) {
        maze.set_ice(cell, true)?;
    }
    if StateSearch::finished(maze, State::start(maze)).par().is_some() {
        return Ok(());
    }
    // Thaw each cell where the plain route turns but a slide would go straight on.
    for three in plain_route.windows(3) {
        let ahead = maze.way_between(three[0], three[1]).and_then(|way| maze.step(three[1], way));
        if ahead.is_some_and(|ahead| ahead != three[2]) {
            maze.thaw(three[1]);
        }
    }
    Ok(())
}
