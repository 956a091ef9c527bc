//! The drawing as it is seen: walls in tiles, and over them the guides, the route and the marks.

use std::sync::Arc;

use eframe::egui::{Color32, Painter, Pos2, Stroke, vec2};
use mazewing_core::{Cell, Grid, Maze};
use mazewing_draw::geometry::{Geometry, Side};
use mazewing_draw::{Colour, Point, Rect, RouteLine, Scene, SceneMarks, Theme, point};
use mazewing_game::Draft;

use crate::shell::Shell;
use crate::sprites::Pose;
use crate::style::{Style, colour};
use crate::view::{Projection, Tiles, paint_dots, paint_line};
use mazewing_editor::analysis::Analysis;
use mazewing_editor::grid::is_inside;
use mazewing_editor::marks::Mark;
use mazewing_editor::picking::Wall;

/// With fewer points to a cell, guides would hide the maze.
const GUIDES_FROM: f64 = 11.0;
/// Up to this many cells are compared to find the tiles that changed. With more, all are drawn
/// again.
const COMPARED: u64 = 20_000;
/// Marks stay this large, in points, however far away the maze is.
const SMALLEST_MARK: f32 = 14.0;

/// What is shown besides the maze.
#[derive(Clone, Copy)]
pub struct Layers {
    pub route: bool,
    pub cut_off: bool,
    pub guides: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { route: true, cut_off: true, guides: true }
    }
}

/// What the tiles show: a maze, and the survey that tints it.
#[derive(Clone)]
struct Tiled(Arc<Maze>, Option<Arc<Analysis>>);

impl Tiled {
    fn is_cut_off(&self, cell: Cell) -> bool {
        self.0.is_open(cell) && self.1.as_ref().is_some_and(|analysis| analysis.is_cut_off(cell))
    }

    fn look_of(&self, cell: Cell) -> impl PartialEq {
        let maze = &self.0;
        let walls = (maze.is_open(cell), maze.exits(cell), maze.tunnel_under(cell));
        (walls, maze.is_ice(cell), maze.cost(cell), self.is_cut_off(cell))
    }
}

#[derive(Default)]
pub struct DrawingView {
    pub layers: Layers,
    tiles: Tiles,
    tiled: Option<Tiled>,
    revision: u64,
    drawn_route: (Arc<[Cell]>, RouteLine),
}

impl DrawingView {
    /// While a route `is_being_drawn`, that is shown in place of the maze's own.
    pub fn paint(
        &mut self,
        painter: &Painter,
        shell: &Shell,
        projection: &Projection,
        draft: &Draft,
        analysis: Option<&Arc<Analysis>>,
        is_being_drawn: bool,
    ) {
        let maze = &*draft.maze;
        let palette = &shell.style.palette;
        let theme = Theme { page: Colour(palette.card.to_array()), ..shell.style.theme() };
        let tiled = Tiled(draft.maze.clone(), analysis.filter(|_| self.layers.cut_off).cloned());
        self.mark_changes(&tiled);
        let warning = theme
            .ground
            .toward(Colour(palette.danger.to_array()), if palette.is_dark { 0.26 } else { 0.17 });
        let tint = |cell| tiled.is_cut_off(cell).then_some(warning);
        let scene =
            Scene { marks: SceneMarks::None, tint: Some(&tint), ..Scene::new(maze, &theme) };
        self.tiles.paint(painter, projection, &scene, theme.page, self.revision);
        if projection.scale >= GUIDES_FROM {
            self.paint_guides(painter, &shell.style, projection, draft, &scene, &tiled);
        }

        let width = projection.length(scene.passage_width());
        let mut ends = (maze.start(), maze.goals());
        if let [first, ..] = draft.route[..]
            && is_being_drawn
        {
            if self.drawn_route.0 != draft.route {
                self.drawn_route =
                    (draft.route.clone(), RouteLine::new(maze, draft.route.iter().copied()));
            }
            let lines =
                self.drawn_route.1.lines(maze, projection.region(), projection.scale, usize::MAX);
            paint_line(painter, projection, &lines, (0.42 * width).max(2.5), palette.accent);
            ends = (first, &draft.route[(draft.route.len() - 1).max(1)..]);
        } else if let Some(analysis) = analysis.filter(|_| self.layers.route && !is_being_drawn) {
            let lines = analysis.route.lines(
                &analysis.maze,
                projection.region(),
                projection.scale,
                usize::MAX,
            );
            let ink = route_colour(&shell.style);
            if projection.scale >= GUIDES_FROM {
                let spacing = if projection.scale < 24.0 { 0.5 } else { 0.34 };
                paint_dots(
                    painter,
                    projection,
                    &lines,
                    spacing,
                    (0.11 * width).clamp(1.8, projection.length(0.1).max(1.8)),
                    ink,
                );
            } else {
                paint_line(painter, projection, &lines, 2.0, ink);
            }
        }
        let items = maze.items().iter().map(|&(cell, item)| (cell, Mark::Item(item)));
        let portals = (0..)
            .zip(maze.portals())
            .flat_map(|(pair, cells)| cells.map(|cell| (cell, Mark::Portal(pair))));
        for (cell, mark) in items
            .chain(portals)
            .chain(maze.spider().map(|cell| (cell, Mark::Spider)))
            .chain(ends.1.iter().map(|&goal| (goal, Mark::Goal)))
            .chain([(ends.0, Mark::Start)])
        {
            if maze.is_open(cell) || is_being_drawn {
                paint_mark(painter, &shell.style, projection, maze, cell, mark, 1.0);
            }
        }
    }

    /// Tells the tiles what differs from what they show, so that a stroke redraws only those under
    /// it.
    fn mark_changes(&mut self, new: &Tiled) {
        let Some(old) = self.tiled.replace(new.clone()) else { return };
        let grid = new.0.grid();
        if (old.0.grid(), old.0.is_blocks()) != (grid, new.0.is_blocks()) {
            (self.tiles, self.drawn_route) = Default::default();
            return;
        } else if old.0 == new.0
            && old.1.as_ref().map(Arc::as_ptr) == new.1.as_ref().map(Arc::as_ptr)
        {
            return;
        }
        let Some(region) =
            self.tiles.kept().and_then(|kept| kept.grown(1.5).overlap(grid.bounds()))
        else {
            return;
        };
        if region.size().x * region.size().y > COMPARED as f64 {
            self.revision += 1;
            return;
        }
        let mut redraw = |cell| self.tiles.redraw(Rect::around(grid.centre(cell), point(2.6, 2.6)));
        grid.for_cells_in(region, |cell| {
            if old.look_of(cell) != new.look_of(cell) {
                redraw(cell);
            }
        });
        // The outer wall opens beside an end.
        let doors = |maze: &Maze| {
            [maze.start(), maze.goals()[0]].map(|end| (end, mazewing_draw::gap(maze, end)))
        };
        if doors(&old.0) != doors(&new.0) {
            for (end, _) in doors(&old.0).into_iter().chain(doors(&new.0)) {
                redraw(end);
            }
        }
    }

    /// Faint lines where walls could be, and signs that do not rely on colour for cells that are
    /// cut off or left out.
    fn paint_guides(
        &self,
        painter: &Painter,
        style: &Style,
        projection: &Projection,
        draft: &Draft,
        scene: &Scene<'_>,
        tiled: &Tiled,
    ) {
        let maze = scene.maze;
        let grid = scene.maze.grid();
        let palette = &style.palette;
        let faint = Stroke::new(
            1.0,
            colour(scene.theme.ink).gamma_multiply(if palette.is_outlined { 0.4 } else { 0.2 }),
        );
        let clear_of_walls = if maze.is_blocks() { 0.1 } else { 0.62 * scene.wall_width() };
        let arm = projection.length(0.07).min(4.0);
        grid.for_cells_in(projection.region(), |cell| {
            let centre = projection.screen(grid.centre(cell));
            if tiled.is_cut_off(cell) && !maze.exits(cell).iter().any(|way| way.is_stairs()) {
                let pen = Stroke::new(1.2, palette.danger.gamma_multiply(0.6));
                for y in [arm, -arm] {
                    _ = painter.line_segment([centre - vec2(arm, y), centre + vec2(arm, y)], pen);
                }
            } else if maze.is_blocks() && !maze.is_open(cell) && !is_inside(draft, cell) {
                let block = eframe::egui::Rect::from_center_size(
                    centre,
                    vec2(1.0, 1.0) * projection.length(1.0),
                );
                painter.rect_filled(block, 0, palette.card.gamma_multiply(0.62));
            }
            for way in grid
                .sides(cell)
                .iter()
                .filter(|_| self.layers.guides && maze.tunnel_under(cell).is_none())
            {
                let is_shown = match grid.neighbour(cell, way) {
                    Some(next) if next < cell || maze.tunnel_under(next).is_some() => false,
                    Some(next) if maze.is_blocks() => maze.is_open(cell) && maze.is_open(next),
                    Some(next) if maze.is_open(cell) || maze.is_open(next) => {
                        !Wall { cell, way }.stands(maze)
                    }
                    _ => !maze.is_open(cell) && !maze.is_blocks(),
                };
                if is_shown {
                    let side = grid.side(cell, way);
                    painter.line(
                        trace(projection, side, (clear_of_walls / side.length()).min(0.3)),
                        faint,
                    );
                }
            }
        });
    }
}

/// Yellow, as the flat theme has it, is too pale for dots.
pub fn route_colour(style: &Style) -> Color32 {
    colour(if style.palette.is_dark { style.theme().route } else { Theme::GARDEN.route })
}

/// A side on the screen, less the share `trim` at each end.
pub fn trace(projection: &Projection, side: Side, trim: f64) -> Vec<Pos2> {
    let markers = if matches!(side, Side::Arc(_)) { 5 } else { 1 };
    let share = |piece: u8| trim + (1.0 - 2.0 * trim) * f64::from(piece) / f64::from(markers);
    (0..=markers).map(|piece| projection.screen(side.at(share(piece)))).collect()
}

pub fn outline(projection: &Projection, grid: &Grid, cell: Cell) -> Vec<Pos2> {
    let mut points: Vec<Pos2> = grid
        .sides(cell)
        .iter()
        .flat_map(|way| trace(projection, grid.side(cell, way), 0.0))
        .collect();
    points.dedup_by(|a, b| a.distance(*b) < 0.1);
    points.pop();
    points
}

pub fn paint_mark(
    painter: &Painter,
    style: &Style,
    projection: &Projection,
    maze: &Maze,
    cell: Cell,
    mark: Mark,
    opacity: f32,
) {
    let (mut centre, mut size): (Point, f64) =
        (maze.grid().centre(cell), 0.86 * maze.grid().room());
    if maze.exits(cell).iter().any(|way| way.is_stairs()) {
        centre = centre - point(0.24, 0.24) * size;
        size *= 0.6;
    }
    let pose = Pose {
        opacity,
        ..Pose::at(projection.screen(centre), projection.length(size).max(SMALLEST_MARK))
    };
    if projection.rect.expand(pose.size).contains(pose.centre) {
        style.sprites.pose(painter, mark.sprite(), pose);
    }
}
