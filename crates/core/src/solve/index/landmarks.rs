//! A guess at the distance left that knows about walls (Goldberg and Harrelson's ALT).
//!
//! Two places are at least as far apart as their distances to a landmark differ. Landmarks far from
//! each other make that a good guess in a maze, where the straight line says almost nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::subgoals::AdjacencyLists;

pub(super) const LANDMARKS: usize = 16;

/// The distance to each landmark; 0 outside the landmarks' region.
pub(super) type LandmarkDistances = [u64; LANDMARKS];

/// No route between two places with these bearings is shorter.
#[inline]
pub(super) fn least_distance(from: &LandmarkDistances, to: &LandmarkDistances) -> u64 {
    from.iter().zip(to).fold(0, |most, (from, to)| most.max(from.abs_diff(*to)))
}

/// The bearings of every node. Each landmark is the node of `first`'s region that is farthest from
/// those before it.
pub(super) fn measure(links: &AdjacencyLists, first: u32) -> Vec<LandmarkDistances> {
    let mut to_landmarks = vec![[0; LANDMARKS]; links.nodes()];
    let mut to_nearest = distances(links, first);
    for landmark in 0..LANDMARKS {
        let farthest = (0..links.nodes()).max_by_key(|&node| to_nearest[node]).unwrap_or_default();
        for ((distance, to_landmarks), nearest) in distances(links, farthest as u32)
            .into_iter()
            .zip(&mut to_landmarks)
            .zip(&mut to_nearest)
        {
            to_landmarks[landmark] = distance.unwrap_or(0);
            *nearest = if landmark == 0 { distance } else { distance.min(*nearest) };
        }
    }
    to_landmarks
}

/// Dijkstra's algorithm.
fn distances(links: &AdjacencyLists, from: u32) -> Vec<Option<u64>> {
    let (mut best, mut heap) = (vec![None; links.nodes()], BinaryHeap::from([Reverse((0, from))]));
    best[from as usize] = Some(0);
    while let Some(Reverse((cost, node))) = heap.pop() {
        if best[node as usize] != Some(cost) {
            continue;
        }
        for link in links.of(node) {
            if best[link.node as usize].is_none_or(|known| cost + link.cost < known) {
                best[link.node as usize] = Some(cost + link.cost);
                heap.push(Reverse((cost + link.cost, link.node)));
            }
        }
    }
    best
}
