//! Play in a terminal, with the rules, records and saves of the window.
//!
//! [`menu`] and [`play`] hold the state and answer keys; [`menu_screen`] and [`play_screen`] draw
//! it into a [`Frame`], of which only the changes are sent.

mod board;
mod camera;
mod card;
mod events;
mod frame;
mod making;
mod menu;
mod menu_screen;
mod palette;
mod play;
mod play_screen;
mod session;
mod symbols;
mod terrain;
mod tty;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use crossterm::event::KeyCode;
use mazewing_core::{ErrorKind, Maze};
use mazewing_game::{Language, Notice, Origin, Profile};

use crate::report;
use crate::storage::Folder;
use events::{Event, Events};
use frame::{Frame, Size};
use making::Making;
use menu::Menu;
use palette::Palette;
use play::Play;
use session::{Next, Order, Session};
use terrain::Terrain;
pub use tty::Screen;
use tty::Tty;

const BETWEEN_LOOKS_AT_PROGRESS: Duration = Duration::from_millis(150);
/// A held key is drawn now and then even if it never lets up.
const MOST_EVENTS_IN_A_FRAME: usize = 256;

enum Scene {
    Menu(Box<Menu>),
    Play(Box<Play>),
}

struct App {
    screen: Screen,
    tty: Tty,
    size: Size,
    /// What the terminal shows, if that is known.
    shown: Option<Frame>,
    events: Events,
    session: Session,
    scene: Scene,
    can_store: bool,
}

/// Plays `maze`, or shows the menu, and returns when the player leaves.
pub fn run(
    screen: Screen,
    maze: Option<(Maze, Origin)>,
    system_language: Language,
    ascii: bool,
) -> Result<()> {
    if let Some((maze, _)) = maze.as_ref().filter(|(maze, _)| !Terrain::can_show(maze)) {
        bail!(
            "a terminal shows square and block mazes only, and this one's shape is {}; \
             play it in the window, or draw it with: mazewing convert MAZE -o maze.svg",
            maze.grid().shape()
        );
    }
    let (profile, palette) =
        (Profile::open(Box::new(Folder::of_this_user())), Palette::of_this_terminal(ascii));
    let mut session = Session {
        profile,
        palette,
        system_language,
        messages: Default::default(),
        wins: Vec::new(),
    };
    let scene = Scene::Menu(Menu::new(&mut session).into());
    // Signals are caught first, so that none can end the program with the terminal taken.
    let events = Events::listen().context("the terminal's keys cannot be read")?;
    let tty = Tty::take(screen).context("the terminal cannot be used")?;
    let mut app =
        App { screen, size: tty.size(), tty, shown: None, events, session, scene, can_store: true };
    let outcome = app.run(maze.map(|(maze, origin)| Order::Maze(maze.into(), origin)));
    app.close();
    Ok(outcome?)
}

impl App {
    fn run(&mut self, first: Option<Order>) -> io::Result<()> {
        let mut flow = self.go(first.map_or(Next::Stay, Next::Play))?;
        while flow.is_continue() {
            self.catch_up();
            self.draw(None)?;
            let mut patience =
                if let Scene::Play(play) = &self.scene { play.next_tick() } else { None };
            for _ in 0..MOST_EVENTS_IN_A_FRAME {
                let Some(event) = self.events.next(patience.replace(Duration::ZERO)) else { break };
                flow = self.handle(event)?;
                if flow.is_break() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Gives the terminal back, and then says what should stay on it.
    fn close(mut self) {
        self.pause();
        self.events.drain();
        drop(self.tty);
        self.session.wins.iter().copied().for_each(report::win);
        self.session.messages.iter().for_each(report::say);
        if self.can_store
            && matches!(&self.scene, Scene::Play(play) if play.game.moves() > 0 && !play.game.is_won())
        {
            report::say(self.session.say("terminal-saved"));
        }
    }

    fn pause(&mut self) {
        if let Scene::Play(play) = &mut self.scene {
            play.pause();
        }
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if let Scene::Play(play) = &mut self.scene {
            play.catch_up(&mut self.session);
        }
        for notice in self.session.profile.take_notices() {
            self.can_store &= matches!(notice, Notice::SetAside(_));
            self.session.messages.push_back(notice.describe(&self.session.text()));
        }
        if self.screen != Screen::Stdout {
            self.session.wins.drain(..).for_each(report::win);
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<()>> {
        match event {
            Event::Quit => return Ok(Break(())),
            Event::FocusLost => self.pause(),
            Event::Repaint => self.forget_screen(),
            Event::Suspend => {
                self.pause();
                self.tty.suspend()?;
                self.forget_screen();
            }
            Event::Key(key) => {
                // A message can come in the middle of a flight, so a direction both flies and
                // leaves it there to read.
                let flies =
                    self.session.control(key).is_some_and(|control| control.direction().is_some());
                let passes = flies && matches!(self.scene, Scene::Play(_));
                if passes || self.session.messages.pop_front().is_none() {
                    let next = match &mut self.scene {
                        Scene::Menu(menu) => menu.press(key, &mut self.session, self.size.area()),
                        Scene::Play(play) => play.press(key, &mut self.session),
                    };
                    return self.go(next);
                }
            }
        }
        Ok(Continue(()))
    }

    fn go(&mut self, next: Next) -> io::Result<ControlFlow<()>> {
        match next {
            Next::Stay => {}
            Next::Quit => return Ok(Break(())),
            Next::Menu => {
                self.pause();
                self.scene = Scene::Menu(Menu::new(&mut self.session).into());
            }
            Next::Play(order) => {
                self.pause();
                return self.begin(order);
            }
        }
        Ok(Continue(()))
    }

    /// Whatever fails, the screen in use stays. Keys pressed while the maze is made are kept for
    /// it.
    fn begin(&mut self, order: Order) -> io::Result<ControlFlow<()>> {
        let (is_resumed, mut early) = (matches!(order, Order::Resume(_)), Vec::new());
        let making = Making::begin(order)?;
        let made = loop {
            if let Some(made) = making.wait(BETWEEN_LOOKS_AT_PROGRESS)? {
                break made;
            }
            while let Some(event) = self.events.next(Some(Duration::ZERO)) {
                match event {
                    Event::Quit => return Ok(Break(())),
                    Event::Key(key) if key.code == KeyCode::Esc => return Ok(Continue(())),
                    Event::Repaint => self.forget_screen(),
                    event => early.push(event),
                }
            }
            self.draw(Some(making.percent()))?;
        };
        self.events.put_back(early);
        match made {
            Ok(game) if Terrain::can_show(game.maze()) => {
                self.scene = Scene::Play(Play::new(game, &self.session).into());
            }
            Ok(_) => self.session.messages.push_back(self.session.say("terminal-needs-window")),
            Err(error) if is_resumed && error.kind() == ErrorKind::Malformed => {
                self.session.profile.set_save_aside();
                return self.go(Next::Menu);
            }
            Err(error) => {
                self.session.messages.push_back(self.session.text().phrase(error.phrase()))
            }
        }
        Ok(Continue(()))
    }

    fn forget_screen(&mut self) {
        (self.size, self.shown) = (self.tty.size(), None);
    }

    fn draw(&mut self, percent_made: Option<u32>) -> io::Result<()> {
        let (mut frame, session) = (Frame::new(self.size), &self.session);
        match &mut self.scene {
            Scene::Menu(menu) => menu_screen::draw(&mut frame, menu, session),
            Scene::Play(play) => play_screen::draw(&mut frame, play, session),
        }
        if let Some(percent) = percent_made {
            let message = session.text().with("terminal-making", &[("percent", &percent)]);
            card::draw_message(
                &mut frame,
                session.palette,
                &message,
                format!("Esc {}", session.say("terminal-cancel")),
            );
        } else if let Some(message) = session.messages.front() {
            card::draw_message(
                &mut frame,
                session.palette,
                message,
                format!("Enter {}", session.say("terminal-close")),
            );
        }
        if session.palette.is_ascii {
            frame.replace_symbols(palette::in_ascii);
        }
        self.tty.write(&frame.changes_from(self.shown.as_ref())?)?;
        self.shown = Some(frame);
        Ok(())
    }
}
