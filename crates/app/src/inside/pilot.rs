//! Forward and turn, pressed or held, as inputs for the controller.

use eframe::egui::Key;
use mazewing_core::{Cell, Way};
use mazewing_draw::geometry::Geometry;
use mazewing_game::steering::{exit_toward, takes_single_moves};
use mazewing_game::{Direction, Facing, Game, Input, Rotation};

use crate::board::Avatar;

/// A press shorter than this is one move or one turn.
const HOLD_SECONDS: f64 = 0.26;
const SECONDS_A_HELD_TURN: f64 = 0.45;
/// A held move is made when the butterfly is this near the end of the last, so it never halts.
const NEARLY_THERE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    Forward,
    Turn(Rotation),
}

impl Steer {
    /// What a direction key does. Those for stairs do as they do from above.
    pub fn of(direction: Direction) -> Option<Self> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        Some(match direction {
            Up => Self::Forward,
            Left | UpLeft | DownLeft => Self::Turn(Rotation::Left),
            Right | UpRight | DownRight => Self::Turn(Rotation::Right),
            Down => Self::Turn(Rotation::Round),
            Direction::Upstairs | Direction::Downstairs => return None,
        })
    }
}

/// What the player does with a key, a button or a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Steers, and goes on doing so until the key or, without one, the pointer is released.
    Press(Steer, Option<Key>),
    Release(Option<Key>),
    /// Steers once.
    Tap(Steer),
    /// Forward to the next junction.
    Fly,
    Stairs(Direction),
}

pub struct Pilot {
    facing: Facing,
    /// Where the player was when `facing` was last set, and the length of the path then.
    here: Cell,
    path_length: usize,
    held: Vec<(Steer, Option<Key>)>,
    next_move_at: f64,
    next_turn_at: f64,
    /// A turn that was asked for in steady flight, before there was an opening for it.
    early_turn: Option<Rotation>,
    /// Forward has been held for more than one move.
    is_cruising: bool,
}

impl Pilot {
    pub fn new(game: &Game) -> Self {
        Self {
            facing: Facing::at_first(game),
            here: game.here(),
            path_length: game.path().len(),
            held: Vec::new(),
            next_move_at: 0.0,
            next_turn_at: 0.0,
            early_turn: None,
            is_cruising: false,
        }
    }

    pub fn facing(&self) -> Facing {
        self.facing
    }

    /// For when the view is taken up again.
    pub fn face_an_exit_if_moved(&mut self, game: &Game) {
        if self.here != game.here() {
            *self = Self::new(game);
        }
    }

    /// Turns after whatever has happened in `game`.
    pub fn follow(&mut self, game: &Game) {
        if game.path().len() < self.path_length {
            self.facing = self.facing.after_undoing(game, self.here);
        } else if game.path().len() > self.path_length || game.here() != self.here {
            self.facing = self.facing.after_moving(game);
        }
        self.here = game.here();
        self.path_length = game.path().len();
    }

    /// Forgets all that is held.
    pub fn let_go(&mut self) {
        self.held.clear();
        self.early_turn = None;
        self.is_cruising = false;
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Turns, or gives the input for a move. With `flies`, forward goes on to the next junction.
    pub fn obey(&mut self, command: Command, game: &Game, flies: bool, now: f64) -> Option<Input> {
        match command {
            Command::Press(steer, key) => {
                self.held.retain(|&(_, other)| other != key);
                self.held.push((steer, key));
                self.steer(steer, game, flies, now)
            }
            Command::Release(key) => {
                self.held.retain(|&(_, other)| other != key);
                if !self.holds(Steer::Forward) {
                    self.stop_cruising(game);
                }
                None
            }
            Command::Tap(steer) => self.steer(steer, game, flies, now),
            Command::Fly => self.steer(Steer::Forward, game, true, now),
            Command::Stairs(direction) => Some(Input::Step(direction)),
        }
    }

    /// Does what is due from held keys. `step_seconds` is the least time between two moves.
    pub fn follow_held(
        &mut self,
        game: &Game,
        avatar: &Avatar,
        flies: bool,
        step_seconds: f64,
        now: f64,
    ) -> Option<Input> {
        // Where each move must be thought about, a held key must not make a second.
        if !self.holds(Steer::Forward) || takes_single_moves(game.maze()) {
            if let Some(&(Steer::Turn(rotation), _)) = self.held.last()
                && rotation != Rotation::Round
                && now >= self.next_turn_at
            {
                self.turn(game, rotation, now);
            }
            return None;
        }
        let to_go = (game.maze().grid().centre(game.here()) - avatar.at).length();
        if now < self.next_move_at || to_go > NEARLY_THERE {
            return None;
        }
        if let Some(rotation) =
            self.early_turn.take_if(|&mut turn| self.facing.has_opening(game, turn))
        {
            self.turn(game, rotation, now);
        }
        let is_open = |way| {
            game.maze().step(game.here(), way).is_some_and(|next| game.shut_gate(next).is_none())
        };
        if !self.facing.way_ahead(game).is_some_and(is_open) {
            self.stop_cruising(game);
            return None;
        }
        self.is_cruising = true;
        self.next_move_at = now + step_seconds;
        Some(self.forward(game, flies))
    }

    fn holds(&self, steer: Steer) -> bool {
        self.held.iter().any(|&(held, _)| held == steer)
    }

    /// A turn that found no opening is made where the flight ends, so that no press is lost.
    fn stop_cruising(&mut self, game: &Game) {
        self.is_cruising = false;
        if let Some(rotation) = self.early_turn.take() {
            self.facing = self.facing.turned(game, rotation);
        }
    }

    fn steer(&mut self, steer: Steer, game: &Game, flies: bool, now: f64) -> Option<Input> {
        let Steer::Turn(rotation) = steer else {
            self.next_move_at = now + HOLD_SECONDS;
            return Some(self.forward(game, flies));
        };
        if self.early_turn.is_some() {
            self.stop_cruising(game);
        }
        if self.is_cruising && !self.facing.has_opening(game, rotation) {
            self.early_turn = Some(rotation);
        } else {
            self.turn(game, rotation, now);
        }
        None
    }

    fn turn(&mut self, game: &Game, rotation: Rotation, now: f64) {
        self.facing = self.facing.turned(game, rotation);
        self.next_turn_at = now + SECONDS_A_HELD_TURN;
    }

    fn forward(&self, game: &Game, flies: bool) -> Input {
        let maze = game.maze();
        let Some(way) = self.facing.way_ahead(game) else {
            // Any shut way makes the bump.
            let exits = maze.exits(game.here());
            let shut = (0..).map_while(Way::from_index).find(|&way| !exits.contains(way));
            return Input::Walk(shut.into_iter().collect());
        };
        let direction = Direction::of(maze, game.here(), way);
        // In a ring, two ways may lie in one direction.
        match flies && exit_toward(game, direction) == Some(way) {
            true => Input::Fly(direction),
            false => Input::Walk(vec![way]),
        }
    }
}
