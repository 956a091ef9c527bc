//! Drawing the maze of a game.

use anstyle::Style;
use mazewing_core::internal::mix;
use mazewing_core::{Cell, Way};
use mazewing_draw::{Colour, Surface, Theme, rgb};
use mazewing_game::{Game, sight};

use super::camera::{TileView, Zoom};
use super::frame::Frame;
use super::palette::{FAINT, PLAIN, STRONG, TerminalPalette};
use super::symbols::Marker;
use super::tile_map::{At, Tile, TileMap};

const NIGHT: Colour = rgb(0x10162b);
/// The sides of a bridge from afar: wood, unlike any hedge or road.
const RAIL: Colour = rgb(0x9a5b22);

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineMark {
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
struct TileState {
    at: At,
    tile: Tile,
    mark: LineMark,
    light: Light,
    marker: Option<Marker>,
    /// Ice or terrain, and the cost of its cell.
    surface: Option<(Surface, u8)>,
}

pub struct BoardPainter<'a> {
    pub game: &'a Game,
    pub palette: TerminalPalette,
    pub theme: Theme,
    pub has_trail: bool,
    /// The cells of a hint.
    pub route: &'a [Cell],
}

pub fn tile_map_of(game: &Game) -> TileMap<'_> {
    TileMap { maze: game.maze(), floor: game.maze().grid().position(game.here()).floor }
}

impl BoardPainter<'_> {
    pub fn draw(&self, frame: &mut Frame, view: &TileView) {
        let states = self.states(view);
        let state_at = |at: At| view.index(at).map(|index| &states[index]);
        for state in &states {
            let (row, col) = view.on_screen(state.at);
            if view.zoom == Zoom::Near {
                self.draw_near(frame, row, col, state);
            } else if state.at.0 % 2 == 1 {
                self.draw_far(frame, row, col, Some(state), state_at((state.at.0 + 1, state.at.1)));
            } else if state.at.0 == view.first.0 {
                self.draw_far(frame, row, col, None, Some(state));
            }
        }
        self.draw_scroll_bars(frame, view);
    }

    fn states(&self, view: &TileView) -> Vec<TileState> {
        let game = self.game;
        let tile_map = tile_map_of(game);
        let in_sight = game.maze().is_night().then(|| sight::in_sight(game.maze(), game.here()));
        let light_on = |cell| match &in_sight {
            Some(in_sight) if !game.is_won() && !in_sight.contains(&cell) => {
                if game.has_seen(cell) { Light::Remembered } else { Light::Unseen }
            }
            _ => Light::Lit,
        };
        let state = |index: i32| {
            let at = (view.first.0 + index / view.tiles.1, view.first.1 + index % view.tiles.1);
            let tile = tile_map.tile(at);
            let (light, marker) = match tile {
                Tile::Cell(cell) => (light_on(cell), Marker::in_cell(game, cell)),
                _ if in_sight.is_none() => (Light::Lit, None),
                _ => (tile_map.cells_around(at).map(light_on).max().unwrap_or(Light::Unseen), None),
            };
            let surface = if let Tile::Cell(cell) = tile {
                Surface::of(game.maze(), cell).map(|surface| (surface, game.maze().cost(cell)))
            } else {
                None
            };
            TileState { at, tile, surface, mark: LineMark::None, light, marker }
        };
        let mut states: Vec<TileState> = (0..view.tiles.0 * view.tiles.1).map(state).collect();
        for (cells, mark) in [
            (if self.has_trail { game.path() } else { &[] }, LineMark::Trail),
            (self.route, LineMark::Route),
        ] {
            tile_map.trace(cells.iter().copied(), |at| {
                if let Some(at) = view.index(at) {
                    states[at].mark = mark;
                }
            });
        }
        states
    }

    fn in_light(&self, colour: Colour, light: Light) -> Colour {
        match light {
            Light::Unseen => NIGHT,
            Light::Remembered if self.palette.has_shades() => colour.toward(NIGHT, 0.55),
            _ => colour,
        }
    }

    /// The colour of a tile with nothing on it.
    fn paper(&self, state: &TileState) -> Colour {
        let theme = &self.theme;
        let is_shaded = self.palette.has_shades();
        let colour = match state.mark {
            _ if state.tile == Tile::Wall => theme.wall,
            _ if let Some((surface, _)) = state.surface.filter(|_| is_shaded) => {
                surface.colour(theme)
            }
            LineMark::Route if is_shaded => theme.ground.toward(theme.route, 0.22),
            LineMark::Trail if is_shaded => theme.ground.toward(theme.trail, 0.75),
            _ => theme.ground,
        };
        self.in_light(colour, state.light)
    }

    fn draw_near(&self, frame: &mut Frame, row: i32, col: i32, state: &TileState) {
        let Self { palette, ref theme, .. } = *self;
        let paper = self.paper(state);
        if let Some(marker) = state.marker {
            let (ink, paper) = marker.colours(theme, paper, palette);
            let style = if palette.has_colour() { palette.paint(ink, paper) } else { STRONG };
            frame.put(row, col, &marker.symbol(palette), style);
            return;
        }
        // Braille has the only dots that sit in the middle of two columns.
        let either = |dots, ascii| if palette.is_ascii { ascii } else { dots };
        let dimmed = |colour| self.in_light(colour, state.light);
        let number;
        let (text, ink) = match (state.tile, state.mark) {
            (Tile::Outside, _) if state.light != Light::Unseen => return,
            (_, LineMark::Route) => (either("⠰⠆", "oo"), theme.route),
            _ if state.light == Light::Unseen => {
                (if palette.has_colour() { "  " } else { either("░░", "::") }, NIGHT)
            }
            (Tile::Wall, _) if !palette.has_colour() => ("██", theme.wall),
            (Tile::Wall, _) => {
                self.foliage(state.at).map_or(("  ", paper), |(text, ink)| (text, dimmed(ink)))
            }
            _ if let Some((surface, cost)) = state.surface => {
                number = format!("{:>2}", cost.min(99));
                (if surface == Surface::Ice { "~~" } else { &*number }, dimmed(theme.ink))
            }
            (Tile::Rail(way), _) => (if way == Way::EAST { "││" } else { "══" }, dimmed(theme.ink)),
            (_, LineMark::Trail) if !palette.has_shades() => (either("⠐⠂", ".."), theme.trail),
            _ => ("  ", paper),
        };
        let is_faint =
            !palette.has_shades() && state.light != Light::Lit && state.mark != LineMark::Route;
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
        upper: Option<&TileState>,
        lower: Option<&TileState>,
    ) {
        if let Some((symbol, style)) = upper.and_then(|upper| self.far_symbol(upper, lower)) {
            frame.put(row, col, &symbol.to_string(), style);
            return;
        }
        let colour = |state: &TileState| match (state.marker, state.tile) {
            (Some(gate @ Marker::Gate(_)), _) => {
                Some(gate.colour(&self.theme).toward(Colour::BLACK, 0.6))
            }
            (Some(marker), _) => Some(marker.colour(&self.theme)),
            _ if state.mark == LineMark::Route => Some(self.theme.route.toward(rgb(0xffd91a), 0.7)),
            (_, Tile::Rail(_)) => Some(self.in_light(RAIL, state.light)),
            (_, Tile::Outside) if state.light != Light::Unseen => None,
            _ => Some(self.paper(state)),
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
    fn far_symbol(&self, upper: &TileState, lower: Option<&TileState>) -> Option<(char, Style)> {
        let marker = upper.marker.filter(|_| lower.is_none_or(|lower| lower.marker.is_none()))?;
        let own = marker.colour(&self.theme);
        let style = match marker {
            Marker::Gate(_) => self.palette.paint(own, Colour::BLACK),
            Marker::Key(_) | Marker::Diamond | Marker::LockedDiamond => {
                self.palette.paint(Colour::BLACK, own)
            }
            _ => self.palette.paint(own, self.paper(upper)),
        };
        let has_wall_below = lower.is_some_and(|lower| lower.tile == Tile::Wall);
        Some((marker.small_symbol()?, if has_wall_below { style.underline() } else { style }))
    }

    /// They tell where the view is in a maze that does not fit.
    fn draw_scroll_bars(&self, frame: &mut Frame, view: &TileView) {
        let all = tile_map_of(self.game).size();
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
