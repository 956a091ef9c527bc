//! Any maze as bytes: the body of a native file, and of a share code that holds walls. Those carry
//! the version.
//!
//! Numbers are LEB128. In order: shape, rows, columns, floors; flags; the start; the goals and the
//! items, each after its count; the recipe's share code after its length. A position is floor, row
//! and column. Then come planes of bits, each row padded to a whole byte, lowest bit first: open
//! cells, passages by the way that owns them, and tunnels. In version 2, [`sections`] follow.

use std::io::{self, Write};

use super::sections;
use crate::bit_set::BitSet;
use crate::error::refusal;
use crate::grid::{AnyLattice, Lattice};
use crate::memory::ensure_memory;
use crate::{Cell, Error, Grid, Item, Key, Maze, Position, Recipe, Shape, Way};

const HAS_OPEN: u32 = 1;
const HAS_PASSAGES: u32 = 2;
const HAS_TUNNELS: u32 = 4;
const IS_NIGHT: u32 = 8;
const HAS_SECTIONS: u32 = 16;
/// The highest version that [`unpack`] reads.
pub const LATEST_PACK_VERSION: u8 = 2;
/// One for each line that a tunnel can follow.
const TUNNEL_PLANES: u8 = 2;
const BUFFER_BYTES: usize = 128 << 10;
const USUAL_HEADER_BYTES: usize = 64;

fn items_by_number() -> impl Iterator<Item = Item> {
    [Item::Nectar]
        .into_iter()
        .chain(Key::ALL.iter().flat_map(|&key| [Item::Key(key), Item::Gate(key)]))
}

/// The version that whatever holds this maze's [`pack`]ed bytes must declare: the lowest that can.
pub fn pack_version(maze: &Maze) -> u8 {
    if sections::are_needed(maze) { 2 } else { 1 }
}

/// Writes a maze, in pieces large enough to need no buffer.
pub fn pack(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let grid = &maze.grid;
    let mut buffer = header(maze);
    // Growing step by step would be a large part of the time for a small maze.
    buffer.reserve(BUFFER_BYTES.min(grid.slots() / 8 * usize::from(grid.planes())));
    let mut words = vec![0; grid.cols().div_ceil(64) as usize];
    let sets = [(&maze.open, 1), (&maze.passages, grid.planes()), (&maze.tunnels, TUNNEL_PLANES)];
    for (set, planes) in sets {
        let Some(set) = set else { continue };
        for (at, len) in rows_of(grid, planes) {
            set.read_range(at, len, &mut words);
            let row_end = buffer.len() + len.div_ceil(8);
            buffer.extend(words[..len.div_ceil(64)].iter().flat_map(|word| word.to_le_bytes()));
            buffer.truncate(row_end);
            if buffer.len() >= BUFFER_BYTES {
                out.write_all(&buffer)?;
                buffer.clear();
            }
        }
    }
    if sections::are_needed(maze) {
        buffer.extend(sections::write(maze));
    }
    out.write_all(&buffer)
}

/// All that comes before the planes of bits.
fn header(maze: &Maze) -> Vec<u8> {
    let grid = &maze.grid;
    let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
    let flags = flag(maze.open.is_some(), HAS_OPEN)
        | flag(maze.passages.is_some(), HAS_PASSAGES)
        | flag(maze.tunnels.is_some(), HAS_TUNNELS)
        | flag(maze.night, IS_NIGHT)
        | flag(sections::are_needed(maze), HAS_SECTIONS);

    let mut out = Packer(Vec::with_capacity(USUAL_HEADER_BYTES));
    for number in [grid.shape() as u32, grid.rows(), grid.cols(), grid.floors(), flags] {
        out.number(number);
    }
    out.cell(grid, maze.start);
    out.number(maze.goals.len() as u32);
    for &goal in &maze.goals {
        out.cell(grid, goal);
    }
    out.number(maze.items.len() as u32);
    for &(cell, item) in &maze.items {
        out.cell(grid, cell);
        out.number(items_by_number().take_while(|&kind| kind != item).count() as u32);
    }
    let code = maze.recipe().and_then(|recipe| recipe.code().ok()).unwrap_or_default();
    out.number(code.len() as u32);
    out.0.extend(code.bytes());
    out.0
}

#[derive(Default)]
pub(super) struct Packer(pub Vec<u8>);

impl Packer {
    /// Seven bits to a byte, lowest first. The top bit says that another byte follows.
    pub fn number(&mut self, mut number: u32) {
        while number >= 128 {
            self.0.push(number as u8 | 128);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn cell(&mut self, grid: &Grid, cell: Cell) {
        let Position { floor, row, col } = grid.position(cell);
        for number in [floor, row, col] {
            self.number(number);
        }
    }
}

/// The 64-bit FNV-1a hash of a maze's [`pack`]ed bytes, by which the golden file pins what each
/// share code restores.
///
/// The recipe is left out: a mask's code holds compressed bytes, and those may change while the
/// maze does not.
pub fn fingerprint(maze: &Maze) -> u64 {
    let mut bytes = Vec::new();
    // Writing to a `Vec` cannot fail.
    let _ = pack(&Maze { recipe: None, ..maze.clone() }, &mut bytes);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// The first bit and the length of each row of `planes` planes.
fn rows_of(grid: &Grid, planes: u8) -> impl Iterator<Item = (usize, usize)> + '_ {
    (0..usize::from(planes)).flat_map(move |plane| {
        grid.row_spans().map(move |(first, len)| (plane * grid.slots() + first.index(), len))
    })
}

pub(super) fn damaged() -> Error {
    refusal!(Malformed, "maze-damaged")
}

pub(super) struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..count).ok_or_else(damaged)
    }

    pub fn number(&mut self) -> Result<u32, Error> {
        let len = self.0.iter().take(5).position(|&byte| byte < 128).ok_or_else(damaged)? + 1;
        let wide =
            self.bytes(len)?.iter().rev().fold(0, |sum, &byte| sum << 7 | u64::from(byte & 127));
        u32::try_from(wide).map_err(|_| damaged())
    }

    pub fn cell(&mut self, grid: &Grid) -> Result<Cell, Error> {
        let floor = self.number()?;
        let row = self.number()?;
        let col = self.number()?;
        grid.cell(Position::new(row, col).on_floor(floor)).ok_or_else(damaged)
    }

    fn item(&mut self, grid: &Grid) -> Result<(Cell, Item), Error> {
        let cell = self.cell(grid)?;
        let kind = self.number()? as usize;
        Ok((cell, items_by_number().nth(kind).ok_or_else(damaged)?))
    }

    /// A count, and then that many of what `read` reads.
    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        (0..self.number()?).map(|_| read(self)).collect()
    }

    fn planes(&mut self, grid: &Grid, planes: u8) -> Result<BitSet, Error> {
        // A size that lies must not allocate.
        if (self.0.len() as u64) < grid.cell_count() * u64::from(planes) / 8 {
            return Err(damaged());
        }
        ensure_memory(grid.slots() as u64 * u64::from(planes + 1) / 8)?;
        let mut bits = BitSet::new(grid.slots() * usize::from(planes));
        let mut words = Vec::new();
        for (at, len) in rows_of(grid, planes) {
            let (whole, rest) = self.bytes(len.div_ceil(8))?.as_chunks::<8>();
            words.clear();
            words.extend(whole.iter().map(|&word| u64::from_le_bytes(word)));
            words.push(rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
            bits.insert_words(at, len, &words);
        }
        Ok(bits)
    }
}

/// Reads what [`pack`] wrote, and refuses anything that breaks a rule of [`Maze`].
pub fn unpack(bytes: &[u8]) -> Result<Maze, Error> {
    let mut input = Unpacker(bytes);
    let shape = *Shape::ALL.get(input.number()? as usize).ok_or_else(damaged)?;
    let rows = input.number()?;
    let cols = input.number()?;
    let floors = input.number()?;
    let grid = Grid::with_floors(shape, rows, cols, floors)?;
    let flags = input.number()?;
    let start = input.cell(&grid)?;
    let goals = input.list(|input| input.cell(&grid))?;
    let items = input.list(|input| input.item(&grid))?;
    let code_len = input.number()?;
    let code = input.bytes(code_len as usize)?;
    let mut planes_if =
        |flag, count| (flags & flag != 0).then(|| input.planes(&grid, count)).transpose();
    let open = planes_if(HAS_OPEN, 1)?;
    let passages = planes_if(HAS_PASSAGES, grid.planes())?;
    let tunnels = planes_if(HAS_TUNNELS, TUNNEL_PLANES)?;
    let mut maze = Maze {
        start,
        goals,
        tunnels,
        night: flags & IS_NIGHT != 0,
        ..Maze::from_planes(grid, passages, open)
    };
    let has_unknown_flags = flags >= 2 * HAS_SECTIONS;
    if has_unknown_flags || !is_sound(&maze) {
        return Err(damaged());
    }
    for (cell, item) in items {
        maze.place_item(cell, item).map_err(|_| damaged())?;
    }
    if flags & HAS_SECTIONS != 0 {
        sections::read(&mut maze, &mut input)?;
    }
    if !input.0.is_empty() {
        return Err(damaged());
    }
    // The walls are all here, so a recipe from a later version is no reason to refuse them.
    maze.recipe =
        str::from_utf8(code).ok().and_then(|code| Recipe::from_code(code).ok()).map(Box::new);
    Ok(maze)
}

fn is_sound(maze: &Maze) -> bool {
    if maze.goals.is_empty() || !maze.goals.is_sorted_by(|a, b| a < b) {
        return false;
    }
    let Some(passages) = &maze.passages else {
        return maze.open.is_some() && maze.grid.squares().is_some() && maze.tunnels.is_none();
    };
    let cells = maze.open_cells();
    if maze.tunnels.as_ref().is_some_and(|tunnels| !crossings_are_sound(maze, tunnels, passages)) {
        return false;
    }
    // No passage may lead into padding or a cell that is left out.
    let mut between_cells = 0;
    maze.lattice().edges_among(&cells, |at, edges| {
        between_cells += u64::from((passages.word_at(at) & edges).count_ones());
    });
    between_cells == passages.count()
}

fn crossings_are_sound(maze: &Maze, tunnels: &BitSet, passages: &BitSet) -> bool {
    let grid = &maze.grid;
    let plain = AnyLattice::of(grid);
    let is_sound = |site: usize| {
        let (cell, line) = grid.tunnel_site(site);
        let is_plain_cell = |way| {
            grid.neighbour(cell, way)
                .is_some_and(|next| maze.is_open(next) && maze.tunnel_under(next).is_none())
        };
        // The bridge has an edge on each side, but the whole tunnel is stored as the edge behind
        // it.
        let is_as_expected = |way: Way| passages.contains(plain.edge(cell, way)) == (way != line);
        let [across, _] = line.perpendiculars();
        !tunnels.contains(grid.owned_edge(cell, across.0))
            && (0..4).map(Way).all(|way| is_plain_cell(way) && is_as_expected(way))
    };
    grid.shape() == Shape::Square && tunnels.next_from(0).is_some() && tunnels.iter().all(is_sound)
}
