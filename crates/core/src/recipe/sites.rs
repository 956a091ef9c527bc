//! Where stairs and crossings may go. Choosing them first lets every generator build them without
//! knowing of them.

use crate::bit_set::BitSet;
use crate::grid::{AnyLattice, Lattice};
use crate::random::Rng;
use crate::{Cell, Grid, Maze, Way};

const CELLS_FOR_EACH_STAIRS: u64 = 30;

/// A few cells of each floor but the last. No cell gets stairs both up and down.
pub(super) fn stair_sites(grid: &Grid, cells: &BitSet, rng: &mut Rng) -> BitSet {
    let lattice = AnyLattice::of(grid);
    let mut sites = BitSet::new(grid.slots());
    let floor_cells = cells.count() / u64::from(grid.floors());
    let mut vacant = cells.clone();
    if floor_cells > 8 {
        // These are where the ends usually go.
        for end in [cells.next_from(0), cells.last()].into_iter().flatten() {
            vacant.remove(end);
        }
    }
    for floor in 0..grid.floors() - 1 {
        let first = grid.row_start(floor, 0).index();
        let end = grid.row_start(floor + 1, 0).index();
        for _ in 0..(floor_cells / CELLS_FOR_EACH_STAIRS).max(2).min(floor_cells / 2) {
            // The first cell of this floor, from a slot on, that is vacant both here and above.
            let site_from = |from| {
                std::iter::successors(vacant.next_from(from), |&slot| vacant.next_from(slot + 1))
                    .take_while(|&slot| slot < end)
                    .map(Cell::at)
                    .find(|&cell| vacant.contains(lattice.step(cell, Way::UP)))
            };
            let random_slot = first + rng.index(end - first);
            if let Some(site) = site_from(random_slot).or_else(|| site_from(first)) {
                sites.insert(site);
                vacant.remove(site);
                vacant.remove(lattice.step(site, Way::UP));
            }
        }
    }
    sites
}

/// Cells with all eight neighbours, no stairs, and no crossing beside them. That keeps the grid in
/// one piece.
pub(super) fn tunnel_sites(
    lattice: AnyLattice<'_>,
    cells: &BitSet,
    percent: u8,
    rng: &mut Rng,
) -> BitSet {
    let grid = lattice.grid;
    let mut tunnels = BitSet::new(2 * grid.slots());
    let mut taken = BitSet::new(grid.slots());
    for cell in cells.iter().map(Cell::at) {
        let [west, north, south] =
            [Way::WEST, Way::NORTH, Way::SOUTH].map(|way| lattice.step(cell, way));
        let surrounded = [north, cell, south]
            .iter()
            .all(|middle| cells.word_at(middle.index() - 1) & 0b111 == 0b111);
        let has_stairs = lattice.ways(cell).iter().any(Way::is_stairs);
        let touches_a_crossing = taken.contains(west) || taken.contains(north);
        if surrounded && !has_stairs && !touches_a_crossing && rng.chance(percent) {
            taken.insert(cell);
            tunnels.insert(grid.owned_edge(cell, rng.below(2) as u8));
        }
    }
    tunnels
}

/// Keeps the crossings whose bridge and tunnel were both carved, and makes plain cells of the
/// others.
pub(super) fn settle_crossings(maze: &mut Maze) {
    let Some(mut tunnels) = maze.tunnels.take() else { return };
    let Some(passages) = &mut maze.passages else { return };
    let plain = AnyLattice::of(&maze.grid);
    let mut from = 0;
    while let Some(site) = tunnels.next_from(from) {
        from = site + 1;
        let (cell, line) = maze.grid.tunnel_site(site);
        let bridge = line.perpendiculars().map(|way| plain.edge(cell, way));
        let is_tunnel_carved = passages.contains(plain.edge(cell, plain.back(cell, line)));
        if !is_tunnel_carved {
            tunnels.remove(site);
        } else if !bridge.iter().all(|&end| passages.contains(end)) {
            // The bridge is a dead end, so the cell can join the tunnel instead and the maze stays
            // perfect.
            tunnels.remove(site);
            for end in bridge {
                passages.remove(end);
            }
            passages.insert(plain.edge(cell, line));
        }
    }
    maze.tunnels = tunnels.next_from(0).is_some().then_some(tunnels);
}
