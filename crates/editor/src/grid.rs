//! The ground that a maze is drawn on: its grid, and which cells a mask leaves out.

use std::sync::Arc;

use mazewing_core::{Cell, Error, Grid, Maze, Position, Shape, Way, limits};
use mazewing_game::Draft;

use crate::marks;
use crate::picking::{Wall, nearest, neighbours};
use crate::rules;

/// Items have the same limit, so every tool works on any maze that the editor holds.
pub const MOST_CELLS: u64 = limits::MAX_CELLS_WITH_ITEMS;

/// The kind and size of a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GridSpec {
    pub shape: Shape,
    pub blocks: bool,
    pub rows: u32,
    pub cols: u32,
    pub floors: u32,
}

impl GridSpec {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let blocks = maze.is_blocks();
        let cols = if grid.shape() == Shape::Circle { grid.rows() } else { grid.cols() };
        Self { shape: grid.shape(), blocks, rows: grid.rows(), cols, floors: grid.floors() }
    }

    pub fn grid(self) -> Result<Grid, Error> {
        Grid::with_floors(self.shape, self.rows, self.cols, self.floors)
    }

    /// A maze with every wall standing.
    pub fn walled(self) -> Result<Maze, Error> {
        let mut maze = if self.blocks {
            Maze::solid(self.rows, self.cols)?
        } else {
            Maze::walled(self.grid()?)?
        };
        let ends = match self.shape {
            _ if self.blocks => [(1, 0), (self.rows.saturating_sub(2), self.cols - 1)],
            Shape::Circle => [(self.rows - 1, 0), (0, 0)],
            _ => return Ok(maze),
        };
        let goal = Position::from(ends[1]).on_floor(self.floors - 1);
        if let Some((start, goal)) = maze.grid().cell(ends[0]).zip(maze.grid().cell(goal)) {
            maze.set_start(start);
            maze.set_goal(goal);
            for end in [start, goal] {
                maze.set_solid(end, false);
            }
        }
        Ok(maze)
    }

    /// A maze with no wall but the outer one, and one flight of stairs from each floor to the next.
    pub fn empty(self) -> Result<Maze, Error> {
        let mut maze = self.walled()?;
        let grid = *maze.grid();
        for cell in grid.cells() {
            if self.blocks && !is_on_border(&grid, cell) {
                maze.set_solid(cell, false);
            }
            for way in grid.sides(cell).iter() {
                maze.set_wall(cell, way, false);
            }
        }
        for floor in 0..self.floors {
            let row = self.rows / 2;
            let len = grid.row_len(self.rows / 2);
            let stairs = grid.cell(Position::new(row, (len / 2 + floor % 2) % len).on_floor(floor));
            if let Some(cell) = stairs {
                maze.set_wall(cell, Way::UP, false);
            }
        }
        Ok(maze)
    }
}

/// Whether it is still as New makes an empty or a walled field.
pub fn is_blank(draft: &Draft) -> bool {
    let spec = GridSpec::of(&draft.maze);
    let is_maze = |blank: Result<Maze, Error>| blank.is_ok_and(|blank| blank == *draft.maze);
    draft.route.is_empty()
        && draft.stencil.is_none()
        && (is_maze(spec.empty()) || is_maze(spec.walled()))
}

pub fn is_on_border(grid: &Grid, cell: Cell) -> bool {
    grid.sides(cell).iter().any(|way| grid.neighbour(cell, way).is_none())
}

/// Whether the mask keeps a cell.
pub fn is_inside(draft: &Draft, cell: Cell) -> bool {
    match &draft.stencil {
        Some(stencil) => stencil.is_open(cell),
        None => draft.maze.is_blocks() || draft.maze.is_open(cell),
    }
}

/// Brings a cell into the mask or leaves it out, on every floor. Call [`settle`] afterwards.
pub fn set_inside(draft: &mut Draft, cell: Cell, inside: bool) -> Result<(), Error> {
    let grid = *draft.maze.grid();
    for cell in
        (0..grid.floors()).filter_map(|floor| grid.cell(grid.position(cell).on_floor(floor)))
    {
        if is_inside(draft, cell) == inside {
            continue;
        }
        if draft.maze.is_blocks() {
            let whole = || Maze::from_blocks(grid.rows(), grid.cols(), |_, _| false).map(Arc::new);
            let stencil = draft.stencil.take().map_or_else(whole, Ok)?;
            Arc::make_mut(draft.stencil.insert(stencil)).set_solid(cell, !inside);
        }
        Arc::make_mut(&mut draft.maze).set_solid(cell, !inside);
    }
    Ok(())
}

/// Moves the ends into the mask, and cuts the route short where it leaves it.
pub fn settle(draft: &mut Draft) {
    draft.stencil.take_if(|stencil| stencil.open_count() == stencil.grid().cell_count());
    draft.route = draft.route.iter().copied().take_while(|&cell| is_inside(draft, cell)).collect();
    let grid = *draft.maze.grid();
    let start = draft.maze.start();
    let mut goals: Vec<Cell> =
        draft.maze.goals().iter().copied().filter(|&goal| is_inside(draft, goal)).collect();
    let is_free =
        |cell| is_inside(draft, cell) && (cell == start || goals.binary_search(&cell).is_err());
    let Some(start) = nearest(&grid, start, is_free) else { return };
    if goals.is_empty() {
        goals.extend(nearest(&grid, draft.maze.goals()[0], |cell| {
            is_inside(draft, cell) && cell != start
        }));
    }
    marks::set_ends(Arc::make_mut(&mut draft.maze), start, &goals);
}

/// The drawing with another mask, which `keeps` tells for the ground floor.
pub fn masked(draft: &Draft, keeps: impl Fn(Position) -> bool) -> Result<Draft, Error> {
    rebuilt(draft, GridSpec::of(&draft.maze), keeps)
}

/// The drawing on a grid of another size, with its top left, or its centre, in place.
pub fn resized(draft: &Draft, spec: GridSpec) -> Result<Draft, Error> {
    let old = GridSpec::of(&draft.maze);
    if spec == old {
        return Ok(draft.clone());
    } else if draft.route.is_empty() && draft.stencil.is_none() && *draft.maze == old.empty()? {
        return Ok(Arc::new(spec.empty()?).into());
    }
    let is_whole = draft.stencil.is_none() && !draft.maze.is_masked();
    rebuilt(draft, spec, |position| {
        draft.maze.grid().cell(position).map_or(is_whole, |cell| is_inside(draft, cell))
    })
}

/// Copies what fits. New ground is one open field, beyond the old outer wall.
fn rebuilt(
    draft: &Draft,
    spec: GridSpec,
    keeps: impl Fn(Position) -> bool,
) -> Result<Draft, Error> {
    let old = &*draft.maze;
    let old_grid = *draft.maze.grid();
    let grid = spec.grid()?;
    let was = |cell| old_grid.cell(grid.position(cell)).filter(|&cell| is_inside(draft, cell));
    let is_kept = |cell| keeps(grid.position(cell).on_floor(0));
    let mut maze = spec.walled()?;
    let mut stencil = None;
    if spec.blocks {
        stencil = Some(Arc::new(Maze::from_blocks(spec.rows, spec.cols, |row, col| {
            !keeps((row, col).into())
        })?));
    }
    for cell in grid.cells() {
        maze.set_solid(cell, !is_kept(cell) || was(cell).is_some_and(|cell| !old.is_open(cell)));
    }
    for cell in grid.cells().filter(|_| !spec.blocks) {
        for (way, next) in neighbours(&grid, cell).filter(|&(_, next)| next > cell) {
            let stands = match (was(cell), was(next)) {
                (Some(cell), Some(_)) => Wall { cell, way }.stands(old),
                (None, None) => way.is_stairs(),
                _ => true,
            };
            maze.set_wall(cell, way, stands);
        }
    }
    for cell in grid.cells().filter(|_| old.is_woven()) {
        if let Some(way) = was(cell).and_then(|cell| old.tunnel_under(cell)) {
            maze.set_crossing(cell, way);
        }
    }

    let now = |cell| grid.cell(old_grid.position(cell));
    let drawn_in = |cell| {
        let Position { floor, row, col, .. } = old_grid.position(cell);
        let new_row = row.min(spec.rows - 1);
        let col = match spec.shape {
            Shape::Circle => col * grid.row_len(new_row) / old_grid.row_len(row),
            _ => col.min(spec.cols - 1),
        };
        grid.cell(Position::new(new_row, col).on_floor(floor.min(spec.floors - 1)))
    };
    let start = drawn_in(old.start()).unwrap_or(maze.start());
    let mut goals: Vec<Cell> = old.goals().iter().filter_map(|&goal| now(goal)).collect();
    if goals.iter().all(|&goal| goal == start) {
        goals = Vec::from_iter(
            drawn_in(old.goals()[0]).and_then(|goal| nearest(&grid, goal, |cell| cell != start)),
        );
    }
    maze.set_start(start);
    for &goal in goals.iter().take(1) {
        maze.set_goal(goal);
    }
    for &goal in goals.iter() {
        maze.add_goal(goal);
    }
    for (cell, item) in old.items().iter().filter_map(|&(cell, item)| Some((now(cell)?, item))) {
        // An item goes with its cell, if that is now left out or an end.
        let _ = maze.place_item(cell, item);
    }
    maze.set_night(old.is_night());
    rules::carry_over(old, &mut maze, now);
    let mut new = Draft {
        maze: maze.into(),
        stencil,
        route: draft.route.iter().map_while(|&cell| now(cell)).collect(),
    };
    settle(&mut new);
    Ok(new)
}
