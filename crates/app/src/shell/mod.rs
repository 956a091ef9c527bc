//! A screen's way to everything outside itself: other screens, messages, slow work and the profile.
//! `loading` adds the ways into a maze, and `files` the player's files.

mod loading;
mod spoilers;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;
use jiff::civil::Date;
use mazewing_core::{Error, Maze};
use mazewing_files::print::{Artwork, Font, Picture};
use mazewing_game::{Game, Job, Language, Profile, Progress, Settings};

use crate::announcer::Announcer;
use crate::clipboard::Copying;
use crate::files::{Picked, Picker};
use crate::host::{Host, waker};
use crate::navigation::{Go, Route};
use crate::overlays::{Answer, Busy, Dialog, Overlays};
use crate::sound::{self, Cue};
use crate::style::{Style, regular};
use crate::toast::Toast;
pub use spoilers::Spoilers;

/// Work that ends sooner than this is never shown as busy.
const UNNOTICED: Duration = Duration::from_millis(80);

/// Something to do later, such as when a button is pressed.
pub type Action = Box<dyn FnOnce(&mut Shell)>;
/// What a piece of work does with its result, back in the window.
pub type Then = Box<dyn FnOnce(&mut Shell) + Send>;

/// A change of screen that is to happen between two frames.
pub struct Request {
    pub go: Go,
    pub may_lose_work: bool,
}

/// What one screen leaves for another.
#[derive(Default)]
pub struct Recent {
    /// The game that was last put aside, for Learn to race.
    pub game: Option<Game>,
    /// The file that was last read, for a second look.
    pub file: Option<Arc<Picked>>,
    /// A backup has been added, which the screen in use does not show yet.
    pub has_restored: bool,
    /// The last maze that Custom made with an outline or letters for Print to draw.
    pub artwork: Option<(Arc<Maze>, Artwork)>,
    pub own_files: OwnFiles,
    /// The player last chose to see a game from inside.
    pub is_inside: bool,
}

/// Fonts and pictures that the user has opened. They can be megabytes each, which a browser has no
/// room to store, so they last only as long as the window.
#[derive(Clone, Default, PartialEq)]
pub struct OwnFiles {
    /// For all text.
    pub fonts: Vec<Font>,
    /// For characters that no other font has.
    pub fallback_fonts: Vec<Font>,
    /// For the start and the goal.
    pub pictures: [Option<Picture>; 2],
}

pub struct Shell {
    pub ctx: Context,
    pub style: Style,
    pub profile: Profile,
    pub host: Host,
    pub overlays: Overlays,
    pub announcer: Announcer,
    pub picker: Picker,
    pub recent: Recent,
    pub spoilers: Spoilers,
    request: Option<Request>,
    copying: Option<Copying>,
    speaker: sound::Player,
}

impl Shell {
    pub fn new(ctx: &Context, profile: Profile, host: Host, picker: Picker) -> Self {
        let settings = profile.settings();
        Self {
            ctx: ctx.clone(),
            style: Style::new(settings.language.unwrap_or(host.language), settings.look),
            profile,
            host,
            overlays: Overlays::default(),
            announcer: Announcer::default(),
            picker,
            recent: Recent::default(),
            spoilers: Spoilers::default(),
            request: None,
            copying: None,
            speaker: sound::player(),
        }
    }

    pub fn say(&self, id: &str) -> String {
        self.style.say(id)
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        self.style.say_with(id, values)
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

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn today(&self) -> Date {
        (self.host.system.today)()
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.host.system.fresh_seed)()
    }

    /// The time of this frame, since the window opened.
    pub fn now(&self) -> Duration {
        Duration::from_secs_f64(self.ctx.input(|input| input.time).max(0.0))
    }

    pub fn open(&mut self, route: Route) {
        self.go(Go::To(route));
    }

    pub fn go(&mut self, go: Go) {
        self.request = Some(Request { go, may_lose_work: false });
        self.ctx.request_repaint();
    }

    pub fn go_even_if_work_is_lost(&mut self, go: Go) {
        self.request = Some(Request { go, may_lose_work: true });
        self.ctx.request_repaint();
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Whether work is going on, or a screen is about to change.
    pub fn is_busy(&self) -> bool {
        self.overlays.busy.is_some() || self.request.is_some() || self.copying.is_some()
    }

    /// Whether something lies over the screen, and should have the keys to itself.
    pub fn is_covered(&self) -> bool {
        !self.overlays.dialogs.is_empty() || self.overlays.busy.is_some()
    }

    pub fn announce(&mut self, line: String) {
        self.announcer.say(line);
    }

    /// A line that shows for a few seconds.
    pub fn toast(&mut self, line: String) {
        self.announce(line.clone());
        self.overlays.toast = Some(Toast::new(&self.ctx, line));
    }

    /// A message that stays until it is dismissed.
    pub fn tell(&mut self, title: String, body: String) {
        self.ask(title, body, Vec::new());
    }

    /// A question with a button for each answer, and one to cancel.
    pub fn ask(&mut self, title: String, body: String, answers: Vec<Answer>) {
        self.show_dialog(Dialog::Message { title, body, answers });
    }

    /// The same words are never shown twice, as they would be by two clicks on the close button.
    pub fn show_dialog(&mut self, dialog: Dialog) {
        let words = dialog.words();
        self.overlays.dialogs.retain(|other| other.words() != words);
        self.overlays.dialogs.push(dialog);
        self.announce(words);
        self.ctx.request_repaint();
    }

    pub fn refuse(&mut self, error: &Error) {
        self.tell(self.say("cannot-do"), self.style.text.phrase(error.phrase()));
    }

    pub fn copy(&mut self, text: String) {
        self.copying = Some(Copying::begin(&self.ctx, text));
    }

    pub fn copy_code(&mut self, maze: &Maze) {
        match maze.code() {
            Ok(code) => self.copy(code),
            Err(error) => self.refuse(&error),
        }
    }

    /// Says that the text is copied once it is, and else shows it to copy by hand.
    pub fn follow_copying(&mut self) {
        let Some(copying) = self.copying.take() else { return };
        match copying.outcome(&self.ctx) {
            None => self.copying = Some(copying),
            Some(true) => self.toast(self.say("copied")),
            Some(false) => self.show_to_copy(copying.text),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn show_to_copy(&mut self, text: String) {
        self.tell(self.say("not-copied"), format!("{}\n\n{text}", self.say("copy-by-hand")));
    }

    /// Text in the page can be selected and copied by the browser's own means.
    #[cfg(target_arch = "wasm32")]
    fn show_to_copy(&mut self, text: String) {
        crate::browser::page::show_to_copy(
            &self.say("not-copied"),
            &self.say("copy-by-hand"),
            &text,
            &self.say("ok"),
        );
    }

    pub fn sound(&mut self, cue: Cue) {
        if let Some(play) = self.speaker.as_mut().filter(|_| !self.profile.settings().muted) {
            play(cue);
        }
    }

    pub fn toggle_mute(&mut self) {
        if !sound::IS_BUILT_IN {
            return self.toast(self.say("no-sound"));
        }
        self.profile.change_settings(|settings| settings.muted ^= true);
        self.toast(self.say(if self.settings().muted { "sound-off" } else { "sound-on" }));
    }

    /// Does `slice` until it gives a result, as a [`Job`] does. If that takes a while, `label` is
    /// shown with the progress and a way to cancel.
    pub fn work(
        &mut self,
        label: String,
        slice: impl FnMut(&Progress) -> Option<Then> + Send + 'static,
    ) {
        self.await_job(label, Job::new(&waker(&self.ctx), slice));
    }

    /// As [`work`](Self::work), for a job that has begun.
    pub fn await_job(&mut self, label: String, mut job: Job<Then>) {
        if let Some(then) = job.wait(UNNOTICED) {
            return then(self);
        }
        self.announce(label.clone());
        self.overlays.busy = Some(Busy { label, remark: None, job });
    }

    /// Like [`work`](Self::work), for work that cannot be sliced.
    pub fn work_once<T: Send + 'static>(
        &mut self,
        label: String,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let mut work = Some(work);
        self.work_in_slices(label, move |_| work.take().map(|work| work()), then);
    }

    /// Like [`work`](Self::work), with the result handed to `then`.
    pub fn work_in_slices<T: Send + 'static>(
        &mut self,
        label: String,
        mut slice: impl FnMut(&Progress) -> Option<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let mut then = Some(then);
        self.work(label, move |progress| {
            let result = slice(progress)?;
            let then = then.take()?;
            Some(Box::new(move |shell: &mut Self| then(shell, result)))
        });
    }
}
