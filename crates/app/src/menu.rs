//! The menu bar.

use std::sync::Arc;

use eframe::egui::{
    Align, Button, Frame, Layout, MenuBar, Panel, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};
use mazewing_core::Maze;
use mazewing_draw::Sprite;
use mazewing_files::Format;
use mazewing_game::{Language, Look};

use crate::navigation::{Go, Route, ToEdit};
use crate::reading;
use crate::screen::Screen;
use crate::screen_stack::OpenScreen;
use crate::shell::Shell;
use crate::style::Style;
use crate::widgets::{self, Emphasis, Icon};

/// One line of a menu, with the keys that do the same. True if it was chosen.
pub fn item(ui: &mut Ui, style: &Style, id: &str, keys: &str) -> bool {
    let label = style.say(id);
    // A file's ending is of use to everyone.
    let keys = if style.is_touch && !keys.starts_with('.') { "" } else { keys };
    let response = ui.add(Button::new(&label).shortcut_text(keys));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));
    // A click closes the menu by itself, but a screen reader's press does not.
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

/// A menu that scrolls if the window is too low for it.
pub fn list(ui: &mut Ui, label: String, items: impl FnOnce(&mut Ui)) {
    ui.menu_button(label, |ui| widgets::within_the_window(ui, 70.0, items));
}

pub fn show(ui: &mut Ui, shell: &mut Shell, open: &mut OpenScreen, is_over_editor: bool) {
    let screen = open.screen.as_mut();
    let frame = Frame::new().fill(shell.style.palette.card).inner_margin(vec2(10.0, 6.0));
    Panel::top("menu").frame(frame).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            let is_narrow = ui.available_width() < 400.0;
            ui.spacing_mut().button_padding = vec2(if is_narrow { 8.0 } else { 11.0 }, 5.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            if screen.needs_back_button()
                && widgets::icon_button(
                    ui,
                    &shell.style,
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
            shell.style.sprites.paint(ui.painter(), Sprite::Butterfly, rect.center(), 32.0);
            if widgets::as_button(ui, &shell.style, home, &shell.say("start-screen"), 8.0)
                .on_hover_text(shell.say("start-screen"))
                .clicked()
            {
                shell.go(Go::Home);
            }
            list(ui, shell.say("menu-game"), |ui| game_menu(ui, shell, screen, open.name));
            screen.menus(ui, shell);
            list(ui, shell.say("menu-view"), |ui| {
                screen.view_items(ui, shell);
                view_menu(ui, shell);
            });
            ui.menu_button(shell.say("help"), |ui| {
                if item(ui, &shell.style, "how-to-play", "F1") {
                    shell.open(Route::Help);
                }
            });
            if is_over_editor {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let id = if ui.available_width() < 170.0 {
                        "edit-return-short"
                    } else {
                        "edit-return"
                    };
                    let label = RichText::new(shell.say(id)).color(shell.style.palette.on_primary);
                    if ui.add(Button::new(label).fill(shell.style.palette.primary)).clicked() {
                        shell.go(Go::BackTo("edit"));
                    }
                });
            }
        });
    });
}

fn game_menu(ui: &mut Ui, shell: &mut Shell, screen: &mut dyn Screen, screen_name: &str) {
    screen.game_items(ui, shell);
    if item(ui, &shell.style, "menu-open", "Ctrl+O") {
        shell.pick_file(Shell::open_file);
    }
    if let Some(file) = shell.recent.file.clone()
        && item(ui, &shell.style, "import-menu", "")
    {
        reading::open(shell, file, true);
    }
    if item(ui, &shell.style, "menu-enter-code", "Ctrl+V") {
        shell.open(Route::Open);
    }
    if item(ui, &shell.style, "my-mazes", "") {
        shell.open(Route::MyMazes);
    }
    if let Some(maze) = screen.maze() {
        list(ui, shell.say("menu-save"), |ui| save_menu(ui, shell, &maze));
        if item(ui, &shell.style, "copy-code", "") {
            shell.copy_code(&maze);
        }
        ui.separator();
        let routes = [
            Route::Learn(Some(maze.clone())),
            Route::Edit(ToEdit::Maze(maze.clone())),
            Route::Print(Some(maze.clone())),
        ];
        for route in routes.into_iter().filter(|route| route.name() != screen_name) {
            if !item(ui, &shell.style, &format!("menu-to-{}", route.name()), "") {
                continue;
            }
            // Learn shows the answer at once. At night, or in a level played from inside, so does
            // any view of the whole maze.
            let is_hidden = maze.is_night()
                || screen.game().is_some_and(|game| game.origin().is_played_from_inside());
            if matches!(route, Route::Learn(_)) || is_hidden {
                shell.before_showing_answer(&maze, |shell| shell.open(route));
            } else {
                shell.open(route);
            }
        }
    }
    ui.separator();
    if item(ui, &shell.style, "start-screen", "") {
        shell.go(Go::Home);
    }
    if cfg!(not(target_arch = "wasm32")) && item(ui, &shell.style, "menu-quit", "Ctrl+Q") {
        shell.go(Go::Quit);
    }
}

/// The formats that can hold a maze.
pub fn save_menu(ui: &mut Ui, shell: &mut Shell, maze: &Arc<Maze>) {
    let offered = Format::ALL.iter().filter(|&&format| format.holds(maze) && format != Format::Gif);
    for &format in offered {
        let ending = format.file_ending();
        if item(ui, &shell.style, &format!("format-{format}"), &format!(".{ending}")) {
            shell.save_maze(maze.clone(), format, |_| {});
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
            if ui.radio(shell.style.text.0 == language, shell.name_of(language)).clicked() {
                shell.profile.change_settings(|settings| settings.language = Some(language));
            }
        }
    });
    if item(ui, &shell.style, "settings", "") {
        shell.open(Route::Settings);
    }
}
