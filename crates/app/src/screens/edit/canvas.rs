//! The part of the screen that is drawn on: pointer, touch and keys become strokes here.

use eframe::egui::{
    self, CursorIcon, Event, EventFilter, Id, Key, Modifiers, PointerButton, Pos2, Response, Role,
    Sense, Ui, WidgetInfo, emath::GuiRounding,
};
use mazewing_draw::Point;
use mazewing_draw::geometry::Geometry;

use super::cursor::EditCursor;
use super::drawing_view::DrawingView;
use super::{Edit, pointing};
use crate::shell::Shell;
use crate::view::{Camera, Projection};
use crate::widgets;
use mazewing_editor::picking;
use mazewing_editor::stroke::{self, Stroke, StrokeError};
use mazewing_editor::tool::Tool;

pub const ZOOM_STEP: f64 = 1.4;
/// Room round the grid, in cells, for the outer wall and for a press beside it.
const MARGIN: f64 = 0.5;
/// In a large maze the marks are larger than their cells, and need this share of its diagonal.
const MARGIN_SHARE: f64 = 0.012;

/// What keeps a stroke going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    Button,
    Shift,
    /// A line or a rectangle goes on from one press of Space to the next.
    UntilSpace,
}

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    pub picture: DrawingView,
    /// Asked for by a button or a key, and done when the lens is known.
    pub zoom: Option<f64>,
    cursor: EditCursor,
    stroke: Option<(Stroke, Hold)>,
    /// The button went down beside the grid, so the stroke begins where the drag comes onto it.
    approach: Option<Point>,
    /// The click that closes a menu must not draw too.
    was_under_popup: bool,
}

impl Canvas {
    pub fn id() -> Id {
        Id::unique("edit-canvas")
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }
}

impl Edit {
    pub(super) fn show_canvas(&mut self, ui: &mut Ui, shell: &mut Shell, rect: egui::Rect) {
        let rect = egui::Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::splat(8.0)))
            .round_to_pixels(ui.pixels_per_point());
        let response = ui.interact(rect, Canvas::id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, shell.say("edit-canvas")));
        let bounds = self.history.now.maze.grid().bounds();
        let bounds = bounds.grown(MARGIN.max(MARGIN_SHARE * bounds.size().length()));
        let projection = self.canvas.camera.projection(ui, rect, bounds);

        let is_under_popup = egui::Popup::is_any_open(ui.ctx()) || shell.is_covered();
        if std::mem::replace(&mut self.canvas.was_under_popup, is_under_popup) || is_under_popup {
            self.end_stroke();
        } else {
            widgets::focus_if_none(&response);
            self.take_pointer(ui, shell, &response, &projection);
            self.take_cursor_keys(ui, shell, &response, &projection);
            self.canvas.camera.navigate(ui, &response, &projection, self.tools.tool == Tool::Pan);
        }
        if let Some(factor) = self.canvas.zoom.take() {
            let cursor = projection.screen(
                self.history
                    .now
                    .maze
                    .grid()
                    .centre(self.canvas.cursor.cell(&self.history.now.maze)),
            );
            let anchor = self.canvas.cursor.is_shown.then_some(cursor).or(response.hover_pos());
            self.canvas.camera.zoom(&projection, factor, anchor.unwrap_or(rect.center()));
        }

        let projection = self.canvas.camera.projection(ui, rect, bounds);
        let painter = ui.painter_at(rect);
        self.analysis = self.analyser.follow(ui.ctx(), &self.history.now.maze);
        let analysis = self.analysis.as_ref().filter(|_| !self.hides_route(shell));
        let draft = &self.history.now;
        let canvas = &mut self.canvas;
        let tool = self.tools.tool;
        canvas.picture.paint(&painter, shell, &projection, draft, analysis, tool == Tool::Route);
        let stroke = canvas.stroke.as_ref().map(|(stroke, _)| stroke);
        let hovered =
            response.hover_pos().filter(|_| !is_under_popup).map(|at| projection.plane(at));
        if canvas.cursor.is_shown && response.has_focus() {
            pointing::paint_cell(
                &painter,
                &shell.style,
                &projection,
                draft.maze.grid(),
                canvas.cursor.cell(&draft.maze),
            );
            if tool == Tool::Wall && !draft.maze.is_blocks() {
                pointing::paint_wall(
                    &painter,
                    &shell.style,
                    &projection,
                    &draft.maze,
                    canvas.cursor.wall(&draft.maze),
                );
            } else {
                pointing::paint(
                    &painter,
                    shell,
                    &projection,
                    draft,
                    self.tools,
                    canvas.cursor.point(&draft.maze, tool, false),
                );
            }
        } else if let Some(at) = hovered.filter(|_| stroke.is_none() || tool == Tool::Mask) {
            pointing::paint(&painter, shell, &projection, draft, self.tools, at);
        }
        if let Some(ends) = stroke.and_then(Stroke::figure) {
            pointing::paint_figure(&painter, &shell.style, &projection, tool, ends);
        }
        if let Some(at) = hovered {
            ui.ctx().set_cursor_icon(match tool {
                _ if stroke.is_some_and(Stroke::is_carrying) => CursorIcon::Grabbing,
                _ if stroke.is_none() && response.dragged() => CursorIcon::Grabbing,
                Tool::Wall
                    if stroke.is_none() && stroke::mark_to_drag_at(&draft.maze, at).is_some() =>
                {
                    CursorIcon::Grab
                }
                Tool::Pan => CursorIcon::Grab,
                _ => CursorIcon::Crosshair,
            });
        }
    }

    /// Reads every event rather than the frame's last position, so that a quick curve keeps its
    /// shape.
    fn take_pointer(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        response: &Response,
        projection: &Projection,
    ) {
        let (events, is_down, is_pinching) = ui.input(|input| {
            (input.events.clone(), input.pointer.primary_down(), input.multi_touch().is_some())
        });
        let is_here = |at: Pos2| {
            projection.rect.contains(at)
                && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == response.layer_id)
        };
        if is_pinching {
            // The first of two fingers was not meant to draw.
            self.cancel_stroke();
            return;
        }
        for event in events {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if is_here(pos) => {
                    let grid = *self.history.now.maze.grid();
                    if let Some(cell) = grid.cell_at(projection.plane(pos)) {
                        self.canvas.cursor.put(&grid, cell);
                    }
                    self.canvas.cursor.is_shown = false;
                    response.request_focus();
                    self.begin_stroke(shell, projection.plane(pos), Hold::Button);
                }
                Event::PointerMoved(at) if self.canvas.approach.is_some() => {
                    self.approach(shell, projection.plane(at));
                }
                Event::PointerMoved(at) if self.is_held_by(Hold::Button) => {
                    self.drag_stroke(shell, projection.plane(at));
                }
                Event::PointerMoved(_) if !self.canvas.is_drawing() => {
                    self.canvas.cursor.is_shown = false;
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => self.end_stroke(),
                _ => {}
            }
        }
        if !is_down && (self.is_held_by(Hold::Button) || self.canvas.approach.is_some()) {
            self.end_stroke();
        }
    }

    fn take_cursor_keys(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        response: &Response,
        projection: &Projection,
    ) {
        if self.canvas.is_drawing()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            self.cancel_stroke();
        }
        if response.has_focus() {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            self.canvas.cursor.is_shown |=
                response.gained_focus() && ui.input(|input| input.key_pressed(Key::Tab));
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Key { key, pressed: true, modifiers, .. } = event
                    && !(modifiers.command || modifiers.alt || self.is_held_by(Hold::Button))
                    && self.take_cursor_key(shell, key, modifiers.shift)
                {
                    let maze = &self.history.now.maze;
                    let cursor = &mut self.canvas.cursor;
                    cursor.is_shown = true;
                    shell.announce(cursor.describe(&shell.style, maze, self.tools.tool));
                    let at = maze.grid().centre(cursor.cell(maze));
                    let seen = projection.region();
                    let comfortable = seen.grown(-0.2 * seen.size().x.min(seen.size().y));
                    self.canvas.camera.centre = seen.centre() + (at - comfortable.nearest(at));
                }
            }
        }
        if self.is_held_by(Hold::Shift) && !ui.input(|input| input.modifiers.shift) {
            self.end_stroke();
        }
    }

    /// False if the key is not one of the cursor's.
    fn take_cursor_key(&mut self, shell: &mut Shell, key: Key, drags: bool) -> bool {
        let maze = self.history.now.maze.clone();
        let tool = self.tools.tool;
        if self.is_held_by(Hold::Shift) && !drags {
            self.end_stroke();
        }
        if let Some(cell) = self.canvas.cursor.toward(&maze, key) {
            let is_arrow =
                matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
            if !is_arrow && !self.is_held_by(Hold::UntilSpace) {
                self.end_stroke();
            } else if drags && !self.canvas.is_drawing() {
                self.begin_stroke(shell, self.canvas.cursor.point(&maze, tool, true), Hold::Shift);
            }
            self.canvas.cursor.put(maze.grid(), cell);
        } else if key == Key::X {
            self.canvas.cursor.turn(&maze);
        } else if !matches!(key, Key::Space | Key::Enter) {
            return false;
        } else if self.canvas.is_drawing() {
            self.end_stroke();
        } else {
            self.begin_stroke(
                shell,
                self.canvas.cursor.point(&maze, tool, false),
                Hold::UntilSpace,
            );
            if !tool.spans() {
                self.end_stroke();
            }
        }
        self.drag_stroke(shell, self.canvas.cursor.point(&maze, tool, true));
        true
    }

    fn is_held_by(&self, hold: Hold) -> bool {
        self.canvas.stroke.as_ref().is_some_and(|stroke| stroke.1 == hold)
    }

    fn begin_stroke(&mut self, shell: &mut Shell, at: Point, hold: Hold) {
        self.end_stroke();
        self.history.commit();
        match Stroke::press(&mut self.history, self.tools, at, hold == Hold::Shift) {
            Ok(Some(stroke)) => self.canvas.stroke = Some((stroke, hold)),
            Ok(None) => {
                self.canvas.approach =
                    (hold == Hold::Button && self.tools.tool != Tool::Pan).then_some(at);
            }
            Err(error) => explain(shell, error),
        }
    }

    fn approach(&mut self, shell: &mut Shell, to: Point) {
        let from = self.canvas.approach.replace(to).unwrap_or(to);
        let grid = self.history.now.maze.grid();
        if let Some(edge) =
            picking::points_along(from, to).find(|&at| picking::cell_near(grid, at).is_some())
        {
            self.begin_stroke(shell, edge, Hold::Button);
            self.drag_stroke(shell, to);
        }
    }

    fn drag_stroke(&mut self, shell: &mut Shell, at: Point) {
        if let Some(Err(error)) =
            self.canvas.stroke.as_mut().map(|(stroke, _)| stroke.drag(&mut self.history, at))
        {
            explain(shell, error);
        }
    }

    pub(super) fn end_stroke(&mut self) {
        self.canvas.approach = None;
        if let Some((stroke, _)) = self.canvas.stroke.take() {
            stroke.release(&mut self.history);
        }
    }

    fn cancel_stroke(&mut self) {
        self.canvas.approach = None;
        if self.canvas.stroke.take().is_some() {
            self.history.revert();
        }
    }
}

fn explain(shell: &mut Shell, error: StrokeError) {
    shell.toast(match error {
        StrokeError::Message(id) => shell.say(id),
        StrokeError::Refused(error) => shell.style.text.phrase(error.phrase()),
    });
}
