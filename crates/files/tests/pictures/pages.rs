//! Photos of our own pages, of every shape and with any marks, must give the route of their maze.

use image::RgbaImage;
use mazewing_core::{Ends, Maze, Recipe, Shape, Solver};
use mazewing_files::internal::finish;
use mazewing_files::print::{Colour, Marks, Theme};
use mazewing_files::{Format, ReadOptions, Reading, WriteOptions, read, write};

use crate::camera::Camera;
use crate::drawing::jpeg;
use crate::model::Dice;
use crate::sweep::{Case, REVERSED, are_right_or_doubted, sweep};
use crate::warns_of;

type Point = [f32; 2];

fn page(maze: &Maze, options: &WriteOptions) -> RgbaImage {
    let mut bytes = Vec::new();
    write(maze, Format::Png, options, &mut bytes).expect("a picture");
    image::load_from_memory(&bytes).expect("a PNG").into_rgba8()
}

/// Some points of the page that the route from the start to `goal` covers.
fn route_on_page(maze: &Maze, goal: mazewing_core::Cell, options: &WriteOptions) -> Vec<Point> {
    let mut other = maze.clone();
    other.set_goal(goal);
    let mut options = options.clone();
    options.route = Solver::Bfs.solve(&other).expect("a search").route().cloned();
    options.style.route_colour = Some(Colour::rgb(255, 0, 255));
    let drawn = page(maze, &options);
    let covered = drawn
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel[1] < 40 && pixel[0].min(pixel[2]) > 220);
    covered.step_by(7).map(|(x, y, _)| [x as f32, y as f32]).collect()
}

fn distance_to(point: Point, line: &[Point]) -> f32 {
    line.iter()
        .map(|other| (other[0] - point[0]).hypot(other[1] - point[1]))
        .fold(f32::MAX, f32::min)
}

fn case(camera: fn(&mut Dice) -> Camera, dice: &mut Dice) -> Case {
    const CELL: f32 = 40.0;
    let shape =
        dice.pick(&[Shape::Square, Shape::Hex, Shape::Triangle, Shape::Circle, Shape::Octagon]);
    let side = if shape == Shape::Circle { 4 + dice.below(5) } else { 6 + dice.below(9) } as u32;
    let ends = dice.pick(&[Ends::Corners, Ends::Corners, Ends::Farthest, Ends::Centre]);
    let recipe = Recipe::new(side, side).shape(shape).ends(ends).seed(dice.below(1000) as u64);
    let maze = recipe.generate().expect("a maze");
    let marks = dice.pick(&[Marks::Discs, Marks::Arrows, Marks::Butterfly]);
    let mut options = WriteOptions::default();
    options.style.marks = Some(marks);
    options.style.theme =
        dice.pick(&[Theme::Ink, Theme::Ink, Theme::Ink, Theme::Garden, Theme::Classic]);
    options.style.cell_size = Some(format!("{CELL}px").parse().expect("a length"));
    options.style.margin = Some("70px".parse().expect("a length"));

    let (printed, camera) = (page(&maze, &options), camera(dice));
    let bytes = jpeg(camera.shoot(&printed, dice), dice.between(60.0, 95.0) as u8);
    let in_photo = |goal| -> Vec<Point> {
        route_on_page(&maze, goal, &options)
            .into_iter()
            .map(|point| camera.project(point, &printed))
            .collect()
    };
    let solution = Solver::Bfs.solve(&maze).expect("a search");
    let second = solution.route().and_then(|route| route.cells().nth(1)).expect("a route");
    let (route, first_step) = (in_photo(maze.goals()[0]), in_photo(second));
    // Corridors are a cell apart, and larger than on the page where they are near the camera.
    let slack = CELL * 0.8 / (1.0 - camera.perspective[0].hypot(camera.perspective[1])).powi(2);
    let fault_in = move |reading: &Reading| {
        let solution = Solver::Bfs.solve(reading.maze()).expect("a search");
        let Some(found) = solution.route() else { return Some("no route".to_owned()) };
        let line = finish(reading.placement().expect("a picture").line(reading.maze(), found));
        let line: Vec<Point> = line.into_iter().map(|point| point.map(|at| at as f32)).collect();
        let strays = |one: &[Point], other: &[Point]| {
            one.iter().copied().find(|&point| distance_to(point, other) > 1.5 * slack)
        };
        // A reading may go on from the middle of an end's cell to its gap, which is far in an octagon.
        let ends = [line[0], line[line.len() - 1]];
        let mut within = line.clone();
        within.retain(|&point| shape != Shape::Octagon || distance_to(point, &ends) > 0.5 * CELL);
        if let Some(point) = strays(&within, &route).or_else(|| strays(&route, &line)) {
            return Some(format!("another route at {point:?}"));
        }
        (distance_to(line[0], &first_step) > distance_to(line[line.len() - 1], &first_step))
            .then(|| REVERSED.to_owned())
    };
    let remark =
        format!("{shape:?} {side} {ends:?} {marks:?} {:?} {camera:?}", options.style.theme);
    Case { bytes, remark, fault_in: Box::new(fault_in) }
}

fn hexagons_with_no_route(rows: u32, cols: u32) -> Maze {
    let mut maze = Recipe::new(rows, cols).shape(Shape::Hex).seed(1).generate().unwrap();
    let route = Solver::Bfs.solve(&maze).unwrap().into_route().unwrap();
    let (from, to) = route.steps().nth(route.moves() / 2).unwrap();
    maze.set_wall(from, maze.way_between(from, to).unwrap(), true);
    maze
}

#[test]
fn hexagons_with_no_route_are_not_given_other_ends() {
    let maze = hexagons_with_no_route(10, 10);
    let mut options = WriteOptions::default();
    options.style.cell_size = Some("40px".parse().unwrap());
    let reading = read(&jpeg(page(&maze, &options), 85), &ReadOptions::default()).unwrap();
    assert!(Solver::Bfs.solve(reading.maze()).unwrap().route().is_none());
    assert!(reading.warnings().len() == 1 && warns_of(&reading, "come closest"));
}

#[test]
fn a_view_that_loses_an_end_does_not_make_a_route() {
    let mut options = WriteOptions::default();
    options.style.cell_size = Some("44px".parse().unwrap());
    options.style.margin = Some("100px".parse().unwrap());
    let mut dice = Dice::new(1);
    let camera = Camera {
        degrees: 17.0,
        perspective: [0.1, -0.12],
        border: 0.3,
        table: [140.0, 90.0, 50.0],
        noise: 4.0,
        ..Camera::random(&mut dice)
    };
    let photo = camera.shoot(&page(&hexagons_with_no_route(22, 27), &options), &mut dice);
    let reading = read(&jpeg(photo, 90), &ReadOptions::default()).unwrap();
    assert!(Solver::Bfs.solve(reading.maze()).unwrap().route().is_none());
}

#[test]
fn photos_of_our_own_pages() {
    sweep("pages", 6, 90, |dice| case(Camera::random, dice));
    are_right_or_doubted(
        &[63, 73, 1026, 2075, 2092, 3067, 4057, 5051, 7086, 8047, 11144],
        |dice| case(Camera::random, dice),
    );
}

#[test]
fn careless_photos_of_our_own_pages() {
    sweep("careless-pages", 3, 75, |dice| case(Camera::careless, dice));
    let seeds = [
        8, 98, 1027, 1052, 1098, 2092, 3006, 3013, 3025, 3037, 3064, 7040, 7089, 8022, 9025, 9164,
        11016, 11057, 11255, 12042, 14008, 16076,
    ];
    are_right_or_doubted(&seeds, |dice| case(Camera::careless, dice));
}
