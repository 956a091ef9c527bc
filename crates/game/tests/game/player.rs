//! A front end for tests: a window with a profile, a clock and a game.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::date;
use mazewing_core::{Error, rules};
use mazewing_game::{
    Controller, Direction, Event, Game, GameLoader, Input, MemoryStorage, NewGame, Origin, Profile,
    Run, Source, System,
};

pub const SYSTEM: System =
    System { today: || date(2027, 1, 31), fresh_seed: || 7, check_memory: |_| Ok(()) };

pub fn load(source: Source) -> Result<NewGame, Error> {
    GameLoader::new(source, SYSTEM).finish()
}

pub fn level(number: u8) -> Source {
    Source::Origin(Origin::Journey(number))
}

pub fn game_of(run: &Run) -> Result<Game, Error> {
    load(Source::Run(run.clone())).map(|new| new.game)
}

/// Every stored game as it would be resumed, the newest first.
pub fn stored_games(profile: &mut Profile) -> Vec<Game> {
    let resume = |profile: &mut Profile, slot| {
        let entry = profile.saved_game(&slot).unwrap();
        let fresh = load(Source::Saved(entry.clone().into())).unwrap().game;
        entry.work.replay_in(&fresh).unwrap()
    };
    profile.saved_games().into_iter().map(|entry| resume(profile, entry.slot)).collect()
}

pub struct Player {
    pub profile: Profile,
    pub controller: Controller,
    pub now: Duration,
}

impl Player {
    pub fn new(storage: &MemoryStorage, source: Source) -> Self {
        Self::of(Profile::open(Box::new(storage.clone())), source)
    }

    pub fn of(mut profile: Profile, source: Source) -> Self {
        let now = Duration::from_secs(100);
        let controller =
            Controller::open(load(source).unwrap(), now, &mut profile, Arc::new(|| {}));
        Self { profile, controller, now }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn send(&mut self, input: Input) -> Vec<Event> {
        self.controller.input(input, self.now, &mut self.profile);
        self.controller.update(self.now, &mut self.profile);
        self.controller.take_events()
    }

    /// Steps by `wasd` and flights by `WASD`; `t` waits, `z` undoes, `g` flags, `h` asks for the
    /// next turn and a space for the route; `p` pauses, and `.` lets a second pass. It gives the
    /// last events.
    pub fn play(&mut self, script: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for letter in script.chars() {
            let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
            let direction = "wasd".find(letter.to_ascii_lowercase()).map(|place| directions[place]);
            let input = match (letter, direction) {
                ('A'..='Z', Some(direction)) => Input::Fly(direction),
                (_, Some(direction)) => Input::Step(direction),
                ('z', _) => Input::Undo,
                ('g', _) => Input::Flag,
                ('t', _) => Input::Wait,
                ('h', _) => Input::NextTurn,
                (' ', _) => Input::ToggleRoute,
                ('p', _) => Input::Pause(true),
                ('.', _) => {
                    self.wait(1000);
                    continue;
                }
                _ => panic!("{letter} is no key"),
            };
            self.controller.take_events();
            events = self.send(input);
        }
        events
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.controller.update(self.now, &mut self.profile);
    }

    /// Takes the next steps of the best route, a tenth of a second each.
    pub fn advance(&mut self, moves: usize) {
        let route = self.game().best_route().unwrap().unwrap();
        for action in route.actions().take(moves) {
            self.wait(100);
            self.send(match action {
                rules::Move::Go(way) => Input::Walk(vec![way]),
                _ => Input::Wait,
            });
        }
    }

    /// Pauses, which saves at once however slow the machine is.
    pub fn leave(&mut self) {
        self.send(Input::Pause(true));
    }
}
