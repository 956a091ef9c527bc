use mazewing_core::playback::{Snapshot, Timeline};
use mazewing_core::{Cell, Generator, Query, Recipe, Shape, Solver};

use super::{AlgorithmPalette, AlgorithmView, Patch, Repainter};
use crate::geometry::Geometry;
use crate::{Colour, Raster};

fn painted(view: &AlgorithmView<'_>, scale: f64) -> Raster {
    let bounds = view.bounds();
    let size = view.bounds().size() * scale;
    let mut raster = Raster::new(size.x as u32, size.y as u32, bounds.min, scale);
    raster.clear(view.palette.theme.ground);
    view.paint(&mut raster);
    raster
}

fn colour_in(raster: &Raster, snapshot: &Snapshot, cell: Cell) -> Colour {
    let at = (snapshot.maze().grid().centre(cell) - raster.region().min) * raster.scale();
    let first = (at.y as usize * raster.size()[0] as usize + at.x as usize) * 4;
    Colour([0, 1, 2, 3].map(|channel| raster.pixels()[first + channel]))
}

#[test]
fn waiting_and_unseen_cells_have_their_colours_on_every_shape() {
    for (&shape, palette) in Shape::ALL
        .iter()
        .flat_map(|shape| [(shape, AlgorithmPalette::LIGHT), (shape, AlgorithmPalette::DARK)])
    {
        let maze = Recipe::new(9, 9)
            .shape(shape)
            .generator(Generator::Prim)
            .loops(100)
            .generate()
            .unwrap();
        let mut snapshot = Snapshot::of_search(&maze, Query::new(Solver::Bfs)).unwrap();
        snapshot.advance(20);
        let raster = painted(&AlgorithmView::new(&snapshot, &palette), 22.0);
        for cell in maze
            .grid()
            .cells()
            .filter(|&cell| snapshot.state().rank(cell).is_none() && maze.goals() != [cell])
        {
            let waits = snapshot.state().frontier().get(cell).is_some();
            let wanted = if waits { palette.frontier } else { palette.theme.ground };
            assert_eq!(
                colour_in(&raster, &snapshot, cell),
                wanted,
                "{shape} at {}",
                maze.grid().position(cell)
            );
        }
    }
}

#[test]
fn every_algorithm_shows_its_progress_from_near_and_far() {
    let grounds = [
        Recipe::new(9, 9),
        Recipe::new(4, 4).shape(Shape::Circle),
        Recipe::new(6, 6).floors(2).weave(100),
    ];
    for ground in grounds {
        let maze = ground.generate().unwrap();
        let making =
            Generator::ALL.iter().map(|&it| Snapshot::of_generation(&ground.clone().generator(it)));
        let seeking = Solver::ALL.iter().map(|&it| Snapshot::of_search(&maze, Query::new(it)));
        for mut timeline in making.chain(seeking).filter_map(Result::ok).map(Timeline::new) {
            let total = timeline.count();
            for scale in [4.0, 44.0] {
                let [early, late] = [1, total / 2 + 1].map(|step| {
                    let view = AlgorithmView::new(timeline.seek(step), &AlgorithmPalette::LIGHT);
                    painted(&AlgorithmView { shows_parents: true, ..view }, scale)
                });
                assert!(
                    early.pixels() != late.pixels(),
                    "{:?}",
                    timeline.now().state().algorithm()
                );
            }
        }
    }
}

#[test]
fn from_afar_each_square_has_its_own_tint() {
    let maze = Recipe::new(20, 20).generator(Generator::Prim).generate().unwrap();
    let mut snapshot = Snapshot::of_search(&maze, Query::new(Solver::Bfs)).unwrap();
    snapshot.advance(150);
    let raster = painted(&AlgorithmView::new(&snapshot, &AlgorithmPalette::LIGHT), 8.0);
    let state = snapshot.state();
    let is_clear_of_marks = |cell: Cell| {
        let mut marked = snapshot.current_path().into_iter().chain(maze.goals().iter().copied());
        marked.all(|mark| (maze.grid().centre(mark) - maze.grid().centre(cell)).length() > 2.0)
    };
    for cell in maze.grid().cells().filter(|&cell| is_clear_of_marks(cell)) {
        let colour = colour_in(&raster, &snapshot, cell);
        assert_eq!(
            colour == AlgorithmPalette::LIGHT.frontier,
            state.frontier().get(cell).is_some()
        );
        assert_eq!(
            colour == Colour::WHITE,
            state.frontier().get(cell).is_none() && state.rank(cell).is_none()
        );
    }
}

/// The pixels that differ by more than `slack` in some channel.
fn differences(one: &Raster, other: &Raster, slack: u8) -> impl Iterator<Item = (u32, u32)> {
    let width = one.size()[0];
    let pairs = one.pixels().chunks(4).zip(other.pixels().chunks(4)).zip(0..);
    let differ =
        pairs.filter(move |((one, other), _)| (0..4).any(|n| one[n].abs_diff(other[n]) > slack));
    differ.map(move |(_, at)| (at % width, at / width))
}

#[test]
fn repainting_what_changed_gives_the_picture_that_painting_it_all_would() {
    let recipes = [
        Recipe::new(12, 12).loops(30),
        Recipe::new(11, 11).blocks(true).loops(60),
        Recipe::new(5, 5).shape(Shape::Circle),
        Recipe::new(7, 10).shape(Shape::Triangle),
        Recipe::new(7, 7).floors(2).weave(100),
    ];
    let mut scales = [3.0, 11.0, 17.0, 7.0, 27.0, 12.5, 44.0].into_iter().cycle();
    let mut repainted_share = Vec::new();
    for recipe in recipes {
        let maze = recipe.generate().unwrap();
        let making =
            Generator::ALL.iter().map(|&it| Snapshot::of_generation(&recipe.clone().generator(it)));
        let seeking = Solver::ALL.iter().map(|&it| Snapshot::of_search(&maze, Query::new(it)));
        for mut timeline in making.chain(seeking).filter_map(Result::ok).map(Timeline::new) {
            let total = timeline.count();
            let scale = scales.next().unwrap();
            let bounds = AlgorithmView::new(timeline.now(), &AlgorithmPalette::LIGHT).bounds();
            let size = bounds.size() * scale;
            let blank = || Raster::new(size.x as u32, size.y as u32, bounds.min, scale);
            let mut repainter = Repainter::new(blank());
            let mut before = blank();
            for step in [0, 1, 2, total / 2, total / 2 + 1, total / 2 + 3, total] {
                let snapshot = timeline.seek(step);
                let view = AlgorithmView {
                    last_visit: 150,
                    ..AlgorithmView::new(snapshot, &AlgorithmPalette::LIGHT)
                };
                let patches = repainter.show(&view);
                let area: usize = patches.iter().map(|it| it.cols.len() * it.rows.len()).sum();
                repainted_share.push(area as f64 / (size.x * size.y));

                let mut whole = blank();
                view.paint(&mut whole);
                whole.put_on(Colour::WHITE);
                let place =
                    format!("{:?} at {scale} pixels, step {step}", snapshot.state().algorithm());
                // No change is missed. A long slanting wall is smoothed differently once it is cut.
                let slack = if recipe.shape == Shape::Square { 0 } else { 90 };
                for (x, y) in differences(&whole, &before, slack) {
                    let is_in = |patch: &Patch| patch.cols.contains(&x) && patch.rows.contains(&y);
                    assert!(patches.iter().any(is_in), "{place}: {x},{y} is stale");
                }
                // The rasteriser smooths a curve differently where a patch cuts it off.
                let wrong = differences(&whole, repainter.picture(), 130).count();
                assert!(wrong < 5, "{place}: {wrong} pixels");
                before = whole;
            }
        }
    }
    repainted_share.sort_by(f64::total_cmp);
    assert!(repainted_share[repainted_share.len() / 3] < 0.2);
}
