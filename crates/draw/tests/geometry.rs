//! Outlines and hit tests against plane geometry, on every shape.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

use std::collections::HashSet;

use mazewing_core::internal::mix;
use mazewing_core::{Cell, Grid, Shape};
use mazewing_draw::geometry::{Geometry, squareness};
use mazewing_draw::{Path, Point, Rect, Segment, point};

const TINY: f64 = 1e-9;

fn grids() -> impl Iterator<Item = Grid> {
    let sizes = [(2, 2, 1), (7, 10, 1), (8, 5, 2), (3, 4, 5)];
    let grids = move |&shape| {
        sizes.map(|(rows, cols, floors)| Grid::with_floors(shape, rows, cols, floors).unwrap())
    };
    Shape::ALL.iter().flat_map(grids)
}

fn cells() -> impl Iterator<Item = (Grid, Cell)> {
    grids().flat_map(|grid| grid.cells().map(move |cell| (grid, cell)))
}

fn is_near(one: Point, other: Point) -> bool {
    (one - other).length() < TINY
}

/// A cell as a polygon, with curves cut fine.
fn polygon(grid: &Grid, cell: Cell) -> Vec<Point> {
    let pieces = if grid.shape() == Shape::Circle { 24 } else { 1 };
    let sides = grid.sides(cell).iter().map(|way| grid.side(cell, way));
    sides
        .flat_map(|side| {
            (0..pieces).map(move |piece| side.at(f64::from(piece) / f64::from(pieces)))
        })
        .collect()
}

fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// By counting the edges that a ray crosses.
fn holds(polygon: &[Point], at: Point) -> bool {
    let crosses = |&(from, to): &(Point, Point)| {
        (from.y > at.y) != (to.y > at.y)
            && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y)
    };
    edges(polygon).filter(crosses).count() % 2 == 1
}

fn distance_to_edge(polygon: &[Point], at: Point) -> f64 {
    let distance = |(from, to): (Point, Point)| {
        let share = (at - from).dot(to - from) / (to - from).dot(to - from);
        (at - from.toward(to, share.clamp(0.0, 1.0))).length()
    };
    edges(polygon).map(distance).fold(f64::INFINITY, f64::min)
}

fn random_point(area: Rect, draw: u64) -> Point {
    let share = |bits: u64| f64::from(bits as u32) / f64::from(u32::MAX);
    area.min + point(area.size().x * share(mix(draw)), area.size().y * share(mix(draw) >> 32))
}

#[test]
fn sides_join_clockwise_round_the_centre() {
    for (grid, cell) in cells() {
        let sides: Vec<_> = grid.sides(cell).iter().map(|way| grid.side(cell, way)).collect();
        let mut pairs = sides.iter().zip(sides.iter().cycle().skip(1));
        assert!(
            pairs.all(|(side, next)| is_near(side.at(1.0), next.at(0.0))),
            "{grid:?}, {cell:?}"
        );

        let polygon = polygon(&grid, cell);
        let twice_the_area: f64 =
            edges(&polygon).map(|(from, to)| from.x * to.y - to.x * from.y).sum();
        assert!(twice_the_area > 1.0 && holds(&polygon, grid.centre(cell)), "{grid:?}, {cell:?}");
        let round: f64 = edges(&polygon).map(|(from, to)| (to - from).length()).sum();
        assert!((sides.iter().map(|side| side.length()).sum::<f64>() - round).abs() < 0.01);

        let mut outline = Path::new();
        grid.outline(cell, &mut outline);
        let drawn = outline
            .segments()
            .iter()
            .filter(|segment| matches!(segment, Segment::Line(_) | Segment::Arc(_)));
        assert_eq!(drawn.count(), sides.len());
    }
}

#[test]
fn neighbours_share_a_side_which_faces_its_bearing() {
    for (grid, cell) in cells() {
        for way in grid.sides(cell) {
            let side = grid.side(cell, way);
            let outward = (side.at(0.49) - side.at(0.51)).across();
            let bearing =
                Point::polar(1.0, f64::from(grid.bearing(cell, way).unwrap()).to_radians());
            // The two outward sides of a ring's cell are spread, so that each has a direction key.
            let least = if grid.shape() == Shape::Circle { 0.86 } else { 1.0 - TINY };
            assert!(outward.dot(bearing) / outward.length() > least, "{grid:?}, {cell:?}, {way:?}");

            let next = grid.neighbour(cell, way);
            assert_eq!(grid.cell_at(side.at(0.5) + outward), next, "{grid:?}, {cell:?}, {way:?}");
            if let Some(next) = next {
                let other = grid.side(next, grid.way_back(cell, way));
                assert!(
                    [0.0, 0.5, 1.0]
                        .into_iter()
                        .all(|share| is_near(side.at(share), other.at(1.0 - share)))
                );
            }
        }
    }
}

#[test]
fn a_point_is_in_the_one_cell_whose_outline_holds_it() {
    for grid in grids() {
        let polygons: Vec<_> = grid.cells().map(|cell| (cell, polygon(&grid, cell))).collect();
        for at in (0..400).map(|draw| random_point(grid.bounds().grown(1.0), draw)) {
            let near =
                || polygons.iter().filter(|(cell, _)| (grid.centre(*cell) - at).length() < 2.0);
            if near().all(|(_, polygon)| distance_to_edge(polygon, at) > 0.001) {
                let holders: Vec<Cell> =
                    near().filter(|(_, polygon)| holds(polygon, at)).map(|found| found.0).collect();
                assert_eq!(Vec::from_iter(grid.cell_at(at)), holders, "{grid:?} at {at:?}");
            }
        }
        for far in [f64::NAN, f64::INFINITY, -1e300] {
            assert_eq!(grid.cell_at(point(far, 0.5)), None);
        }
    }
}

#[test]
fn bounds_fit_the_cells_and_floors_keep_apart() {
    for grid in grids() {
        for floor in 0..grid.floors() {
            let bounds = grid.floor_bounds(floor);
            let cells = grid.cells().filter(|&cell| grid.position(cell).floor == floor);
            let corners: Vec<Point> = cells.flat_map(|cell| polygon(&grid, cell)).collect();
            assert!(corners.iter().all(
                |&at| bounds.grown(TINY).contains(at) && grid.bounds().grown(TINY).contains(at)
            ));
            let margins: [fn(Rect, Point) -> f64; 4] = [
                |all, at| at.x - all.min.x,
                |all, at| at.y - all.min.y,
                |all, at| all.max.x - at.x,
                |all, at| all.max.y - at.y,
            ];
            assert!(
                margins.iter().all(|margin| corners.iter().any(|&at| margin(bounds, at) < 0.01)),
                "{grid:?}"
            );
            assert!(
                (0..floor).all(|other| grid
                    .floor_bounds(other)
                    .grown(1.0)
                    .overlap(bounds)
                    .is_none())
            );
        }
    }
}

#[test]
fn a_region_yields_each_cell_that_it_touches_once() {
    for grid in grids() {
        let polygons: Vec<_> = grid.cells().map(|cell| (cell, polygon(&grid, cell))).collect();
        for draw in 0..60 {
            let size =
                random_point(Rect::at(point(0.01, 0.01), grid.bounds().size() * 0.6), 1000 + draw);
            let (region, mut found) =
                (Rect::around(random_point(grid.bounds().grown(1.0), draw), size), HashSet::new());
            grid.for_cells_in(region, |cell| assert!(found.insert(cell)));
            for (cell, polygon) in polygons.iter().filter(|(cell, _)| !found.contains(cell)) {
                let touches = polygon.iter().any(|&at| region.contains(at))
                    || holds(polygon, region.centre());
                assert!(!touches, "{grid:?}: {cell:?} is missing from {region:?}");
            }
        }
    }
}

#[test]
fn a_small_region_of_a_huge_grid_yields_few_cells() {
    for &shape in Shape::ALL {
        let grid = Grid::new(shape, 3000, 3000).unwrap();
        for draw in 0..50 {
            let mut count = 0;
            grid.for_cells_in(
                Rect::around(random_point(grid.bounds(), draw), point(10.0, 10.0)),
                |_| count += 1,
            );
            assert!(count < 400, "{shape}: {count}");
        }
    }
}

#[test]
fn a_move_stays_within_its_two_cells() {
    for (grid, cell) in cells() {
        for next in grid.sides(cell).iter().filter_map(|way| grid.neighbour(cell, way)) {
            let line = [vec![grid.centre(cell)], grid.waypoints(cell, next)].concat();
            assert!(is_near(line[line.len() - 1], grid.centre(next)));
            for at in line
                .windows(2)
                .flat_map(|leg| [0.1, 0.3, 0.7, 0.9].map(|share| leg[0].toward(leg[1], share)))
            {
                assert!(
                    [Some(cell), Some(next)].contains(&grid.cell_at(at)),
                    "{grid:?}: {cell:?} to {next:?}"
                );
            }
        }
    }
}

#[test]
fn squareness_gives_a_grid_as_wide_as_it_is_tall() {
    for &shape in Shape::ALL {
        let size = Grid::new(shape, 500, (500.0 * squareness(shape)).round() as u32)
            .unwrap()
            .bounds()
            .size();
        assert!((size.x / size.y - 1.0).abs() < 0.01, "{shape}");
    }
}
