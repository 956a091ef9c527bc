//! The shapes that lie over the maze.

use mazewing_core::playback::{Algorithm, AlgorithmState, Snapshot};
use mazewing_core::{Cell, Event, Generator, Grid};

use super::legend::{self, LegendSymbol};
use super::numbers;
use super::{AlgorithmPalette, AlgorithmView, NUMBERS_FROM};
use crate::digits::Digits;
use crate::geometry::{Geometry, Side};
use crate::route::{lines_of, moves_along};
use crate::{Canvas, Path, Point, Rect, Scene, Sprite, Transformed, point};

/// From this many points to a cell, g and h fit above f.
const THREE_NUMBERS_FROM: f64 = 42.0;
const PASSAGE_MARKS_FROM: f64 = 9.0;

/// The lines that an algorithm has in hand. They may be long, so they are worked out once for all
/// the parts of a picture.
pub(super) struct Paths {
    /// Its route, its walk, or its way to the current cell.
    pub route: Polyline,
    /// The loop that Wilson's algorithm has just erased.
    pub erased_loop: Polyline,
}

/// A line from cell to cell.
pub(super) struct Polyline {
    pub moves: Vec<(Cell, Cell)>,
    /// The rectangle between the two ends of each move.
    spans: Vec<Rect>,
}

impl Paths {
    pub fn of(snapshot: &Snapshot) -> Self {
        let grid = snapshot.maze().grid();
        let dot = |cell| Rect::at(grid.centre(cell), Point::default());
        let through = |cells: &[Cell]| {
            let moves: Vec<_> = moves_along(cells.iter().copied()).collect();
            let spans = moves.iter().map(|&(from, to)| dot(from).union(dot(to))).collect();
            Polyline { moves, spans }
        };
        let erased_loop = through(snapshot.state().walk().erased_loop());
        Self { route: through(&snapshot.current_path()), erased_loop }
    }
}

pub(super) struct Overlay<'a> {
    view: &'a AlgorithmView<'a>,
    state: &'a AlgorithmState,
    palette: &'a AlgorithmPalette,
    grid: &'a Grid,
    region: Rect,
    /// Points of the screen to a unit.
    scale: f64,
    /// The width of a passage.
    room: f64,
    has_numbers: bool,
}

impl<'a> Overlay<'a> {
    pub fn new(view: &'a AlgorithmView<'a>, scene: &Scene<'a>, region: Rect, scale: f64) -> Self {
        Self {
            view,
            state: view.snapshot.state(),
            palette: view.palette,
            grid: scene.maze.grid(),
            region: region.grown(1.0),
            scale,
            room: scene.passage_width().min(0.9),
            has_numbers: Self::has_numbers(view, scale),
        }
    }

    /// Whether cells show numbers, with `scale` points of the screen to a unit.
    pub fn has_numbers(view: &AlgorithmView<'_>, scale: f64) -> bool {
        let state = view.snapshot.state();
        let maze = view.snapshot.maze();
        let is_numbered = |cell| numbers::of_cell(view.snapshot, cell).is_some();
        let any_numbers = || {
            state.algorithm().keeps_sets()
                || state.recent().chain([maze.start()]).any(is_numbered)
                || state.algorithm() == Algorithm::Generator(Generator::TruePrim)
        };
        view.shows_numbers && scale * maze.grid().room() >= NUMBERS_FROM && any_numbers()
    }

    /// What each cell has to show.
    pub fn draw_cells(&self, canvas: &mut dyn Canvas) {
        let state = self.state;
        let palette = self.palette;
        let room = self.room;
        let uses = |legend| LegendSymbol::used_by(state.algorithm()).contains(&legend);
        let [shows_frontier, shows_filled] =
            [LegendSymbol::Frontier, LegendSymbol::Filled].map(uses);
        let points = state.algorithm() == Algorithm::Generator(Generator::OriginShift);
        let shows_parents = points || (self.view.shows_parents && uses(LegendSymbol::Parent));
        let [mut frontier, mut crosses, mut hatches, mut arrows] = [(); 4].map(|()| Path::new());
        self.grid.for_cells_in(self.region, |cell| {
            let centre = self.grid.centre(cell);
            if shows_frontier && state.frontier().get(cell).is_some() {
                let shape = if state.is_from_goal(cell) { legend::diamond } else { legend::square };
                shape(&mut frontier, centre, room * if self.has_numbers { 0.86 } else { 0.66 });
            }
            if state.walk().has_erased(cell) {
                legend::cross(&mut crosses, centre, 0.3 * room);
            }
            if shows_filled && state.is_filled(cell) {
                legend::hatch(&mut hatches, centre, room);
            }
            if shows_parents
                && let Some(toward) =
                    state.parent(cell).and_then(|parent| self.heading(cell, parent))
            {
                let (from, size) = if points { (-0.14, 0.36) } else { (0.34, 0.24) };
                legend::arrow(&mut arrows, centre + toward * from, toward, size * room);
            }
        });
        canvas.fill(&frontier, palette.frontier);
        canvas.stroke(&crosses, 0.09 * room, palette.refused);
        canvas.stroke(&hatches, 0.06 * room, palette.ink.alpha(110));
        canvas.fill(&arrows, palette.ink.alpha(190));
    }

    /// What the last step did, and the ends. These stay large enough to see from any distance.
    pub fn draw_step(&self, paths: &Paths, canvas: &mut dyn Canvas) {
        let snapshot = self.view.snapshot;
        let palette = self.palette;
        let width = self.at_least(1.8, self.room * if self.has_numbers { 0.16 } else { 0.24 });
        let faded = palette.theme.route.alpha(if self.has_numbers { 170 } else { 255 });
        canvas.stroke(&self.line(&paths.erased_loop), 0.6 * width, palette.refused);
        canvas.stroke(&self.line(&paths.route), width, faded);
        if LegendSymbol::used_by(self.state.algorithm()).contains(&LegendSymbol::PassageMarks)
            && self.scale >= PASSAGE_MARKS_FROM
        {
            self.draw_passage_marks(canvas);
        }
        let maze = snapshot.maze();
        let shows_ends =
            snapshot.is_over() || !matches!(self.state.algorithm(), Algorithm::Generator(_));
        if self.has_numbers {
            self.draw_numbers(canvas, |cell| {
                shows_ends && (cell == maze.start() || maze.goals().contains(&cell))
            });
        }
        let goals = maze.goals().iter().map(|&goal| (goal, Sprite::Diamond));
        for (cell, sprite) in
            goals.chain([(maze.start(), Sprite::Butterfly)]).filter(|_| shows_ends)
        {
            let size = self.at_least(18.0, 1.05 * self.room);
            if self.region.grown(size).contains(self.grid.centre(cell)) {
                sprite.draw(&mut Transformed::new(canvas, self.grid.centre(cell), size));
            }
        }
        if let Some(cell) = self.state.current().filter(|_| !snapshot.is_over()) {
            let mut ring = Path::new();
            let width = self.at_least(2.0, 0.09 * self.room);
            ring.circle(self.grid.centre(cell), self.at_least(5.0, 0.48 * self.room));
            canvas.stroke(&ring, 2.0 * width, palette.theme.ground);
            canvas.stroke(&ring, width, palette.ink);
        }
        if !snapshot.is_over() {
            self.draw_changes(canvas);
        }
    }

    fn at_least(&self, points: f64, units: f64) -> f64 {
        units.max(points / self.scale)
    }

    fn line(&self, Polyline { moves, spans }: &Polyline) -> Path {
        // The line is never thinner than two points, so from afar it covers several cells.
        let near = self.region.grown(1.0 / self.scale);
        let is_near = |span: &Rect| {
            span.min.x <= near.max.x
                && span.max.x >= near.min.x
                && span.min.y <= near.max.y
                && span.max.y >= near.min.y
        };
        let moves =
            moves.iter().zip(spans).filter(|(_, span)| is_near(span)).map(|(&step, _)| step);
        let mut path = Path::new();
        for mut line in lines_of(self.view.snapshot.maze(), moves, self.grid.bounds()) {
            // Bends smaller than a point cost time and show nothing.
            line.dedup_by(|next, kept| (*next - *kept).length() * self.scale < 0.75);
            path.line(line);
        }
        path
    }

    /// The direction in which a move sets off, unless it takes the stairs.
    fn heading(&self, from: Cell, to: Cell) -> Option<Point> {
        let is_level = self.grid.position(from).floor == self.grid.position(to).floor;
        let offset = *self.grid.waypoints(from, to).first()? - self.grid.centre(from);
        (is_level && from != to).then(|| offset * (1.0 / offset.length()))
    }

    fn side_between(&self, a: Cell, b: Cell) -> Option<Side> {
        let way = self.grid.sides(a).iter().find(|&way| self.grid.neighbour(a, way) == Some(b))?;
        Some(self.grid.side(a, way))
    }

    fn draw_changes(&self, canvas: &mut dyn Canvas) {
        let maze = self.view.snapshot.maze();
        let [mut dots, mut walls, mut crosses] = [(); 3].map(|()| Path::new());
        for &event in self.state.events() {
            match event {
                Event::Carved(a, b) if !maze.is_blocks() => {
                    let places = self
                        .side_between(a, b)
                        .into_iter()
                        .flat_map(|it| [0.25, 0.5, 0.75].map(|n| it.at(n)));
                    places.for_each(|at| _ = dots.circle(at, 0.09));
                }
                // Origin shift may open the very wall that it has just closed.
                Event::Walled(a, b) | Event::Rejected(a, b) if maze.way_between(a, b).is_none() => {
                    if let Some(side) = self.side_between(a, b) {
                        walls.line([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| side.at(share)));
                    }
                }
                Event::Filled(cell) if !maze.is_open(cell) => {
                    _ = legend::cross(&mut crosses, self.grid.centre(cell), 0.5);
                }
                _ => {}
            }
        }
        canvas.fill(&dots, self.palette.opened);
        canvas.stroke(&walls, self.at_least(2.0, 0.24), self.palette.refused);
        canvas.stroke(&crosses, 0.14, self.palette.refused);
    }

    fn draw_passage_marks(&self, canvas: &mut dyn Canvas) {
        let mut strokes = Path::new();
        self.grid.for_cells_in(self.region, |cell| {
            for way in self.grid.sides(cell).iter().filter(|&way| self.state.marks(cell, way) > 0) {
                let side = self.grid.side(cell, way);
                let along = (side.at(0.55) - side.at(0.45)).across();
                let along = along * (1.0 / along.length());
                legend::passage_marks(
                    &mut strokes,
                    side.at(0.5),
                    along,
                    self.room * 1.2,
                    self.state.marks(cell, way),
                );
            }
        });
        canvas.stroke(&strokes, 0.08, self.palette.ink);
    }

    fn draw_numbers(&self, canvas: &mut dyn Canvas, is_covered: impl Fn(Cell) -> bool) {
        let digits = Digits::new();
        let room = self.room;
        let [mut plain, mut on_frontier] = [Path::new(), Path::new()];
        self.grid.for_cells_in(self.region, |cell| {
            let Some((main, parts)) =
                numbers::of_cell(self.view.snapshot, cell).filter(|_| !is_covered(cell))
            else {
                return;
            };
            let path = if self.state.frontier().get(cell).is_some() {
                &mut on_frontier
            } else {
                &mut plain
            };
            let at = |x: f64, y: f64| self.grid.centre(cell) + point(x, y) * room;
            match parts.filter(|_| self.scale * self.grid.room() >= THREE_NUMBERS_FROM) {
                Some([cost, estimate]) => {
                    digits.write(path, &cost, at(-0.2, -0.2), 0.26 * room, 0.34 * room);
                    digits.write(path, &estimate, at(0.2, -0.2), 0.26 * room, 0.34 * room);
                    digits.write(path, &main, at(0.0, 0.16), 0.42 * room, 0.74 * room);
                }
                None => digits.write(path, &main, at(0.0, 0.0), 0.48 * room, 0.76 * room),
            }
        });
        canvas.fill(&plain, self.palette.ink);
        canvas.fill(&on_frontier, AlgorithmPalette::LIGHT.ink);
    }
}
