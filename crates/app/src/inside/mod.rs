//! A game seen from just behind the butterfly. `mazewing_inside` draws the garden; this steers,
//! moves the camera, and adds the map and the buttons.

mod backdrop;
mod chase_camera;
mod map;
mod picture;
mod pilot;
mod things;
mod touch;

use eframe::egui::{Pos2, Response, Ui, vec2};
use mazewing_core::Cell;
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, RouteLine, point};
use mazewing_game::{Facing, Game};
use mazewing_inside::{Butterfly, Renderer, Scene};

pub use backdrop::with_backdrop;
pub use pilot::{Command, Pilot, Steer};

use crate::board::{Avatar, Board, BoardContents, BoardLayout, DARKNESS, IDLE_FRAME};
use crate::shell::Shell;
use crate::view::Projection;
use chase_camera::ChaseCamera;
use map::SeenMap;
use picture::Picture;
use things::things_of;
use touch::Touch;

const SWOOP_SECONDS: f64 = 1.25;
/// The view from above fades out over this share of the swoop.
const CROSSFADE: f64 = 0.2;
/// From inside, a move takes this many times as long as from above.
const SLOWNESS: f64 = 2.6;
/// Any scale at which a `RouteLine` follows arcs and breaks under bridges.
const DETAILED_SCALE: f64 = 100.0;

pub struct Inside {
    pub pilot: Pilot,
    /// This is the view in use, or the one that the camera is on its way to.
    is_chosen: bool,
    /// The level has no view from above yet.
    is_forced: bool,
    /// From 0 above the maze to 1 inside it.
    swoop: f64,
    /// The seconds for which the garden has stirred.
    time: f64,
    /// Where on the screen the butterfly last was.
    butterfly: Pos2,
    camera: ChaseCamera,
    renderer: Renderer,
    picture: Picture,
    map: SeenMap,
    touch: Touch,
}

impl Inside {
    pub fn new(game: &Game, is_chosen: bool) -> Self {
        let is_forced = game.origin().is_played_from_inside();
        let pilot = Pilot::new(game);
        Self {
            camera: ChaseCamera::new(pilot.facing()),
            pilot,
            is_chosen: is_chosen || is_forced,
            is_forced,
            swoop: if is_forced { 1.0 } else { 0.0 },
            time: 0.0,
            butterfly: Pos2::ZERO,
            renderer: Renderer::default(),
            picture: Picture::default(),
            map: SeenMap::default(),
            touch: Touch::default(),
        }
    }

    /// For a fresh attempt at the same maze, in the same view.
    pub fn restart(&mut self, game: &Game) {
        let old = std::mem::replace(self, Self::new(game, self.is_chosen));
        self.swoop = self.swoop.max(old.swoop);
        self.renderer = old.renderer;
        self.picture = old.picture;
    }

    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    /// Whether any of the garden is on the screen.
    pub fn is_showing(&self) -> bool {
        self.swoop > 0.0
    }

    /// Which way the player looks, in this view.
    pub fn facing(&self) -> Option<Facing> {
        self.is_chosen.then(|| self.pilot.facing())
    }

    /// The message for the control that goes to the other view, if that is allowed.
    pub fn switch_id(&self) -> Option<&'static str> {
        (!self.is_forced).then_some(if self.is_chosen { "view-above" } else { "view-inside" })
    }

    /// Goes to the other view. False if that is not allowed.
    pub fn switch(&mut self, game: &Game) -> bool {
        if self.is_forced {
            return false;
        }
        self.is_chosen = !self.is_chosen;
        self.pilot.let_go();
        if self.is_chosen && !self.is_showing() {
            self.pilot.face_an_exit_if_moved(game);
            self.camera = ChaseCamera::new(self.pilot.facing());
        }
        true
    }

    /// Turns the player after whatever has happened in `game`.
    pub fn follow(&mut self, game: &Game) {
        if self.is_chosen {
            self.pilot.follow(game);
        }
    }

    /// How many times as long as from above a move takes.
    pub fn slowness(&self) -> f64 {
        if self.is_chosen { SLOWNESS } else { 1.0 }
    }

    /// Where on the screen the butterfly is, unless it is seen from above.
    pub fn butterfly(&self) -> Option<Pos2> {
        self.is_showing().then_some(self.butterfly)
    }

    /// Paints the garden over all of `ui`, and returns the opacity that is left for the view from
    /// above.
    pub fn paint(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        board: &Board,
        projection: &Projection,
        contents: &BoardContents<'_>,
    ) -> f32 {
        let game = contents.game;
        if self.is_forced && game.is_won() && board.is_at_rest() {
            // The reward is to see the whole of it at last.
            self.is_forced = false;
            self.is_chosen = false;
        }
        if !self.is_chosen && !self.is_showing() {
            return 1.0;
        }
        let is_ready = self.picture.prepare(ui.ctx());
        let seconds = f64::from(ui.input(|input| input.unstable_dt).min(0.1));
        let cuts = shell.settings().reduced_motion;
        self.advance_swoop(ui, if cuts { SWOOP_SECONDS } else { seconds }, is_ready);
        if !is_ready || !self.is_showing() {
            return if self.is_forced { 0.0 } else { 1.0 };
        }
        if !contents.is_still && !cuts {
            self.time += seconds;
            ui.ctx().request_repaint_after(IDLE_FRAME);
        }
        if self.camera.advance(game, &board.avatar, &self.pilot, (!cuts).then_some(seconds)) {
            ui.ctx().request_repaint();
        }
        self.paint_garden(ui, shell, board, projection, contents);

        let above = (1.0 - self.swoop / CROSSFADE).max(0.0) as f32;
        let has_jumped = game.moves() > 0 && self.swoop == 1.0;
        let veil = if has_jumped { board.avatar.ring().powi(3) } else { above };
        let page = if contents.is_dark && has_jumped { DARKNESS } else { shell.style.palette.page };
        ui.painter().rect_filled(ui.max_rect(), 0, page.gamma_multiply(veil));
        above
    }

    fn advance_swoop(&mut self, ui: &Ui, seconds: f64, is_ready: bool) {
        let step = seconds / SWOOP_SECONDS;
        let before = self.swoop;
        if is_ready {
            self.swoop = (before + if self.is_chosen { step } else { -step }).clamp(0.0, 1.0);
        }
        if self.swoop != before || !is_ready {
            ui.ctx().request_repaint();
        }
    }

    fn paint_garden(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        board: &Board,
        projection: &Projection,
        contents: &BoardContents<'_>,
    ) {
        let game = contents.game;
        let maze = game.maze();
        let rect = ui.max_rect();
        let avatar = &board.avatar;
        let floor = floor_at(game, avatar.at);
        let floor_area = maze.grid().floor_bounds(floor);
        let near = Rect::around(avatar.at, point(2.0, 2.0) * Renderer::REACH);
        let near = near.overlap(floor_area).unwrap_or(near);
        let lines = |line: &RouteLine, cells: usize| line.lines(maze, near, DETAILED_SCALE, cells);
        let (reached, last_stretch) = avatar.trail_so_far();
        let mut trail = Vec::new();
        if shell.settings().trail {
            trail = lines(&avatar.trail, reached);
            trail.extend(last_stretch);
        }
        let heat = |cell: Cell| contents.heat_colour(cell);
        let ghost = contents.ghost.filter(|ghost| floor_area.contains(ghost.at));
        let scene = Scene {
            maze,
            theme: contents.theme,
            floor,
            is_night: contents.is_dark,
            time: self.time,
            player: Butterfly {
                heading: self.camera.butterfly_heading(self.swoop, avatar),
                ..butterfly_of(avatar)
            },
            ghost: ghost.map(butterfly_of),
            things: &things_of(game, board, floor_area),
            trail: &trail,
            hint: &contents.route.map(|route| lines(route, usize::MAX)).unwrap_or_default(),
            tint: contents.heat.map(|_| &heat as _),
        };
        let screen = point(rect.width().max(1.0).into(), rect.height().max(1.0).into());
        let camera = self.camera.camera(screen).swooping(
            projection.plane(rect.min),
            projection.scale,
            self.swoop,
        );
        self.picture.paint(ui, rect, self.renderer.render(&scene, &camera));
        if self.renderer.is_behind() {
            ui.ctx().request_repaint();
        }
        let butterfly = self.renderer.player_on_screen();
        self.butterfly = rect.min + vec2(butterfly.x as f32, butterfly.y as f32);
    }

    /// The map and, for fingers, the buttons that steer.
    pub fn show_overlays(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        layout: &BoardLayout,
        board: &Board,
        contents: &BoardContents<'_>,
    ) {
        if !self.is_chosen || contents.game.is_won() {
            return;
        }
        self.map.look_round(ui, contents.game, &board.avatar);
        if self.swoop > 1.0 - CROSSFADE {
            let heading = self.camera.heading();
            self.map.show(ui, shell, layout, board, contents, heading);
        }
        self.touch.show_buttons(ui, shell, layout.is_for_fingers.then_some(layout.board));
    }

    /// What the mouse and fingers have asked for in this frame, in order.
    pub fn read_pointer(&mut self, ui: &Ui, view: &Response, game: &Game) -> Vec<Command> {
        self.touch.read(ui, view, game, self.butterfly)
    }
}

fn floor_at(game: &Game, at: Point) -> u32 {
    let grid = game.maze().grid();
    grid.position(grid.cell_at(at).unwrap_or(game.here())).floor
}

fn butterfly_of(avatar: &Avatar) -> Butterfly {
    let heading = f64::from(avatar.turn) - std::f64::consts::FRAC_PI_2;
    Butterfly { at: avatar.place(), heading, flap: avatar.flap.into() }
}
