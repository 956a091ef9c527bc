use mazewing_core::playback::{Snapshot, Timeline};
use mazewing_core::{Cell, Generator, Query, Recipe, Shape, Solver};

use super::{Palette, Working};
use crate::geometry::Geometry;
use crate::{Colour, Raster};

fn painted(working: &Working<'_>, scale: f64) -> Raster {
    let (bounds, size) = (working.bounds(), working.bounds().size() * scale);
    let mut raster = Raster::new(size.x as u32, size.y as u32, bounds.min, scale);
    raster.clear(working.palette.theme.ground);
    working.paint(&mut raster);
    raster
}

fn colour_in(raster: &Raster, snapshot: &Snapshot, cell: Cell) -> Colour {
    let at = (snapshot.maze().grid().centre(cell) - raster.region().min) * raster.scale();
    let first = (at.y as usize * raster.size()[0] as usize + at.x as usize) * 4;
    Colour([0, 1, 2, 3].map(|channel| raster.pixels()[first + channel]))
}

#[test]
fn waiting_and_unseen_cells_have_their_colours_on_every_shape() {
    for (&shape, palette) in
        Shape::ALL.iter().flat_map(|shape| [(shape, Palette::LIGHT), (shape, Palette::DARK)])
    {
        let maze = Recipe::new(9, 9)
            .shape(shape)
            .generator(Generator::Prim)
            .loops(100)
            .generate()
            .unwrap();
        let mut snapshot = Snapshot::of_search(&maze, Query::new(Solver::Bfs)).unwrap();
        snapshot.advance(20);
        let raster = painted(&Working::new(&snapshot, &palette), 22.0);
        for cell in maze
            .grid()
            .cells()
            .filter(|&cell| snapshot.state().rank(cell).is_none() && maze.goals() != [cell])
        {
            let waits = snapshot.state().frontier().get(cell).is_some();
            let wanted = if waits { palette.waiting } else { palette.theme.ground };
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
                    let working = Working::new(timeline.seek(step), &Palette::LIGHT);
                    painted(&Working { shows_parents: true, ..working }, scale)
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
    let (raster, state) =
        (painted(&Working::new(&snapshot, &Palette::LIGHT), 8.0), snapshot.state());
    let is_clear_of_marks = |cell: Cell| {
        let mut marked = snapshot.current_path().into_iter().chain(maze.goals().iter().copied());
        marked.all(|mark| (maze.grid().centre(mark) - maze.grid().centre(cell)).length() > 2.0)
    };
    for cell in maze.grid().cells().filter(|&cell| is_clear_of_marks(cell)) {
        let colour = colour_in(&raster, &snapshot, cell);
        assert_eq!(colour == Palette::LIGHT.waiting, state.frontier().get(cell).is_some());
        assert_eq!(
            colour == Colour::WHITE,
            state.frontier().get(cell).is_none() && state.rank(cell).is_none()
        );
    }
}
