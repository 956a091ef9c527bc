//! Which maze comes after this one.

use mazewing_core::{Generator, Recipe};
use mazewing_game::{Game, Origin, journey};

use crate::screens::JourneyMap;
use crate::shell::{Shell, fresh_seed};

/// A fresh maze of the same kind or, for one with no recipe, a garden of about its size. A level
/// leads to the map.
pub fn another(shell: &mut Shell, game: &Game) {
    if matches!(game.origin(), Origin::Journey(_)) {
        return shell.open(JourneyMap);
    }
    let (maze, grid) = (game.maze(), game.maze().grid());
    let in_blocks =
        |count: u32| (if maze.is_blocks() { count } else { 2 * count + 1 }).clamp(15, 201);
    let garden =
        || Recipe::new(in_blocks(grid.rows()), in_blocks(grid.cols())).generator(Generator::Garden);
    shell.play_recipe(maze.recipe().cloned().unwrap_or_else(garden).seed(fresh_seed()));
}

/// What follows a win: the name of its button, and the doing of it.
pub fn after_a_win(game: &Game) -> (&'static str, fn(&mut Shell, &Game)) {
    match game.origin() {
        Origin::Journey(level) if level == journey::LEVELS.end() => {
            ("journey-map", |shell, _| shell.open(JourneyMap))
        }
        Origin::Journey(_) => ("next-level", |shell, game| {
            if let Origin::Journey(level) = game.origin() {
                shell.play_origin(Origin::Journey(level + 1));
            }
        }),
        _ => ("next-maze", another),
    }
}
