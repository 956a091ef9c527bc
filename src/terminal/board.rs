//! Drawing the maze of a game.

use anstyle::Style;
use mazewing_core::internal::mix;
use mazewing_core::{Cell, Way};
use mazewing_draw::{Colour, Theme, rgb};
use mazewing_game::{Game, sight};

use super::camera::{View, Zoom};
use super::frame::Frame;
use super::palette::{FAINT, PLAIN, Palette, STRONG};
use super::symbols::Thing;
use super::terrain::{At, Terrain, Tile};

const NIGHT: Colour = rgb(0x10162b);
/// The sides of a bridge from afar: wood, unlike any hedge or road.
const RAIL: Colour = rgb(0x9a5b22);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    Trail,
    Route,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Light {
    Unseen,
    Remembered,
    Lit,
}

/// All that decides how one tile looks.
#[derive(Clone, Copy)]
struct Patch {
    at: At,
    tile: Tile,
    mark: Mark,
    light: Light,
    thing: Option<Thing>,
}

pub struct Board<'a> {
    pub game: &'a Game,
    pub palette: Palette,
    pub theme: Theme,
    pub has_trail: bool,
    /// The cells of a hint.
    pub route: &'a [Cell],
}

pub fn terrain_of(game: &Game) -> Terrain<'_> {
    Terrain { maze: game.maze(), floor: game.maze().grid().position(game.here()).floor }
}

impl Board<'_> {
    pub fn draw(&self, frame: &mut Frame, view: &View) {
        let patches = self.patches(view);
        let patch_at = |at: At| view.index(at).map(|index| &patches[index]);
        for patch in &patches {
            let (row, col) = view.on_screen(patch.at);
            if view.zoom == Zoom::Near {
                self.draw_near(frame, row, col, patch);
            } else if patch.at.0 % 2 == 1 {
                self.draw_far(frame, row, col, Some(patch), patch_at((patch.at.0 + 1, patch.at.1)));
            } else if patch.at.0 == view.first.0 {
                self.draw_far(frame, row, col, None, Some(patch));
            }
        }
        self.draw_scroll_bars(frame, view);
    }

    fn patches(&self, view: &View) -> Vec<Patch> {
        let game = self.game;
        let terrain = terrain_of(game);
        let in_sight = game.maze().is_night().then(|| sight::in_sight(game.maze(), game.here()));
        let light_on = |cell| match &in_sight {
            Some(in_sight) if !game.is_won() && !in_sight.contains(&cell) => {
                if game.has_seen(cell) { Light::Remembered } else { Light::Unseen }
            }
            _ => Light::Lit,
        };
        let patch = |index: i32| {
            let at = (view.first.0 + index / view.tiles.1, view.first.1 + index % view.tiles.1);
            let tile = terrain.tile(at);
            let (light, thing) = match tile {
                Tile::Cell(cell) => (light_on(cell), Thing::in_cell(game, cell)),
                _ if in_sight.is_none() => (Light::Lit, None),
                _ => (terrain.cells_around(at).map(light_on).max().unwrap_or(Light::Unseen), None),
            };
            Patch { at, tile, mark: Mark::None, light, thing }
        };
        let mut patches: Vec<Patch> = (0..view.tiles.0 * view.tiles.1).map(patch).collect();
        for (cells, mark) in [
            (if self.has_trail { game.path() } else { &[] }, Mark::Trail),
            (self.route, Mark::Route),
        ] {
            terrain.trace(cells.iter().copied(), |at| {
                view.index(at).into_iter().for_each(|at| patches[at].mark = mark);
            });
        }
        patches
    }

    fn in_light(&self, colour: Colour, light: Light) -> Colour {
        match light {
            Light::Unseen => NIGHT,
            Light::Remembered if self.palette.has_shades() => colour.toward(NIGHT, 0.55),
            _ => colour,
        }
    }

    /// The colour of a tile with nothing on it.
    fn paper(&self, patch: &Patch) -> Colour {
        let (theme, is_shaded) = (&self.theme, self.palette.has_shades());
        let colour = match patch.mark {
            _ if patch.tile == Tile::Wall => theme.wall,
            Mark::Route if is_shaded => theme.ground.toward(theme.route, 0.22),
            Mark::Trail if is_shaded => theme.ground.toward(theme.trail, 0.75),
            _ => theme.ground,
        };
        self.in_light(colour, patch.light)
    }

    fn draw_near(&self, frame: &mut Frame, row: i32, col: i32, patch: &Patch) {
        let Self { palette, ref theme, .. } = *self;
        let paper = self.paper(patch);
        if let Some(thing) = patch.thing {
            let (ink, paper) = thing.colours(theme, paper, palette);
            let style = if palette.has_colour() { palette.paint(ink, paper) } else { STRONG };
            frame.put(row, col, &thing.symbol(palette), style);
            return;
        }
        // Braille has the only dots that sit in the middle of two columns.
        let either = |dots, ascii| if palette.is_ascii { ascii } else { dots };
        let dimmed = |colour| self.in_light(colour, patch.light);
        let (text, ink) = match (patch.tile, patch.mark) {
            (Tile::Outside, _) if patch.light != Light::Unseen => return,
            (_, Mark::Route) => (either("⠰⠆", "oo"), theme.route),
            _ if patch.light == Light::Unseen => {
                (if palette.has_colour() { "  " } else { either("░░", "::") }, NIGHT)
            }
            (Tile::Wall, _) if !palette.has_colour() => ("██", theme.wall),
            (Tile::Wall, _) => {
                self.foliage(patch.at).map_or(("  ", paper), |(text, ink)| (text, dimmed(ink)))
            }
            (Tile::Rail(way), _) => (if way == Way::EAST { "││" } else { "══" }, dimmed(theme.ink)),
            (_, Mark::Trail) if !palette.has_shades() => (either("⠐⠂", ".."), theme.trail),
            _ => ("  ", paper),
        };
        let is_faint =
            !palette.has_shades() && patch.light != Light::Lit && patch.mark != Mark::Route;
        frame.put(
            row,
            col,
            text,
            palette.paint(ink, paper) | if is_faint { FAINT } else { PLAIN }.get_effects(),
        );
    }

    /// The flower or the leaves on a piece of hedge, which depend only on its place.
    fn foliage(&self, (row, col): At) -> Option<(&'static str, Colour)> {
        let foliage = self.theme.foliage.filter(|_| !self.palette.is_ascii)?;
        let draw =
            mix(u64::from(row.cast_unsigned()) << 32 | u64::from(col.cast_unsigned())) as usize;
        match draw % 12 {
            0 => Some(("✿ ", foliage.petals[draw / 12 % 3])),
            1..=6 => Some((["⠢⠈", "⠁⠔", "⠐⡀", "⢀⠊"][draw / 12 % 4], foliage.leaf)),
            _ => None,
        }
    }

    /// Two tiles, one over the other, in one character.
    fn draw_far(
        &self,
        frame: &mut Frame,
        row: i32,
        col: i32,
        upper: Option<&Patch>,
        lower: Option<&Patch>,
    ) {
        if let Some((symbol, style)) = upper.and_then(|upper| self.far_symbol(upper, lower)) {
            frame.put(row, col, &symbol.to_string(), style);
            return;
        }
        let colour = |patch: &Patch| match (patch.thing, patch.tile) {
            (Some(gate @ Thing::Gate(_)), _) => {
                Some(gate.colour(&self.theme).toward(Colour::BLACK, 0.6))
            }
            (Some(thing), _) => Some(thing.colour(&self.theme)),
            _ if patch.mark == Mark::Route => Some(self.theme.route.toward(rgb(0xffd91a), 0.7)),
            (_, Tile::Rail(_)) => Some(self.in_light(RAIL, patch.light)),
            (_, Tile::Outside) if patch.light != Light::Unseen => None,
            _ => Some(self.paper(patch)),
        };
        let alone = |colour| self.palette.paint(colour, colour).bg_color(None);
        match (upper.and_then(colour), lower.and_then(colour)) {
            (Some(upper), Some(lower)) if upper == lower => {
                frame.put(row, col, " ", self.palette.paint(upper, lower))
            }
            (Some(upper), Some(lower)) => {
                frame.put(row, col, "▄", self.palette.paint(lower, upper))
            }
            (Some(upper), None) => frame.put(row, col, "▀", alone(upper)),
            (None, Some(lower)) => frame.put(row, col, "▄", alone(lower)),
            (None, None) => return,
        };
    }

    /// A symbol covers the tile under its own too, so it is used only where that one is plain.
    fn far_symbol(&self, upper: &Patch, lower: Option<&Patch>) -> Option<(char, Style)> {
        let thing = upper.thing.filter(|_| lower.is_none_or(|lower| lower.thing.is_none()))?;
        let own = thing.colour(&self.theme);
        let style = match thing {
            Thing::Gate(_) => self.palette.paint(own, Colour::BLACK),
            Thing::Key(_) | Thing::Diamond | Thing::LockedDiamond => {
                self.palette.paint(Colour::BLACK, own)
            }
            _ => self.palette.paint(own, self.paper(upper)),
        };
        let has_wall_below = lower.is_some_and(|lower| lower.tile == Tile::Wall);
        Some((thing.small_symbol()?, if has_wall_below { style.underline() } else { style }))
    }

    /// They tell where the view is in a maze that does not fit.
    fn draw_scroll_bars(&self, frame: &mut Frame, view: &View) {
        let all = terrain_of(self.game).size();
        let area = view.area;
        let bar = |first: i32, shown: i32, all: i32, length: i32| {
            let scaled =
                move |tiles: i32| (i64::from(tiles) * i64::from(length) / i64::from(all)) as i32;
            let thumb = scaled(first)..=scaled(first + shown - 1);
            (0..if shown < all { length } else { 0 }).map(move |step| (step, thumb.contains(&step)))
        };
        for (step, is_thumb) in bar(view.first.0, view.tiles.0, all.0, area.rows) {
            let (symbol, style) = if is_thumb { ("┃", PLAIN) } else { ("│", FAINT) };
            frame.put(area.top + step, area.right(), symbol, style);
        }
        for (step, is_thumb) in bar(view.first.1, view.tiles.1, all.1, area.cols) {
            let (symbol, style) = if is_thumb { ("━", PLAIN) } else { ("─", FAINT) };
            frame.put(area.bottom(), area.left + step, symbol, style);
        }
    }
}
