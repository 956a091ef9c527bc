//! From a plane of wall and road to a maze with a block for each pixel.

use mazewing_core::Maze;

use crate::Error;
use crate::read::picture::plane::Plane;
use crate::read::picture::regions::{MAIN, ROAD};
use crate::read::picture::slices::pause;

pub async fn to_maze(slots: &Plane) -> Result<Maze, Error> {
    let is_wall = |row: u32, col: u32| !matches!(slots.at(col as usize, row as usize), ROAD | MAIN);
    pause().await;
    Ok(Maze::from_blocks(slots.height as u32, slots.width as u32, is_wall)?)
}
