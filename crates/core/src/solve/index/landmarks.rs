//! A heuristic that knows about walls (Goldberg and Harrelson's ALT).
//!
//! By the triangle inequality, two nodes are at least as far apart as their distances to a landmark
//! differ. With landmarks far from each other, that is a good estimate in a maze, where the
//! straight line says almost nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::adjacency::AdjacencyLists;
use crate::solve::cost::Cost;

pub(super) const LANDMARKS: usize = 16;

/// A node's distance to each landmark, or 0 if no route leads there.
pub(super) type LandmarkDistances = [Cost; LANDMARKS];

/// No route between two nodes with these distances is shorter.
#[inline]
pub(super) fn least_distance(from: &LandmarkDistances, to: &LandmarkDistances) -> Cost {
    from.iter().zip(to).fold(0, |most, (from, to)| most.max(from.abs_diff(*to)))
}

/// Chooses the landmarks in the region of the node `first`, and measures every node's distances.
/// Each landmark is the node that is farthest from those before it.
pub(super) fn measure(links: &AdjacencyLists, first: u32) -> Vec<LandmarkDistances> {
    let nodes = 0..links.node_count();
    let mut table = vec![[0; LANDMARKS]; nodes.len()];
    let mut to_nearest = distances_from(links, first);
    for landmark in 0..LANDMARKS {
        let farthest = nodes.clone().max_by_key(|&node| to_nearest[node]).unwrap_or_default();
        let distances = distances_from(links, farthest as u32);
        for (row, distance) in table.iter_mut().zip(&distances) {
            row[landmark] = distance.unwrap_or(0);
        }
        for (nearest, distance) in to_nearest.iter_mut().zip(distances) {
            // `first` is no landmark, so the distances to it are forgotten.
            if landmark == 0 || distance < *nearest {
                *nearest = distance;
            }
        }
    }
    table
}

/// Dijkstra's algorithm.
fn distances_from(links: &AdjacencyLists, from: u32) -> Vec<Option<Cost>> {
    let mut best = vec![None; links.node_count()];
    best[from as usize] = Some(0);
    let mut heap = BinaryHeap::from([Reverse((0, from))]);
    while let Some(Reverse((cost, node))) = heap.pop() {
        if best[node as usize] != Some(cost) {
            continue;
        }
        for link in links.of(node) {
            let total = cost + link.cost;
            if best[link.node as usize].is_none_or(|known| total < known) {
                best[link.node as usize] = Some(total);
                heap.push(Reverse((total, link.node)));
            }
        }
    }
    best
}
