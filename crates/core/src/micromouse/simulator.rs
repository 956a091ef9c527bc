//! A mouse in a maze, driven by commands.

use std::sync::Arc;

use super::mouse::cell_at;
use super::{Command, Mouse, Notes, Reply, Score};
use crate::error::refusal;
use crate::{Error, Maze};

/// One bot's attempt at one maze. The mouse sees walls only, and the maze's own ends count.
#[derive(Clone, Debug)]
pub struct Simulator {
    maze: Arc<Maze>,
    mouse: Mouse,
    notes: Notes,
    score: Score,
    crashes: u64,
    is_reset_pressed: bool,
}

impl Simulator {
    /// A mouse at the start, facing north.
    ///
    /// # Errors
    /// Unless the maze is square, on one floor, with no crossings.
    pub fn new(maze: Arc<Maze>) -> Result<Self, Error> {
        if !maze.is_plain_square() {
            return Err(refusal!(Unsupported, "mouse-needs-squares"));
        }
        Ok(Self {
            mouse: Mouse::at_start(&maze),
            maze,
            notes: Notes::default(),
            score: Score::default(),
            crashes: 0,
            is_reset_pressed: false,
        })
    }

    /// Carries out a command. Those that only draw have no reply.
    pub fn execute(&mut self, command: &Command) -> Option<Reply> {
        Some(match *command {
            Command::MazeWidth => Reply::Number(self.maze.grid.cols().into()),
            Command::MazeHeight => Reply::Number(self.maze.grid.rows().into()),
            Command::Wall { eighths, half_steps } => {
                let looking = Mouse { heading: self.mouse.heading.turned(eighths), ..self.mouse };
                let half_steps = half_steps.max(1);
                Reply::Bool(self.roll(looking, half_steps).1 < half_steps)
            }
            Command::Move(half_steps) => self.move_forward(half_steps),
            Command::Turn(eighths) => {
                self.mouse.heading = self.mouse.heading.turned(eighths);
                self.score.add_turn();
                Reply::Ack
            }
            Command::WasReset => Reply::Bool(self.is_reset_pressed),
            Command::AckReset => {
                self.mouse = Mouse::at_start(&self.maze);
                self.is_reset_pressed = false;
                self.score.reset();
                Reply::Ack
            }
            Command::GetStat(stat) => Reply::Number(self.score.get(stat).unwrap_or(-1.0)),
            _ => {
                self.draw(command);
                return None;
            }
        })
    }

    /// Where a mouse gets to in up to so many half-steps, and how many it takes.
    fn roll(&self, mut mouse: Mouse, most: i32) -> (Mouse, i32) {
        let mut taken = 0;
        while taken < most
            && let Some(next) = mouse.advanced(&self.maze)
        {
            mouse = next;
            taken += 1;
        }
        (mouse, taken)
    }

    fn move_forward(&mut self, half_steps: i32) -> Reply {
        let (stopped, taken) = self.roll(self.mouse, half_steps);
        if taken > 0 {
            if self.mouse.cell(&self.maze.grid) == Some(self.maze.start) {
                self.score.start_run();
            }
            // A move that ends in a crash is charged in full.
            self.score.add_move(half_steps.unsigned_abs());
            self.mouse = stopped;
            match stopped.cell(&self.maze.grid) {
                Some(cell) if self.maze.is_goal(cell) => self.score.finish_run(),
                Some(cell) if cell == self.maze.start => self.score.drop_run(),
                _ => {}
            }
        }
        if taken > 0 && taken == half_steps {
            return Reply::Ack;
        }
        self.crashes += 1;
        Reply::Crash
    }

    /// A place off the maze is ignored.
    fn draw(&mut self, command: &Command) -> Option<()> {
        let grid = &self.maze.grid;
        match command {
            &Command::SetWall(place, way, is_wall) => {
                self.notes.set_wall(grid, cell_at(grid, place)?, way, is_wall);
            }
            &Command::SetColour(place, colour) => {
                self.notes.at(cell_at(grid, place)?).colour = colour;
            }
            Command::SetText(place, text) => {
                self.notes.at(cell_at(grid, *place)?).text.clone_from(text);
            }
            Command::ClearColours => self.notes.all_mut().for_each(|note| note.colour = None),
            Command::ClearTexts => self.notes.all_mut().for_each(|note| note.text.clear()),
            _ => {}
        }
        Some(())
    }

    /// The user's Reset. The mouse moves back only when the bot acknowledges it.
    pub fn press_reset(&mut self) {
        self.is_reset_pressed = true;
    }

    /// The maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The mouse.
    pub fn mouse(&self) -> Mouse {
        self.mouse
    }

    /// What the bot has drawn.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Its runs so far.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// How many moves have been answered with `crash`.
    pub fn crashes(&self) -> u64 {
        self.crashes
    }
}
