//! The menu: what it offers, and what each key does in it.

use crossterm::event::KeyCode;
use mazewing_core::Recipe;
use mazewing_game::{Control, Game, Language, Look, Origin, Records, Save, Source, journey, next};

use super::events::Key;
use super::frame::Area;
use super::play_screen::room_for_maze;
use super::session::{Next, Session};
use crate::entropy::game_seed;
use crate::system::today;

const CLASSIC_SIZES: [u32; 3] = [25, 35, 45];
const LEAST_SIDE: u32 = 6;
/// Enough for the share code of any recipe, and of a drawn maze of ordinary size.
const MOST_TYPED: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Continue,
    MyMazes,
    Classic(u32),
    /// A size or a share code, to be typed.
    Other,
    /// The largest maze that needs no scrolling.
    Fitted,
    Journey,
    Daily,
    Puzzle,
    Look,
    Language,
    Quit,
}

/// The entries that the keys from 1 choose.
pub const NUMBERED: [Entry; 5] = [
    Entry::Classic(CLASSIC_SIZES[0]),
    Entry::Classic(CLASSIC_SIZES[1]),
    Entry::Classic(CLASSIC_SIZES[2]),
    Entry::Other,
    Entry::Fitted,
];

pub struct Menu {
    pub entries: Vec<Entry>,
    pub chosen: usize,
    /// The newest first.
    pub games: Vec<mazewing_game::Entry<Save>>,
    pub level: u8,
    /// What has been typed for [`Entry::Other`], while that is open.
    pub typed: Option<String>,
    /// What is wrong with it.
    pub fault: Option<String>,
    /// A small maze, for ornament.
    pub sample: Option<Game>,
}

/// The levels that can be played here. Those of other shapes cannot be, so they must not bar the
/// way to the rest.
fn open_levels(records: &Records) -> impl Iterator<Item = u8> {
    let follows_a_win = |level: u8| {
        (1..level)
            .rfind(|&before| journey::is_flat_and_square(before))
            .is_some_and(|it| records.stars(it) > 0)
    };
    journey::LEVELS.filter(move |&level| {
        journey::is_flat_and_square(level) && (records.is_unlocked(level) || follows_a_win(level))
    })
}

/// Rows and columns of blocks.
pub fn fitted_size(screen: Area) -> (u32, u32) {
    let room = room_for_maze(screen);
    let side = |tiles: i32| tiles.max(LEAST_SIDE as i32) as u32;
    (side(room.rows), side(room.cols / 2))
}

/// The choice `step` places from `current`, going round.
fn cycled<T: Copy + PartialEq>(all: &[T], current: T, step: isize) -> T {
    let place = all.iter().position(|&other| other == current).unwrap_or(0);
    all.get((place as isize + step).rem_euclid(all.len().max(1) as isize) as usize)
        .copied()
        .unwrap_or(current)
}

impl Menu {
    pub fn new(session: &mut Session) -> Self {
        session.profile.refresh_records();
        let games = session.profile.saved_games();
        let mut entries =
            if games.is_empty() { Vec::new() } else { vec![Entry::Continue, Entry::MyMazes] };
        entries.extend(NUMBERED);
        entries.extend([Entry::Journey, Entry::Daily, Entry::Puzzle]);
        entries.extend(session.palette.has_shades().then_some(Entry::Look));
        entries.extend([Entry::Language, Entry::Quit]);
        let records = session.profile.records();
        let level = open_levels(records)
            .find(|&level| records.stars(level) == 0)
            .or(open_levels(records).last())
            .unwrap_or(1);
        let sample = Recipe::new(7, 6).seed(game_seed()).generate();
        let sample = sample.and_then(|maze| Game::new(maze.into(), Origin::Made)).ok();
        Self { entries, chosen: 0, games, level, typed: None, fault: None, sample }
    }

    pub fn press(&mut self, key: Key, session: &mut Session, screen: Area) -> Next {
        if self.typed.is_some() {
            return self.type_in(key, session);
        }
        let count = self.entries.len();
        match (key.code, session.control(key)) {
            (KeyCode::Char(digit @ '1'..='5'), _) => {
                let entry = NUMBERED[digit as usize - '1' as usize];
                self.chosen = self.entries.iter().position(|&other| other == entry).unwrap_or(0);
                return self.choose(session, screen);
            }
            (KeyCode::Enter | KeyCode::Char(' '), _) => return self.choose(session, screen),
            (KeyCode::Up | KeyCode::BackTab, _) | (_, Some(Control::Up)) => {
                self.chosen = (self.chosen + count - 1) % count;
            }
            (KeyCode::Down | KeyCode::Tab, _) | (_, Some(Control::Down)) => {
                self.chosen = (self.chosen + 1) % count;
            }
            (KeyCode::Left, _) | (_, Some(Control::Left)) => self.change(-1, session),
            (KeyCode::Right, _) | (_, Some(Control::Right)) => self.change(1, session),
            (KeyCode::Char('q') | KeyCode::Esc, _) => return Next::Quit,
            _ => {}
        }
        Next::Stay
    }

    fn change(&mut self, step: isize, session: &mut Session) {
        match self.entries[self.chosen] {
            Entry::Journey => {
                self.level = cycled(
                    &Vec::from_iter(open_levels(session.profile.records())),
                    self.level,
                    step,
                );
            }
            Entry::Look => {
                session.profile.change_settings(|it| it.look = cycled(&Look::ALL, it.look, step));
            }
            Entry::Language => {
                let language = cycled(&Language::ALL, session.text().0, step);
                session.profile.change_settings(|settings| settings.language = Some(language));
            }
            _ => {}
        }
    }

    fn choose(&mut self, session: &mut Session, screen: Area) -> Next {
        let sized = |(rows, cols)| Next::Play(next::classic(rows, cols, game_seed()).into());
        match self.entries[self.chosen] {
            Entry::Continue => {
                // Another window may have played since the menu was shown.
                let newest = session.profile.saved_games().into_iter().next();
                return newest.map_or(Next::Menu, |newest| session.resume(&newest.slot));
            }
            Entry::MyMazes => return Next::MyMazes,
            Entry::Classic(side) => return sized((side, side)),
            Entry::Fitted => return sized(fitted_size(screen)),
            Entry::Journey => return Next::Play(Source::Origin(Origin::Journey(self.level))),
            Entry::Daily => return Next::Play(Source::Origin(Origin::Daily(today()))),
            Entry::Puzzle => return Next::Play(Source::Origin(Origin::Puzzle(today()))),
            Entry::Quit => return Next::Quit,
            Entry::Other => self.typed = Some(String::new()),
            Entry::Look | Entry::Language => self.change(1, session),
        }
        Next::Stay
    }

    fn type_in(&mut self, key: Key, session: &Session) -> Next {
        let typed = self.typed.get_or_insert_default();
        self.fault = None;
        match key.code {
            KeyCode::Char(symbol) if typed.len() < MOST_TYPED => typed.push(symbol),
            KeyCode::Backspace => drop(typed.pop()),
            KeyCode::Esc => self.typed = None,
            KeyCode::Enter => match source_for(typed.trim(), session) {
                Ok(source) => return Next::Play(source),
                Err(fault) => self.fault = Some(fault),
            },
            _ => {}
        }
        Next::Stay
    }
}

/// Reads `30`, `30 40`, `30x40`, or whatever [`Source::from_text`] does.
fn source_for(typed: &str, session: &Session) -> Result<Source, String> {
    let text = session.text();
    if let Some(source) = Source::from_text(typed, today) {
        return source.map_err(|error| text.phrase(error.phrase()));
    }
    let words = typed.split([' ', 'x', '×', '*', ',']).filter(|word| !word.is_empty());
    let (rows, cols) = match words.map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok(&[side]) => (side, side),
        Ok(&[rows, cols]) => (rows, cols),
        _ => return Err(text.get("terminal-not-a-size")),
    };
    if rows.min(cols) < LEAST_SIDE {
        return Err(text.with("terminal-too-small", &[("least", &LEAST_SIDE)]));
    }
    let recipe = next::classic(rows, cols, game_seed());
    recipe.check().map_err(|error| text.phrase(error.phrase()))?;
    Ok(recipe.into())
}
