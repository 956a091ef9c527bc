//! A game as it is seen, in play or in a replay: the maze, the camera that follows, and all that is
//! drawn over it.

mod avatar;
mod fog;
pub mod header;
mod layout;
mod markers;
mod minimap;

use std::time::Duration;

use eframe::egui::{self, Align, Key, Layout, Painter, Response, Ui, UiBuilder, vec2};
use mazewing_core::{Cell, Distances, Maze, Route};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::route::lines_of_route;
use mazewing_draw::{Colour, Rect, RouteLine, Scene, SceneMarks, Theme};
use mazewing_game::Game;
use mazewing_game::steering::takes_single_moves;

pub use avatar::{Avatar, slowness, step_seconds};
pub use fog::DARKNESS;
pub use layout::BoardLayout;

use crate::shell::Shell;
use crate::style::colour;
use crate::view::{Camera, Projection, Tiles, paint_dots, paint_line};
use crate::widgets::{self, Emphasis, Icon};
use fog::Fog;
pub use markers::Markers;
use minimap::Minimap;

/// Idle wings and glints need no more than this.
pub const IDLE_FRAME: Duration = Duration::from_millis(40);
const ZOOM_STEP: f64 = 1.4;
/// The butterfly roams this share of the view before the camera stirs.
const SLACK: f64 = 0.22;

/// What there is to see in one frame.
pub struct BoardContents<'a> {
    pub game: &'a Game,
    pub theme: &'a Theme,
    pub route: Option<&'a RouteLine>,
    /// With ice, portals or the spider, the moves of that route.
    pub moves: Option<&'a Route>,
    pub heat: Option<&'a Distances>,
    pub ghost: Option<&'a Avatar>,
    /// Night hides what has not been seen.
    pub is_dark: bool,
    /// Nothing flaps or glints, so that the window can sleep.
    pub is_still: bool,
}

impl BoardContents<'_> {
    pub fn heat_colour(&self, cell: Cell) -> Option<Colour> {
        let distances = self.heat?;
        let share = f64::from(distances.get(cell)?) / f64::from(distances.greatest().max(1));
        Some(self.theme.heat_at(share))
    }
}

pub struct Board {
    pub avatar: Avatar,
    pub spider: Option<Avatar>,
    camera: Camera,
    /// The player has chosen the zoom.
    is_zoomed_by_hand: bool,
    /// Where the butterfly was when the player looked away from it.
    looked_away_at: Option<mazewing_draw::Point>,
    tiles: Tiles,
    fog: Fog,
    minimap: Minimap,
}

pub fn scene_of<'a>(maze: &'a Maze, theme: &'a Theme) -> Scene<'a> {
    Scene { marks: SceneMarks::None, ..Scene::new(maze, theme) }
}

/// The fewest points to a unit at which a maze can be read, and a comfortable number.
fn readable_scales(maze: &Maze) -> (f64, f64) {
    if maze.is_blocks() {
        (11.0, 24.0)
    } else {
        (17.0 / maze.grid().room(), 36.0 / maze.grid().room())
    }
}

/// The time that animations should advance by in this frame.
fn frame_seconds(ui: &Ui) -> f32 {
    ui.input(|input| input.unstable_dt).min(0.05)
}

impl Avatar {
    /// Moves it on by a frame, after whatever has happened in `game`.
    pub fn advance_in(&mut self, ui: &Ui, shell: &Shell, game: &Game) {
        self.follow(game);
        match shell.settings().reduced_motion {
            true => self.land(),
            false => self.glide(
                frame_seconds(ui),
                step_seconds(game.maze(), shell.settings().speed_percent),
            ),
        }
        if self.is_animating() {
            ui.ctx().request_repaint();
        }
    }
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let avatar = Avatar::new(game);
        let camera = Camera { scale: None, centre: avatar.at };
        let (tiles, fog, minimap) = Default::default();
        Self {
            avatar,
            spider: game.spider().map(|_| Avatar::at_end_of(game.maze(), game.spider_path())),
            camera,
            is_zoomed_by_hand: false,
            looked_away_at: None,
            tiles,
            fog,
            minimap,
        }
    }

    /// Moves the butterfly and the camera on by a frame, and returns the view.
    pub fn advance(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        rect: egui::Rect,
        game: &Game,
        theme: &Theme,
    ) -> Projection {
        let maze = game.maze();
        let settings = shell.settings();
        self.avatar.advance_in(ui, shell, game);
        self.advance_spider(ui, shell, game);
        let bounds = scene_of(maze, theme).bounds();
        if !self.is_zoomed_by_hand {
            let (least, comfortable) = readable_scales(maze);
            self.camera.scale =
                (Projection::fitting(ui, rect, bounds).scale < least).then_some(comfortable);
        }
        self.looked_away_at.take_if(|at| *at != self.avatar.at);
        let before = self.camera.projection(ui, rect, bounds);
        if self.looked_away_at.is_none() && self.camera.scale.is_some() {
            let from = self.camera.centre;
            let view = before.region().size();
            let wanted = Rect::around(self.avatar.at, view * SLACK).nearest(from);
            let is_near = (wanted - from).length() * before.scale < 1.0;
            let share = if settings.reduced_motion || is_near {
                1.0
            } else {
                1.0 - (-9.0 * frame_seconds(ui)).exp()
            };
            // However fast the butterfly, it stays in view.
            self.camera.centre =
                Rect::around(self.avatar.at, view * 0.8).nearest(from.toward(wanted, share.into()));
        }
        let projection = self.camera.projection(ui, rect, bounds);
        if projection.region() != before.region() {
            ui.ctx().request_repaint();
        }
        projection
    }

    /// The spider moves once the butterfly has, so that each step can be followed.
    fn advance_spider(&mut self, ui: &Ui, shell: &Shell, game: &Game) {
        let Some(spider) = &mut self.spider else { return };
        spider.follow_path(game.maze(), game.spider_path());
        if shell.settings().reduced_motion {
            spider.land();
        } else if !self.avatar.is_gliding() {
            spider.glide(
                frame_seconds(ui),
                1.6 * step_seconds(game.maze(), shell.settings().speed_percent),
            );
        }
        if spider.is_animating() {
            ui.ctx().request_repaint();
        }
    }

    /// Whether all that moves has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        !self.avatar.is_gliding() && self.spider.as_ref().is_none_or(|spider| !spider.is_gliding())
    }

    pub fn paint(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        projection: &Projection,
        contents: &BoardContents<'_>,
    ) {
        let game = contents.game;
        let theme = contents.theme;
        let painter = &ui.painter_at(projection.rect.expand(self.overhang()));
        let heat = |cell: Cell| contents.heat_colour(cell);
        let mut scene = scene_of(game.maze(), theme);
        scene.tint = contents.heat.map(|_| &heat as _);
        self.tiles.paint(painter, projection, &scene, theme.page, contents.heat.is_some().into());
        let is_still = contents.is_still || shell.settings().reduced_motion;
        let markers = Markers {
            painter,
            shell,
            projection,
            scene: &scene,
            time: (!is_still).then(|| ui.input(|input| input.time)),
        };

        if shell.settings().trail {
            let (reached, last_stretch) = self.avatar.trail_so_far();
            let lines: Vec<_> = self
                .avatar
                .trail
                .lines(game.maze(), projection.region(), projection.scale, reached)
                .into_iter()
                .chain(last_stretch)
                .collect();
            paint_line(
                painter,
                projection,
                &lines,
                projection.length(0.23 * scene.passage_width()).max(2.0),
                colour(theme.trail),
            );
        }
        let show_route = || match (contents.moves, contents.route) {
            (Some(moves), _) if takes_single_moves(game.maze()) => {
                let lines = lines_of_route(game.maze(), moves, projection.region());
                paint_line(
                    painter,
                    projection,
                    &lines,
                    projection.length(0.06).max(2.0),
                    colour(theme.route),
                );
            }
            (_, Some(route)) => paint_route(painter, projection, &scene, route, contents.is_dark),
            _ => {}
        };
        if contents.is_dark {
            markers.things(game);
            self.fog.paint(
                painter,
                projection,
                game,
                scene.bounds(),
                if is_still { 1.0 } else { frame_seconds(ui) },
            );
            show_route();
        } else {
            show_route();
            markers.things(game);
        }
        markers.goals(game);
        if let Some(ghost) = contents.ghost {
            markers.player(ghost, true);
        }
        markers.player(&self.avatar, false);
        if let Some(spider) =
            self.spider.as_ref().filter(|_| game.spider().is_some_and(|cell| game.has_seen(cell)))
        {
            markers.spider(spider, game.is_caught() && !self.avatar.is_gliding());
        }
        if !is_still {
            ui.ctx().request_repaint_after(IDLE_FRAME);
        }
    }

    /// With the whole maze in view, a butterfly on its edge may spread its wings past it.
    fn overhang(&self) -> f32 {
        if self.camera.scale.is_some() { 0.0 } else { 12.0 }
    }

    /// The wheel, pinches, the zoom keys and, once the maze outgrows the view, the minimap and zoom
    /// buttons.
    pub fn navigate(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        response: &Response,
        projection: &Projection,
        contents: &BoardContents<'_>,
        drag_pans: bool,
    ) {
        let scale = self.camera.scale;
        if self.camera.navigate(ui, response, projection, drag_pans) {
            self.is_zoomed_by_hand |= self.camera.scale != scale;
            self.looked_away_at = Some(self.avatar.at);
            ui.ctx().request_repaint();
        }
        let is_free =
            |key: Key| !shell.is_covered() && shell.settings().control_for(key.name()).is_none();
        let pressed = |keys: &[Key]| {
            keys.iter().any(|&key| ui.input(|input| input.key_pressed(key)) && is_free(key))
        };
        let mut asked =
            [pressed(&[Key::Plus, Key::Equals]), pressed(&[Key::Minus]), pressed(&[Key::Num0])];
        if scale.is_some()
            || self.is_zoomed_by_hand && projection.scale < readable_scales(contents.game.maze()).0
        {
            let mut corner = ui.new_child(
                UiBuilder::new()
                    .max_rect(projection.rect.shrink(12.0))
                    .layout(Layout::bottom_up(Align::Min)),
            );
            corner.spacing_mut().item_spacing = vec2(0.0, 6.0);
            for (index, icon, id) in [
                (2, Icon::Fit, "zoom-fit"),
                (1, Icon::Minus, "zoom-out"),
                (0, Icon::Plus, "zoom-in"),
            ] {
                asked[index] |= widgets::icon_button(
                    &mut corner,
                    &shell.style,
                    icon,
                    &shell.say(id),
                    34.0,
                    Emphasis::Plain,
                )
                .clicked();
            }
        }
        if scale.is_some() {
            let scene = scene_of(contents.game.maze(), contents.theme);
            if let Some(place) =
                self.minimap.show(ui, shell, projection, &scene, &self.avatar, contents)
            {
                self.camera.centre = place;
                self.looked_away_at = Some(self.avatar.at);
            }
        }
        match asked {
            [true, ..] => self.zoom(projection, true),
            [_, true, _] => self.zoom(projection, false),
            [.., true] => self.toggle_fit(),
            _ => return,
        }
        ui.ctx().request_repaint();
    }

    pub fn zoom(&mut self, projection: &Projection, is_in: bool) {
        let butterfly =
            Some(projection.screen(self.avatar.at)).filter(|&at| projection.rect.contains(at));
        self.camera.zoom(
            projection,
            if is_in { ZOOM_STEP } else { 1.0 / ZOOM_STEP },
            butterfly.unwrap_or(projection.rect.center()),
        );
        self.is_zoomed_by_hand = true;
    }

    /// Shows the whole maze or, if it already does, goes back to the usual view.
    pub fn toggle_fit(&mut self) {
        self.is_zoomed_by_hand = self.camera.scale.take().is_some();
        self.looked_away_at = None;
    }
}

fn paint_route(
    painter: &Painter,
    projection: &Projection,
    scene: &Scene<'_>,
    route: &RouteLine,
    is_dark: bool,
) {
    let lines = route.lines(scene.maze, projection.region(), projection.scale, usize::MAX);
    let width = projection.length(scene.passage_width());
    let ink = colour(if is_dark { Theme::DARK.route } else { scene.theme.route });
    if scene.theme.foliage.is_some() && width >= 9.0 {
        let spacing = if scene.maze.is_blocks() { 0.5 } else { 1.0 / 3.0 };
        paint_dots(painter, projection, &lines, spacing, (0.125 * width).clamp(2.0, 7.0), ink);
    } else {
        paint_line(
            painter,
            projection,
            &lines,
            (if scene.maze.is_blocks() { 0.45 } else { 0.28 } * width).max(2.5),
            ink,
        );
    }
}
