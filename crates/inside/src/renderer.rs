//! From a scene to quads.

use mazewing_core::Maze;
use mazewing_draw::{Point, Rect, point};

use crate::camera::{Projection, lerp, smoothstep};
use crate::frame::Frame;
use crate::light::Lighting;
use crate::patch::Patches;
use crate::quads::QuadList;
use crate::visibility::Visibility;
use crate::walls::{HALF_WIDTH, Segment, sides_in};
use crate::{Camera, Quad, Scene, bridges, butterfly, ground, hedges, sky, stairs, things};

/// How far one sees along a passage, from above the hedges, and at night.
const REACH: f64 = 18.0;
const REACH_FROM_ABOVE: f64 = 8.0;
const REACH_AT_NIGHT: f64 = 6.0;
/// The eye keeps this far from the middle of a hedge.
const CLEARANCE: f64 = HALF_WIDTH + 0.15;

/// Draws one maze, and keeps what it has worked out about it.
#[derive(Default)]
pub struct Renderer {
    patches: Patches,
    visibility: Visibility,
    quads: QuadList,
    player: Point,
}

impl Renderer {
    /// The farthest from the player that anything but a beam is drawn.
    pub const REACH: f64 = REACH;

    /// The picture, from back to front.
    pub fn render(
        &mut self,
        scene: &Scene<'_>,
        camera: &Camera,
    ) -> impl ExactSizeIterator<Item = &Quad> + use<'_> {
        let projection = Projection::of(camera);
        let reach = match scene.is_night {
            true => REACH_AT_NIGHT,
            false => lerp(REACH, REACH_FROM_ABOVE, smoothstep(0.0, 0.12, camera.pitch)),
        };
        self.patches.begin_frame(scene.floor, scene.player.at, REACH);
        self.visibility.update(scene.maze, &mut self.patches, &projection, scene.player.at, reach);
        self.quads.clear();
        let player = butterfly::place_of_player(scene, &projection);
        self.player = projection.screen(projection.view(player));
        let frame = &mut Frame {
            scene,
            projection,
            lighting: Lighting::of(scene, player, reach),
            visibility: &self.visibility,
            quads: &mut self.quads,
        };
        let patches = self.visibility.patches.iter().filter_map(|&key| self.patches.get(key));
        let cells = patches.clone().flat_map(|patch| &patch.cells);

        // These lie behind all else, and are painted in this order.
        sky::add(frame);
        patches.clone().for_each(|patch| ground::add_gravel(frame, patch));
        cells.clone().for_each(|&cell| ground::add_surface(frame, &self.patches, cell));
        ground::add_trail(frame, &self.patches);
        cells.clone().for_each(|&cell| stairs::add_well(frame, cell));
        things::add_shadows(frame);
        frame.add_shadow(player.at, 0.2, 0.4);

        patches.for_each(|patch| hedges::add(frame, patch));
        for &cell in cells {
            ground::add_growth(frame, &self.patches, cell);
            bridges::add(frame, cell);
            stairs::add(frame, cell);
            things::add_portal(frame, cell);
        }
        things::add(frame);
        things::add_hint(frame);
        butterfly::add_ghost(frame);
        butterfly::add_player(frame, player);
        self.quads.sorted()
    }

    /// Where the player is in the last picture.
    pub fn player_on_screen(&self) -> Point {
        self.player
    }

    /// Whether the last picture lacked distant parts, which the next ones will add.
    pub fn is_behind(&self) -> bool {
        self.patches.is_behind
    }

    /// Where the eye can be, as nearly as the hedges allow at `offset` from the player.
    pub fn eye_near(maze: &Maze, floor: u32, player: Point, offset: Point) -> Point {
        let sides = sides_in(maze, floor, Rect::around(player, point(2.0, 2.0)));
        let segments: Vec<Segment> = sides.into_iter().flat_map(Segment::along).collect();
        let hits = segments.iter().filter_map(|segment| segment.hit(player, offset.unit()));
        let length = hits.fold(offset.length(), |least, hit| least.min(hit - CLEARANCE));
        let mut eye = player + offset.unit() * length.max(0.0);
        // In a corner, leaving one hedge leads toward the other.
        for segment in std::iter::repeat_n(&segments, 4).flatten() {
            let away = eye - segment.nearest(eye);
            eye = eye + away.unit() * (CLEARANCE - away.length()).max(0.0);
        }
        eye
    }
}
