//! The cheapest route over random costs, beside a kernel that does nothing else.

use anyhow::{Result, ensure};
use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Maze, Solver};

use crate::clock::{Contestant, Score, race, timed};

const SIDE: usize = 1000;
const GREATEST_COST: u32 = 9;

/// Dial's algorithm from the first cell to the last, in a grid that is ringed with zeros. Like a
/// solver, it keeps each cell's parent and walks the route back. Returns the cost.
fn bucket_kernel(costs: &[u8]) -> Option<u32> {
    const STRIDE: usize = SIDE + 2;
    const BUCKETS: usize = 16;
    const STEPS: [isize; 4] = [1, STRIDE as isize, -1, -(STRIDE as isize)];
    let start = STRIDE + 1;
    let goal = SIDE * STRIDE + SIDE;
    // A cell's cost is cleared when it is queued, since the first way to it is the cheapest.
    let mut unqueued = costs.to_vec();
    let mut came_by = vec![0_u8; costs.len()];
    let mut buckets: [Vec<u32>; BUCKETS] = Default::default();
    buckets[0].push(start as u32);
    unqueued[start] = 0;
    for distance in 0..GREATEST_COST as usize * costs.len() {
        while let Some(cell) = buckets[distance % BUCKETS].pop() {
            if cell as usize == goal {
                let parent = |&at: &usize| at.checked_add_signed(-STEPS[usize::from(came_by[at])]);
                let route = std::iter::successors(Some(goal), parent).take_while(|&at| at != start);
                return Some(route.map(|at| u32::from(costs[at])).sum());
            }
            for (way, step) in STEPS.into_iter().enumerate() {
                let next = (cell as usize).wrapping_add_signed(step);
                let cost = usize::from(unqueued[next]);
                if cost != 0 {
                    unqueued[next] = 0;
                    came_by[next] = way as u8;
                    buckets[(distance + cost) % BUCKETS].push(next as u32);
                }
            }
        }
    }
    None
}

pub fn report() -> Result<()> {
    let mut rng = Rng::new(1, Stream::Patches);
    let mut maze = Maze::from_blocks(SIDE as u32, SIDE as u32, |_, _| false)?;
    maze.set_costs(|_| 1 + rng.below(GREATEST_COST) as u8)?;
    let mut ringed = vec![0; (SIDE + 2) * (SIDE + 2)];
    for (index, cell) in maze.grid().cells().enumerate() {
        ringed[(index / SIDE + 1) * (SIDE + 2) + index % SIDE + 1] = maze.cost(cell);
    }
    let least = bucket_kernel(&ringed).map(f64::from);

    let maze = &maze;
    let kernel: Contestant<'_> = Box::new(|_| Ok(timed(|| bucket_kernel(&ringed)).seconds));
    let ours = |solver: Solver| -> Contestant<'_> {
        Box::new(move |_| {
            let run = timed(|| solver.solve(maze));
            ensure!(run.result?.route().map(|it| it.cost(maze)) == least, "the two costs differ");
            Ok(run.seconds)
        })
    };
    let times = race(&[kernel, ours(Solver::Dijkstra), ours(Solver::AStar)], Score::BestOf(15))?;
    crate::head(&["Search", "ms", "Times the kernel's"]);
    for (name, time) in ["bucket kernel", "dijkstra", "a-star"].into_iter().zip(&times) {
        println!("| {name} | {:.1} | {:.2} |", time * 1e3, time / times[0]);
    }
    Ok(())
}
