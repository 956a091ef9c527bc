//! Measures scrubbing on 200 × 200 cells: jumping to a step, and painting it 800 pixels square as
//! the window does.

use std::time::{Duration, Instant};

use mazewing_core::internal::mix;
use mazewing_core::playback::{Snapshot, Timeline};
use mazewing_core::{Error, Generator, Query, Recipe, Solver};
use mazewing_draw::Raster;
use mazewing_draw::algorithm_view::{AlgorithmPalette, AlgorithmView};

const JUMPS: u64 = 15;
const PIXELS: u32 = 800;

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn main() -> Result<(), Error> {
    let recipe = Recipe::new(200, 200);
    let (maze, blocks) =
        (recipe.generate()?, recipe.clone().generator(Generator::Cave).generate()?);
    let making = Generator::ALL
        .iter()
        .map(|&generator| Snapshot::of_generation(&recipe.clone().generator(generator)));
    let maze_for = |solver: Solver| if solver.supports(&maze) { &maze } else { &blocks };
    let seeking =
        Solver::ALL.iter().map(|&solver| Snapshot::of_search(maze_for(solver), Query::new(solver)));

    println!(
        "{:16} {:>10} {:>9} {:>8} {:>9} {:>6}",
        "algorithm", "steps", "count ms", "jump ms", "paint ms", "MiB"
    );
    for first in making.chain(seeking) {
        let (mut timeline, began) = (Timeline::new(first?), Instant::now());
        let (steps, counting) = (timeline.count(), began.elapsed().as_millis());
        let (mut jumps, mut paints) = (Vec::new(), Vec::new());
        for jump in 0..JUMPS {
            let began = Instant::now();
            let view = AlgorithmView::new(
                timeline.seek(mix(jump) % (steps + 1)),
                &AlgorithmPalette::LIGHT,
            );
            jumps.push(began.elapsed());
            let (bounds, began) = (view.bounds(), Instant::now());
            view.paint(&mut Raster::new(
                PIXELS,
                PIXELS,
                bounds.min,
                f64::from(PIXELS) / bounds.size().x,
            ));
            paints.push(began.elapsed());
        }
        let (name, memory) = (
            timeline.now().state().algorithm().name(),
            timeline.bytes() as f64 / f64::from(1 << 20),
        );
        println!(
            "{name:16} {steps:10} {counting:9} {:8.2} {:9.1} {memory:6.1}",
            median_ms(jumps),
            median_ms(paints)
        );
    }
    Ok(())
}
