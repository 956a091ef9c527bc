//! A bot's recording, carried out as far as one step.

use std::collections::{HashMap, VecDeque};

use mazewing_core::Cell;
use mazewing_core::micromouse::{Command, Mouse, Reply, Simulator};

use super::link::is_step;

const LONGEST_TRAIL: usize = 1000;

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStep {
    Moved,
    Crashed,
    Turned,
    Reset,
}

#[derive(Clone)]
pub struct BotReplay {
    pub simulator: Simulator,
    pub steps: u64,
    pub last_step: Option<BotStep>,
    /// Where the mouse has stopped since it last left the start.
    pub trail: VecDeque<Mouse>,
    /// What its walk to the goal cost, less the detours.
    pub route_cost: Option<f64>,
    /// The cell from which it first entered each.
    parents: HashMap<Cell, Option<Cell>>,
    cell: Cell,
    next_command: usize,
}

impl BotReplay {
    pub fn new(simulator: Simulator) -> Self {
        let start = simulator.maze().start();
        Self {
            steps: 0,
            last_step: None,
            trail: [simulator.mouse()].into(),
            route_cost: None,
            parents: [(start, None)].into(),
            cell: start,
            next_command: 0,
            simulator,
        }
    }

    pub fn visited(&self) -> u64 {
        self.parents.len() as u64
    }

    /// Carries out up to `budget` commands, and tells whether none is left for `step`. What a bot
    /// draws after a step belongs to that step.
    pub(super) fn advance(&mut self, commands: &[Command], step: u64, budget: usize) -> bool {
        for command in commands[self.next_command..].iter().take(budget) {
            if is_step(command) && self.steps == step {
                return true;
            }
            self.execute(command);
            self.next_command += 1;
        }
        self.next_command == commands.len()
    }

    fn execute(&mut self, command: &Command) {
        let before = self.simulator.mouse();
        let reply = self.simulator.execute(command);
        let step = match command {
            Command::Move(_) if reply == Some(Reply::Crash) => BotStep::Crashed,
            Command::Move(_) => BotStep::Moved,
            Command::Turn(_) => BotStep::Turned,
            Command::AckReset => BotStep::Reset,
            _ => return,
        };
        self.steps += 1;
        self.last_step = Some(step);
        match step {
            BotStep::Moved | BotStep::Crashed => self.follow_move(before),
            BotStep::Reset => self.cell = self.simulator.maze().start(),
            BotStep::Turned => return,
        }
        if self.cell == self.simulator.maze().start() {
            self.trail.clear();
        } else if self.trail.len() == LONGEST_TRAIL {
            self.trail.pop_front();
        }
        self.trail.push_back(self.simulator.mouse());
    }

    fn follow_move(&mut self, from: Mouse) {
        let maze = self.simulator.maze().clone();
        let to = self.simulator.mouse();
        let right = (to.x - from.x).signum();
        let up = (to.y - from.y).signum();
        for taken in 0..(to.x - from.x).abs().max((to.y - from.y).abs()) {
            // A half-step lies in one cell, and the lower of its ends belongs to that cell.
            let x = from.x + right * taken + right.min(0);
            let y = from.y + up * taken + up.min(0);
            self.enter(Mouse { x, y, ..to }.cell(maze.grid()));
        }
        if self.route_cost.is_none() && self.simulator.score().finished_runs > 0 {
            self.enter(to.cell(maze.grid()));
            let route = std::iter::successors(Some(self.cell), |cell| self.parents[cell]);
            let entered = route.filter(|&cell| cell != maze.start());
            self.route_cost = Some(entered.map(|cell| f64::from(maze.cost(cell))).sum());
        }
    }

    fn enter(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.parents.entry(cell).or_insert(Some(self.cell));
            self.cell = cell;
        }
    }
}
