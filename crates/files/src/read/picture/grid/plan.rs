//! The walls that were read, as blocks, and what their outline says: is this a whole maze, and
//! where are its gaps?

use mazewing_core::{Grid, Maze, Position, Shape, Way};

use crate::Error;
use crate::read::picture::plane::{Plane, Point, Rect, X, Y, beside, position};
use crate::read::picture::{blobs, outside};

pub use crate::read::picture::regions::{MAIN, OUTSIDE, ROAD, WALL};
use crate::read::picture::regions::{mark_main, openings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// A wall runs round a rectangle.
    Rectangle,
    /// A wall runs round some other shape.
    Silhouette,
    /// No wall runs round it.
    Open,
}

/// Something round a maze that passes for its outer wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surround {
    /// A border or a table: the ring inside it is road but for two blocks.
    Border,
    /// The ground of a maze in the other shade: the ring inside it is mostly wall too.
    Ground,
}

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub cell: Position,
    /// The way out, in columns and rows.
    pub outward: [f64; 2],
}

pub struct Plan {
    /// Blocks, or the block expansion of a thin-walled maze.
    pub slots: Plane,
    pub blocks: bool,
    pub outline: Outline,
    /// In reading order.
    pub gaps: Vec<Gap>,
    /// The two cells of the only gap, if it is two wide: that may be an entrance beside an exit.
    pub double_gap: Option<[Position; 2]>,
}

impl Plan {
    /// `corridor` is in slots. With no `margin` round them, blocks are not taken for a silhouette.
    pub fn new(slots: Plane, blocks: bool, corridor: usize, margin: bool) -> Self {
        let mut plan =
            Self { slots, blocks, outline: Outline::Open, gaps: Vec::new(), double_gap: None };
        if let Some(breaks) = ring_gaps(&plan.slots, plan.slots.bounds(), corridor + 2) {
            plan.take_as_rectangle(breaks);
        } else if margin || !blocks {
            plan.take_as_silhouette(corridor);
        }
        plan.gaps.sort_by_key(|door| door.cell);
        plan.gaps.dedup_by_key(|door| door.cell);
        plan
    }

    fn take_as_rectangle(&mut self, mut breaks: Vec<[usize; 2]>) {
        if breaks.len() > 2 {
            let mut regions = self.slots.clone();
            let (largest, all) = mark_main(&mut regions);
            // The roads of a maze, taken for its walls, leave a ring with a region behind each of
            // many gaps.
            if breaks.len() > 3 && largest * 5 < all * 3 {
                return;
            }
            if largest * 5 >= all * 4 {
                breaks.retain(|&[x, y]| regions.at(x, y) == MAIN);
            }
        }
        if self.slots.find(ROAD, 0).is_some() {
            self.gaps = breaks.iter().filter_map(|&gap| self.door(&self.slots, gap)).collect();
            self.outline = Outline::Rectangle;
            if let (&[[x, y]], &[door], false) = (&breaks[..], &self.gaps[..], self.blocks) {
                let other = if door.outward[X] == 0.0 { [x + 1, y] } else { [x, y + 1] };
                let is_double =
                    (x + y) % 2 == 0 && self.slots.get(other[X], other[Y]) == Some(ROAD);
                self.double_gap = self
                    .door(&self.slots, other)
                    .filter(|_| is_double)
                    .map(|other| [door.cell, other.cell]);
            }
        }
    }

    fn take_as_silhouette(&mut self, corridor: usize) {
        let mut slots = self.slots.clone();
        outside::close(&mut slots, corridor);
        let (largest, all) = mark_main(&mut slots);
        let breaks = openings(&slots);
        let walls = slots.data.iter().filter(|&&slot| slot == WALL).count();
        // Scattered blocks enclose a little by chance, which thin walls do not.
        let is_maze = if self.blocks {
            largest >= 40 && largest * 5 >= all * 4 && all * 2 >= walls
        } else {
            largest >= 7 && largest * 3 >= all && all * 4 >= walls
        };
        if !is_maze || breaks.len() > 3 + largest / 400 {
            return;
        }
        self.gaps = breaks.iter().filter_map(|&gap| self.door(&slots, gap)).collect();
        if !self.blocks {
            drop_hollows(&mut slots);
        }
        slots.replace(MAIN, ROAD);
        self.slots = slots;
        self.outline = Outline::Silhouette;
    }

    fn door(&self, slots: &Plane, gap: [usize; 2]) -> Option<Gap> {
        let out = beside(gap)
            .iter()
            .position(|&[x, y]| slots.get(x, y).is_none_or(|slot| slot == OUTSIDE))?;
        let outward = [[0.0, -1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, 1.0]][out];
        if self.blocks {
            return Some(Gap { cell: position(gap), outward });
        }
        let [x, y] = beside(gap)[3 - out];
        slots.get(x, y)?;
        let (row, col) = (y.saturating_sub(1) / 2, x.saturating_sub(1) / 2);
        Some(Gap { cell: Position::new(row as u32, col as u32), outward })
    }

    /// Its columns and rows.
    pub fn size(&self) -> [usize; 2] {
        [self.slots.width, self.slots.height].map(|side| if self.blocks { side } else { side / 2 })
    }

    /// What an outer wall with one gap or none may really be, by the ring of slots inside it.
    pub fn surround(&self) -> Option<Surround> {
        let [right, bottom] = self.slots.bounds().to.map(|side| side.saturating_sub(2));
        if self.outline != Outline::Rectangle || self.gaps.len() > 1 || right.min(bottom) <= 4 {
            return None;
        }
        let rows = (1..=right).flat_map(|x| [[x, 1], [x, bottom]]);
        let ring = rows.chain((2..bottom).flat_map(|y| [[1, y], [right, y]]));
        match ring.clone().filter(|&[x, y]| self.slots.at(x, y) == WALL).count() {
            ..=2 => Some(Surround::Border),
            walls => (walls * 2 > ring.count()).then_some(Surround::Ground),
        }
    }

    /// The share of the inner corners of a thin-walled maze that no wall touches.
    pub fn bare_share(&self) -> f64 {
        let [cols, rows] = self.size();
        let bare = (1..rows)
            .map(|row| (1..cols).filter(|col| self.slots.at(2 * col, 2 * row) == ROAD).count());
        bare.sum::<usize>() as f64 / (cols * rows) as f64
    }

    /// The middle of the open space nearest the middle of the maze, if there are few such spaces
    /// and one lies in its middle third. In such a room, a post or a block of wall is missing.
    pub fn central_room(&self) -> Option<Position> {
        const MOST_ROOMS: usize = 3;
        let slots = &self.slots;
        let is_clear = |x: usize, y: usize| {
            let around = Rect::of_pixel([x, y]).grown(1, slots.bounds());
            slots.at(x, y) == ROAD
                && around.area() == 9
                && around.pixels().all(|[x, y]| slots.at(x, y) == ROAD)
        };
        let rooms = blobs::find(
            &Plane::from_fn(slots.width, slots.height, |x, y| is_clear(x, y).into()),
            |clear| clear,
        );
        let middle = slots.bounds().centre();
        let is_central = |centre: &Point| {
            [X, Y].iter().all(|&axis| (centre[axis] - middle[axis]).abs() <= middle[axis] / 3.0)
        };
        let centre = rooms
            .iter()
            .map(|room| room.centre())
            .find(is_central)
            .filter(|_| rooms.len() <= MOST_ROOMS)?;
        let [col, row] = centre.map(|at| if self.blocks { at } else { (at - 0.5) / 2.0 } as u32);
        Some(Position::new(row, col))
    }

    /// How many of the inner grid lines that cross `axis` have a thin wall, or the side of a block,
    /// on them.
    pub fn lines_with_walls(&self, axis: usize) -> usize {
        let size = self.size();
        let slot = |line: usize, across: usize| {
            if axis == X { self.slots.at(line, across) } else { self.slots.at(across, line) }
        };
        let has_wall = |&line: &usize| {
            (0..size[1 - axis]).any(|cell| match self.blocks {
                true => slot(line - 1, cell) != slot(line, cell),
                false => slot(2 * line, 2 * cell + 1) == WALL,
            })
        };
        (1..size[axis]).filter(has_wall).count()
    }

    /// How many sides of the cells of a thin-walled maze have no wall.
    pub fn passage_count(&self) -> usize {
        let in_row = |y: usize| {
            self.slots
                .row(y)
                .iter()
                .skip(1 - y % 2)
                .step_by(2)
                .filter(|&&slot| slot == ROAD)
                .count()
        };
        (0..self.slots.height).map(in_row).sum()
    }

    /// The share of the cells of a thin-walled maze that are filled in.
    pub fn filled_share(&self) -> f64 {
        let [cols, rows] = if self.blocks { return 0.0 } else { self.size() };
        let filled = (0..rows).map(|row| {
            (0..cols).filter(|col| self.slots.at(2 * col + 1, 2 * row + 1) == WALL).count()
        });
        filled.sum::<usize>() as f64 / (cols * rows) as f64
    }

    pub fn to_maze(&self) -> Result<Maze, Error> {
        let [cols, rows] = self.size().map(|side| side as u32);
        let is_road = |x: u32, y: u32| self.slots.at(x as usize, y as usize) == ROAD;
        if self.blocks {
            return Ok(Maze::from_blocks(rows, cols, |row, col| !is_road(col, row))?);
        }
        let grid = Grid::new(Shape::Square, rows, cols)?;
        let mut maze = Maze::walled(grid)?;
        for cell in grid.cells() {
            let Position { row, col, .. } = grid.position(cell);
            let (x, y) = (2 * col + 1, 2 * row + 1);
            if !is_road(x, y) {
                maze.set_solid(cell, true);
            }
            for (way, x, y) in [(Way::EAST, x + 1, y), (Way::SOUTH, x, y + 1)] {
                if is_road(x, y) {
                    maze.set_wall(cell, way, false);
                }
            }
        }
        Ok(maze)
    }
}

/// The middle of each gap, if a wall runs round `rect` with few gaps and none wider than `widest`.
pub fn ring_gaps(slots: &Plane, rect: Rect, widest: usize) -> Option<Vec<[usize; 2]>> {
    if rect.side(X).min(rect.side(Y)) < 3 {
        return None;
    }
    let [left, top] = rect.from;
    let [right, bottom] = rect.to.map(|end| end - 1);
    let mut ring: Vec<[usize; 2]> = (left..right).map(|x| [x, top]).collect();
    ring.extend((top..bottom).map(|y| [right, y]));
    ring.extend((left + 1..=right).rev().map(|x| [x, bottom]));
    ring.extend((top + 1..=bottom).rev().map(|y| [left, y]));
    let is_wall = |&[x, y]: &[usize; 2]| slots.at(x, y) == WALL;
    let first_wall = ring.iter().position(is_wall)?;
    ring.rotate_left(first_wall);
    let breaks: Vec<&[[usize; 2]]> = ring.split(is_wall).filter(|gap| !gap.is_empty()).collect();
    if breaks.iter().any(|gap| gap.len() > widest)
        || breaks.iter().map(|gap| gap.len()).sum::<usize>() * 4 > ring.len()
    {
        return None;
    }
    // A corner that is merely rounded off leads nowhere.
    let leads_in = |&&[x, y]: &&[usize; 2]| {
        let inner = (x.clamp(left + 1, right - 1), y.clamp(top + 1, bottom - 1));
        (inner.0 == x || inner.1 == y) && slots.at(inner.0, inner.1) != WALL
    };
    let middle = |gap: &&[[usize; 2]]| {
        let ways_in: Vec<_> = gap.iter().filter(leads_in).collect();
        ways_in.get(ways_in.len().saturating_sub(1) / 2).map(|&&slot| slot)
    };
    Some(breaks.iter().filter_map(middle).collect())
}

/// Puts outside the holes and notches of a silhouette: lesser regions with no wall between any two
/// of their cells.
fn drop_hollows(slots: &mut Plane) {
    const THIS: u8 = 4;
    let mut from = 0;
    while let Some(seed) = slots.find(ROAD, from) {
        from = slots.index(seed);
        let bounds = slots.flood(seed, THIS).1;
        let divides = |x: usize, y: usize| {
            let [above, left, right, below] =
                beside([x, y]).map(|[x, y]| slots.get(x, y) == Some(THIS));
            (x + y) % 2 == 1
                && slots.at(x, y) == WALL
                && if x % 2 == 1 { above && below } else { left && right }
        };
        let is_maze = (bounds.from[Y]..bounds.to[Y])
            .any(|y| (bounds.from[X]..bounds.to[X]).any(|x| divides(x, y)));
        slots.flood(seed, if is_maze { MAIN } else { OUTSIDE });
    }
}
