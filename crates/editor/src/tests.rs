//! The editor's geometry and generation on every kind of grid, against the engine's own measures.

use std::collections::BTreeSet;
use std::sync::Arc;

use mazewing_core::internal::{Rng, Stream};
use mazewing_core::{Cell, Distances, Generator, Item, Key, Maze, Shape};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, point};
use mazewing_game::Draft;
use mazewing_game::silhouette::Silhouette;

use crate::generate::{self, WallStyle};
use crate::grid::{self, GridSpec};
use crate::history::History;
use crate::picking::{Wall, neighbours};
use crate::stroke::Stroke;
use crate::tool::{RectangleMode, Tool, ToolSettings};
use crate::{route, shapes};

fn plans() -> Vec<GridSpec> {
    let thin = |&shape| GridSpec { shape, blocks: false, rows: 9, cols: 12, floors: 1 };
    let mut plans: Vec<GridSpec> = Shape::ALL.iter().map(thin).collect();
    plans.extend(Shape::ALL.iter().map(|shape| GridSpec { floors: 2, rows: 7, ..thin(shape) }));
    plans.extend([(17, 21), (16, 18)].map(|(rows, cols)| GridSpec {
        blocks: true,
        rows,
        cols,
        ..thin(&Shape::Square)
    }));
    plans.iter().map(|spec| GridSpec::of(&spec.empty().unwrap())).collect()
}

fn draft_of(maze: Maze) -> Draft {
    Arc::new(maze).into()
}

fn any<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.index(choices.len())]
}

fn any_point(rng: &mut Rng, maze: &Maze) -> Point {
    let bounds = maze.grid().bounds().grown(1.5);
    let mut share = || f64::from(rng.below(1000)) / 1000.0;
    bounds.min + point(share() * bounds.size().x, share() * bounds.size().y)
}

fn stroke(history: &mut History, tools: ToolSettings, points: &[Point]) {
    if let Ok(Some(mut stroke)) = Stroke::press(history, tools, points[0], false) {
        for &at in points[1..].iter() {
            let _ = stroke.drag(history, at);
        }
        stroke.release(history);
    }
}

#[test]
fn an_empty_maze_is_in_one_piece() {
    for spec in plans() {
        let measures = spec.empty().unwrap().measure().unwrap();
        assert!(measures.regions == 1 && measures.moves > Some(0), "{measures:?}");
    }
}

#[test]
fn a_line_from_edge_to_edge_leaves_no_gap() {
    let mut rng = Rng::new(1, Stream::Search);
    for spec in plans().into_iter().filter(|spec| spec.floors == 1) {
        for _ in 0..30 {
            let mut maze = spec.empty().unwrap();
            let grid = *maze.grid();
            let bounds = maze.grid().bounds();
            let through = bounds.centre() + Point::polar(1.0, f64::from(rng.below(628)) / 100.0);
            let reach = Point::polar(30.0, f64::from(rng.below(24)) * std::f64::consts::PI / 12.0);
            shapes::line(&mut maze, through - reach, through + reach, true);
            let beside =
                |side: f64| grid.cell_at(through + reach.across() * (side * 2.0 / 30.0)).unwrap();
            let distances = Distances::new(&maze, &[beside(1.0)]).unwrap();
            assert_eq!(
                distances.get(beside(-1.0)),
                None,
                "{:?} through {through:?} toward {reach:?}",
                spec.shape
            );
        }
    }
}

#[test]
fn a_rectangle_fences_in_fills_and_clears_its_cells() {
    for spec in plans().into_iter().filter(|spec| !spec.blocks) {
        let empty = spec.empty().unwrap();
        let middle = empty.grid().floor_bounds(0).centre();
        let (from, to) = (middle - point(2.6, 2.1), middle + point(2.2, 2.7));
        let is_in = |at: Point| (from.x..to.x).contains(&at.x) && (from.y..to.y).contains(&at.y);
        let grid = *empty.grid();
        for (inside, mut maze) in [
            (RectangleMode::Outline, empty.clone()),
            (RectangleMode::Fill, empty),
            (RectangleMode::Clear, spec.walled().unwrap()),
        ] {
            shapes::rectangle(&mut maze, to, from, inside);
            for cell in grid.cells() {
                for (way, next) in neighbours(&grid, cell).filter(|(way, _)| !way.is_stairs()) {
                    let count =
                        [cell, next].into_iter().filter(|&cell| is_in(grid.centre(cell))).count();
                    let wanted = [count == 1, count > 0, count < 2][inside as usize];
                    assert_eq!(
                        maze.step(cell, way).is_none(),
                        wanted,
                        "{:?} at {}",
                        spec.shape,
                        grid.position(cell)
                    );
                }
            }
        }
    }
}

#[test]
fn every_wall_of_every_shape_answers_a_click_and_a_drag_along_it() {
    for spec in plans().into_iter().filter(|spec| !spec.blocks && spec.floors == 1) {
        let empty = GridSpec { rows: 5, cols: 5, ..spec }.empty().unwrap();
        let grid = *empty.grid();
        for cell in grid.cells() {
            for (way, _) in neighbours(&grid, cell) {
                let side = grid.side(cell, way);
                let mut wanted = empty.clone();
                wanted.set_wall(cell, way, true);
                for shares in [&[0.5][..], &[0.0, 0.3, 0.6, 1.0]] {
                    let mut history = History::new(draft_of(empty.clone()));
                    stroke(
                        &mut history,
                        ToolSettings::default(),
                        &Vec::from_iter(shares.iter().map(|&share| side.at(share))),
                    );
                    assert_eq!(
                        *history.now.maze,
                        wanted,
                        "{:?} {} {way:?} {shares:?}",
                        spec.shape,
                        grid.position(cell)
                    );
                }
            }
        }
    }
}

/// A route that wanders, drawn as a person would draw it.
fn with_route(mut draft: Draft, rng: &mut Rng) -> Draft {
    let inside: Vec<Cell> =
        draft.maze.grid().cells().filter(|&cell| grid::is_inside(&draft, cell)).collect();
    for _ in 0..5 {
        let cell = any(rng, &inside);
        if !draft.route.contains(&cell) {
            route::press(&mut draft, cell);
        }
    }
    draft
}

#[test]
fn the_drawn_route_is_the_only_one() {
    let mut rng = Rng::new(2, Stream::Search);
    for (spec, &generator) in
        plans().into_iter().flat_map(|spec| Generator::ALL.iter().map(move |it| (spec, it)))
    {
        let mut draft = draft_of(spec.empty().unwrap());
        if rng.chance(40) {
            draft =
                grid::masked(&draft, Silhouette::Heart.mask().sampler(draft.maze.grid())).unwrap();
        }
        let draft = with_route(draft, &mut rng);
        let made = generate::around_route(
            &draft,
            WallStyle { generator, loops: 50, weave: 50 },
            rng.word(),
        )
        .unwrap()
        .maze;
        let measures = made.measure().unwrap();
        let case = format!("{generator} on {made:?}");
        assert_eq!((measures.regions, measures.loops), (1, 0), "{case}");
        assert_eq!(
            Vec::from_iter(made.shortest_route().unwrap().unwrap().cells()),
            &*draft.route,
            "{case}"
        );
        if !spec.blocks {
            assert!(measures.cells >= draft.maze.open_count(), "{case}");
        } else if !generator.makes_blocks() && draft.stencil.is_none() {
            assert!(
                measures.cells > made.grid().cell_count() / 3,
                "{case} has {} roads",
                measures.cells
            );
        }
    }
}

#[test]
fn generating_keeps_the_mask_the_ends_and_the_items() {
    let mut rng = Rng::new(3, Stream::Search);
    for (spec, &generator) in
        plans().into_iter().flat_map(|spec| Generator::ALL.iter().map(move |it| (spec, it)))
    {
        let mut draft = draft_of(spec.empty().unwrap());
        let width = 3 + rng.below(12);
        if spec.shape != Shape::Circle && rng.chance(60) {
            draft = grid::masked(&draft, |at| at.col <= width).unwrap();
        }
        let open: Vec<Cell> =
            draft.maze.grid().cells().filter(|&cell| draft.maze.is_open(cell)).collect();
        for item in [Item::Nectar, Item::Nectar, Item::Key(Key::Star)] {
            let _ = Arc::make_mut(&mut draft.maze).place_item(any(&mut rng, &open), item);
        }
        let made =
            generate::refilled(&draft, WallStyle { generator, ..WallStyle::default() }, rng.word())
                .unwrap()
                .maze;
        let old = &draft.maze;
        let case = format!("{generator} on {made:?}");
        assert_eq!(
            (made.start(), made.goals(), made.items().len()),
            (old.start(), old.goals(), old.items().len()),
            "{case}"
        );
        assert!(made.shortest_route().unwrap().is_some(), "{case}");
        if !spec.blocks {
            assert_eq!(made.items(), old.items());
            assert!(
                made.grid().cells().all(|cell| made.is_open(cell) == old.is_open(cell)),
                "{case}"
            );
        }
    }
}

#[test]
fn an_end_on_any_block_is_joined_to_the_generated_roads() {
    for (rows, cols) in [(7, 9), (8, 8)] {
        let mut maze = Maze::from_blocks(rows, cols, |_, _| false).unwrap();
        for cell in maze.grid().cells() {
            maze.set_start(cell);
            let made =
                generate::refilled(&draft_of(maze.clone()), WallStyle::default(), 7).unwrap().maze;
            assert_eq!((made.start(), made.measure().unwrap().regions), (cell, 1));
        }
    }
}

#[test]
fn the_smallest_mazes_can_be_resized_masked_and_refused_generation() {
    for (rows, cols, blocks) in
        [(1, 1, true), (1, 1, false), (1, 4, true), (3, 1, false), (2, 2, true)]
    {
        let spec = GridSpec { shape: Shape::Square, blocks, rows, cols, floors: 1 };
        let draft = draft_of(spec.empty().unwrap());
        assert!(generate::refilled(&draft, WallStyle::default(), 1).is_err());
        let bare = grid::masked(&draft, |_| false).unwrap();
        assert_eq!(bare.maze.open_count(), 0);
        assert_eq!(
            grid::resized(&bare, GridSpec { rows: 6, cols: 6, ..spec })
                .unwrap()
                .maze
                .grid()
                .cell_count(),
            36
        );
    }
}

#[test]
fn growing_and_shrinking_back_loses_nothing() {
    for spec in plans() {
        let style = WallStyle { weave: 80, loops: 20, ..WallStyle::default() };
        let draft = draft_of(
            style.recipe(spec, false, 4).nectar(2).keys(1).night(true).generate().unwrap(),
        );
        let floors = if spec.blocks { 1 } else { spec.floors + 1 };
        let grown = grid::resized(
            &draft,
            GridSpec { rows: spec.rows + 3, cols: spec.cols + 3, floors, ..spec },
        )
        .unwrap();
        assert_eq!(grown.maze.grid().rows(), spec.rows + 3);
        assert_eq!(grid::resized(&grown, spec).unwrap(), draft);

        let small =
            grid::resized(&draft, GridSpec { rows: 5, cols: 5, floors: 1, ..spec }).unwrap().maze;
        let ends = BTreeSet::from([small.start(), small.goals()[0]]);
        assert!(ends.len() == 2 && ends.iter().all(|&end| small.is_open(end)), "{small:?}");
    }
}

#[test]
fn scribbles_leave_a_sound_maze_and_all_can_be_undone() {
    let mut rng = Rng::new(5, Stream::Search);
    for spec in plans() {
        let first = draft_of(
            WallStyle { weave: 50, ..WallStyle::default() }
                .recipe(spec, false, 6)
                .generate()
                .unwrap(),
        );
        let mut history = History::new(first.clone());
        let mut states = vec![first.clone()];
        let tools: Vec<Tool> = Tool::all_for(&first.maze).map(|entry| entry.0).collect();
        for _ in 0..70 {
            let tools = ToolSettings {
                tool: any(&mut rng, &tools),
                line_builds: rng.chance(50),
                ground: any(&mut rng, mazewing_core::Ground::ALL),
                inside: any(
                    &mut rng,
                    &[RectangleMode::Outline, RectangleMode::Fill, RectangleMode::Clear],
                ),
                adds_goals: rng.chance(50),
                key: any(&mut rng, Key::ALL),
                brush: any(&mut rng, &[1, 3]),
            };
            let points =
                Vec::from_iter((0..=rng.below(3)).map(|_| any_point(&mut rng, &first.maze)));
            stroke(&mut history, tools, &points);
            let Draft { maze, route, .. } = &history.now;
            assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), **maze);
            assert!(
                maze.is_open(maze.start()) && !maze.goals().contains(&maze.start()),
                "{maze:?}"
            );
            assert!(
                route.windows(2).all(|pair| Wall::between(maze.grid(), pair[0], pair[1]).is_some())
            );
            states.extend(Some(history.now.clone()).filter(|now| Some(now) != states.last()));
        }
        for state in states.iter().rev().skip(1) {
            history.undo();
            assert_eq!(&history.now, state);
        }
        assert!(!history.can_undo() && history.now.maze.recipe().is_some());
        for _ in states.iter() {
            history.redo();
        }
        assert_eq!(Some(&history.now), states.last());
    }
}
