//! A crossing is a humped bridge, which one passage goes over and the other under.

use std::f64::consts::PI;

use mazewing_core::{Cell, Maze, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Point, Rect, point};

use crate::camera::{place, smoothstep};
use crate::frame::Frame;
use crate::light::{Exposure, Rgb};
use crate::quads::Image;

const HUMP: f64 = 0.36;
const HALF_LENGTH: f64 = 0.6;
const HALF_WIDTH: f64 = 0.33;
const RAIL_HEIGHT: f64 = 0.17;
const PLANKS: u32 = 16;
pub(crate) const WOOD: Rgb = Rgb::hex(0xd9a866);
pub(crate) const DARK_WOOD: Rgb = Rgb::hex(0x9a5f34);

/// The direction of the passage under a cell.
fn tunnel_direction(maze: &Maze, cell: Cell) -> Option<Point> {
    Some(if maze.tunnel_under(cell)? == Way::EAST { point(1.0, 0.0) } else { point(0.0, 1.0) })
}

fn deck_height(along: f64) -> f64 {
    HUMP * (0.5 * PI * along / HALF_LENGTH).cos().max(0.0)
}

/// The height of the deck at a place, or 0 off any bridge.
pub(crate) fn deck_at(maze: &Maze, at: Point) -> f64 {
    let grid = maze.grid();
    let deck = |cell| {
        let along = tunnel_direction(maze, cell)?.across().dot(at - grid.centre(cell));
        Some(deck_height(along))
    };
    maze.is_woven().then(|| deck(grid.cell_at(at)?)).flatten().unwrap_or(0.0)
}

/// How far the eye at `eye` must rise to pass over a bridge, or sink to pass under one, while it
/// follows a player who last moved along `course`.
pub fn rise_at(maze: &Maze, eye: Point, player: Point, course: Point) -> f64 {
    let mut over: f64 = 0.0;
    let mut under: f64 = 0.0;
    if maze.is_woven() {
        maze.grid().for_cells_in(Rect::around(eye, point(2.0, 2.0)), |cell| {
            let Some(tunnel) = tunnel_direction(maze, cell) else { return };
            let centre = maze.grid().centre(cell);
            let aside = (player - centre).dot(tunnel).abs();
            let along = (player - centre).dot(tunnel.across()).abs();
            let is_under = aside > along + 1e-3 || along < 1e-3 && course.dot(tunnel).abs() > 0.5;
            let distance = (eye - centre).length().min((player - centre).length() + 0.25);
            match is_under {
                true => under = under.max(smoothstep(0.95, 0.55, distance)),
                false => over = over.max(smoothstep(1.0, 0.3, distance)),
            }
        });
    }
    0.3 * (over * (1.0 - under) - under)
}

pub(crate) fn add(frame: &mut Frame<'_>, cell: Cell) {
    let maze = frame.scene.maze;
    let centre = maze.grid().centre(cell);
    let Some(across) = tunnel_direction(maze, cell).filter(|_| frame.may_see(centre, 0.8)) else {
        return;
    };
    let at = |plank: f64, side: f64, above: f64| {
        let along = HALF_LENGTH * (2.0 * plank / f64::from(PLANKS) - 1.0);
        let at = centre + across.across() * along + across * (side * HALF_WIDTH);
        place(at, deck_height(along) + above)
    };
    let camera = frame.projection.camera;
    for plank in 0..PLANKS {
        let first = f64::from(plank);
        let [from, to] = [first, first + 1.0].map(|plank| at(plank, 0.0, 0.0));
        let slope = (to.height - from.height) / (to.at - from.at).length();
        let to_eye = (camera.at - from.at).dot(across.across());
        let is_top = camera.height - from.height > slope * to_eye;
        let exposure = if is_top { Exposure::FULL } else { Exposure { sun: 0.0, sky: 0.6 } };
        frame.quads.set_distance(frame.projection.distance(from.at) + 0.15);
        let grain = [1.0, 0.92, 0.97][plank as usize % 3];
        for (colour, gap) in [(DARK_WOOD * 0.7, 0.0), (WOOD * grain, 0.06)] {
            let [near, far] = [first + gap, first + 1.0 - gap];
            let corners = [(near, -1.0), (near, 1.0), (far, 1.0), (far, -1.0)];
            let colour = frame.lighting.shade(colour, from, exposure).opaque();
            let places = corners.map(|(plank, side)| at(plank, side, 0.0));
            frame.add_face(Image::solid(), places, colour);
        }
        for side in [-1.0, 1.0] {
            let foot = at(first, side, 0.0);
            let opacity = frame.opacity_at(foot);
            frame.quads.set_distance(frame.projection.distance(foot.at) - 0.05);
            for post in [plank, plank + 1].into_iter().filter(|post| post % 2 == 0) {
                let [foot, head] = [0.0, RAIL_HEIGHT].map(|above| at(post.into(), side, above));
                frame.add_rod(foot, head, 0.022, WOOD, opacity);
            }
            for (above, width) in [(0.0, 0.05), (RAIL_HEIGHT, 0.03)] {
                let [from, to] = [first, first + 1.0].map(|plank| at(plank, side, above));
                frame.add_rod(from, to, width, DARK_WOOD, opacity);
            }
        }
    }
}
