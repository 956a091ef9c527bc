//! What every screen shares.

use std::fmt::Display;
use std::time::Duration;

use eframe::egui::Context;
use jiff::civil::Date;
use mazewing_core::{Grid, Shape};
use mazewing_draw::Theme;
use mazewing_game::{Game, Language, Origin, Profile, Settings, Text};

use crate::files::Files;
use crate::job::{Job, Progress};
use crate::overlays::{Busy, Dialog, Toast};
use crate::screens::Screen;
use crate::sound;
use crate::sprites::Sprites;
use crate::style::{Palette, regular, theme_of};

/// What a piece of work does with its result, back in the window.
pub type Then = Box<dyn FnOnce(&mut Shell) + Send>;

pub enum Go {
    /// Opens a screen over this one, or in place of another of its kind.
    To(Box<dyn Screen>),
    Back,
    /// Back to the screen under this one that holds work.
    ToWork,
    Home,
    Quit,
}

pub struct Shell {
    pub ctx: Context,
    pub profile: Profile,
    pub text: Text,
    pub palette: Palette,
    pub sprites: Sprites,
    pub files: Files,
    pub system_language: Language,
    pub on_win: Box<dyn FnMut(u32)>,
    pub speaker: sound::Player,
    /// The game that was last put aside, for Learn to race.
    pub last_run: Option<Game>,
    /// The maze that was last saved in the format that holds all of it.
    pub last_saved: Option<std::sync::Arc<mazewing_core::Maze>>,
    pub going: Option<Go>,
    pub dialogs: Vec<Dialog>,
    pub busy: Option<Busy>,
    pub toast: Option<Toast>,
    /// The last thing said to a screen reader.
    pub announcement: String,
}

impl Shell {
    /// The message with this name, in the player's language.
    pub fn say(&self, id: &str) -> String {
        self.text.get(id)
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        self.text.with(id, values)
    }

    /// Whether there is a font for a language. A browser finds its own.
    pub fn can_show(&self, language: Language) -> bool {
        cfg!(target_arch = "wasm32")
            || self.ctx.fonts_mut(|fonts| fonts.has_glyphs(&regular(15.0), language.own_name()))
    }

    /// A language's name for itself, unless that would show as boxes.
    pub fn name_of(&self, language: Language) -> String {
        if self.can_show(language) { language.own_name().into() } else { language.tag().into() }
    }

    pub fn size_of(&self, grid: &Grid) -> String {
        let flat = match grid.shape() {
            Shape::Circle => self.say_with("size-rings", &[("rings", &grid.rows())]),
            _ => format!("{} × {}", grid.rows(), grid.cols()),
        };
        if grid.floors() > 1 {
            self.say_with("size-floors", &[("size", &flat), ("floors", &grid.floors())])
        } else {
            flat
        }
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// The theme for a maze that is not a level.
    pub fn theme(&self) -> Theme {
        theme_of(self.settings().look, &Origin::Made)
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.go(Go::To(Box::new(screen)));
    }

    pub fn go(&mut self, go: Go) {
        self.going = Some(go);
        self.ctx.request_repaint();
    }

    /// Whether something lies over the screen, and should have the keys to itself.
    pub fn is_covered(&self) -> bool {
        !self.dialogs.is_empty() || self.busy.is_some()
    }

    /// A line that shows for a few seconds.
    pub fn toast(&mut self, line: String) {
        self.announce(line.clone());
        self.toast = Some(Toast::new(&self.ctx, line));
    }

    /// A message that stays until it is dismissed.
    pub fn tell(&mut self, title: String, body: String) {
        self.announce(format!("{title}. {body}"));
        self.dialogs.push(Dialog::Message { title, body });
        self.ctx.request_repaint();
    }

    pub fn refuse(&mut self, error: &mazewing_core::Error) {
        self.tell(self.say("cannot-do"), self.text.phrase(error.phrase()));
    }

    pub fn announce(&mut self, line: String) {
        // A live region speaks only when its text changes, and the same news twice is still news.
        self.announcement = if line == self.announcement { line + " " } else { line };
    }

    pub fn copy(&mut self, text: String) {
        self.ctx.copy_text(text);
        self.toast(self.say("copied"));
    }

    /// Does `slice` until it gives a result, as a [`Job`] does. If that takes a while, `label` is
    /// shown with the progress and a way to cancel.
    pub fn work(
        &mut self,
        label: String,
        slice: impl FnMut(&Progress) -> Option<Then> + Send + 'static,
    ) {
        let mut job = Job::new(&self.ctx, slice);
        match job.wait(Duration::from_millis(80)) {
            Some(then) => then(self),
            None => self.busy = Some(Busy { label, job }),
        }
    }

    /// Like [`work`](Self::work), for work that cannot be sliced.
    pub fn work_once<T: Send + 'static>(
        &mut self,
        label: String,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let mut parts = Some((work, then));
        self.work(label, move |_| {
            let (work, then) = parts.take()?;
            let result = work();
            Some(Box::new(move |shell: &mut Self| then(shell, result)))
        });
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

/// The browser knows the time zone, which spares the download a database of them.
#[cfg(target_arch = "wasm32")]
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
        .unwrap_or_default()
}

/// 32 bits keep share codes short. With no entropy to be had, the clock will do for a game.
pub fn fresh_seed() -> u64 {
    let by_the_clock = |_| web_time::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    getrandom::u32().unwrap_or_else(by_the_clock).into()
}
