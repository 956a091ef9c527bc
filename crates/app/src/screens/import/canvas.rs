//! The picture, or the maze that was read from it, with ends that a click, a drag or the keys can
//! move.

use eframe::egui::{
    self, Color32, ColorImage, Context, CursorIcon, Key, Modifiers, Painter, PointerButton, Pos2,
    Response, Role, Sense, Stroke, StrokeKind, TextureFilter, TextureHandle, TextureOptions, Ui,
    WidgetInfo,
};
use mazewing_core::Position;
use mazewing_draw::{Point, Scene, SceneMarks, Sprite};
use mazewing_files::internal::Thumbnail;

use super::corners::Corners;
use super::cursor::{arrow_steps, paint_cross};
use super::doubts;
use super::plane::PreviewPlane;
use crate::reading::attempt::{End, SolvedReading};
use crate::shell::Shell;
use crate::sprites::WHOLE_TEXTURE;
use crate::style::{Style, colour, hex};
use crate::view::{Camera, Projection, Tiles, paint_line};

/// As in the answer that is saved.
const ROUTE_ON_PICTURE: Color32 = hex(0xff7800);
/// The least and the greatest size of an end's marker, in points.
const MARKER: (f32, f32) = (30.0, 56.0);
/// A maze may have thousands of goals.
const MOST_MARKERS: usize = 200;
const ZOOM_STEP: f64 = 1.5;

/// How many corridors are seen round a place that is shown.
const CLOSE_UP: f64 = 9.0;

/// What a click moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    End(End),
    Corners,
}

pub enum Pointed {
    /// With the end that is to go there.
    Place(Position, End),
    Corners([Position; 4]),
    Nowhere,
}

pub struct PreviewCanvas {
    pub shows_picture: bool,
    pub shows_route: bool,
    /// An end that is on its way to a place, while the file is read again.
    pub moving: Option<(End, Position)>,
    picture: Option<TextureHandle>,
    corners: Option<Corners>,
    /// A point of the picture to look closely at.
    close_up: Option<[f64; 2]>,
    camera: Camera,
    tiles: Tiles,
    /// The place that the arrow keys have reached.
    cursor: Option<Position>,
    dragged: Option<End>,
    /// The factor that a button or a key has asked of the zoom.
    zoom: Option<f64>,
}

impl PreviewCanvas {
    pub fn new(ctx: &Context, attempt: &SolvedReading, thumbnail: Option<&Thumbnail>) -> Self {
        let is_fine = attempt.placement().is_some_and(|placement| placement.corridor() < 3.0);
        let picture = thumbnail.map(|Thumbnail { size, rgba, .. }| {
            let magnification =
                if is_fine { TextureFilter::Nearest } else { TextureFilter::Linear };
            let options = TextureOptions { magnification, ..TextureOptions::LINEAR };
            let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), rgba);
            ctx.load_texture("import", image, options.with_mipmap_mode(Some(TextureFilter::Linear)))
        });
        Self {
            shows_picture: picture.is_some() && !is_fine,
            shows_route: attempt.is_pixels(),
            moving: None,
            picture,
            corners: attempt.placement().map(Corners::of),
            close_up: None,
            camera: Camera::default(),
            tiles: Tiles::default(),
            cursor: None,
            dragged: None,
            zoom: None,
        }
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    pub fn zoom_by(&mut self, steps: i32) {
        self.zoom = Some(ZOOM_STEP.powi(steps));
    }

    pub fn show_all(&mut self) {
        self.camera = Camera::default();
    }

    pub fn look_at(&mut self, pixel: [f64; 2]) {
        self.close_up = Some(pixel);
    }

    /// Forgets what was drawn of the last reading.
    pub fn follow(&mut self, old: &SolvedReading, new: &SolvedReading) {
        self.tiles = Tiles::default();
        self.moving = None;
        self.shows_route |= new.is_pixels() && !old.is_pixels();
        if old.maze.grid() != new.maze.grid() {
            self.cursor = None;
            if !self.shows_picture {
                self.show_all();
            }
        }
        // Corners that were set by hand stay where they were put.
        if new.options.corners.is_none() {
            self.corners = new.placement().map(Corners::of);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        rect: egui::Rect,
        attempt: &SolvedReading,
        tool: Tool,
    ) -> Option<Pointed> {
        let response = ui.interact(rect, ui.scope_id().with("stage"), Sense::click_and_drag());
        let label = if tool == Tool::Corners { "import-stage-corners" } else { "import-stage" };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, shell.say(label)));
        let theme = shell.style.theme();
        let plane =
            PreviewPlane { attempt, picture: attempt.placement().filter(|_| self.shows_picture) };
        let scene = Scene { marks: SceneMarks::None, ..Scene::new(&attempt.maze, &theme) };
        // The margin keeps a marker on the outer wall in sight.
        let bounds = plane.bounds(&scene);
        let bounds = bounds.grown(0.03 * bounds.size().x.max(bounds.size().y));

        if let Some(pixel) = self.close_up.take() {
            let scale = f64::from(rect.size().min_elem()) / (CLOSE_UP * plane.corridor());
            self.camera = Camera { scale: Some(scale), centre: plane.of_pixel(pixel) };
        }
        let projection = self.camera.projection(ui, rect, bounds);
        let by_keys = if shell.is_covered() {
            None
        } else {
            self.take_keys(ui, shell, &response, &projection, plane, tool)
        };
        let mut pointed = self.take_pointer(ui, &response, &projection, plane, tool).or(by_keys);
        let projection = self.camera.projection(ui, rect, bounds);

        let painter = ui.painter_at(rect);
        match (&self.picture, plane.picture) {
            (Some(texture), Some(placement)) => {
                painter.image(
                    texture.id(),
                    projection.screen_rect(plane.bounds(&scene)),
                    WHOLE_TEXTURE,
                    Color32::WHITE,
                );
                if self.shows_route {
                    let width = projection.length(placement.line_width()).max(2.0);
                    paint_line(
                        &painter,
                        &projection,
                        &in_view(&attempt.on_picture, &projection),
                        width,
                        ROUTE_ON_PICTURE,
                    );
                }
            }
            _ => {
                let scene = Scene {
                    pixels_per_unit: projection.scale * f64::from(ui.pixels_per_point()),
                    ..scene
                };
                self.tiles.paint(
                    &painter,
                    &projection,
                    &scene,
                    mazewing_draw::Colour(shell.style.palette.card.to_array()),
                    0,
                );
                if self.shows_route {
                    let lines = attempt.through_cells.lines(
                        &attempt.maze,
                        projection.region(),
                        projection.scale,
                        usize::MAX,
                    );
                    paint_line(
                        &painter,
                        &projection,
                        &lines,
                        projection.length(0.25 * plane.corridor()).max(2.0),
                        colour(theme.route),
                    );
                }
            }
        }
        doubts::paint(&painter, &projection, plane);
        if tool == Tool::Corners {
            pointed = self.show_corners(ui, shell, &projection).or(pointed);
        } else {
            self.paint_ends(
                &ui.painter_at(rect.expand(8.0)),
                &shell.style,
                &response,
                &projection,
                plane,
            );
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                10,
                Stroke::new(2.0, shell.style.palette.accent),
                StrokeKind::Outside,
            );
        }
        pointed
    }

    fn show_corners(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        projection: &Projection,
    ) -> Option<Pointed> {
        let corners = self.corners.as_mut()?;
        let handled = corners.show(ui, shell, projection, self.picture.as_ref()?.id());
        let settled = handled.is_settled.then(|| Pointed::Corners(corners.positions()));
        if let Some(corner) = handled.to_show {
            self.keep_in_view(projection, corner);
        }
        settled
    }

    fn keep_in_view(&mut self, projection: &Projection, at: Point) {
        if !projection.rect.shrink(24.0).contains(projection.screen(at)) {
            self.camera.centre = at;
        }
    }

    fn take_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        projection: &Projection,
        plane: PreviewPlane<'_>,
        tool: Tool,
    ) -> Option<Pointed> {
        let end_under = |at: Pos2| {
            let is_under = |place| {
                projection.screen(plane.centre(place)).distance(at)
                    < marker_size(projection, plane) / 2.0 + 4.0
            };
            [End::Start, End::Goal]
                .into_iter()
                .filter(|_| tool != Tool::Corners)
                .find(|&end| plane.attempt.places(end).take(MOST_MARKERS).any(is_under))
        };
        if response.drag_started_by(PointerButton::Primary) {
            self.dragged = ui.input(|input| input.pointer.press_origin()).and_then(end_under);
        }
        self.dragged.take_if(|_| ui.input(|input| input.multi_touch().is_some()));
        self.camera.navigate(ui, response, projection, self.dragged.is_none());
        if let Some(factor) = self.zoom.take() {
            let anchor = self.cursor.map(|place| projection.screen(plane.centre(place)));
            self.camera.zoom(projection, factor, anchor.unwrap_or(projection.rect.center()));
        }
        if let Some(at) = response.hover_pos() {
            ui.ctx().set_cursor_icon(match (self.dragged, end_under(at)) {
                (Some(_), _) => CursorIcon::Grabbing,
                (_, Some(_)) => CursorIcon::Grab,
                _ => CursorIcon::Crosshair,
            });
        }

        let dropped = self.dragged.take_if(|_| !response.dragged());
        let at = response
            .interact_pointer_pos()
            .filter(|_| dropped.is_some() || response.clicked_by(PointerButton::Primary))?;
        self.cursor = None;
        let Tool::End(next) = tool else {
            let corners = self.corners.as_mut()?;
            corners.move_nearest(projection.plane(at));
            return Some(Pointed::Corners(corners.positions()));
        };
        let reach = (1.5 * plane.corridor()).max(12.0 / projection.scale);
        Some(
            plane
                .place_meant(projection.plane(at), reach)
                .map_or(Pointed::Nowhere, |place| Pointed::Place(place, dropped.unwrap_or(next))),
        )
    }

    fn take_keys(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        response: &Response,
        projection: &Projection,
        plane: PreviewPlane<'_>,
        tool: Tool,
    ) -> Option<Pointed> {
        let presses = |modifiers, key| {
            ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as i32
        };
        let closer = presses(Modifiers::NONE, Key::Plus) + presses(Modifiers::NONE, Key::Equals)
            - presses(Modifiers::NONE, Key::Minus);
        if closer != 0 {
            self.zoom_by(closer);
        } else if presses(Modifiers::NONE, Key::Num0) > 0 {
            self.show_all();
        }
        let (Tool::End(next), true) = (tool, response.has_focus()) else {
            self.cursor = None;
            return None;
        };

        let grid = plane.attempt.maze.grid();
        let before = self.cursor.or(plane.attempt.places(next).next())?;
        let stride = plane
            .attempt
            .placement()
            .filter(|picture| picture.is_pixels())
            .map_or(1.0, |picture| picture.corridor() / 2.0);
        let [across, down] = arrow_steps(ui, response).map(|steps| steps * stride.ceil() as i32);
        let row = before.row.saturating_add_signed(down).min(grid.rows() - 1);
        let col = before.col.saturating_add_signed(across);
        let cursor = *self
            .cursor
            .insert(Position::new(row, col.min(grid.row_len(row) - 1)).on_floor(before.floor));
        if cursor != before {
            let id = if plane.attempt.maze.locate(cursor).is_ok() {
                "import-at-road"
            } else {
                "import-at-wall"
            };
            shell.announce(shell.say_with(id, &[("row", &cursor.row), ("col", &cursor.col)]));
            self.keep_in_view(projection, plane.centre(cursor));
        }
        if presses(Modifiers::NONE, Key::Enter) + presses(Modifiers::NONE, Key::Space) == 0 {
            return None;
        }
        Some(
            plane
                .place_meant(plane.centre(cursor), 0.0)
                .map_or(Pointed::Nowhere, |place| Pointed::Place(place, next)),
        )
    }

    fn paint_ends(
        &self,
        painter: &Painter,
        style: &Style,
        response: &Response,
        projection: &Projection,
        plane: PreviewPlane<'_>,
    ) {
        let size = marker_size(projection, plane);
        let screen = |place| projection.screen(plane.centre(place));
        for (end, sprite) in [(End::Goal, Sprite::Diamond), (End::Start, Sprite::Butterfly)] {
            let held = response.interact_pointer_pos().filter(|_| self.dragged == Some(end));
            let spots: Vec<Pos2> = match held
                .or(self.moving.filter(|moving| moving.0 == end).map(|moving| screen(moving.1)))
            {
                Some(at) => vec![at],
                None => plane
                    .attempt
                    .places(end)
                    .map(screen)
                    .filter(|&at| projection.rect.contains(at))
                    .take(MOST_MARKERS)
                    .collect(),
            };
            for at in spots {
                painter.circle_filled(
                    at + egui::vec2(0.0, 2.0),
                    size / 2.0 + 1.5,
                    Color32::from_black_alpha(50),
                );
                painter.circle(
                    at,
                    size / 2.0,
                    Color32::WHITE,
                    Stroke::new(2.0, style.palette.accent),
                );
                style.sprites.paint(painter, sprite, at, 0.72 * size);
            }
        }
        if let Some(at) = self.cursor.map(screen) {
            paint_cross(painter, at, 5.0..=size / 2.0 + 8.0);
        }
    }
}

fn marker_size(projection: &Projection, plane: PreviewPlane<'_>) -> f32 {
    projection.length(0.9 * plane.corridor()).clamp(MARKER.0, MARKER.1)
}

/// The stretches of a line that are in view, without points too close together to tell apart.
fn in_view(line: &[Point], projection: &Projection) -> Vec<Vec<Point>> {
    let region = projection.region();
    let least = 2.0 / projection.scale;
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    let mut is_broken = true;
    for pair in line.windows(2) {
        if !region.grown((pair[1] - pair[0]).length()).contains(pair[0]) {
            is_broken = true;
            continue;
        }
        if std::mem::take(&mut is_broken) {
            stretches.push(vec![pair[0]]);
        }
        if let Some(stretch) = stretches
            .last_mut()
            .filter(|kept| kept.last().is_some_and(|&last| (pair[1] - last).length() >= least))
        {
            stretch.push(pair[1]);
        }
    }
    stretches
}
