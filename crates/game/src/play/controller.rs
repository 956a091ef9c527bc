//! One game being played: inputs in, events out.

use std::time::Duration;

use mazewing_core::{Distances, Route, Way};
use mazewing_draw::RouteLine;

use super::autosave::Autosave;
use super::clock::Clock;
use super::dead_ends::DeadEnds;
use super::hints::Hints;
use crate::steering;
use crate::{
    Control, Direction, Effect, Event, Game, Move, Profile, Records, Replay, Run, Settings, Slot,
    Waker, Win,
};

/// After this long in a maze, or this many moves, one stray key must not end the game.
const WORTH_ASKING_MS: u32 = 20_000;
const WORTH_ASKING_MOVES: u32 = 40;

/// Which game to play in a maze.
#[derive(Clone, Debug)]
pub enum Start {
    /// The one that was last left unfinished there, or else a new one.
    Newest,
    /// The one in this slot, as it stands now.
    Saved(Slot),
    /// A new one.
    Afresh,
    /// A new one, against the ghost of this run.
    Race(Run),
}

/// A maze that is ready to play.
#[derive(Clone, Debug)]
pub struct NewGame {
    /// A game at its beginning.
    pub game: Game,
    /// Whether to take up an earlier game instead.
    pub start: Start,
}

/// What a player asks for. A front end maps its keys, buttons and gestures to these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// One cell in a direction.
    Step(Direction),
    /// In a direction, and on to the next junction.
    Fly(Direction),
    /// Along these ways, as far as they lead.
    Walk(Vec<Way>),
    /// Lets the spider move.
    Wait,
    /// Takes back the last move or, where no win is left, all since the last position that has one.
    Undo,
    /// Takes it again.
    Redo,
    /// Drops a flag, or picks it up.
    Flag,
    /// Shows or hides the shortest route.
    ToggleRoute,
    /// Shows the route as far as the next turn.
    NextTurn,
    /// Shows or hides the heat map of distances.
    ToggleHeat,
    /// The answer is being shown somewhere else, which counts as a hint.
    AnswerShown,
    /// Pauses, or goes on. Any move also ends a pause.
    Pause(bool),
}

impl Input {
    /// What a direction key asks for. Shift turns a step into a flight, or a flight into a step.
    pub fn toward(direction: Direction, shift: bool, settings: &Settings) -> Self {
        if shift == settings.fly_by_default { Self::Step(direction) } else { Self::Fly(direction) }
    }

    /// What the key of a control asks for. `None` for those that a front end must first ask about,
    /// or that are not about the game.
    pub fn of(control: Control, shift: bool, settings: &Settings) -> Option<Self> {
        Some(match (control, control.direction()) {
            (_, Some(direction)) => Self::toward(direction, shift, settings),
            (Control::Wait, _) => Self::Wait,
            (Control::Undo, _) => Self::Undo,
            (Control::Redo, _) => Self::Redo,
            (Control::Flag, _) => Self::Flag,
            (Control::Route, _) => Self::ToggleRoute,
            (Control::NextTurn, _) => Self::NextTurn,
            _ => return None,
        })
    }
}

/// Runs a game for a front end: its clock, hints, ghost, saving and records.
///
/// Each `now` is the time since some fixed moment.
pub struct Controller {
    game: Game,
    clock: Clock,
    hints: Hints,
    dead_ends: DeadEnds,
    autosave: Autosave,
    ghost: Option<Replay>,
    /// The run that was chosen to be raced, which a restart races again.
    rival: Option<Run>,
    win: Option<Win>,
    is_paused: bool,
    /// A menu or a message lies over the maze.
    is_covered: bool,
    events: Vec<Event>,
}

/// The stored game that `start` asks for. One that does not fit its maze is set aside.
fn stored_game(fresh: &Game, start: &Start, profile: &mut Profile) -> Option<(Game, Slot)> {
    let mut entries = match start {
        Start::Newest | Start::Saved(_) => profile.saved_games_in(fresh).into_iter(),
        Start::Afresh | Start::Race(_) => return None,
    };
    let entry = match start {
        Start::Saved(slot) => entries.find(|entry| entry.slot.file() == slot.file())?,
        _ => entries.next()?,
    };
    let Ok(game) = entry.work.replay_in(fresh) else {
        profile.set_game_aside(&entry.slot);
        return None;
    };
    Some((game, entry.slot))
}

impl Controller {
    /// Begins or resumes a game. Its clock runs from `now`.
    pub fn open(new: NewGame, now: Duration, profile: &mut Profile, waker: Waker) -> Self {
        let stored = stored_game(&new.game, &new.start, profile);
        let first_event = if stored.is_some() { Event::Resumed } else { Event::Began };
        let (game, slot) = stored.unwrap_or((new.game, Slot::default()));
        let rival = if let Start::Race(run) = new.start { Some(run) } else { None };
        let mut ghost = rival.clone();
        if ghost.is_none() && profile.settings().ghost {
            ghost = profile.best_run(&Records::key_of(&game)).filter(|run| run.is_for(&game));
        }
        let mut controller = Self {
            clock: Clock::default(),
            hints: Hints::new(waker),
            dead_ends: DeadEnds::default(),
            autosave: Autosave::new(slot, &game),
            ghost: ghost.map(|run| Replay::new(run, &game)),
            rival,
            game,
            win: None,
            is_paused: false,
            is_covered: false,
            events: vec![first_event],
        };
        controller.dead_ends.follow(&controller.game, &controller.hints.waker());
        controller.update(now, profile);
        controller
    }

    /// Does what the player asks. After a win only the heat map can still be shown.
    pub fn input(&mut self, input: Input, now: Duration, profile: &mut Profile) {
        if self.game.is_won() {
            if input == Input::ToggleHeat {
                self.hints.toggle_heat(&self.game);
            }
            return;
        }
        self.clock.count(&mut self.game, now);
        if !matches!(input, Input::Pause(_) | Input::AnswerShown | Input::ToggleHeat) {
            self.set_paused(false);
        }
        match input {
            // A maze with the spider has no stairs, so their keys and buttons are free to wait.
            Input::Step(direction) | Input::Fly(direction)
                if direction.bearing().is_none() && self.game.spider().is_some() =>
            {
                self.act(Move::Wait);
            }
            Input::Step(direction) => self.steer(direction, false),
            Input::Fly(direction) => self.steer(direction, true),
            Input::Walk(ways) => self.play(|game| steering::walk(game, &ways)),
            Input::Wait => self.act(Move::Wait),
            Input::Undo if self.dead_ends.is_lost() => self.step_back(),
            Input::Undo => self.act(Move::Undo),
            Input::Redo => self.act(Move::Redo),
            Input::Flag => self.act(Move::Flag),
            Input::ToggleRoute => self.hints.toggle_route(),
            Input::NextTurn => self.hints.ask_for_turn(),
            Input::ToggleHeat => self.hints.toggle_heat(&self.game),
            Input::AnswerShown => self.act(Move::Hint),
            Input::Pause(is_paused) => self.set_paused(is_paused),
        }
        if self.game.is_won() {
            self.finish(profile);
        }
        self.update_hints();
        self.run_clock_if_playing(now);
        if self.is_paused {
            self.autosave.save(&self.game, now, profile);
        }
    }

    /// Lets time pass, collects hints and saves. Call it after each burst of input, and again
    /// within the time that it returns.
    pub fn update(&mut self, now: Duration, profile: &mut Profile) -> Option<Duration> {
        self.clock.count(&mut self.game, now);
        self.run_clock_if_playing(now);
        self.update_hints();
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(self.game.elapsed_ms());
        }
        let next_save = self.autosave.update(&self.game, now, profile);
        next_save.into_iter().chain(self.clock.next_second(&self.game)).min()
    }

    /// Stops the clock for as long as a menu or a message lies over the maze.
    pub fn set_covered(&mut self, is_covered: bool, now: Duration) {
        self.clock.count(&mut self.game, now);
        self.is_covered = is_covered;
        self.run_clock_if_playing(now);
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Whether the player should be asked before this game is ended or left for another.
    pub fn is_worth_asking(&self) -> bool {
        let is_long =
            self.game.elapsed_ms() >= WORTH_ASKING_MS || self.game.moves() >= WORTH_ASKING_MOVES;
        is_long && self.game.moves() > 0 && !self.game.is_won()
    }

    /// Forgets this game, and starts again in the same maze.
    pub fn restart(&mut self, now: Duration, profile: &mut Profile) {
        // A failure leaves a notice, and the old game in the list.
        let _ = self.autosave.forget(&self.game, profile);
        let start = self.rival.take().map_or(Start::Afresh, Start::Race);
        let new = NewGame { game: self.game.restarted(), start };
        *self = Self::open(new, now, profile, self.hints.waker());
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game of the run that is being raced.
    pub fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref().map(Replay::game)
    }

    /// How it went, once it is won.
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref()
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the last attempt to save failed, so that leaving would lose moves.
    pub fn is_unsaved(&self) -> bool {
        self.autosave.has_failed()
    }

    /// The route or the next turn, from its far end to the player.
    pub fn hint(&self) -> Option<&RouteLine> {
        self.hints.line()
    }

    /// With ice, portals or the spider, the moves of the whole route, while it is shown.
    pub fn hinted_moves(&self) -> Option<&Route> {
        self.hints.moves()
    }

    /// Whether the player has been caught, or is known to have no win left. Undo then steps back to
    /// the last position that has one.
    pub fn is_lost(&self) -> bool {
        self.dead_ends.is_lost()
    }

    /// Whether the whole route has been asked for.
    pub fn shows_route(&self) -> bool {
        self.hints.shows_route()
    }

    /// Whether the heat map has been asked for.
    pub fn shows_heat(&self) -> bool {
        self.hints.shows_heat()
    }

    /// The heat map, once it is ready.
    pub fn heat(&self) -> Option<&Distances> {
        self.hints.heat()
    }

    fn run_clock_if_playing(&mut self, now: Duration) {
        self.clock.set_running(!(self.is_paused || self.is_covered || self.game.is_won()), now);
    }

    fn set_paused(&mut self, is_paused: bool) {
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            self.events.push(Event::Paused(is_paused));
        }
    }

    /// The run is marked only once there is a hint to see.
    fn update_hints(&mut self) {
        if self.dead_ends.poll() {
            self.events.push(Event::NoWinLeft);
        }
        match self.hints.update(&self.game) {
            Some(Event::NoRoute) if self.game.par().is_some() => {
                // Learning that the spider will win is a hint too.
                if !self.dead_ends.is_lost() {
                    self.game.apply(Move::Hint);
                }
                self.dead_ends.mark_lost(&self.game);
                self.events.push(Event::NoWinLeft);
            }
            event => self.events.extend(event),
        }
        if self.hints.line().is_some() || self.hints.shows_heat() {
            self.game.apply(Move::Hint);
        }
    }

    fn steer(&mut self, direction: Direction, flies: bool) {
        if steering::exit_toward(&self.game, direction).is_none() {
            return self.events.push(Event::Bumped(direction));
        }
        self.play(|game| steering::steer(game, direction, flies).unwrap_or(Effect::Wall));
    }

    fn act(&mut self, action: Move) {
        self.play(|game| game.apply(action));
    }

    fn step_back(&mut self) {
        match self.dead_ends.last_winnable(&self.game) {
            Ok(moves) => {
                let count = self.game.moves() - moves;
                self.play(|game| {
                    for _ in 0..count {
                        game.apply(Move::Undo);
                    }
                    Effect::Nothing
                });
                self.events.push(Event::SteppedBack(count));
            }
            Err(error) => self.events.push(Event::Failed(error)),
        }
    }

    /// Makes moves that all go forward or all go back, and brings whatever follows the player
    /// along.
    fn play(&mut self, moves: impl FnOnce(&mut Game) -> Effect) {
        let moves_before = self.game.moves();
        let path_before = self.game.path().len();
        let in_hand = self.game.gathered().len();
        let effect = moves(&mut self.game);
        if !matches!(effect, Effect::Nothing | Effect::Hinted) {
            self.events.push(Event::Acted(effect));
        }
        if self.game.moves() != moves_before {
            let path = self.game.path();
            let entered = &path[path_before.min(path.len() - 1)..];
            self.hints.follow_player(
                self.game.maze(),
                entered,
                self.game.gathered().len() < in_hand,
            );
            self.dead_ends.follow(&self.game, &self.hints.waker());
        }
    }

    fn finish(&mut self, profile: &mut Profile) {
        let standing = profile.record_win(&self.game);
        // A failure leaves a notice, and the game in the list as it was before its last moves.
        let _ = self.autosave.forget(&self.game, profile);
        let rival_ms = self.ghost.take().map(|ghost| ghost.run().time_ms());
        self.win = Some(Win { standing, rival_ms });
        self.hints.clear();
    }
}
