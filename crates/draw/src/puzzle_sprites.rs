//! The portal and the spider, each drawn about the origin to fit a square of side 1.

use std::f64::consts::TAU;

use crate::digits::Digits;
use crate::{Canvas, Colour, Path, Point, point, rgb};

const ORIGIN: Point = point(0.0, 0.0);
const PETALS: u32 = 7;

/// The colour of a pair of portals, by its place. Each pair also bears its number.
pub fn portal_colour(pair: usize) -> Colour {
    rgb([0x8a4fe0, 0x0f9d9a, 0xe0457b, 0xe8830c, 0x2f6fe0, 0x5c9a1b, 0x9a5b2e, 0x55606e][pair % 8])
}

/// A whirl of petals round an empty middle. It can be turned as a whole.
pub(crate) fn portal_whirl(canvas: &mut dyn Canvas, pair: usize) {
    let colour = portal_colour(pair);
    canvas.fill(Path::new().circle(ORIGIN, 0.44), colour.toward(Colour::WHITE, 0.72));
    let mut whirl = Path::new();
    for petal in 0..PETALS {
        let turn = f64::from(petal) * TAU / f64::from(PETALS);
        let at = |radius: f64, angle: f64| Point::polar(radius, turn + angle);
        whirl.move_to(at(0.24, 0.0)).curve_to(at(0.44, 0.1), at(0.52, 0.55), at(0.49, 1.05));
        whirl.curve_to(at(0.43, 0.8), at(0.36, 0.66), at(0.24, 0.75)).close();
    }
    canvas.fill(&whirl, colour);
}

/// The middle of a portal, with the number of its pair.
pub(crate) fn portal_number(canvas: &mut dyn Canvas, pair: usize) {
    let dark = portal_colour(pair).toward(Colour::BLACK, 0.45);
    canvas.fill(Path::new().circle(ORIGIN, 0.31), dark);
    let mut number = Path::new();
    Digits::new().write(&mut number, &(pair + 1).to_string(), ORIGIN, 0.54, 0.46);
    canvas.fill(&number, Colour::WHITE);
}

/// A round, wide-eyed spider, facing the viewer. `stride` from -1 to 1 lifts its legs in turn.
pub(crate) fn spider(canvas: &mut dyn Canvas, stride: f64) {
    const FUR: Colour = rgb(0x3d2b56);
    // On a dark ground only this rim shows the outline.
    const RIM: Colour = rgb(0xf3ecff);
    let mut legs = Path::new();
    for side in [-1.0, 1.0] {
        let knees_and_feet = [
            (point(0.3, -0.42), point(0.4, -0.26)),
            (point(0.42, -0.2), point(0.47, 0.02)),
            (point(0.4, 0.02), point(0.43, 0.27)),
            (point(0.3, 0.2), point(0.27, 0.42)),
        ];
        for (index, (knee, foot)) in knees_and_feet.into_iter().enumerate() {
            let lift = 0.05 * stride * side * if index % 2 == 0 { 1.0 } else { -1.0 };
            let at = |place: Point| point(side * place.x, place.y + lift);
            legs.move_to(point(side * 0.1, 0.0)).curve_to(at(knee), at(knee), at(foot));
        }
    }
    let mut body = Path::new();
    body.circle(point(0.0, -0.13), 0.215).ellipse(point(0.0, 0.1), point(0.235, 0.0), 0.19);
    canvas.stroke(&legs, 0.1, RIM);
    canvas.stroke(&body, 0.05, RIM);
    canvas.stroke(&legs, 0.056, FUR);
    canvas.fill(&body, FUR);
    canvas.fill(Path::new().star(point(0.0, -0.2), 0.085, 0.04, 4), rgb(0xf7a1c0));
    for side in [-1.0, 1.0] {
        canvas.fill(Path::new().circle(point(side * 0.092, 0.06), 0.082), Colour::WHITE);
        canvas.fill(Path::new().circle(point(side * 0.08, 0.075), 0.042), rgb(0x1b1226));
        canvas.fill(Path::new().circle(point(side * 0.08 - 0.014, 0.06), 0.014), Colour::WHITE);
    }
    let mut smile = Path::new();
    smile.move_to(point(-0.06, 0.19)).curve_to(
        point(-0.03, 0.23),
        point(0.03, 0.23),
        point(0.06, 0.19),
    );
    canvas.stroke(&smile, 0.022, Colour::WHITE);
}
