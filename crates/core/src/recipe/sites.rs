//! Where stairs and crossings may go. Choosing them first lets every generator build them without
//! knowing of them.

use crate::bit_set::BitSet;
use crate::grid::{AnyLattice, Lattice};
use crate::random::Rng;
use crate::{Cell, Grid, Maze, Way};

const CELLS_FOR_EACH_STAIRS: u64 = 30;

/// A few cells of each floor but the last. No cell gets stairs both up and down.
pub(super) fn stair_sites(grid: &Grid, cells: &BitSet, rng: &mut Rng) -> BitSet {
    let (layers, mut sites) = (AnyLattice::of(grid), BitSet::new(grid.slots()));
    let floor_cells = cells.count() / u64::from(grid.floors());
    let mut vacant = cells.clone();
    if floor_cells > 8 {
        // These are where the ends usually go.
        [cells.next_from(0), cells.last()].into_iter().flatten().for_each(|end| vacant.remove(end));
    }
    for floor in 0..grid.floors() - 1 {
        let (first, end) = (grid.row_start(floor, 0).index(), grid.row_start(floor + 1, 0).index());
        let fits =
            |vacant: &BitSet, cell: usize| vacant.contains(layers.step(Cell::at(cell), Way::UP));
        for _ in 0..(floor_cells / CELLS_FOR_EACH_STAIRS).max(2).min(floor_cells / 2) {
            let search = |from| {
                std::iter::successors(vacant.next_from(from), |&cell| vacant.next_from(cell + 1))
            };
            let site_from = |from| {
                search(from).take_while(|&cell| cell < end).find(|&cell| fits(&vacant, cell))
            };
            if let Some(site) =
                site_from(first + rng.index(end - first)).or_else(|| site_from(first)).map(Cell::at)
            {
                sites.insert(site);
                vacant.remove(site);
                vacant.remove(layers.step(site, Way::UP));
            }
        }
    }
    sites
}

/// Cells with all eight neighbours, no stairs, and no crossing beside them. That keeps the grid in
/// one piece.
pub(super) fn tunnel_sites(
    layers: AnyLattice<'_>,
    cells: &BitSet,
    percent: u8,
    rng: &mut Rng,
) -> BitSet {
    let grid = layers.grid;
    let (mut tunnels, mut taken) = (BitSet::new(2 * grid.slots()), BitSet::new(grid.slots()));
    for cell in cells.iter().map(Cell::at) {
        let [west, north, south] =
            [Way::WEST, Way::NORTH, Way::SOUTH].map(|way| layers.step(cell, way));
        let surrounded = [north, cell, south]
            .iter()
            .all(|middle| cells.word_at(middle.index() - 1) & 0b111 == 0b111);
        let has_stairs = layers.ways(cell).iter().any(Way::is_stairs);
        if surrounded
            && !has_stairs
            && !taken.contains(west)
            && !taken.contains(north)
            && rng.chance(percent)
        {
            taken.insert(cell);
            tunnels.insert(grid.owned_edge(cell, rng.below(2) as u8));
        }
    }
    tunnels
}

/// Keeps the crossings whose bridge and tunnel were both carved, and makes plain cells of the
/// others.
pub(super) fn settle_crossings(maze: &mut Maze) {
    let (Some(mut tunnels), Some(passages)) = (maze.tunnels.take(), &mut maze.passages) else {
        return;
    };
    let plain = AnyLattice::of(&maze.grid);
    let mut from = 0;
    while let Some(site) = tunnels.next_from(from) {
        from = site + 1;
        let (cell, line) =
            (Cell::at(site % maze.grid.slots()), Way((site / maze.grid.slots()) as u8));
        let bridge = [Way(line.0 ^ 1), Way(line.0 ^ 3)].map(|way| plain.edge(cell, way));
        if !passages.contains(plain.edge(cell, plain.back(cell, line))) {
            tunnels.remove(site);
        } else if !bridge.iter().all(|&end| passages.contains(end)) {
            // The bridge is a dead end, so the cell can join the tunnel instead and the maze stays
            // perfect.
            tunnels.remove(site);
            bridge.into_iter().for_each(|end| passages.remove(end));
            passages.insert(plain.edge(cell, line));
        }
    }
    maze.tunnels = tunnels.next_from(0).is_some().then_some(tunnels);
}
