//! Compares the generators: how many dead ends each leaves, how long its route is, and how hard.

use mazewing_core::{Error, Generator, Recipe};

const MAZES: u64 = 20;

fn main() -> Result<(), Error> {
    println!("{:16}{:>10}{:>8}{:>12}", "generator", "dead ends", "moves", "difficulty");
    for &generator in Generator::ALL {
        let (mut dead_ends, mut moves, mut difficulty) = (0.0, 0, 0.0);
        for seed in 0..MAZES {
            let measures =
                Recipe::new(31, 31).generator(generator).seed(seed).generate()?.measure()?;
            dead_ends += 100.0 * measures.dead_ends as f64 / measures.cells as f64;
            moves += measures.moves.unwrap_or_default() as u64;
            difficulty += f64::from(measures.difficulty.unwrap_or_default());
        }
        let (dead_ends, difficulty) = (dead_ends / MAZES as f64, difficulty / MAZES as f64);
        println!("{generator:16}{dead_ends:>9.1}%{:>8}{difficulty:>12.1}", moves / MAZES);
    }
    Ok(())
}
