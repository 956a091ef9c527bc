//! A game in progress: what each key does to it.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use mazewing_core::{Cell, Item, Key as GateKey, Recipe};
use mazewing_game::{Control, Direction, Effect, Game, Move, Origin, Victory, steering};

use super::camera::{Camera, Zoom};
use super::events::Key;
use super::menu::level_after;
use super::session::{Next, Order, Session};
use crate::entropy::{classic, game_seed};

/// A move is saved at once. Time alone is saved this often.
const MILLISECONDS_BETWEEN_SAVES: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    /// It lasts until the player has followed it or left it.
    NextTurn,
    Route,
}

/// What lies over the maze.
pub enum Cover {
    None,
    Paused,
    Help,
    Won(Victory),
}

pub struct Play {
    pub game: Game,
    pub camera: Camera,
    pub cover: Cover,
    /// What the last move did, if that is worth a line.
    pub news: Option<String>,
    pub hint: Hint,
    /// The cells of the hint, ending with the player's.
    pub hinted_cells: Vec<Cell>,
    /// How far the game's time has been counted; `None` while it stands still.
    counted_to: Option<Instant>,
    /// The length of the game's log, and its time, when it was last saved.
    saved: (usize, u32),
}

impl Play {
    pub fn new(game: Game, session: &Session) -> Self {
        let news = game.par().is_none().then(|| session.say("terminal-no-route"));
        let (saved, camera) = ((game.log().len(), game.elapsed_ms()), Camera::default());
        Self {
            game,
            camera,
            cover: Cover::None,
            news,
            hint: Hint::None,
            hinted_cells: vec![],
            counted_to: None,
            saved,
        }
    }

    /// How long until the clock shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        self.counted_to
            .map(|_| Duration::from_millis((1000 - self.game.elapsed_ms() % 1000).into()))
    }

    fn count_time(&mut self) {
        if let Some(counted_to) = &mut self.counted_to {
            let milliseconds = u32::try_from(counted_to.elapsed().as_millis()).unwrap_or(u32::MAX);
            *counted_to += Duration::from_millis(milliseconds.into());
            self.game.tick(milliseconds);
        }
    }

    fn stop_clock(&mut self) {
        self.count_time();
        self.counted_to = None;
    }

    /// Pauses, if the clock is running.
    pub fn pause(&mut self) {
        if self.counted_to.is_some() {
            self.stop_clock();
            self.cover = Cover::Paused;
        }
    }

    /// Brings the clock, the hint and the save up to date. Keys that come in a burst need this only
    /// once.
    pub fn catch_up(&mut self, session: &mut Session) {
        self.count_time();
        if self.hint == Hint::Route && self.hinted_cells.is_empty() {
            self.find_hint(session);
        }
        let (moves, time) = (self.game.log().len(), self.game.elapsed_ms());
        let unsaved_time = if self.counted_to.is_some() { MILLISECONDS_BETWEEN_SAVES } else { 0 };
        if (moves != self.saved.0 || time - self.saved.1 > unsaved_time) && !self.game.is_won() {
            session.profile.save(&self.game);
            self.saved = (moves, time);
        }
    }

    pub fn press(&mut self, key: Key, session: &mut Session) -> Next {
        self.count_time();
        let (control, is_stopped) =
            (session.control(key), self.game.is_won() || !matches!(self.cover, Cover::None));
        match (key.code, control) {
            // A player may have bound these letters to something else, but a card that offers them
            // must work.
            (KeyCode::Char('q'), _) if control.is_none() || is_stopped => return Next::Quit,
            (KeyCode::Char('m'), _) if control.is_none() || is_stopped => return Next::Menu,
            (_, Some(Control::NewMaze)) => return self.maze_after(session),
            (_, Some(Control::Restart)) => {
                return Next::Play(Order::Ready(self.game.restarted().into()));
            }
            (KeyCode::Enter, _) if self.game.is_won() => return self.maze_after(session),
            (KeyCode::Esc, _) if self.game.is_won() && matches!(self.cover, Cover::None) => {
                return Next::Menu;
            }
            (KeyCode::Esc, _) if self.game.is_won() => self.cover = Cover::None,
            (KeyCode::Tab, None) => self.zoom(session),
            _ if self.game.is_won() => {}
            (_, Some(control)) => {
                self.go_on();
                self.obey(control, key.shift, session);
            }
            (KeyCode::Char('?') | KeyCode::F(1), _) if !matches!(self.cover, Cover::Help) => {
                self.cover_with(Cover::Help);
            }
            _ if !matches!(self.cover, Cover::None) => self.go_on(),
            (KeyCode::Esc | KeyCode::Char('p'), _) => self.cover_with(Cover::Paused),
            _ => {}
        }
        Next::Stay
    }

    fn cover_with(&mut self, cover: Cover) {
        self.stop_clock();
        self.cover = cover;
    }

    /// The clock begins with the first move.
    fn go_on(&mut self) {
        self.cover = Cover::None;
        if !self.game.log().is_empty() {
            self.counted_to.get_or_insert_with(Instant::now);
        }
    }

    fn zoom(&mut self, session: &Session) {
        if can_zoom(session) {
            self.camera =
                Camera::at(if self.camera.zoom == Zoom::Near { Zoom::Far } else { Zoom::Near });
        }
    }

    fn obey(&mut self, control: Control, shift: bool, session: &mut Session) {
        self.news = None;
        match control {
            Control::Undo => self.apply(Move::Undo, session),
            Control::Redo => self.apply(Move::Redo, session),
            Control::Flag => self.apply(Move::Flag, session),
            Control::Route if self.hint == Hint::Route => {
                (self.hint, self.hinted_cells) = (Hint::None, Vec::new())
            }
            Control::Route | Control::NextTurn => {
                self.hint = if control == Control::Route { Hint::Route } else { Hint::NextTurn };
                self.find_hint(session);
            }
            _ => {
                let flies = shift != session.profile.settings().fly_by_default;
                control
                    .direction()
                    .into_iter()
                    .for_each(|direction| self.go(direction, flies, session));
            }
        }
    }

    fn go(&mut self, direction: Direction, flies: bool, session: &mut Session) {
        let (from, mut next) = (self.game.here(), steering::exit_toward(&self.game, direction));
        while let Some(way) = next {
            let moves = self.game.moves();
            self.apply(Move::Go(way), session);
            // A ring with no junction would be flown round for ever.
            let goes_on = flies && self.game.moves() > moves && self.game.here() != from;
            next = if goes_on { steering::flight_on(&self.game, way) } else { None };
        }
    }

    fn apply(&mut self, action: Move, session: &mut Session) {
        let (before, effect) = (self.game.here(), self.game.apply(action));
        self.go_on();
        if self.game.here() != before {
            self.keep_hint_up(action);
        }
        self.news = self.news_of(effect, session);
        if effect == Effect::Won {
            (self.hint, self.hinted_cells) = (Hint::None, Vec::new());
            self.cover_with(Cover::Won(session.profile.record_win(&self.game)));
            session.wins.push(self.game.moves());
        }
    }

    /// A step along the hint only shortens it, which spares a search of a large maze.
    fn keep_hint_up(&mut self, action: Move) {
        self.hinted_cells.pop();
        // Undoing may drop a key, and then the same cell has another best route.
        if action == Move::Undo || self.hinted_cells.last() != Some(&self.game.here()) {
            self.hinted_cells.clear();
        }
    }

    fn find_hint(&mut self, session: &mut Session) {
        let (maze, text) = (self.game.maze().clone(), session.text());
        let route = match self.game.best_route() {
            Ok(Some(route)) => route,
            failed => {
                let cause = failed.err().map_or_else(
                    || text.get("terminal-no-route"),
                    |error| text.phrase(error.phrase()),
                );
                (self.hint, self.hinted_cells, self.news) = (Hint::None, Vec::new(), Some(cause));
                return;
            }
        };
        self.game.apply(Move::Hint);
        if self.hint == Hint::Route {
            self.hinted_cells = route.cells().collect();
        } else {
            self.hinted_cells = steering::next_turn(&maze, route.cells());
            let way =
                self.hinted_cells.get(1).and_then(|&next| maze.way_between(route.start(), next));
            self.news = way.map(|way| text.hint_toward(Direction::of(&maze, route.start(), way)));
        }
        self.hinted_cells.reverse();
    }

    fn news_of(&self, effect: Effect, session: &Session) -> Option<String> {
        let (game, text) = (&self.game, session.text());
        let about_key =
            |id, key: GateKey| text.with(id, &[("key", &text.get(&format!("key-{}", key.name())))]);
        let about_nectar = |id| text.with(id, &[("left", &game.nectar_left())]);
        match effect {
            Effect::Gate(key) => Some(about_key("say-locked", key)),
            Effect::Moved(Some(Item::Key(key))) => Some(about_key("say-got-key", key)),
            Effect::Moved(Some(_)) => Some(about_nectar("say-got-nectar")),
            Effect::Moved(None) if game.maze().goals().binary_search(&game.here()).is_ok() => {
                Some(about_nectar("say-diamond-shut"))
            }
            Effect::Moved(None) => {
                let stairs = game.maze().exits(game.here()).iter().find(|way| way.is_stairs())?;
                let is_up = Direction::of(game.maze(), game.here(), stairs) == Direction::Upstairs;
                let key =
                    session.key_for(if is_up { Control::Upstairs } else { Control::Downstairs });
                Some(text.with("terminal-stairs", &[("key", &key)]))
            }
            _ => None,
        }
    }

    /// The next level, or another maze of this kind.
    fn maze_after(&self, session: &Session) -> Next {
        let another = |recipe: Recipe| Next::Play(Order::Recipe(recipe.seed(game_seed())));
        match (self.game.origin(), self.game.maze().recipe()) {
            (&Origin::Journey(level), _) => level_after(level, session.profile.records())
                .map_or(Next::Menu, |level| Next::Play(Order::Origin(Origin::Journey(level)))),
            (_, Some(recipe)) => another(recipe.clone()),
            (_, None) => another(classic(25, 25)),
        }
    }
}

/// The far view is made of coloured half blocks.
pub fn can_zoom(session: &Session) -> bool {
    session.palette.has_colour() && !session.palette.is_ascii
}
