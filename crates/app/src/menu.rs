//! The menu bar.

use std::sync::Arc;

use eframe::egui::{
    Align, Button, Frame, Layout, MenuBar, Panel, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};
use mazewing_core::Maze;
use mazewing_draw::Sprite;
use mazewing_files::{Format, WriteOptions};
use mazewing_game::{Language, Look};

use crate::screens::{Help, Open, Preferences, Screen, edit, learn, print};
use crate::shell::{Go, Shell};
use crate::widgets::{self, Emphasis, Icon};

/// One line of a menu, with the keys that do the same. True if it was chosen.
pub fn item(ui: &mut Ui, shell: &Shell, id: &str, keys: &str) -> bool {
    let label = shell.say(id);
    let response = ui.add(Button::new(&label).shortcut_text(keys));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));
    response.clicked()
}

/// A menu that scrolls if the window is too low for it.
pub fn list(ui: &mut Ui, label: String, items: impl FnOnce(&mut Ui)) {
    ui.menu_button(label, |ui| widgets::within_the_window(ui, 70.0, items));
}

pub fn show(ui: &mut Ui, shell: &mut Shell, screen: &mut dyn Screen, is_over_work: bool) {
    let frame = Frame::new().fill(shell.palette.card).inner_margin(vec2(10.0, 6.0));
    Panel::top("menu").frame(frame).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) =
                (vec2(11.0, 5.0), 2.0);
            if screen.needs_back_button()
                && widgets::icon_button(
                    ui,
                    shell,
                    Icon::Back,
                    &shell.say("back"),
                    32.0,
                    Emphasis::Quiet,
                )
                .clicked()
            {
                shell.go(Go::Back);
            }
            let (rect, home) = ui.allocate_exact_size(vec2(42.0, 32.0), Sense::click());
            shell.sprites.paint(ui.painter(), Sprite::Butterfly, rect.center(), 32.0);
            if widgets::as_button(ui, shell, home, &shell.say("start-screen"), 8.0)
                .on_hover_text(shell.say("start-screen"))
                .clicked()
            {
                shell.go(Go::Home);
            }
            list(ui, shell.say("menu-game"), |ui| game_menu(ui, shell, screen));
            screen.menus(ui, shell);
            list(ui, shell.say("menu-view"), |ui| {
                screen.view_items(ui, shell);
                view_menu(ui, shell);
            });
            ui.menu_button(shell.say("help"), |ui| {
                if item(ui, shell, "how-to-play", "F1") {
                    shell.open(Help);
                }
            });
            if is_over_work {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let id = if ui.available_width() < 170.0 {
                        "edit-return-short"
                    } else {
                        "edit-return"
                    };
                    let label = RichText::new(shell.say(id)).color(shell.palette.on_primary);
                    if ui.add(Button::new(label).fill(shell.palette.primary)).clicked() {
                        shell.go(Go::ToWork);
                    }
                });
            }
        });
    });
}

fn game_menu(ui: &mut Ui, shell: &mut Shell, screen: &mut dyn Screen) {
    screen.game_items(ui, shell);
    if item(ui, shell, "menu-open", "Ctrl+O") {
        shell.pick_file(Shell::open_file);
    }
    crate::screens::import::menu_item(ui, shell);
    if item(ui, shell, "menu-enter-code", "Ctrl+V") {
        shell.open(Open::default());
    }
    if let Some(maze) = screen.maze() {
        list(ui, shell.say("menu-save"), |ui| save_menu(ui, shell, &maze, |_| {}));
        if item(ui, shell, "copy-code", "") {
            shell.copy_code(&maze);
        }
        ui.separator();
        type Door = fn(&mut Shell, Arc<Maze>);
        let doors: [(_, Door); 3] =
            [("learn", learn::open_maze), ("edit", edit::open_maze), ("print", print::open_maze)];
        let own = screen.name();
        for (name, open) in doors.into_iter().filter(|(name, _)| *name != own) {
            if item(ui, shell, &format!("menu-to-{name}"), "") {
                screen.lend_maze();
                open(shell, maze.clone());
            }
        }
    }
    ui.separator();
    if item(ui, shell, "start-screen", "") {
        shell.go(Go::Home);
    }
    if cfg!(not(target_arch = "wasm32")) && item(ui, shell, "menu-quit", "Ctrl+Q") {
        shell.go(Go::Quit);
    }
}

/// The formats that can hold a maze. `saved` follows a save that worked.
pub fn save_menu(
    ui: &mut Ui,
    shell: &mut Shell,
    maze: &Arc<Maze>,
    saved: impl FnOnce(&mut Shell) + Clone + Send + 'static,
) {
    let offered = Format::ALL.iter().filter(|&&format| format.holds(maze) && format != Format::Gif);
    for &format in offered {
        let ending = format.extension().unwrap_or("txt");
        if item(ui, shell, &format!("format-{format}"), &format!(".{ending}")) {
            shell.save_maze(maze.clone(), format, saved.clone());
        }
    }
}

fn view_menu(ui: &mut Ui, shell: &mut Shell) {
    ui.menu_button(shell.say("theme"), |ui| {
        for look in Look::ALL {
            if ui.radio(shell.settings().look == look, shell.say(look.label_id())).clicked() {
                shell.profile.change_settings(|settings| settings.look = look);
            }
        }
    });
    ui.menu_button(shell.say("language"), |ui| {
        for language in Language::ALL {
            if ui.radio(shell.text.0 == language, shell.name_of(language)).clicked() {
                shell.profile.change_settings(|settings| settings.language = Some(language));
            }
        }
    });
    if item(ui, shell, "settings", "") {
        shell.open(Preferences::default());
    }
}

impl Shell {
    /// Asks where to save a maze. `saved` follows a save that worked.
    pub fn save_maze(
        &mut self,
        maze: Arc<Maze>,
        format: Format,
        saved: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let whole = (format == Format::Native).then(|| maze.clone());
        let make = move || {
            let mut bytes = Vec::new();
            mazewing_files::write(&maze, format, &WriteOptions::default(), &mut bytes)
                .map(|warnings| (bytes, warnings))
        };
        self.save_file(&format!("maze.{}", format.extension().unwrap_or("txt")), make, |shell| {
            shell.last_saved = whole;
            saved(shell);
        });
    }

    pub fn copy_code(&mut self, maze: &Maze) {
        match maze.code() {
            Ok(code) => self.copy(code),
            Err(error) => self.refuse(&error),
        }
    }
}
