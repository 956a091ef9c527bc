//! Four handles that tell where the maze is in a photo.

use eframe::egui::{
    Color32, CursorIcon, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind,
    TextureId, Ui, Vec2,
};
use mazewing_core::Position;
use mazewing_draw::{Point, point};
use mazewing_files::internal::Placement;

use super::cursor::{arrow_steps, paint_cross};
use crate::shell::Shell;
use crate::sprites::WHOLE_TEXTURE;
use crate::view::Projection;
use crate::widgets;

/// Clockwise, as [`Placement::corners`] gives them.
const NAMES: [&str; 4] =
    ["import-top-left", "import-top-right", "import-bottom-right", "import-bottom-left"];
/// The side of a handle in points, which is that of a fingertip.
const HANDLE: f32 = 44.0;
/// How many presses of an arrow key cross the picture.
const STEPS_ACROSS: f64 = 400.0;
/// The side of the magnifier in points, and its power.
const MAGNIFIER: f32 = 96.0;
const POWER: f32 = 3.0;

pub struct Corners {
    /// In pixels of the picture.
    points: [Point; 4],
    picture: Point,
    /// Whether one has moved since the maze was last read.
    has_moved: bool,
}

/// What was done with the handles in a frame.
#[derive(Default)]
pub struct Handled {
    /// A corner was put down in a new place.
    pub is_settled: bool,
    /// Where the corner is that the keys have reached or moved.
    pub to_show: Option<Point>,
}

impl Corners {
    pub fn of(placement: &Placement) -> Self {
        let [width, height] = placement.picture_size();
        let picture = point(width.into(), height.into());
        let points = placement.corners().map(|[x, y]| within(point(x, y), picture));
        Self { points, picture, has_moved: false }
    }

    pub fn positions(&self) -> [Position; 4] {
        self.points.map(|at| Position::new(at.y as u32, at.x as u32))
    }

    /// A tap does what a drag does, for those who cannot drag.
    pub fn move_nearest(&mut self, to: Point) {
        let nearest = self
            .points
            .iter_mut()
            .min_by(|one, other| (**one - to).length().total_cmp(&(**other - to).length()));
        if let Some(corner) = nearest {
            *corner = within(to, self.picture);
        }
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        projection: &Projection,
        texture: TextureId,
    ) -> Handled {
        let painter = ui.painter_at(projection.rect.expand(8.0));
        let sides = painter.add(Shape::Noop);
        let mut handled = Handled::default();
        let mut held = None;
        for (index, name) in NAMES.into_iter().enumerate() {
            let at = projection.rect.clamp(projection.screen(self.points[index]));
            let area = Rect::from_center_size(at, Vec2::splat(HANDLE));
            let handle = ui.interact(area, ui.scope_id().with(name), Sense::click_and_drag());
            let name = shell.say(name);
            let handle = widgets::as_button(ui, &shell.style, handle, &name, HANDLE / 2.0)
                .on_hover_cursor(CursorIcon::Grab);

            let drag = handle.drag_delta();
            let drag = point(drag.x.into(), drag.y.into()) * projection.scale.recip();
            let by_keys = if shell.is_covered() { None } else { self.step_by_keys(ui, &handle) };
            let moved = within(self.points[index] + by_keys.unwrap_or(drag), self.picture);
            self.has_moved |= moved != self.points[index];
            self.points[index] = moved;
            if by_keys.is_some() {
                let Position { row, col, .. } = self.positions()[index];
                let values: [(&str, &dyn std::fmt::Display); 3] =
                    [("corner", &name), ("row", &row), ("col", &col)];
                shell.announce(shell.say_with("import-corner-at", &values));
            }
            if by_keys.is_some() || handle.gained_focus() {
                handled.to_show = Some(moved);
            }
            if handle.dragged() || handle.has_focus() && self.has_moved && held.is_none() {
                held = Some(moved);
            }
            if handle.drag_stopped() || handle.clicked() || handle.lost_focus() {
                handled.is_settled |= std::mem::take(&mut self.has_moved);
            }
            paint_handle(&painter, projection.screen(moved), shell.style.palette.accent);
        }
        let outline = self.points.map(|corner| projection.screen(corner)).to_vec();
        let pens = [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, shell.style.palette.accent)];
        painter.set(sides, pens.map(|pen| Shape::closed_line(outline.clone(), pen)).to_vec());
        if let Some(corner) = held {
            self.paint_magnifier(&painter, projection, texture, corner);
        }
        handled
    }

    fn step_by_keys(&self, ui: &Ui, handle: &Response) -> Option<Point> {
        if !handle.has_focus() {
            return None;
        }
        let [across, down] = arrow_steps(ui, handle);
        let stride = (self.picture.x.max(self.picture.y) / STEPS_ACROSS).ceil();
        ([across, down] != [0, 0]).then(|| point(across.into(), down.into()) * stride)
    }

    /// A finger hides the corner that it drags, so that is shown enlarged, on the far side.
    fn paint_magnifier(
        &self,
        painter: &Painter,
        projection: &Projection,
        texture: TextureId,
        corner: Point,
    ) {
        let room = projection.rect.shrink(MAGNIFIER / 2.0 + 4.0);
        let is_left = projection.screen(corner).x < room.center().x;
        let centre = if is_left { room.right_top() } else { room.left_top() };
        let frame = Rect::from_center_size(centre, Vec2::splat(MAGNIFIER));
        let enlarged =
            |at: Point| centre + POWER * (projection.screen(at) - projection.screen(corner));
        let picture = Rect::from_min_max(enlarged(point(0.0, 0.0)), enlarged(self.picture));
        let inside = painter.with_clip_rect(frame);
        inside.rect_filled(frame, 0, Color32::GRAY);
        inside.image(texture, picture, WHOLE_TEXTURE, Color32::WHITE);
        paint_cross(&inside, centre, 3.0..=MAGNIFIER / 4.0);
        painter.rect_stroke(frame, 2, Stroke::new(2.0, Color32::WHITE), StrokeKind::Outside);
    }
}

fn within(at: Point, picture: Point) -> Point {
    point(at.x.clamp(0.0, picture.x), at.y.clamp(0.0, picture.y))
}

/// It is hollow, so that the corner of the maze shows through.
fn paint_handle(painter: &Painter, at: Pos2, colour: Color32) {
    painter.circle(at, 14.0, colour.gamma_multiply(0.25), Stroke::new(6.0, Color32::WHITE));
    painter.circle_stroke(at, 15.5, Stroke::new(3.0, colour));
}
