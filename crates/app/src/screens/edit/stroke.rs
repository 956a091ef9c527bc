//! What a tool does from a press to its release. Points are in the maze's plane, so pointer and
//! keyboard share this.

use std::sync::Arc;

use mazewing_core::{Cell, Error, Grid, Maze, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, point};
use mazewing_game::Draft;

use super::history::History;
use super::marks::{self, Mark};
use super::pen::Pen;
use super::reach::{cell_near, cells_along, cells_in};
use super::tool::{Kit, Tool};
use super::{figures, ground, route};

/// With the wall tool, a press this near the middle of a mark picks it up.
const GRIP: f64 = 0.26;

/// Why a press did nothing.
pub enum Hitch {
    /// The name of a message.
    Said(&'static str),
    Refused(Error),
}

enum Work {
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
    Route,
    /// The press did it all.
    Done,
}

pub struct Stroke {
    kit: Kit,
    work: Work,
    last: Point,
}

/// The mark that the wall tool would pick up.
pub fn grip_at(maze: &Maze, at: Point) -> Option<(Cell, Mark)> {
    let cell = maze.grid().cell_at(at)?;
    let is_near = maze.is_blocks() || (maze.grid().centre(cell) - at).length() < GRIP;
    Mark::at(maze, cell).filter(|_| is_near && maze.is_open(cell)).map(|mark| (cell, mark))
}

impl Stroke {
    /// `None` where there is nothing to work on. A press that `is_step` begins a walk from cell to
    /// cell by keyboard.
    pub fn press(
        history: &mut History,
        kit: Kit,
        at: Point,
        is_step: bool,
    ) -> Result<Option<Self>, Hitch> {
        let (mut changed, grid) = (history.now.clone(), *history.now.maze.grid());
        let draft = &mut changed;
        let on_floors = (0..grid.floors()).map(|floor| grid.floor_bounds(floor).nearest(at));
        let on_grid = on_floors.min_by(|&a, &b| (a - at).length().total_cmp(&(b - at).length()));
        let at = on_grid.filter(|_| kit.tool.spans()).unwrap_or(at);
        let Some(cell) = cell_near(&grid, at) else { return Ok(None) };
        let work = match (kit.tool, kit.mark_of(kit.tool)) {
            (_, Some(mark)) => lift(draft, kit, mark, cell)?,
            (Tool::Wall, _) => match grip_at(&draft.maze, at).filter(|_| !is_step) {
                Some((cell, mark)) => {
                    Work::Carry { mark, from: Some(cell), now: cell, toggles: false }
                }
                None if draft.maze.is_blocks() => Work::Blocks { builds: draft.maze.is_open(cell) },
                None if is_step => Work::Walls(Pen::stepping(at)),
                None => Work::Walls(Pen::press(Arc::make_mut(&mut draft.maze), at)),
            },
            (Tool::Line | Tool::Rectangle, _) => {
                let Some(from) = figures::snapped(&draft.maze, at) else { return Ok(None) };
                Work::Figure { from, to: from, floor: grid.floor_bounds(grid.position(cell).floor) }
            }
            (Tool::Mask, _) => Work::Mask { brings_in: !ground::is_inside(draft, cell) },
            (Tool::Route, _) => {
                route::press(draft, cell);
                Work::Route
            }
            (Tool::Bridge, _) => turn_bridge(Arc::make_mut(&mut draft.maze), cell)?,
            (Tool::Stairs, _) => toggle_stairs(Arc::make_mut(&mut draft.maze), cell)?,
            _ => return Ok(None),
        };
        history.now = changed;
        let mut stroke = Self { kit, work, last: at };
        stroke.drag(history, at)?;
        Ok(Some(stroke))
    }

    pub fn drag(&mut self, history: &mut History, at: Point) -> Result<(), Hitch> {
        let (last, grid) = (std::mem::replace(&mut self.last, at), *history.now.maze.grid());
        match &mut self.work {
            Work::Walls(pen) => pen.drag(Arc::make_mut(&mut history.now.maze), at),
            Work::Blocks { builds } => {
                let maze = Arc::make_mut(&mut history.now.maze);
                cells_along(&grid, last, at)
                    .into_iter()
                    .for_each(|cell| figures::set_block(maze, cell, *builds));
            }
            Work::Figure { from, to, floor } => {
                let end = figures::snapped(&history.now.maze, floor.nearest(at)).unwrap_or(*to);
                if std::mem::replace(to, end) != end || last == at {
                    history.revert();
                    let maze = Arc::make_mut(&mut history.now.maze);
                    match self.kit.tool {
                        Tool::Line => figures::line(maze, *from, end, self.kit.line_builds),
                        _ => figures::rectangle(maze, *from, end, self.kit.inside),
                    }
                }
            }
            Work::Carry { mark, from, now, toggles } => {
                let is_free = |&cell: &Cell| cell != *now && mark.fits(history.committed(), cell);
                if let Some(cell) = cell_near(&grid, at).filter(is_free) {
                    // What it passes over on its way stays as it was.
                    let mut draft = history.committed().clone();
                    mark.put(&mut draft, *from, cell).map_err(Hitch::Refused)?;
                    (history.now, *now, *toggles) = (draft, cell, false);
                }
            }
            Work::Mask { brings_in } => {
                for cell in cells_along(&grid, last, at)
                    .into_iter()
                    .flat_map(|cell| brushed(&grid, self.kit, cell))
                {
                    ground::set_inside(&mut history.now, cell, *brings_in)
                        .map_err(Hitch::Refused)?;
                }
            }
            Work::Route => {
                cells_along(&grid, last, at)
                    .into_iter()
                    .for_each(|cell| route::drag(&mut history.now, cell));
            }
            Work::Done => {}
        }
        Ok(())
    }

    pub fn release(self, history: &mut History) {
        match self.work {
            Work::Walls(mut pen) => pen.release(Arc::make_mut(&mut history.now.maze), self.last),
            Work::Carry { now, toggles: true, .. } => {
                marks::remove(Arc::make_mut(&mut history.now.maze), now);
            }
            Work::Mask { .. } => ground::settle(&mut history.now),
            _ => {}
        }
        history.commit();
    }

    /// The ends of the line or rectangle being drawn.
    pub fn figure(&self) -> Option<[Point; 2]> {
        if let Work::Figure { from, to, .. } = self.work { Some([from, to]) } else { None }
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.work, Work::Carry { .. })
    }
}

/// The cells under the mask's brush.
pub fn brushed(grid: &Grid, kit: Kit, cell: Cell) -> Vec<Cell> {
    let (centre, across) = (grid.centre(cell), f64::from(kit.brush));
    let floor = |cell| grid.position(cell).floor;
    let mut cells = cells_in(grid, Rect::around(centre, point(across, across)));
    cells.retain(|&other| {
        floor(other) == floor(cell) && (grid.centre(other) - centre).length() < across / 2.0
    });
    cells
}

/// Picks up the mark that is in `cell`, or puts one there.
fn lift(draft: &mut Draft, kit: Kit, mark: Mark, cell: Cell) -> Result<Work, Hitch> {
    if Mark::at(&draft.maze, cell) == Some(mark) {
        return Ok(Work::Carry { mark, from: Some(cell), now: cell, toggles: true });
    } else if !mark.fits(draft, cell) {
        return Err(Hitch::Said(if ground::is_inside(draft, cell) {
            "edit-cell-is-an-end"
        } else {
            "edit-cell-is-out"
        }));
    }
    let distance =
        |goal: &Cell| (draft.maze.grid().centre(*goal) - draft.maze.grid().centre(cell)).length();
    let nearest_goal =
        draft.maze.goals().iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let from = nearest_goal.filter(|_| mark == Mark::Goal && !kit.adds_goals);
    mark.put(draft, from, cell).map_err(Hitch::Refused)?;
    Ok(Work::Carry { mark, from, now: cell, toggles: false })
}

/// From no bridge to one over a tunnel that runs east, to one over a tunnel that runs south, to a
/// plain crossroads.
fn turn_bridge(maze: &mut Maze, cell: Cell) -> Result<Work, Hitch> {
    let has_room = match maze.tunnel_under(cell) {
        None => maze.set_crossing(cell, Way::EAST),
        Some(Way::EAST) => maze.set_crossing(cell, Way::SOUTH),
        Some(_) => maze.grid().sides(cell).iter().all(|way| maze.set_wall(cell, way, false)),
    };
    has_room.then_some(Work::Done).ok_or(Hitch::Said("edit-no-room-for-bridge"))
}

/// Removes a cell's stairs, or gives it some: up, or from the top floor down.
fn toggle_stairs(maze: &mut Maze, cell: Cell) -> Result<Work, Hitch> {
    let stairs = maze.exits(cell).iter().find(|way| way.is_stairs());
    let is_done = match stairs {
        Some(way) => maze.set_wall(cell, way, true),
        None => maze.set_wall(cell, Way::UP, false) || maze.set_wall(cell, Way::DOWN, false),
    };
    is_done.then_some(Work::Done).ok_or(Hitch::Said("edit-cell-is-out"))
}
