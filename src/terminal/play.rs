//! A game in progress: which input of the controller each key stands for.

use std::time::Duration;

use crossterm::event::KeyCode;
use mazewing_game::{Control, Controller, Direction, Effect, Event, Game, Input, journey, next};

use super::camera::{TileCamera, Zoom};
use super::events::Key;

use super::session::{Next, Session};
use crate::entropy::game_seed;

/// What lies over the maze, besides a pause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    Help,
    AskToRestart,
    AskForAnother,
    Won,
}

pub struct Play {
    pub controller: Controller,
    pub camera: TileCamera,
    pub card: Option<Card>,
    /// What the last key did, if that is worth a line.
    pub news: Option<String>,
}

impl Play {
    pub fn new(controller: Controller) -> Self {
        Self { controller, camera: TileCamera::default(), card: None, news: None }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    /// Brings the clock, the hint and the save up to date, and returns when to do so again. Keys
    /// that come in a burst need this only once.
    pub fn update(&mut self, session: &mut Session) -> Option<Duration> {
        self.controller
            .set_covered(self.card.is_some() || !session.messages.is_empty(), session.now());
        let wait = self.controller.update(session.now(), &mut session.profile);
        self.take_events(session);
        wait
    }

    pub fn pause(&mut self, session: &mut Session) {
        self.send(Input::Pause(true), session);
    }

    pub fn press(&mut self, key: Key, session: &mut Session) -> Next {
        if let Some(question @ (Card::AskToRestart | Card::AskForAnother)) = self.card {
            return self.answer(question, key, session);
        }
        let control = session.control(key);
        let is_won = self.game().is_won();
        let is_stopped = is_won || self.card.is_some() || self.controller.is_paused();
        match (key.code, control) {
            // A player may have bound these letters to something else, but a card that offers them
            // must work.
            (KeyCode::Char('q'), _) if control.is_none() || is_stopped => return Next::Quit,
            (KeyCode::Char('m'), _) if control.is_none() || is_stopped => return Next::Menu,
            (_, Some(Control::NewMaze)) if self.controller.is_worth_asking() => {
                self.card = Some(Card::AskForAnother);
            }
            (_, Some(Control::Restart)) if self.controller.is_worth_asking() => {
                self.card = Some(Card::AskToRestart);
            }
            (_, Some(Control::NewMaze)) => return self.next_maze(),
            (_, Some(Control::Restart)) => self.restart(session),
            (KeyCode::Enter, _) if is_won => return self.next_maze(),
            (KeyCode::Esc, _) if is_won && self.card.is_none() => return Next::Menu,
            (KeyCode::Esc, _) if is_won => self.card = None,
            (KeyCode::Tab, None) => self.zoom(session),
            _ if is_won => {}
            (_, Some(control)) => self.obey(control, key.shift, session),
            (KeyCode::Char('?') | KeyCode::F(1), _) if self.card.is_none() => {
                self.card = Some(Card::Help);
            }
            _ if is_stopped => {
                self.card = None;
                self.send(Input::Pause(false), session);
            }
            (KeyCode::Esc | KeyCode::Char('p'), _) => self.pause(session),
            _ => {}
        }
        Next::Stay
    }

    /// Any key but those on the card means no.
    fn answer(&mut self, question: Card, key: Key, session: &mut Session) -> Next {
        self.card = None;
        match (question, key.code) {
            (Card::AskToRestart, KeyCode::Enter) => self.restart(session),
            (Card::AskForAnother, KeyCode::Enter) => return self.next_maze(),
            (Card::AskForAnother, KeyCode::Char('x')) => {
                self.restart(session);
                return self.next_maze();
            }
            _ => {}
        }
        Next::Stay
    }

    fn restart(&mut self, session: &mut Session) {
        self.controller.restart(session.now(), &mut session.profile);
        self.card = None;
        self.news = None;
    }

    fn next_maze(&self) -> Next {
        let source = match self.game().is_won() {
            true => next::after_win(self.game(), game_seed(), journey::is_flat_and_square),
            false => next::another(self.game(), game_seed()),
        };
        source.map_or(Next::Menu, Next::Play)
    }

    fn zoom(&mut self, session: &Session) {
        if can_zoom(session) {
            self.camera =
                TileCamera::at(if self.camera.zoom == Zoom::Near { Zoom::Far } else { Zoom::Near });
        }
    }

    fn obey(&mut self, control: Control, shift: bool, session: &mut Session) {
        if let Some(input) = Input::of(control, shift, session.profile.settings()) {
            self.card = None;
            self.news = None;
            self.controller.set_covered(false, session.now());
            self.send(input, session);
        }
    }

    fn send(&mut self, input: Input, session: &mut Session) {
        self.controller.input(input, session.now(), &mut session.profile);
        self.take_events(session);
    }

    fn take_events(&mut self, session: &mut Session) {
        for event in self.controller.take_events() {
            if event == Event::Acted(Effect::Won) {
                self.card = Some(Card::Won);
                session.wins.push(self.game().moves());
            }
            if let Some(news) = self.news_of(&event, session) {
                self.news = Some(news);
            }
        }
    }

    fn news_of(&self, event: &Event, session: &Session) -> Option<String> {
        let game = self.game();
        let text = session.text();
        let news = event.news(game, &text).or_else(|| event.pickup(game, &text));
        match event {
            Event::Resumed => {
                let afresh =
                    text.with("terminal-afresh", &[("key", &session.key_for(Control::Restart))]);
                Some(format!("{} {afresh}", news?))
            }
            Event::NoWinLeft | Event::Acted(Effect::Caught) => {
                let what = text.get(if game.is_caught() { "caught" } else { "no-win-left" });
                Some(format!(
                    "{what} {}",
                    text.with("terminal-step-back", &[("key", &session.key_for(Control::Undo))])
                ))
            }
            Event::Hint(_) if !self.controller.shows_route() => Some(event.describe(game, &text)),
            Event::Acted(Effect::Moved(None)) => news.or_else(|| stairs_news(game, session)),
            _ => news,
        }
    }
}

/// The butterfly hides the stairs that it stands on.
fn stairs_news(game: &Game, session: &Session) -> Option<String> {
    let stairs = game.maze().exits(game.here()).iter().find(|way| way.is_stairs())?;
    let is_up = Direction::of(game.maze(), game.here(), stairs) == Direction::Upstairs;
    let key = session.key_for(if is_up { Control::Upstairs } else { Control::Downstairs });
    Some(session.text().with("terminal-stairs", &[("key", &key)]))
}

/// The far view is made of coloured half blocks.
pub fn can_zoom(session: &Session) -> bool {
    session.palette.has_colour() && !session.palette.is_ascii
}
