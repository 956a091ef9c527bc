//! Animates a generator in the terminal, a step at a time. Name one to choose it: `watch wilson`.

use std::thread::sleep;
use std::time::Duration;

use mazewing_core::{Cell, Error, Event, Generation, Generator, Maze, Recipe, Way};

const STEPS_IN_A_FRAME: u64 = 3;

/// Each cell with its south and east walls.
fn picture(maze: &Maze, current: Option<Cell>) -> String {
    let (grid, mut text) = (maze.grid(), format!(" {}", "__".repeat(maze.grid().cols() as usize)));
    for cell in grid.cells() {
        let side = |way, wall| if maze.exits(cell).contains(way) { ' ' } else { wall };
        if grid.position(cell).col == 0 {
            text.push_str("\n|");
        }
        text.push(if current == Some(cell) { '@' } else { side(Way::SOUTH, '_') });
        text.push(side(Way::EAST, '|'));
    }
    text
}

fn main() -> Result<(), Error> {
    let generator =
        std::env::args().nth(1).map_or(Ok(Generator::Backtracker), |name| name.parse())?;
    let mut generation = Generation::new(&Recipe::new(12, 24).generator(generator))?;
    let mut done = false;
    while !done {
        let mut current = None;
        done = generation.advance_watched(STEPS_IN_A_FRAME, |event| {
            if let Event::Moved(cell) = event {
                current = Some(cell);
            }
        });
        println!(
            "\x1b[H\x1b[J{}\n{generator}, step {}",
            picture(generation.maze(), current),
            generation.steps()
        );
        sleep(Duration::from_millis(30));
    }
    Ok(())
}
