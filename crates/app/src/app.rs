//! The frame round every screen.

use eframe::egui::{
    self, CentralPanel, Context, Event, Frame, Id, Key, Modifiers, Ui, ViewportCommand, accesskit,
};
use mazewing_core::Maze;
use mazewing_game::{Game, Language, Origin, Profile, Run, Settings, Storage, Text};

use crate::files::{Disk, Files, Picked};
use crate::screens::{Screen, Start};
use crate::shell::{Go, Shell};
use crate::style::{self, Palette};
use crate::{gamepad, menu, overlays};

/// The interface is enlarged only as far as leaves the window this many points each way.
const LEAST_SIDE: f32 = 340.0;

/// What the window starts with.
pub struct Launch {
    /// Where settings, records and saves are kept.
    pub storage: Box<dyn Storage>,
    /// How the player's own files are read and written.
    pub disk: Disk,
    /// The language to use until the player chooses one.
    pub language: Language,
    /// What to show in place of the start screen.
    pub opening: Option<Opening>,
    /// Called with the moves of each win.
    pub on_win: Box<dyn FnMut(u32)>,
}

/// Something that was named on the command line.
pub enum Opening {
    /// A maze to play at once.
    Maze(Box<Maze>, Origin),
    /// A run to race.
    Run(Run),
    /// The name and content of a file that may need a look, or a click, before it can be played.
    File(String, Vec<u8>),
}

/// The whole window.
pub struct App {
    shell: Shell,
    /// The start screen is at the bottom, and the one in use on top.
    screens: Vec<Box<dyn Screen>>,
    applied: Option<Settings>,
    may_close: bool,
    /// A text field had the keyboard when the last frame ended.
    was_typing: bool,
    gamepads: Option<gamepad::Feed>,
}

impl App {
    /// Sets up `ctx` and the first screen.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        style::install_fonts(ctx);
        // The interface scale is a setting, and the maze has a zoom of its own.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let profile = Profile::open(launch.storage);
        let mut shell = Shell {
            ctx: ctx.clone(),
            text: Text(profile.settings().language.unwrap_or(launch.language)),
            palette: Palette::of(profile.settings().look),
            profile,
            sprites: Default::default(),
            files: Files::new(launch.disk),
            system_language: launch.language,
            on_win: launch.on_win,
            speaker: crate::sound::player(),
            last_run: None,
            last_saved: None,
            going: None,
            dialogs: Vec::new(),
            busy: None,
            toast: None,
            announcement: String::new(),
        };
        let start = Start::new(&mut shell);
        match launch.opening {
            Some(Opening::Maze(maze, origin)) => shell.play_maze(maze.into(), origin),
            Some(Opening::Run(run)) => shell.race(run),
            Some(Opening::File(name, bytes)) => shell.open_file(Picked { name, bytes }),
            None => {}
        }
        Self {
            shell,
            screens: vec![Box::new(start)],
            applied: None,
            may_close: false,
            was_typing: false,
            gamepads: gamepad::feed(ctx),
        }
    }

    /// The name of the screen in use.
    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// The game on the screen in use, if it has one.
    pub fn game(&self) -> Option<&Game> {
        self.screens.last()?.game()
    }

    /// Whether work is going on behind a progress bar, or a screen is about to change.
    pub fn is_busy(&self) -> bool {
        self.shell.busy.is_some() || self.shell.going.is_some()
    }

    /// The last thing said to a screen reader.
    pub fn announcement(&self) -> &str {
        &self.shell.announcement
    }

    /// Plays a share code, a level or a day, as from a link.
    pub fn open_code(&mut self, code: &str) {
        self.shell.play_code(code);
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.shell.text.0
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let shell = &mut self.shell;
        let largest =
            (ctx.content_rect().size().min_elem() * ctx.zoom_factor() / LEAST_SIDE).max(1.0);
        // Tenths, so that rounding cannot keep the size and the scale chasing each other.
        ctx.set_zoom_factor(
            (f32::from(shell.settings().scale_percent) / 100.0)
                .min((10.0 * largest + 0.01).floor() / 10.0),
        );
        if self.applied.as_ref() == Some(shell.settings()) {
            return;
        }
        let settings = self.applied.insert(shell.settings().clone());
        (shell.text, shell.palette) =
            (Text(settings.language.unwrap_or(shell.system_language)), Palette::of(settings.look));
        shell.palette.apply(ctx, settings.reduced_motion);
        ctx.send_viewport_cmd(ViewportCommand::Title(shell.say("window-title")));
        if !shell.can_show(shell.text.0) {
            shell.toast(Text(Language::English).get("no-font"));
        }
        ctx.request_repaint();
    }

    fn change_screen(&mut self, ctx: &Context) {
        let Some(mut go) = self.shell.going.take() else { return };
        let work = self.screens.iter().rposition(|old| old.holds_work()).unwrap_or(0);
        let kept = match &go {
            Go::ToWork => work + 1,
            Go::To(new) => {
                let same = self.screens[work..].iter().position(|old| old.name() == new.name());
                same.map_or(self.screens.len(), |same| work + same)
            }
            Go::Back => self.screens.len() - 1,
            Go::Home | Go::Quit => 1,
        };
        if let Some(top) = self.screens.last_mut() {
            top.hide(&mut self.shell);
        }
        for leaving in self.screens.iter_mut().skip(kept.max(1)).rev() {
            let Some(allowed) = leaving.before_leaving(&mut self.shell, go) else { return };
            go = allowed;
        }
        self.screens.truncate(kept.max(1));
        ctx.memory_mut(|memory| memory.stop_text_input());
        match go {
            Go::To(new) => self.screens.push(new),
            Go::Quit => {
                self.may_close = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            _ => self.screens.last_mut().into_iter().for_each(|top| top.reveal(&mut self.shell)),
        }
    }

    /// Keys and drops that work on every screen.
    fn take_global_input(&mut self, ctx: &Context) {
        let shell = &mut self.shell;
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            shell.go(Go::Quit);
        }
        if shell.is_covered() {
            return;
        }
        shell.take_dropped_file(ctx, Shell::open_file);
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::O) {
            // A browser shows its picker after a click or a plain key, but not after a shortcut.
            if cfg!(target_arch = "wasm32") {
                shell.open(crate::screens::Open::default());
            } else {
                shell.pick_file(Shell::open_file);
            }
        } else if pressed(Modifiers::COMMAND, Key::Q) {
            shell.go(Go::Quit);
        } else if pressed(Modifiers::NONE, Key::F1) {
            self.screens.last().into_iter().for_each(|screen| screen.help(shell));
        }
        let pasted = ctx.input(|input| {
            input.events.iter().find_map(|event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        if let Some(text) = pasted.filter(|_| !ctx.text_edit_focused()) {
            shell.open_pasted(text);
        }
    }

    fn show_announcement(&self, ui: &Ui) {
        let id = Id::unique("announcement");
        ui.interact(
            egui::Rect::from_min_size(ui.max_rect().min, egui::Vec2::ZERO),
            id,
            egui::Sense::hover(),
        );
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Assertive);
            node.set_label(self.shell.announcement.as_str());
        });
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.apply_settings(ctx);
        self.take_global_input(ctx);
        self.change_screen(ctx);
        // A dialog opened by a key must not be closed by the same press.
        let was_covered = self.shell.is_covered();
        let escape_is_free = !was_covered && !egui::Popup::is_any_open(ctx);

        let (has_menu, shell) = (self.screens.len() > 1, &mut self.shell);
        let is_over_work = self.screens.iter().rev().skip(1).any(|under| under.holds_work());
        let Some(screen) = self.screens.last_mut() else { return };
        if has_menu {
            menu::show(ui, shell, screen.as_mut(), is_over_work);
        }
        CentralPanel::default()
            .frame(Frame::new().fill(shell.palette.page))
            .show(ui, |ui| screen.show(ui, shell));
        let is_typing = std::mem::replace(&mut self.was_typing, ctx.text_edit_focused())
            && !screen.keeps_focus_in_a_field();
        if has_menu
            && escape_is_free
            && !is_typing
            && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            shell.go(Go::Back);
        }
        for notice in shell.profile.take_notices() {
            shell.tell(shell.say("notice"), notice.describe(&shell.text));
        }
        if was_covered || !shell.is_covered() {
            overlays::show(ctx, shell);
        } else {
            ctx.request_repaint();
        }
        self.show_announcement(ui);
        if self.applied.as_ref() != Some(self.shell.settings()) {
            ctx.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        let takes_moves = self.screens.last().is_some_and(|screen| screen.takes_moves())
            && !self.shell.is_covered();
        if let Some(feed) = &mut self.gamepads {
            feed(input, takes_moves.then(|| self.shell.settings()));
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.shell.palette.page.to_normalized_gamma_f32()
    }
}
