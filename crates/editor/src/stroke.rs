//! What a tool does from a press to its release. Points are in the maze's plane, so pointer and
//! keyboard share this.

use std::sync::Arc;

use mazewing_core::{Cell, Error, Grid, Maze, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, point};
use mazewing_game::Draft;

use crate::history::History;
use crate::marks::{self, Mark};
use crate::pen::Pen;
use crate::picking::{cell_near, cells_along, cells_in};
use crate::rules;
use crate::tool::{Tool, ToolSettings};
use crate::{grid, route, shapes};

/// With the wall tool, a press this near the middle of a mark picks it up.
const GRIP: f64 = 0.26;

/// Why a press did nothing.
pub enum StrokeError {
    /// The name of a message.
    Message(&'static str),
    Refused(Error),
}

enum Gesture {
    Walls(Pen),
    Blocks {
        builds: bool,
    },
    Figure {
        from: Point,
        to: Point,
        floor: Rect,
    },
    /// `from` is where it was lifted. Put back there without having moved, it is removed if it
    /// `toggles`.
    Carry {
        mark: Mark,
        from: Option<Cell>,
        now: Cell,
        toggles: bool,
    },
    Mask {
        brings_in: bool,
    },
    /// A drag takes the twin along from across the maze, where the press put it.
    NewPortals {
        first: Cell,
    },
    Ice {
        freezes: bool,
    },
    Terrain {
        cost: u8,
    },
    Route,
    /// The press did it all.
    Done,
}

pub struct Stroke {
    tools: ToolSettings,
    gesture: Gesture,
    last: Point,
}

/// The mark that the wall tool would pick up.
pub fn mark_to_drag_at(maze: &Maze, at: Point) -> Option<(Cell, Mark)> {
    let cell = maze.grid().cell_at(at)?;
    let is_near = maze.is_blocks() || (maze.grid().centre(cell) - at).length() < GRIP;
    Mark::at(maze, cell).filter(|_| is_near && maze.is_open(cell)).map(|mark| (cell, mark))
}

impl Stroke {
    /// `None` where there is nothing to work on. A press that `is_step` begins a walk from cell to
    /// cell by keyboard.
    pub fn press(
        history: &mut History,
        tools: ToolSettings,
        at: Point,
        is_step: bool,
    ) -> Result<Option<Self>, StrokeError> {
        let mut changed = history.now.clone();
        let grid = *history.now.maze.grid();
        let draft = &mut changed;
        let on_floors = (0..grid.floors()).map(|floor| grid.floor_bounds(floor).nearest(at));
        let on_grid = on_floors.min_by(|&a, &b| (a - at).length().total_cmp(&(b - at).length()));
        let at = on_grid.filter(|_| tools.tool.spans()).unwrap_or(at);
        let Some(cell) = cell_near(&grid, at) else { return Ok(None) };
        let gesture = match (tools.tool, tools.mark_of(tools.tool)) {
            (_, Some(mark)) => lift(draft, tools, mark, cell)?,
            (Tool::Wall, _) => match mark_to_drag_at(&draft.maze, at).filter(|_| !is_step) {
                Some((cell, mark)) => {
                    Gesture::Carry { mark, from: Some(cell), now: cell, toggles: false }
                }
                None if draft.maze.is_blocks() => {
                    Gesture::Blocks { builds: draft.maze.is_open(cell) }
                }
                None if is_step => Gesture::Walls(Pen::stepping(at)),
                None => Gesture::Walls(Pen::press(Arc::make_mut(&mut draft.maze), at)),
            },
            (Tool::Line | Tool::Rectangle, _) => {
                let Some(from) = shapes::snapped(&draft.maze, at) else { return Ok(None) };
                Gesture::Figure {
                    from,
                    to: from,
                    floor: grid.floor_bounds(grid.position(cell).floor),
                }
            }
            (Tool::Mask, _) => Gesture::Mask { brings_in: !grid::is_inside(draft, cell) },
            (Tool::Ice, _) => Gesture::Ice { freezes: !draft.maze.is_ice(cell) },
            (Tool::Terrain, _) => {
                let cost = tools.ground.usual_cost();
                Gesture::Terrain { cost: if draft.maze.cost(cell) == cost { 1 } else { cost } }
            }
            (Tool::Route, _) => {
                route::press(draft, cell);
                Gesture::Route
            }
            (Tool::Bridge, _) => turn_bridge(Arc::make_mut(&mut draft.maze), cell)?,
            (Tool::Stairs, _) => toggle_stairs(Arc::make_mut(&mut draft.maze), cell)?,
            _ => return Ok(None),
        };
        history.now = changed;
        let mut stroke = Self { tools, gesture, last: at };
        stroke.drag(history, at)?;
        Ok(Some(stroke))
    }

    pub fn drag(&mut self, history: &mut History, at: Point) -> Result<(), StrokeError> {
        let last = std::mem::replace(&mut self.last, at);
        let grid = *history.now.maze.grid();
        match &mut self.gesture {
            Gesture::Walls(pen) => pen.drag(Arc::make_mut(&mut history.now.maze), at),
            Gesture::Blocks { builds } => {
                let maze = Arc::make_mut(&mut history.now.maze);
                for cell in cells_along(&grid, last, at) {
                    shapes::set_block(maze, cell, *builds);
                }
            }
            Gesture::Figure { from, to, floor } => {
                let end = shapes::snapped(&history.now.maze, floor.nearest(at)).unwrap_or(*to);
                if std::mem::replace(to, end) != end || last == at {
                    history.revert();
                    let maze = Arc::make_mut(&mut history.now.maze);
                    match self.tools.tool {
                        Tool::Line => shapes::line(maze, *from, end, self.tools.line_builds),
                        _ => shapes::rectangle(maze, *from, end, self.tools.inside),
                    }
                }
            }
            Gesture::Carry { mark, from, now, toggles } => {
                let is_free = |&cell: &Cell| cell != *now && mark.fits(history.committed(), cell);
                if let Some(cell) = cell_near(&grid, at).filter(is_free) {
                    // What it passes over on its way stays as it was.
                    let mut draft = history.committed().clone();
                    mark.put(&mut draft, *from, cell).map_err(StrokeError::Refused)?;
                    history.now = draft;
                    *now = cell;
                    *toggles = false;
                }
            }
            Gesture::Mask { brings_in } => {
                for cell in cells_along(&grid, last, at)
                    .into_iter()
                    .flat_map(|cell| brushed(&grid, self.tools, cell))
                {
                    grid::set_inside(&mut history.now, cell, *brings_in)
                        .map_err(StrokeError::Refused)?;
                }
            }
            Gesture::NewPortals { first } => {
                let maze = Arc::make_mut(&mut history.now.maze);
                if let Some(twin) =
                    cell_near(&grid, at).filter(|&cell| rules::is_free_for_a_portal(maze, cell))
                {
                    maze.remove_portals(*first);
                    maze.add_portals(*first, twin).map_err(StrokeError::Refused)?;
                }
            }
            Gesture::Ice { freezes } => {
                for cell in cells_along(&grid, last, at) {
                    rules::paint_ice(Arc::make_mut(&mut history.now.maze), cell, *freezes)
                        .map_err(StrokeError::Refused)?;
                }
            }
            Gesture::Terrain { cost } => {
                for cell in cells_along(&grid, last, at)
                    .into_iter()
                    .flat_map(|cell| brushed(&grid, self.tools, cell))
                {
                    rules::paint_terrain(Arc::make_mut(&mut history.now.maze), cell, *cost)
                        .map_err(StrokeError::Refused)?;
                }
            }
            Gesture::Route => {
                for cell in cells_along(&grid, last, at) {
                    route::drag(&mut history.now, cell);
                }
            }
            Gesture::Done => {}
        }
        Ok(())
    }

    pub fn release(self, history: &mut History) {
        match self.gesture {
            Gesture::Walls(mut pen) => pen.release(Arc::make_mut(&mut history.now.maze), self.last),
            Gesture::Carry { now, toggles: true, .. } => {
                marks::remove(Arc::make_mut(&mut history.now.maze), now);
            }
            Gesture::Mask { .. } => grid::settle(&mut history.now),
            _ => {}
        }
        history.commit();
    }

    /// The ends of the line or rectangle being drawn.
    pub fn figure(&self) -> Option<[Point; 2]> {
        if let Gesture::Figure { from, to, .. } = self.gesture { Some([from, to]) } else { None }
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.gesture, Gesture::Carry { .. })
    }
}

/// The cells under the mask's brush.
pub fn brushed(grid: &Grid, tools: ToolSettings, cell: Cell) -> Vec<Cell> {
    let centre = grid.centre(cell);
    let across = f64::from(tools.brush);
    let floor = |cell| grid.position(cell).floor;
    let mut cells = cells_in(grid, Rect::around(centre, point(across, across)));
    cells.retain(|&other| {
        floor(other) == floor(cell) && (grid.centre(other) - centre).length() < across / 2.0
    });
    cells
}

/// Picks up the mark that is in `cell`, or puts one there.
fn lift(
    draft: &mut Draft,
    tools: ToolSettings,
    mark: Mark,
    cell: Cell,
) -> Result<Gesture, StrokeError> {
    let is_its_kind =
        |here: &Mark| *here == mark || matches!((here, mark), (Mark::Portal(_), Mark::Portal(_)));
    if let Some(mark) = Mark::at(&draft.maze, cell).filter(is_its_kind) {
        return Ok(Gesture::Carry { mark, from: Some(cell), now: cell, toggles: true });
    } else if !mark.fits(draft, cell) {
        return Err(StrokeError::Message(if grid::is_inside(draft, cell) {
            if marks::is_end(&draft.maze, cell) {
                "edit-cell-is-an-end"
            } else {
                "edit-cell-is-taken"
            }
        } else {
            "edit-cell-is-out"
        }));
    }
    let distance =
        |goal: &Cell| (draft.maze.grid().centre(*goal) - draft.maze.grid().centre(cell)).length();
    let nearest_goal =
        draft.maze.goals().iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let from = nearest_goal.filter(|_| mark == Mark::Goal && !tools.adds_goals);
    mark.put(draft, from, cell).map_err(StrokeError::Refused)?;
    Ok(match mark {
        Mark::Portal(_) => Gesture::NewPortals { first: cell },
        _ => Gesture::Carry { mark, from, now: cell, toggles: false },
    })
}

/// From no bridge to one over a tunnel that runs east, to one over a tunnel that runs south, to a
/// plain crossroads.
fn turn_bridge(maze: &mut Maze, cell: Cell) -> Result<Gesture, StrokeError> {
    let has_room = match maze.tunnel_under(cell) {
        None => maze.set_crossing(cell, Way::EAST),
        Some(Way::EAST) => maze.set_crossing(cell, Way::SOUTH),
        Some(_) => maze.grid().sides(cell).iter().all(|way| maze.set_wall(cell, way, false)),
    };
    has_room.then_some(Gesture::Done).ok_or(StrokeError::Message("edit-no-room-for-bridge"))
}

/// Removes a cell's stairs, or gives it some: up, or from the top floor down.
fn toggle_stairs(maze: &mut Maze, cell: Cell) -> Result<Gesture, StrokeError> {
    let stairs = maze.exits(cell).iter().find(|way| way.is_stairs());
    let is_done = match stairs {
        Some(way) => maze.set_wall(cell, way, true),
        None => maze.set_wall(cell, Way::UP, false) || maze.set_wall(cell, Way::DOWN, false),
    };
    is_done.then_some(Gesture::Done).ok_or(StrokeError::Message("edit-cell-is-out"))
}
