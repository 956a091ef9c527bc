//! What the floor is made of: terrain and ice. Each has a texture as well as a colour, so that it
//! reads in black and white.

use std::f64::consts::FRAC_PI_2;

use mazewing_core::internal::mix;
use mazewing_core::{Cell, Ground, Maze, Shape, Way};

use crate::digits::Digits;
use crate::geometry::Geometry;
use crate::{Arc, Canvas, Colour, Path, Point, Rect, Scene, Segment, Theme, point, rgb};

/// The radius of a patch's outer corners, in cells.
const ROUNDING: f64 = 0.36;
/// With fewer pixels to a cell than this, a texture is only noise.
const TEXTURES_FROM: f64 = 11.0;

/// Something that covers the floor of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// Grass, sand, mud or water.
    Terrain(Ground),
    /// Ice.
    Ice,
}

impl Surface {
    /// Those that are drawn, from the bottom up.
    pub const ALL: [Self; 5] = [
        Self::Terrain(Ground::Grass),
        Self::Terrain(Ground::Sand),
        Self::Terrain(Ground::Mud),
        Self::Terrain(Ground::Water),
        Self::Ice,
    ];

    /// What lies on top in a cell, unless that is the bare path.
    pub fn of(maze: &Maze, cell: Cell) -> Option<Self> {
        match maze.cost(cell) {
            _ if maze.is_ice(cell) => Some(Self::Ice),
            1 => None,
            cost => Some(Self::Terrain(Ground::of(cost))),
        }
    }

    /// Its colour. On white it is pale, to spare ink and to leave a pencil line clear.
    pub fn colour(self, theme: &Theme) -> Colour {
        let strength = match theme.ground {
            Colour::WHITE => 0.55,
            _ if is_dark(theme) => 0.42,
            _ => 1.0,
        };
        theme.ground.toward(self.colours()[0], strength)
    }

    /// Draws a sample about the origin, to fit a square of side 1: for a legend or a brush.
    pub fn draw_sample(self, theme: &Theme, canvas: &mut dyn Canvas) {
        let square = Rect::around(Point::default(), point(1.0, 1.0));
        canvas.fill(Path::new().rounded_rect(square, 0.22), self.colour(theme));
        let mut texture = Path::new();
        self.add_texture(&mut texture, Point::default(), 1.0, 0);
        canvas.stroke(&texture, self.texture_width(), self.texture_colour(theme));
    }

    /// Its fill, and the ink of its texture.
    fn colours(self) -> [Colour; 2] {
        let colours = match self {
            Self::Terrain(Ground::Sand) => [0xf3d582, 0xa67c22],
            Self::Terrain(Ground::Mud) => [0xb88c63, 0x654022],
            Self::Terrain(Ground::Water) => [0x62aee6, 0x1c5f9c],
            Self::Terrain(_) => [0xbfe08e, 0x4f8a2c],
            Self::Ice => [0xbdeaf7, 0x3f9cc0],
        };
        colours.map(rgb)
    }

    fn texture_colour(self, theme: &Theme) -> Colour {
        let [fill, ink] = self.colours();
        match self {
            _ if is_dark(theme) => fill.toward(Colour::WHITE, 0.2),
            Self::Ice | Self::Terrain(Ground::Water) if theme.foliage.is_some() => Colour::WHITE,
            _ => ink,
        }
    }

    fn texture_width(self) -> f64 {
        match self {
            Self::Terrain(Ground::Sand) => 0.065,
            Self::Terrain(Ground::Mud) | Self::Ice => 0.05,
            Self::Terrain(_) => 0.042,
        }
    }

    /// Adds the strokes of one cell. `chance` shifts them, so that a patch does not look tiled.
    fn add_texture(self, path: &mut Path, centre: Point, size: f64, chance: u64) {
        let nudge = |shift: u32| f64::from((chance >> shift) as u8 as i8) / 128.0 * 0.07;
        let mirror = if chance >> 63 == 0 || self == Self::Ice { 1.0 } else { -1.0 };
        let at = |x: f64, y: f64| centre + point(mirror * x + nudge(0), y + nudge(8)) * size;
        match self {
            Self::Ice => {
                path.line([at(-0.24, 0.12), at(0.08, -0.2)]).line([at(0.0, 0.2), at(0.2, 0.0)]);
            }
            Self::Terrain(Ground::Sand) => {
                for (x, y) in [
                    (-0.22, -0.16),
                    (0.06, -0.24),
                    (0.24, 0.0),
                    (-0.06, 0.04),
                    (-0.2, 0.24),
                    (0.14, 0.24),
                ] {
                    path.line([at(x, y), at(x + 0.01, y)]);
                }
            }
            Self::Terrain(Ground::Mud) => {
                path.ellipse(at(-0.09, 0.11), point(0.17 * size, 0.0), 0.085 * size);
                path.ellipse(at(0.15, -0.17), point(0.09 * size, 0.0), 0.045 * size);
            }
            Self::Terrain(Ground::Water) => {
                for (x, y) in [(-0.06, -0.13), (0.06, 0.15)] {
                    path.move_to(at(x - 0.22, y));
                    path.curve_to(at(x - 0.06, y - 0.2), at(x + 0.06, y + 0.2), at(x + 0.22, y));
                }
            }
            Self::Terrain(_) => {
                for (x, y) in [(-0.13, 0.0), (0.15, 0.24)] {
                    path.line([at(x - 0.1, y - 0.14), at(x - 0.03, y)]);
                    path.line([at(x, y - 0.2), at(x, y)]);
                    path.line([at(x + 0.1, y - 0.14), at(x + 0.03, y)]);
                }
            }
        }
    }

    /// Each kind of terrain also lies under the costlier kinds, and shows at their round corners.
    fn lies_in(self, maze: &Maze, cell: Cell) -> bool {
        match self {
            Self::Ice => maze.is_ice(cell),
            Self::Terrain(ground) => {
                Ground::of(maze.cost(cell)).usual_cost() >= ground.usual_cost()
            }
        }
    }
}

fn is_dark(theme: &Theme) -> bool {
    theme.ground.0[1] < 100
}

fn has_surfaces(maze: &Maze) -> bool {
    maze.has_terrain() || maze.has_ice()
}

/// The colour of a cell's floor with `tint` on it. A surface shows through the tint.
pub(crate) fn floor_colour(
    maze: &Maze,
    theme: &Theme,
    cell: Cell,
    tint: Option<Colour>,
) -> Option<Colour> {
    match (Surface::of(maze, cell).map(|surface| surface.colour(theme)), tint) {
        (Some(surface), Some(tint)) => Some(surface.toward(tint, 0.35)),
        (surface, tint) => surface.or(tint),
    }
}

pub(crate) fn fill(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    if !has_surfaces(maze) {
        return;
    }
    let fitted = scene.border.and_then(|border| Some((border, border.fitted_floor(maze, region)?)));
    for surface in Surface::ALL {
        let lies_in = |cell| surface.lies_in(maze, cell);
        let mut patch = Path::new();
        maze.grid().for_cells_in(region, |cell| match maze.grid().shape() {
            _ if !lies_in(cell) => {}
            Shape::Square => add_rounded_square(maze, cell, lies_in, &mut patch),
            _ => maze.grid().outline(cell, &mut patch),
        });
        if patch.is_empty() {
            continue;
        }
        if let Some((border, floor)) = &fitted {
            patch = border.with_margins(maze, region, &patch, lies_in).intersection(floor).path();
        }
        if surface == Surface::Ice {
            // A rim shows just where a slide will end.
            canvas.stroke(&patch, 0.06, surface.colours()[1].toward(scene.theme.ground, 0.4));
        }
        canvas.fill(&patch, surface.colour(scene.theme));
    }
}

/// A square, rounded at each corner where the patch ends on both sides.
fn add_rounded_square(maze: &Maze, cell: Cell, in_patch: impl Fn(Cell) -> bool, path: &mut Path) {
    const SIDES: [Way; 4] = [Way::EAST, Way::SOUTH, Way::WEST, Way::NORTH];
    let grid = maze.grid();
    let ends = SIDES.map(|way| {
        grid.neighbour(cell, way).is_some_and(|next| maze.is_open(next) && !in_patch(next))
    });
    let mut diagonal = point(1.0, 1.0);
    for side in 0..4 {
        let radius = if ends[side] && ends[(side + 1) % 4] { ROUNDING } else { 0.0 };
        let from = side as f64 * FRAC_PI_2;
        let centre = grid.centre(cell) + diagonal * (0.5 - radius);
        let arc = Arc { centre, radius, from, to: from + FRAC_PI_2 };
        path.push(if side == 0 { Segment::Move(arc.at(0.0)) } else { Segment::Line(arc.at(0.0)) });
        if radius > 0.0 {
            path.push(Segment::Arc(arc));
        }
        diagonal = diagonal.across();
    }
    path.close();
}

/// Textures; the number in a cell whose cost is not the usual one for its ground; and, where steps
/// must be counted, a dot at each corner of the cells.
pub(crate) fn mark(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    if scene.pixels_per_unit < TEXTURES_FROM {
        return;
    }
    if maze.has_ice() || maze.spider().is_some() {
        corner_dots(scene, region, canvas);
    }
    if !has_surfaces(maze) {
        return;
    }
    let size = scene.passage_width().max(0.75 * maze.grid().room());
    let digits = Digits::new();
    let mut numbers = Path::new();
    for surface in Surface::ALL {
        let mut texture = Path::new();
        maze.grid().for_cells_in(region, |cell| {
            if Surface::of(maze, cell) != Some(surface) {
                return;
            }
            let centre = maze.grid().centre(cell);
            let cost = maze.cost(cell);
            let is_told_by_texture = match surface {
                Surface::Terrain(ground) => cost == ground.usual_cost(),
                Surface::Ice => cost == 1,
            };
            if is_told_by_texture || !scene.shows_costs {
                surface.add_texture(&mut texture, centre, size, mix(cell.index() as u64));
                return;
            }
            digits.write(&mut numbers, &cost.to_string(), centre, 0.55 * size, 0.8 * size);
            if surface == Surface::Ice {
                surface.add_texture(
                    &mut texture,
                    centre + point(-0.27, -0.25) * size,
                    0.5 * size,
                    0,
                );
            }
        });
        // Without the costs, other numbers are to be written here, and must stay legible.
        let opacity = if scene.shows_costs { 255 } else { 80 };
        let colour = surface.texture_colour(scene.theme).alpha(opacity);
        canvas.stroke(&texture, surface.texture_width() * size, colour);
    }
    canvas.fill(&numbers, scene.theme.ink.toward(scene.theme.ground, 0.15));
}

fn corner_dots(scene: &Scene<'_>, region: Rect, canvas: &mut dyn Canvas) {
    let maze = scene.maze;
    let mut dots = Path::new();
    maze.grid().for_cells_in(region, |cell| {
        let goes = |way| maze.exits(cell).contains(way);
        if goes(Way::EAST) && goes(Way::SOUTH) {
            dots.circle(maze.grid().centre(cell) + point(0.5, 0.5), 0.04);
        }
    });
    canvas.fill(&dots, scene.theme.ink.toward(scene.theme.ground, 0.5));
}
