//! The frame round every screen.

use std::sync::Arc;

use eframe::egui::{
    self, CentralPanel, Context, Event, Frame, Id, Key, Modifiers, Popup, Sense, Ui, UiBuilder,
    ViewportCommand,
};
use mazewing_core::Maze;
use mazewing_game::{Game, Language, Notice, Profile, Settings, Source, Storage, Text};

use crate::bot::BotCommand;
use crate::files::{Picked, Picker};
use crate::host::Host;
use crate::navigation::{Go, Route};
use crate::overlays::Answer;
use crate::raw_input::{DragPacer, RepeatFilter};
use crate::screen_stack::ScreenStack;
use crate::shell::{Request, Shell};
use crate::style::{self, Palette};
use crate::{gamepad, menu, overlays};

/// The interface is enlarged only as far as leaves the window this many points each way.
const LEAST_SIDE: f32 = 340.0;

/// What the window starts with.
pub struct Launch {
    /// Where settings, records, games and drawings are kept.
    pub storage: Box<dyn Storage>,
    /// What the platform provides.
    pub host: Host,
    /// What to show in place of the start screen.
    pub opening: Option<Opening>,
}

/// Something that was named on the command line, or that a page was given.
pub enum Opening {
    /// A maze to play at once.
    Game(Source),
    /// The name and content of a file that may need a look, or a click, before it can be played.
    File(String, Vec<u8>),
    /// A link, a share code, or a maze as text.
    Text(String),
    /// A maze, and a bot to watch in it.
    Bot(Arc<Maze>, BotCommand),
}

/// The whole window.
pub struct App {
    shell: Shell,
    screens: ScreenStack,
    applied: Option<Settings>,
    may_close: bool,
    /// A text field had the keyboard when the last frame ended.
    was_typing: bool,
    gamepads: Option<gamepad::Feed>,
    repeats: RepeatFilter,
    drags: DragPacer,
}

impl App {
    /// Sets up `ctx` and the first screen.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        Self::with_picker(ctx, launch, Picker::default())
    }

    pub(crate) fn with_picker(ctx: &Context, launch: Launch, picker: Picker) -> Self {
        style::install_fonts(ctx);
        // The interface scale is a setting, and the maze has a zoom of its own.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut shell = Shell::new(ctx, Profile::open(launch.storage), launch.host, picker);
        let mut app = Self {
            screens: ScreenStack::new(&mut shell),
            shell,
            applied: None,
            may_close: false,
            was_typing: false,
            gamepads: gamepad::feed(ctx),
            repeats: RepeatFilter::default(),
            drags: DragPacer::default(),
        };
        if let Some(opening) = launch.opening {
            app.open(opening);
        }
        app
    }

    /// Opens something from outside, in place of any message that is open.
    pub fn open(&mut self, opening: Opening) {
        open_from_outside(&mut self.shell, opening);
    }

    /// Closes the dialog on top or, with none, goes back a screen.
    pub fn go_back(&mut self) {
        let overlays = &mut self.shell.overlays;
        if overlays.dialogs.pop().is_none() && overlays.busy.take().is_none() {
            self.shell.go(Go::Back);
        }
        self.shell.ctx.request_repaint();
    }

    /// How many times Back would lead to another screen.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    /// Whether closing the window would lose a drawing that could not be stored.
    pub fn has_unstored_work(&self) -> bool {
        self.screens.unstored_maze().is_some()
    }

    /// The name of the screen in use.
    pub fn screen_name(&self) -> &'static str {
        self.screens.top().name
    }

    /// The game on the screen in use, if it has one.
    pub fn game(&self) -> Option<&Game> {
        self.screens.top().screen.game()
    }

    /// Whether work is going on behind a progress bar, or a screen is about to change.
    pub fn is_busy(&self) -> bool {
        self.shell.is_busy()
    }

    /// The last thing said to a screen reader.
    pub fn announcement(&self) -> &str {
        self.shell.announcer.said()
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.shell.style.text.0
    }

    /// Saves what is open, and returns the way back to it for an app that takes this one's place.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn suspend(&mut self) -> Option<Route> {
        use mazewing_game::{NewGame, Start};

        let top = self.screens.top_mut();
        top.screen.hide(&mut self.shell);
        Some(match top.name {
            "play" => Route::Play(
                NewGame { game: top.screen.game()?.restarted(), start: Start::Newest }.into(),
            ),
            "edit" => Route::Edit(crate::navigation::ToEdit::Maze(top.screen.maze()?)),
            "learn" => Route::Learn(None),
            "print" => Route::Print(top.screen.maze()),
            "custom" => Route::Custom,
            _ => return None,
        })
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn resume(&mut self, route: Route) {
        self.shell.open(route);
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let shell = &mut self.shell;
        shell.style.is_touch = ctx.input(|input| input.has_touch_screen());
        let largest =
            (ctx.content_rect().size().min_elem() * ctx.zoom_factor() / LEAST_SIDE).max(1.0);
        // Tenths, so that rounding cannot keep the size and the scale chasing each other.
        let largest = (10.0 * largest + 0.01).floor() / 10.0;
        ctx.set_zoom_factor((f32::from(shell.settings().scale_percent) / 100.0).min(largest));
        if self.applied.as_ref() == Some(shell.settings()) {
            return;
        }
        let settings = self.applied.insert(shell.settings().clone());
        shell.style.text = Text(settings.language.unwrap_or(shell.host.language));
        shell.style.look = settings.look;
        shell.style.palette = Palette::of(settings.look);
        shell.style.palette.apply(ctx, settings.reduced_motion);
        ctx.send_viewport_cmd(ViewportCommand::Title(shell.say("window-title")));
        if !shell.can_show(shell.style.text.0) {
            shell.toast(Text(Language::English).get("no-font"));
        }
        ctx.request_repaint();
    }

    fn change_screen(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.shell.spoilers.is_agreed) {
            self.screens.count_answer_as_hint(&mut self.shell);
        }
        if let Some(Request { go, may_lose_work }) = self.shell.take_request() {
            let is_quitting = matches!(go, Go::Quit);
            self.may_close = self.screens.go(go, may_lose_work, &mut self.shell) && is_quitting;
            if self.may_close {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            self.shell.announcer.forget_topics();
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        self.shell.spoilers.unspoilt = self.screens.unspoilt_maze();
        let is_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if std::mem::take(&mut self.shell.recent.has_restored) || is_back {
            self.screens.top_mut().screen.refresh(&mut self.shell);
        }
    }

    /// Keys, pastes and drops that work on every screen.
    fn take_global_input(&mut self, ctx: &Context) {
        let shell = &mut self.shell;
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            shell.go(Go::Quit);
        }
        shell.follow_copying();
        shell.take_dropped_file(ctx, |shell, file| {
            open_from_outside(shell, Opening::File(file.name, file.bytes));
        });
        let pasted = ctx.input(|input| {
            input.events.iter().find_map(|event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        if let Some(text) = pasted.filter(|_| !ctx.text_edit_focused()) {
            open_from_outside(shell, Opening::Text(text));
        }
        if shell.is_covered() {
            return;
        }
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::O) {
            // A browser shows its picker after a click or a plain key, but not after a shortcut.
            if cfg!(target_arch = "wasm32") {
                shell.open(Route::Open);
            } else {
                shell.pick_file(Shell::open_file);
            }
        } else if pressed(Modifiers::COMMAND, Key::Q) {
            shell.go(Go::Quit);
        } else if pressed(Modifiers::NONE, Key::F1) {
            self.screens.top().screen.help(shell);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, had_popup: bool) {
        let shell = &mut self.shell;
        if self.screens.depth() > 0 {
            let is_over_editor = self.screens.is_over("edit");
            menu::show(ui, shell, self.screens.top_mut(), is_over_editor);
        }
        let top = self.screens.top_mut();
        CentralPanel::default().frame(Frame::new().fill(shell.style.palette.page)).show(ui, |ui| {
            let all = ui.max_rect();
            ui.scope_builder(UiBuilder::new().id_salt(top.id), |ui| top.screen.show(ui, shell));
            if had_popup {
                // The click that closes a menu or a list must do nothing else.
                ui.interact(all, Id::unique("under-popup"), Sense::CLICK | Sense::DRAG);
            }
        });
    }

    fn show_notices(&mut self) {
        let shell = &mut self.shell;
        for notice in shell.profile.take_notices() {
            let mut answers = Vec::new();
            if notice == Notice::Full {
                answers
                    .push(Answer::new(shell.say("my-mazes"), |shell| shell.open(Route::MyMazes)));
            }
            shell.ask(shell.say("notice"), notice.describe(&shell.style.text), answers);
        }
    }
}

fn open_from_outside(shell: &mut Shell, opening: Opening) {
    shell.overlays.dialogs.clear();
    shell.overlays.busy = None;
    match opening {
        Opening::Game(source) => shell.play(source),
        Opening::File(name, bytes) => shell.open_file(Picked { name, bytes }),
        Opening::Text(text) => shell.open_text(&text),
        Opening::Bot(maze, command) => shell.open(Route::Bot(maze, command)),
    }
    shell.ctx.request_repaint();
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.apply_settings(ctx);
        self.take_global_input(ctx);
        self.change_screen(ctx);

        // A dialog opened by a key must not be closed by the same press.
        let was_covered = self.shell.is_covered();
        let had_popup = Popup::is_any_open(ctx);
        self.show_screen(ui, had_popup);
        let ends_typing = self.was_typing && !self.screens.top().screen.keeps_focus_in_a_field();
        self.was_typing = ctx.text_edit_focused();
        let is_escape_free = !(was_covered || had_popup || ends_typing) && self.screens.depth() > 0;
        if is_escape_free && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            self.shell.go(Go::Back);
        }

        self.show_notices();
        if was_covered || !self.shell.is_covered() {
            overlays::show(ctx, &mut self.shell, &*self.screens.top().screen);
        } else {
            ctx.request_repaint();
        }
        self.shell.announcer.show(ui);
        if self.applied.as_ref() != Some(self.shell.settings()) {
            ctx.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.repeats.apply(input);
        if self.drags.apply(input) {
            ctx.request_repaint();
        }
        let pad_use = if self.shell.is_covered() {
            gamepad::PadUse::Menus
        } else {
            self.screens.top().screen.pad_use()
        };
        if let Some(feed) = &mut self.gamepads {
            feed(input, pad_use, self.shell.settings());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.shell.style.palette.page.to_normalized_gamma_f32()
    }
}
