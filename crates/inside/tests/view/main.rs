//! The picture, painted with no display, against the maze that it is of.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod picture;

use mazewing_core::{Cell, Generator, Maze, Recipe, Shape, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Sprite, Theme, point};
use mazewing_inside::{Butterfly, Camera, Quad, Renderer, Scene, Texture, Thing, rise_at};

use picture::Picture;

const WIDTH: usize = 120;
const HEIGHT: usize = 80;
const SCREEN: Point = point(WIDTH as f64, HEIGHT as f64);

fn scene_at<'a>(maze: &'a Maze, theme: &'a Theme, at: Point, heading: f64) -> Scene<'a> {
    Scene {
        maze,
        theme,
        floor: 0,
        is_night: false,
        time: 0.0,
        player: Butterfly { at, heading, flap: 0.0 },
        ghost: None,
        things: &[],
        trail: &[],
        hint: &[],
        tint: None,
    }
}

fn camera_of(scene: &Scene<'_>) -> Camera {
    let Butterfly { at, heading, .. } = scene.player;
    let eye = Renderer::eye_near(scene.maze, 0, at, Point::polar(-0.62, heading));
    Camera::level(eye, heading, SCREEN)
}

fn quads_of(scene: &Scene<'_>, camera: &Camera) -> Vec<Quad> {
    let mut renderer = Renderer::default();
    loop {
        let quads = renderer.render(scene, camera).copied().collect();
        if !renderer.is_behind() {
            return quads;
        }
    }
}

fn colour_at(scene: &Scene<'_>, at: Point, height: f64) -> [f32; 4] {
    let camera = camera_of(scene);
    let pixel = camera.screen_place(at, height).unwrap();
    let picture = Picture::of(&quads_of(scene, &camera), WIDTH, HEIGHT);
    picture.pixels[pixel.y as usize * picture.width + pixel.x as usize]
}

fn every_kind() -> Vec<Maze> {
    let shapes = [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Octagon, Shape::Circle];
    let recipes = shapes.map(|shape| Recipe::new(6, 6).shape(shape).seed(4));
    let blocks = Recipe::new(11, 11).generator(Generator::Garden).seed(4);
    recipes.into_iter().chain([blocks]).map(|recipe| recipe.generate().unwrap()).collect()
}

/// Open cells with each of their sides.
fn sides_of(maze: &Maze) -> impl Iterator<Item = (Cell, Way)> {
    let cells = maze.grid().cells().filter(|&cell| maze.is_open(cell));
    cells.flat_map(|cell| maze.grid().sides(cell).iter().map(move |way| (cell, way)))
}

/// A row of cells with no wall between them, but for one after `wall_after`.
fn corridor(length: u32, wall_after: Option<u32>) -> Maze {
    let grid = mazewing_core::Grid::new(Shape::Square, 2, length).unwrap();
    let mut maze = Maze::walled(grid).unwrap();
    for col in (0..length - 1).filter(|&col| Some(col) != wall_after) {
        maze.set_wall(grid.cell((0, col)).unwrap(), Way::EAST, false);
    }
    maze
}

#[test]
fn in_every_shape_a_side_shows_ground_if_it_is_open_and_a_wall_if_not() {
    for maze in every_kind() {
        for (cell, way) in sides_of(&maze).step_by(11) {
            let centre = maze.grid().centre(cell);
            let door = maze.grid().side(cell, way).at(0.5);
            let mut scene = scene_at(&maze, &Theme::CLASSIC, centre, (door - centre).angle());
            let camera =
                Camera { height: 0.2, ..Camera::level(centre, scene.player.heading, SCREEN) };
            // The player's disc would cover the doorway.
            scene.player.at = centre.toward(door, -1.0);
            let pixel = camera.screen_place(door, 0.0).unwrap();
            let picture = Picture::of(&quads_of(&scene, &camera), WIDTH, HEIGHT);
            let [red, _, blue, _] = picture.pixels[pixel.y as usize * WIDTH + pixel.x as usize];
            let is_wall = blue > 1.6 * red;
            let shape = maze.grid().shape();
            assert_eq!(is_wall, !maze.exits(cell).contains(way), "{shape:?} {cell:?} {way:?}");
        }
    }
}

#[test]
fn the_picture_has_no_hole_at_any_point_of_a_swoop() {
    for (index, maze) in every_kind().iter().enumerate() {
        let scene = scene_at(maze, &Theme::GARDEN, maze.grid().centre(maze.start()), 1.0);
        let camera = camera_of(&scene).swooping(point(-1.0, -1.0), 9.0, index as f64 / 5.0);
        let quads = quads_of(&scene, &camera);
        let mut corners = quads.iter().flat_map(|quad| quad.corners);
        assert!(corners.all(|corner| corner.at.iter().all(|at| at.is_finite())));
        assert!(Picture::of(&quads, WIDTH, HEIGHT).pixels.iter().all(|pixel| pixel[3] > 0.98));
    }
}

#[test]
fn a_swoop_begins_just_as_the_map_shows_the_maze_and_ends_behind_the_player() {
    let level = Camera::level(point(3.5, 4.5), 2.0, SCREEN);
    let top = level.swooping(point(-1.0, -2.0), 8.0, 0.0);
    let seen = top.screen_place(point(5.0, 3.0), 0.0).unwrap();
    assert!((seen - point(48.0, 40.0)).length() < 1e-6, "{seen:?}");
    let end = level.swooping(point(-1.0, -2.0), 8.0, 1.0);
    let [expected, seen] = [level, end].map(|camera| camera.screen_place(point(3.0, 6.0), 0.3));
    assert!((expected.unwrap() - seen.unwrap()).length() < 1e-6);
}

#[test]
fn the_eye_stays_clear_of_every_hedge() {
    for maze in every_kind() {
        let walls = sides_of(&maze).filter(|&(cell, way)| !maze.exits(cell).contains(way));
        let sides = walls.map(|(cell, way)| maze.grid().side(cell, way));
        let along = |side: mazewing_draw::geometry::Side| {
            (0..=20).map(move |step| side.at(f64::from(step) / 20.0))
        };
        let points: Vec<Point> = sides.flat_map(along).collect();
        for cell in maze.grid().cells().filter(|&cell| maze.is_open(cell)).step_by(3) {
            for degrees in (0..360).step_by(20) {
                let offset = Point::polar(0.62, f64::from(degrees).to_radians());
                let eye = Renderer::eye_near(&maze, 0, maze.grid().centre(cell), offset);
                assert!(points.iter().all(|&wall| (wall - eye).length() > 0.18), "{eye:?}");
            }
        }
    }
}

#[test]
fn a_hedge_hides_what_is_behind_it_but_not_the_beam() {
    let things =
        [(point(4.5, 0.5), Thing::Flag), (point(5.5, 0.5), Thing::Diamond { is_open: true })];
    for (wall_after, is_seen) in [(None, true), (Some(2), false)] {
        let maze = corridor(7, wall_after);
        let bare = scene_at(&maze, &Theme::GARDEN, point(0.5, 0.5), 0.0);
        let scene = Scene { things: &things, ..bare };
        let quads = quads_of(&scene, &camera_of(&scene));
        assert_eq!(quads.iter().any(|quad| quad.texture == Texture::Sprite(Sprite::Flag)), is_seen);
        let [sky, beam] = [bare, scene].map(|scene| colour_at(&scene, point(5.5, 0.5), 2.8));
        assert!(beam[0] > sky[0] + 0.2, "{sky:?} {beam:?}");
    }
}

#[test]
fn at_night_the_lantern_lights_only_what_is_near() {
    let maze = corridor(12, None);
    let day = scene_at(&maze, &Theme::GARDEN, point(0.5, 0.5), 0.0);
    let night = Scene { is_night: true, ..day };
    assert!(colour_at(&night, point(1.2, 0.7), 0.0)[0] > 0.55);
    assert!(colour_at(&night, point(5.5, 0.5), 0.0)[0] < 0.2);
    assert!(colour_at(&day, point(5.5, 0.5), 0.0)[0] > 0.55);
}

#[test]
fn the_work_does_not_grow_with_the_maze() {
    let [small, large] = [40, 40_000].map(|length| {
        let maze = corridor(length, None);
        let scene = scene_at(&maze, &Theme::GARDEN, point(5.5, 0.5), 0.0);
        quads_of(&scene, &camera_of(&scene))
    });
    assert!(small.len() > 1000 && small == large);
}

#[test]
fn the_eye_rises_over_a_bridge_and_ducks_under_it() {
    let maze = Recipe::new(8, 8).weave(80).seed(1).generate().unwrap();
    let crossing = maze.grid().cells().find(|&cell| maze.tunnel_under(cell) == Some(Way::EAST));
    let centre = maze.grid().centre(crossing.unwrap());
    assert!(rise_at(&maze, centre, centre + point(0.0, 0.1), point(0.0, 1.0)) > 0.25);
    assert!(rise_at(&maze, centre, centre + point(0.1, 0.0), point(1.0, 0.0)) < -0.25);
}
