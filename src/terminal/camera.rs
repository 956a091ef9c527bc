//! Which part of a maze is in view.

use super::frame::Area;
use super::tile_map::At;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    /// A tile is two columns wide, which makes it about square.
    #[default]
    Near,
    /// A tile is one column wide and half a row high.
    Far,
}

/// The tiles in view, and where on the screen they are.
#[derive(Clone, Copy, Debug)]
pub struct TileView {
    pub zoom: Zoom,
    pub first: At,
    pub tiles: At,
    pub area: Area,
}

impl TileView {
    /// The place of a tile among those in view, in reading order.
    pub fn index(&self, (row, col): At) -> Option<usize> {
        let (row, col) = (row - self.first.0, col - self.first.1);
        ((0..self.tiles.0).contains(&row) && (0..self.tiles.1).contains(&col))
            .then(|| (row * self.tiles.1 + col) as usize)
    }

    /// The row and column of the screen where a tile begins.
    pub fn on_screen(&self, (row, col): At) -> (i32, i32) {
        let across = col - self.first.1;
        match self.zoom {
            Zoom::Near => (self.area.top + row - self.first.0, self.area.left + 2 * across),
            Zoom::Far => {
                (self.area.top + far_row(row) - far_row(self.first.0), self.area.left + across)
            }
        }
    }
}

/// From afar, an odd row of tiles shares a row of characters with the row under it. The cells of
/// thin walls are on odd rows, so a symbol there can show the wall below as its underline.
fn far_row(tile_row: i32) -> i32 {
    (tile_row + 1) / 2
}

#[derive(Default)]
pub struct TileCamera {
    pub zoom: Zoom,
    /// The top left tile of the last view.
    first: Option<At>,
}

impl TileCamera {
    /// A view of a maze of `size` tiles in the middle of `room`. It moves only when the player
    /// nears its edge, since a view that scrolls with every step is hard to follow.
    pub fn follow(&mut self, player: At, size: At, room: Area) -> TileView {
        let (rows, cols) = (room.rows.max(0), room.cols.max(0));
        let most =
            if self.zoom == Zoom::Near { (rows, cols / 2) } else { ((2 * rows - 1).max(0), cols) };
        let tiles = (size.0.min(most.0), size.1.min(most.1));
        let before = self.first.unwrap_or((player.0 - tiles.0 / 2, player.1 - tiles.1 / 2));
        let scroll = |before: i32, player: i32, shown: i32, all: i32| {
            before.max(player + shown / 3 + 1 - shown).min(player - shown / 3).clamp(0, all - shown)
        };
        let first = (
            scroll(before.0, player.0, tiles.0, size.0),
            scroll(before.1, player.1, tiles.1, size.1),
        );
        self.first = Some(first);
        let area = match self.zoom {
            Zoom::Near => room.middle(tiles.0, 2 * tiles.1),
            Zoom::Far => room.middle(tiles.0 / 2 + 1, tiles.1),
        };
        TileView { zoom: self.zoom, first, tiles, area }
    }

    /// The columns of the screen that so many tiles take.
    pub fn columns_for(&self, tiles: i32) -> i32 {
        if self.zoom == Zoom::Near { 2 * tiles } else { tiles }
    }

    pub fn at(zoom: Zoom) -> Self {
        Self { zoom, first: None }
    }
}
