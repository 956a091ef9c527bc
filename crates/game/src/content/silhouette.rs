//! Shapes for a maze to fill. They are made from whole numbers, since levels depend on every dot.

use mazewing_core::Mask;

/// A shape for a maze to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the meaning")]
pub enum Silhouette {
    Heart,
    Star,
    Flower,
    Butterfly,
    Diamond,
}

/// Coordinates run from -100 to 100, with y pointing down.
type Dot = (i32, i32);

fn in_disc((x, y): Dot, (centre_x, centre_y): Dot, radius: i32) -> bool {
    (x - centre_x).pow(2) + (y - centre_y).pow(2) <= radius.pow(2)
}

/// `corners` run clockwise round a convex shape.
fn in_polygon((x, y): Dot, corners: &[Dot]) -> bool {
    let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.all(|(from, to)| (to.0 - from.0) * (y - from.1) >= (to.1 - from.1) * (x - from.0))
}

impl Silhouette {
    /// Every silhouette.
    pub const ALL: [Self; 5] =
        [Self::Heart, Self::Star, Self::Flower, Self::Butterfly, Self::Diamond];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["heart", "star", "flower", "butterfly", "diamond"][self as usize]
    }

    /// The name of its label in the catalogues.
    pub fn label_id(self) -> &'static str {
        [
            "silhouette-heart",
            "silhouette-star",
            "silhouette-flower",
            "silhouette-butterfly",
            "silhouette-diamond",
        ][self as usize]
    }

    /// Each is symmetrical, so only the right half is described.
    fn holds(self, dot: Dot) -> bool {
        match self {
            Self::Heart => {
                in_disc(dot, (46, -38), 52) || in_polygon(dot, &[(0, -38), (85, -3), (0, 92)])
            }
            Self::Star => {
                in_polygon(dot, &[(0, -98), (31, -37), (50, 22), (0, 58)])
                    || in_polygon(dot, &[(0, -41), (99, -27), (50, 22), (0, 22)])
                    || in_polygon(dot, &[(50, 22), (61, 90), (0, 58)])
            }
            Self::Flower => {
                [(0, -60), (57, -19), (35, 49), (0, 0)]
                    .into_iter()
                    .any(|petal| in_disc(dot, petal, 38))
                    || in_disc(dot, (0, 0), 55)
            }
            Self::Butterfly => {
                in_disc(dot, (58, -34), 41)
                    || in_disc(dot, (44, 42), 33)
                    || in_polygon(dot, &[(0, -22), (30, -62), (70, 0), (50, 12), (24, 62), (0, 26)])
            }
            Self::Diamond => in_polygon(dot, &[(0, -76), (56, -76), (98, -24), (0, 88)]),
        }
    }

    /// As a mask.
    pub fn mask(self) -> Mask {
        let dots = Mask::from_fn(101, 101, |row, col| {
            self.holds(((2 * col as i32 - 100).abs(), 2 * row as i32 - 100))
        });
        dots.expect("every silhouette has dots").trimmed()
    }
}
