//! The pictures of the lanes, which share one camera, and what the pointer and the keys do in them.

use eframe::egui::{
    self, Color32, CursorIcon, EventFilter, Id, Key, Modifiers, PointerButton, Popup, PopupAnchor,
    Response, Role, Sense, Stroke, StrokeKind, TextureHandle, Ui, WidgetInfo, emath::GuiRounding,
};
use mazewing_core::playback::{Algorithm, Snapshot};
use mazewing_core::{Cell, Ground, Maze};
use mazewing_draw::algorithm_view::{AlgorithmPalette, AlgorithmView};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Raster, Rect};

use super::cursor::LaneCursor;
use super::edit::{MazeEdit, end_at, is_free, paint_along, reach, toggle_at};
use super::facts::{facts, show_facts};
use super::lane::Lane;
use super::setup::MOST_LANES;
use super::{bot_view, guess, palette_of};
use crate::shell::Shell;
use crate::sprites::{WHOLE_TEXTURE, texture_of};
use crate::style::Style;
use crate::view::{Camera, Projection};

const ZOOM_STEP: f64 = 1.4;
const HALF_AN_END: f64 = 9.0;

fn picture_id(lane: usize) -> Id {
    Id::unique(("learn-stage", lane))
}

/// Whether the keyboard is in a picture, which then has the arrow keys.
pub fn has_keys(ui: &Ui) -> bool {
    (0..MOST_LANES).any(|lane| ui.memory(|memory| memory.has_focus(picture_id(lane))))
}

/// The ends keep their size however small the cells, and would hang over the edge.
fn with_room_for_ends(bounds: Rect, rect: egui::Rect) -> Rect {
    let cell =
        (f64::from(rect.width()) / bounds.size().x).min(f64::from(rect.height()) / bounds.size().y);
    bounds.grown((HALF_AN_END / cell - 0.75).max(0.0))
}

/// All that a picture depends on, besides the step.
#[derive(Clone, Copy, PartialEq)]
struct PictureKey {
    region: Rect,
    size: [u32; 2],
    palette: AlgorithmPalette,
    shows: [bool; 2],
}

struct CachedPicture {
    texture: TextureHandle,
    view: PictureKey,
    /// `None` once the lesson has changed.
    step: Option<u64>,
}

#[derive(Default)]
pub struct LaneViews {
    camera: Camera,
    drawn: [Option<CachedPicture>; MOST_LANES],
    /// Where the end that is being dragged is now.
    held: Option<Cell>,
    cursor: Option<LaneCursor>,
    /// The picture and the cell on which a finger last rested.
    pinned: Option<(Id, Cell)>,
    /// The terrain that the pointer paints. With none, it toggles walls.
    pub brush: Option<Ground>,
    pub hides_numbers: bool,
    pub shows_parents: bool,
    /// There the wheel scrolls the page, until the maze has been zoomed some other way.
    pub is_in_scrolling_page: bool,
}

impl LaneViews {
    pub fn fit(&mut self) {
        self.camera = Camera::default();
        self.cursor = None;
        self.pinned = None;
    }

    /// The pictures are of another lesson. They stay in view until the new ones are ready.
    pub fn forget(&mut self) {
        for drawn in self.drawn.iter_mut().flatten() {
            drawn.step = None;
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.scale.is_some()
    }

    /// Shows a lane in `rect`. Until it has arrived at the clock's `step`, the last picture will do.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        rect: egui::Rect,
        index: usize,
        lane: &Lane,
        step: u64,
    ) -> Vec<MazeEdit> {
        let Some(snapshot) = lane.snapshot() else { return Vec::new() };
        let rect = egui::Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::splat(8.0)))
            .round_to_pixels(ui.pixels_per_point());
        let algorithm = snapshot.state().algorithm();
        let mut palette = palette_of(&shell.style);
        if lane.bot.is_some() {
            palette.theme.wall = bot_view::unseen_wall(&palette.theme);
        }
        let working = AlgorithmView {
            shows_parents: self.shows_parents,
            shows_numbers: !self.hides_numbers,
            density: ui.pixels_per_point().into(),
            ..AlgorithmView::new(snapshot, &palette)
        };
        // Racing generators may have grids of different sizes, so only the lane under the pointer
        // steers the camera.
        let mut camera = self.camera;
        let projection = camera.projection(ui, rect, with_room_for_ends(working.bounds(), rect));
        if index == 0 || ui.rect_contains_pointer(rect) {
            self.camera = camera;
        }
        self.paint(ui, &projection, index, &working, lane.is_at(step));
        let maze = snapshot.maze();
        guess::mark_cells(ui, &shell.style, &projection, maze, lane.overestimated());
        if let Some(bot) = &lane.bot {
            bot_view::paint(ui, &shell.style, &projection, &bot.replay);
        }

        let is_editable = !matches!(algorithm, Algorithm::Generator(_));
        // A picture takes a drag only if it has a use for it, so that a finger can scroll the page.
        let brush = self.brush.filter(|_| is_editable);
        let takes_drag = !self.is_in_scrolling_page || self.is_zoomed() || brush.is_some();
        let response = ui.interact(
            rect,
            picture_id(index),
            if takes_drag { Sense::click_and_drag() } else { Sense::click() },
        );
        let label = || {
            shell.say_with(
                "learn-picture",
                &[("name", &lane.method.title(&shell.style)), ("step", &lane.step())],
            )
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label()));

        let keyed = self.follow_keys(ui, shell, &response, &projection, lane, snapshot);
        let mut edits = Vec::new();
        if is_editable {
            edits.extend(keyed.or(self.drag_ends(ui, &response, &projection, maze)));
            match brush {
                _ if self.held.is_some() => {}
                Some(ground) => edits.extend(paint(ui, &response, &projection, maze, ground)),
                None => edits.extend(toggle(ui, &shell.style, &response, &projection, maze)),
            }
        }
        let drag_pans = self.held.is_none() && brush.is_none();
        self.navigate(ui, shell, &response, &projection, drag_pans);
        self.point_out(ui, &shell.style, &response, &projection, lane, maze);
        edits
    }

    /// Tells of the cell under the mouse, or under a finger that has rested on it.
    fn point_out(
        &mut self,
        ui: &Ui,
        style: &Style,
        response: &Response,
        projection: &Projection,
        lane: &Lane,
        maze: &Maze,
    ) {
        let is_touched = ui.input(|input| input.any_touches());
        let cell_at =
            |at| maze.grid().cell_at(projection.plane(at)).filter(|&cell| maze.is_open(cell));
        if ui.input(|input| input.pointer.any_pressed()) {
            self.pinned = None;
        }
        if response.long_touched() {
            self.pinned = ui
                .input(|input| input.pointer.latest_pos())
                .and_then(cell_at)
                .map(|cell| (response.id, cell));
        }
        if let Some((_, cell)) = self.pinned.filter(|&(id, _)| id == response.id) {
            let anchor = PopupAnchor::Position(projection.screen(maze.grid().centre(cell)));
            show_facts(ui, style, response, anchor, &facts(style, lane, cell), None);
        } else if let Some(cell) = response.hover_pos().and_then(cell_at)
            && !(is_touched || response.dragged() || response.has_focus() || self.held.is_some())
        {
            show_facts(ui, style, response, PopupAnchor::Pointer, &facts(style, lane, cell), None);
        }
    }

    /// While a picture has the focus, the keys move a cursor in it.
    fn follow_keys(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        response: &Response,
        projection: &Projection,
        lane: &Lane,
        snapshot: &Snapshot,
    ) -> Option<MazeEdit> {
        if !response.has_focus() || shell.is_covered() {
            return None;
        }
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        if ui.input_mut(|input| {
            input.consume_key(Modifiers::NONE, Key::Escape) || input.pointer.any_pressed()
        }) {
            response.surrender_focus();
            return None;
        }
        let maze = snapshot.maze();
        let is_editable = !matches!(snapshot.state().algorithm(), Algorithm::Generator(_));
        if response.gained_focus() {
            response.scroll_to_me(None);
            self.cursor = None;
        }
        let before = self.cursor;
        let first = LaneCursor::at(snapshot.state().current().unwrap_or(maze.start()));
        let cursor = self.cursor.insert(before.unwrap_or(first));
        let edit = cursor.take_keys(ui, maze, self.brush);
        let centre = maze.grid().centre(cursor.cell);
        let facts = facts(&shell.style, lane, cursor.cell);
        if before.map(|it| it.cell) != Some(cursor.cell) {
            shell.announce(facts.join(". "));
            if !projection.region().grown(-0.5).contains(centre) {
                self.camera.centre = centre;
                ui.ctx().request_repaint();
            }
        }
        let at = projection.screen(centre);
        let pen = Stroke::new(3.0, shell.style.palette.accent);
        ui.painter().rect_stroke(projection.rect, 6, pen, StrokeKind::Outside);
        ui.painter_at(projection.rect).circle_stroke(at, projection.length(0.3).max(5.0), pen);
        cursor
            .toggle(maze, self.brush)
            .filter(|_| is_editable)
            .inspect(|toggle| toggle.outline(ui, &shell.style, projection, maze));
        let anchor = PopupAnchor::ParentRect(egui::Rect::from_center_size(
            at,
            egui::Vec2::splat(projection.length(1.0)),
        ));
        let keys = match self.brush {
            _ if !is_editable => "learn-keys-looking",
            Some(_) => "learn-keys-painting",
            None => "learn-keys-editing",
        };
        show_facts(ui, &shell.style, response, anchor, &facts, Some(keys));
        edit
    }

    fn paint(
        &mut self,
        ui: &Ui,
        projection: &Projection,
        lane: usize,
        working: &AlgorithmView<'_>,
        has_arrived: bool,
    ) {
        if !ui.is_rect_visible(projection.rect) {
            return;
        }
        let pixels = projection.rect.size() * ui.pixels_per_point();
        let step = Some(working.snapshot.step());
        let view = PictureKey {
            region: projection.region(),
            size: [pixels.x.round() as u32, pixels.y.round() as u32],
            palette: *working.palette,
            shows: [working.shows_numbers, working.shows_parents],
        };
        self.drawn[lane].take_if(|drawn| drawn.view != view || (drawn.step != step && has_arrived));
        let drawn = self.drawn[lane].get_or_insert_with(|| {
            let mut raster = Raster::new(
                view.size[0],
                view.size[1],
                view.region.min,
                projection.scale * working.density,
            );
            working.paint(&mut raster);
            CachedPicture { texture: texture_of(ui.ctx(), &raster), view, step }
        });
        ui.painter().image(drawn.texture.id(), projection.rect, WHOLE_TEXTURE, Color32::WHITE);
    }

    fn navigate(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        response: &Response,
        projection: &Projection,
        drag_pans: bool,
    ) {
        let is_zoomed = self.camera.scale.is_some();
        let is_wanted =
            !self.is_in_scrolling_page || is_zoomed || ui.input(|input| input.zoom_delta() != 1.0);
        let mut has_moved = is_wanted && self.camera.navigate(ui, response, projection, drag_pans);
        if has_moved {
            ui.input_mut(|input| input.smooth_scroll_delta = egui::Vec2::ZERO);
        }
        if !shell.is_covered() && !Popup::is_any_open(ui.ctx()) {
            for (key, factor) in [
                (Key::Plus, ZOOM_STEP),
                (Key::Equals, ZOOM_STEP),
                (Key::Minus, 1.0 / ZOOM_STEP),
                (Key::Num0, 1e-6),
            ] {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    self.camera.zoom(
                        projection,
                        factor,
                        response.hover_pos().unwrap_or(projection.rect.center()),
                    );
                    has_moved = true;
                }
            }
        }
        if has_moved {
            ui.ctx().request_repaint();
        }
    }

    /// Each end has a handle of its own over the picture.
    fn drag_ends(
        &mut self,
        ui: &Ui,
        picture: &Response,
        projection: &Projection,
        maze: &Maze,
    ) -> Option<MazeEdit> {
        // Of many goals, the one that is held or nearest the pointer has the handle.
        let near = self
            .held
            .or_else(|| end_at(projection, maze, ui.input(|input| input.pointer.latest_pos())?));
        let goal = near.filter(|&end| end != maze.start()).or(maze.goals().first().copied());
        let mut edit = None;
        let was_held = ui.ctx().dragged_id().is_some();
        self.held = self.held.filter(|_| was_held);
        for (is_start, from) in
            [(true, maze.start())].into_iter().chain(goal.map(|goal| (false, goal)))
        {
            let rect = egui::Rect::from_center_size(
                projection.screen(maze.grid().centre(from)),
                egui::Vec2::splat(2.0 * reach(projection)),
            );
            let handle = ui.interact(
                rect.intersect(projection.rect),
                picture.id.with(("end", is_start)),
                Sense::DRAG,
            );
            let handle = handle.on_hover_cursor(CursorIcon::Grab);
            let Some(at) =
                handle.interact_pointer_pos().filter(|_| handle.dragged_by(PointerButton::Primary))
            else {
                continue;
            };
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            let to = maze.grid().cell_at(projection.plane(at)).filter(|&cell| is_free(maze, cell));
            self.held = to.or(Some(from));
            edit = to
                .map(|to| if is_start { MazeEdit::Start(to) } else { MazeEdit::Goal { from, to } });
        }
        edit
    }
}

/// Marks the wall or block under the pointer, and toggles it on a click.
fn toggle(
    ui: &Ui,
    style: &Style,
    response: &Response,
    projection: &Projection,
    maze: &Maze,
) -> Option<MazeEdit> {
    let at = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .filter(|&at| end_at(projection, maze, at).is_none())?;
    let edit =
        toggle_at(projection, maze, at).filter(|_| !response.dragged() && !response.has_focus())?;
    edit.outline(ui, style, projection, maze);
    response.clicked_by(PointerButton::Primary).then_some(edit)
}

/// The cells that a click or a drag paints. Two fingers zoom instead.
fn paint(
    ui: &Ui,
    response: &Response,
    projection: &Projection,
    maze: &Maze,
    ground: Ground,
) -> Vec<MazeEdit> {
    let is_painting = response.clicked() || response.dragged_by(PointerButton::Primary);
    let is_pinched = ui.input(|input| input.multi_touch().is_some());
    let Some(to) = response.interact_pointer_pos().filter(|_| is_painting && !is_pinched) else {
        return Vec::new();
    };
    let pressed_at = ui.input(|input| input.pointer.press_origin());
    let from = pressed_at.filter(|_| response.drag_started()).unwrap_or(to - response.drag_delta());
    paint_along(projection, maze, [from, to], ground)
}
