//! Ice, terrain, portals and the spider, in pixels.

use mazewing_core::{Maze, Recipe};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::route::lines_of_route;
use mazewing_draw::{Colour, Point, Raster, Scene, Theme, draw};

const SCALE: f64 = 40.0;

/// The middle cell of three as a copier gives it: each pixel black or white.
fn copied(change: impl Fn(&mut Maze, mazewing_core::Cell)) -> Vec<bool> {
    let mut maze = Maze::from_blocks(1, 5, |_, _| false).expect("the size is fine");
    let cell = maze.locate((0, 2)).expect("it is open");
    change(&mut maze, cell);
    let mut raster = Raster::new(SCALE as u32, SCALE as u32, Point { x: 2.0, y: 0.0 }, SCALE);
    raster.clear(Colour::WHITE);
    draw(&Scene::new(&maze, &Theme::INK), raster.region(), &mut raster);
    let lightness =
        |pixel: &[u8]| 3 * u32::from(pixel[0]) + 6 * u32::from(pixel[1]) + u32::from(pixel[2]);
    raster.pixels().chunks(4).map(|pixel| lightness(pixel) < 1600).collect()
}

#[test]
fn everything_can_be_told_apart_in_black_and_white() {
    let costs = [1, 2, 3, 4, 5, 9, 200];
    let mut pictures =
        costs.map(|cost| copied(|maze, cell| _ = maze.set_cost(cell, cost))).to_vec();
    pictures.push(copied(|maze, cell| _ = maze.set_ice(cell, true)));
    pictures.push(copied(|maze, cell| _ = maze.set_spider(Some(cell))));
    pictures
        .push(copied(|maze, cell| _ = maze.add_portals(cell, maze.locate((0, 1)).expect("open"))));
    for (index, one) in pictures.iter().enumerate() {
        for (other_index, other) in pictures[..index].iter().enumerate() {
            let differing = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differing > 25, "{index} and {other_index} differ in {differing} pixels");
        }
    }
}

#[test]
fn an_answer_never_crosses_a_wall_even_through_a_portal() {
    let recipes = [Recipe::new(7, 7).portals(2), Recipe::new(7, 7).portals(1).ice(30).spider(true)];
    for recipe in recipes {
        let maze = recipe.with_suited_loops().generate().expect("the recipe is fine");
        let grid = maze.grid();
        let route = maze.shortest_route().ok().flatten().expect("it can be won");
        for line in lines_of_route(&maze, &route, grid.bounds()) {
            let along = |pair: &[Point]| {
                let [from, to] = [pair[0], pair[1]];
                (0..=100).map(move |step| from.toward(to, f64::from(step) / 100.0))
            };
            let mut cells: Vec<_> =
                line.windows(2).flat_map(along).filter_map(|at| grid.cell_at(at)).collect();
            cells.dedup();
            assert!(cells.windows(2).all(|pair| maze.way_between(pair[0], pair[1]).is_some()));
        }
    }
}
