//! Changing a maze. Every change forgets the recipe, which would no longer restore it.

use super::Maze;
use crate::bit_set::BitSet;
use crate::grid::{AnyLattice, Lattice};
use crate::{Cell, Shape, Way};

impl Maze {
    /// Moves the start, removing any item, ice, portal or spider there. From a solid cell there is
    /// no route.
    pub fn set_start(&mut self, cell: Cell) {
        if cell != self.start {
            self.start = cell;
            self.empty(cell);
            self.features.spider.take_if(|spider| *spider == cell);
        }
    }

    /// Makes one cell the only goal, removing any item, ice or portal there.
    pub fn set_goal(&mut self, cell: Cell) {
        if self.goals != [cell] {
            self.goals = vec![cell];
            self.empty(cell);
        }
    }

    /// Adds one more goal, removing any item, ice or portal there.
    pub fn add_goal(&mut self, cell: Cell) {
        if let Err(place) = self.goals.binary_search(&cell) {
            self.goals.insert(place, cell);
            self.empty(cell);
        }
    }

    /// Builds or removes the thin wall on one side of a cell, or its stairs. A crossing that this
    /// touches loses its tunnel.
    ///
    /// Returns false, and changes nothing, where there can be no passage: on the border, beside a
    /// cell that is left out, and anywhere in a block maze.
    pub fn set_wall(&mut self, cell: Cell, way: Way, wall: bool) -> bool {
        let Some(next) = self.grid.neighbour(cell, way) else { return false };
        if self.is_blocks() || !self.is_open(cell) || !self.is_open(next) {
            return false;
        }
        self.remove_tunnel(cell);
        self.remove_tunnel(next);
        if let Some(passages) = &mut self.passages {
            passages.set(AnyLattice::of(&self.grid).edge(cell, way), !wall);
        }
        self.recipe = None;
        true
    }

    /// Makes a block solid or road. In a thin-walled maze, leaves a cell out or brings it back with
    /// all its walls.
    pub fn set_solid(&mut self, cell: Cell, solid: bool) {
        if self.is_open(cell) != solid {
            return;
        }
        if solid && !self.is_blocks() {
            for way in AnyLattice::of(&self.grid).ways(cell) {
                self.set_wall(cell, way, true);
            }
        }
        let open = self.open.get_or_insert_with(|| self.grid.all_cells());
        open.set(cell, !solid);
        if !solid && self.is_masked() && self.open_count() == self.grid.cell_count() {
            self.open = None;
        }
        self.empty(cell);
        self.clear_cost(cell);
        self.features.spider.take_if(|spider| *spider == cell);
    }

    /// Makes a cell a crossing: a tunnel runs under it toward `way`, and a bridge runs over that.
    /// To remove one, set any of the cell's walls.
    ///
    /// Returns false, and changes nothing, unless it is a thin-walled square with no stairs, and
    /// has an open cell that is not a crossing on each side. A maze with ice or the spider can
    /// have none.
    pub fn set_crossing(&mut self, cell: Cell, way: Way) -> bool {
        let sides = [Way::EAST, Way::SOUTH, Way::WEST, Way::NORTH];
        let is_plain = |next: Cell| self.is_open(next) && self.tunnel_under(next).is_none();
        let has_room = self.grid.shape() == Shape::Square
            && self.is_open(cell)
            && sides.iter().all(|&side| self.grid.neighbour(cell, side).is_some_and(is_plain))
            && !self.exits(cell).iter().any(Way::is_stairs);
        let needs_plain_squares = self.has_ice() || self.spider().is_some();
        if self.is_blocks() || needs_plain_squares || !has_room || !sides.contains(&way) {
            return false;
        }
        // The whole tunnel is stored as the edge behind the crossing.
        let line = way.line();
        for side in sides {
            self.set_wall(cell, side, side == line);
        }
        let tunnels = self.tunnels.get_or_insert_with(|| BitSet::new(2 * self.grid.slots()));
        tunnels.insert(self.grid.owned_edge(cell, line.0));
        true
    }

    fn empty(&mut self, cell: Cell) {
        self.remove_item(cell);
        self.thaw(cell);
        self.remove_portals(cell);
    }

    fn remove_tunnel(&mut self, cell: Cell) {
        let Some(line) = self.tunnel_under(cell) else { return };
        let (Some(tunnels), Some(passages)) = (&mut self.tunnels, &mut self.passages) else {
            return;
        };
        let plain = AnyLattice::of(&self.grid);
        passages.remove(plain.edge(cell, plain.back(cell, line)));
        tunnels.remove(plain.edge(cell, line));
        if tunnels.next_from(0).is_none() {
            self.tunnels = None;
        }
    }
}
