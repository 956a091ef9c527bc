//! The small changes by which a puzzle is improved. None alters how much there is of anything.
//!
//! Each returns `None` if its random choice was not possible, and may then have left the maze half
//! changed.

use crate::measure::count_parts;
use crate::random::Rng;
use crate::{Cell, Maze, Way};

/// How often to draw a cell before giving up on finding one of the right kind.
const DRAWS: usize = 40;

type Change = fn(&mut Maze, &mut Rng) -> Option<()>;

/// Makes one change at random.
pub(super) fn make(maze: &mut Maze, is_winnable: bool, rng: &mut Rng) -> Option<()> {
    let has_spider = maze.spider().is_some();
    let wall_change: Change = if maze.is_blocks() { move_block } else { move_wall };
    // Each change with its share of the chances. Portals alone leave the generator's walls be.
    let changes: [(Change, u32); 4] = [
        (wall_change, if has_spider { 5 } else { 2 * u32::from(maze.has_ice()) }),
        (move_ice, 3 * u32::from(maze.has_ice())),
        (move_portal, 2 * u32::from(!maze.portals().is_empty())),
        (move_spider, u32::from(has_spider) * if is_winnable { 2 } else { 10 }),
    ];
    let mut draw = rng.below(changes.iter().map(|(_, share)| share).sum());
    for (change, share) in changes {
        if draw < share {
            return change(maze, rng);
        }
        draw -= share;
    }
    None
}

fn random_cell(maze: &Maze, rng: &mut Rng, mut suits: impl FnMut(Cell) -> bool) -> Option<Cell> {
    let slots = maze.grid.slots() as u32;
    let mut drawn = (0..DRAWS).map(|_| Cell(rng.below(slots)));
    drawn.find(|&cell| maze.grid.contains(cell) && suits(cell))
}

/// Stairs and crossings would hide a portal.
pub(super) fn suits_a_portal(maze: &Maze, cell: Cell) -> bool {
    is_vacant(maze, cell)
        && maze.tunnel_under(cell).is_none()
        && !maze.exits(cell).iter().any(Way::is_stairs)
}

fn is_vacant(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell)
        && !maze.is_end(cell)
        && !maze.is_ice(cell)
        && maze.item(cell).is_none()
        && maze.portal_pair(cell).is_none()
        && maze.spider() != Some(cell)
}

fn move_spider(maze: &mut Maze, rng: &mut Rng) -> Option<()> {
    let cell = random_cell(maze, rng, |cell| is_vacant(maze, cell) || maze.is_ice(cell))?;
    maze.set_spider(Some(cell)).ok()
}

fn move_portal(maze: &mut Maze, rng: &mut Rng) -> Option<()> {
    let pair = maze.portals()[rng.index(maze.portals().len())];
    let kept = pair[rng.index(2)];
    let cell = random_cell(maze, rng, |cell| suits_a_portal(maze, cell))?;
    maze.remove_portals(kept);
    maze.add_portals(kept, cell).ok()
}

/// Thaws a cell at the edge of one patch and freezes one beside another, so that they stay patches.
fn move_ice(maze: &mut Maze, rng: &mut Rng) -> Option<()> {
    let icy_sides = |cell: Cell| {
        let neighbours =
            maze.grid.sides(cell).iter().filter_map(|way| maze.grid.neighbour(cell, way));
        neighbours.filter(|&next| maze.is_ice(next)).count()
    };
    let thawed = random_cell(maze, rng, |cell| maze.is_ice(cell) && icy_sides(cell) < 3)?;
    let frozen = random_cell(maze, rng, |cell| {
        is_vacant(maze, cell) && maze.cost(cell) == 1 && icy_sides(cell) > 0
    })?;
    maze.thaw(thawed);
    maze.set_ice(frozen, true).ok()
}

fn move_wall(maze: &mut Maze, rng: &mut Rng) -> Option<()> {
    let built = random_cell(maze, rng, |cell| !maze.exits(cell).is_empty())?;
    let built_way = maze.exits(built).pick(rng);
    let opened_way = Way(rng.below(4) as u8);
    let opened = random_cell(maze, rng, |cell| {
        let beyond = maze.grid.neighbour(cell, opened_way);
        beyond.is_some() && !maze.exits(cell).contains(opened_way)
    })?;
    let is_moved =
        maze.set_wall(built, built_way, true) && maze.set_wall(opened, opened_way, false);
    (is_moved && count_parts(maze).regions == 1).then_some(())
}

/// A block between two roads is the best to open, as that keeps any silhouette. A cave has few.
fn move_block(maze: &mut Maze, rng: &mut Rng) -> Option<()> {
    let is_road = |cell, way| maze.grid.neighbour(cell, way).is_some_and(|next| maze.is_open(next));
    let is_between_roads = |cell: Cell| {
        (is_road(cell, Way::EAST) && is_road(cell, Way::WEST))
            || (is_road(cell, Way::NORTH) && is_road(cell, Way::SOUTH))
    };
    let built = random_cell(maze, rng, |cell| is_vacant(maze, cell) && is_between_roads(cell))?;
    let is_inside_frame =
        |cell| maze.grid.sides(cell).iter().all(|way| maze.grid.neighbour(cell, way).is_some());
    let opened = random_cell(maze, rng, |cell| !maze.is_open(cell) && is_between_roads(cell))
        .or_else(|| random_cell(maze, rng, |cell| !maze.is_open(cell) && is_inside_frame(cell)))?;
    maze.set_solid(built, true);
    maze.set_solid(opened, false);
    (count_parts(maze).regions == 1).then_some(())
}
