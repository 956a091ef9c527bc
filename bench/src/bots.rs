//! Our side of a bot's dialogue: reading each line, carrying it out and wording the reply.

use std::fmt::Write;
use std::hint::black_box;
use std::sync::Arc;

use anyhow::Result;
use mazewing_core::micromouse::{Command, Simulator};
use mazewing_core::{Generator, Recipe};

use crate::clock::{Contestant, Score, race, timed};

const COMMANDS: usize = 2_000_000;
/// What a typical bot sends for one cell.
const LINES: [&str; 8] = [
    "wallFront\n",
    "wallLeft\n",
    "wallRight\n",
    "setWall 3 12 n\n",
    "setText 3 12 41\n",
    "setColor 3 12 G\n",
    "turnRight\n",
    "moveForward\n",
];

pub fn report() -> Result<()> {
    let maze = Arc::new(Recipe::new(16, 16).generator(Generator::Micromouse).generate()?);
    let ours: Contestant<'_> = Box::new(|_| {
        let mut simulator = Simulator::new(maze.clone())?;
        let mut replies = String::new();
        let run = timed(|| {
            LINES.iter().cycle().take(COMMANDS).try_for_each(|line| {
                replies.clear();
                let reply = Command::parse(black_box(line)).and_then(|it| simulator.execute(&it));
                reply.map_or(Ok(()), |reply| writeln!(black_box(&mut replies), "{reply}"))
            })
        });
        run.result?;
        Ok(run.seconds)
    });
    let seconds = race(&[ours], Score::BestOf(5))?[0];
    crate::head(&["Work", "Commands a second"]);
    println!("| the simulator | {:.0} |", COMMANDS as f64 / seconds);
    Ok(())
}
