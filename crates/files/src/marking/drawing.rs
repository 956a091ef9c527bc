//! A route as marks on a copy of a square maze.
//!
//! The maze is known, so the text need not be read as one. It is only laid over the maze's blocks,
//! and whatever is then neither wall nor road is a mark. That is how a mark on a wall is found, which
//! a reader would take for road.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::f64::consts::SQRT_2;

use mazewing_core::{Cell, Maze, Position, Way, phrase};

use super::walk::is_diagonal_move;
use super::{Progress, has_only_walls_and_terrain};
use crate::Error;
use crate::error::failure;

/// A title or a size may come before the copy.
const MOST_LINES_BEFORE: usize = 12;
/// The share of the maze's walls that a copy must show, in percent. Marks may hide the rest.
const LEAST_LIKENESS: usize = 75;
const STROKES: &str = "+-|_─│━┃═║╴╵╶╷";

/// The symbol in each block, row after row, without spaces.
type Symbols = Vec<String>;

/// The blocks of a maze: for thin walls, one for each cell, each edge and each post.
struct Blocks<'a> {
    maze: &'a Maze,
    rows: usize,
    cols: usize,
}

enum Block {
    Road(Cell),
    /// Between two cells, or in the outer wall where a drawing may have a gap.
    Passage,
    /// A solid block, or a wall or post beside this cell.
    Wall(Position),
}

/// `None` if the text is no copy of the maze.
pub(super) fn judge(
    maze: &Maze,
    text: &str,
    original: Option<&str>,
    diagonal: bool,
) -> Result<Option<Progress>, Error> {
    let Some(blocks) = Blocks::of(maze) else { return Ok(None) };
    let Some(copy) = blocks.find_in(text) else { return Ok(None) };
    let original = original.and_then(|text| blocks.find_in(text));
    let Some(is_marked) = blocks.marks(&copy, original.as_ref()) else { return Ok(None) };
    if !has_only_walls_and_terrain(maze) {
        return Err(failure!(Unsupported, "route-needs-order"));
    }
    let mut cells = BTreeSet::new();
    let mut walls = Vec::new();
    for index in (0..copy.len()).filter(|&index| is_marked[index]) {
        match blocks.at(index) {
            Block::Road(cell) => _ = cells.insert(cell),
            Block::Wall(position) => walls.push(position),
            Block::Passage => {}
        }
    }
    Ok(Some(follow_marks(maze, cells, &walls, diagonal)))
}

/// A drawing has no order, so every marked cell counts as a move.
fn follow_marks(
    maze: &Maze,
    mut cells: BTreeSet<Cell>,
    walls: &[Position],
    diagonal: bool,
) -> Progress {
    let grid = maze.grid();
    let mut progress = Progress::default();
    let mut last = maze.start();
    let mut reaches_goal = maze.is_goal(last);
    let mut unreached_goals: BTreeSet<Cell> = maze.goals().iter().copied().collect();
    let mut queue = VecDeque::from([last]);
    cells.remove(&last);
    while let Some(here) = queue.pop_front() {
        last = here;
        for (next, length) in neighbours(maze, here, diagonal) {
            // The goal's own letter may stand in place of a mark.
            let is_first_goal = !reaches_goal && unreached_goals.remove(&next);
            let is_marked = cells.remove(&next) && !maze.is_goal(next);
            if is_marked || is_first_goal {
                reaches_goal |= is_first_goal;
                progress.moves += 1;
                progress.cost += length * f64::from(maze.cost(next));
                queue.push_back(next);
            }
        }
    }
    let end = grid.position(last);
    let first_wall =
        walls.iter().min_by_key(|wall| wall.row.abs_diff(end.row) + wall.col.abs_diff(end.col));
    progress.fault = match (first_wall, cells.iter().find(|&&cell| !maze.is_goal(cell))) {
        (Some(wall), _) => Some(phrase!("fault-mark-on-wall", at = wall)),
        _ if !reaches_goal => Some(phrase!("fault-marks-stop", at = end)),
        (_, Some(&stray)) => Some(phrase!("fault-stray-mark", at = grid.position(stray))),
        _ => None,
    };
    progress
}

/// With the length of the move to each. Straight moves come first.
fn neighbours(maze: &Maze, cell: Cell, diagonal: bool) -> Vec<(Cell, f64)> {
    let onward = |from: Cell| maze.exits(from).iter().filter_map(move |way| maze.step(from, way));
    let corners =
        onward(cell).flat_map(onward).filter(|&to| diagonal && is_diagonal_move(maze, cell, to));
    onward(cell).map(|next| (next, 1.0)).chain(corners.map(|next| (next, SQRT_2))).collect()
}

impl<'a> Blocks<'a> {
    fn of(maze: &'a Maze) -> Option<Self> {
        let side =
            |cells: u32| if maze.is_blocks() { cells as usize } else { 2 * cells as usize + 1 };
        let grid = maze.grid();
        maze.is_plain_square().then(|| Self {
            maze,
            rows: side(grid.rows()),
            cols: side(grid.cols()),
        })
    }

    fn at(&self, index: usize) -> Block {
        let maze = self.maze;
        let row = (index / self.cols) as u32;
        let col = (index % self.cols) as u32;
        if maze.is_blocks() {
            return maze
                .locate((row, col))
                .map_or(Block::Wall(Position::new(row, col)), Block::Road);
        }
        // The cell above or to the left of the block, or else the nearest.
        let position = Position::new(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
        let Ok(cell) = maze.locate(position) else { return Block::Wall(position) };
        let way = match (row % 2, col % 2) {
            (1, 1) => return Block::Road(cell),
            (0, 0) => return Block::Wall(position),
            (1, _) if col == 0 => Way::WEST,
            (1, _) => Way::EAST,
            _ if row == 0 => Way::NORTH,
            _ => Way::SOUTH,
        };
        let is_an_end = cell == maze.start() || maze.is_goal(cell);
        let may_be_a_gap = is_an_end && maze.grid().neighbour(cell, way).is_none();
        if maze.exits(cell).contains(way) || may_be_a_gap {
            Block::Passage
        } else {
            Block::Wall(position)
        }
    }

    fn is_wall(&self, index: usize) -> bool {
        matches!(self.at(index), Block::Wall(_))
    }

    /// The symbols of the run of lines that is most like the maze.
    fn find_in(&self, text: &str) -> Option<Symbols> {
        let lines: Vec<&str> = text.lines().collect();
        let runs = lines.windows(self.rows).take(MOST_LINES_BEFORE);
        let copies =
            runs.flat_map(|run| [self.split_fields(run), self.split_columns(run)]).flatten();
        let scored = copies.map(|symbols| (self.likeness(&symbols), symbols));
        scored
            .filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
            .max_by_key(|it| it.0)
            .map(|it| it.1)
    }

    /// Rows with commas, spaces or brackets between their symbols.
    fn split_fields(&self, lines: &[&str]) -> Option<Symbols> {
        let mut symbols = Vec::new();
        for line in lines {
            let fields =
                line.split([' ', '\t', ',', ';', '[', ']']).filter(|field| !field.is_empty());
            let fields: Symbols = fields.map(str::to_owned).collect();
            symbols.extend(Some(fields).filter(|fields| fields.len() == self.cols)?);
        }
        Some(symbols)
    }

    /// Rows in which a block takes a fixed number of characters. In a drawing of thin walls a post
    /// takes one, and a cell the rest of its share.
    fn split_columns(&self, lines: &[&str]) -> Option<Symbols> {
        let lines: Vec<Vec<char>> =
            lines.iter().map(|line| line.trim_end().chars().collect()).collect();
        let width = lines.iter().map(Vec::len).max()?;
        let has_posts =
            !self.maze.is_blocks() && width > self.cols && !width.is_multiple_of(self.cols);
        let pitch =
            if has_posts { (width - 1) / (self.cols / 2) } else { width.div_ceil(self.cols) };
        let edge = |col: usize| if has_posts { col / 2 * pitch + col % 2 } else { col * pitch };
        // The last block may have lost a space of its own, but no more.
        if pitch == 0 || !(width..width + pitch).contains(&edge(self.cols)) {
            return None;
        }
        let symbol = |line: &[char], col: usize| -> String {
            let letters = line.iter().take(edge(col + 1)).skip(edge(col)).filter(|it| **it != ' ');
            let is_stroke =
                |letter: char| STROKES.contains(letter) || ('┌'..='╋').contains(&letter);
            let is_post = |letter: char| matches!(letter, 'o' | '·') && col.is_multiple_of(2);
            let plain = |&letter: &char| {
                if has_posts && (is_stroke(letter) || is_post(letter)) { '#' } else { letter }
            };
            let mut letters: Vec<char> = letters.map(plain).collect();
            letters.dedup();
            letters.into_iter().collect()
        };
        Some(lines.iter().flat_map(|line| (0..self.cols).map(|col| symbol(line, col))).collect())
    }

    /// The commonest symbol on the walls, or on the roads.
    fn commonest<'s>(&self, symbols: &'s Symbols, on_walls: bool) -> Option<&'s str> {
        let mut counts = BTreeMap::new();
        for (_, symbol) in symbols.iter().enumerate().filter(|it| self.is_wall(it.0) == on_walls) {
            *counts.entry(symbol.as_str()).or_insert(0) += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
    }

    /// In percent: the walls that have the wall's symbol, less the roads that have it.
    fn likeness(&self, symbols: &Symbols) -> usize {
        let Some(wall) = self.commonest(symbols, true) else { return 100 };
        let share = |on_walls: bool| {
            let places = (0..symbols.len()).filter(|&index| self.is_wall(index) == on_walls);
            100 * places.clone().filter(|&index| symbols[index] == wall).count()
                / places.count().max(1)
        };
        share(true).saturating_sub(share(false))
    }

    /// Whether each block has a mark, unless the copy has too little in common with the maze.
    fn marks(&self, copy: &Symbols, original: Option<&Symbols>) -> Option<Vec<bool>> {
        let wall = self.commonest(copy, true);
        let has_blank_roads = |symbols: &Symbols| {
            (0..symbols.len()).any(|it| symbols[it].is_empty() && !self.is_wall(it))
        };
        let is_same_style = |original: &&Symbols| {
            self.commonest(original, true) == wall
                && (has_blank_roads(original) || !has_blank_roads(copy))
        };
        if let Some(original) = original.filter(is_same_style) {
            let differs = |(own, other): (&String, &String)| own != other && !own.is_empty();
            let marks: Vec<bool> = copy.iter().zip(original).map(differs).collect();
            return (wall.is_some() || marks.contains(&false)).then_some(marks);
        }
        let wall = wall?;
        let road = if has_blank_roads(copy) { "" } else { self.commonest(copy, false)? };
        Some(copy.iter().map(|symbol| ![wall, road, ""].contains(&symbol.as_str())).collect())
    }
}
