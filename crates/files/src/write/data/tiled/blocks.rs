//! A maze's blocks as bits that can be looked up in any order, and the rooms among them.

use mazewing_core::internal::BlockRows;

/// Anything narrower is a corridor, or a wide place in one.
const SMALLEST_ROOM: u32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub top: u32,
    pub left: u32,
    pub height: u32,
    pub width: u32,
}

pub(super) struct Blocks {
    pub rows: u32,
    pub cols: u32,
    words_in_a_row: usize,
    roads: Vec<u64>,
    in_rooms: Vec<u64>,
}

impl Blocks {
    pub fn new(mut source: BlockRows<'_>) -> Self {
        let (rows, cols) = (source.rows(), source.cols());
        let words_in_a_row = cols.div_ceil(64) as usize;
        let mut roads = Vec::with_capacity(words_in_a_row * rows as usize);
        while let Some(row) = source.next_row() {
            roads.extend(&row[..words_in_a_row]);
        }
        Self { rows, cols, words_in_a_row, in_rooms: vec![0; roads.len()], roads }
    }

    fn word_of(&self, row: u32, col: u32) -> usize {
        row as usize * self.words_in_a_row + col as usize / 64
    }

    fn bit(&self, bits: &[u64], row: u32, col: u32) -> bool {
        row < self.rows && col < self.cols && bits[self.word_of(row, col)] >> (col % 64) & 1 == 1
    }

    /// False outside the maze.
    pub fn is_wall(&self, row: u32, col: u32) -> bool {
        row < self.rows && col < self.cols && !self.bit(&self.roads, row, col)
    }

    pub fn is_in_a_room(&self, row: u32, col: u32) -> bool {
        self.bit(&self.in_rooms, row, col)
    }

    /// The open rectangles that have walls all round but for doors, in reading order.
    pub fn find_rooms(&mut self) -> Vec<Room> {
        let mut rooms = Vec::new();
        for row in 1..self.rows {
            for col in 1..self.cols {
                rooms.extend(self.room_from(row, col));
            }
        }
        for room in &rooms {
            for row in room.top..room.top + room.height {
                for col in room.left..room.left + room.width {
                    let word = self.word_of(row, col);
                    self.in_rooms[word] |= 1 << (col % 64);
                }
            }
        }
        rooms
    }

    /// The room whose top left corner is here.
    fn room_from(&self, top: u32, left: u32) -> Option<Room> {
        let is_road = |row, col| self.bit(&self.roads, row, col);
        // A door is one block wide, so two roads side by side are within a room.
        let is_wide_across = |row, col| is_road(row, col) && is_road(row + 1, col);
        let is_wide_down = |row, col| is_road(row, col) && is_road(row, col + 1);
        let is_corner = is_wide_across(top, left)
            && is_wide_down(top, left)
            && self.is_wall(top - 1, left - 1)
            && !is_wide_across(top, left - 1)
            && !is_wide_down(top - 1, left);
        if !is_corner {
            return None;
        }
        let width = (left..).take_while(|&col| is_wide_across(top, col)).count() as u32;
        let height = (top..).take_while(|&row| is_wide_down(row, left)).count() as u32;
        let (rows, cols) = (top..top + height, left..left + width);
        let is_room = width.min(height) >= SMALLEST_ROOM
            && rows.clone().all(|row| cols.clone().all(|col| is_road(row, col)))
            && rows
                .clone()
                .all(|row| !is_wide_across(row, left - 1) && !is_wide_across(row, cols.end))
            && cols.clone().all(|col| !is_wide_down(top - 1, col) && !is_wide_down(rows.end, col));
        is_room.then_some(Room { top, left, height, width })
    }
}
