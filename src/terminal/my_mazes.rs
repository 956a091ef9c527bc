//! The list of unfinished games, to resume, rename or delete.

use anstyle::AnsiColor;
use crossterm::event::KeyCode;
use mazewing_game::{Entry, Save, clock};

use super::card;
use super::events::Key;
use super::frame::{Frame, Line, padded};
use super::palette::{FAINT, PLAIN};
use super::session::{Next, Session};

const LIST_COLS: i32 = 56;
const TIME_COLS: i32 = 9;

enum Mode {
    Choosing,
    Renaming(String),
    AskingToDelete,
}

pub struct MyMazes {
    games: Vec<Entry<Save>>,
    chosen: usize,
    mode: Mode,
}

impl MyMazes {
    pub fn new(session: &mut Session) -> Self {
        Self { games: session.profile.saved_games(), chosen: 0, mode: Mode::Choosing }
    }

    pub fn press(&mut self, key: Key, session: &mut Session) -> Next {
        let Some(Entry { slot, work }) = self.games.get(self.chosen) else { return Next::Menu };
        let count = self.games.len();
        // A failure to store leaves a notice, and the list then shows what is still there.
        match (&mut self.mode, key.code) {
            (Mode::Choosing, KeyCode::Enter) => return session.resume(slot),
            (Mode::Choosing, KeyCode::Esc | KeyCode::Char('m')) => return Next::Menu,
            (Mode::Choosing, KeyCode::Char('q')) => return Next::Quit,
            (Mode::Choosing, KeyCode::Up) => self.chosen = (self.chosen + count - 1) % count,
            (Mode::Choosing, KeyCode::Down) => self.chosen = (self.chosen + 1) % count,
            (Mode::Choosing, KeyCode::Char('r')) => {
                self.mode = Mode::Renaming(work.label.title.clone().unwrap_or_default());
            }
            (Mode::Choosing, KeyCode::Char('x') | KeyCode::Delete) => {
                self.mode = Mode::AskingToDelete;
            }
            (Mode::Renaming(title), KeyCode::Char(_)) => title.extend(key.typed()),
            (Mode::Renaming(title), KeyCode::Backspace) => _ = title.pop(),
            (Mode::Renaming(title), KeyCode::Enter) => {
                let _ = session.profile.rename_game(slot, title);
                return self.reload(session);
            }
            (Mode::AskingToDelete, KeyCode::Enter) => {
                let _ = session.profile.delete_game(slot);
                return self.reload(session);
            }
            (Mode::Renaming(_), KeyCode::Esc) | (Mode::AskingToDelete, _) => {
                self.mode = Mode::Choosing;
            }
            _ => {}
        }
        Next::Stay
    }

    fn reload(&mut self, session: &mut Session) -> Next {
        self.games = session.profile.saved_games();
        self.chosen = self.chosen.min(self.games.len().saturating_sub(1));
        self.mode = Mode::Choosing;
        if self.games.is_empty() { Next::Menu } else { Next::Stay }
    }

    pub fn draw(&self, frame: &mut Frame, session: &Session) {
        let text = session.text();
        let area = frame.area().middle(self.games.len() as i32 + 4, LIST_COLS);
        let heading = Line::of(
            format!("  {}", text.get("my-mazes")),
            session.palette.tinted(AnsiColor::Green),
        );
        frame.put_line(area.top, area.left, &heading);
        let shown = (area.rows - 4).max(1) as usize;
        let first = (self.chosen + 1).saturating_sub(shown);
        let games = self.games.iter().enumerate().skip(first).take(shown);
        for (row, (index, game)) in (area.top + 2..).zip(games) {
            let is_chosen = index == self.chosen;
            let title = match &self.mode {
                Mode::Renaming(title) if is_chosen => format!("{title}_"),
                _ => game.work.title(&text),
            };
            let title = padded(
                &format!("{} {title}", if is_chosen { '›' } else { ' ' }),
                area.cols - TIME_COLS,
            );
            let styles = if is_chosen { [session.palette.chosen(); 2] } else { [PLAIN, FAINT] };
            let line = Line::of(title, styles[0])
                .and(padded(&clock(game.work.elapsed_ms), TIME_COLS), styles[1]);
            frame.put_line(row, area.left, &line);
        }
        let keys: &[(&str, &str)] = match self.mode {
            Mode::Choosing => &[
                ("Enter", "terminal-resume"),
                ("R", "rename"),
                ("X", "delete"),
                ("Esc", "terminal-menu"),
            ],
            Mode::Renaming(_) => &[("Enter", "rename"), ("Esc", "terminal-cancel")],
            Mode::AskingToDelete => {
                &[("Enter", "terminal-delete-for-good"), ("Esc", "terminal-cancel")]
            }
        };
        let keys = keys.iter().map(|&(key, label)| (key.into(), text.get(label))).collect();
        frame.put_centred(area.bottom() - 1, frame.area(), &card::keys(keys, frame.area().cols));
    }
}
