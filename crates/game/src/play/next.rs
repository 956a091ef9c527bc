//! Which maze comes after this one.

use mazewing_core::{Generator, Recipe};

use crate::{Game, Origin, Source, journey};

/// A maze of the classic game.
pub fn classic(rows: u32, cols: u32, seed: u64) -> Recipe {
    Recipe::new(rows, cols).generator(Generator::Garden).seed(seed)
}

/// A fresh maze of the same kind or, for one with no recipe, a garden of about its size. A level
/// has none: the player chooses the next.
pub fn another(game: &Game, seed: u64) -> Option<Source> {
    if matches!(game.origin(), Origin::Journey(_)) {
        return None;
    }
    let maze = game.maze();
    let in_blocks =
        |count: u32| (if maze.is_blocks() { count } else { 2 * count + 1 }).clamp(15, 201);
    let recipe = match maze.recipe() {
        Some(recipe) => recipe.clone().seed(seed),
        None => classic(in_blocks(maze.grid().rows()), in_blocks(maze.grid().cols()), seed),
    };
    Some(recipe.into())
}

/// What follows a win: the next level that the front end `can_show`, or else [`another`] maze.
pub fn after_win(game: &Game, seed: u64, can_show: impl Fn(u8) -> bool) -> Option<Source> {
    let &Origin::Journey(won) = game.origin() else { return another(game, seed) };
    let level = journey::LEVELS.into_iter().find(|&level| level > won && can_show(level))?;
    Some(Source::Origin(Origin::Journey(level)))
}
