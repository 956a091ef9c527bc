//! The pictures of the lanes, which share one camera, and what the pointer does in them.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, CursorIcon, Key, Modifiers, PointerButton, Pos2, Response, Role, Sense, Stroke, TextureHandle, Ui,
    WidgetInfo, emath::GuiRounding,
};
use mazewing_core::internal::{Method, Moment};
use mazewing_core::{Cell, Maze, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::working::{Palette, Working};
use mazewing_draw::{Raster, Rect};

use super::setup::MOST_LANES;
use super::{name_of, palette_of, script};
use crate::shell::Shell;
use crate::sprites::{WHOLE_TEXTURE, texture_of};
use crate::view::{Camera, Lens};

/// An end can be picked up from this far away, in points, however small its cell.
const REACH: f32 = 12.0;
/// With fewer points to a cell, a click could not tell one wall from the next.
const EDITS_FROM: f64 = 6.0;
const ZOOM_STEP: f64 = 1.4;

/// A change to the maze.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Start(Cell),
    Goal { from: Cell, to: Cell },
    Wall(Cell, Way),
    Block(Cell),
}

impl Edit {
    /// False if it changes nothing.
    pub fn apply(self, maze: &mut Arc<Maze>) -> bool {
        let is_end = |cell| cell == maze.start() || maze.goals().contains(&cell);
        match self {
            Self::Start(to) | Self::Goal { to, .. } if is_end(to) || !maze.is_open(to) => return false,
            Self::Block(cell) if is_end(cell) => return false,
            Self::Start(to) => Arc::make_mut(maze).set_start(to),
            Self::Goal { from, to } => {
                let (others, maze) = (maze.goals().to_vec(), Arc::make_mut(maze));
                maze.set_goal(to);
                others.into_iter().filter(|&other| other != from).for_each(|other| maze.add_goal(other));
            }
            Self::Wall(cell, way) => {
                let is_open = maze.exits(cell).contains(way);
                return Arc::make_mut(maze).set_wall(cell, way, is_open);
            }
            Self::Block(cell) => {
                let is_open = maze.is_open(cell);
                Arc::make_mut(maze).set_solid(cell, is_open);
            }
        }
        true
    }
}

/// All that a picture depends on, besides the step.
#[derive(Clone, Copy, PartialEq)]
struct View {
    region: Rect,
    size: [u32; 2],
    palette: Palette,
    shows: [bool; 2],
}

struct Drawn {
    texture: TextureHandle,
    view: View,
    /// `None` once the lesson has changed.
    step: Option<u64>,
}

#[derive(Default)]
pub struct Stage {
    camera: Camera,
    drawn: [Option<Drawn>; MOST_LANES],
    /// Where the end that is being dragged is now.
    held: Option<Cell>,
    pub hides_numbers: bool,
    pub shows_parents: bool,
    /// There the wheel scrolls the page, until the maze has been zoomed some other way.
    pub is_in_scrolling_page: bool,
}

impl Stage {
    pub fn fit(&mut self) {
        self.camera = Camera::default();
    }

    /// The pictures are of another lesson. They stay in view until the new ones are ready.
    pub fn forget(&mut self) {
        self.drawn.iter_mut().flatten().for_each(|drawn| drawn.step = None);
    }

    pub fn show_options(&mut self, ui: &mut Ui, shell: &Shell) {
        let mut shows_numbers = !self.hides_numbers;
        ui.checkbox(&mut shows_numbers, shell.say("learn-show-numbers"));
        self.hides_numbers = !shows_numbers;
        ui.checkbox(&mut self.shows_parents, shell.say("learn-show-parents"));
        if ui.add_enabled(self.camera.scale.is_some(), egui::Button::new(shell.say("learn-fit"))).clicked() {
            self.fit();
        }
    }

    /// Shows a lane in `rect`. Until it `has_arrived` at the clock's step, the last picture will do.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        rect: egui::Rect,
        lane: usize,
        moment: &Moment,
        has_arrived: bool,
    ) -> Option<Edit> {
        let rect = egui::Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::splat(8.0)))
            .round_to_pixels(ui.pixels_per_point());
        let response = ui.interact(rect, egui::Id::unique(("learn-stage", lane)), Sense::CLICK | Sense::DRAG);
        let (method, palette) = (moment.board().method(), palette_of(shell));
        let label = || shell.say_with("learn-picture", &[("name", &name_of(shell, method)), ("step", &moment.step())]);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label()));
        let working = Working {
            shows_parents: self.shows_parents,
            shows_numbers: !self.hides_numbers,
            density: ui.pixels_per_point().into(),
            ..Working::new(moment, &palette)
        };
        // Racing generators may have grids of different sizes, so only the lane under the pointer steers the camera.
        let mut camera = self.camera;
        let lens = camera.lens(ui, rect, working.bounds());
        if lane == 0 || response.hovered() {
            self.camera = camera;
        }
        self.paint(ui, &lens, lane, &working, has_arrived);

        let edit = if matches!(method, Method::Generator(_)) {
            None
        } else {
            self.edit(ui, shell, &response, &lens, moment.maze())
        };
        self.navigate(ui, shell, &response, &lens);
        let hovered = response.hover_pos().and_then(|at| moment.maze().grid().cell_at(lens.plane(at)));
        if let Some(cell) = hovered.filter(|&cell| moment.maze().is_open(cell) && !response.dragged()) {
            let lines = describe(shell, moment, cell).join("\n");
            egui::Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), response.id, egui::PopupAnchor::Pointer)
                .gap(18.0)
                .show(|ui| ui.add(egui::Label::new(lines).extend()));
        }
        edit
    }

    fn paint(&mut self, ui: &Ui, lens: &Lens, lane: usize, working: &Working<'_>, has_arrived: bool) {
        if !ui.is_rect_visible(lens.rect) {
            return;
        }
        let (pixels, step) = (lens.rect.size() * ui.pixels_per_point(), Some(working.moment.step()));
        let view = View {
            region: lens.region(),
            size: [pixels.x.round() as u32, pixels.y.round() as u32],
            palette: *working.palette,
            shows: [working.shows_numbers, working.shows_parents],
        };
        self.drawn[lane].take_if(|drawn| drawn.view != view || (drawn.step != step && has_arrived));
        let drawn = self.drawn[lane].get_or_insert_with(|| {
            let mut raster = Raster::new(view.size[0], view.size[1], view.region.min, lens.scale * working.density);
            working.paint(&mut raster);
            Drawn { texture: texture_of(ui.ctx(), &raster), view, step }
        });
        ui.painter().image(drawn.texture.id(), lens.rect, WHOLE_TEXTURE, Color32::WHITE);
    }

    fn navigate(&mut self, ui: &Ui, shell: &Shell, response: &Response, lens: &Lens) {
        let is_zoomed = self.camera.scale.is_some();
        let is_wanted = !self.is_in_scrolling_page || is_zoomed || ui.input(|input| input.zoom_delta() != 1.0);
        let mut has_moved = is_wanted && self.camera.navigate(ui, response, lens, self.held.is_none());
        if has_moved {
            ui.input_mut(|input| input.smooth_scroll_delta = egui::Vec2::ZERO);
        }
        if !shell.is_covered() && !ui.ctx().any_popup_open() {
            for (key, factor) in
                [(Key::Plus, ZOOM_STEP), (Key::Equals, ZOOM_STEP), (Key::Minus, 1.0 / ZOOM_STEP), (Key::Num0, 1e-6)]
            {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    self.camera.zoom(lens, factor, response.hover_pos().unwrap_or(lens.rect.center()));
                    has_moved = true;
                }
            }
        }
        if has_moved {
            ui.ctx().request_repaint();
        }
    }

    fn edit(&mut self, ui: &Ui, shell: &Shell, response: &Response, lens: &Lens, maze: &Maze) -> Option<Edit> {
        if response.drag_started_by(PointerButton::Primary) {
            self.held = ui.input(|input| input.pointer.press_origin()).and_then(|at| end_at(lens, maze, at));
        } else if response.drag_stopped() {
            self.held = None;
        }
        let at = response.interact_pointer_pos().or(response.hover_pos())?;
        if let Some(from) = self.held.filter(|_| response.dragged()) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            let is_free = |&cell: &Cell| maze.is_open(cell) && cell != maze.start() && !maze.goals().contains(&cell);
            let to = maze.grid().cell_at(lens.plane(at)).filter(is_free)?;
            self.held = Some(to);
            return Some(if from == maze.start() { Edit::Start(to) } else { Edit::Goal { from, to } });
        }
        if end_at(lens, maze, at).is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
            return None;
        }
        let edit = toggle_at(lens, maze, at).filter(|_| !response.dragged())?;
        let (grid, pen) =
            (maze.grid(), Stroke::new(lens.length(0.16).max(2.5), shell.palette.accent.gamma_multiply(0.75)));
        let sides = match edit {
            Edit::Wall(cell, way) => vec![grid.side(cell, way)],
            Edit::Block(cell) => grid.sides(cell).iter().map(|way| grid.side(cell, way)).collect(),
            _ => Vec::new(),
        };
        for side in sides {
            let points = (0..=4).map(|quarter| lens.screen(side.at(f64::from(quarter) / 4.0)));
            ui.painter_at(lens.rect).line(points.collect(), pen);
        }
        response.clicked().then_some(edit)
    }
}

fn end_at(lens: &Lens, maze: &Maze, at: Pos2) -> Option<Cell> {
    let distance = |&cell: &Cell| lens.screen(maze.grid().centre(cell)).distance(at);
    let ends = maze.goals().iter().copied().chain([maze.start()]);
    ends.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|end| distance(end) <= lens.length(0.4).max(REACH))
}

/// The block under the pointer, or the inner wall near it.
fn toggle_at(lens: &Lens, maze: &Maze, at: Pos2) -> Option<Edit> {
    let (grid, at) = (maze.grid(), lens.plane(at));
    let cell = grid.cell_at(at).filter(|_| lens.scale >= EDITS_FROM)?;
    if maze.is_blocks() {
        return Some(Edit::Block(cell));
    }
    let distance = |&way: &Way| {
        [0.2, 0.5, 0.8].map(|share| (grid.side(cell, way).at(share) - at).length()).into_iter().fold(f64::MAX, f64::min)
    };
    let is_inner = |&way: &Way| maze.is_open(cell) && grid.neighbour(cell, way).is_some_and(|next| maze.is_open(next));
    let nearest = grid.sides(cell).iter().filter(is_inner).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(&nearest) < 0.3).then_some(Edit::Wall(cell, nearest))
}

/// All that is known of a cell, a line for each fact.
fn describe(shell: &Shell, moment: &Moment, cell: Cell) -> Vec<String> {
    let (board, values) = (moment.board(), script::values(moment, cell, shell.text));
    let mut lines = vec![shell.say_with("learn-cell", &[("cell", &script::place(moment, cell))])];
    lines.extend((!values.is_empty()).then(|| values.join(" · ")));
    lines.extend(board.rank(cell).map(|rank| shell.say_with("learn-cell-visited", &[("rank", &rank)])));
    lines.extend(board.frontier().get(cell).map(|_| shell.say("learn-cell-waiting")));
    lines.extend(board.is_filled(cell).then(|| shell.say("learn-cell-filled")));
    let parent = board.parent(cell).map(|parent| script::place(moment, parent));
    lines.extend(parent.map(|parent| shell.say_with("learn-cell-parent", &[("cell", &parent)])));
    lines
}
