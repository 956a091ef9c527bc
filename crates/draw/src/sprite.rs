//! The things in a maze, each drawn about the origin to fit a square of side 1.

use std::f64::consts::FRAC_PI_2;

use mazewing_core::{Item, Key};

use crate::hedge::{POLLEN, blossom};
use crate::puzzle_sprites;
use crate::{Canvas, Colour, Path, Point, Rect, Surface, Theme, point, rgb};

const OUTLINE: Colour = rgb(0x47230f);
const CREAM: Colour = rgb(0xfff4dc);
const ORIGIN: Point = point(0.0, 0.0);

/// A small picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The butterfly, heading up.
    Butterfly,
    /// Its wings alone, to be squeezed as it flaps.
    Wings,
    /// The rest of it.
    Body,
    /// The goal.
    Diamond,
    /// The goal while nectar is still to be gathered.
    LockedDiamond,
    /// A glint.
    Sparkle,
    /// Nectar, a key or a shut gate.
    Item(Item),
    /// A gate whose key is in hand.
    OpenGate(Key),
    /// A player's marker.
    Flag,
    /// A flower.
    Flower(Colour),
    /// A star that was, or was not, earned.
    Star(bool),
    /// A square of ice.
    Ice,
    /// A portal, by the place of its pair.
    Portal(u8),
    /// Its whirl alone, to be turned.
    PortalWhirl(u8),
    /// The rest of it.
    PortalNumber(u8),
    /// The spider at rest with 0, and in the two halves of a stride with -1 and 1.
    Spider(i8),
}

/// The colour of a key and its gates. They differ in lightness too, and each has its own shape.
pub fn key_colour(key: Key) -> Colour {
    [rgb(0xe5484d), rgb(0x3b8eea), rgb(0xffc933), rgb(0xb07cf0)][key.index() % 4]
}

fn shape(build: impl FnOnce(&mut Path) -> &mut Path) -> Path {
    let mut path = Path::new();
    build(&mut path);
    path
}

fn outlined(canvas: &mut dyn Canvas, path: &Path, colour: Colour, width: f64, outline: Colour) {
    canvas.stroke(path, 2.0 * width, outline);
    canvas.fill(path, colour);
}

impl Sprite {
    /// Draws it.
    pub fn draw(self, canvas: &mut dyn Canvas) {
        match self {
            Self::Butterfly => {
                [Self::Wings, Self::Body].into_iter().for_each(|part| part.draw(canvas));
            }
            Self::Wings => [-1.0, 1.0].into_iter().for_each(|side| wings(canvas, side)),
            Self::Body => body(canvas),
            Self::Diamond => {
                diamond(canvas, [0xd9f6ff, 0x8fdcf8, 0x45b8ec, 0x2493d1, 0x14597f].map(rgb));
            }
            Self::LockedDiamond => {
                diamond(canvas, [0xeceff1, 0xcfd6da, 0xaab4ba, 0x8d989f, 0x545e64].map(rgb));
                nectar(&mut crate::Transformed::new(canvas, point(0.2, 0.16), 0.62));
            }
            Self::Sparkle => {
                canvas.fill(&shape(|path| path.star(ORIGIN, 0.5, 0.09, 4)), Colour::WHITE);
            }
            Self::Item(Item::Key(kind)) => key(canvas, kind),
            Self::Item(Item::Gate(kind)) => gate(canvas, kind),
            Self::Item(_) => nectar(canvas),
            Self::OpenGate(kind) => {
                canvas.stroke(&emblem(kind, ORIGIN, 0.26), 0.07, key_colour(kind));
            }
            Self::Flag => flag(canvas),
            Self::Ice => Surface::Ice.draw_sample(&Theme::GARDEN, canvas),
            Self::Portal(pair) => {
                Self::PortalWhirl(pair).draw(canvas);
                Self::PortalNumber(pair).draw(canvas);
            }
            Self::PortalWhirl(pair) => puzzle_sprites::portal_whirl(canvas, pair.into()),
            Self::PortalNumber(pair) => puzzle_sprites::portal_number(canvas, pair.into()),
            Self::Spider(stride) => puzzle_sprites::spider(canvas, stride.signum().into()),
            Self::Flower(colour) => {
                let mut petals = Path::new();
                blossom(&mut petals, ORIGIN, 0.5, -FRAC_PI_2);
                canvas.fill(&petals, colour);
                let heart = if colour == POLLEN { CREAM } else { POLLEN };
                canvas.fill(&shape(|path| path.circle(ORIGIN, 0.16)), heart);
            }
            Self::Star(earned) => {
                let star = shape(|path| path.star(point(0.0, 0.03), 0.44, 0.21, 5));
                canvas.stroke(
                    &star,
                    0.08,
                    if earned { rgb(0xd9920a) } else { rgb(0x8a948d).alpha(150) },
                );
                if earned {
                    canvas.fill(&star, rgb(0xffc933));
                }
            }
        }
    }
}

/// `side` is -1 for the left pair and 1 for the right.
fn wings(canvas: &mut dyn Canvas, side: f64) {
    let at = |x: f64, y: f64| point(side * x, y);
    let hind = shape(|path| {
        path.move_to(at(0.02, 0.02)).curve_to(at(0.2, -0.02), at(0.39, 0.08), at(0.36, 0.24));
        path.curve_to(at(0.33, 0.4), at(0.08, 0.4), at(0.02, 0.02)).close()
    });
    let fore = shape(|path| {
        path.move_to(at(0.02, -0.01)).curve_to(at(0.1, -0.25), at(0.34, -0.38), at(0.44, -0.28));
        path.curve_to(at(0.53, -0.17), at(0.4, 0.08), at(0.02, 0.02)).close()
    });
    outlined(canvas, &hind, rgb(0xffb347), 0.028, OUTLINE);
    outlined(canvas, &fore, rgb(0xf07c1e), 0.028, OUTLINE);
    canvas.stroke(
        &shape(|path| path.line([at(0.06, -0.02), at(0.24, -0.13)])),
        0.016,
        rgb(0xc85a0c),
    );
    canvas.fill(
        &shape(|path| path.circle(at(0.33, -0.18), 0.055).circle(at(0.23, 0.21), 0.04)),
        CREAM,
    );
}

fn body(canvas: &mut dyn Canvas) {
    for side in [-1.0, 1.0] {
        let tip = point(side * 0.13, -0.39);
        let feeler = shape(|path| {
            path.move_to(point(0.0, -0.16)).curve_to(
                point(side * 0.02, -0.28),
                point(side * 0.07, -0.36),
                tip,
            )
        });
        canvas.stroke(&feeler, 0.02, OUTLINE);
        canvas.fill(&shape(|path| path.circle(tip, 0.022)), OUTLINE);
    }
    canvas.fill(
        &shape(|path| {
            path.ellipse(point(0.0, 0.06), point(0.0, 0.21), 0.045).circle(point(0.0, -0.16), 0.05)
        }),
        OUTLINE,
    );
}

fn diamond(canvas: &mut dyn Canvas, [lightest, light, middle, dark, edge]: [Colour; 5]) {
    let top = |x| point(x, -0.33);
    let girdle = |x| point(x, -0.1);
    let tip = point(0.0, 0.41);
    outlined(
        canvas,
        &shape(|path| path.polygon([top(-0.24), top(0.24), girdle(0.43), tip, girdle(-0.43)])),
        middle,
        0.04,
        edge,
    );
    canvas.fill(
        &shape(|path| path.polygon([top(-0.24), top(0.24), girdle(0.43), girdle(-0.43)])),
        light,
    );
    canvas.fill(
        &shape(|path| {
            path.polygon([top(-0.24), top(0.0), girdle(-0.18)]).polygon([
                top(0.0),
                top(0.24),
                girdle(0.18),
            ])
        }),
        lightest,
    );
    canvas.fill(&shape(|path| path.polygon([girdle(-0.18), girdle(0.18), tip])), light);
    canvas.fill(&shape(|path| path.polygon([girdle(0.18), girdle(0.43), tip])), dark);
}

fn nectar(canvas: &mut dyn Canvas) {
    let drop = shape(|path| {
        path.move_to(point(0.0, -0.38)).curve_to(
            point(0.1, -0.2),
            point(0.26, -0.06),
            point(0.26, 0.11),
        );
        path.curve_to(point(0.26, 0.45), point(-0.26, 0.45), point(-0.26, 0.11));
        path.curve_to(point(-0.26, -0.06), point(-0.1, -0.2), point(0.0, -0.38)).close()
    });
    outlined(canvas, &drop, rgb(0xffb92e), 0.04, rgb(0x8f5200));
    canvas.fill(&shape(|path| path.ellipse(point(-0.11, 0.1), point(0.01, -0.1), 0.045)), CREAM);
}

fn emblem(key: Key, centre: Point, radius: f64) -> Path {
    shape(|path| match key.index() {
        0 => path.circle(centre, 0.9 * radius),
        1 => path.rect(Rect::around(centre, point(1.6, 1.6) * radius)),
        2 => path.star(centre + point(0.0, 0.2 * radius), 1.15 * radius, 0.575 * radius, 3),
        _ => path.star(centre, 1.2 * radius, 0.56 * radius, 5),
    })
}

fn key(canvas: &mut dyn Canvas, kind: Key) {
    let stem = shape(|path| {
        path.line([ORIGIN, point(0.0, 0.39), point(0.17, 0.39)])
            .line([point(0.0, 0.23), point(0.13, 0.23)])
    });
    let bow = emblem(kind, point(0.0, -0.17), 0.24);
    canvas.stroke(&stem, 0.17, OUTLINE);
    outlined(canvas, &bow, key_colour(kind), 0.04, OUTLINE);
    canvas.stroke(&stem, 0.09, key_colour(kind));
    canvas.fill(&shape(|path| path.circle(point(0.0, -0.15), 0.055)), OUTLINE);
}

fn gate(canvas: &mut dyn Canvas, kind: Key) {
    let frame = shape(|path| path.rounded_rect(Rect::around(ORIGIN, point(0.88, 0.88)), 0.14));
    outlined(canvas, &frame, key_colour(kind), 0.04, OUTLINE);
    for x in [-0.26, 0.0, 0.26] {
        canvas.stroke(
            &shape(|path| path.line([point(x, -0.42), point(x, 0.42)])),
            0.04,
            OUTLINE.alpha(130),
        );
    }
    outlined(canvas, &emblem(kind, ORIGIN, 0.23), Colour::WHITE, 0.035, OUTLINE);
}

fn flag(canvas: &mut dyn Canvas) {
    canvas.stroke(&shape(|path| path.line([point(-0.2, -0.38), point(-0.2, 0.4)])), 0.07, OUTLINE);
    let cloth =
        shape(|path| path.polygon([point(-0.2, -0.38), point(0.34, -0.17), point(-0.2, 0.04)]));
    outlined(canvas, &cloth, rgb(0xe5484d), 0.03, OUTLINE);
}
