//! Which part of a maze is seen, and how large.

use eframe::egui::{self, Pos2, Response, Ui, pos2};
use mazewing_draw::{Point, Rect, point};

/// Points to a unit, at the closest.
const CLOSEST: f64 = 160.0;

/// Between the maze's plane and the screen, for one frame.
#[derive(Clone, Copy)]
pub struct Projection {
    /// The part of the screen that shows the maze.
    pub rect: egui::Rect,
    /// Where on the screen the plane's origin is. It lies on a whole pixel, so that tiles stay
    /// sharp.
    origin: Point,
    /// Points to a unit.
    pub scale: f64,
}

impl Projection {
    fn new(rect: egui::Rect, centre: Point, scale: f64, pixels_per_point: f32) -> Self {
        let origin = point(rect.center().x.into(), rect.center().y.into()) - centre * scale;
        let pixels = f64::from(pixels_per_point);
        Self {
            rect,
            origin: point((origin.x * pixels).round(), (origin.y * pixels).round())
                * (1.0 / pixels),
            scale,
        }
    }

    /// One that shows all of `bounds`.
    pub fn fitting(ui: &Ui, rect: egui::Rect, bounds: Rect) -> Self {
        Self::new(rect, bounds.centre(), fitting_scale(rect, bounds), ui.pixels_per_point())
    }

    pub fn screen(&self, at: Point) -> Pos2 {
        let at = self.origin + at * self.scale;
        pos2(at.x as f32, at.y as f32)
    }

    pub fn screen_rect(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.screen(rect.min), self.screen(rect.max))
    }

    pub fn plane(&self, at: Pos2) -> Point {
        (point(at.x.into(), at.y.into()) - self.origin) * (1.0 / self.scale)
    }

    /// A length of the plane, in points.
    pub fn length(&self, units: f64) -> f32 {
        (units * self.scale) as f32
    }

    /// The part of the plane that is seen.
    pub fn region(&self) -> Rect {
        Rect { min: self.plane(self.rect.min), max: self.plane(self.rect.max) }
    }
}

fn fitting_scale(rect: egui::Rect, bounds: Rect) -> f64 {
    (f64::from(rect.width()) / bounds.size().x)
        .min(f64::from(rect.height()) / bounds.size().y)
        .clamp(1e-9, CLOSEST)
}

/// By default it shows the whole maze, whatever the size of the window.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// Points to a unit; `None` fits the maze.
    pub scale: Option<f64>,
    pub centre: Point,
}

impl Camera {
    /// The view for this frame. The camera is kept from straying off `bounds`.
    pub fn projection(&mut self, ui: &Ui, rect: egui::Rect, bounds: Rect) -> Projection {
        let fit = fitting_scale(rect, bounds);
        self.scale =
            self.scale.filter(|&scale| scale > fit * 1.001).map(|scale| scale.min(CLOSEST));
        let scale = self.scale.unwrap_or(fit);
        let slack =
            bounds.size() - point(rect.width().into(), rect.height().into()) * (1.0 / scale);
        self.centre = Rect::around(bounds.centre(), point(slack.x.max(0.0), slack.y.max(0.0)))
            .nearest(self.centre);
        Projection::new(rect, self.centre, scale, ui.pixels_per_point())
    }

    /// Zooms by `factor`, keeping what is at `anchor` in place.
    pub fn zoom(&mut self, projection: &Projection, factor: f64, anchor: Pos2) {
        let scale = (projection.scale * factor).min(CLOSEST);
        self.centre = projection.plane(anchor).toward(self.centre, projection.scale / scale);
        self.scale = Some(scale);
    }

    /// Zooms with the wheel or a pinch, and pans with two fingers, the other buttons or, if
    /// `drag_pans`, a plain drag. True if it moved.
    pub fn navigate(
        &mut self,
        ui: &Ui,
        response: &Response,
        projection: &Projection,
        drag_pans: bool,
    ) -> bool {
        let (pinch, wheel, touch) = ui
            .input(|input| (input.zoom_delta(), input.smooth_scroll_delta.y, input.multi_touch()));
        let anchor = touch
            .map(|touch| touch.center_pos)
            .filter(|&at| projection.rect.contains(at))
            .or(response.hover_pos());
        let factor = f64::from(pinch) * (f64::from(wheel) / 300.0).exp();
        let zooms = anchor
            .filter(|_| factor != 1.0)
            .map(|anchor| self.zoom(projection, factor, anchor))
            .is_some();
        let shift = match touch {
            Some(touch) if anchor.is_some() => touch.translation_delta,
            _ if drag_pans || !response.dragged_by(egui::PointerButton::Primary) => {
                response.drag_delta()
            }
            _ => egui::Vec2::ZERO,
        };
        self.centre =
            self.centre - point(shift.x.into(), shift.y.into()) * (1.0 / projection.scale);
        zooms || shift != egui::Vec2::ZERO
    }
}
