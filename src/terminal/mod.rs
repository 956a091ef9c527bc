//! Play in a terminal, with the rules, records and saves of the window.
//!
//! [`menu`] and [`play`] hold the state and answer keys; [`menu_screen`] and [`play_screen`] draw
//! it into a [`Frame`], of which only the changes are sent.

mod board;
mod camera;
mod card;
mod events;
mod frame;

mod menu;
mod menu_screen;
mod my_mazes;
mod palette;
mod play;
mod play_screen;
mod session;
mod symbols;
mod tile_map;
mod tty;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use crossterm::event::KeyCode;
use mazewing_core::ErrorKind;
use mazewing_game::{Controller, GameLoader, Job, Profile, Source};

use crate::storage::Folder;
use crate::{report, system};
use events::{Event, Events};
use frame::{Frame, Size};
use menu::Menu;
use my_mazes::MyMazes;
use palette::TerminalPalette;
use play::Play;
use session::{Next, Session};
use tile_map::TileMap;
pub use tty::OutputStream;
use tty::Tty;

const BETWEEN_LOOKS_AT_PROGRESS: Duration = Duration::from_millis(150);
/// A held key is drawn now and then even if it never lets up.
const MOST_EVENTS_IN_A_FRAME: usize = 256;

enum ActiveScreen {
    Menu(Box<Menu>),
    MyMazes(MyMazes),
    Play(Box<Play>),
}

struct TerminalApp {
    stream: OutputStream,
    tty: Tty,
    size: Size,
    /// What the terminal shows, if that is known.
    shown: Option<Frame>,
    events: Events,
    session: Session,
    active: ActiveScreen,
}

/// Plays the maze of `source`, or shows the menu, and returns when the player leaves.
pub fn run(stream: OutputStream, source: Option<Source>, ascii: bool) -> Result<()> {
    if let Some(Source::Maze(maze, _)) = &source
        && !TileMap::can_show(maze)
    {
        bail!(
            "a terminal shows square and block mazes only, and this one's shape is {}; \
             play it in the window, or draw it with: mazewing convert MAZE -o maze.svg",
            maze.grid().shape()
        );
    }
    let mut session = Session {
        profile: Profile::open(Box::new(Folder::of_this_user())),
        palette: TerminalPalette::of_this_terminal(ascii),
        system_language: system::language(),
        messages: Default::default(),
        wins: Vec::new(),
        began: Instant::now(),
    };
    let active = ActiveScreen::Menu(Menu::new(&mut session).into());
    // Signals are caught first, so that none can end the program with the terminal taken.
    let events = Events::listen().context("the terminal's keys cannot be read")?;
    let tty = Tty::take(stream).context("the terminal cannot be used")?;
    let mut app =
        TerminalApp { stream, size: tty.size(), tty, shown: None, events, session, active };
    let outcome = app.run(source);
    app.close();
    Ok(outcome?)
}

impl TerminalApp {
    fn run(&mut self, first: Option<Source>) -> io::Result<()> {
        let mut flow = self.go(first.map_or(Next::Stay, Next::Play))?;
        while flow.is_continue() {
            let mut timeout = self.update();
            self.draw(None)?;
            for _ in 0..MOST_EVENTS_IN_A_FRAME {
                let Some(event) = self.events.next(timeout) else { break };
                timeout = Some(Duration::ZERO);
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
        if let ActiveScreen::Play(play) = &self.active
            && play.game().moves() > 0
            && !play.game().is_won()
            && !play.controller.is_unsaved()
        {
            report::say(self.session.say("terminal-saved"));
        }
    }

    fn pause(&mut self) {
        if let ActiveScreen::Play(play) = &mut self.active {
            play.pause(&mut self.session);
        }
        self.update();
    }

    /// Returns when to call it again.
    fn update(&mut self) -> Option<Duration> {
        let wait = match &mut self.active {
            ActiveScreen::Play(play) => play.update(&mut self.session),
            _ => None,
        };
        for notice in self.session.profile.take_notices() {
            self.session.messages.push_back(notice.describe(&self.session.text()));
        }
        if self.stream != OutputStream::Stdout {
            self.session.wins.drain(..).for_each(report::win);
        }
        wait
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<()>> {
        match event {
            Event::Quit => return Ok(Break(())),
            Event::Wake => {}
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
                let passes = flies && matches!(self.active, ActiveScreen::Play(_));
                if passes || self.session.messages.pop_front().is_none() {
                    let next = match &mut self.active {
                        ActiveScreen::Menu(menu) => {
                            menu.press(key, &mut self.session, self.size.area())
                        }
                        ActiveScreen::MyMazes(list) => list.press(key, &mut self.session),
                        ActiveScreen::Play(play) => play.press(key, &mut self.session),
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
                self.active = ActiveScreen::Menu(Menu::new(&mut self.session).into());
            }
            Next::MyMazes => self.active = ActiveScreen::MyMazes(MyMazes::new(&mut self.session)),
            Next::Play(source) => {
                self.pause();
                return self.begin(source);
            }
        }
        Ok(Continue(()))
    }

    /// Whatever fails, the screen in use stays. Keys pressed while the maze is made are kept for
    /// it.
    fn begin(&mut self, source: Source) -> io::Result<ControlFlow<()>> {
        let slot = if let Source::Saved(entry) = &source { Some(entry.slot.clone()) } else { None };
        let text = self.session.text();
        let warning = source.recipe().and_then(|recipe| recipe.slow_warning());
        let warning = warning.map(|warning| text.phrase(&warning)).unwrap_or_default();
        let mut loader = GameLoader::new(source, system::SYSTEM);
        let mut job = Job::new(&self.events.waker(), move |progress| loader.advance(progress));
        let mut early = Vec::new();
        let loaded = loop {
            if let Some(loaded) = job.wait(BETWEEN_LOOKS_AT_PROGRESS) {
                break loaded;
            }
            while let Some(event) = self.events.next(Some(Duration::ZERO)) {
                match event {
                    Event::Quit => return Ok(Break(())),
                    Event::Key(key) if key.code == KeyCode::Esc => return Ok(Continue(())),
                    Event::Repaint => self.forget_screen(),
                    event => early.push(event),
                }
            }
            let percent = (100.0 * job.progress().unwrap_or(0.0)) as u32;
            let making = text.with("terminal-making", &[("percent", &percent)]);
            self.draw(Some(format!("{making} {warning}").trim_end()))?;
        };
        self.events.put_back(early);
        let session = &mut self.session;
        match (loaded, slot) {
            (Ok(new), _) if TileMap::can_show(new.game.maze()) => {
                let controller =
                    Controller::open(new, session.now(), &mut session.profile, self.events.waker());
                self.active = ActiveScreen::Play(Play::new(controller).into());
            }
            (Ok(_), _) => session.messages.push_back(text.get("terminal-needs-window")),
            (Err(error), Some(slot)) if error.kind() == ErrorKind::Malformed => {
                session.profile.set_game_aside(&slot);
                return self.go(Next::Menu);
            }
            (Err(error), _) => session.messages.push_back(text.phrase(error.phrase())),
        }
        Ok(Continue(()))
    }

    fn forget_screen(&mut self) {
        self.size = self.tty.size();
        self.shown = None;
    }

    fn draw(&mut self, progress: Option<&str>) -> io::Result<()> {
        let mut frame = Frame::new(self.size);
        let session = &self.session;
        match &mut self.active {
            ActiveScreen::Menu(menu) => menu_screen::draw(&mut frame, menu, session),
            ActiveScreen::MyMazes(list) => list.draw(&mut frame, session),
            ActiveScreen::Play(play) => play_screen::draw(&mut frame, play, session),
        }
        if let Some(progress) = progress {
            card::draw_message(
                &mut frame,
                session.palette,
                progress,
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
