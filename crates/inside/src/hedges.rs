//! Hedges: a face of dim inner leaves, with sprigs and flowers standing out of it. In a flat theme
//! they are plain walls.

use mazewing_draw::geometry::Geometry;
use mazewing_draw::{Foliage, Point, point};

use crate::atlas::Tile;
use crate::camera::{Place, lerp, place, smoothstep};
use crate::frame::Frame;
use crate::light::{Exposure, Rgb};
use crate::patch::{PANEL_STEPS, PANEL_WIDTH, Panel, Patch};
use crate::quads::Image;
use crate::random::Random;
use crate::walls::{HALF_WIDTH, HEDGE_HEIGHT};

/// Faces count as this much farther than they are, so that none cuts its neighbour's sprigs.
const FACE_SETBACK: f64 = 0.26;
const SPRIGS_A_PANEL: f64 = 24.0;
const SPRIGS_ON_TOP: f64 = 4.0;
const SPRIG_SIZE: f64 = 0.135;
/// Haze thinner than this cannot be seen.
const LEAST_HAZE: f64 = 0.015;
const POLLEN: Rgb = Rgb::hex(0xf9c440);

pub(crate) fn add(frame: &mut Frame<'_>, patch: &Patch) {
    let is_above = frame.projection.camera.height > HEDGE_HEIGHT;
    for panel in &patch.panels {
        let middle = panel.middle();
        let is_in_view = frame.projection.may_see(place(middle, HEDGE_HEIGHT / 2.0), 0.4);
        if !is_in_view || !frame.may_see(middle, 0.24) {
            continue;
        }
        let distance = frame.projection.distance(middle);
        let to_eye = frame.projection.camera.at - middle;
        let facing = (panel.normals[0] + panel.normals[1]).unit().dot(to_eye);
        frame.quads.set_distance(distance + FACE_SETBACK);
        if facing > 0.0 {
            add_face(frame, panel, distance);
        }
        if is_above {
            let [first, last] = panel.ends;
            let inner = [1, 0].map(|end| panel.ends[end] - panel.normals[end] * (1.1 * HALF_WIDTH));
            let image = Image::from(Tile::Foliage).part(point(0.0, 0.0), point(0.5, 0.25));
            add_top(frame, image, [first, last, inner[0], inner[1]]);
        }
        if let Some(foliage) = &frame.scene.theme.foliage {
            // Sprigs just round a corner still show beyond it.
            add_growth(frame, foliage, panel, facing > -0.3 * distance);
        }
    }
    let maze = frame.scene.maze;
    for &cell in patch.cells.iter().filter(|_| is_above && maze.is_blocks()) {
        let centre = maze.grid().centre(cell);
        if !maze.is_open(cell) && frame.may_see(centre, 0.7) {
            frame.quads.set_distance(frame.projection.distance(centre) - 0.2);
            let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
            add_top(frame, Tile::Foliage.into(), corners.map(|(x, y)| centre + point(x, y)));
        }
    }
}

/// The colour by which the grey leaves of the atlas are multiplied.
fn leaf_colour(frame: &Frame<'_>, foliage: &Foliage, lightness: f64, exposure: Exposure) -> Rgb {
    let colour = Rgb::of(frame.scene.theme.wall).toward(Rgb::of(foliage.leaf), lightness);
    let sun = f64::from(exposure.sun);
    // Sunlight through a leaf is yellower than the leaf.
    colour * (1.3 + 0.12 * sun) + Rgb(0.17, 0.09, 0.0) * (sun * lightness)
}

/// A textured face cannot be tinted paler than its texture, so haze is a second layer.
fn add_leafy(frame: &mut Frame<'_>, image: Image, places: [Place; 4], colours: [Rgb; 4]) {
    frame.quads.add_face(&frame.projection, image, places, colours.map(Rgb::opaque));
    let haze = places.map(|corner| frame.lighting.haze_at(corner.at));
    if haze[0] > LEAST_HAZE {
        let colours = haze.map(|haze| frame.lighting.haze.faded(haze));
        frame.quads.add_face(&frame.projection, Image::solid(), places, colours);
    }
}

fn add_top(frame: &mut Frame<'_>, image: Image, corners: [Point; 4]) {
    let places = corners.map(|at| place(at, HEDGE_HEIGHT));
    match &frame.scene.theme.foliage {
        Some(foliage) => {
            let colour = leaf_colour(frame, foliage, 0.6, Exposure::FULL);
            let colours = places.map(|at| colour * frame.lighting.at(at, Exposure::FULL));
            add_leafy(frame, image, places, colours);
        }
        None => {
            let wall = Rgb::of(frame.scene.theme.wall);
            let colours = places.map(|at| frame.lighting.shade(wall, at, Exposure::FULL).opaque());
            frame.quads.add_face(&frame.projection, Image::solid(), places, colours);
        }
    }
}

/// The corners of a panel between two heights, clockwise from the top of its first end.
fn band(panel: &Panel, bottom: f64, top: f64) -> [Place; 4] {
    let [first, last] = panel.ends;
    [place(first, top), place(last, top), place(last, bottom), place(first, bottom)]
}

fn add_face(frame: &mut Frame<'_>, panel: &Panel, distance: f64) {
    let theme = frame.scene.theme;
    let is_far = distance + frame.projection.camera.height > 3.5;
    let stride = if is_far { 2 } else { 1 };
    let left = f64::from(panel.index % 2) / 2.0;
    let right = left + if panel.is_corner { 0.2 } else { 0.5 };
    // White walls would dazzle and hide their own edges, so on black only the edges are white.
    let is_outlined = theme.ground.luma() < 20;
    let plain = Rgb::of(theme.wall) * if is_outlined && !panel.is_corner { 0.22 } else { 1.0 };
    for step in (0..PANEL_STEPS).step_by(stride) {
        let height = |step: usize| HEDGE_HEIGHT * step as f64 / PANEL_STEPS as f64;
        let top = step + stride;
        let places = band(panel, height(step), height(top));
        let [first, last] = &panel.exposure;
        let exposures = [first[top], last[top], last[step], first[step]];
        let Some(foliage) = &theme.foliage else {
            let colour = |index| frame.lighting.shade(plain, places[index], exposures[index]);
            let colours = [0, 1, 2, 3].map(|index: usize| colour(index).opaque());
            frame.quads.add_face(&frame.projection, Image::solid(), places, colours);
            continue;
        };
        let colours = [0, 1, 2, 3].map(|index| {
            let colour = leaf_colour(frame, foliage, 0.25, exposures[index]);
            colour * frame.lighting.at(places[index], exposures[index])
        });
        let bottom = 1.0 - (step % 2) as f64 / 2.0;
        let image = Image::from(Tile::Foliage)
            .part(point(left, bottom - stride as f64 / 2.0), point(right, bottom));
        add_leafy(frame, image, places, colours);
    }
    if theme.foliage.is_none() {
        add_edges(frame, panel);
    }
}

/// A plain wall has lines along its top and foot, and a seam at each cell to show how far it runs.
fn add_edges(frame: &mut Frame<'_>, panel: &Panel) {
    let [first, last] = panel.ends;
    let ink = Rgb::of(frame.scene.theme.ink);
    let colour = frame.lighting.shade(ink, place(first, 0.0), Exposure::FULL);
    if panel.index == 0 && !panel.is_corner {
        let beside = first + (last - first).unit() * 0.02;
        let corners = [(first, 0.0), (first, HEDGE_HEIGHT), (beside, HEDGE_HEIGHT), (beside, 0.0)];
        let places = corners.map(|(at, height)| place(at, height));
        frame.add_face(Image::stripe(), places, colour.faded(0.35));
    }
    for height in [0.004, HEDGE_HEIGHT] {
        frame.add_face(Image::stripe(), band(panel, height - 0.01, height + 0.01), colour.opaque());
    }
}

fn add_growth(frame: &mut Frame<'_>, foliage: &Foliage, panel: &Panel, shows_face: bool) {
    let camera = frame.projection.camera;
    let middle = panel.middle();
    let distance = frame.projection.distance(middle);
    let width = (panel.ends[1] - panel.ends[0]).length() / PANEL_WIDTH;
    // Far away, and from above, fewer sprigs are drawn.
    let aloft = smoothstep(0.6, 1.6, camera.height);
    let range = distance + (camera.height - 1.0).max(0.0);
    let detail = (lerp(3.2, 1.3, aloft) / range).min(1.0).powi(2);
    let haze = frame.lighting.haze_at(middle);
    let on_face = |random: &mut Random, height: f64, outward: f64| {
        let share = random.share();
        let normal = panel.normals[0].toward(panel.normals[1], share);
        place(panel.ends[0].toward(panel.ends[1], share) + normal * outward, height)
    };

    let mut random = Random::new(panel.seed);
    for (_, growth) in thinned(SPRIGS_ON_TOP * width.max(0.5) * detail.sqrt().max(0.3)) {
        let height = HEDGE_HEIGHT + random.between(-0.035, 0.02);
        let outward = random.between(-0.06, 0.0);
        let centre = on_face(&mut random, height, outward);
        let sprig =
            Sprig { centre, exposure: panel.exposure_at(1.0), growth, haze, lightness: 1.0 };
        sprig.add(frame, foliage, &mut random);
    }
    if !shows_face {
        return;
    }

    let mut random = Random::new(panel.seed ^ 1);
    let first = random.share();
    // Doorways are narrow in some shapes, and must not grow shut.
    let inset = if panel.is_corner { 0.03 } else { 0.01 };
    for (index, growth) in thinned(SPRIGS_A_PANEL * width * detail) {
        // Steps of the golden ratio cover the height evenly, however many are taken.
        let share = (first + 0.618_034 * f64::from(index)).fract();
        let lightness = random.share();
        let centre = on_face(&mut random, lerp(0.045, HEDGE_HEIGHT - 0.03, share), -inset);
        let sprig = Sprig { centre, exposure: panel.exposure_at(share), growth, haze, lightness };
        sprig.add(frame, foliage, &mut random);
    }

    let mut random = Random::new(panel.seed ^ 2);
    let petals = Rgb::of(random.pick(&foliage.petals));
    let cluster = random.between(0.22, HEDGE_HEIGHT - 0.14);
    let flowers = (random.share().powi(2) * 5.0 * width + 0.3) as u32;
    for _ in 0..if range < 9.0 { flowers } else { 0 } {
        let height = cluster + random.between(-0.13, 0.13);
        let centre = on_face(&mut random, height, 0.035);
        add_flower(frame, centre, petals, panel.exposure_at(height / HEDGE_HEIGHT), &mut random);
    }

    let mut random = Random::new(panel.seed ^ 3);
    for (_, growth) in thinned(2.4 * width * detail) {
        let size = random.between(0.05, 0.1) * growth;
        let outward = random.between(0.03, 0.075);
        let centre = on_face(&mut random, 0.45 * size, outward);
        let exposure = Exposure { sky: 0.85, ..panel.exposure_at(0.0) };
        let colour = leaf_colour(frame, foliage, random.between(0.8, 1.5), exposure);
        frame.quads.set_distance(frame.projection.distance(centre.at) - 0.1);
        let colour = frame.lighting.shade(colour, centre, exposure).opaque();
        frame.add_sprite(Tile::Tuft, centre, size, colour);
    }
}

/// The index and size of each of `count` things. The last is small, so that none appears at once.
fn thinned(count: f64) -> impl Iterator<Item = (u32, f64)> {
    (0..count.ceil() as u32).map(move |index| (index, (count - f64::from(index)).min(1.0).sqrt()))
}

struct Sprig {
    centre: Place,
    exposure: Exposure,
    /// Its share of its full size.
    growth: f64,
    haze: f64,
    /// From 0 to 1. The lighter ones lie over the darker.
    lightness: f64,
}

impl Sprig {
    fn add(&self, frame: &mut Frame<'_>, foliage: &Foliage, random: &mut Random) {
        let size = SPRIG_SIZE * random.between(0.8, 1.2) * self.growth;
        let kind = random.pick(&[0, 1, 2]);
        let at = self.centre.at;
        let sway = 0.07 * (1.4 * frame.scene.time + 3.0 * (at.x + at.y + self.centre.height)).sin();
        let turn = random.between(-1.0, 1.0) + sway;
        let Some(billboard) = frame.billboard(self.centre, size, turn) else { return };
        frame.quads.set_distance(frame.projection.distance(at) - 0.08 * self.lightness);
        let colour = leaf_colour(frame, foliage, 1.25 * self.lightness, self.exposure);
        let colour = colour * frame.lighting.at(self.centre, self.exposure);
        frame.add_billboard(billboard, Tile::Sprig(kind), colour.opaque());
        if self.haze > LEAST_HAZE {
            let haze = frame.lighting.haze.faded(self.haze);
            frame.add_billboard(billboard, Tile::SprigMask(kind), haze);
        }
    }
}

fn add_flower(
    frame: &mut Frame<'_>,
    centre: Place,
    petals: Rgb,
    exposure: Exposure,
    random: &mut Random,
) {
    let size = random.between(0.042, 0.072);
    let Some(billboard) = frame.billboard(centre, size, random.between(0.0, 1.3)) else { return };
    let exposure = exposure.toward(Exposure::FULL, 0.55);
    frame.quads.set_distance(frame.projection.distance(centre.at) - 0.13);
    let lit = |colour: Rgb| frame.lighting.shade(colour, centre, exposure).opaque();
    let [petals, heart] = [petals, POLLEN].map(lit);
    frame.add_billboard(billboard, Tile::Blossom, petals);
    frame.add_sprite(Tile::Disc, centre, 0.3 * size, heart);
}
